"""Charts of odds. They take their colours for text and axes from the user's style."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .._base import words
from .._base.errors import LimitError
from .._base.format import brief, percent
from .._base.names import bare_names
from .._base.optional import is_instance, require
from ..dice import Duel, Odds, duel
from .colours import AMBER, BLUE, GREY, INK, ink_on, named_paint
from .excerpt import QUICK
from .registry import chart_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_DICE = 2000
_MOST_WRITTEN, _MOST_NAMED = 12, 40
_ROLLS = 20
_CHART_WORK = 30 * QUICK
_MARKERS = "os^vP"
"""Duels that share axes differ by more than colour."""
VERBATIM: dict[str, Any] = {"parse_math": False, "usetex": False}


def axes_or_new(ax: "Axes | None", size: tuple[float, float]) -> "Axes":
    """The user's axes, or else those of a new figure, in inches."""
    if ax is None:
        ax = require("matplotlib.pyplot", "plot()").subplots(figsize=size, layout="constrained")[1]
    return ax


def line_look(name: str) -> dict[str, Any]:
    """A die's line takes the colour in its name, outlined to show on any ground."""
    from matplotlib.patheffects import withStroke

    paint = named_paint(name)
    if paint is None:
        return {}
    return {"color": paint.fill, "path_effects": [withStroke(linewidth=2.5, foreground=GREY)]}


def check_axes(ax: object) -> None:
    """Fail before any work is done."""
    require("matplotlib", "plot()")
    if ax is not None and not is_instance(ax, "matplotlib.axes", "Axes"):
        raise TypeError(f"ax must be one matplotlib Axes or None, not {brief(ax)}")


@chart_of.register(Odds)
def odds_chart(table: Odds, ax: "Axes | None") -> "Axes":
    """See `Odds.plot`."""
    check_axes(ax)
    from matplotlib.colors import LinearSegmentedColormap, to_hex
    from matplotlib.ticker import PercentFormatter

    dice = table.dice
    count = len(dice)
    if count > MAX_DICE:
        raise LimitError(
            f"plot() takes at most {MAX_DICE:,} dice, and the set has {count:,}; "
            "use fewer, or odds.to_numpy()"
        )
    odds = table.to_numpy()
    side = min(max(2.2 + 0.55 * count, 4), 8 if count <= _MOST_WRITTEN else 6.5)
    ax = axes_or_new(ax, (side + 1, side))
    reach = min(max(math.ceil(float(abs(odds - 0.5).max()) * 10) / 10, 0.1), 0.5)
    shades = LinearSegmentedColormap.from_list("odds", ["#e89a1c", "#f7f7f5", BLUE])
    picture = ax.imshow(odds, cmap=shades, vmin=0.5 - reach, vmax=0.5 + reach)
    ax.figure.colorbar(picture, ax=ax, format=PercentFormatter(1), shrink=0.8)
    ax.grid(False)
    ax.set_title("The row’s chance against the column")
    ax.set_xlabel(words.dice_rules((dice.rolls, dice.rolls), dice.ties))
    if count <= _MOST_NAMED:
        names = list(bare_names(dice.names, 14).values())
        is_crowded = count * max(map(len, names)) > 45
        ax.set_xticks(range(count), names, rotation=90 if is_crowded else 0, **VERBATIM)
        ax.set_yticks(range(count), names, **VERBATIM)
        ax.tick_params(length=0)
    for row in range(count if count <= _MOST_WRITTEN else 0):
        for column in set(range(count)) - {row}:
            chance = table[dice.names[row], dice.names[column]]
            red, green, blue, _ = shades(picture.norm(odds[row, column]))
            ax.text(
                column,
                row,
                f"{words.fraction(chance, 9)}\n{percent(chance)}",
                color=ink_on(to_hex((red, green, blue))),
                fontweight="bold" if 2 * chance > 1 else "normal",
                fontsize=9 if count <= 7 else 7,
                ha="center",
                va="center",
                **VERBATIM,
            )
    return ax


def _series(match: Duel, own: int) -> Iterator[tuple[int, Fraction]]:
    """The odds at multiples of the duel's proportion of rolls, of which it is multiple `own`."""
    yield own, match.probability
    stride = math.ceil(own / _ROLLS)
    spent = 0.0
    for multiple in sorted({1, *range(stride, stride * _ROLLS + 1, stride)} - {own}):
        ours, theirs = (multiple * rolls // own for rolls in match.rolls)
        spent += match.steps((ours, theirs))
        if spent > _CHART_WORK and multiple > own:
            return
        try:
            yield multiple, duel(*match.dice, rolls=(ours, theirs), ties=match.ties).probability
        except LimitError:
            return


@chart_of.register(Duel)
def duel_chart(match: Duel, ax: "Axes | None") -> "Axes":
    """See `Duel.plot`."""
    check_axes(ax)
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    own = math.gcd(*match.rolls)
    step, other_step = (rolls // own for rolls in match.rolls)
    points = sorted(_series(match, own))
    ours, theirs = map(bare_names(match.names).__getitem__, match.names)
    ax = axes_or_new(ax, (6.4, 3.6))
    rolls = [multiple * step for multiple, _ in points]
    chances = [float(chance) for _, chance in points]
    # matplotlib leaves out a label that starts with an underscore, and lays one out in the
    # direction of its first letter.
    start = "\N{LEFT-TO-RIGHT MARK}" if ours.startswith("_") or not ours.isascii() else ""
    label = f"{start}{ours} against {theirs}"
    marker = _MARKERS[len(ax.get_legend_handles_labels()[1]) % len(_MARKERS)]
    ax.plot(rolls, chances, **line_look(match.names[0]), marker=marker, markersize=4.5, label=label)
    ax.plot(own * step, float(match.probability), "D", color=AMBER, markeredgecolor=INK)
    ax.axhline(0.5, color=GREY, linestyle="--", linewidth=1, zorder=1)
    for text in ax.legend().get_texts():
        text.set(**VERBATIM)
    uneven = f" ({step} for every {other_step} of the other die)" if step != other_step else ""
    ax.set_xlabel(f"Rolls summed{uneven}")
    ax.set_ylabel("Chance of prevailing")
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return ax

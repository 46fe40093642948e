"""The faces of dice as tiles, in HTML and in drawings."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from .._base import words
from .._base.names import short_names
from ..dice import Die
from .canvas import Drawing, text_width
from .colours import GREY, OURS, PLAIN, RULE, THEIRS, Paint, dice_paints
from .markup import Cell, Html, at_least, join, table, tag

MOST_TILES = 20
_TILE = 28


def tiles(die: Die) -> list[tuple[str, str]]:
    """Each side; or if there are many, each different face with its count, as `×3`."""
    if die.sides <= MOST_TILES:
        return [(words.amount(face, 12), "") for face in die.faces]
    values, counts = die.outcomes, die.weights

    def tile(at: int) -> tuple[str, str]:
        count = counts[at]
        return words.amount(values[at], 12), f"×{words.fraction(count, 9)}" if count > 1 else ""

    return [(words.GAP, "") if at is None else tile(at) for at in words.spread(len(values), 9)]


def _has_long_numbers(die: Die) -> bool:
    """Whether arithmetic on all its faces would be slow, to judge by the least and the greatest."""
    ends = die.outcomes[0], die.outcomes[-1]
    longest = max(end.numerator.bit_length() + end.denominator.bit_length() for end in ends)
    return len(die.outcomes) * (longest + die.sides.bit_length()) > 2_000_000


def mean(die: Die) -> list[str]:
    """The mean in words, if it is quickly found. It has a decimal, for comparing at a glance."""
    values = die.outcomes
    if len(values) > 20_000 or _has_long_numbers(die):
        return []
    if len(values) > 200 and any(value.denominator > 1 for value in values):
        return []
    average = die.mean
    text = words.amount(average, 12)
    return [f"mean {text} ≈ {words.rounded(average, 3)}" if "/" in text else f"mean {text}"]


def in_words(die: Die) -> str:
    """What the tiles show, as plain text."""
    return " ".join(face + count for face, count in tiles(die))


def tile_row(die: Die, paint: Paint = PLAIN) -> Html:
    """One die's tiles."""
    shade = "rgba(128,128,128,0.1)" if paint == PLAIN else f"{paint.fill};color:{paint.text}"
    look = (
        "display:inline-block;min-width:18px;padding:0 3px;margin:1px 0;line-height:24px;"
        f"text-align:center;border:1px solid {RULE};border-radius:5px;background-color:{shade}"
    )
    parts: list[str] = []
    for face, count in tiles(die):
        parts += [face if face == words.GAP else tag("span", face, style=look)]
        parts += [tag("small", count, style="margin:0 5px 0 2px") if count else "", " "]
    return join(parts)


def _paints(names: Sequence[str], new: str | None) -> list[Paint]:
    return dice_paints(names, [THEIRS if name == new else PLAIN for name in names])


def face_table(
    names: Sequence[str], dice: Sequence[Die], new: str | None = None, paints: Sequence[Paint] = ()
) -> Html:
    """A row of tiles for each die, in `paints` if the dice have those elsewhere in the view."""

    labels = short_names(names)

    def row(name: str, die: Die, paint: Paint) -> list[str | Cell]:
        facts = [words.counted(die.sides, "side")] if die.sides > MOST_TILES else []
        return [
            join([tag("b", labels[name]), " (new)" if name == new else ""]),
            Cell(at_least(32 * min(die.sides, 3), tile_row(die, paint)), "padding:2px 0"),
            Cell(", ".join(facts + mean(die)), "opacity:0.75;font-size:0.93em"),
        ]

    return table([], map(row, names, dice, paints or _paints(names, new)), "lll")


def face_drawing(names: Sequence[str], dice: Sequence[Die], new: str | None = None) -> Drawing:
    """`face_table`, drawn."""
    drawing, labels = Drawing(), short_names(names)
    for row, (name, die, paint) in enumerate(zip(names, dice, _paints(names, new), strict=True)):
        at = 1j * row * (_TILE + 7)
        if len(names) > 1 or name:
            label = f"{labels[name]} (new)" if name == new else labels[name]
            drawing.text(at - 10, label, 14, PLAIN.text, anchor="end", bold=True)
        for face, count in tiles(die):
            width = max(_TILE, text_width(face, 12.5) + 9)
            if face == words.GAP:
                drawing.text(at + width / 2, face, 14)
            else:
                drawing.token(at + width / 2, face, width, _TILE, paint, 5)
            at += width + 4
            if count:
                drawing.text(at - 1, count, 11, anchor="start")
                at += text_width(count, 11) + 6
    return drawing


def histogram(die: Die) -> Drawing | None:
    """How likely each face is, if the tiles don't tell and a chart can."""
    values, weights = die.outcomes, die.weights
    if die.sides <= MOST_TILES or not 2 < len(values) <= 600 or _has_long_numbers(die):
        return None
    if max(weights) == min(weights):
        return None
    width, height = min(30 * len(values), 460), 120
    places = [width * float((value - values[0]) / (values[-1] - values[0])) for value in values]
    bar = min(max(0.82 * min(right - left for left, right in pairwise(places)), 1), 26)
    drawing, tallest = Drawing(), max(weights)
    for place, weight in zip(places, weights, strict=True):
        rise = max(height * (weight / tallest), 0.6)
        drawing.line(place, place - 1j * rise, OURS.fill, bar)
    drawing.line(-bar, width + bar, GREY)
    top = Fraction(tallest, die.sides)
    peak = places[weights.index(tallest)]
    drawing.text(peak - 1j * (height + 11), words.chance(top))
    free = -1e9
    last = width - text_width(words.amount(values[-1], 9), 11) / 2
    for place, value in zip(places, values, strict=True):
        half = text_width(label := words.amount(value, 9), 11) / 2
        if value == values[-1] or (free <= place - half and place + half + 10 <= last):
            drawing.text(place + 12j, label, 11)
            free = place + half + 10
    return drawing

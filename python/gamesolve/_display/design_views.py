"""What a search found, and whether it is proved."""

from collections.abc import Sequence
from fractions import Fraction

from .. import _proofs
from .._base import words
from .._base.names import short_names
from .._proofs import Pairing, links_of
from ..dice import CycleDesign, Design, DiceSet
from . import faces
from .canvas import Drawing, Figure, side_by_side
from .colours import BLUE, GREY, named_paint
from .diagram import HALF, Link, rim
from .duel_views import duel_details, duel_figure, verdict
from .excerpt import MOST_DICE, Excerpt, excerpt, is_quick, omissions, picked
from .markup import Html, at_least, block, measured, note, table, tag, view
from .registry import figure_of, view_of
from .set_views import diagram_of, dice_figure, page

_SPELLING = _proofs.Spelling(short_names, words.fraction, lambda name, value: f"{name}={value}")


def proof_text(proof: _proofs.Proof, is_optimal: bool) -> str:
    """A proof under its mark."""
    return f"{'✓' if is_optimal else '✗ Not proved best.'} {proof.paragraph()}"


def _heading(design: Design) -> tuple[str, str]:
    dice, chance = design.dice, words.chance(design.probability)
    if design.is_counter:
        title = verdict(dice.duel(dice.names[-1], dice.names[0]), is_new=True)
    else:
        new = short_names(dice.names)[dice.names[-1]]
        title = f"With the new die {new}, the second to pick is sure of {chance}"
    proof = _proofs.of_new_die(design, dice.names[:-1], _SPELLING)
    return title, proof_text(proof, design.optimal)


def _excerpt(dice: DiceSet) -> Excerpt:
    """An excerpt with the new die in it: in its own place, last, unless odds are missing."""
    shown = excerpt(dice, first=dice.names[-1:])
    if len(shown.odds) < len(shown.names):
        return shown
    order = [*range(1, len(shown.names)), 0]
    odds = [[shown.odds[row][column] for column in order] for row in order]
    return Excerpt([shown.names[at] for at in order], [shown.dice[at] for at in order], odds)


def _chance_table(head: list[str], rows: Sequence[Pairing], least: Fraction) -> Html:
    """Pairs of dice with their odds. The weakest are marked, unless all are alike."""
    chances = [row.probability for row in rows]
    is_level = set(chances) == {least}
    labels = short_names(row.one for row in rows)
    colour = GREY if any(map(named_paint, labels)) else BLUE

    def cells(row: Pairing) -> list[str]:
        mark = "◂ weakest" if row.probability == least and not is_level else ""
        dice = tag("b", labels[row.one]), tag("b", labels[row.other])
        return [*dice, *measured(row.probability, colour), mark]

    shown = picked(len(rows), MOST_DICE, [chances.index(min(chances))])
    listed = (None if at is None else cells(rows[at]) for at in shown)
    remark = ""
    if len(rows) > MOST_DICE:
        remark = f"{len(rows) - MOST_DICE} of the {len(rows)} are left out; none of them is weaker."
    wrapping = [at_least(0, title) for title in head]
    return block(table([*wrapping, "Chance", "", "", ""], listed, "llrrll"), note(remark))


@figure_of.register(Design)
def design_figure(design: Design) -> Figure:
    """The dice and who beats whom; for a counter, its duel."""
    dice, heading, new = design.dice, _heading(design), design.dice.names[-1]
    if design.is_counter:
        duel = duel_figure(dice.duel(new, dice.names[0]))
        return duel._replace(title=heading[0], subtitle=heading[1])
    shown = _excerpt(dice)
    return dice_figure(heading, shown, diagram_of(dice, shown, new), omissions(dice, shown), new)


@view_of.register(Design)
def design_view(design: Design) -> Html:
    """The new die, the reply to each pick, and the proof."""
    dice, new = design.dice, design.dice.names[-1]
    if design.is_counter:
        return view(*_heading(design), duel_details(dice.duel(new, dice.names[0]), new))
    shown = _excerpt(dice)
    tables: list[str] = [block(faces.face_table(shown.names, shown.dice, new))]
    if is_quick(dice):
        best = {pick: dice.best_reply(pick) for pick in dice}
        replies = [Pairing(pick, reply.name, reply.probability) for pick, reply in best.items()]
        tables.append(_chance_table(["They pick", "You reply"], replies, design.probability))
    else:
        tables.append(block(note("For the reply to a pick, use .dice.best_reply(name).")))
    return page(_heading(design), omissions(dice, shown), tables, diagram_of(dice, shown, new))


def _cycle_heading(design: CycleDesign) -> tuple[str, str]:
    chance, cycle = words.chance(design.probability), f"cycle of {len(design.dice)} dice"
    claim = "each beats the next with"
    if design.reverse_at is not None:
        cycle += f" that reverses with {words.counted(design.reverse_at, 'roll')}"
        claim = "every link has"
    if design.probability > HALF:
        title = f"A {cycle}: {claim} at least {chance}"
    elif design.upper_bound <= HALF and design.constraints is not None:
        title = f"No {cycle} exists under these rules: the weakest link is {chance}"
    else:
        title = f"No {cycle} was found: the weakest link is {chance}"
    return title, proof_text(_proofs.of_cycle(design, _SPELLING), design.optimal)


def _cycle_excerpt(dice: DiceSet) -> tuple[Excerpt, str]:
    """The first dice, and a remark if there are more."""
    names = list(dice.names[:MOST_DICE])
    remark = f"Only {len(names)} of the {len(dice)} dice are shown."
    return Excerpt(names, [dice[name] for name in names], []), remark if len(dice) > len(
        names
    ) else ""


def _ring(design: CycleDesign, links: Sequence[Pairing], *, is_reversed: bool) -> Drawing:
    """The first dice and their links. A gap stands for the rest, with the last link leaving it."""
    names = stops = design.dice.names[:MOST_DICE]
    if len(links) > MOST_DICE:
        stops, links = (*names, words.GAP), [*links[:MOST_DICE], links[-1]]
    arrows = []
    for at, link in enumerate(links):
        after = (at + 1) % len(stops)
        source, target = (after, at) if is_reversed else (at, after)
        arrows.append(Link(source, target, link.probability, is_bold=True, is_labelled=True))
    return rim(stops, arrows, range(len(names)) if design.probability > HALF else (), None)


def _cycle_diagram(design: CycleDesign, links: dict[int, list[Pairing]]) -> Figure:
    rolls = design.dice.rolls
    drawing = _ring(design, links[rolls], is_reversed=False)
    caption = "Each die faces the next, clockwise."
    if design.reverse_at is not None:
        drawing = side_by_side(drawing, _ring(design, links[design.reverse_at], is_reversed=True))
        caption = (
            f"Left: with {words.counted(rolls, 'roll')}, each die faces the next, clockwise. "
            f"Right: with {words.counted(design.reverse_at, 'roll')}, each faces the one before."
        )
    if design.probability <= HALF:
        caption += " A dashed link is not a win."
    return Figure("", "", drawing, caption)


@figure_of.register(CycleDesign)
def cycle_figure(design: CycleDesign) -> Figure:
    """The dice and their cycle."""
    shown, remark = _cycle_excerpt(design.dice)
    diagram = _cycle_diagram(design, links_of(design))
    return dice_figure(_cycle_heading(design), shown, diagram, remark, None)


@view_of.register(CycleDesign)
def cycle_view(design: CycleDesign) -> Html:
    """The dice, each link, and the proof."""
    (shown, remark), links = _cycle_excerpt(design.dice), links_of(design)
    tables: list[str] = [block(faces.face_table(shown.names, shown.dice))]
    for rolls, direction in links.items():
        first = "Die" if len(links) == 1 else f"With {words.counted(rolls, 'roll')}"
        tables.append(_chance_table([first, "Against"], direction, design.probability))
    return page(_cycle_heading(design), remark, tables, _cycle_diagram(design, links))

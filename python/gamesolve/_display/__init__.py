"""Notebook views, SVG drawings and charts. This is imported when the first one is asked for.

A *view* is HTML for a notebook. A *figure* is a drawing with its words, which can stand alone as
a file. Both read only what they show.
"""

from collections.abc import Callable
from typing import Any

from .._frozen import Frozen
from . import answer_views, coin_views, design_views, duel_views, set_views, textbook, turn_views
from .canvas import Figure

_VIEWS: dict[str, Callable[[Any], str]] = {
    "coins.Circle": coin_views.position_view,
    "coins.Line": coin_views.position_view,
    "coins.Option": turn_views.option_view,
    "coins.Review": coin_views.review_view,
    "coins.Solution": coin_views.solution_view,
    "coins.Table": textbook.table_view,
    "coins.Turn": turn_views.turn_view,
    "dice.CycleDesign": design_views.cycle_view,
    "dice.Design": design_views.design_view,
    "dice.DiceSet": set_views.set_view,
    "dice.Die": duel_views.die_view,
    "dice.Duel": duel_views.duel_view,
    "dice.Fairness": answer_views.fairness_view,
    "dice.Odds": set_views.odds_view,
    "dice.Reply": answer_views.reply_view,
    "zerosum.Equilibrium": answer_views.equilibrium_view,
}

_SEQUENCE_VIEWS: dict[str, Callable[[Any], str]] = {
    "options": turn_views.options_view,
    "turns": turn_views.turns_view,
}

_FIGURES: dict[str, Callable[[Any], Figure]] = {
    "coins.Circle": coin_views.position_figure,
    "coins.Line": coin_views.position_figure,
    "coins.Review": coin_views.review_figure,
    "coins.Solution": coin_views.solution_figure,
    "dice.CycleDesign": design_views.cycle_figure,
    "dice.Design": design_views.design_figure,
    "dice.DiceSet": set_views.set_figure,
    "dice.Die": duel_views.die_figure,
    "dice.Duel": duel_views.duel_figure,
}


def _render(view: Callable[[Any], str] | None, result: object) -> str | None:
    return None if view is None else str.__str__(view(result))


def html_of(result: Frozen) -> str | None:
    """A result's view, or `None` if its repr says it all."""
    return _render(_VIEWS.get(result._stored_as), result)


def html_of_sequence(kind: str, items: object) -> str | None:
    """The view of a lazy sequence of turns or options; `None` for any other kind."""
    return _render(_SEQUENCE_VIEWS.get(kind), items)


def svg_of(result: Frozen) -> str:
    """A result's figure, as a document."""
    return _FIGURES[result._stored_as](result).svg()

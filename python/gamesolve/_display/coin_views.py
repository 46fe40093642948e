"""Positions and games of coins."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from ..coins import Circle, Line, Review, Solution
from . import coin_drawings, words
from .canvas import Drawing, Figure
from .coin_drawings import Coin, Taking
from .markup import Html, block, folded, image, note, view
from .turn_views import MOST_ROWS, turn_table

MOST_SOLVED = 5000
"""The most coins whose line of best play is found only to be shown."""

_MOST_SEARCHED = 10_000
"""The most turns that are searched for mistakes."""


def _rules(position: Line[Any] | Circle[Any]) -> str:
    if isinstance(position, Circle):
        return "The first move takes any coin; then one coin from either side of the gap."
    take = position.take
    count = "one coin" if take == 1 else f"1 to {words.counted(take, 'coin')}" if take else ""
    end = "either end" if position.ends == "both" else "the left end"
    winner = "larger" if position.goal == "most" else "smaller"
    greedy = " Second always grabs the larger end." * (position.opponent == "greedy")
    return f"Take {count or 'any number of coins'} from {end}; the {winner} total wins.{greedy}"


def _scores(scores: tuple[Any, Any]) -> str:
    return "first has {}, second {}".format(*map(words.amount, scores))


def _draw(
    position: Any, taking: Callable[[int], Taking | None] | None = None
) -> tuple[Drawing, str]:
    """The coins left, and a remark if some are left out. `taking` is given a coin's offset."""
    span, is_ring = position._span, isinstance(position, Circle)
    most = coin_drawings.MOST_IN_RING if is_ring else coin_drawings.MOST_IN_ROWS
    offsets = words.spread(span.count, most if span.count <= most else 15, tail=7)

    def coin(offset: int) -> Coin:
        place = (span.start + offset) % len(span.row)
        return Coin(
            words.amount(span.row.coin(place), 9), place, taking(offset) if taking else None
        )

    coins = [None if offset is None else coin(offset) for offset in offsets]
    hidden = f" The middle {span.count - 14:,} coins are left out." * (None in offsets)
    if is_ring:
        return coin_drawings.ring(coins, played=bool(taking)), hidden
    ends = () if taking else ("left", "right") if position.ends == "both" else ("left",)
    return coin_drawings.row(coins, played=bool(taking), open_ends=ends), hidden


def position_figure(position: Line[Any] | Circle[Any]) -> Figure:
    """The coins left. Nothing is solved."""
    count = position._span.count
    coins = words.counted(count, "coin")
    if count == len(position._span.row):
        title = f"{coins} in a {'circle' if isinstance(position, Circle) else 'line'}"
    elif count:
        title = f"{coins} left, {position.player} to move: {_scores(position.scores)}"
    else:
        title = f"The game is over: {_scores(position.scores)}"
    drawing, hidden = _draw(position)
    return Figure(title, _rules(position), drawing, hidden.strip())


def _taking(game: Solution[Any] | Review[Any], offset: int) -> Taking | None:
    """The turn that lifts the coin at an offset in the starting position, found by bisection."""
    opening, moves, _ = game._record
    count = game._position._span.count
    index = 0
    if opening is None or offset != opening.place:
        if opening is not None:
            offset, count = (offset - opening.place - 1) % count, count - 1

        def is_gone_after(move: int) -> bool:
            code, left, right = moves.at(move)
            return not left + max(code, 0) <= offset < count - right + min(code, 0)

        index = bisect_left(range(len(moves)), True, key=is_gone_after)
        if index == len(moves):
            return None
        index += opening is not None
    turn = game.turns[index]
    return Taking(index + 1, turn.player == "first", turn.loss != 0)


def _game_figure(game: Solution[Any] | Review[Any], title: str, legend: str = "") -> Figure:
    position: Any = game._position
    drawing, hidden = _draw(position, lambda offset: _taking(game, offset))
    sides = ("outside", "inside") if isinstance(position, Circle) else ("above", "below")
    caption = "Tags number the turns: first’s {}, second’s {}.".format(*sides) + legend + hidden
    before = f" At the start, {_scores(position.scores)}." * any(position._totals)
    return Figure(title, _rules(position) + before, drawing, caption if len(game.turns) else "")


def _has_turns(solution: Solution[Any]) -> bool:
    return not callable(solution._found) or solution._position._span.count <= MOST_SOLVED


def solution_figure(solution: Solution[Any]) -> Figure:
    """The outcome and the line of best play, unless that would have to be found for a long row."""
    first, second = words.amount(solution.first), words.amount(solution.second)
    if solution.winner is None:
        title = f"Best play draws, {first} each"
    else:
        totals = f"{first} to {second}" if solution.winner == "first" else f"{second} to {first}"
        title = f"{solution.winner.capitalize()} wins with best play, {totals}"
        # Rounded totals may look alike.
        title += f", by {words.amount(abs(solution.margin))}" * ("≈" in totals)
    if _has_turns(solution):
        return _game_figure(solution, title)
    position: Any = solution._position
    start = position_figure(position)
    caption = f"{start.caption} The moves show here once .turns has been used."
    return start._replace(title=title, caption=caption)


def _mistakes(review: Review[Any]) -> list[int]:
    """The turns that gave something up, among the first `_MOST_SEARCHED`."""
    opening, moves, verdicts = review._record
    losses = [] if opening is None else [opening.loss != 0]
    if verdicts is not None:
        searched = min(len(moves), _MOST_SEARCHED - len(losses))
        losses += (verdicts[0].at(move) != 0 for move in range(searched))
    return [index for index, is_loss in enumerate(losses) if is_loss]


def review_figure(review: Review[Any]) -> Figure:
    """A game as it was played."""
    turns, count = len(review.turns), len(_mistakes(review))
    mistakes = words.counted(count, "mistake") if count else "No mistakes"
    searched = f"the first {_MOST_SEARCHED:,} of " * (turns > _MOST_SEARCHED)
    title = f"{mistakes} in {searched}{words.counted(turns, 'turn')}: {_scores(review.scores)}"
    return _game_figure(review, title, " A question mark is a mistake." * bool(count))


def _view(figure: Figure, *parts: str) -> Html:
    picture = block(image(figure.drawing, figure.title))
    caption = block(note(figure.caption)) if figure.caption else ""
    return view(figure.title, figure.subtitle, picture, caption, *parts)


def position_view(position: Line[Any] | Circle[Any]) -> Html:
    """See `position_figure`."""
    return _view(position_figure(position))


def solution_view(solution: Solution[Any]) -> Html:
    """The figure, and the turns on a click."""
    figure = solution_figure(solution)
    if not _has_turns(solution) or not solution.turns:
        return _view(figure)
    turns = turn_table(solution.turns, words.spread(len(solution.turns), MOST_ROWS))
    return _view(figure, folded("Turn by turn", turns))


def review_view(review: Review[Any]) -> Html:
    """The figure and the turns; of a long game, those that are mistakes."""
    count, mistakes = len(review.turns), _mistakes(review)
    shown, remark = words.spread(count, MOST_ROWS), ""
    if count > MOST_ROWS and mistakes:
        shown = [*mistakes[:MOST_ROWS], *[None] * (len(mistakes) > MOST_ROWS)]
        remark = "Only mistakes are listed; .turns has every turn."
    turns = block(turn_table(review.turns, shown), note(remark)) if count else ""
    return _view(review_figure(review), turns)

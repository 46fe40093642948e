"""`gamesolve coins`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, get_args

from .._base.errors import GameSolveError, InputError, prefixed
from .._base.format import brief, exact
from ..coins import Circle, Line, Move, Review, Rows, Solution
from ..coins._json import coins_json, rules_of, turns_json
from ..coins._margin import Figure, figures_of
from ..coins._types import End
from . import coin_report, flags, json_output, positions, values
from .inputs import flat_cases
from .layout import page

_FIGURES = get_args(Figure)
_LINES_IN_A_PIECE = 1 << 14
_TYPED_MOVE = r"(?i)\s*(?:(l|left|r|right)|index)?\s*(?:(?:of\s+)?row)?\s*(\d{1,30})?\s*"


def add_options(parser: ArgumentParser) -> None:
    parser.set_defaults(run=run)
    positions.add_options(parser)
    add = parser.add_argument
    add("--cases", action="store_true", help="solve each of several cases, as in a judge's file")
    flags.add_framing(parser)
    add(
        "--review",
        metavar="MOVES",
        help="mark a game: letters such as RRLL, moves such as 'left 2,right', or greedy",
    )
    add(
        "--print",
        action="extend",
        type=_figures,
        metavar="WHAT",
        help=f"print only these, on a line for each case: any of {','.join(_FIGURES)}",
    )


def _figures(argument: str) -> list[str]:
    names = [name.strip() for name in values.text(argument).split(",")]
    for name in names:
        if name not in _FIGURES:
            raise ArgumentTypeError(f"invalid choice: {brief(name)}; use {', '.join(_FIGURES)}")
    return names


def run(options: Namespace) -> Iterable[str]:
    if options.json:
        positions.refuse(options, "--json", "print")
    if options.cases:
        positions.refuse(options, "--cases", "column")
    are_lines = not (options.circle or options.row or options.stack)
    if options.print and options.cases and are_lines and options.review is None:
        return _lines(figures_of(flat_cases(options), options.print, positions.rules_of(options)))
    games = list(_games(options))
    if options.print:
        return _lines([[_figure(game, name) for game in games] for name in options.print])
    if options.json:
        return chain.from_iterable([_document(game) for game in games])
    sections = (
        coin_report.sections(f"Case {number:,}: " if options.cases else "", game)
        for number, game in enumerate(games, 1)
    )
    return page(chain.from_iterable(sections)) if games else ["There are no cases.\n"]


def _games(options: Namespace) -> Iterator[Solution | Review]:
    for number, position in enumerate(positions.positions(options), 1):
        try:
            yield position.solve() if options.review is None else _review(position, options.review)
        except GameSolveError as error:
            raise prefixed(f"case {number:,}: " if options.cases else "", error) from None


def _review(position: Line | Circle | Rows, typed: str) -> Review:
    if typed.lower() == "greedy":
        if not isinstance(position, Line):
            raise InputError("--review greedy is for coins in a line; list the moves")
        return position.greedy()
    if isinstance(position, Rows) and typed.strip() and not re.search(r"\d", typed):
        raise InputError("--review must name each move's row, as in 'left of row 0,right of row 1'")
    if re.fullmatch(r"[LRlr\s]*", typed):
        return position.review(typed)
    texts = enumerate(typed.split(","), 1)
    return position.review(_move(text, turn, isinstance(position, Rows)) for turn, text in texts)


def _move(text: str, turn: int, has_rows: bool) -> Move:
    """A move as the report writes it. The number after an end is its row, or else its count."""
    match = re.fullmatch(_TYPED_MOVE, text)
    if match is None or not any(match.groups()):
        raise InputError(
            f"--review has {brief(text.strip())} for turn {turn:,}, which is not a move; write "
            "letters such as RRLL, moves such as 'left 2,right' or 'left of row 1', or greedy"
        )
    word, number = match.groups()
    if word is None:
        return Move(index=int(number))
    end: End = "left" if word[0] in "Ll" else "right"
    if number is None:
        return Move(end)
    if has_rows or "row" in text.lower():
        return Move(end, row=int(number))
    if int(number) == 0:
        raise InputError(f"--review takes no coins on turn {turn:,}; a move takes at least one")
    return Move(end, int(number))


def _figure(game: Solution | Review, name: str) -> Any:
    if name == "winner":
        return "unfinished" if isinstance(game, Review) and not game.is_finished else game.winner
    first, second = game.scores
    return {"first": first, "second": second, "margin": first - second}[name]


def _lines(columns: Sequence[Sequence[Any]]) -> Iterator[str]:
    """A line for each case, with its figure from each column."""
    for start in range(0, len(columns[0]), _LINES_IN_A_PIECE):
        texts = (_texts(column[start : start + _LINES_IN_A_PIECE]) for column in columns)
        yield "\n".join(map(" ".join, zip(*texts, strict=True))) + "\n"


def _texts(figures: Sequence[Any]) -> list[str]:
    try:
        return ["draw" if figure is None else str(figure) for figure in figures]
    except ValueError:  # Python's own `str` refuses thousands of digits.
        return list(map(exact, figures))


def _document(game: Solution | Review) -> Iterator[str]:
    position = game.position
    fields = {
        **{name: json_output.amount(_figure(game, name)) for name in ("first", "second", "margin")},
        "winner": game.winner,
        "circle": isinstance(position, Circle),
        **rules_of(position),
        "coins": json_output.Written(coins_json(position)),
    }
    if isinstance(position.take, int):
        fields["take"] = json_output.amount(position.take)
    if isinstance(position, Rows):
        fields["rows"] = map(json_output.amounts, position.rows)
        fields["stacks"] = map(json_output.amounts, position.stacks)
    if isinstance(game, Review):
        fields["finished"] = game.is_finished
    return json_output.document({**fields, "turns": json_output.Written(turns_json(game))})

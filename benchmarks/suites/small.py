"""Small problems in a loop, from plain lists to the answer, and the time of the import."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

import gamesolve as gs

from ..harness import race, seconds, table, times
from ..peers import dice as peers
from ..peers.coins import plain_table
from ..peers.third_die import listed_die3

_THREE = [[1, 2, 5, 6, 7, 9], [1, 3, 4, 5, 8, 9], [2, 3, 4, 6, 7, 8]]
_D20, _DOUBLED = list(range(1, 21)), list(range(2, 41, 2))
_STARTS = {
    "`import gamesolve`": "",
    "and a first duel": "gs.dice.duel([2, 4, 9], [1, 6, 8]).probability",
    "and a first coin game": "gs.coins.solve([6, 9, 1, 2, 16, 8]).margin",
    "and a first set of the catalogue": "gs.dice.catalog.EFRON.has_cycle",
    "and a first search": "gs.dice.third_die([2, 2, 5], [2, 3, 3], 6)",
    "and a first text": "gs.dice.parse('2 4 9')",
}


def _row(
    work: str, ours: Callable[[], object], name: str, peer: Callable[[], object], calls: int
) -> tuple[str, ...]:
    our_time, their_time = race(ours, peer, work, 30, calls)
    return work, seconds(our_time), name, seconds(their_time), times(our_time / their_time)


def _call_rows(quick: bool) -> Iterator[tuple[str, ...]]:
    a, b, _ = _THREE
    yield _row(
        "`duel(a, b).probability`, six sides",
        lambda: gs.dice.duel(a, b).probability,
        "two loops and a `Fraction`",
        lambda: peers.loop_duel(a, b),
        500,
    )
    yield _row(
        "the same for a d20 and its double, whose `Fraction` is not kept",
        lambda: gs.dice.duel(_D20, _DOUBLED).probability,
        "two loops and a `Fraction`",
        lambda: peers.loop_duel(_D20, _DOUBLED),
        100,
    )
    yield _row(
        "`DiceSet(three).has_cycle`",
        lambda: gs.dice.DiceSet(_THREE).has_cycle,
        "the loops, with no `Fraction`",
        lambda: peers.loop_cycle(*_THREE),
        500,
    )
    six = [6, 9, 1, 2, 16, 8]
    yield _row(
        "`coins.solve(six).margin`",
        lambda: gs.coins.solve(six).margin,
        "the textbook table in Python",
        lambda: plain_table(six),
        500,
    )
    yield _row(
        "`BattleDice().die3`, 3 sides to 6",
        lambda: gs.BattleDice().die3([2, 2, 5], [2, 3, 3], 6),
        "every die listed in Python",
        lambda: listed_die3([2, 2, 5], [2, 3, 3], 6),
        50,
    )
    named = {f"p{at}": sorted(3 * at * side % 100 for side in range(6)) for at in range(1000)}
    saved = {"names": [*named], "rolls": 1, "ties": "reroll", "dice": named}
    yield _row(
        "`DiceSet(named).to_json()`, 1,000 dice",
        lambda: gs.dice.DiceSet(named).to_json(),
        "`json.dumps` of the lists",
        lambda: json.dumps(saved) + "\n",
        1,
    )
    yield _row(
        "`DiceSet(named).to_pandas()`, 1,000 dice",
        lambda: gs.dice.DiceSet(named).to_pandas().shape,
        "`pandas.DataFrame`",
        lambda: pd.DataFrame(named).shape,
        1,
    )
    rows = np.random.default_rng(1).integers(1, 101, size=(1000 if quick else 100_000, 6))
    yield _row(
        f"`DiceSet(array).best_reply(name)`, {len(rows):,} dice",
        lambda: float(gs.dice.DiceSet(rows).best_reply("F").probability),
        "NumPy `searchsorted`",
        lambda: peers.searchsorted_reply(rows, 5),
        1,
    )


def _start_rows(quick: bool) -> Iterator[tuple[str, ...]]:
    with tempfile.TemporaryDirectory() as cache:
        settings = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for work, call in _STARTS.items():
            script = (
                "from time import perf_counter as now; start = now()\n"
                f"import gamesolve as gs\n{call}\nprint(now() - start)"
            )
            command = [sys.executable, "-c", script]
            runs = (
                subprocess.check_output(command, env=settings) for _ in range(2 if quick else 9)
            )
            yield work, seconds(min(map(float, runs)))


def run(quick: bool) -> None:
    table(
        "Small problems in a loop",
        "The whole call, from plain lists or an array to the answer. Best of 30 rounds, in turn.",
        ("Work", "gamesolve", "Peer", "Its time", "Time ratio"),
        _call_rows(quick),
    )
    table(
        "Starting",
        "In a new process, with bytecode cached. Best of 9.",
        ("Work", "Time"),
        _start_rows(quick),
    )

"""Dice analysis at large sizes and just past its limits, each in a process capped at 2 GiB."""

import multiprocessing
import resource
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from typing import Any

import numpy as np

import gamesolve as gs
from gamesolve.dice import DiceSet, Die, all_dice, d, duel

from ..harness import interrupt_delay, seconds, table, timed

_A, _B = [1, 2, 5, 6, 7, 9], [1, 3, 4, 5, 8, 9]


def _rows(dice: int, sides: int, top: int) -> Any:
    return np.random.default_rng(1).integers(1, top + 1, size=(dice, sides))


def _level_rows(dice: int) -> Any:
    """Dice of equal totals, among which cycles are common."""
    rows = _rows(dice, 21, 10**6)
    return rows - rows.mean(axis=1, keepdims=True).astype(int)


def _dealt_rows(players: int, sides: int) -> Any:
    return np.random.default_rng(1).permutation(players * sides).reshape(players, sides)


# The work; how to make its input of a size; the call; a large size; the first size refused, or one
# near it. Each call builds its own objects, so that nothing is cached between the runs.
_CASES: list[tuple[str, Callable[[int], Any], Callable[[Any], object], int, int]] = [
    ("`Die` of n faces to 10¹⁸", lambda n: _rows(1, n, 10**18)[0], Die, 10**6, 2_000_001),
    (
        "`.mean` of n fractions 1/k",
        lambda n: [Fraction(1, k + 1) for k in range(n)],
        lambda faces: Die(faces).mean,
        10**5,
        180_000,
    ),
    (
        "`.faces` of n sides",
        lambda n: {1: n - 1, 2: 1},
        lambda faces: Die(faces).faces,
        10**7,
        10**7 + 1,
    ),
    ("`d(n) + d(n)`", d, lambda die: die + die, 10**6, 10**6 + 1),
    ("`n @ d(6)`", int, lambda n: n @ d(6), 12_000, 13_000),
    ("`duel` of n faces", d, lambda die: duel(die, die + 1).probability, 2 * 10**6, 0),
    ("`duel` of n rolls", int, lambda n: duel(_A, _B, rolls=n).probability, 10_000, 48_400),
    ("`best_of(n)`", int, lambda n: duel([1, 4, 4], [3]).best_of(n), 157_001, 158_001),
    (
        "`to_numpy`, n dice of 100 sides",
        lambda n: _rows(n, 100, 10**9),
        lambda rows: DiceSet(rows).odds.to_numpy().shape,
        10_000,
        10_001,
    ),
    ("`to_networkx`, n dice", _level_rows, lambda rows: DiceSet(rows).to_networkx(), 1000, 1001),
    (
        "`best_reply`, n dice",
        _level_rows,
        lambda rows: DiceSet(rows).best_reply("A"),
        20_000,
        250_001,
    ),
    (
        "`guarantee(n)`, 1,000 dice",
        lambda n: (_level_rows(1000), n),
        lambda case: DiceSet(case[0]).guarantee(case[1]),
        3,
        4,
    ),
    (
        "`count_cycles(n)`, 500 dice",
        lambda n: (_level_rows(500), n),
        lambda case: DiceSet(case[0]).count_cycles(case[1]),
        5,
        6,
    ),
    (
        "all 3-cycles, n dice",
        _level_rows,
        lambda rows: sum(1 for _ in DiceSet(rows).cycles(3)),
        300,
        10_001,
    ),
    (
        "`fairness`, n dice of 1,000 sides",
        lambda n: _dealt_rows(n, 1000),
        lambda rows: DiceSet(rows).fairness(),
        64,
        65,
    ),
    (
        "the first n of `all_dice`",
        int,
        lambda n: DiceSet(
            die for _, die in zip(range(n), all_dice(6, labels=range(99)), strict=False)
        ),
        100_000,
        0,
    ),
]


def _measure(case: int, quick: bool) -> tuple[str, ...]:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    work, make, call, size, too_large = _CASES[case]
    size = size // 20 * 2 + 1 if quick and size > 100 else size
    given = make(size)
    elapsed = timed(lambda: call(given))[0]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    delays = [interrupt_delay(lambda: call(given), elapsed * share) for share in (0.1, 0.4, 0.8)]
    delay = max((delay for delay in delays if delay is not None), default=0.0)
    refusal = (
        f"{too_large:,} in {seconds(_refusal_time(call, make(too_large)))}" if too_large else ""
    )
    return work, f"{size:,}", seconds(elapsed), f"{peak:,} MiB", seconds(delay), refusal


def _refusal_time(call: Callable[[Any], object], given: Any) -> float:
    def refuse() -> None:
        try:
            call(given)
        except gs.LimitError:
            return
        raise SystemExit("work past a limit was not refused")

    return timed(refuse)[0]


def _table_rows(quick: bool) -> Iterator[tuple[str, ...]]:
    context = multiprocessing.get_context("spawn")
    for case in range(len(_CASES)):
        with ProcessPoolExecutor(1, context) as pool:
            yield pool.submit(_measure, case, quick).result()


def run(quick: bool) -> None:
    table(
        "Dice analysis at its limits",
        "One thread, in a fresh process with 2 GiB of address space. The Ctrl-C delay is the worst "
        "of three, sent at 10%, 40% and 80% of the time.",
        ("Work", "n", "Time", "Peak memory", "Ctrl-C delay", "Refused"),
        _table_rows(quick),
    )

"""Whole coin games against a yardstick: the textbook table in numba on a tenth as many coins."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import gamesolve as gs

from ..coin_rows import row
from ..harness import agree, interrupt_delay, seconds, table, timed, times, verdict

SHAPES = ("random", "sorted", "valley")
TASKS = ("whole line", "review", "circle's opening")


def task(name: str, coins: np.ndarray) -> Callable[[], object]:
    """The work to time, from the array to the last thing that a user would ask for."""
    if name == "whole line":
        return lambda: gs.coins.solve(coins).turns[-1]
    if name == "review":
        sides = np.random.default_rng(0).integers(0, 2, len(coins), np.int8).tobytes()
        moves = [("left", "right")[side] for side in sides]
        return lambda: gs.coins.Line(coins).review(moves).turns[-1]
    return lambda: gs.coins.Circle(coins).solve().turns[0]


def check(coins: np.ndarray) -> None:
    """Compare a position from the middle of each kind of game with the fusion stack."""
    from ..peers.coins import fusion_stack

    solution = gs.coins.solve(coins)
    agree(solution.margin, fusion_stack(coins), "the line")
    turns = gs.coins.Line(coins).review(["left"] * len(coins)).turns
    for place in range(0, len(coins) - 1, len(coins) // 5):
        loss = fusion_stack(coins[place:]) - coins[place] + fusion_stack(coins[place + 1 :])
        agree(turns[place].loss, loss, "the review")
    circle = gs.coins.Circle(coins).solve()
    (place,) = circle.turns[0].indices
    agree(circle.margin, coins[place] - fusion_stack(np.roll(coins, -place)[1:]), "the circle")


def measure(name: str, shape: str, count: int) -> tuple[float, int]:
    """The time and extra peak memory of a task, in a process of its own."""
    command = [sys.executable, "-m", __name__, name, shape, str(count)]
    time, memory = subprocess.check_output(command).split()
    return float(time), int(memory)


def resident(field: str) -> int:
    """Bytes in memory now (`VmRSS`) or at the peak (`VmHWM`). Only Linux tells."""
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) * 1024


def rows(count: int, yardstick: float) -> Iterator[list[object]]:
    for shape in SHAPES:
        check(row(shape, count))
        for name in TASKS:
            time, memory = measure(name, shape, count)
            long_time, long_memory = measure(name, shape, 10 * count)
            growth = long_memory / memory if memory else float("nan")
            yield [
                f"{name}, {shape}",
                seconds(time),
                f"{times(time / yardstick)}, " + verdict("at most 0.5×", 2 * time <= yardstick),
                f"{times(long_time / time)}, " + verdict("at most 15×", long_time <= 15 * time),
                f"{memory / 1e6:.0f} MB",
                f"{times(growth)}, " + verdict("at most 11×", growth <= 11),
            ]


def interruptions(count: int) -> Iterator[list[object]]:
    coins = row("valley", count)
    listed, floats, big = coins.tolist(), coins / 7, [10**38 + coin for coin in range(count // 10)]
    for name, work in [
        ("margin of a list", partial(gs.coins.margin, listed)),
        ("margin of any floats", partial(gs.coins.margin, floats)),
        ("margin of 10⁹ coins", partial(gs.coins.margin, np.broadcast_to(1, 10**9))),
        *((name, task(name, coins)) for name in TASKS),
        ("circle of big integers", lambda: gs.coins.Circle(big).solve().turns[0]),
        ("take=100", partial(gs.coins.solve, coins[:10_000], take=100)),
    ]:
        delays = [interrupt_delay(work, after) for after in (0.02, 0.15, 0.5, 1.2)]
        if measured := [delay for delay in delays if delay is not None]:
            yield [name, seconds(max(measured)), verdict("within 250 ms", max(measured) <= 0.25)]


def run(quick: bool) -> None:
    from ..peers.coins import textbook_table

    count = 10**5 if quick else 10**6
    coins = row("random", count // 10)
    yardstick, expected = timed(partial(textbook_table, coins), 3)
    agree(gs.coins.margin(coins), expected, "the yardstick")
    table(
        "Whole coin games",
        f"{count:,} int64, then ten times as many. The yardstick is the vectorised textbook table "
        f"in numba on {count // 10:,} coins: {seconds(yardstick)}. The review is of a random game, "
        "and the circle's time includes its whole line. One thread each.",
        ["Work", "Time", "Of the yardstick", "Time at 10×", "Extra memory", "Memory at 10×"],
        rows(count, yardstick),
    )
    table(
        "Ctrl-C in coin games",
        f"The longest delay over four moments, on {10 * count:,} coins where the rules allow.",
        ["Work", "Delay", "Target"],
        interruptions(10 * count),
    )


if __name__ == "__main__":
    work = task(sys.argv[1], row(sys.argv[2], int(sys.argv[3])))
    before = resident("VmRSS")
    first, _ = timed(work)
    extra = resident("VmHWM") - before
    print(min(first, timed(work)[0]), extra)

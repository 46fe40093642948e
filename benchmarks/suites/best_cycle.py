"""The best ring of dice, against CP-SAT."""

import gamesolve as gs

from ..harness import agree, seconds, table, timed, times, verdict
from ..peers import cycle_cpsat

CAP = 60
RINGS = [(3, 10, False), (4, 8, False), (5, 6, False), (3, 20, True), (4, 12, True), (5, 10, True)]
QUICK_RINGS = [(3, 4, False), (4, 4, True)]
LARGER_RINGS = [
    (3, 50, {}),
    (5, 20, {}),
    (10, 6, {}),
    (6, 100, {}),
    (6, 100, {"distinct": True}),
    (3, 20, {"labels": range(1, 21), "total": 210}),
    (6, 100, {"labels": range(1, 101), "total": 5050}),
    (6, 100, {"given": [range(1, 101)]}),
]


def against_cpsat(count: int, sides: int, distinct: bool) -> list[object]:
    work = f"{count} dice of {sides} sides{', distinct' * distinct}"
    ours, design = timed(lambda: gs.dice.best_cycle(count, sides, distinct=distinct), 3)
    theirs, (value, proved) = timed(lambda: cycle_cpsat.best_cycle(count, sides, distinct, CAP))
    agree(design.probability, value if proved else max(value, design.probability), work)
    return [
        work,
        design.probability,
        seconds(ours),
        seconds(theirs) if proved else f"unproved at {CAP} s, best {value}",
        f"{'over ' * (not proved)}{times(theirs / ours)}",
        verdict("proved and faster", design.optimal and ours < theirs),
    ]


def within_a_limit(count: int, sides: int, rules: dict[str, object]) -> list[object]:
    took, design = timed(
        lambda: gs.dice.best_cycle(count, sides, time_limit=2, progress=False, **rules)
    )
    arguments = [count, sides, *(f"{name}={value}" for name, value in rules.items())]
    return [
        f"`best_cycle({', '.join(map(str, arguments))})`",
        f"{float(design.probability):.2%}",
        "optimal" if design.optimal else f"{float(design.upper_bound):.2%}",
        seconds(took),
    ]


def run(quick: bool) -> None:
    table(
        "Best cycle",
        f"Any positive labels, ties rerolled. One thread each; CP-SAT is capped at {CAP} s.",
        ["Ring", "Weakest link", "gamesolve", "CP-SAT", "Speed-up", "Target"],
        (against_cpsat(*ring) for ring in (QUICK_RINGS if quick else RINGS)),
    )
    table(
        "Larger cycles",
        "With `time_limit=2`, on one thread.",
        ["Request", "Weakest link", "Bound", "Time"],
        (within_a_limit(*ring) for ring in (LARGER_RINGS[:1] if quick else LARGER_RINGS)),
    )

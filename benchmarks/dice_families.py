"""Seeded generators of design problems."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

Pair: TypeAlias = tuple[list[int], list[int], int]
"""Two dice and the largest face allowed."""


def uniform_die(rng: Random, sides: int, top: int, bottom: int = 1) -> list[int]:
    """Faces drawn evenly from `bottom` to `top`."""
    return sorted(rng.randint(bottom, top) for _ in range(sides))


def _uniform(top_for: Callable[[int], int]) -> Callable[[Random, int], Pair]:
    def generate(rng: Random, sides: int) -> Pair:
        top = top_for(sides)
        return uniform_die(rng, sides, top), uniform_die(rng, sides, top), top

    return generate


def _near_equal(rng: Random, sides: int) -> Pair:
    top = sides * rng.choice((1, 2, 10))
    first = uniform_die(rng, sides, top)
    second = first.copy()
    for _ in range(rng.randint(1, 4)):
        second[rng.randrange(sides)] = rng.randint(1, top)
    return first, sorted(second), top


def _same_sum(rng: Random, sides: int) -> Pair:
    top = 2 * sides
    first, second = uniform_die(rng, sides, top), uniform_die(rng, sides, top)
    excess = sum(second) - sum(first)
    while excess:
        at, change = rng.randrange(sides), -1 if excess > 0 else 1
        if 1 <= second[at] + change <= top:
            second[at] += change
            excess += change
    return first, sorted(second), top


def _dominating(rng: Random, sides: int) -> Pair:
    top = sides * rng.choice((2, 10))
    first = uniform_die(rng, sides, top)
    return first, sorted(max(1, face - rng.randint(0, top // 8 + 1)) for face in first), top


def _shifted(rng: Random, sides: int) -> Pair:
    top = rng.choice((2 * sides, 10 * sides, 10**9))
    low, high = 1 + top * rng.randint(5, 25) // 100, top * rng.randint(55, 80) // 100
    return uniform_die(rng, sides, top), uniform_die(rng, sides, high, low), top


def _weighted_die(rng: Random, sides: int, values: list[int]) -> list[int]:
    return sorted(rng.choices(values, [rng.random() + 0.05 for _ in values], k=sides))


def _few_values(rng: Random, sides: int) -> Pair:
    top = rng.choice((8, 15, 100))
    first, second = (
        _weighted_die(rng, sides, rng.sample(range(1, top + 1), rng.randint(2, 5))) for _ in "12"
    )
    return first, second, top


def _efron(rng: Random, sides: int) -> Pair:
    width = rng.choice((2, 5, 2 * sides))

    def two_bands(low: int, high: int) -> list[int]:
        bands = _weighted_die(rng, sides, [low, high])
        return sorted(band * width + rng.randint(1, 2 * width) for band in bands)

    return two_bands(3, 7), two_bands(1, 5), 12 * width


def interleaved(rng: Random, sides: int) -> Pair:
    """Two arithmetic progressions, the second 0 to 3 lower and with one to six faces moved."""
    step, drop = rng.randint(1, 4), rng.randint(0, 3)
    top = step * sides + 12
    first = [step * at + 6 for at in range(sides)]
    second = [face - drop for face in first]
    for at in rng.sample(range(sides), rng.randint(1, min(6, sides))):
        second[at] = min(top, max(1, second[at] + rng.randint(-6 * step, 6 * step)))
    return first, sorted(second), top


def _progressions(sides: int, step: int, drop: int, moves: dict[int, int]) -> Pair:
    first = [step * at + 6 for at in range(sides)]
    second = sorted(moves.get(face - drop, face - drop) for face in first)
    return first, second, step * sides + 12


HARD = {
    300: _progressions(300, 2, 1, {293: 298, 327: 338, 475: 483, 577: 573}),
    1000: _progressions(1000, 4, 3, {1227: 1249, 2611: 2592, 2971: 2994}),
}
"""Two interleaved pairs on which a bound from the convex hull alone gets nowhere."""


def _lumpy(rng: Random, sides: int) -> Pair:
    top = rng.randint(10, 42)
    first = _weighted_die(rng, sides, list(range(1, top + 1)))
    second = (min(top, max(1, face + rng.choice((-1, 0, 0, 0, 0, 1)))) for face in first)
    return first, sorted(second), top


FAMILIES: dict[str, Callable[[Random, int], Pair]] = {
    "uniform to n": _uniform(lambda sides: sides),
    "uniform to 2n": _uniform(lambda sides: 2 * sides),
    "uniform to 10n": _uniform(lambda sides: 10 * sides),
    "uniform to 10⁹": _uniform(lambda sides: 10**9),
    "nearly equal": _near_equal,
    "same sum": _same_sum,
    "dominating": _dominating,
    "shifted": _shifted,
    "few values": _few_values,
    "two bands": _efron,
    "interleaved": interleaved,
    "lumpy": _lumpy,
}


def pair(family: str, sides: int, seed: int) -> Pair:
    """One problem, the same on every run."""
    return FAMILIES[family](Random(f"{family} {sides} {seed}"), sides)

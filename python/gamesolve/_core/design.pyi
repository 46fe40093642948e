from collections.abc import Callable, Sequence
from fractions import Fraction

__all__ = ["best_die"]

def best_die(
    given: Sequence[tuple[Sequence[int | Fraction], Sequence[int]]],
    best_replies: Sequence[tuple[int, int]] | None,
    ties: str,
    sides: int,
    origin: int,
    step: int,
    runs: Sequence[tuple[int, int]],
    total: int | None,
    time_limit: float | None,
    show: Callable[[Fraction | None, Fraction], None] | None,
) -> tuple[list[tuple[int, int]], Fraction, Fraction, bool] | None: ...

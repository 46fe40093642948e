from collections.abc import Callable
from fractions import Fraction

from ..dice._design.ring import Request

__all__ = ["best_cycle", "realize"]

def best_cycle(
    request: Request,
    time_limit: float | None,
    show: Callable[[Fraction | None, Fraction], None] | None,
) -> tuple[list[list[int]], tuple[int, int]] | None: ...
def realize(count: int, pairs: list[tuple[int, int]]) -> list[list[int]]: ...

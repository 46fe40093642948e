from collections.abc import Iterable
from typing import TypeAlias

__all__ = ["MAX_ENTRIES", "solve"]

_Mix: TypeAlias = tuple[list[tuple[int, int]], int]

MAX_ENTRIES: int

def solve(
    lines: Iterable[tuple[list[int], list[int]]], by_column: bool
) -> tuple[tuple[int, int], _Mix, _Mix, bool]: ...

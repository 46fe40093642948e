from collections.abc import Sequence
from typing import TypeAlias, final

from _typeshed import ReadableBuffer, WriteableBuffer

__all__ = [
    "MAX_FACES",
    "MAX_OUTCOME_BITS",
    "MAX_TABLE_DICE",
    "Table",
    "add",
    "ascending",
    "duel",
    "match_wins",
    "repeat",
]

_Columns: TypeAlias = tuple[Sequence[int], Sequence[int]]

MAX_FACES: int
MAX_OUTCOME_BITS: int
MAX_TABLE_DICE: int

def ascending(keys: Sequence[int]) -> list[int]: ...
def add(a: _Columns, b: _Columns) -> tuple[list[int], list[int]]: ...
def repeat(die: _Columns, rolls: int) -> tuple[list[int], list[int]]: ...
def duel(a: _Columns, b: _Columns, rolls: tuple[int, int]) -> list[int]: ...
def match_wins(wins: int, outcomes: int, needed: int) -> int: ...

@final
class Table:
    @staticmethod
    def of_dice(dice: Sequence[_Columns], rolls: int, ties: str) -> Table: ...
    @staticmethod
    def of_rows(faces: ReadableBuffer, sides: int, ties: str) -> Table: ...
    def probability(self, row: int, column: int) -> list[int]: ...
    def advantages(self, row: int) -> tuple[list[int], list[int]]: ...
    def fill(self, first: int, out: WriteableBuffer) -> None: ...
    def best_reply(self, opponents: Sequence[int]) -> tuple[int, int]: ...
    def weakest_reply(self, opponents: int) -> tuple[int, int]: ...

from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias, final

from .dice import DiceList

__all__ = [
    "EDGE_HEADERS",
    "MAX_BYTES",
    "MAX_CELLS",
    "Cases",
    "cases",
    "coins",
    "dice",
    "edges",
    "is_workbook",
    "table_dice",
    "typed_dice",
    "typed_faces",
]

_Amount: TypeAlias = int | Fraction
_Source: TypeAlias = tuple[str | bytes, str, bool, str | int | None]
_Stated: TypeAlias = tuple[str | None, list[str | int], str | int | None]
_Faces: TypeAlias = tuple[list[_Amount], list[_Amount] | None, int, _Amount]
_Written: TypeAlias = tuple[
    tuple[str | None, ...], DiceList | list[_Faces], tuple[_Amount, str] | None
]

EDGE_HEADERS: list[tuple[str, str]]
MAX_BYTES: int
MAX_CELLS: int

@final
class Cases:
    def coin_count(self) -> int: ...
    def row(self, index: int) -> tuple[_Amount, ...]: ...
    def rows(self) -> tuple[tuple[_Amount, ...], ...]: ...

def is_workbook(bytes: bytes) -> bool: ...
def coins(source: _Source, counted: bool | None, column: str | int | None) -> Cases: ...
def cases(source: _Source, framing: str | None) -> Cases: ...
def edges(source: _Source) -> list[tuple[str, str]]: ...
def dice(source: _Source, stated: _Stated) -> _Written: ...
def typed_dice(arguments: list[str]) -> _Written: ...
def typed_faces(source: _Source) -> _Written: ...
def table_dice(
    columns: list[list[Any]],
    has_header: bool,
    name: str,
    stated: _Stated,
    convert: Callable[[Any], Any],
) -> _Written: ...

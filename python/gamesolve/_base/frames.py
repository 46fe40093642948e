"""Frames and columns of pandas, polars and pyarrow, recognised without being imported."""

import re
import struct
import sys
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from .errors import InputError
from .optional import is_instance

_FRAMES = (
    ("pandas", "DataFrame"),
    ("polars", "DataFrame"),
    ("pyarrow", "Table"),
    ("pyarrow", "RecordBatch"),
)
_PANDAS_COLUMNS = (
    ("pandas", "Series"),
    ("pandas", "Index"),
    ("pandas.api.extensions", "ExtensionArray"),
)
_ARROW_COLUMNS = (("polars", "Series"), ("pyarrow", "Array"), ("pyarrow", "ChunkedArray"))
_MACHINE_TYPE = re.compile(r"(?i)(?:u?int|float)(?:8|16|32|64)|halffloat|float|double")
_NARROW_FLOAT = re.compile(r"(?i)\b(?:(?P<half>halffloat|float16)|float32|float)\b")


def is_frame(value: object) -> bool:
    return any(is_instance(value, *kind) for kind in _FRAMES)


def is_column(value: object) -> bool:
    return any(is_instance(value, *kind) for kind in _PANDAS_COLUMNS + _ARROW_COLUMNS)


def has_numbers_as_index(table: Any) -> bool:
    """Whether a pandas frame or column has numbers, such as `Fraction`s, to label its rows."""
    index = table.index
    return index.dtype.kind in "iuf" or all(isinstance(label, Real | Decimal) for label in index)


def columns_of(frame: Any) -> list[tuple[Any, Any]]:
    """Each column after its name. Names may repeat."""
    if is_instance(frame, "pandas", "DataFrame"):
        return list(frame.items())
    if is_instance(frame, "polars", "DataFrame"):
        return [(column.name, column) for column in frame.get_columns()]
    return list(zip(frame.column_names, frame.columns, strict=True))


def values_of(column: Any, argument: str) -> Any:
    """The items of a column that may have no gaps, as a NumPy array where they fit one."""
    # Nullable integers with a gap would turn into floats, so gaps are refused first.
    if _is_pandas(column):
        if column.dtype.kind != "O" or type(column.dtype).__name__ == "CategoricalDtype":
            gaps = column.isna()
            refuse_missing(gaps.to_numpy() if hasattr(gaps, "to_numpy") else gaps, argument)
    elif column.null_count() if callable(column.null_count) else column.null_count:
        raise _missing(argument, _as_list(column.is_null()).index(True))
    return _values(column)


def cells_of(column: Any) -> list[Any]:
    """The items of a column, with `None` for each gap."""
    if not _is_pandas(column):
        return _as_printed(_as_list(column), _type_of(column))
    items, gaps = _as_printed(column.tolist(), _type_of(column)), column.isna()
    if not gaps.any():
        return items
    return [None if gap else item for item, gap in zip(items, gaps.tolist(), strict=True)]


def refuse_missing(gaps: Any, argument: str) -> None:
    """`gaps` is a NumPy array of bools."""
    if gaps.any():
        raise _missing(argument, gaps.argmax())


def shortest_single(value: float) -> float:
    """The shortest decimal that rounds to the same 32-bit float."""
    return _shortest(value, "f")


def _shortest(value: float, code: str) -> float:
    """The same for any narrow float, which `struct` knows by `code`."""
    for digits in range(9):
        short = float(f"{value:.{digits}e}")
        with suppress(OverflowError):  # Rounding up may pass the largest such float.
            if struct.unpack(code, struct.pack(code, short))[0] == value:
                return short
    return value


def _as_printed(items: list[Any], kind: str) -> list[Any]:
    """A column's items, with narrow floats as they print, even within lists or a dictionary."""
    narrow = _NARROW_FLOAT.search(kind)
    if narrow is None:
        return items
    code = "e" if narrow["half"] else "f"

    def shortened(item: Any) -> Any:
        if isinstance(item, list):
            return [shortened(inner) for inner in item]
        return _shortest(item, code) if type(item) is float else item

    return [shortened(item) for item in items]


def _type_of(column: Any) -> str:
    """The type of a column's items, as its library writes it."""
    kind = column.dtype if _is_pandas(column) or not hasattr(column, "type") else column.type
    return str(kind.categories.dtype if type(kind).__name__ == "CategoricalDtype" else kind)


def _missing(argument: str, place: int) -> InputError:
    return InputError(f"{argument}[{place}] is missing or NaN; drop it or fill it in")


def _is_pandas(column: Any) -> bool:
    return any(is_instance(column, *kind) for kind in _PANDAS_COLUMNS)


def _as_list(column: Any) -> list[Any]:
    return list(column.to_pylist() if hasattr(column, "to_pylist") else column.to_list())


def _values(column: Any) -> Any:
    if _is_pandas(column):
        # Left to choose, pandas 2 gives the items of a `Float32` column as doubles.
        is_number = column.dtype.kind in "iuf"
        return column.to_numpy(getattr(column.dtype, "numpy_dtype", None) if is_number else None)
    if "numpy" in sys.modules and _MACHINE_TYPE.fullmatch(_type_of(column)):
        return column.to_numpy()
    return cells_of(column)

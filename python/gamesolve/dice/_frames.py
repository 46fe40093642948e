"""Dice in a frame or another table of objects, by the rules of the file that it came from."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import zip_longest
from typing import Any

from .._base.errors import InputError, LimitError
from .._base.format import brief
from .._base.frames import cells_of, columns_of, has_numbers_as_index, is_frame
from .._base.numbers import as_amount
from .._base.optional import is_instance
from .._core import text as reader
from .._text.layouts import Layout, as_table_options
from ._die import Die, as_die
from ._roster import Roster, collect
from ._written import written_roster

_READ_INDEXES = ("name", "die", "face")
"""The names under which an index of numbers goes to the reader."""
_ROW_NUMBERS = ("#", "index", "id", "no", "side")
"""The names under which it only numbers the rows."""


def table_roster(
    table: Any,
    layout: Layout | None,
    argument: str,
    columns: Iterable[str | int] | None = None,
    name_column: str | int | None = None,
) -> Roster:
    """The dice of a frame, an array or a list of rows that lies as the options say."""
    options = as_table_options(layout, columns, name_column)
    if is_frame(table):
        _check_cells(table.shape[0] * table.shape[1], argument)
        is_whole = columns is None and name_column is None and layout in (None, "columns")
        if is_whole and _has_a_die_in_each_column(table):
            return collect(_column_dice(table, argument), table.shape[1], argument)
        if is_whole and layout is None and _may_count_its_index(table):
            raise InputError(
                f"the cells of {argument} could be faces, or counts of the faces in its index; "
                'pass layout="columns" or layout="rows" for faces, or layout="weights" for counts'
            )
        # The index goes last if places are given, so that they stay those of the frame.
        own = [[name, *cells_of(column)] for name, column in columns_of(table)]
        index = _index_columns(table, layout)
        cells = index + own if columns is None and name_column is None else own + index
    else:
        cells = _transposed(table, argument)
    has_header = is_frame(table) or layout == "weights"
    convert = partial(_plain_cell, argument=f"a cell of {argument}")
    names, dice, _ = reader.table_dice(cells, has_header, argument, options, convert)
    return written_roster(names, dice, argument)


def _check_cells(count: int, argument: str) -> None:
    if count > reader.MAX_CELLS:
        raise LimitError(
            f"{argument} has more than {reader.MAX_CELLS:,} cells, the limit; pass fewer or "
            "smaller dice"
        )


def _has_a_die_in_each_column(frame: Any) -> bool:
    """Whether pandas' axis of columns says so, as that of `DiceSet.to_pandas` does."""
    is_pandas = is_instance(frame, "pandas", "DataFrame")
    return is_pandas and frame.columns.name == "die" and _counts_from_0(frame.index.tolist())


def _counts_from_0(labels: list[Any]) -> bool:
    return labels == [*range(len(labels))]


def _holds_only(frame: Any, kinds: str) -> bool:
    """Whether each column of a pandas frame has one of these kinds of NumPy's."""
    return all(dtype.kind in kinds for dtype in frame.dtypes)


def _column_dice(frame: Any, argument: str) -> Iterator[tuple[str, Die]]:
    """A die from each column under any name, where blanks at the foot are padding."""
    if frame.columns.has_duplicates:
        name = frame.columns[frame.columns.duplicated()][0]
        raise InputError(f"{argument} has two dice named {brief(name)}; rename one")
    for name, column in frame.items():
        faces, where = cells_of(column), f"{argument}[{brief(name)}]"
        while faces and faces[-1] is None:
            faces.pop()
        if None in faces:
            raise InputError(
                f"{where}[{faces.index(None)}] is blank, with faces below it; fill it in, since "
                "only blanks at the foot are padding"
            )
        yield str(name), as_die(faces, where)


def _may_count_its_index(frame: Any) -> bool:
    """Whether a pandas frame looks as `value_counts` of several columns does."""
    if not is_instance(frame, "pandas", "DataFrame") or not has_numbers_as_index(frame):
        return False
    if not _holds_only(frame, "iuf") or _holds_chances(frame):
        return False
    if frame.index.name is None:
        return not _counts_from_0(sorted(frame.index)) and not (frame < 0).any(axis=None)
    return str(frame.index.name).lower() not in _READ_INDEXES + _ROW_NUMBERS


def _index_columns(frame: Any, layout: Layout | None) -> list[list[Any]]:
    """pandas' index as columns, if it could hold names or faces."""
    if not is_instance(frame, "pandas", "DataFrame") or layout == "columns":
        return []
    levels = map(frame.index.get_level_values, range(frame.index.nlevels))
    columns = [["" if x.name is None else str(x.name), *cells_of(x)] for x in levels]
    name, *labels = columns[0]
    if len(columns) > 1 or any(isinstance(label, str) for label in labels):
        return columns
    header = _header_of_numbered_index(frame, name, layout)
    return [] if header is None else [[header, *labels]]


def _header_of_numbered_index(frame: Any, name: str, layout: Layout | None) -> str | None:
    """The header under which an index that is not words is read, or `None` to leave it out."""
    counts_the_rows = not name and _counts_from_0(frame.index.tolist())
    if not has_numbers_as_index(frame) or counts_the_rows:
        return None
    if name.lower() in _READ_INDEXES or layout in ("weights", "long"):
        return name or ("face" if _holds_only(frame, "iuf") else None)
    # Other numbers are what is left of row numbers, unless they stand beside chances.
    return name if layout is None and _holds_chances(frame) else None


def _holds_chances(frame: Any) -> bool:
    return _holds_only(frame, "f") and not ((frame < 0) | (frame > 1)).any(axis=None)


def _transposed(rows: Any, argument: str) -> list[list[Any]]:
    """The columns of an array or a list of rows."""
    if not isinstance(rows, list | tuple) and not is_instance(rows, "numpy", "ndarray"):
        raise TypeError(f"layout needs a frame, a 2-D array or a list of rows as {argument}")
    for row in rows:
        is_array = is_instance(row, "numpy", "ndarray") and row.ndim == 1
        if not is_array and not isinstance(row, list | tuple):
            raise TypeError(
                f"{argument} has the row {brief(row)}; with layout, give lists or an array"
            )
    _check_cells(len(rows) * max(map(len, rows), default=0), argument)
    return [list(column) for column in zip_longest(*rows)]


def _plain_cell(cell: Any, argument: str) -> object:
    """An unusual cell as a number, a text, a die's counts, or `None` for a blank."""
    if isinstance(cell, Die | Mapping | list | tuple | range) or is_instance(
        cell, "numpy", "ndarray"
    ):
        return dict(as_die(cell, argument).counts)
    if is_instance(cell, "numpy", "floating") and cell != cell:
        return None
    try:
        return as_amount(cell, argument)
    except TypeError:
        return str(cell)

"""Which way the dice run in a table with a header."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from .headings import INDEX_HEADER, SUMMARY
from .names import LETTER_NAME, names_a_die, names_an_index, names_the_names
from .numbers import counts_from, is_number, looks_numeric
from .rows import SPACE, Row
from .source import quoted

_NAME_HEADER = re.compile(r"(?:die[ _]?)?(?:names?|colou?r|label)|die|dice|player", re.IGNORECASE)
_FACE_HEADER = re.compile(r"faces?|sides?|values?|roll", re.IGNORECASE)
_NUMBERED_FACE = re.compile(r"(?:face|side|f)[ _#]*\d+|\d+(?:st|nd|rd|th).*", re.IGNORECASE)
_PLACE = re.compile(r"0*(\d+?)(?:\.0*)?")


class Layout(Enum):
    COLUMNS = auto()
    NAMED_ROWS = auto()
    UNNAMED_ROWS = auto()


def numbered_header(rows: list[Row]) -> bool:
    """Whether the first row numbers the faces, as in `name,1,2,3`, and so is no die."""
    row = rows[0]
    corner, rest = row.cell(0), row.cells[1:]
    if len(rows) < 2 or row.label is not None or row.bracketed:
        return False
    counts = counts_from(0, rest) or counts_from(1, rest)
    has_corner = bool(
        _NAME_HEADER.fullmatch(corner)
        or names_the_names(corner)
        or (not corner and rows[1].cell(0))
    )
    if counts and has_corner:
        return True
    looks_like_header = counts and (row.above_rule or _FACE_HEADER.fullmatch(corner))
    if looks_like_header or (has_corner and not corner):
        message = "this line could be a die or a header; delete it, or head the first column 'name'"
        raise row.error(0, message)
    return False


def refuse_numbered_line(rows: list[Row]) -> None:
    """Refuse a first line such as `Würfel;1;2;3`, unless its name is surely a die's."""
    if len(rows) < 2 or rows[0].label is not None or rows[0].bracketed:
        return
    (name, numbers), (next_name, _) = _name_and_rest(rows[0]), _name_and_rest(rows[1])
    if not name or len(numbers) < 2 or not _is_counting(numbers) or names_a_die(name, next_name):
        return
    if all(len(_name_and_rest(row)[1]) <= len(numbers) for row in rows[1:]):
        raise rows[0].error(
            0,
            f"{quoted(name)} could be a die or a header that numbers the faces; put a colon after "
            "a die's name, or head the first column 'name'",
        )


def _name_and_rest(row: Row) -> tuple[str, tuple[str, ...]]:
    end = next((at for at, cell in enumerate(row.cells) if cell and looks_numeric(cell)), 0)
    return " ".join(row.cells[:end]).strip(), row.cells[end:]


def _is_counting(cells: Sequence[str]) -> bool:
    """Whether the cells count up from 0 or 1, perhaps written as `01` or `1.0`."""
    return bool(cells) and any(
        all(
            (place := _PLACE.fullmatch(cell[:40])) and place[1] == str(number)
            for number, cell in enumerate(cells, start)
        )
        for start in (0, 1)
    )


def layout_of(header: Row, rows: list[Row]) -> tuple[Layout, int]:
    """How the dice lie, and the index of the first column of faces."""
    names = header.cells
    start = _count_outer_indexes(names)
    corner, others = names[start], names[start + 1 :]
    side = [row.cell(start) for row in rows]
    side_is_words = all(cell and not looks_numeric(cell) for cell in side)

    if others and _NAME_HEADER.fullmatch(corner):
        if all(map(is_number, side)) and not _are_faces(others):
            raise _rows_or_columns(header)
        layout, first = Layout.NAMED_ROWS, start + 1
    elif others and all(map(_NUMBERED_FACE.fullmatch, side)):
        layout, first = Layout.COLUMNS, start + 1
    elif others and side_is_words:
        if not _are_faces(others) and not all(map(LETTER_NAME.fullmatch, side)):
            raise _rows_or_columns(header)
        layout, first = Layout.NAMED_ROWS, start + 1
    elif len(names) > 1 and all(map(_NUMBERED_FACE.fullmatch, names[:2])):
        layout, first = Layout.UNNAMED_ROWS, 0
    elif others and _NUMBERED_FACE.fullmatch(others[0]):
        is_index = counts_from(0, side) or not any(side)
        layout, first = Layout.UNNAMED_ROWS if is_index else Layout.NAMED_ROWS, start + 1
    elif others and all(map(is_number, others)):
        raise _rows_or_columns(header)
    else:
        layout, first = Layout.COLUMNS, _first_die_column(header, rows, start)

    _refuse_other_numbers(header, first, layout)
    if layout is Layout.COLUMNS or len(names) > first + 1:
        for row in rows:
            if len(row.cells) > len(names) and (layout is Layout.COLUMNS or row.separator != SPACE):
                raise row.error(
                    len(names),
                    "this cell has no header; give each column a name, and write no commas "
                    "within numbers",
                )
    return layout, first


def _count_outer_indexes(names: tuple[str, ...]) -> int:
    """How many indexes stand before the names or before another index, as pandas saves them."""
    count = 0
    for name, following in pairwise(names[:-1]):
        is_inner = _NAME_HEADER.fullmatch(following) or INDEX_HEADER.fullmatch(following)
        if not (INDEX_HEADER.fullmatch(name) and following and is_inner):
            break
        count += 1
    return count


def _are_faces(names: tuple[str, ...]) -> bool:
    """Whether these headers can only stand above the faces of dice that lie in rows."""
    first = names[0]
    if len(names) == 1:
        return bool(_FACE_HEADER.fullmatch(first) or _NUMBERED_FACE.fullmatch(first))
    return bool(_NUMBERED_FACE.fullmatch(first)) or is_number(first)


def _first_die_column(header: Row, rows: list[Row], first: int) -> int:
    """Where the dice begin, after the columns that only number their faces."""
    last = len(header.cells) - 1
    while first < last and _is_index(header, rows, first):
        first += 1
    for index in range(max(first, 1), last + 1):
        if names_an_index(header.cells[index]) and _is_counting([x.cell(index) for x in rows]):
            raise _index_or_die(header, index)
    return first


def _is_index(header: Row, rows: list[Row], index: int) -> bool:
    name, cells = header.cells[index], [row.cell(index) for row in rows]
    counts = _is_counting(cells)
    if INDEX_HEADER.fullmatch(name) and (name or index == 0):
        if any(cells) and len(set(cells)) < len(cells):
            raise _index_or_die(header, index)
        return True
    if _FACE_HEADER.fullmatch(name):
        # Zeros are the mark of a table that says how often each die has each face.
        has_zeros = any("0" in row.cells[index:] for row in rows)
        if counts_from(1, cells) and (name.lower().startswith("side") or not has_zeros):
            return True
        if index == 0 or counts:
            raise _index_or_die(header, index)
        return False
    if names_a_die(name, header.cells[index + 1]):
        return False
    if names_an_index(name):
        # An index that was sorted or filtered still has no repeats.
        if not counts and len(name) > 1 and len(set(cells)) == len(cells):
            raise _index_or_die(header, index)
        return counts
    if counts and index == 0 and len(rows) > 1:
        raise _index_or_die(header, index)
    return False


def _index_or_die(header: Row, index: int) -> Exception:
    return header.error(
        index,
        f"the column {quoted(header.cells[index])} could be an index, a die, or faces that the "
        "other columns count; delete it or give it a name such as 'A' or 'my die', and list "
        "every face of each die",
    )


def counts_sides(header: Row, first: int) -> bool:
    """Whether one column such as `sides` holds each die, so that `6` could mean a d6."""
    return len(header.cells) == first + 1 and not _is_numbered(header.cells[first])


def _refuse_other_numbers(header: Row, first: int, layout: Layout) -> None:
    """Refuse a column such as `total`, which would pass for faces."""
    names = header.cells[first:]
    if len(names) == 1 and _FACE_HEADER.fullmatch(names[0]):
        return
    are_numbered = layout is not Layout.COLUMNS and any(map(_is_numbered, names))
    for index, name in enumerate(names, first):
        if SUMMARY.fullmatch(name) or (are_numbered and name and not _is_numbered(name)):
            raise header.error(
                index,
                f"the column {quoted(name)} could hold faces or something else; delete it, or "
                "name it like the others",
            )


def _is_numbered(name: str) -> bool:
    return name[-1:].isdecimal() or name[:1].isdecimal()


def _rows_or_columns(header: Row) -> Exception:
    return header.error(
        0,
        "a die could be a row or a column of this table; head the first column 'name' if each "
        "row is a die, or else delete that column and name the others",
    )

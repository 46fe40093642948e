"""Which way the dice run in a table with a header."""

import re
from enum import Enum, auto

from .headings import INDEX_HEADER, LETTER_NAME, SUMMARY
from .numbers import counts_from, is_number, looks_numeric
from .rows import SPACE, Row
from .source import quoted

_NAME_HEADER = re.compile(r"(?:die[ _]?)?(?:names?|colou?r|label)|die|dice|player", re.IGNORECASE)
_FACE_HEADER = re.compile(r"faces?|sides?|values?|roll", re.IGNORECASE)
_NUMBERED_FACE = re.compile(r"(?:face|side|f)[ _#]*\d+|\d+(?:st|nd|rd|th).*", re.IGNORECASE)
_COUNTERS = ("i", "n", "idx", "row", "Row", "number", "Number")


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
    has_corner = bool(_NAME_HEADER.fullmatch(corner) or (not corner and rows[1].cell(0)))
    if counts and has_corner:
        return True
    looks_like_header = counts and (row.above_rule or _FACE_HEADER.fullmatch(corner))
    if looks_like_header or (has_corner and not corner):
        message = "this line could be a die or a header; delete it, or head the first column 'name'"
        raise row.error(0, message)
    return False


def layout_of(header: Row, rows: list[Row]) -> tuple[Layout, int]:
    """How the dice lie, and the index of the first column of faces."""
    names = header.cells
    # An index may stand before the names, as pandas saves a table.
    has_index = len(names) > 2 and not names[0] and bool(_NAME_HEADER.fullmatch(names[1]))
    corner, others = names[has_index], names[has_index + 1 :]
    side = [row.cell(has_index) for row in rows]
    side_is_words = all(cell and not looks_numeric(cell) for cell in side)

    if others and _NAME_HEADER.fullmatch(corner):
        if all(map(is_number, side)) and not _are_faces(others):
            raise _rows_or_columns(header)
        layout, first = Layout.NAMED_ROWS, has_index + 1
    elif others and all(map(_NUMBERED_FACE.fullmatch, side)):
        layout, first = Layout.COLUMNS, 1
    elif others and side_is_words:
        if not _are_faces(others) and not all(map(LETTER_NAME.fullmatch, side)):
            raise _rows_or_columns(header)
        layout, first = Layout.NAMED_ROWS, 1
    elif len(names) > 1 and all(map(_NUMBERED_FACE.fullmatch, names[:2])):
        layout, first = Layout.UNNAMED_ROWS, 0
    elif others and _NUMBERED_FACE.fullmatch(others[0]):
        is_index = counts_from(0, side) or not any(side)
        layout, first = Layout.UNNAMED_ROWS if is_index else Layout.NAMED_ROWS, 1
    elif others and all(map(is_number, others)):
        raise _rows_or_columns(header)
    else:
        layout, first = Layout.COLUMNS, int(_starts_with_index(header, rows, side))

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


def _are_faces(names: tuple[str, ...]) -> bool:
    """Whether these headers can only stand above the faces of dice that lie in rows."""
    first = names[0]
    if len(names) == 1:
        return bool(_FACE_HEADER.fullmatch(first) or _NUMBERED_FACE.fullmatch(first))
    return bool(_NUMBERED_FACE.fullmatch(first)) or is_number(first)


def _starts_with_index(header: Row, rows: list[Row], side: list[str]) -> bool:
    """Whether the first column only numbers the faces of dice that lie in columns."""
    corner = header.cells[0]
    if corner in _COUNTERS and len(header.cells) > 1:
        return counts_from(0, side) or counts_from(1, side)
    is_face = bool(_FACE_HEADER.fullmatch(corner))
    if len(header.cells) == 1 or not (is_face or INDEX_HEADER.fullmatch(corner)):
        return False
    if is_face:
        # Zeros are the mark of a table that says how often each die has each face.
        is_clear = counts_from(1, side) and not any("0" in row.cells for row in rows)
        is_clear |= corner.lower().startswith("side") and counts_from(1, side)
    else:
        is_clear = not any(side) or len(set(side)) == len(side)
    if not is_clear:
        raise header.error(
            0,
            "the first column could be an index, a die, or faces that the other columns count; "
            "delete it or give it a die's name, and list every face of each die",
        )
    return True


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

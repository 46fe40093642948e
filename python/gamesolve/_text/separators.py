"""Commas and spaces that could part two numbers or lie within one."""

import re

from .numbers import is_grouped, is_number, looks_numeric, mixed_separators
from .rows import CURRENCY, SPACE, Row, has_currency
from .source import quoted

_NO_BREAK = "\xa0\u2009\u202f"
_ZERO_GROUP = {
    separator: re.compile(rf"(?<![\w./])[1-9]\d{{0,2}}[{marks}]0\d\d(?!\d)")
    for separator, marks in ((",", ","), (SPACE, SPACE + _NO_BREAK))
}
_PRICE_GROUP = re.compile(
    rf"(?<!\d)(?<!\d\s){CURRENCY}\s?[1-9]\d{{0,2}}[,\s]\d{{3}}(?!\d)"
    rf"|(?<![\w./])[1-9]\d{{0,2}}[,\s]\d{{3}}(?:\.\d+)?\s?{CURRENCY}(?!\d)"
)
_THREE_DIGIT_LIST = re.compile(r"\d{3}(?:\D\d{3}){2,}\D?")
_NO_BREAK_GROUP = re.compile(rf"(?<!\d)\d{{1,3}}[{_NO_BREAK}]\d{{3}}(?!\d)")
_PLAIN_SPACE = re.compile(r"\d[ \t]++\S")
_SPACED_COMMA = re.compile(r",\s")


def share_strong_separator(rows: list[Row]) -> None:
    """Cut every line as the others are cut: beside `0,5;1`, a line `2,5` is one number."""
    lines = [row for row in rows if row.label is None and not row.bracketed]
    strong = next((row.separator for row in lines if row.separator in (";", "\t")), None)
    if strong is not None:
        for row in lines:
            if row.separator in (None, ",") or (row.separator == SPACE and strong in row.text):
                row.split(strong)


def refuse_mixed(rows: list[Row]) -> None:
    """Refuse rows that belong together but are cut at different separators."""
    seen = None
    for row in rows:
        kind = SPACE if row.separator == "\t" else row.separator
        if kind is not None and len(row.cells) > 1:
            if seen not in (None, kind):
                raise row.error(
                    0,
                    "this line's separator differs from that above, so a comma or a space could "
                    "part two numbers or lie within one, as a thousands separator or a decimal "
                    "comma; use one kind of separator",
                )
            seen = kind


def refuse_hidden_groups(row: Row) -> None:
    """Refuse a row in which some of the separators seem to lie within numbers."""
    if row.separator not in _ZERO_GROUP or len(row.cells) < 2:
        return
    text = row.text
    found = _ZERO_GROUP[row.separator].search(text)
    if not found and row.separator == SPACE and not text.isascii() and _PLAIN_SPACE.search(text):
        found = _NO_BREAK_GROUP.search(text)
    if not found and has_currency(text):
        found = _PRICE_GROUP.search(text)
    if found:
        raise row.source.error(
            row.start + found.start(),
            f"{quoted(found[0])} could be one number with a thousands separator or two numbers; "
            "delete the separator, or write a comma and a space between the two",
        )
    if row.separator == "," and '"' not in text:
        # As in `0,5, 1,25`: the commas without a space could be of another kind.
        pieces = [piece.strip(", \t\n") for piece in _SPACED_COMMA.split(text, 1000)[:1000]]
        pieces = [piece for piece in pieces if looks_numeric(piece)]
        tight = [piece for piece in pieces if "," in piece]
        if len(pieces) > 1 and tight and all(map(_could_be_one, tight)):
            raise mixed_separators(row, row.first)


def refuse_split_column(rows: list[Row], *, pairs_are_likely: bool) -> None:
    """Refuse lines that could each be one number, such as `1,500` above `2,250`.

    Where short rows are to be expected, as with dice, only a single group of thousands counts.
    """
    example = None
    for row in rows:
        if row.bracketed or row.label is not None:
            return
        if len(row.cells) == 1:
            continue
        text = row.text.strip().rstrip("; \t")
        if row.separator == "," and not pairs_are_likely:
            doubtful = _could_be_one(text)
        else:
            short = len(row.cells) == 2 or not (pairs_are_likely or SPACE in text)
            doubtful = row.separator in (",", SPACE) and short and is_grouped(text)
        if not doubtful:
            return
        example = example or row
    if example is not None and len(rows) > 1:
        raise _one_or_several(example, "; if the first column is an index, delete it")


def refuse_split_number(row: Row) -> None:
    """Refuse a whole list that could be one number, such as `1,250` or `1,25 €`.

    Plain spaces are how lists are typed, and `100,200,300` is likelier a list than a number.
    """
    text = row.text.strip().strip(",; \t")
    if row.bracketed or len(row.cells) - row.first < 2 or row.separator not in (",", SPACE):
        return
    is_typed_list = SPACE in text or _THREE_DIGIT_LIST.fullmatch(text)
    if (is_grouped(text) and not is_typed_list) or (is_number(text) and has_currency(text)):
        raise _one_or_several(row)


def _one_or_several(row: Row, more: str = "") -> Exception:
    text = row.text.strip()
    mark = "thousands separator" if is_grouped(text) else "decimal comma"
    return row.error(
        0,
        f"{quoted(text)} could be one number with a {mark} or separate numbers; write decimal "
        f"points and no thousands separators, or a comma and a space between numbers{more}",
    )


def _could_be_one(text: str) -> bool:
    return is_number(text) or is_grouped(text)

"""Text cut into rows, before anything is known of what they mean."""

import re
from collections.abc import Iterator

from .brackets import lists_from, opens_list
from .rows import CURRENCY, Row, separator_of
from .source import MAX_CELLS, MAX_LINES, Source

_DECLARATION = re.compile(r'"?sep=([,;|\t ])"?[,;\t ]*', re.IGNORECASE)
_FENCE = re.compile(r"(?:```|~~~)[a-zA-Z]*")
_RULE = re.compile(r"[|+: ]*+[-=]{2}[-=|+: ]*+|(?=.*\|)[|: ]*+-[-|: ]*+")
# A `#` before a separator heads a column, and `###` is a number too wide for a spreadsheet's cell.
_COMMENT = re.compile(r"\s*+(?://+|##?(?:$| ++(?![,;|\t]))|#{3,} (?=.{0,200}[^\W\d]))")
_BULLET = re.compile(
    r"""\s*+(?: [•◦▪‣·]\s*+ | [*+]\ ++ | [-–—]\ ++(?=[^\W\d]|[\[{("'`*]) )(?=[^,;|\t])""",
    re.VERBOSE,
)
_DASH_THEN_NUMBER = re.compile(rf"\s*+([-–—−]) ++[-+−]?{CURRENCY}?\.?\d")
# `Unnamed: 0` is the header that pandas gives a column of indices.
_LABEL = re.compile(
    r"""\s*+(?!Unnamed:\ \d)
    (?: "(?P<quoted>[^"]{1,200})" | (?P<plain>[^\W\d][^,;|\t=:"]{0,200}|\d\w{0,20})
      | \*\*(?P<bold>[^*=:]{1,200})(?:\*\*|(?=:\*\*)) )
    [ \t]*+[=:](?(bold)(?:\*\*)?)""",
    re.VERBOSE,
)


class _Comment(Row):
    """What follows the mark of a comment."""

    __slots__ = ()


def rows_of(source: Source) -> list[Row]:
    """Every row but blanks and comments, each cut at the declared separator or else its own."""
    rows: list[Row] = []
    declared = boxed = None
    comment: Row | None = None
    cells = 0
    for count, row in enumerate(_uncut_rows(source)):
        if count > MAX_LINES:
            raise source.too_large(MAX_LINES, "lines and lists")
        if isinstance(row, _Comment):
            comment = row
            continue
        text = row.text
        if not row.bracketed and row.label is None:
            if not rows and (declaration := _DECLARATION.fullmatch(text)):
                declared = declaration[1]
                continue
            if "-" in text or "=" in text or "`" in text or "~" in text:
                if _FENCE.fullmatch(text.strip()):
                    continue
                if _is_rule(text.strip(), len(rows)):
                    if rows:
                        rows[-1].above_rule = True
                    continue
        if boxed is None and "|" in text:
            boxed = text.rstrip().endswith("|")
        row.boxed = bool(boxed)
        row.split(declared if declared and not row.bracketed else separator_of(text))
        cells += len(row.cells)
        if cells > MAX_CELLS:
            raise source.too_large(MAX_CELLS, "cells")
        if row.cells or row.bracketed or row.label is not None:
            row.comment, comment = comment, None
            rows.append(row)
        else:
            for above in (*rows[-1:], comment):
                if above is not None:
                    above.above_blank = True
    if comment is not None and not rows:
        raise source.error(comment.start, "there are only comments, and no numbers; add some")
    return rows


def _is_rule(line: str, rows_above: int) -> bool:
    """Whether a line only draws a table. Further down, dashes may stand for a missing value."""
    return bool(_RULE.fullmatch(line)) and (
        "---" in line or "===" in line or ("|" in line and rows_above < 3)
    )


def _uncut_rows(source: Source) -> Iterator[Row]:
    text, start = source.text, 0
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        line = text[start:end]
        if bullet := _BULLET.match(line):
            start, line = start + bullet.end(), line[bullet.end() :]
        elif dash := _DASH_THEN_NUMBER.match(line):
            raise source.error(
                start + dash.start(1),
                "this dash could be a minus sign, a list's bullet or a missing number; join a "
                "minus to its number, or delete the dash",
            )
        if mark := _COMMENT.match(line):
            yield _Comment(source, start + mark.end(), end)
        elif opens_list(line):
            end = yield from lists_from(source, start)
        elif (":" in line or "=" in line) and (label := _label_of(line)):
            name = (label["quoted"] or label["plain"] or label["bold"]).strip()
            yield Row(source, start + label.end(), end, name.removesuffix("[]").strip())
        else:
            yield Row(source, start, end)
        start = end + 1


def _label_of(line: str) -> re.Match[str] | None:
    return None if _DECLARATION.fullmatch(line) else _LABEL.match(line)

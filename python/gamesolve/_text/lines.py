"""Text cut into rows, before anything is known of what they mean."""

import re
from collections.abc import Iterator

from .brackets import lists_from, opens_list
from .rows import Row, separator_of
from .source import MAX_CELLS, MAX_LINES, Source

_DECLARATION = re.compile(r'"?sep=([,;|\t ])"?[,;\t ]*', re.IGNORECASE)
_FENCE = re.compile(r"(?:```|~~~)[a-zA-Z]*")
_RULE = re.compile(r"[|+: ]*+[-=]{2}[-=|+: ]*+|(?=.*\|)[|: ]*+-[-|: ]*+")
# `Unnamed: 0` is the header that pandas gives a column of indices.
_LABEL = re.compile(
    r"""\s*+(?!Unnamed:\ \d)
    (?: "(?P<quoted>[^"]{1,200})" | (?P<plain>[^\W\d][^,;|\t=:"]{0,200}|\d\w{0,20}) )
    [ \t]*+[=:]""",
    re.VERBOSE,
)


def rows_of(source: Source) -> list[Row]:
    """Every row that holds something, each cut at the declared separator or else its own."""
    rows: list[Row] = []
    declared = boxed = None
    cells = 0
    for count, row in enumerate(_uncut_rows(source)):
        if count > MAX_LINES:
            raise source.too_large(MAX_LINES, "lines and lists")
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
            rows.append(row)
        elif rows:
            rows[-1].above_blank = True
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
        if opens_list(line) and not line.startswith("# "):
            end = yield from lists_from(source, start)
        elif (":" in line or "=" in line) and (label := _label_of(line)):
            name = (label["quoted"] or label["plain"]).strip().removesuffix("[]").strip()
            yield Row(source, start + label.end(), end, name)
        else:
            yield Row(source, start, end)
        start = end + 1


def _label_of(line: str) -> re.Match[str] | None:
    return None if _DECLARATION.fullmatch(line) else _LABEL.match(line)

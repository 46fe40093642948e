"""Lists in brackets, as programs and problem statements write them.

`coins[] = {6, 9}`, `d{1,1,6}`, `array([6, 9])`, `[[2, 4], [1, 6]]` and `{"A": [2, 4]}` all come
down to innermost lists, each perhaps with a name before it. Anything else between the brackets is
an error, so that no number is passed over.
"""

import re
from collections.abc import Generator

from .rows import Row
from .source import Source, quoted

_NUMBER = r"[-+−]?\.?\d[\d./eE+-]{0,60}"
_CALL = r"(?<![\w.])(?:\w{1,9}\.){0,2}(?:array|Series|Die|DiceSet|list|tuple)\((?=[\[{])"
_OPENS_LIST = re.compile(
    rf"""
      (?:^|[=:]|\bd(?=\{{)) \s*+ [\[{{]
    | [\[{{] \s*+ {_NUMBER} [\s,;]
    | \( \s*+ {_NUMBER} (?: \s*+,\s*+(?:{_NUMBER}|\)|$) | \s++{_NUMBER} )
    | (?:^|=) \s*+ \( \s*+ $
    | {_CALL}
    """,
    re.VERBOSE,
)
_TOKEN = re.compile(
    rf"""
      (?P<in_name> \[\d{{0,9}}\](?=[\w ]{{0,60}}=) | \([^\W\d][\w ]{{0,60}}\)
                 | "[^"\n]{{0,200}}"\ ?: )
    | (?P<open> (?:{_CALL} | \bd(?=\{{))? [\[{{(] )
    | (?P<close> [\]}})] )
    | \n
    """,
    re.VERBOSE,
)
_BARE_NAME = re.compile(r"(?i:die|dice) \d+|[^\W\d][^\s,;|]*(?: [^\W\d][^\s,;|]*)*")
_ASSIGNED_NAME = re.compile(r"""(?:(["']).*\1|\w+|[^\W\d][^,;|\n=:]*?)\s*[=:]""")
_PUNCTUATION = ' \t\n\xa0,;|"`'
_CLOSING = {"[": "]", "{": "}", "(": ")"}
_MAX_DEPTH = 8
_MAX_NAME = 200


def opens_list(line: str) -> bool:
    """Whether a line starts a list, rather than having brackets as in `price (USD)`."""
    return ("[" in line or "{" in line or "(" in line) and bool(_OPENS_LIST.search(line))


def lists_from(source: Source, start: int) -> Generator[Row, None, int]:
    """Yield the lists up to the first line end outside all brackets, and return that end."""
    text = source.text
    opened: list[int] = []
    before: tuple[int, int] | None = None  # The text before the last bracket, if that opened.
    end = len(text)
    for token in _TOKEN.finditer(text, start):
        if token["open"]:
            if before is not None:
                _name(source, *before)
            before = (start, token.start())
            if token["open"][-2:-1] == "(":
                opened.append(token.end() - 2)
            opened.append(token.end() - 1)
            if len(opened) > _MAX_DEPTH:
                raise source.error(opened[-1], "brackets are nested too deeply; use plain lists")
        elif token["close"]:
            if not opened or _CLOSING[text[opened.pop()]] != token["close"]:
                message = f"'{token['close']}' closes no bracket of its kind; pair the brackets"
                raise source.error(token.start(), message)
            if before is None:
                _expect_nothing(source, start, token.start())
            else:
                yield Row(source, start, token.start(), _name(source, *before), bracketed=True)
            before = None
        elif token["in_name"] or opened:
            continue
        else:
            end = token.start()
            break
        start = token.end()
    if opened:
        bracket = text[opened[-1]]
        raise source.error(opened[-1], f"'{bracket}' is never closed; add '{_CLOSING[bracket]}'")
    _expect_nothing(source, start, end)
    return end


def _name(source: Source, start: int, end: int) -> str | None:
    """The name in the text before an opening bracket."""
    text = source.text[start:end]
    assigned, bare = text.strip(_PUNCTUATION.replace('"', "")), text.strip(_PUNCTUATION)
    if len(assigned) <= _MAX_NAME:
        if _ASSIGNED_NAME.fullmatch(assigned):
            name = assigned[:-1].strip()
            return name[1:-1] if name[0] in "\"'" else name.removesuffix("[]").strip()
        if _BARE_NAME.fullmatch(bare):
            return bare
    _expect_nothing(source, start, end)
    return None


def _expect_nothing(source: Source, start: int, end: int) -> None:
    text = source.text[start:end].lstrip(_PUNCTUATION)
    if text.strip(_PUNCTUATION + "."):
        raise source.error(
            end - len(text),
            f"{quoted(text.rstrip(_PUNCTUATION))} is outside the brackets of a list; "
            "move it inside or delete it",
        )

"""What a name says of the numbers beside it: that they are faces, or that they only count."""

import re
from collections.abc import Iterable

LETTER_NAME = re.compile(r"[A-Z]|(?i:die|dice|d)[ _]?(?:\d+|[A-Z])")
"""A name that can only be a die's or a column's."""

_WORD = re.compile(r"[A-Z]?[a-z]+(?![^\W\dA-Z_])|[^\W\d_]+|\d+|[#№]")
_COUNTING = re.compile(r"[#№]|n[orº]?|num|number|pos|position|index|idx|id|row|rank|order|[ijk]")
_FACE = re.compile(r"faces?|sides?|values?|roll")
_NAMING = re.compile(r"die|dice|set|names?|id|label|colou?r|player|type")
_KIND_OF_DIE = re.compile(
    r"die|standard|std|normal|regular|ordinary|plain|fair|classic|red|green|blue|yellow|olive"
    r"|magenta|cyan|black|white|gr[ae]y|orange|purple|violet|pink|brown|gold|silver|ivory"
)
_SERIAL = re.compile(r"(.*?)(\d{1,9}|(?<![^\W_])[A-Za-z])")
_MAX_NAME = 200


def _words(name: str) -> list[str]:
    """The words of `Face No`, `face_no` or `faceNo`, in lower case."""
    return [word.lower() for word in _WORD.findall(name[:_MAX_NAME])]


def _has_only(name: str, needed: re.Pattern[str], allowed: re.Pattern[str]) -> bool:
    others = [word for word in _words(name) if not needed.fullmatch(word)]
    return len(others) < len(_words(name)) and all(map(allowed.fullmatch, others))


def names_an_index(name: str) -> bool:
    """Whether a header such as `Side #` or `pos` says that its column numbers the faces."""
    return not LETTER_NAME.fullmatch(name) and _has_only(name, _COUNTING, _FACE)


def names_the_names(name: str) -> bool:
    """Whether a header such as `Dice set` or `id` says that its column tells dice apart."""
    return not LETTER_NAME.fullmatch(name) and _has_only(name, _NAMING, _COUNTING)


def names_a_die(name: str, following: str = "") -> bool:
    """Whether a name is surely a die's: `A`, `d6`, `standard`, `red`, or `P1` before `P2`."""
    if LETTER_NAME.fullmatch(name) or are_a_series([name, following]):
        return True
    words = _words(name)
    if names_the_names(name) or any(_COUNTING.fullmatch(x) or _FACE.fullmatch(x) for x in words):
        return False
    return (len(name) == 1 and name.isalpha()) or any(map(_KIND_OF_DIE.fullmatch, words))


def are_a_series(names: Iterable[str]) -> bool:
    """Whether each name follows from the last, as in `A`, `B`, `C` or `die1`, `die2`."""
    expected = None
    for name in names:
        serial = _SERIAL.fullmatch(name) if len(name) <= _MAX_NAME else None
        if serial is None:
            return False
        stem, mark = serial.groups()
        place = int(mark) if mark.isdecimal() else ord(mark)
        if expected not in (None, (stem, place)):
            return False
        expected = (stem, place + 1)
    return True

"""Users' faces, counted and sorted, and turned into the integers that the solvers take."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ..._core import dice as _core
from ..._errors import InputError, LimitError
from ..._format import brief, short
from ..._frozen import Frozen
from ..._numbers import MAX_ITEMS, Amount, as_amount, as_amounts, ratio
from ..._optional import is_instance

MAX_BITS = 2**31
"""The most bits in the faces and counts of a die, or of all the dice in one question."""

CHUNK = 1 << 15
"""Built-in loops cannot be interrupted, so they are given this many items at a time."""


def read_counts(faces: Any, argument: str) -> dict[Amount, int]:
    """How often each face occurs, in no order. No count is zero."""
    if isinstance(faces, Mapping):
        counts = _read_mapping(faces, argument)
    else:
        counts = _read_sequence(faces, argument)
    if not counts:
        raise InputError(f"{argument} has no faces; a die needs at least one")
    return counts


def _read_sequence(faces: Any, argument: str) -> dict[Amount, int]:
    if type(faces) is int or is_instance(faces, "numpy", "integer"):
        raise TypeError(
            f"{argument} is the number {short(int(faces))}, not a list of faces; "
            f"for a standard die use d({short(int(faces))})"
        )
    if is_instance(faces, "pandas", "Series") and str(faces.name) in ("count", "proportion"):
        raise InputError(
            f"{argument} is a Series named {faces.name!r}, as from value_counts(); pass "
            ".value_counts().to_dict() if it counts faces, or .tolist() if it lists them"
        )
    if isinstance(faces, range) and faces[_core.MAX_FACES :]:
        raise too_many_faces(argument)
    amounts = as_amounts(_plain_integers(faces), argument)
    counts: Counter[Amount] = Counter()
    for start in range(0, len(amounts), CHUNK):
        counts.update(amounts[start : start + CHUNK])
        if len(counts) > _core.MAX_FACES:
            raise too_many_faces(argument)
    return counts


def _plain_integers(faces: Any) -> Any:
    """The items of a plain integer array as Python's own, which are read many times faster."""
    plain = type(faces).__name__ == "ndarray" and faces.ndim == 1 and faces.dtype.kind in "iu"
    if not plain or len(faces) > MAX_ITEMS:
        return faces
    chunks = (faces[start : start + CHUNK].tolist() for start in range(0, len(faces), CHUNK))
    return (face for chunk in chunks for face in chunk)


def _read_mapping(faces: Mapping[Any, Any], argument: str) -> dict[Amount, int]:
    if len(faces) > _core.MAX_FACES:
        raise too_many_faces(argument)
    counts: dict[Amount, int] = {}
    for key, value in faces.items():
        if isinstance(key, str) and (isinstance(value, Frozen) or hasattr(value, "__iter__")):
            raise TypeError(
                f"{argument} holds several dice by name; pick one, as in [{brief(key)}]"
            )
        face = as_amount(key, f"a face of {argument}")
        count = value if type(value) is int and value >= 0 else _as_count(value, argument, key)
        if count:
            counts[face] = counts.get(face, 0) + count
    return counts


def _as_count(value: object, argument: str, face: object) -> int:
    where = f"{argument}[{brief(face)}]"
    count = as_amount(value, where)
    if count < 0 or not isinstance(count, int):
        raise InputError(
            f"{where} is {brief(value)}, but it counts the sides with that face; "
            "use whole numbers from 0 up"
        )
    return count


def too_many_faces(argument: str) -> LimitError:
    return LimitError(
        f"{argument} has more than {_core.MAX_FACES:,} different faces, the limit; use fewer"
    )


def ascending(faces: list[Amount]) -> list[Amount]:
    """Different faces in order."""
    if len(faces) <= 64 or (len(faces) <= CHUNK and set(map(type, faces)) == {int}):
        return sorted(faces)
    (keys,), _ = as_integers([faces], order_only=True)
    return [faces[place] for place in _core.ascending(keys)]


def as_integers(
    dice: Sequence[Sequence[Amount]], *, order_only: bool = False
) -> tuple[list[list[int]], int]:
    """The faces of several dice times one scale, and that scale.

    The scale is their common denominator. If only their order matters, a shorter one may serve:
    different fractions are at least 1 / longest² apart, where `longest` is the greatest
    denominator, so they stay apart when they are multiplied by its square and rounded down.
    """
    denominators = {face.denominator for faces in dice for face in faces}
    most_bits = min(_core.MAX_OUTCOME_BITS, MAX_BITS // sum(map(len, dice)))
    longest = _within(max(denominators), most_bits)
    enough = longest**2
    scale = 1
    for denominator in denominators:
        scale = math.lcm(scale, denominator)
        if order_only and scale > enough:
            scale = _within(enough, most_bits)
            break
        _within(scale, most_bits)
    return [[face.numerator * scale // face.denominator for face in faces] for faces in dice], scale


def _within(scale: int, most_bits: int) -> int:
    if scale.bit_length() > most_bits:
        raise LimitError(
            f"the faces need a common denominator of more than {most_bits:,} bits, the limit for "
            "this many; use fewer or rounder faces"
        )
    return scale


def from_integers(faces: Sequence[int], scale: int) -> Sequence[Amount]:
    """The inverse of `as_integers`."""
    return faces if scale == 1 else [ratio(face, scale) for face in faces]

"""Users' faces, counted and sorted, and turned into the integers that the solvers take."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..._core import dice as _core
from ..._errors import InputError, LimitError
from ..._format import brief, short
from ..._frozen import Frozen
from ..._numbers import MAX_ITEMS, Amount, as_amount, as_amounts, as_sequence, ratio
from ..._optional import is_instance

MAX_BITS = 2**31
"""The most bits in the faces and counts of a die."""

_MAX_SCALED_BITS = 2**29
"""The most bits that a common denominator may add to all the faces in one question."""

CHUNK = 1 << 15
"""Built-in loops cannot be interrupted, so they are given this many items at a time."""


def read_faces(die: Any, argument: str) -> tuple[list[Amount], list[int]]:
    """The different faces, ascending, and their positive counts."""
    if isinstance(die, Mapping):
        return _tally(*_read_mapping(die, argument), argument)
    # In batches, so that the solver never holds a copy of a very long list.
    listed, batch = _read_sequence(die, argument), _core.MAX_FACES
    faces, counts = _tally(listed[:batch], None, argument)
    for start in range(batch, len(listed), batch):
        more = listed[start : start + batch]
        faces, counts = _tally(faces + more, counts + [1] * len(more), argument)
    return faces, counts


def _tally(
    faces: list[Amount], counts: list[int] | None, argument: str
) -> tuple[list[Amount], list[int]]:
    if not faces:
        raise InputError(f"{argument} has no faces; a die needs at least one")
    keys: Any = faces if all_whole(faces) else as_integers([faces], order_only=True)[0][0]
    tallied = _core.tally(keys, counts)
    if tallied is None:
        raise too_many_faces(argument)
    return [faces[place] for place in tallied[0]], tallied[1]


def all_whole(faces: Sequence[Amount]) -> bool:
    for start in range(0, len(faces), CHUNK):
        if Fraction in map(type, faces[start : start + CHUNK]):
            return False
    return True


def _read_sequence(faces: Any, argument: str) -> list[Amount]:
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
    return as_amounts(_plain_integers(as_sequence(faces, argument)), argument)


def _plain_integers(faces: Any) -> Any:
    """The items of a plain integer array as Python's own, which are read many times faster."""
    plain = type(faces).__name__ == "ndarray" and faces.dtype.kind in "iu"
    if not plain or len(faces) > MAX_ITEMS:
        return faces
    if len(faces) <= CHUNK:
        return faces.tolist()
    chunks = (faces[start : start + CHUNK].tolist() for start in range(0, len(faces), CHUNK))
    return (face for chunk in chunks for face in chunk)


def _read_mapping(die: Mapping[Any, Any], argument: str) -> tuple[list[Amount], list[int]]:
    if len(die) > _core.MAX_FACES:
        raise too_many_faces(argument)
    faces, counts, bits = [], [], 0
    for key, value in die.items():
        if isinstance(key, str) and (isinstance(value, Frozen) or hasattr(value, "__iter__")):
            raise TypeError(
                f"{argument} holds several dice by name; pick one, as in [{brief(key)}]"
            )
        face = as_amount(key, f"a key of {argument}")
        count = value if type(value) is int and value >= 0 else _as_count(value, argument, key)
        if count:
            faces.append(face)
            counts.append(count)
            bits += bit_length(face) + count.bit_length()
            check_bits(bits, argument)
    return faces, counts


def _as_count(value: object, argument: str, face: object) -> int:
    where = f"{argument}[{brief(face)}]"
    count = as_amount(value, where)
    if count < 0 or not isinstance(count, int):
        raise InputError(
            f"{where} is {brief(value)}, but it counts the sides with that face; "
            "use whole numbers from 0 up"
        )
    return count


def bit_length(value: Amount) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def check_bits(bits: int, argument: str) -> None:
    if bits > MAX_BITS:
        raise LimitError(
            f"the faces and counts of {argument} need more than {MAX_BITS // 2**23} MiB, the "
            "limit; use fewer or shorter numbers"
        )


def too_many_faces(argument: str) -> LimitError:
    return LimitError(
        f"{argument} has more than {_core.MAX_FACES:,} different faces, the limit; use fewer"
    )


def as_integers(
    dice: Sequence[Sequence[Amount]], *, order_only: bool = False
) -> tuple[list[list[int]], int]:
    """The faces of several dice times their `_common_scale`, rounded down, and that scale."""
    most_bits = min(_core.MAX_OUTCOME_BITS, _MAX_SCALED_BITS // sum(map(len, dice)))
    scale = _common_scale(dice, most_bits, order_only)
    return [[face.numerator * scale // face.denominator for face in faces] for faces in dice], scale


def _common_scale(dice: Sequence[Sequence[Amount]], most_bits: int, order_only: bool) -> int:
    """The least common denominator of the faces or, if only their order matters, maybe less.

    Different fractions are at least 1 / longest² apart, where `longest` is the greatest
    denominator, so they stay apart when they are multiplied by its square and rounded down.
    """
    denominators = {face.denominator for faces in dice for face in faces}
    enough = _within(max(denominators), most_bits) ** 2
    scale = 1
    for denominator in denominators:
        scale = math.lcm(scale, denominator)
        if order_only and scale > enough:
            return _within(enough, most_bits)
        _within(scale, most_bits)
    return scale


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


def weighted_sum(faces: Sequence[Amount], counts: Sequence[int]) -> Amount:
    """The total of all sides. It is summed by halves, so that few denominators are long."""
    if len(faces) <= 16:
        total = sum(face * count for face, count in zip(faces, counts, strict=True))
    else:
        half = len(faces) // 2
        total = weighted_sum(faces[:half], counts[:half]) + weighted_sum(
            faces[half:], counts[half:]
        )
    _within(total.denominator, _core.MAX_OUTCOME_BITS)
    return total

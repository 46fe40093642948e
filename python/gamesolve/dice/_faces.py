"""Users' faces, counted and sorted."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from .._base.errors import InputError, LimitError
from .._base.format import brief, short
from .._base.frames import has_numbers_as_index
from .._base.numbers import (
    MAX_ITEMS,
    Amount,
    as_amount,
    as_amounts,
    as_sequence,
    over_common_denominator,
)
from .._base.optional import is_instance
from .._core import dice as _core
from .._frozen import Frozen

MAX_DIE_BITS = 2**31
"""The most bits in the faces and counts of a die."""

CHUNK = 1 << 15
"""Built-in loops cannot be interrupted, so they are given this many items at a time."""


def read_faces(die: Any, argument: str) -> _core.Die:
    """The die of a sequence of faces, or of a mapping from face to count."""
    if isinstance(die, Mapping):
        return _tally(*_read_mapping(die, argument), argument)
    listed, batch = _read_sequence(die, argument), _core.MAX_FACES
    if (plain := _core.die_of_list(listed)) is not None:
        return plain
    # In batches, so that the solver never holds a copy of a very long list.
    tallied = _tally(listed[:batch], None, argument)
    for start in range(batch, len(listed), batch):
        more = listed[start : start + batch]
        counts = [*tallied.weights(), *[1] * len(more)]
        tallied = _tally([*tallied.outcomes(), *more], counts, argument)
    return tallied


def _tally(faces: list[Amount], counts: list[int] | None, argument: str) -> _core.Die:
    if not faces:
        raise InputError(f"{argument} makes a die with no faces; give at least one")
    if (die := _core.die_of_faces(faces, counts)) is None:
        raise too_many_faces(argument)
    return die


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
    if is_instance(faces, "pandas", "Series"):
        _check_series(faces, argument)
    if isinstance(faces, range) and faces[_core.MAX_FACES :]:
        raise too_many_faces(argument)
    return as_amounts(plain_integers(as_sequence(faces, argument)), argument)


def _check_series(series: Any, argument: str) -> None:
    if str(series.name) in ("count", "proportion") or _may_count_its_index(series):
        raise InputError(
            f"{argument} is a Series whose values could be faces, or counts of the faces in its "
            "index, as from value_counts(); pass .to_list() for faces, or .to_dict() for counts"
        )


def _may_count_its_index(series: Any) -> bool:
    index = series.index
    if not has_numbers_as_index(series) or series.dtype.kind not in "iuf" or not index.is_unique:
        return False
    if series.empty or series.hasnans or series.min() < 0:
        return False
    if index.name is not None or index.dtype.kind not in "iu" or index.min() < 0:
        return True
    # A column keeps its name and its row numbers when it is filtered or sorted.
    is_sorted = _is_monotonic(series) and not _is_monotonic(index)
    return not (series.name is not None or index.max() == len(index) - 1 or is_sorted)


def _is_monotonic(column: Any) -> bool:
    values = column.to_numpy()  # pandas' own test fails on float16.
    return bool((values[1:] >= values[:-1]).all() or (values[1:] <= values[:-1]).all())


def plain_integers(faces: Any) -> Any:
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
            bits += bit_length(face) + bit_length(count)
            check_bits(bits, argument)
    whole, denominator = over_common_denominator(counts, argument)
    # Chances become the least whole counts. Whole counts stay as they are.
    shared = math.gcd(*whole) if denominator > 1 else 1
    return faces, [count // shared for count in whole]


def _as_count(value: object, argument: str, face: object) -> Amount:
    where = f"{argument}[{brief(face)}]"
    count = as_amount(value, where)
    if count < 0:
        raise InputError(f"{where} is {brief(value)}, but it is a count or a chance; use 0 or more")
    return count


def bit_length(value: Amount) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def check_bits(bits: int, argument: str) -> None:
    if bits > MAX_DIE_BITS:
        raise LimitError(
            f"the faces and counts of {argument} need more than {MAX_DIE_BITS // 2**23} MiB, the "
            "limit; use fewer or shorter numbers"
        )


def too_many_faces(argument: str) -> LimitError:
    return LimitError(
        f"{argument} has more than {_core.MAX_FACES:,} different faces, the limit; use fewer"
    )

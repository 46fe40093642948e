"""Many duels in one call."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from .._base.errors import InputError, LimitError, prefixed
from .._base.frames import is_frame
from .._base.numbers import MAX_ITEMS, known_length
from .._base.optional import is_instance
from .._core import dice as core
from ._contest import Contest
from ._die import DieLike, is_plain_array
from ._gather import as_rows, check_is_collection, each_die, read_roster

_BATCH_DICE, _BATCH_FACES = 1 << 12, 1 << 15
"""The core is given so many at a time, which then stay in the processor's cache."""


def margins(
    a: Iterable[DieLike] | Mapping[str, DieLike], b: Iterable[DieLike] | Mapping[str, DieLike]
) -> tuple[int, ...]:
    """For each i, the pairs of sides that `a[i]` wins against `b[i]`, less those that it loses.

    A margin above 0 means that `a[i]` beats `b[i]` in single rolls, with ties rolled again or
    counted half. Each argument is a 2-D array with a die in each row, a `DiceSet` or a sequence
    of dice, and both must have as many. The names and rules of a set play no part.

    >>> gs.dice.margins([[2, 4, 9], [1, 6, 8]], [[1, 6, 8], [9, 9]])
    (1, -6)
    """
    ours, theirs = _as_dice(a, "a"), _as_dice(b, "b")
    if len(ours) != len(theirs):
        raise InputError(
            f"each die needs one opponent, but a has {len(ours):,} and b has {len(theirs):,}"
        )
    size = min(_batch_size(ours), _batch_size(theirs))
    found: list[int] = []
    for start in range(0, len(ours), size):
        found += _margins(_batch(ours, start, size, "a"), _batch(theirs, start, size, "b"), start)
    return tuple(found)


def _as_dice(dice: Any, argument: str) -> Any:
    """The dice as a list, an array or a `DiceList`."""
    if is_instance(dice, "numpy", "ndarray"):
        dice = as_rows(dice, argument)
    elif isinstance(dice, Contest):
        return dice._roster.core
    elif not isinstance(dice, list | tuple):
        if isinstance(dice, Mapping) or is_frame(dice):
            return read_roster(dice, argument).core
        check_is_collection(dice, argument)
        if (known_length(dice) or 0) <= MAX_ITEMS:
            dice = list(islice(dice, MAX_ITEMS + 1))
    if (known_length(dice) or 0) > MAX_ITEMS:
        raise LimitError(f"{argument} has more than {MAX_ITEMS:,} dice, the limit; pass fewer")
    return dice


def _batch_size(dice: Any) -> int:
    sides = dice.shape[1] if getattr(dice, "ndim", 1) == 2 else 1
    return min(_BATCH_DICE, 1 + _BATCH_FACES // max(sides, 1))


def _batch(dice: Any, start: int, size: int, argument: str) -> core.DiceList:
    if isinstance(dice, core.DiceList):
        return dice.part(start, start + size)
    part = dice[start : start + size]
    if is_plain_array(part) and part.shape[1] <= core.MAX_FACES:
        listed = core.dice_of_array(part.ravel(), part.shape[1])
    else:
        listed = core.dice_of_lists(part)
    return listed or core.DiceList([die._core for die in each_die(part, argument, start)])


def _margins(ours: core.DiceList, theirs: core.DiceList, start: int) -> list[int]:
    """The margins of one batch. If a duel is past a limit, it is looked for and named."""
    try:
        return core.margins(ours, theirs)
    except LimitError:
        for at in range(len(ours)):
            try:
                core.margins(ours.part(at, at + 1), theirs.part(at, at + 1))
            except LimitError as error:
                raise prefixed(f"a[{start + at}] against b[{start + at}]: ", error) from None
        raise

"""The dice of a set, gathered from whatever holds them."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from .._base.errors import InputError
from .._base.format import brief
from .._base.frames import is_frame
from .._base.numbers import known_length
from .._base.optional import is_instance
from .._core import dice as core
from .._text.layouts import Layout, as_layout
from ._die import Die, as_die, is_plain_array
from ._roster import Roster, check_size, collect, letter_names


def read_roster(dice: Any, argument: str) -> Roster:
    """Whatever `DiceSet` takes. `argument` names it in messages."""
    if (listed := core.dice_of_lists(dice)) is not None:
        return Roster(None, listed)
    if (named := core.dice_of_dict(dice)) is not None:
        return Roster(*named)
    if isinstance(dice, Roster):
        return dice
    if type(dice) not in (dict, list, tuple):
        if is_frame(dice):
            return read_table(dice, argument, None, None, None)
        check_is_collection(dice, argument)
    if isinstance(dice, Mapping):
        return _read_named(dice, argument)
    if is_instance(dice, "pandas", "Series") and any(isinstance(name, str) for name in dice.index):
        _refuse_repeats(dice.index, argument)
        return _read_named(dice, argument)
    if is_instance(dice, "numpy", "ndarray"):
        dice = as_rows(dice, argument)
        check_size(argument, len(dice), dice.size)
        if is_plain_array(dice) and (listed := core.dice_of_array(dice.ravel(), dice.shape[1])):
            return Roster(None, listed)
    lettered = zip(letter_names(), each_die(dice, argument), strict=False)
    return collect(lettered, known_length(dice) or 0, argument)


def read_table(
    table: Any,
    argument: str,
    layout: Layout | None,
    columns: Iterable[str | int] | None,
    name_column: str | int | None,
) -> Roster:
    """The dice of a frame, an array or a list of rows, which lies as the last three say."""
    layout = as_layout(layout)
    if isinstance(table, Mapping):
        given = "layout" if layout else "name_column" if columns is None else "columns"
        raise InputError(f"{given} is for a table, and {argument} names its dice; leave it out")
    if columns is None and name_column is None and not is_frame(table):
        if layout == "rows":
            return read_roster(table, argument)
        if layout == "columns" and is_plain_array(table):
            return read_roster(table.T, argument)
    from ._frames import table_roster  # It needs the reader of text, which is slow to load.

    return table_roster(table, layout, argument, columns, name_column)


def check_is_collection(dice: object, argument: str) -> None:
    """Refuse what cannot hold several dice in an order."""
    if (
        isinstance(dice, Die)
        or is_instance(dice, "icepool", "Die")
        or is_instance(dice, "dyce", "H")
    ):
        raise TypeError(f"{argument} is a single die; pass a list of dice, or a mapping by name")
    kind = type(dice).__name__
    if isinstance(dice, str | bytes | bytearray):
        raise TypeError(f"{argument} is {kind}, not a list of dice; use parse() for text")
    if isinstance(dice, Set):
        raise TypeError(f"{argument} is a set, which loses order and repeats; use a list or a dict")
    if not isinstance(dice, Iterable):
        raise TypeError(f"{argument} must be a list of dice or a mapping, not {kind}")


def as_rows(array: Any, argument: str) -> Any:
    """A NumPy array whose items are dice."""
    if array.ndim != 2 and not (array.ndim == 1 and array.dtype.kind == "O"):
        raise InputError(
            f"{argument} has shape {array.shape}; pass a 2-D array with a die in each row"
        )
    return array.A if is_instance(array, "numpy", "matrix") else array


def each_die(dice: Iterable[Any], argument: str, first: int = 0) -> Iterator[Die]:
    """The dice of a sequence, which messages number from `first`."""
    for position, die in enumerate(dice, first):
        if type(die) is int:
            raise TypeError(
                f"{argument}[{position}] is the number {brief(die)}, not a die; give each die as "
                "a list of faces, or as d(sides)"
            )
        yield die if isinstance(die, Die) else as_die(die, f"{argument}[{position}]")


def _read_named(dice: Any, argument: str) -> Roster:
    check_size(argument, len(dice), 0)
    if type(dice) is dict:
        dice = dice.copy()  # Another thread could change it meanwhile.
    return collect(_named(dice, argument), len(dice), argument)


def _named(dice: Mapping[Any, Any], argument: str) -> Iterator[tuple[str, Die]]:
    for key, die in dice.items():
        if not isinstance(key, str):
            raise TypeError(f"{argument} has the name {brief(key)}; a die's name must be a str")
        name = str.__str__(key)  # The text itself, of NumPy's string or an enumeration.
        yield name, die if isinstance(die, Die) else as_die(die, f"{argument}[{brief(name)}]")


def _refuse_repeats(names: Any, argument: str) -> None:
    if names.has_duplicates:
        name = names[names.duplicated()][0]
        raise InputError(f"{argument} has two dice named {brief(name)}; rename one")

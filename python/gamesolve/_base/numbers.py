"""Users' numbers and sequences, read exactly or refused.

Every function takes the name of the argument, as the user wrote it, for its messages.
"""

import math
import numbers
import operator
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias, TypeVar

from . import errors
from .errors import InputError, LimitError
from .format import brief
from .frames import is_column, refuse_missing, shortest_single, values_of
from .optional import is_instance

Amount: TypeAlias = int | Fraction
"""What comes out: an `int` when whole."""

Number: TypeAlias = int | float | Fraction | Decimal | SupportsIndex | SupportsFloat
"""What may go in."""

MAX_ITEMS = 10**7
"""The most numbers that are held as Python objects."""

MAX_BITS = 2**32
"""The most bits in all the numbers of one sequence, over their common denominator."""

MAX_DECIMAL_DIGITS = 20_000
"""The most digits, exponent included, in a decimal: `1e999999999` is short to write."""

BATCH = 1 << 12
"""Built-in loops cannot be interrupted, so they are given this many items at a time."""

_Choice = TypeVar("_Choice", bound=str)


def ratio(numerator: int, denominator: int) -> Amount:
    """The quotient, as an `int` when it is whole."""
    if denominator == 1:
        return numerator
    value = Fraction(numerator, denominator)
    return value.numerator if value.denominator == 1 else value


def as_amount(value: Any, argument: str, index: int | None = None) -> Amount:
    """One number, exactly. A float is the decimal that it prints as."""
    if type(value) is int:
        return value
    if type(value) is Fraction and type(value.numerator) is type(value.denominator) is int:
        return value.numerator if value.denominator == 1 else value
    where = argument if index is None else f"{argument}[{index}]"
    if (decimal := _as_decimal(value)) is not None:
        return _from_decimal(decimal, where)
    if _is_rational(value):
        return _from_rational(value, where)
    raise _not_a_number(value, where)


def _as_decimal(value: Any) -> Decimal | None:
    """A decimal itself, or the one that a float of any library prints as."""
    if isinstance(value, float):
        return Decimal(float.__repr__(value))
    if isinstance(value, Decimal):
        return value
    if is_instance(value, "sympy", "Float"):
        return Decimal(str(value))
    if is_instance(value, "numpy", "floating"):
        # Unlike str(), this ignores NumPy's print options.
        from numpy import format_float_scientific

        return Decimal(format_float_scientific(value))
    return None


def _is_rational(value: Any) -> bool:
    """Python counts a bool as one, and NumPy a span of time."""
    return (
        isinstance(value, numbers.Rational)
        and not isinstance(value, bool)
        and not is_instance(value, "numpy", "timedelta64")
    )


def _from_rational(value: numbers.Rational, where: str) -> Amount:
    numerator, denominator = operator.index(value.numerator), operator.index(value.denominator)
    if denominator == 0:
        raise InputError(f"{where} has a zero denominator; use a finite number")
    return ratio(numerator, denominator)


def _not_a_number(value: Any, where: str) -> Exception:
    if isinstance(value, bool) or is_instance(value, "numpy", "bool_"):
        return TypeError(f"{where} is {value}, a bool; use a number")
    if type(value).__name__ in ("NAType", "MaskedConstant"):
        return InputError(f"{where} is missing; drop it or fill it in")
    if isinstance(value, str | bytes):
        return TypeError(f"{where} is the text {brief(value)}; use a number{_or_parse(where)}")
    return TypeError(
        f"{where} is {brief(value)}, of type {type(value).__name__}; "
        "use an int, Fraction, Decimal or float"
    )


def _from_decimal(value: Decimal, where: str) -> Amount:
    if not value.is_finite():
        raise InputError(f"{where} is {value}; drop it or use a finite number")
    _, digits, exponent = value.as_tuple()
    if not value:
        return 0
    if len(digits) + abs(int(exponent)) > MAX_DECIMAL_DIGITS:
        raise LimitError(
            f"{where} has more than {MAX_DECIMAL_DIGITS:,} digits when written out; "
            "scale the numbers down, or pass an int or Fraction"
        )
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else Fraction(numerator, denominator)


def as_integer(value: object, argument: str, *, least: int | None = None) -> int:
    """A whole-number argument such as a count. `6.0` passes; `6.5` does not."""
    amount = as_amount(value, argument)
    if not isinstance(amount, int):
        raise InputError(f"{errors.argument(argument)} must be a whole number, not {brief(value)}")
    if least is not None and amount < least:
        raise InputError(
            f"{errors.argument(argument)} must be at least {least}, not {brief(amount)}"
        )
    return amount


def as_place(value: object, argument: str) -> str | int:
    """A name, or a place from 0."""
    return value if isinstance(value, str) else as_integer(value, argument, least=0)


def as_choice(value: object, argument: str, choices: Sequence[_Choice]) -> _Choice:
    """One of a few words."""
    if isinstance(value, str):
        for choice in choices:
            if value == choice:
                return choice
    raise wrong_choice(value, argument, choices)


def wrong_choice(value: object, argument: str, choices: Sequence[str]) -> Exception:
    """The error for a value that is none of a few words."""
    *others, last = map(repr, choices)
    complaint = f"must be {', '.join(others)} or {last}, not {brief(value)}"
    if isinstance(value, str):
        return InputError(f"{errors.argument(argument)} {complaint}")
    return TypeError(f"{argument} {complaint}")


def as_sizes(value: Any, argument: str, most: int) -> int | list[int]:
    """A list of at most `most` whole numbers from 1 up, or one number that stands for 1 to it."""
    if isinstance(value, str) or not isinstance(value, Iterable) or getattr(value, "ndim", 1) == 0:
        return as_integer(value, argument, least=1)
    if isinstance(value, range) and value and abs(value.step) == min(value[0], value[-1]) == 1:
        return max(value[0], value[-1])
    listed = as_amounts(list(value) if isinstance(value, Set) else value, argument, most=most)
    return [as_integer(size, f"{argument}[{at}]", least=1) for at, size in enumerate(listed)]


def as_flag(value: object, argument: str) -> bool:
    """`True` or `False`, and nothing that merely has a truth value."""
    if isinstance(value, bool) or is_instance(value, "numpy", "bool_"):
        return bool(value)
    raise TypeError(f"{argument} must be True or False, not {brief(value)}")


def as_sequence(values: Any, argument: str) -> Iterable[Any]:
    """Check that `values` is an ordered run of items, without reading them.

    A frame's column comes back as an array or a list, and any array is one-dimensional with nothing
    masked. Everything else comes back as it is.
    """
    if type(values) is list or type(values) is tuple:
        return values
    kind = type(values).__name__
    if isinstance(values, str | bytes | bytearray):
        raise TypeError(f"{argument} is {kind}; use a sequence of numbers{_or_parse(argument)}")
    if isinstance(values, Set):
        raise TypeError(f"{argument} is a set, which loses order and repeats; use a list")
    if isinstance(values, Mapping):
        raise TypeError(f"{argument} is a {kind}, not a sequence; use a list of its values")
    if is_column(values):
        values = values_of(values, argument)
    shape = getattr(values, "shape", None)
    if isinstance(shape, tuple) and len(shape) != 1 and not is_instance(values, "numpy", "generic"):
        raise InputError(f"{argument} has shape {shape}; pass a single row or column")
    if is_instance(values, "numpy.ma", "MaskedArray"):
        refuse_missing(values.mask, argument)
        values = values.data
    if is_instance(values, "numpy", "ndarray") and values.dtype.kind not in "iufO":
        raise TypeError(f"{argument} has dtype {values.dtype}; use integers or floats")
    if not isinstance(values, Iterable):
        raise TypeError(f"{argument} must be a sequence such as a list, not {kind}")
    return values


def _or_parse(argument: str) -> str:
    """The remedy for text, where there is one: a payoff matrix has no reader."""
    return "" if argument.startswith("matrix") else ", or parse() for text"


def known_length(values: Iterable[Any]) -> int | None:
    """The number of items, if that can be told without reading them. Ranges may be huge."""
    if isinstance(values, range):
        return max(0, -((values.start - values.stop) // values.step))
    return len(values) if hasattr(values, "__len__") else None  # type: ignore[arg-type]


def as_amounts(
    values: object, argument: str, *, most: int = MAX_ITEMS, check: Callable[[], object] = bool
) -> list[Amount]:
    """A new list of the exact numbers in a sequence of at most `most`.

    `check` is called between batches, and may raise to stop the reading.
    """
    items: Any = as_sequence(values, argument)
    too_long = f"{argument} has more than {most:,} items, the limit; pass fewer"
    if (known_length(items) or 0) > most:
        raise LimitError(too_long)
    if isinstance(items, array | memoryview) and memoryview(items).format == "f":
        items = map(shortest_single, items)
    amounts: list[Amount] = []
    bits = 0
    stream = iter(items)
    # Short reads at first, so that an iterator of enormous numbers is stopped early.
    while chunk := list(islice(stream, min(BATCH, 64 + len(amounts)))):
        if len(amounts) + len(chunk) > most:
            raise LimitError(too_long)
        kinds = set(map(type, chunk))
        if _are_whole_floats(chunk, kinds):
            chunk, kinds = list(map(int, chunk)), {int}
        if kinds == {int}:
            bits += sum(map(int.bit_length, chunk))
        else:
            chunk = [as_amount(item, argument, at) for at, item in enumerate(chunk, len(amounts))]
            bits += sum(x.numerator.bit_length() + x.denominator.bit_length() for x in chunk)
        _check_bits(bits, argument)
        amounts += chunk
        check()
    return amounts


def _are_whole_floats(items: list[Any], kinds: set[type]) -> bool:
    """Whether all are floats that print as the whole numbers that they are."""
    are_floats = all(issubclass(kind, float) for kind in kinds)
    return are_floats and all(map(float.is_integer, items)) and max(map(abs, items)) < 2**53


def _check_bits(bits: int, argument: str) -> None:
    if bits > MAX_BITS:
        raise LimitError(
            f"the numbers of {argument} need more than {MAX_BITS // 2**23} MiB over a common "
            "denominator, the limit; use fewer or rounder numbers"
        )


def over_common_denominator(amounts: Sequence[Amount], argument: str) -> tuple[list[int], int]:
    """Whole numerators, and the least denominator that they share."""
    common = 1
    for denominator in {amount.denominator for amount in amounts}:
        common = math.lcm(common, denominator)
        _check_bits(common.bit_length() * len(amounts), argument)
    if common == 1:
        return [amount.numerator for amount in amounts], 1
    return [amount.numerator * (common // amount.denominator) for amount in amounts], common

"""One die against another."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, cast

from .._base import hook
from .._base.cached import cached
from .._base.errors import InputError
from .._base.format import brief, chance, short
from .._base.numbers import Number, as_amount, as_integer
from .._core import dice as core
from .._frozen import Drawable
from . import _arguments
from ._arguments import DuelTies as DuelTies
from ._die import Die, DieLike, die_of
from ._seed import as_seed

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Duel(Drawable, stored_as="dice.Duel"):
    """The odds of one die against another, from `duel` or `DiceSet.duel`.

    >>> duel = gs.dice.duel([2, 3, 3], [2, 2, 5])
    >>> duel
    Duel(probability=4/7 (57.1%), win=4/9, tie=2/9, loss=1/3)
    >>> f"{float(duel.probability):.1%}"
    '57.1%'
    """

    _core: core.Duel
    _names: tuple[str, str] | None = None
    """What the dice are called in their set, for display only."""

    def __init__(self, _thrown: core.Duel | None = None) -> None:
        if type(_thrown) is not core.Duel:
            raise TypeError("a Duel comes from gs.dice.duel(a, b)")
        object.__setattr__(self, "_core", _thrown)

    @property
    def dice(self) -> tuple[Die, Die]:
        """The first die and the second."""
        return self._dice

    @cached
    def _dice(self) -> tuple[Die, Die]:
        a, b = self._core.dice()
        return die_of(a), die_of(b)

    @property
    def names(self) -> tuple[str, str]:
        """What the dice are called in their set, or else `("A", "B")`."""
        return self._names or ("A", "B")

    @property
    def rolls(self) -> tuple[int, int]:
        """How many rolls each die sums."""
        return self._core.rolls()

    @property
    def ties(self) -> DuelTies:
        """What a tied throw counts as."""
        return self._core.ties()

    def steps(self, rolls: SupportsIndex | Iterable[SupportsIndex]) -> float:
        """About how many steps, of a nanosecond or so, this duel would take with other `rolls`.

        It is infinite for sums that are too large to hold.

        >>> gs.dice.duel([2, 4, 9], [1, 6, 8]).steps(100) < 10**7
        True
        """
        return self._core.work(_arguments.as_roll_pair(rolls))

    @property
    def win(self) -> Fraction:
        """The probability that the first die shows more in one throw.

        >>> gs.dice.duel([1, 2, 3], [2]).win
        Fraction(1, 3)
        """
        return self._core.win()

    @property
    def tie(self) -> Fraction:
        """The probability that both dice show the same in one throw.

        >>> gs.dice.duel([3, 3], [3]).tie
        Fraction(1, 1)
        """
        return self._core.tie()

    @property
    def loss(self) -> Fraction:
        """The probability that the first die shows less in one throw.

        >>> gs.dice.duel([1, 1, 3], [2]).loss
        Fraction(2, 3)
        """
        return self._core.loss()

    @property
    def probability(self) -> Fraction:
        """The probability that the first die prevails under the rule for ties.

        >>> gs.dice.duel([1, 2], [1], ties="half").probability
        Fraction(3, 4)
        """
        return self._core.probability()

    def best_of(self, n: SupportsIndex) -> Fraction:
        """The probability that the first die prevails in most of `n` games, for odd `n`.

        The answer's length grows with `n`; see docs/limits.md.

        >>> gs.dice.duel([1, 4, 4], [3]).best_of(3)
        Fraction(20, 27)
        """
        games = as_integer(n, "n", least=1)
        if games % 2 == 0:
            raise InputError(f"n must be odd, so that the match has a winner, not {short(games)}")
        wins, outcomes = self.probability.as_integer_ratio()
        # A certain or an even game makes a match that is the same, however long.
        if outcomes <= 2:
            return self.probability
        needed = min(games // 2 + 1, core.MAX_OUTCOME_BITS)
        return Fraction(core.match_wins((wins, outcomes), needed), outcomes**games)

    def throws_needed(self, confidence: Number = 0.95) -> int:
        """The least odd `n` for which the stronger die takes `best_of(n)` with `confidence`.

        The stronger die is the first if `probability` is above 1/2, and the second if it is below.
        So under `ties="lose"` each tie is a game to the second. At 1/2 there is no stronger die,
        which is an `InputError`. A tie that is rolled again is not counted among the `n`. The
        answer is exact; past docs/limits.md it raises `LimitError`.

        >>> gs.dice.catalog.EFRON.duel("A", "B").throws_needed()
        23
        >>> gs.dice.catalog.MIWIN.duel("III", "IV").throws_needed(0.99)
        5891
        """
        sure = as_amount(confidence, "confidence")
        if not 0 < sure <= 1:
            raise InputError(
                f"confidence must be above 0 and at most 1, as 0.95 is for 95%, "
                f"not {brief(confidence)}"
            )
        wins, games = self.probability.as_integer_ratio()
        if 2 * wins == games:
            raise InputError("the dice are level, so no number of throws shows a stronger one")
        if games == 1:
            return 1
        if sure == 1:
            raise InputError("no number of throws makes these dice certain; use a lower confidence")
        return core.games_needed((max(wins, games - wins), games), sure.as_integer_ratio())

    def simulate(self, throws: SupportsIndex, *, seed: SupportsIndex | None = None) -> "Simulation":
        """Roll the dice for `throws` throws, and count how they end. Ties are among the throws.

        A `seed` is as in `Die.roll`. With one seed, a longer run continues a shorter one.

        >>> gs.dice.catalog.EFRON.duel("A", "B").simulate(100, seed=1)
        Simulation(win=65, tie=0, loss=35, seed=1)
        """
        count, start = as_integer(throws, "throws", least=1), as_seed(seed)
        # The core refuses far fewer than fit its integers.
        records = self._core.simulate(min(count, 2**63), start)
        return Simulation._build(duel=self, seed=start, _records=records)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Chart `probability` as the rolls increase, on `ax` or on new matplotlib axes.

        It runs to 20 rolls, or in 20 steps to this duel's own if those are more, and ends early
        where sums would be slow. Unequal rolls keep their proportion. It needs the `plot` extra.

        >>> gs.dice.catalog.GRIME.duel("red", "blue").plot().get_xlabel()
        'Rolls summed'
        """
        return cast("Axes", hook.views().chart_of(self, ax))

    def _key(self) -> Hashable:
        return self.dice, self.rolls, self.ties

    def _state(self) -> dict[str, Any]:
        terms = {"_dice": self.dice, "_rolls": self.rolls, "_ties": self.ties}
        return {**terms, "_ways": tuple(self._core.ways()), "_names": self._names}

    @classmethod
    def _restore(cls, state: dict[str, Any]) -> Self:
        dice = [die._core for die in state["_dice"]]
        stored = core.stored_duel(dice, state["_rolls"], state["_ties"], state["_ways"])
        return cls._build(_core=stored, _names=state["_names"])

    def __repr__(self) -> str:
        throw = f"win={short(self.win)}, tie={short(self.tie)}, loss={short(self.loss)}"
        return f"Duel(probability={chance(self.probability)}, {throw})"


class Simulation(Drawable, stored_as="dice.Simulation"):
    """How the throws of `Duel.simulate` ended, for the first die.

    Attributes:
        duel: What was thrown, with the exact odds.
        seed: The seed that repeats this run, even if none was given.

    >>> run = gs.dice.duel([2, 3, 3], [2, 2, 5]).simulate(1000, seed=1)
    >>> run.win, run.tie, run.loss
    (444, 219, 337)
    >>> f"{float(run.share):.1%} against {float(run.duel.probability):.1%}"
    '56.9% against 57.1%'
    """

    duel: Duel
    seed: int
    _records: tuple[tuple[int, int, int], ...]
    """The wins, ties and losses so far, at a rising number of throws that ends with all."""

    _fields = ("duel", "seed", "_records")

    def __init__(self) -> None:
        raise TypeError("a Simulation comes from duel.simulate(throws)")

    @property
    def throws(self) -> int:
        """The number of throws."""
        return sum(self._records[-1])

    @property
    def win(self) -> int:
        """The throws in which the first die showed more."""
        return self._records[-1][0]

    @property
    def tie(self) -> int:
        """The throws in which both showed the same."""
        return self._records[-1][1]

    @property
    def loss(self) -> int:
        """The throws in which the first die showed less."""
        return self._records[-1][2]

    @property
    def share(self) -> Fraction:
        """The first die's share under the rule for ties, which tends to `duel.probability`.

        Ties that are rolled again are left out. If there was nothing else, the share is 1/2.
        """
        return Fraction(*core.prevailing(self._records[-1], self.duel.ties))

    @property
    def history(self) -> tuple[tuple[int, int, int, Fraction], ...]:
        """`(win, tie, loss, share)` after each of the first throws, then ever more rarely.

        >>> gs.dice.duel([2], [1]).simulate(2).history
        ((1, 0, 0, Fraction(1, 1)), (2, 0, 0, Fraction(1, 1)))
        """
        ties = self.duel.ties
        return tuple((*ways, Fraction(*core.prevailing(ways, ties))) for ways in self._records)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Chart the running `share` beside the exact chance, on `ax` or on new matplotlib axes.

        A band shows two standard errors either side of the chance. It needs the `plot` extra.

        >>> gs.dice.catalog.EFRON.duel("A", "B").simulate(500).plot().get_xlabel()
        'Throws'
        """
        return cast("Axes", hook.views().chart_of(self, ax))

    def __repr__(self) -> str:
        return f"Simulation(win={self.win}, tie={self.tie}, loss={self.loss}, seed={self.seed})"


def duel(
    a: DieLike,
    b: DieLike,
    *,
    rolls: SupportsIndex | Iterable[SupportsIndex] = 1,
    ties: DuelTies = "reroll",
) -> Duel:
    """Throw `a` against `b`; the higher sum of `rolls` rolls wins.

    A pair of `rolls` gives each side its own count. `ties` says what `.probability` makes of a tie:

    - `"reroll"`: throw again. Dice that always tie get 1/2.
    - `"half"`: it counts as half a win.
    - `"lose"`, `"win"`: it counts as that for `a`.

    Single rolls take time in proportion to the different faces. Summed rolls of small dice take
    time in proportion to the square of `rolls`. Sums past the sizes in docs/limits.md raise
    `LimitError` at once.

    >>> d20 = gs.dice.d(20)
    >>> gs.dice.duel(d20, d20 + 2).probability
    Fraction(153, 382)
    >>> gs.dice.duel(gs.dice.d(6), gs.dice.d(12), rolls=(2, 1), ties="win").probability
    Fraction(7, 12)
    """
    return Duel(core.duel(a, b, rolls, ties, _arguments))

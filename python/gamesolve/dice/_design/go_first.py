"""Dice that decide a turn order fairly: a set of them, and how many sets there are."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Literal, SupportsIndex, TypeAlias

from ..._base.errors import InputError, LimitError, argument
from ..._base.format import abridged, short
from ..._base.numbers import Number, as_choice, as_integer, as_sequence
from ..._core import design as _core
from ..._core.dice import MAX_PLAYERS
from .._dice_set import DiceSet
from .._seed import as_seed
from .search import Search, Watch
from .tasks import Tasks

Fair: TypeAlias = Literal["go_first", "place", "permutation"]
Sides: TypeAlias = SupportsIndex | Iterable[SupportsIndex]

KINDS: dict[Fair, str] = {
    "go_first": "go-first-fair",
    "place": "place-fair",
    "permutation": "permutation-fair",
}

MAX_FACES = 100_000
MAX_COUNTED = 5
MAX_STEPS, MAX_SHARED_STEPS = "5e10", "1e14"
"""The most steps of a count, here and on an executor, as messages write them."""

_LIGHT = 10**8
"""A late attempt of fewer steps had no method for the sizes, so another would do no better."""


def go_first(
    players: SupportsIndex,
    sides: Sides,
    *,
    fair: Fair = "permutation",
    seed: SupportsIndex = 0,
    time_limit: Number | None = None,
    progress: bool | None = None,
    executor: Executor | None = None,
) -> DiceSet:
    """Search for dice that decide a turn order fairly: each player rolls one, the highest first.

    The dice are named A, B, C, ... and use each of the numbers 1, 2, 3, ... once, so they never
    tie. Their fairness is counted afresh before they are returned.

    Args:
        players: The number of dice; at least 2.
        sides: The sides of every die, or a number for each player.
        fair: What must be equally likely, as in `Fairness`: who is first (`"go_first"`), who takes
            each place (`"place"`), or every order of play (`"permutation"`).
        seed: The same seed gives the same set, with or without an `executor`.
        time_limit: Seconds after which to give up. Without one the search gives up after a fixed
            effort, of a few minutes at most. It ends sooner if it has no method left to try.
        progress: Whether a long search shows how it stands. By default it does in a terminal or
            a notebook.
        executor: A `concurrent.futures.Executor` to share the work, such as a thread pool or
            Dask's `client.get_executor()`.

    `InputError` means that it is proved that no such set exists, and gives the reason. `LimitError`
    means that the search gave up, which proves nothing.

    >>> dice = gs.dice.go_first(3, [2, 4, 6])
    >>> [die.sides for die in dice.values()], dice.fairness().permutation
    ([2, 4, 6], True)
    >>> gs.dice.go_first(4, 6)
    Traceback (most recent call last):
    gamesolve.InputError: no 4 dice of 6 sides are permutation-fair: an exhaustive search...
    """
    search = Search(time_limit, progress)
    tasks, sizes = Tasks(executor, search), read_sizes(players, sides)
    fair, start = as_choice(fair, "fair", tuple(KINDS)), as_seed(seed)
    if obstacle := _core.go_first_obstacle(sizes, fair):
        raise _none_exists(sizes, fair, *obstacle)
    if fair != "go_first" and len(sizes) > _core.MAX_ORDERED_PLAYERS:
        raise LimitError(
            f"{argument('players')} is {len(sizes)}, and the limit for {KINDS[fair]} dice is "
            f"{_core.MAX_ORDERED_PLAYERS}; use fewer, or {argument('fair', 'go_first')}"
        )
    attempts = _core.GO_FIRST_ATTEMPTS
    numbers = range(attempts if search.seconds_left() is None else 2**32)
    with tasks.watch("Seeking fair dice", lambda tried: f"attempt {tried + 1}"):
        tasks.report(tried=0)
        results = tasks.run(_attempt, ((sizes, fair, start, number) for number in numbers))
        for tried, (_, (is_settled, owners, steps)) in enumerate(results, 1):
            if owners is not None:
                return _checked(owners, sizes, fair)
            if is_settled:
                raise _none_exists(sizes, fair, "search", sizes)
            if tried >= attempts and steps < _LIGHT:
                remedy = "it has no method left that more time would help, so try other sides"
                raise _unsettled(sizes, fair, "the search gave up", remedy)
            tasks.report(tried=tried)
    if tasks.out_of_time:
        remedy = f"a longer {argument('time_limit')} may settle it, or the search may give up"
        raise _unsettled(sizes, fair, "time ran out", remedy)
    remedy = f"a long {argument('time_limit')} or another {argument('seed')} may settle it"
    raise _unsettled(sizes, fair, "the search gave up", remedy)


def count_go_first(
    players: SupportsIndex,
    sides: Sides,
    *,
    time_limit: Number | None = None,
    progress: bool | None = None,
    executor: Executor | None = None,
) -> int:
    """The number of permutation-fair sets on the numbers 1, 2, 3, ..., each used once.

    Dice of one size are unordered, and a mirror image counts as another set. The arguments are
    those of `go_first`. An `executor` also raises the limit on the work; see docs/limits.md. If
    time runs out you get a `LimitError`, and never part of a count.

    >>> gs.dice.count_go_first(3, 6), gs.dice.count_go_first(2, 12)
    (11, 30554)
    """
    search = Search(time_limit, progress)
    tasks, sizes = Tasks(executor, search), sorted(read_sizes(players, sides))
    if _core.go_first_obstacle(sizes, "permutation"):
        return 0
    if len(sizes) > MAX_COUNTED:
        raise LimitError(
            f"{argument('players')} is {len(sizes)}, and the limit for a count is "
            f"{MAX_COUNTED}; use fewer"
        )
    shares = _count_shares(sizes, executor is not None)
    words = 0
    with tasks.watch("Counting fair dice", lambda done: f"{done:,} of {shares:,} parts"):
        tasks.report(done=0)
        results = tasks.run(_count, ((sizes, (share, shares)) for share in range(shares)))
        for done, (_, count) in enumerate(results, 1):
            words += count
            tasks.report(done=done)
    if tasks.out_of_time:
        raise LimitError(
            f"time ran out before the count was complete; raise {argument('time_limit')}"
        )
    return words // math.prod(map(math.factorial, Counter(sizes).values()))


def read_sizes(players: object, sides: object) -> list[int]:
    """The sides of each player's die."""
    count = as_integer(players, "players", least=2)
    if count > MAX_PLAYERS:
        raise LimitError(
            f"{argument('players')} is {short(count)}, and the limit is {MAX_PLAYERS}; use fewer"
        )
    if isinstance(sides, Iterable):
        listed = itertools.islice(as_sequence(sides, "sides"), count + 1)
        sizes = [as_integer(size, f"sides[{at}]", least=1) for at, size in enumerate(listed)]
    else:
        sizes = [as_integer(sides, "sides", least=1)] * count
    if len(sizes) != count:
        raise InputError(
            f"{argument('sides')} has too {'few' if len(sizes) < count else 'many'} numbers for "
            f"{count} players; give a list with one for each player, or a bare number for all"
        )
    if sum(sizes) > MAX_FACES:
        raise LimitError(
            f"the dice have {short(sum(sizes))} sides in all, and the limit is {MAX_FACES:,}; "
            "use fewer"
        )
    return sizes


def in_words(sizes: list[int]) -> str:
    """Such as `3 dice of 6 sides`."""
    if len(set(sizes)) > 1:
        return f"dice of {abridged(sizes[:-1], str)} and {sizes[-1]} sides"
    return f"{len(sizes)} dice of {sizes[0]} {'side' if sizes[0] == 1 else 'sides'}"


def _attempt(task: tuple[list[int], str, int, int], watch: Watch) -> tuple[bool, bytes | None, int]:
    return _core.go_first_attempt(*task, watch)


def _count(task: tuple[list[int], tuple[int, int]], watch: Watch) -> int:
    return _core.count_fair_share(*task, watch)


def _unsettled(sizes: list[int], fair: Fair, cause: str, remedy: str) -> LimitError:
    return LimitError(
        f"{cause} before it was settled whether {in_words(sizes)} can be {KINDS[fair]}; {remedy}"
    )


def _count_shares(sizes: list[int], has_executor: bool) -> int:
    """The number of parts to count in, if the work is within the limit."""
    steps, shares = _core.count_fair_shares(sizes)
    limit = MAX_SHARED_STEPS if has_executor else MAX_STEPS
    if steps > float(limit):
        sharing = f", or pass an {argument('executor')}" if steps <= float(MAX_SHARED_STEPS) else ""
        raise LimitError(
            f"counting the sets of {in_words(sizes)} would take more than {limit} steps, the "
            f"limit; use fewer players or sides{sharing}"
        )
    return shares


def _checked(owners: bytes, sizes: list[int], fair: Fair) -> DiceSet:
    faces: list[list[int]] = [[] for _ in sizes]
    for number, owner in enumerate(owners, 1):
        faces[owner].append(number)
    dice = DiceSet(faces)
    if list(map(len, faces)) != sizes or not getattr(dice.fairness(), fair):
        raise AssertionError(f"a fault in gamesolve: the search gave {dice!r} as {KINDS[fair]}")
    return dice


def _none_exists(sizes: list[int], fair: Fair, cause: str, group: list[int]) -> InputError:
    players, rolls = len(sizes), short(math.prod(group))
    who = "they" if len(group) == players else f"among them, {in_words(sorted(group))}"
    reason = {
        "orders": f"{who} fall in {rolls} ways, which {short(math.factorial(len(group)))} orders "
        "cannot share equally",
        "shares": f"they fall in {rolls} ways, which {players} players cannot share equally",
        "highest": f"the die with the highest number is first in at least 1/{max(sizes)} of the "
        f"rolls, which is more than 1/{players}",
        "search": "an exhaustive search found none",
    }[cause]
    remedy = "use more sides" if cause in ("highest", "search") else "use other sides"
    if cause in ("orders", "shares") and len(set(sizes)) == 1:
        primes = (n for n in range(2, players + 1) if all(n % factor for factor in range(2, n)))
        step = math.prod(prime for prime in primes if fair == "permutation" or players % prime == 0)
        remedy = f"the sides must be a multiple of {short(step)}"
    return InputError(f"no {in_words(sizes)} are {KINDS[fair]}: {reason}; {remedy}")

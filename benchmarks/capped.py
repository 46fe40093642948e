"""Runs one call at a large size and just past its limit, in a process capped at 2 GiB."""

import resource
from collections.abc import Callable
from typing import Any, NamedTuple

import gamesolve as gs

from .harness import in_new_process, interrupt_delay, resident, seconds, timed

HEADER = ("Work", "n", "Time", "Peak memory", "Ctrl-C delay", "Refused")
METHOD = (
    "Each row is a fresh process with 2 GiB of address space; its peak memory includes Python, "
    "NumPy and the input. The Ctrl-C delay is the worst of three, sent at 10%, 40% and 80% of the "
    "time."
)


class Case(NamedTuple):
    """`call` builds its own objects from `make(n)`, so that nothing is cached between runs."""

    work: str
    make: Callable[[int], Any]
    call: Callable[[Any], object]
    size: int
    too_large: int
    """The first size refused, or one near it; 0 if the limit is another row's."""


def measure(find: Callable[..., Case], *key: object) -> tuple[str, ...]:
    """A row for the case `find(*key)`. Cases hold lambdas, so the new process looks it up."""
    return in_new_process(_measure, find, key)


def _measure(find: Callable[..., Case], key: tuple[object, ...]) -> tuple[str, ...]:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    work, make, call, size, too_large = find(*key)
    given = make(size)
    elapsed = timed(lambda: call(given))[0]
    peak = resident("VmHWM") >> 20
    delays = [interrupt_delay(lambda: call(given), elapsed * share) for share in (0.1, 0.4, 0.8)]
    delay = max((delay for delay in delays if delay is not None), default=0.0)
    refusal = (
        f"{too_large:,} in {seconds(_refusal_time(call, make(too_large)))}" if too_large else ""
    )
    return work, f"{size:,}", seconds(elapsed), f"{peak:,} MiB", seconds(delay), refusal


def _refusal_time(call: Callable[[Any], object], given: Any) -> float:
    def refuse() -> None:
        try:
            call(given)
        except gs.LimitError:
            return
        raise SystemExit("work past a limit was not refused")

    return timed(refuse)[0]

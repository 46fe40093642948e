"""A lazy listing of the cycles of a set."""

from collections import deque
from collections.abc import Iterator

from .._core import dice as _core


class Cycles(Iterator[tuple[str, ...]]):
    """The cycles of each of `lengths` in turn, fetched a few at a time.

    This is not a generator, since Ctrl-C would end one and the rest would seem not to exist.
    """

    def __init__(self, graph: _core.Graph, names: tuple[str, ...], lengths: range) -> None:
        self._graph = graph
        self._names = names
        self._lengths = lengths
        self._last: list[int] = []
        self._ready: deque[list[int]] = deque()

    def __next__(self) -> tuple[str, ...]:
        while not self._ready:
            if not self._lengths:
                raise StopIteration
            self._ready = deque(self._graph.cycles(self._lengths[0], self._last))
            if not self._ready:
                self._lengths, self._last = self._lengths[1:], []
        cycle = tuple([self._names[position] for position in self._ready[0]])
        self._last = self._ready[0]
        del self._ready[0]
        return cycle

    def __repr__(self) -> str:
        return "<iterator of cycles; list() lists them>"

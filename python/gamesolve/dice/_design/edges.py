"""A graph of who beats whom, read from pairs of names or from networkx."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from numbers import Integral
from typing import Any, NamedTuple

from ..._base.errors import InputError, LimitError, argument
from ..._base.format import brief
from ..._base.frames import cells_of, columns_of, is_frame
from ..._base.optional import is_instance
from ..._core import text as reader
from .._dice_set import DiceSet

MAX_NAMES = 1000
MAX_EDGES = 2_000_000
"""Repeats count, so that an endless iterator ends."""

_UNDIRECTED = ("EdgeView", "EdgeDataView", "MultiEdgeView", "MultiEdgeDataView")


class Graph(NamedTuple):
    """The names of the dice, and `(winner, loser)` pairs of their places."""

    names: list[str]
    pairs: list[tuple[int, int]]

    def dice(self, faces: Iterable[list[int]]) -> DiceSet:
        """The set with these faces for each name."""
        return DiceSet(dict(zip(self.names, faces, strict=True)))


class _Names:
    """The place of each name. Names are one die if they are equal, as the keys of a dict are."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {}
        self.texts: dict[str, Any] = {}

    def place(self, name: Any, edge: int | None) -> int:
        try:
            return self.places[name]
        except TypeError:
            raise TypeError(
                f"edges[{edge}] has the name {brief(name)}; use a hashable, such as a str"
            ) from None
        except KeyError:
            pass
        if name is None or is_instance(name, "pandas._libs.missing", "NAType") or name != name:
            raise InputError(f"{_where(edge)} has {brief(name)} for a name; fill it in or drop it")
        text = str.__str__(name) if isinstance(name, str) else str(name)
        if text in self.texts:
            raise InputError(
                f"{_where(edge)} has the name {brief(name)}, and {brief(self.texts[text])} is "
                f"another; both would be the die {brief(text)}, so rename one"
            )
        if len(self.places) == MAX_NAMES:
            raise LimitError(f"edges has more than {MAX_NAMES:,} names, the limit; use fewer")
        self.texts[text] = name
        return self.places.setdefault(name, len(self.places))

    def sort(self) -> None:
        """By value if they are all integers, and otherwise by text."""
        are_whole = all(isinstance(name, Integral) for name in self.places)
        order = sorted(self.texts, key=self.texts.__getitem__ if are_whole else str)
        self.texts = {text: self.texts[text] for text in order}
        self.places = {name: at for at, name in enumerate(self.texts.values())}


def read_graph(edges: Any) -> Graph:
    """Whatever `realize` takes."""
    names = _Names()
    is_graph = is_instance(edges, "networkx", "Graph")
    is_undirected = any(is_instance(edges, "networkx.classes.reportviews", x) for x in _UNDIRECTED)
    if is_undirected or (is_graph and not edges.is_directed()):
        raise TypeError("edges is of an undirected graph, which names no winner; use a DiGraph")
    if is_graph:
        for node in edges:
            names.place(node, None)
        edges = iter(edges.edges())
    elif isinstance(edges, set | frozenset):
        # A set's own order changes from run to run.
        for at, edge in _read_pairs(edges):
            for name in edge:
                names.place(name, at)
        names.sort()
    pairs = _placed_pairs(edges, names)
    if not names.texts:
        raise InputError("edges is empty; give at least one (winner, loser) pair")
    return Graph([*names.texts], pairs)


def _placed_pairs(edges: Any, names: _Names) -> list[tuple[int, int]]:
    """The different pairs, by the places of their names."""
    beaten: defaultdict[int, set[int]] = defaultdict(set)
    for at, (winner, loser) in _read_pairs(edges):
        ahead, behind = names.place(winner, at), names.place(loser, at)
        if ahead == behind:
            raise InputError(
                f"{_where(at)} has {brief(winner)} beat itself, which no die does; drop it"
            )
        if ahead in beaten[behind]:
            raise InputError(
                f"{_where(at)} has {brief(winner)} beat {brief(loser)}, and an earlier pair says "
                "the opposite; keep one of them"
            )
        beaten[ahead].add(behind)
    return [(ahead, behind) for ahead, losers in beaten.items() for behind in losers]


def _where(edge: int | None) -> str:
    return "the graph" if edge is None else argument(f"edges[{edge}]")


def _winners_and_losers(frame: Any) -> list[Any]:
    """The two columns that a frame's header names, as a file's would, or else all of them."""
    columns = columns_of(frame)
    named = {str(name).lower(): column for name, column in reversed(columns)}
    for winner, loser in reader.EDGE_HEADERS:
        if winner in named and loser in named:
            return [named[winner], named[loser]]
    return [column for _, column in columns]


def _rows_of(edges: Any) -> Iterable[Any]:
    """The rows of a frame or an array, or the items of whatever else can hold pairs."""
    if is_frame(edges):
        edges = zip(*map(cells_of, _winners_and_losers(edges)), strict=True)
    elif (
        type(edges).__name__ == "ndarray"
        and edges.dtype.kind in "iu"
        and edges.size <= 2 * MAX_EDGES
    ):
        edges = edges.tolist()
    if isinstance(edges, Mapping | str | bytes) and not isinstance(edges, Set):
        is_mapping = isinstance(edges, Mapping)
        hint = "; for a mapping from winner to loser, pass .items()" if is_mapping else ""
        raise TypeError(f"edges is a {type(edges).__name__}, not (winner, loser) pairs{hint}")
    if not isinstance(edges, Iterable):
        raise TypeError(f"edges must be (winner, loser) pairs, not {type(edges).__name__}")
    return edges


def _read_pairs(edges: Any) -> Iterator[tuple[int, Any]]:
    """Each pair, after its place."""
    for at, edge in enumerate(_rows_of(edges)):
        if at >= MAX_EDGES:
            raise LimitError(f"edges has more than {MAX_EDGES:,} pairs, the limit; pass fewer")
        ordered = isinstance(edge, (tuple, list)) or (
            is_instance(edge, "numpy", "ndarray") and edge.ndim == 1
        )
        if not ordered or len(edge) != 2:
            error = InputError if ordered else TypeError
            raise error(f"edges[{at}] is {brief(edge)}; use a (winner, loser) pair of names")
        yield at, edge

"""Dice that beat each other as a graph says."""

from typing import Any

from ..._core import design as _core
from .._dice_set import DiceSet
from .edges import read_graph


def realize(edges: Any) -> DiceSet:
    """Make dice on which exactly the given `(winner, loser)` pairs hold and all others are level.

    `edges` is an iterable of pairs of names, a frame, or a networkx `DiGraph`, whose nodes without
    an edge get dice too. A frame has two columns, or heads two `winner` and `loser`, `source` and
    `target`, or `from` and `to`. A name may be any hashable, such as an integer, and becomes its
    `str`. Names keep the order in which they first appear, or the graph's order; those of a set of
    pairs are sorted. A die cannot beat itself, and a pair cannot go both ways.

    For n names, all dice have the same number of sides, at most 2n, and no number appears twice.
    A winner is ahead by two pairs of faces, so with many sides its edge is slight.
    `fewest_sides` searches for smaller dice.

    >>> dice = gs.dice.realize([("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
    >>> dice.names
    ('rock', 'scissors', 'paper')
    >>> dice.odds["paper", "rock"]
    Fraction(19, 36)
    """
    graph = read_graph(edges)
    return graph.dice(_core.realize(len(graph.names), graph.pairs))

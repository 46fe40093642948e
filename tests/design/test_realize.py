import itertools
import random
import re

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest

import gamesolve as gs
from gamesolve.dice import realize

LIZARD_SPOCK = [
    ("scissors", "paper"),
    ("paper", "rock"),
    ("rock", "lizard"),
    ("lizard", "Spock"),
    ("Spock", "scissors"),
    ("scissors", "lizard"),
    ("lizard", "paper"),
    ("paper", "Spock"),
    ("Spock", "rock"),
    ("rock", "scissors"),
]


def assert_realized(dice, edges):
    assert all(die.sides <= 2 * len(dice) for die in dice.values())
    wins = {
        (name, other)
        for name, other in itertools.permutations(dice, 2)
        if np.sign(np.subtract.outer(dice[name].faces, dice[other].faces)).sum() > 0
    }
    assert wins == set(edges)


def test_rock_paper_scissors_lizard_spock():
    dice = realize(LIZARD_SPOCK)
    assert dice.names == ("scissors", "paper", "rock", "lizard", "Spock")
    assert_realized(dice, LIZARD_SPOCK)


def test_every_graph_of_four_names():
    pairs = list(itertools.combinations("abcd", 2))
    for ways in itertools.product([0, 1, -1], repeat=len(pairs)):
        edges = [pair[::way] for pair, way in zip(pairs, ways, strict=True) if way]
        if edges:
            assert_realized(realize(edges), edges)


def test_a_random_graph_of_fifty_names():
    rng = random.Random(1)
    pairs = itertools.combinations(map(str, range(50)), 2)
    edges = [tuple(rng.sample(pair, 2)) for pair in pairs if rng.random() < 0.7]
    assert_realized(realize(edges), edges)


def test_a_graph_keeps_its_lone_nodes_and_comes_back_the_same():
    graph = nx.MultiDiGraph(LIZARD_SPOCK * 2)
    graph.add_node("well")
    back = realize(graph).to_networkx()
    assert (list(back), set(back.edges)) == (list(graph), set(LIZARD_SPOCK))
    assert realize(nx.DiGraph({"alone": []})).names == ("alone",)


def test_every_form_of_pairs_gives_the_same_dice():
    forms = [iter(LIZARD_SPOCK * 2), np.array(LIZARD_SPOCK), pd.DataFrame(LIZARD_SPOCK)]
    assert {realize(form) for form in forms} == {realize(LIZARD_SPOCK)}
    from_set = realize(set(LIZARD_SPOCK))
    assert list(from_set) == sorted(from_set)
    assert_realized(from_set, LIZARD_SPOCK)


def test_any_hashable_is_a_name():
    assert realize([(10, (0, 1)), (2.5, 10.0)]).names == ("10", "(0, 1)", "2.5")
    assert realize(np.array([[10, 9]])).names == ("10", "9")
    assert realize({(10, np.int64(9))}).names == ("9", "10")


@pytest.mark.parametrize(
    ("edges", "error", "message"),
    [
        ([("a", "b"), ("c", "c")], gs.InputError, "edges[1] has 'c' beat itself"),
        ([("a", "b"), ("b", "a")], gs.InputError, "says the opposite"),
        ([], gs.InputError, "empty"),
        ([("a", "b", "c")], gs.InputError, "edges[0]"),
        (["ab"], TypeError, "edges[0] is 'ab'"),
        ([{"a", "b"}], TypeError, "edges[0]"),
        ([(1, 2), ("1", 3)], gs.InputError, "both would be the die '1'"),
        ([([1], 2)], TypeError, "use a hashable"),
        ([(1, None)], gs.InputError, "None for a name"),
        (pd.DataFrame([("a", "b"), ("c", np.nan)]), gs.InputError, "edges[1] has None for a name"),
        ({"a": "b"}, TypeError, ".items()"),
        (None, TypeError, "NoneType"),
        (nx.Graph([("a", "b")]), TypeError, "undirected"),
        ([("hub", str(spoke)) for spoke in range(1000)], gs.LimitError, "1,000 names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_say_why(edges, error, message):
    with pytest.raises(error, match=re.escape(message)):
        realize(edges)


@pytest.mark.parametrize("library", [pd, pl])
@pytest.mark.parametrize(("winner", "loser"), [("Winner", "LOSER"), ("source", "target")])
def test_a_frame_goes_by_its_header(library, winner, loser):
    frame = library.DataFrame({loser: ["hen", "worm"], "weight": [1, 2], winner: ["fox", "hen"]})
    assert gs.dice.realize(frame) == gs.dice.realize([("fox", "hen"), ("hen", "worm")])

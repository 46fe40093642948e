from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pandas as pd
import pytest

import gamesolve as gs
from oracles import designs as oracle

CONTEST = [
    ([2, 2, 5], [2, 3, 3], 6, [1, 3, 4]),
    ([3, 5, 6], [6, 3, 5], 15, [1, 1, 1]),
    ([1, 3, 8, 10], [1, 5, 6, 12], 12, [1, 6, 6, 7]),
    ([2, 3, 4], [5, 6, 7], 8, [1, 6, 8]),
    ([6, 6, 8, 9, 13, 13, 15], [3, 5, 8, 10, 13, 14, 14], 15, [1, 7, 9, 10, 13, 13, 14]),
    ([1, 6, 5, 1, 5], [3, 3, 7, 7, 1], 7, [4, 4, 4, 4, 4]),
]


@pytest.mark.parametrize(("die1", "die2", "top", "answer"), CONTEST)
def test_contest_examples(die1, die2, top, answer):
    assert gs.BattleDice().die3(die1, die2, top) == answer
    assert gs.BattleDice().die3(die1=die2, die2=die1, range=top) == answer
    design = gs.dice.third_die(die1, die2, top)
    assert list(design.die.faces) == answer
    assert design.optimal
    assert design.upper_bound == design.probability == oracle.guarantee([die1, die2, answer])
    assert gs.dice.add_die([die1, die2], sides=len(die1), labels=range(1, top + 1)) == design


def test_the_first_example_in_full():
    design = gs.dice.third_die([2, 2, 5], [2, 3, 3], max_face=6)
    odds = design.dice.odds
    assert design.dice.names == ("A", "B", "C")
    assert [odds["B", "A"], odds["C", "B"]] == [Fraction(4, 7)] * 2
    assert odds["A", "C"] == design.probability == Fraction(5, 9)
    assert gs.dice.DiceSet([[2, 2, 5], [2, 3, 3], [1, 4, 4]]).guarantee() == Fraction(5, 9)


@pytest.mark.parametrize("ties", ["reroll", "half"])
def test_agrees_with_enumeration(ties):
    rng = Random(ties)
    for _ in range(150):
        sides, top = rng.randint(1, 4), rng.randint(1, 7)
        dice = [[rng.randint(1, top) for _ in range(sides)] for _ in "12"]
        expected = oracle.best_die(
            lambda die, dice=dice: oracle.guarantee([*dice, die], ties), sides, range(1, top + 1)
        )
        design = gs.dice.third_die(*dice, top, ties=ties)
        assert (design.die.faces, design.probability) == expected, (dice, top)
        assert design.dice.ties == ties


@pytest.mark.parametrize(
    ("die1", "die2", "answer"),
    [([3, 3], [3, 3], (1, 1)), ([3, 3], [2, 2], (1, 4)), ([4, 4], [1, 1], (4, 4))],
)
def test_constant_dice(die1, die2, answer):
    design = gs.dice.third_die(die1, die2, 4)
    assert (design.die.faces, design.probability) == (answer, Fraction(1, 2))


def test_any_range():
    huge = 10**400
    design = gs.dice.third_die([2 * huge] * 2 + [5 * huge], [2 * huge] + [3 * huge] * 2, huge**2)
    assert design.die.faces == (1, 3 * huge, 3 * huge + 1)
    assert design.probability == Fraction(5, 9)
    assert len(repr(design)) < 200


def test_ten_thousand_sides():
    rng = Random(1)
    die1, die2 = ([rng.randint(1, 10**9) for _ in range(10_000)] for _ in "12")
    design = gs.dice.third_die(die1, die2, 10**9)
    assert design.optimal
    assert design.die.sides == 10_000
    assert Fraction(1, 2) < design.probability == design.dice.guarantee()


@pytest.mark.parametrize(
    "form",
    [
        tuple,
        iter,
        Counter,
        gs.dice.Die,
        lambda faces: np.array(faces, dtype=">u2")[::-1],
        lambda faces: pd.Series(faces, index=[9, 0, 4]),
        lambda faces: [float(face) for face in faces],
    ],
)
def test_dice_in_any_form(form):
    assert gs.BattleDice().die3(form([2, 2, 5]), form([2, 3, 3]), np.int8(6)) == [1, 3, 4]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (({2, 5}, [2, 3], 6), TypeError, "die1 is a set"),
        (([2, 5], "23", 6), TypeError, "die2 .*parse"),
        (([2, True], [2, 3], 6), TypeError, r"die1\[1\]"),
        (([2, 5], [2, 3], "6"), TypeError, "max_face"),
        (([], [], 6), gs.InputError, "die1"),
        (([2, 5], [2, float("nan")], 6), gs.InputError, r"die2\[1\]"),
        (([2, 5], [2, 3, 3], 6), gs.InputError, "2 sides and die2 has 3.*add_die"),
        (([2, 7], [2, 3], 6), gs.InputError, "die1 has the face 7.*max_face, which is 6"),
        (([2, 5], [0, 3], 6), gs.InputError, "die2 has the face 0"),
        (([1, 2.5, 5], [1, 2, 3], 6), gs.InputError, "the face 5/2"),
        (([1], [1], 0), gs.InputError, "max_face must be at least 1"),
        (({1: 100_001}, {2: 100_001}, 6), gs.LimitError, "100,000"),
        (({1: 10**30}, {2: 10**30}, 6), gs.LimitError, "100,000"),
    ],
)
def test_bad_input(arguments, error, message):
    with pytest.raises(error, match=message):
        gs.dice.third_die(*arguments)


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"ties": "lose"}, gs.InputError),
        ({"time_limit": -1}, gs.InputError),
        ({"time_limit": float("nan")}, gs.InputError),
        ({"time_limit": "1"}, TypeError),
        ({"progress": "no"}, TypeError),
    ],
)
def test_bad_keywords(keywords, error):
    with pytest.raises(error, match=next(iter(keywords))):
        gs.dice.third_die([1], [2], 3, **keywords)


@pytest.mark.parametrize("limit", [float("inf"), 10**400, Fraction(1000, 3)])
def test_a_generous_time_limit_changes_nothing(limit):
    assert gs.dice.third_die([2, 2, 5], [2, 3, 3], 6, time_limit=limit).optimal


def test_out_of_time_is_honest():
    rng = Random(2)
    dice = [[rng.randint(1, 9000) for _ in range(5000)] for _ in "12"]
    best = gs.dice.third_die(*dice, 9000)
    hurried = gs.dice.third_die(*dice, 9000, time_limit=0)
    assert not hurried.optimal
    assert hurried.dice.guarantee() == hurried.probability
    assert hurried.probability <= best.probability <= hurried.upper_bound
    assert "upper_bound" in repr(hurried)

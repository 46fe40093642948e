"""`count_cycles`. The Rust tests try the sweep on the small cases that the table takes here."""

import sys
from itertools import product
from math import comb
from random import Random

import pytest

import gamesolve as gs
from gamesolve.dice import DiceSet, all_dice, count_cycles
from interrupts import assert_interruptible
from oracles import censuses as oracle

TIES = ["reroll", "half", "lose"]


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize(
    ("count", "sides", "labels", "total", "distinct"),
    [
        (3, 3, range(1, 8), None, False),
        (4, 3, range(1, 7), None, False),
        (6, 3, range(1, 6), None, False),
        (3, 4, range(-2, 4), None, False),
        (3, 5, range(0, 12, 3), None, False),
        (3, 6, range(1, 7), 21, False),
        (4, 4, [0, 1, 2, 4, 5, 7, 8, 9], 18, False),
        (7, 4, range(1, 7), 14, False),
        (3, 3, range(1, 11), None, True),
        (3, 3, range(1, 13), 19, True),
        (3, 4, range(1, 15), 30, True),
        (4, 3, range(1, 16), 24, True),
        (3, 3, [-9, -5, -4, -2, -1, 0, 1, 2, 4, 5, 6, 9], 0, True),
    ],
)
def test_against_listing(count, sides, labels, total, distinct, ties):
    expected = oracle.count_cycles(count, sides, labels, total, distinct, ties)
    rules = {"labels": labels, "total": total, "distinct": distinct, "ties": ties}
    assert count_cycles(count, sides, **rules) == expected
    # Few dice win outright in most of their throws, so those counts are often 0.
    assert expected or ties == "lose"


def test_scattered_labels_against_listing():
    rng, found = Random(1), 0
    for distinct, ties, _ in product([False, True], TIES, range(10)):
        labels = rng.sample(range(-6, 10), 13 if distinct else 7)
        count, sides = (3, rng.choice([3, 4])) if distinct else (rng.choice([3, 4, 5]), 4)
        total = sum(rng.sample(labels, sides))
        expected = oracle.count_cycles(count, sides, labels, total, distinct, ties)
        rules = {"labels": labels, "total": total, "distinct": distinct, "ties": ties}
        assert count_cycles(count, sides, **rules) == expected, rules
        found += expected > 0
    assert found > 20


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize(("count", "sides", "top"), [(3, 5, 10), (4, 4, 11), (5, 3, 9)])
def test_against_a_set_of_all_the_dice(count, sides, top, ties):
    dice = DiceSet(all_dice(sides, labels=range(top)), ties=ties)
    assert count_cycles(count, sides, labels=range(top), ties=ties) == dice.count_cycles(count)


def test_project_euler_376():
    assert count_cycles(3, 6, labels=range(1, 8), ties="lose") == 9780
    counts = [count_cycles(3, 6, labels=range(top), ties="lose") for top in range(11, 31)]
    # At most 18 labels are used, so the count is a polynomial of that degree in their number.
    assert sum((-1) ** at * comb(19, at) * count for at, count in enumerate(counts)) == 0


def test_oeis_a121228():
    counts = [count_cycles(3, n, labels=range(3 * n), distinct=True) for n in range(1, 7)]
    assert counts == [0, 0, 5, 13, 1732, 10705]


def test_labels_may_be_many_or_long():
    assert count_cycles(3, 3, labels=range(10**30), distinct=True) == 5 * comb(10**30, 9)
    far, step = 10**40, 10**25
    labels = range(far + step, far + 7 * step, step)
    assert count_cycles(3, 6, labels=labels, total=6 * far + 21 * step) == 577
    assert count_cycles(3, 6, labels=range(1, 10**30), total=12) == oracle.count_cycles(
        3, 6, range(1, 8), 12, False, "reroll"
    )


@pytest.mark.parametrize("distinct", [False, True])
@pytest.mark.parametrize(
    ("count", "sides", "labels", "total"),
    [
        (100, 2, range(10**9), None),
        (3, 1000, [1, 2], None),
        (3, 3, range(1, 10), 28),
        (3, 3, range(1, 10), 2),
        (3, 3, range(1, 10), -(10**30)),
        (3, 3, range(0, 40, 2), 31),
        (3, 3, [0, 1, 2, 3, 4, 5, 6, 7, 1000], 500),
    ],
)
def test_constraints_that_nothing_meets_give_zero(count, sides, labels, total, distinct):
    assert count_cycles(count, sides, labels=labels, total=total, distinct=distinct) == 0


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"count": 2}, gs.InputError, "count must be at least 3"),
        ({"sides": 0}, gs.InputError, "sides must be at least 1"),
        ({"labels": []}, gs.InputError, "labels is empty"),
        ({"labels": 6}, TypeError, "use range"),
        ({"total": 1.5}, gs.InputError, "total must be a whole number"),
        ({"ties": "win"}, gs.InputError, "ties must be"),
        ({"distinct": 1}, TypeError, "True or False"),
        ({"count": 10**30}, gs.LimitError, "the limit is 100"),
        ({"sides": 1001}, gs.LimitError, "the limit is 1,000"),
        ({"sides": 30}, gs.LimitError, "steps, the limit"),
        ({"sides": 1000, "total": 15_000}, gs.LimitError, "steps, the limit"),
        ({"sides": 7, "labels": range(23), "total": 77}, gs.LimitError, "steps, the limit"),
        ({"count": 100}, gs.LimitError, "steps, the limit"),
        ({"sides": 40, "labels": range(120), "distinct": True}, gs.LimitError, "steps, the limit"),
        ({"labels": range(10**30), "total": 10**30}, gs.LimitError, "steps, the limit"),
        ({"sides": 10, "time_limit": 0.01}, gs.LimitError, "time ran out"),
    ],
)
def test_refusals(change, error, message):
    with pytest.raises(error, match=message):
        count_cycles(**{"count": 3, "sides": 6, "labels": range(1, 31), **change})


def test_a_total_with_too_many_dice_for_a_table():
    dice = list(all_dice(24, labels=range(39), total=38))
    assert len(dice) > 25_000
    # A die that shows 0 half the time beats none.
    rivals = DiceSet([die for die in dice if die.faces[11] > 0], ties="lose")
    counted = count_cycles(3, 24, labels=range(39), total=38, ties="lose")
    assert counted == rivals.count_cycles(3) == 1459


def test_a_count_that_needs_most_of_the_memory_is_begun():
    # It is 10,605, after several seconds.
    with pytest.raises(gs.LimitError, match="time ran out"):
        count_cycles(6, 3, labels=range(22), total=31, distinct=True, time_limit=0.01)


def test_ctrl_c():
    assert_interruptible(lambda: count_cycles(3, 10, labels=range(30)))


def test_progress(monkeypatch, capsys):
    line = sys.modules[gs.dice._design.search.progress_line.__module__]
    monkeypatch.setattr(line, "DELAY", 0)
    with pytest.raises(gs.LimitError):
        count_cycles(3, 10, labels=range(30), time_limit=0.2, progress=True)
    assert " of 30 labels" in capsys.readouterr().err

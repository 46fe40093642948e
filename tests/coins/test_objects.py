"""Equality, pickles, reprs, laziness and types."""

import pickle
import pickletools
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
import pytest

import gamesolve as gs
from gamesolve.coins import Circle, Line, Move

CLASSIC = [6, 9, 1, 2, 16, 8]


def objects():
    """No two of these are equal."""
    line, circle = Line(CLASSIC), Circle(CLASSIC)
    several = Line([Fraction(1, 3), -(10**5000), 2**70, 5], take=None, goal="least")
    return [
        *(line, line.play("left"), Line(CLASSIC, take=2), Line(CLASSIC[::-1]), several),
        *(circle, circle.play(2), Line([2**100, -128, 127]), Line([]), Circle([])),
        *(line.solve(), several.solve(), circle.solve(), circle.play(2).solve()),
        *(line.greedy(), line.review([]), line.review(["left"]), circle.review([1, "left"])),
        *(circle.review([2, "left"]), several.review([Move("right", 3)])),
        *(line.table(), line.options()[0], line.greedy().turns[0], several.solve().turns[0]),
        *(Move("left"), Move("left", 2), Move("right"), Move(index=1)),
    ]


def test_objects_are_values():
    for (at, one), (place, other) in (
        (left, right) for left in enumerate(objects()) for right in enumerate(objects())
    ):
        assert (one == other) == (at == place)
        assert at != place or hash(one) == hash(other)


@pytest.mark.parametrize("value", objects(), ids=lambda value: type(value).__name__)
def test_objects_pickle_as_plain_data_and_cannot_change(value):
    data = pickle.dumps(value)
    loaded = pickle.loads(data)
    assert (loaded, hash(loaded), repr(loaded)) == (value, hash(value), repr(value))
    assert getattr(loaded, "turns", None) == getattr(value, "turns", None)
    words = {word for _, word, _ in pickletools.genops(data) if isinstance(word, str)}
    assert {word for word in words if "gamesolve" in word} == {"gamesolve._frozen"}
    assert len(repr(value)) < 120
    with pytest.raises(AttributeError):
        value.margin = 0


def test_equality_ignores_how_the_coins_were_given():
    forms = [[0.5, 2], [Fraction(1, 2), 2], np.array([0.5, 2], np.float32)]
    assert len({Line(form) for form in forms}) == len({gs.coins.solve(form) for form in forms}) == 1
    assert Line([1, 2, 1]).play("left").play("right") == Line([1, 1, 2]).play("left").play("left")
    assert Line(range(5000)) != Line([*range(4998), 0, 4999])


def test_a_pickle_is_compact_and_holds_the_line(monkeypatch):
    solution = gs.coins.solve(np.arange(10_000) % 100)
    data = pickle.dumps(solution)
    assert len(data) < 21_000
    monkeypatch.delattr(gs._core.coins, "Game")
    assert pickle.loads(data).turns[-50:] == solution.turns[-50:]


def test_turns_are_a_sequence():
    turns = Circle(range(100)).solve().turns
    listed = list(turns)
    assert isinstance(turns, Sequence)
    assert (turns[-1], turns[np.int64(40)], turns.index(listed[7])) == (listed[-1], listed[40], 7)
    for part in (slice(3), slice(None, None, -7), slice(90, 500), slice(5, 2)):
        assert turns[part] == listed[part]
    assert list(reversed(turns)) == listed[::-1]
    assert pickle.loads(pickle.dumps(turns)) == turns != listed[1:]
    assert hash(turns) == hash(tuple(listed))
    for index in (100, -101):
        with pytest.raises(IndexError, match="100 turns"):
            turns[index]


def test_reprs():
    line = Line(range(100), take=None, ends="left")
    assert repr(line) == "Line([0, 1, 2, 3, 4, 5, 6, 7, 8, ..., 98, 99], take=None, ends='left')"
    assert repr(line.solve().turns) == "(<Turn: first takes 0, 1, 2, ..., 98, 99 from the left>,)"
    assert repr(Line([0.5]).play("left")) == "<Line []: over, scores 1/2 and 0>"
    assert repr(Line(CLASSIC).greedy()) == "<Review: 6 turns, scores 16 and 26>"


def test_results_know_their_origin():
    line = Circle(CLASSIC).play(4)
    for result in (line.solve(), line.greedy(), line.table()):
        assert (result._position, result._row) == (line, CLASSIC)
    assert line._remaining == line.coins == (8, 6, 9, 1, 2)


TYPED = """
from fractions import Fraction
from typing import assert_type
import numpy as np
import numpy.typing as npt
import gamesolve as gs

def arrays(whole: npt.NDArray[np.int64], prices: npt.NDArray[np.float64]) -> None:
    assert_type(gs.coins.margin(whole), int)
    assert_type(gs.coins.margin(prices), int | Fraction)
    assert_type(gs.coins.Line(prices).solve().first, int | Fraction)

assert_type(gs.coins.margin([1, 2]), int)
assert_type(gs.coins.margin([0.5]), int | Fraction)
assert_type(gs.coins.solve(range(3), take=2).turns[0].coins, tuple[int, ...])
assert_type(gs.coins.solve([Fraction(1, 2)]).margin, int | Fraction)
assert_type(gs.coins.Line([1]).play("left").options()[0].loss, int)
assert_type(gs.coins.Circle([1]).play(0).table()[0, 0], int)
"""


def test_type_checkers_see_ints(tmp_path):
    api = pytest.importorskip("mypy.api")
    script = tmp_path / "typed.py"
    script.write_text(TYPED)
    report, errors, status = api.run(["--strict", str(script)])
    assert status == 0, report + errors

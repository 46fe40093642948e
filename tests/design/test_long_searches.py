"""Progress, time limits and Ctrl-C, on a search that cannot finish."""

import io
import sys
from functools import partial
from random import Random

import pytest

import gamesolve as gs
from gamesolve.dice._design import progress
from interrupts import assert_interruptible


@pytest.fixture
def endless():
    """A total from scattered 15-digit labels is a subset sum. Only one label makes it easy."""
    rng = Random(1)
    labels = [0, 10**16, *(rng.randrange(10**14, 10**15) for _ in range(200))]
    return partial(gs.dice.best_counter, [1, 10**17], sides=30, labels=labels, total=10**16)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "wanted", "shown"),
    [
        (Terminal, None, True),
        (Terminal, False, False),
        (io.StringIO, None, False),
        (io.StringIO, True, True),
    ],
)
def test_progress_shows_in_a_terminal_and_not_in_a_pipe(
    endless, monkeypatch, stream, wanted, shown
):
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(sys, "stderr", stream())
    design = endless(time_limit=0.3, progress=wanted)
    assert not design.optimal
    assert sum(design.die.faces) == 10**16
    assert design.probability <= design.upper_bound
    text = sys.stderr.getvalue()
    assert ("best" in text and "bound" in text and " s," in text) if shown else text == ""


def test_a_quick_search_is_silent(capsys):
    gs.dice.third_die([2, 2, 5], [2, 3, 3], 6, progress=True)
    assert capsys.readouterr() == ("", "")


def test_ctrl_c(endless):
    assert_interruptible(endless)
    assert gs.BattleDice().die3([2, 2, 5], [2, 3, 3], 6) == [1, 3, 4]

"""`go_first` and `count_go_first`."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np
import pytest

import gamesolve as gs
from gamesolve.dice import count_go_first, go_first
from interrupts import assert_interruptible
from oracles import censuses as oracle
from workers import Scripted, on_dask

KINDS = ["go_first", "place", "permutation"]
SMALL = [(1, 2), (3, 3), (3, 4), (4, 4), (1, 1, 3), (2, 2, 2), (1, 2, 3), (2, 2, 3), (3, 2, 3)]
SMALL += [(1, 2, 6), (2, 3, 4), (6, 2, 2), (1, 1, 2, 4), (1, 1, 1, 4)]


def faces_of(dice, sizes):
    faces = [die.faces for die in dice.values()]
    assert list(map(len, faces)) == list(sizes)
    assert sorted(face for die in faces for face in die) == list(range(1, sum(sizes) + 1))
    return faces


@cache
def every_deal(sizes):
    return {frozenset(deal): oracle.fair_kinds(deal) for deal in oracle.deals(sizes)}


@pytest.mark.parametrize("fair", KINDS)
@pytest.mark.parametrize("sizes", SMALL)
def test_a_set_is_found_just_when_there_is_one(sizes, fair):
    if any(fair in kinds for kinds in every_deal(sizes).values()):
        dice = go_first(len(sizes), sizes, fair=fair)
        assert fair in oracle.fair_kinds(faces_of(dice, sizes))
    else:
        with pytest.raises(gs.InputError, match=r"^no .*-fair: "):
            go_first(len(sizes), sizes, fair=fair)


@pytest.mark.parametrize("sizes", SMALL)
def test_counts_against_every_deal(sizes):
    expected = sum("permutation" in kinds for kinds in every_deal(sizes).values())
    assert count_go_first(len(sizes), sizes) == expected


@pytest.mark.parametrize(
    "sizes", [(6,) * 3, (18,) * 3, (12,) * 4, (2, 4, 6), (4, 6, 8, 12), (9, 8, 6, 8)]
)
def test_known_sizes_by_listing_every_roll(sizes):
    assert "permutation" in oracle.fair_kinds(faces_of(go_first(len(sizes), sizes), sizes))


@pytest.mark.parametrize(
    ("players", "sides", "fair"),
    [
        (4, 18, "permutation"),
        (4, 24, "permutation"),
        (4, 30, "permutation"),
        (3, 30_000, "permutation"),
        (4, 8, "place"),
        (5, 10, "go_first"),
        (6, 60, "go_first"),
    ],
)
def test_larger_sizes(players, sides, fair):
    dice = go_first(players, sides, fair=fair)
    faces_of(dice, [sides] * players)
    assert getattr(dice.fairness(), fair)


@pytest.mark.parametrize(
    ("players", "sides", "fair", "reason"),
    [
        (3, 4, "permutation", "64 ways, which 6 orders cannot .* multiple of 6$"),
        (5, 12, "permutation", "248832 ways, which 120 orders cannot .* multiple of 30$"),
        (4, [3, 6, 9, 12], "permutation", "dice of 3 and 9 sides fall in 27 ways, which 2 orders"),
        (4, 6, "permutation", "exhaustive search"),
        (4, 6, "place", "exhaustive search"),
        (5, [6, 6, 6, 6, 120], "permutation", "exhaustive search"),
        (12, 10, "go_first", "12 players cannot share .* multiple of 6$"),
        (4, 2, "go_first", "at least 1/2 of the rolls, which is more than 1/4"),
    ],
)
def test_refutations_give_the_reason(players, sides, fair, reason):
    with pytest.raises(gs.InputError, match=reason):
        go_first(players, sides, fair=fair)


@pytest.mark.parametrize(
    ("sides", "fair", "time_limit", "cause", "remedy"),
    [
        (30, "permutation", 10**6, "the search gave up", "no method left .* try other sides"),
        (30, "permutation", None, "the search gave up", "no method left .* try other sides"),
        (30, "permutation", 0, "time ran out", "or the search may give up"),
        (15, "place", 0.05, "time ran out", "a longer time_limit may settle it, .* may give up"),
    ],
)
def test_giving_up_is_no_refutation_and_says_what_can_help(sides, fair, time_limit, cause, remedy):
    with pytest.raises(gs.LimitError, match=f"{cause} before it was settled .*{remedy}$") as caught:
        go_first(5, sides, fair=fair, time_limit=time_limit)
    assert not isinstance(caught.value, gs.InputError)
    assert "seed" not in str(caught.value)


def test_sides_with_no_method_cost_next_to_nothing():
    attempts = range(gs._core.design.GO_FIRST_ATTEMPTS)
    attempt = partial(gs._core.design.go_first_attempt, [30] * 5, "permutation", 0)
    assert sum(attempt(number, (lambda: None, None))[2] for number in attempts) < 5e7


@pytest.mark.parametrize("sizes", gs.dice.catalog.GO_FIRST_BY_SIDES, ids=str)
def test_the_calls_of_the_catalogue_find_sets_like_its_own(sizes):
    stored = gs.dice.catalog.GO_FIRST_BY_SIDES[sizes]
    for dice in (stored, eval(stored.credit)):
        faces_of(dice, sizes)
        assert dice.fairness().permutation


def test_a_seed_fixes_the_set():
    sets = [go_first(4, 18, seed=seed) for seed in range(3)]
    assert len(set(sets)) == 3
    with ThreadPoolExecutor(2) as pool:
        assert go_first(4, 18, seed=1, executor=pool) == sets[1]
    assert pickle.loads(pickle.dumps(sets[0])) == sets[0]


def test_sides_in_any_form():
    forms = [np.int64(6), 6.0, np.array([6, 6, 6]), iter([6] * 3), (6, 6, 6)]
    assert {go_first(np.int8(3), sides) for sides in forms} == {go_first(3, 6)}


@pytest.mark.parametrize(
    ("players", "sides", "count"),
    [(2, 6, 29), (2, 12, 30_554), (3, 6, 11), (3, 12, 3_304_324), (4, 6, 0), (4, 12, 3374)],
)
def test_landon_krygers_counts(players, sides, count):
    assert count_go_first(players, sides) == count


@pytest.mark.parametrize("call", [go_first, count_go_first])
@pytest.mark.parametrize(
    ("players", "sides", "error", "message"),
    [
        (1, 6, gs.InputError, "players must be at least 2"),
        (3, 0, gs.InputError, "sides must be at least 1"),
        (3, [6, 6.5, 6], gs.InputError, r"sides\[1\] must be a whole number"),
        (3, [6], gs.InputError, "too few"),
        (3, range(1, 10**30), gs.InputError, "too many"),
        (3, {2, 4, 6}, TypeError, "loses order"),
        (65, 6, gs.LimitError, "the limit is 64"),
        (2, 10**30, gs.LimitError, "the limit is 100,000"),
        (10, 210, gs.LimitError, "players is 10, and the limit"),
    ],
)
def test_refusals(call, players, sides, error, message):
    with pytest.raises(error, match=message):
        call(players, sides)


@pytest.mark.parametrize("sizes", [(18, 18, 18), (60, 60, 60, 60), (2000, 2000), (6, 6, 6000)])
def test_a_count_past_any_cluster_is_refused(sizes):
    pool = Scripted(lambda at: "hold")
    with pytest.raises(gs.LimitError, match=r"1e14 steps, the limit; use fewer players or sides$"):
        count_go_first(len(sizes), sizes, executor=pool)
    assert not pool.futures


def test_an_executor_raises_the_limit_and_no_part_of_a_count_is_returned():
    with pytest.raises(gs.LimitError, match="or pass an executor"):
        count_go_first(4, [12, 12, 18, 18])
    pool = Scripted(lambda at: "hold")
    with pytest.raises(gs.LimitError, match="before the count was complete"):
        count_go_first(4, [12, 12, 18, 18], executor=pool, time_limit=0.05)
    assert pool.futures
    assert all(future.cancelled() for future in pool.futures)
    with pytest.raises(gs.LimitError, match="before the count was complete"):
        count_go_first(2, 400, time_limit=0.01)


@pytest.mark.parametrize(
    "call",
    [
        lambda: go_first(5, 15, fair="place"),
        lambda: count_go_first(4, [12, 12, 12, 18]),
        lambda: count_go_first(2, 500),
    ],
)
def test_ctrl_c(call):
    assert_interruptible(call)


def test_progress(monkeypatch, capsys):
    line = sys.modules[gs.dice._design.search.progress_line.__module__]
    monkeypatch.setattr(line, "DELAY", 0)
    for call in (
        lambda **rest: go_first(5, 15, fair="place", **rest),
        lambda **rest: count_go_first(4, [12, 12, 12, 18], **rest),
    ):
        with pytest.raises(gs.LimitError):
            call(time_limit=0.1, progress=True)
    shown = capsys.readouterr().err
    assert "Seeking fair dice: 0 s, attempt" in shown
    assert " parts" in shown


DASK = """
import gc, os, time
from concurrent.futures import Executor
import gamesolve as gs

def dying(function, fuse, *arguments):
    result = function(*arguments)
    try:
        os.remove(fuse)
    except FileNotFoundError:
        return result
    os._exit(1)

class Mortal(Executor):
    "The first worker to finish a task dies before it can answer."
    def __init__(self, client):
        self.pool, self.futures = client.get_executor(), []
        open("fuse", "w").close()
    def submit(self, function, *arguments):
        self.futures.append(self.pool.submit(dying, function, os.path.abspath("fuse"), *arguments))
        return self.futures[-1]

def main(client):
    expected, pool = gs.dice.count_go_first(3, [6, 12, 12]), Mortal(client)
    gs._core.design.count_fair_shares = lambda sizes: (1, 8)
    count = gs.dice.count_go_first(3, [6, 12, 12], executor=pool)
    print(count, count == expected, len(pool.futures), os.path.exists("fuse"))
    pool = Mortal(client)
    os.remove("fuse")
    print(gs.dice.go_first(4, 18, executor=pool) == gs.dice.go_first(4, 18))
    print(all(future.done() for future in pool.futures))
    del pool
    while client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)):
        gc.collect()
        time.sleep(0.05)
    print("no task is left")
"""


def test_a_dask_cluster_with_a_worker_that_dies(tmp_path):
    assert on_dask(DASK, tmp_path) == ["44902 True 8 False", "True", "True", "no task is left"]

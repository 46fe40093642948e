"""Sets of dice, on each side of every size at which the method changes."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, islice

import networkx as nx
import numpy as np
import pytest

from dice.shapes import SHAPES, faces
from gamesolve.dice import DiceSet, all_dice, d
from oracles import dice as listing
from oracles import dice_counts as oracle

each_shape = pytest.mark.parametrize("shape", SHAPES)


def assert_wins(rows, dice=None):
    """The table of `rows`, or of `dice` that have the same odds, and what follows from it."""
    wins = oracle.wins_of_rows(rows)
    dice = rows if dice is None else dice
    assert (DiceSet(dice, ties="lose").odds.to_numpy() == wins / rows.shape[1] ** 2).all()
    dice, beats = DiceSet(dice), wins > wins.T
    records = zip(dice, beats.sum(axis=1), beats.sum(axis=0), strict=True)
    expected = sorted(records, key=lambda record: (-record[1], record[2]))
    assert [(line.name, line.wins, line.losses) for line in dice.standings()] == expected
    links = beats.astype(np.float32)
    assert dice.count_cycles(3) == (links @ links * links.T).sum(dtype=float) // 3
    while not (is_beaten := beats.any(axis=0)).all():
        beats = beats[is_beaten][:, is_beaten]
    assert dice.has_cycle == bool(len(beats))


@each_shape
def test_few_faces_are_compared_in_pairs(shape):
    for size in [(1, 1), (3, 6), (13, 3), (5, 8), (41, 1), (10, 10), (101, 1), (20, 9)]:
        assert_wins(faces(shape, *size))


@each_shape
@pytest.mark.parametrize("count", [31, 32, 33, 63, 64, 65, 181, 182, 512, 513])
def test_lanes_words_and_blocks_of_short_counts(shape, count):
    assert_wins(faces(shape, count, 3))


@pytest.mark.parametrize("shape", ["close", "negative", "spikes"])
@pytest.mark.parametrize(
    ("weight", "counts"),
    [(1, [1300]), (100, [15, 16, 17, 341, 342, 800]), (2**16, [7, 8, 9, 256, 257, 600])],
)
def test_several_blocks_of_each_width_of_count(shape, weight, counts):
    for count in counts:
        rows = faces(shape, count, 3)
        tallies = (Counter(row).items() for row in rows.tolist())
        assert_wins(rows, [{face: n * weight for face, n in tally} for tally in tallies])


@pytest.mark.parametrize(("size", "span"), [((20, 10), 200), ((40, 500), 2**14)])
def test_faces_that_are_counted_into_order_or_sorted(size, span):
    for top in (span - 1, span, span + 1, 4 * span):
        for least in (-(2**63), -5, 2**63 - 1 - top):
            rows = np.random.default_rng(top).integers(0, top, size)
            rows[0, :2] = 0, top
            assert_wins(rows + least)


@pytest.mark.parametrize("sides", [255, 256, 257, 2**16 - 1, 2**16, 2**16 + 1])
def test_listed_dice_whose_wins_fill_a_count(sides):
    rows = np.array([faces(shape, sides) // 4 for shape in SHAPES] + [np.full(sides, 2**62)])
    assert_wins(rows)


@pytest.mark.parametrize("ties", ["reroll", "half", "lose"])
@pytest.mark.parametrize("edge", [2**8, 2**16, 94_906_266, 2**26, 2**31, 2**64])
def test_counts_at_the_edge_of_each_width_and_of_a_float(edge, ties):
    for sides in (edge - 1, edge, edge + 1):
        counts = [{9: sides}, {1: sides}, {9: sides - 1, 1: 1}, {0: 3, 5: sides - 3}, {5: 1}]
        expected = [[oracle.probability(a, b, ties) for b in counts] for a in counts]
        odds = DiceSet(counts, ties=ties).odds
        assert odds.to_list() == expected
        assert odds.to_numpy().tolist() == [list(map(float, row)) for row in expected]


@pytest.mark.parametrize(("weight", "panel"), [(1, 4096), (4, 2048), (2**10, 1024)])
def test_the_product_of_matrices_gives_way_to_the_sweep(weight, panel):
    for different, sharing in [(200, 15), (200, 16), (200, 70), *((panel + n, 17) for n in (0, 1))]:
        # Each die has 100 different faces, and each face is on about `sharing` dice.
        count = -(-different * sharing // 100)
        rows = (np.arange(count * 100) * 7919 % different).reshape(count, 100)
        dice = rows if weight == 1 else [dict.fromkeys(row, weight) for row in rows.tolist()]
        counts = np.zeros((count, different))
        np.put_along_axis(counts, rows, 1, axis=1)
        wins = counts @ (counts.cumsum(axis=1) - counts).T
        assert (DiceSet(dice, ties="lose").odds.to_numpy() == wins / 100**2).all()


@pytest.mark.parametrize("rolls", [2, 9, 10, 11, 30])
def test_sums_are_swept_or_thrown_in_pairs(rolls):
    # Ten rolls have 1,000 bits.
    counts = [{0: 2**99, 3: 2**99}, {1: 2**100 - 5, 9: 5}, {2: 7, 1: 2**98}, {1: 1, 2: 1}]
    sums = [oracle.repeat(die, rolls) for die in counts]
    expected = [[oracle.probability(a, b, "half") for b in sums] for a in sums]
    assert DiceSet(counts, rolls=rolls, ties="half").odds.to_list() == expected


@each_shape
def test_best_replies_with_a_table_and_without(shape):
    # The table is made for up to 173 dice of three sides.
    for size in [(172, 3), (173, 3), (174, 3), (900, 3), (3, 4095), (3, 4097)]:
        rows = faces(shape, *size)
        wins = oracle.wins_of_rows(rows)
        worst = wins[2:, :2].min(axis=1)
        dice = DiceSet(rows, ties="lose")
        expected = dice.names[2 + worst.argmax()], Fraction(int(worst.max()), size[1] ** 2)
        assert tuple(dice.best_reply("A", "B")) == expected
        if size[1] == 3:
            halves = DiceSet([[Fraction(x, 2) for x in row] for row in rows.tolist()], ties="lose")
            assert tuple(halves.best_reply("A", "B")) == expected


@pytest.mark.parametrize(("size", "gets_table"), [(1000, True), (10_001, False)])
def test_many_replies_make_the_table_if_it_fits(size, gets_table):
    rows = faces("signed", size, 3)
    dice = DiceSet(rows, ties="lose")
    for at, name in enumerate(dice.names[:800]):
        reply = dice.best_reply(name)
        if at % 50 == 0:
            wins = (rows[:, :, None] > rows[at]).sum(axis=(1, 2))
            wins[at] = -1
            assert tuple(reply) == (dice.names[wins.argmax()], Fraction(int(wins.max()), 9))
    assert (dice._core.table_work() == 0) == gets_table


@pytest.mark.parametrize("sides", [4095, 4096, 4097, 13_000])
def test_a_long_die_is_looked_up_in_pieces(sides):
    long, short = faces("signed", sides) + 300, faces("signed", 3000, 2)[:, :1] // 9
    dice = DiceSet([[0, 5], long.tolist(), *(short - 200).tolist()], ties="lose")
    assert tuple(dice.best_reply("A")) == ("B", Fraction(sum(long > 0) + sum(long > 5), 2 * sides))


def test_dice_too_long_to_copy_into_rows():
    # Together these have 5,000,000 faces, or one more, in repeats that make few different ones.
    long = d(250_000) + d(2)
    for last in ([7], [7, 8]):
        dice = DiceSet([*[long] * 9, [*range(499_999)], last], ties="lose")
        assert dice.odds["K", "A"] == Fraction(sum(2 * x - 5 for x in last), 500_000 * len(last))


@pytest.mark.parametrize("count", [10, 63, 64, 65, 200])
def test_guarantees_in_one_word_and_in_several(count):
    pool = [die.faces for die in all_dice(6, labels=range(12), total=33)]
    rows = np.array(random.Random(count).sample(pool, count))
    wins = oracle.wins_of_rows(rows) - 100 * np.eye(count, dtype=int)
    dice = DiceSet(rows, ties="lose")
    for opponents in (1, 2, 3)[: 2 if count > 65 else 3]:
        picks = np.array(list(combinations(range(count), opponents)))
        assert dice.guarantee(opponents) * 36 == wins[:, picks].min(axis=2).max(axis=0).min()


@pytest.mark.parametrize("count", [9, 20, 21, 22, 63, 64, 65, 130])
def test_cycles_counted_by_subsets_and_by_walking(count):
    pool = [die.faces for die in all_dice(6, labels=range(12), total=33)]
    rows = np.array(random.Random(count).sample(pool, count))
    wins, dice = oracle.wins_of_rows(rows), DiceSet(rows)
    links = (wins > wins.T).astype(int)
    # No two dice beat each other, so a closed walk of up to five steps is a cycle.
    for length in (3, 4, 5):
        assert dice.count_cycles(length) == np.linalg.matrix_power(links, length).trace() // length
    assert len(set(dice.cycles(3))) == dice.count_cycles(3)
    if count <= 22:
        for length in (6,) if count > 9 else (6, 7, 8, 9):
            theirs = nx.simple_cycles(nx.DiGraph(links), length)
            assert dice.count_cycles(length) == sum(len(cycle) == length for cycle in theirs)


@pytest.mark.parametrize("seed", range(4))
def test_a_walk_that_rules_out_dead_ends_misses_no_cycle(seed):
    pool = [die.faces for die in all_dice(6, labels=range(10), total=27)]
    chosen = random.Random(seed).sample(pool, 14)
    dice, table = DiceSet(chosen), listing.odds(chosen, 1, "reroll")
    table = [[2 * chance > 1 for chance in row] for row in table]
    # Paths from the first die, by the dice used and the last of them.
    paths = {(1, 0): 1}
    for _ in range(13):
        longer = Counter()
        for (used, last), ways in paths.items():
            for die in range(14):
                if not used >> die & 1 and table[last][die]:
                    longer[used | 1 << die, die] += ways
        paths = longer
    expected = sum(ways for (_, last), ways in paths.items() if table[last][0])
    assert len(set(dice.cycles(14))) == dice.count_cycles(14) == expected
    assert all(all(map(dice.beats, x, x[1:] + x[:1])) for x in islice(dice.cycles(14), 20))

"""The searches and counts on both sides of each size at which they change their method."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import factorial, prod

import numpy as np
import pytest

import gamesolve as gs
from gamesolve._core import design as core
from gamesolve.dice import best_cycle, count_cycles, count_go_first, go_first
from oracles import censuses, cycle_tables
from oracles.cycles import allowed_dice, weakest_link

NO_WATCH = (lambda: None, None)
SHAPES = {
    "even": lambda size, rng: range(size),
    "negative": lambda size, rng: range(-3 * size, 0, 3),
    "scattered": lambda size, rng: sorted(rng.sample(range(-size, size), size)),
    "spike": lambda size, rng: [*range(size - 1), 5 * size],
}


def assert_best(count, sides, labels, total=None, given=(), **rules):
    """The design is as good as it says, and the table of all dice has nothing better."""
    design = best_cycle(count, sides, labels=labels, total=total, given=given, **rules)
    cycle, dice = [die.faces for die in design.dice.values()], allowed_dice(sides, labels, total)
    assert len(cycle) == count
    assert set(cycle) <= set(dice)
    assert design.optimal
    assert design.probability == weakest_link(cycle, distinct=False, balanced=False, **rules)
    table = cycle_tables.chances(dice, rules["ties"], rules.get("rolls", 1))
    if "reverse_at" in rules:
        table = np.minimum(table, cycle_tables.chances(dice, rules["ties"], rules["reverse_at"]).T)
    places = [*map(dice.index, given)]
    assert not cycle_tables.has_cycle(table > float(design.probability), count, places)


def labels_for(dice, rng):
    """Labels and a total that leave just so many dice of three sides."""
    for _ in range(10_000):
        size = max(3, round((9 * dice) ** 0.5) + rng.randint(-2, 3))
        labels = sorted(rng.sample(range(-20, size * 5 // 4 - 19), size))
        for total, found in Counter(map(sum, allowed_dice(3, labels, None))).items():
            if found == dice:
                return labels, total
    raise AssertionError(f"no labels give {dice} dice")


# Rivals are taken 64 at a time. With sums, the list gains a part at 64, 256 and 1,024 dice.
@pytest.mark.parametrize("dice", [63, 64, 65, 127, 128, 129, 255, 256, 257])
def test_blocks_and_parts_of_the_list(dice):
    rng = random.Random(dice)
    labels, total = labels_for(dice, rng)
    listed = allowed_dice(3, labels, total)
    for ties in ["reroll", "half"]:
        assert_best(rng.randint(3, 7), 3, labels, total, ties=ties, rolls=2)
        assert_best(rng.randint(3, 7), 3, labels, total, [rng.choice(listed)], ties=ties)
        assert_best(rng.randint(3, 5), 3, labels, total, ties=ties, reverse_at=2)
    for count, ties in zip([3, 4, 5], rng.sample(["reroll", "half", "lose"], 3), strict=True):
        expected = cycle_tables.count_cycles(listed, count, ties)
        assert count_cycles(count, 3, labels=labels, total=total, ties=ties) == expected


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("sides", "size"), [(4, 11), (4, 12)])
def test_lists_of_1001_and_1365_dice(sides, size, shape):
    labels = SHAPES[shape](size, random.Random(size))
    assert_best(3, sides, labels, ties="reroll", reverse_at=2)


# A surplus needs 64 bits from about 150 to 215 throws of a die, according to the threshold.
@pytest.mark.parametrize("ties", ["reroll", "half"])
@pytest.mark.parametrize(
    ("sides", "rolls"), [(3, 4), (5, 3), (13, 2), (14, 2), (6, 3), (15, 2), (3, 5), (4, 4), (5, 4)]
)
def test_lanes_of_the_sieve(sides, rolls, ties):
    rng = random.Random(sides * rolls)
    for shape in ["even", "scattered"]:
        labels = SHAPES[shape](3 if sides > 6 else 5, rng)
        assert_best(rng.randint(3, 4), sides, labels, ties=ties, rolls=rolls)


@pytest.mark.parametrize("ties", ["reroll", "lose"])
@pytest.mark.parametrize("sides", [127, 128, 151, 152, 153, 181, 182, 400])
def test_lanes_of_the_table_of_a_count(sides, ties):
    labels, total, dice = [0, 31, 73, 100], 50 * sides, []
    for tops, highs in product(range(sides // 2 + 1), range(sides)):
        lows, rest = divmod(total - 100 * tops - 73 * highs, 31)
        if rest == 0 and 0 <= lows <= sides - tops - highs:
            dice.append(np.repeat(labels, [sides - tops - highs - lows, lows, highs, tops]))
    expected = cycle_tables.count_cycles(dice, 3, ties)
    assert count_cycles(3, sides, labels=labels, total=total, ties=ties) == expected
    assert expected or ties == "lose"


# A balanced search sorts 2²⁰ links at a time.
@pytest.mark.parametrize(("size", "least", "most"), [(13, 0, 1), (15, 1, 2), (17, 2, 9)])
def test_bands_of_a_balanced_search(size, least, most):
    design = best_cycle(3, 4, labels=range(size), rolls=2, ties="half", balanced=True)
    cycle = [die.faces for die in design.dice.values()]
    rules = {"distinct": False, "balanced": True, "ties": "half", "rolls": 2}
    assert (design.probability, design.optimal) == (weakest_link(cycle, **rules), True)
    wins, throws = cycle_tables.tallies(allowed_dice(4, range(size), None), 2)
    wins = wins.astype(np.int16)
    points = throws + wins - wins.T
    # No cycle of three passes 0.6181, so the links above one half and up to there are sorted.
    highest = int(0.6181 * 2 * throws)
    assert least < np.count_nonzero((throws < points) & (points <= highest)) / 2**20 < most
    for better in range(int(design.probability * 2 * throws) + 1, highest + 1):
        assert not cycle_tables.has_triangle(points == better)


# With count × sides labels a cycle is free of them, and the helix search alone settles it.
@pytest.mark.parametrize("ties", ["reroll", "half"])
@pytest.mark.parametrize(("count", "sides"), [(3, 3), (4, 3), (5, 2), (3, 4)])
def test_just_enough_labels_to_be_free(count, sides, ties):
    for spare in [-1, 0, 1] if sides < 4 else [-1, 0]:
        assert_best(count, sides, range(count * sides + spare), ties=ties)


# From six sides or six dice, coarser problems supply seeds.
@pytest.mark.parametrize(("count", "sides"), [(5, 5), (6, 5), (5, 6), (6, 6), (12, 8), (3, 12)])
def test_coarser_problems(count, sides):
    assert_best(count, sides, range(6), 5 * sides // 2, ties="reroll")


# Past 10,000 possible dice, only the search by label is left.
@pytest.mark.parametrize("size", [20, 21, 30])
def test_the_most_dice_that_are_listed(size):
    rng, dice = random.Random(size), np.array(allowed_dice(4, range(size), None))
    copies = (dice[:, :, None] == np.arange(size)).sum(axis=1).astype(np.float32)
    signs = np.sign(np.arange(size)[:, None] - np.arange(size)).astype(np.float32)
    for _ in range(2):
        mine = [rng.randrange(low, low + size // 4) for low in (0, size // 2, size // 2, size // 2)]
        design = best_cycle(3, 4, labels=range(size), given=[mine], ties="half")
        cycle = [die.faces for die in design.dice.values()]
        assert design.probability == weakest_link(
            cycle, distinct=False, balanced=False, ties="half"
        )
        assert design.optimal
        margin = int(32 * (design.probability - Fraction(1, 2)))
        against = copies @ signs @ np.bincount(mine, minlength=size)
        weaker, stronger = (copies[side * against > margin] for side in (-1, 1))
        for some in np.array_split(weaker, 50):
            assert not (some @ signs @ stronger.T > margin).any()


# The sweep packs each link's points, in a field that widens at 4, 6 and 8 sides.
@pytest.mark.parametrize("ties", ["reroll", "lose"])
@pytest.mark.parametrize(
    ("count", "sides", "size"),
    [(3, 3, 15), (3, 4, 10), (3, 5, 8), (3, 6, 8), (3, 7, 7), (3, 8, 6), (4, 4, 9), (5, 3, 12)],
)
def test_fields_of_the_sweep(count, sides, size, ties):
    expected = cycle_tables.count_cycles(allowed_dice(sides, range(size), None), count, ties)
    assert count_cycles(count, sides, labels=range(size), ties=ties) == expected > 0


def test_a_table_of_11_322_dice():
    # A third of the trace of the cube of who beats whom, which takes NumPy half a minute.
    assert count_cycles(3, 7, labels=range(19), total=63) == 40_226_833_357


def words_of(sizes):
    return count_go_first(len(sizes), sizes) * prod(map(factorial, Counter(sizes).values()))


@pytest.mark.parametrize(
    "sizes",
    [
        *[(2, 4, 6), (3, 4, 18), (2, 6, 24), (4, 5, 12), (6, 6, 8), (1, 6, 24)],
        *[(4, 4, 6, 6), (2, 4, 6, 12), (2, 4, 6, 12, 30)],
    ],
    ids=str,
)
def test_fair_counts_against_adding_one_die_at_a_time(sizes):
    expected = censuses.count_fair_words(sizes)
    assert words_of(sizes) == expected
    if expected:
        assert go_first(len(sizes), sizes).fairness().permutation
    else:
        with pytest.raises(gs.InputError, match="exhaustive"):
            go_first(len(sizes), sizes)


# Triples are tested exactly up to 72 rolls of the two smallest dice. These counts are from version
# 0.1.0, which listed every set by another method.
@pytest.mark.parametrize(
    ("sizes", "count"),
    [
        ((4, 6, 8, 12), 27),
        ((4, 6, 12, 24), 972),
        ((6, 10, 12, 12), 1072),
        ((4, 8, 18, 24), 16_286),
        ((6, 12, 12, 12), 1601),
        ((8, 9, 12, 12), 232),
        ((8, 10, 12, 12), 217),
    ],
    ids=str,
)
def test_with_and_without_the_test_of_triples(sizes, count):
    assert count_go_first(4, sizes) == count


# Gaps are tested from 300 rolls of the two large dice, in a count that is not shared out. The first
# five counts are from version 0.1.0.
@pytest.mark.parametrize(
    ("sizes", "count"),
    [
        ((3, 6, 36, 36), 0),
        ((3, 6, 48, 48), 0),
        ((3, 6, 72, 72), 0),
        ((4, 6, 36, 36), 0),
        ((4, 8, 24, 24), 4425),
        ((4, 6, 24, 36), 8_225_568),
        ((6, 6, 24, 24), 15_602_872),
    ],
    ids=str,
)
def test_two_small_dice_beside_two_large_ones(sizes, count):
    assert count_go_first(4, sizes) == count
    assert core.count_fair_shares(sizes)[0] < 1e9


@pytest.mark.parametrize(
    "sizes",
    [(6, 6, 12, 24), (6, 6, 12, 25), (6, 6, 14, 24), (4, 6, 8, 36), (4, 6, 8, 60), (6, 8, 18, 18)],
    ids=str,
)
def test_with_and_without_the_test_of_gaps(sizes):
    halves = [core.count_fair_share(sizes, (half, 2), NO_WATCH) for half in range(2)]
    assert core.count_fair_share(sizes, (0, 1), NO_WATCH) == sum(halves)


# Triples are tested up to 255 faces. Version 0.1.0 finds no set with 240.
@pytest.mark.parametrize("largest", [240, 252, 480])
def test_the_most_faces_of_a_triple(largest):
    assert count_go_first(4, [2, 4, 6, largest]) == 0
    _, owners, steps = core.go_first_attempt([4, 6, 8, largest], "permutation", 0, 12, NO_WATCH)
    assert owners
    assert steps < 3e9


def test_counts_fit_16_bits_or_are_refused():
    # The two larger dice owe 65,535 rolls of each order, and then 65,544.
    assert count_go_first(3, [2, 3, 43_690]) == 0
    with pytest.raises(gs.LimitError, match="steps, the limit"):
        count_go_first(3, [2, 3, 43_696])


# A layer is cut between shares from 512 states. The widest of 3d6 has 5, and that of 4d12 15,000.
@pytest.mark.parametrize(
    ("sizes", "words"), [([6] * 3, 66), ([6, 12, 12], 89_804), ([12] * 4, 80_976)], ids=str
)
@pytest.mark.parametrize("shares", [2, 16])
def test_shares_add_up(sizes, words, shares):
    counts = [core.count_fair_share(sizes, (share, shares), NO_WATCH) for share in range(shares)]
    assert sum(counts) == words
    assert (max(counts) == words) == (sizes == [6] * 3)

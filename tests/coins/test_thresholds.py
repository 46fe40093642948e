"""Each size at which a coin solver changes its method: just below it, at it, and well past it.

A test's docstring names the constants of src/coins that it crosses.
"""

import random
from fractions import Fraction

import numpy as np
import pytest

import gamesolve as gs
from coin_shapes import SHAPES, row, units_around
from oracles import coin_tables as oracle

each_shape = pytest.mark.parametrize("shape", SHAPES)
LAST = {"ends": "left", "doubling": "last"}
LARGEST = {"ends": "left", "doubling": "largest"}


def named(rules):
    return "-".join(map(str, rules.values()))


def pair(move):
    return move.end, move.count


def check(coins, units=(1,), **rules):
    """The margin, the options, best play and the review of a random game, at each scale."""
    game, rng = oracle.game(coins, **rules), random.Random(len(coins))
    options = game.options(game.start)
    best_play, stage = [], game.start
    while stage[0] < stage[1]:
        best_play.append(game.best(stage)[1])
        stage = game.play(stage, best_play[-1])
    played, stage = [], game.start
    while stage[0] < stage[1]:
        ends, counts, _, margins = game.outcomes(stage)
        # Mostly the first move or the last, so that limits grow and games are long.
        at = rng.choice([0, 0, -1, rng.randrange(len(ends))])
        (margin, best), move = game.best(stage), (oracle.ENDS[ends[at]], int(counts[at]))
        played.append((move, margin - int(margins[at]), best))
        stage = game.play(stage, move)
    moves = [gs.coins.Move(*move) for move, _, _ in played]
    for unit in units:
        line = gs.coins.Line([coin * unit for coin in coins], **rules)
        solution = line.solve()
        assert solution.margin == max(options.values()) * unit
        assert [(pair(option.move), option.margin) for option in line.options()] == [
            (move, margin * unit) for move, margin in options.items()
        ]
        assert [pair(turn.move) for turn in solution.turns] == best_play
        assert [(turn.loss, pair(turn.best)) for turn in line.review(moves).turns] == [
            (loss * unit, best) for _, loss, best in played
        ]


def test_equal_coins_under_a_doubling_limit_are_a_draw():
    assert gs.coins.solve([1] * 218, take=2, **LAST).margin == 0


@each_shape
@pytest.mark.parametrize("take", [1, 2, 70, None])
def test_groups_of_cuts_under_doubling(shape, take):
    """GROUP of doubling.rs: 64 cuts, whose moves of up to 128 coins go one at a time."""
    for count in [63, 64, 65, 127, 128, 129, 193, 218, 256, 257, 321, 600]:
        check(row(shape, count), take=take, **LAST)


@pytest.mark.parametrize("shape", ["positive", "equal"])
def test_every_alignment_of_the_groups(shape):
    """The same, with the row's end at each place of a group; and at the size of USACO's Xoinc."""
    for count in [*range(380, 444), 2000]:
        check(row(shape, count), take=2, **LAST)


@each_shape
@pytest.mark.parametrize("take", [1, 2, 7, 70])
def test_halving_pivots_under_the_largest_move(shape, take):
    """`fill_largest` starts its minima again whenever the size of move has halved."""
    for count in [31, 32, 33, 129, 200]:
        check(row(shape, count), take=take, **LARGEST)


@each_shape
@pytest.mark.parametrize("ends", ["both", "left"])
def test_few_sizes_give_way_to_sliding_minima(shape, ends):
    """FEW: 10 sizes. Up to that, both ends try three sizes in each pass."""
    for take in [2, 3, 4, 6, 7, 9, 10, 11, 12, 40]:
        check(row(shape, 130), take=take, ends=ends)


@each_shape
def test_blocks_of_lengths_as_long_as_the_row(shape):
    """many_sizes.rs keeps blocks of `take` lengths only while `take` is below the count."""
    for take in [19, 20, 29, 30, 31, 59, 60, 61, 200]:
        check(row(shape, 60), take=take)


@each_shape
@pytest.mark.parametrize(
    "rules", [{"take": 3}, {"take": 13}, {"take": None}, {"opponent": "greedy"}], ids=named
)
def test_peaks_and_bands_of_lengths(shape, rules):
    """`peak_height`: 48 lengths. BAND: 192, which a line of play halves its way down to."""
    for count in [47, 48, 49, 191, 192, 193, 385, 700]:
        check(row(shape, count), **rules)


def test_a_peak_that_grows_with_the_depth():
    """`peak_height` is an eighth of the lanes from 392 of them on."""
    for size in [391, 392, 900]:
        check(row("signed", 1000), take=(1, size))
    check(row("positive", 500), take=200)


# The bits of a lane's totals, and the most coins whose first band is one tile.
@pytest.mark.parametrize(("bits", "most"), [(31, 2239), (62, 1215), (110, 703)])
@pytest.mark.parametrize(
    "rules", [{"take": 3}, {"take": None}, {"take": (1, 24)}, {"opponent": "greedy"}], ids=named
)
def test_tiles_and_threads(rules, bits, most):
    """TILE_BYTES: 8 KiB. From two tiles on, threads share them."""
    shapes = random.Random(f"{rules}{bits}").sample(list(SHAPES), 3)
    for shape, count in zip(shapes, [most, most + 1, 3 * most], strict=True):
        coins = row(shape, count)
        check(coins, units_around(bits, coins)[:1], **rules)


def test_too_many_lanes_for_tiles():
    """MOST_TILED_LANES: 24."""
    coins = row("signed", 1500)
    for size in [23, 24, 25, 100]:
        check(coins, [2**40], take=(1, 5, size))


@each_shape
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"opponent": "greedy"},
        *({"take": take, "ends": ends} for take in [3, 13, None] for ends in ["both", "left"]),
        {"take": (1, 4, 9)},
        {"take": 2, **LAST},
        {"take": 2, **LARGEST},
    ],
    ids=named,
)
def test_sums_at_the_edge_of_each_lane(shape, rules):
    """Totals widen at 2³¹, 2⁶² and 2¹²⁷, or 7 bits sooner with the ranks of 100 coins.

    Where those keys pass 2¹²⁷, huge_coins.rs takes over. Coins widen at 2⁵⁸ and 2¹²².
    """
    coins = row(shape, 100)
    units = [unit for bits in [24, 31, 55, 62, 120, 127] for unit in units_around(bits, coins)]
    units += [unit for bits in [58, 122] for unit in units_around(bits, coins, both_signs=True)]
    check(coins, [*units, 2**200], **rules)


@pytest.mark.parametrize("take", [3, (1, 4, 9), 11], ids=str)
def test_batches_from_the_left_end(take):
    """left_sizes.rs looks at its budget every 1,025 coins when there are three sizes."""
    for shape, count in [("positive", 1024), ("signed", 1025), ("ties", 1026), ("spikes", 4200)]:
        check(row(shape, count), take=take, ends="left")


@each_shape
def test_chunks_of_the_default_rules(shape):
    """CHUNK: 1,024 coins, in groups of 16. MOVES_PER_MARK: 32."""
    for count in [15, 16, 17, 31, 32, 33, 1023, 1024, 1025, 3100]:
        check(coins := row(shape, count))
        expected = oracle.fused_margin([coins], 1)
        for values in [coins, np.array(coins), np.array(coins, np.int32)]:
            assert gs.coins.margin(values) == expected


@each_shape
def test_streamed_coins_of_each_size(shape):
    """SMALL: coins of 2⁵². NARROW_LEVEL: levels of 2⁵⁹, which alternating signs reach."""
    for coins in [row(shape, 5000), [abs(c) * (-1) ** at for at, c in enumerate(row(shape, 5000))]]:
        expected, largest = oracle.fused_margin([coins], 1), max(map(abs, coins))
        units = [(2**bits - 1) // largest + past for bits in [52, 62] for past in [0, 1]]
        for unit in [*units, *units_around(59, coins, both_signs=True), (2**63 - 1) // largest]:
            assert gs.coins.margin(np.array(coins) * unit) == expected * unit


@pytest.mark.parametrize(
    ("shape", "count"),
    [
        *(("signed", 2**17 + past) for past in [-1, 0, 1]),
        *[("positive", 2**20 - 1), ("valley", 2**20), ("spikes", 2**20 + 1), ("rising", 2**21 + 5)],
    ],
)
def test_batches_and_threads_of_a_stream(shape, count):
    """BATCH of stream.rs: 2¹⁷ coins. COINS_PER_THREAD: a second thread starts at 2²⁰."""
    coins = row(shape, count)
    assert gs.coins.margin(np.array(coins)) == oracle.fused_margin([coins], 1)


@pytest.mark.parametrize(("kind", "most"), [(np.float32, 8 * 10**6), (np.float64, 10**15)])
def test_prices_give_way_to_decimals(kind, most):
    """`price_limits`: the most units in a price. The first chunk suggests the decimal places."""
    for units in [most - 1, most, 5 * most]:
        for place in [0, 1023, 1024, 3000]:
            values = np.array(row("signed", 3100), kind)
            values[place] = units / 100
            exact = [Fraction(str(value)) for value in values]
            expected = oracle.fused_margin([exact], 1)
            assert gs.coins.margin(values) == gs.coins.solve(values).margin == expected


@each_shape
@pytest.mark.parametrize("opponent", ["perfect", "greedy"])
def test_every_opening_of_a_circle(shape, opponent):
    """The window's pivots, and the bands and tiles of the doubled row's table."""
    for count in [2, 33, 192, 193, 194, 700]:
        coins = row(shape, count)
        # The line that an opening leaves has the second player to move.
        doubled = oracle.BothEnds(coins * 2 + [0] * (count % 2), opponent=opponent)
        starts = np.arange(1, count + 1)
        theirs = doubled.totals(starts, starts + count - 1, 1, 1).tolist()
        for unit in [1, *units_around(30, coins), *units_around(58, coins, both_signs=True)]:
            circle = gs.coins.Circle([coin * unit for coin in coins], opponent=opponent)
            margins = [(sum(coins) - 2 * total) * unit for total in theirs]
            assert [option.margin for option in circle.options()] == margins
            assert circle.review(circle.solve().turns).scores == circle.solve().scores


@each_shape
def test_chunks_of_rows_and_stacks(shape):
    """CHUNK, within each of several piles."""
    piles = [row(shape, count) for count in [1024, 1025, 1026, 9001, 1, 0, 1024, 1025, 1026, 9000]]
    position = gs.coins.Rows(piles[:6], stacks=piles[6:])
    solution = position.solve()
    assert solution.margin == oracle.fused_margin(piles, 6)
    assert position.review(solution.turns).scores == solution.scores
    for option in position.options()[::5]:
        after = [list(pile) for pile in piles]
        coin = after[option.move.row].pop(0 if option.move.end == "left" else -1)
        assert option.margin == coin - oracle.fused_margin(after, 6)


def test_blocks_that_are_sorted_in_pieces():
    """rows/margin.rs splits its sort past 2²¹ words: 110,376 blocks of three words."""
    for count in [110_376, 110_377, 330_000]:
        coins = np.random.default_rng(count).permutation(count).tolist()
        piles = [sorted(coins[start::7], reverse=True) for start in range(7)]
        position = gs.coins.Rows([[coin + 2**130 for coin in pile] for pile in piles])
        assert position.solve().margin == oracle.fused_margin(piles, 7) + count % 2 * 2**130

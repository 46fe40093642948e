"""The best new die, by trying every die."""

from fractions import Fraction
from itertools import combinations_with_replacement


def probability(a, b, ties="reroll"):
    wins = sum(x > y for x in a for y in b)
    losses = sum(x < y for x in a for y in b)
    if ties == "half":
        return Fraction(1, 2) + Fraction(wins - losses, 2 * len(a) * len(b))
    return Fraction(wins, wins + losses) if wins + losses else Fraction(1, 2)


def guarantee(dice, ties="reroll"):
    picks = range(len(dice))
    return min(
        max(probability(dice[reply], dice[pick], ties) for reply in picks if reply != pick)
        for pick in picks
    )


def best_die(worth, sides, labels, total=None):
    """The first die that maximises `worth`, and that worth; `None` if there is no die."""
    dice = combinations_with_replacement(sorted(set(labels)), sides)
    best = max((die for die in dice if total in (None, sum(die))), key=worth, default=None)
    return best and (best, worth(best))

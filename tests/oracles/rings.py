"""The best ring of dice, by trying every one."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product


@cache
def prevails(die, other, ties):
    wins = sum(ours > theirs for ours in die for theirs in other)
    losses = sum(ours < theirs for ours in die for theirs in other)
    if ties == "half":
        return Fraction(1, 2) + Fraction(wins - losses, 2 * len(die) * len(other))
    return Fraction(wins, wins + losses) if wins + losses else Fraction(1, 2)


def weakest_link(ring, *, distinct, balanced, ties):
    """None if the ring breaks a rule."""
    if distinct and len(set().union(*ring)) < sum(map(len, ring)):
        return None
    links = [prevails(ring[at - 1], die, ties) for at, die in enumerate(ring)]
    return None if balanced and links.count(links[0]) < len(links) else min(links)


def allowed_dice(sides, labels, total):
    dice = combinations_with_replacement(sorted(labels), sides)
    return [die for die in dice if total in (None, sum(die))]


def best_weakest_link(count, dice, given, **rules):
    """None if no ring meets the rules."""
    rings = product(dice, repeat=count - len(given))
    values = (weakest_link((*given, *new), **rules) for new in rings)
    return max((value for value in values if value is not None), default=None)

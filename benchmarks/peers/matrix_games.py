"""Other ways to solve a zero-sum game, each from rows of numerators and of denominators."""

from fractions import Fraction

import flint
import numpy as np
from scipy.optimize import linprog

Table = list[list[int]]


def highs_and_flint(numerators: Table, denominators: Table) -> tuple[Fraction, ...]:
    """The row mix: a basis from HiGHS, and both mixes solved and checked by python-flint."""
    floats = np.array(numerators) / np.array(denominators)
    shift = 1 - int(np.floor(floats.min()))
    height, width = floats.shape
    # At the default tolerances, HiGHS picks a wrong basis on large tables of dice.
    tight = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}
    guess = linprog(
        -np.ones(width),
        A_ub=floats + shift,
        b_ub=np.ones(height),
        method="highs-ds",
        options={**tight, "presolve": False},
    )
    columns = np.flatnonzero(guess.x > 1e-12).tolist()
    rows = np.flatnonzero(guess.ineqlin.marginals < -1e-12).tolist()

    def block(rows: list[int] | range, columns: list[int] | range) -> flint.fmpq_mat:
        return flint.fmpq_mat(
            [
                [flint.fmpq(numerators[row][at], denominators[row][at]) + shift for at in columns]
                for row in rows
            ]
        )

    square, ones = block(rows, columns), flint.fmpq_mat([[1]] * len(rows))
    column_weights, row_weights = square.solve(ones), square.transpose().solve(ones)
    total = sum(row_weights.entries())
    if not (
        min(column_weights.entries() + row_weights.entries()) >= 0
        and sum(column_weights.entries()) == total
        and max((block(range(height), columns) * column_weights).entries()) <= 1
        and min((row_weights.transpose() * block(rows, range(width))).entries()) >= 1
    ):
        raise ArithmeticError("HiGHS chose a wrong basis")
    mix = [Fraction(0)] * height
    for row, weight in zip(rows, row_weights.entries(), strict=True):
        share = weight / total
        mix[row] = Fraction(int(share.p), int(share.q))
    return tuple(mix)


def nashpy_floats(numerators: Table, denominators: Table) -> list[float]:
    """The row mix in floats, unchecked."""
    import nashpy

    return list(nashpy.Game(np.array(numerators) / np.array(denominators)).linear_program()[0])


def gambit_exact(numerators: Table, denominators: Table) -> tuple[Fraction, ...]:
    """The row mix from Gambit's linear program in rationals."""
    import pygambit

    payoffs = np.frompyfunc(Fraction, 2, 1)(
        np.array(numerators, dtype=object), np.array(denominators, dtype=object)
    )
    game = pygambit.Game.from_arrays(payoffs, -payoffs)
    profile = pygambit.nash.lp_solve(game, rational=True).equilibria[0]
    return tuple(Fraction(profile[move]) for move in next(iter(game.players)).strategies)

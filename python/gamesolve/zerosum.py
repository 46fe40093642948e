"""Exact solutions of two-player zero-sum matrix games."""

from ._zerosum import Equilibrium, solve
from ._zerosum import _solve_ratios as _solve_ratios

__all__ = ["Equilibrium", "solve"]

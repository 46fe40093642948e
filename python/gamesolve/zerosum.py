"""Exact solutions of two-player zero-sum matrix games."""

from ._zerosum import Equilibrium, solve

__all__ = ["Equilibrium", "solve"]

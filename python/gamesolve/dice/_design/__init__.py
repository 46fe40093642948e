"""Searches for the best new dice."""

from .new_die import add_die, best_counter, third_die
from .result import Design

__all__ = ["Design", "add_die", "best_counter", "third_die"]

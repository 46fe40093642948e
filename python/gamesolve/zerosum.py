"""Exact solutions of two-player zero-sum matrix games."""

"""Brute-force answers to test against. Nothing here imports gamesolve."""

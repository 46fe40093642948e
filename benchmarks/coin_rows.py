"""Seeded rows of coins in the shapes that the methods find easy and hard."""

import numpy as np

LARGEST = 10**9


def row(shape: str, count: int) -> np.ndarray:
    """`count` coins as int64, none past 10⁹ in size."""
    coins = np.random.default_rng(count).integers(-LARGEST, LARGEST, count)
    if shape == "sorted":
        coins.sort()
    elif shape == "valley":
        coins[: count // 2][::-1].sort()
        coins[count // 2 :].sort()
    elif shape == "even valley":
        coins = np.abs(2 * np.arange(count) - count) + 1
    elif shape == "zigzag":
        coins[::2], coins[1::2] = 1, 100
    elif shape == "equal":
        coins[:] = 7
    elif shape != "random":
        raise ValueError(f"no such shape: {shape}")
    return coins

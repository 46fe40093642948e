from . import coins, design, dice, rings, zerosum

__all__ = ["__version__", "coins", "design", "dice", "rings", "zerosum"]
__version__: str

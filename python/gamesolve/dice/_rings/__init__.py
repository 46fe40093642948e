from .cycle import CycleDesign, best_cycle
from .graphs import realize

__all__ = ["CycleDesign", "best_cycle", "realize"]

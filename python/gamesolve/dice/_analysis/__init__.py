from .. import catalog
from .dice_set import DiceSet, Reply
from .die import Die, d
from .duels import Duel, duel
from .odds import Odds

__all__ = ["DiceSet", "Die", "Duel", "Odds", "Reply", "catalog", "d", "duel"]

from .. import catalog
from .dice_set import DiceSet
from .die import Die, d
from .duels import Duel, duel
from .every_die import all_dice
from .fairness import Fairness
from .odds import Odds
from .picks import Reply

__all__ = [
    "DiceSet",
    "Die",
    "Duel",
    "Fairness",
    "Odds",
    "Reply",
    "all_dice",
    "catalog",
    "d",
    "duel",
]

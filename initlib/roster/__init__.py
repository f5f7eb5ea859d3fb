"""The model that every method reads: combatants, their actions and their fields."""

from initlib.roster.actions import (
    ACTION_FIELDS,
    ACTIONS,
    ALIASES,
    PHASES,
    Action,
    find_action,
    read_plan,
    write_plan,
)
from initlib.roster.cast import CAST
from initlib.roster.dice import DiceSum, read_dice
from initlib.roster.fields import (
    FIELDS,
    FOES,
    MAX_BYTES,
    MAX_COMBATANTS,
    MOVES,
    PARTY,
    SIZES,
    TAGS,
    Field,
)
from initlib.roster.model import Combatant, Roster

__all__ = [
    "ACTIONS",
    "ACTION_FIELDS",
    "ALIASES",
    "CAST",
    "FIELDS",
    "FOES",
    "MAX_BYTES",
    "MAX_COMBATANTS",
    "MOVES",
    "PARTY",
    "PHASES",
    "SIZES",
    "TAGS",
    "Action",
    "Combatant",
    "DiceSum",
    "Field",
    "Roster",
    "find_action",
    "read_dice",
    "read_plan",
    "write_plan",
]

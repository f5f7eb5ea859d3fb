"""A combatant's powers: what each does, and whether it can still be used."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from initlib.kit.fighter import Fighter, Plan
from initlib.lab.combat.damage import damage_of
from initlib.roster import ACTIONS, SIZES, Action, read_dice
from initlib.roster.actions import MAX_PLAN

_HOLD = {"save": "wis", "condition": "paralysed"}
BOOK: Mapping[str, Mapping[str, Any]] = {
    "burning hands": {"damage": "3d6", "targets": 2, "save": "dex"},
    "fireball": {"damage": "8d6", "targets": 4, "save": "dex"},
    "lightning bolt": {"damage": "8d6", "targets": 4, "save": "dex"},
    "cone of cold": {"damage": "8d8", "targets": 6, "save": "con"},
    "flame strike": {"damage": "8d6", "targets": 2, "save": "dex"},
    "meteor swarm": {"damage": "40d6", "targets": 32, "save": "dex"},
    "hold person": _HOLD,
    "priest's hold person": _HOLD,
    "cure light wounds": {"heals": "1d8+3"},
    "cure serious wounds": {"heals": "4d8+3"},
    "heal": {"heals": "70"},
}
"""SRD 5.1's numbers for the catalogue's spells, which hold only timings. The +3 is our ruling."""
BOOK_USES = 1
BASE_DC = 8

_WEAPONS = ("melee", "ranged", "natural")


class Power:
    def __init__(self, listed: Action, who: Fighter) -> None:
        self.from_book = listed.name in BOOK and listed == ACTIONS[listed.name]
        action = replace(listed, uses=BOOK_USES, **BOOK[listed.name]) if self.from_book else listed
        self.action = action
        # A weapon's dice alone are no power: the roster already gives their best attack.
        harms = action.damage and (action.targets or (action.save and action.kind not in _WEAPONS))
        self.damage = damage_of(read_dice(action.damage)) if harms else None
        self.heals = damage_of(read_dice(action.heals)) if action.heals else None
        self.targets = action.targets or 1
        self.dc = action.dc or BASE_DC + who.stats.attack
        self.on_a_hit = bool(action.condition) and action.kind in _WEAPONS and not action.targets
        self.exposes = action.condition not in ("", "incapacitated")
        """Whether its condition gives advantage to attackers, and fails Str and Dex saves."""
        self.concentration = action.kind == "spell" and action.until in ("", "it saves")
        # A roster has no creature types, so size stands in for being a person.
        self.sizes = SIZES[1:3] if self.from_book and action.condition else SIZES
        self.bonus = "bonus" in action.properties
        self.plan = Plan([*who.usual[: MAX_PLAN - 1], listed] if self.bonus else [listed])
        """What they declare in order to use it."""
        if listed in who.usual:
            self.plan = who.usual
        self.refresh()

    @property
    def ready(self) -> bool:
        return self.charged and self.left != 0

    def refresh(self) -> None:
        self.left, self.charged = self.action.uses or -1, True

    def spend(self) -> None:
        self.left -= 1
        self.charged = not self.action.recharge


def powers_of(who: Fighter, catalogue: Mapping[str, Action]) -> list[Power]:
    """Those that the roster lists, and the usual action if that is one too."""
    listed = dict.fromkeys([*(catalogue[name] for name in who.stats.powers), *who.usual])
    powers = (Power(action, who) for action in listed)
    return [one for one in powers if one.damage or one.heals or one.action.condition]

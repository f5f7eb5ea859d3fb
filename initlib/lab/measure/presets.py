"""Rosters that each put a method under a different strain."""

from dataclasses import dataclass

from initlib.errors import RosterError
from initlib.roster import Action, Combatant, Roster
from initlib.roster.model import catalogue_with

_FIELDS = ("name", "side", "count", "initiative", "hp", "ac", "attack", "damage", "action")


def _spell(name: str, level: int, **more: object) -> Action:
    given = {"name": name, "kind": "spell", "speed": level, "level": level, "uses": 2}
    return Action.from_fields(given | more)


# Those of the dragon's fight. Its numbers are SRD 5.2's, and our ready-made characters'.
_POWERS = (
    _spell("fireball", 3, damage="8d6", targets=4, save="dex", dc=15),
    _spell("shatter", 2, damage="3d8", targets=2, save="con", dc=15),
    _spell("hideous laughter", 1, condition="incapacitated", save="wis", dc=15),
    _spell("healing word", 1, heals="1d4+4", properties=["bonus"]),
    Action("lay on hands", heals="25", uses=1),
    Action("cold breath", speed=1, damage="9d8", targets=3, save="con", dc=15, recharge=5),
)
_CATALOGUE = catalogue_with(_POWERS)


@dataclass(frozen=True)
class Preset:
    id: str
    name: str
    summary: str
    roster: Roster


def _row(*values: object, **more: object) -> Combatant:
    given = dict(zip(_FIELDS, values, strict=True)) | more
    return Combatant.from_fields(given, _CATALOGUE)


def _four(side: str, *names: str) -> list[Combatant]:
    return [_row(name, side, 1, 2, 15, 13, 5, "1d12+3", "long sword") for name in names]


def _party(**more: object) -> list[Combatant]:
    return [
        _row("Mira", "party", 1, 3, 24, 15, 5, "1d8+5", "long bow", **more),
        _row("Tom", "party", 1, -1, 31, 17, 5, "2d6+3", "two-handed sword", **more),
        _row("Ilse", "party", 1, 1, 20, 12, 5, "3d6", "fireball", **more),
        _row("Pip", "party", 1, 4, 21, 15, 6, "2d6+4", "short sword", **more),
    ]


# fmt: off
PRESETS = {preset.id: preset for preset in (
    Preset("skirmish", "An even skirmish", "Four against four, all alike.", Roster((
        *_four("party", "Mira", "Tom", "Ilse", "Pip"),
        *_four("foes", "Axel", "Bruna", "Corm", "Dagny"),
    ))),
    Preset("boss", "A solo boss", "Four heroes against one big monster with two attacks.", Roster((
        *_party(),
        _row("Troll", "foes", 1, 1, 76, 15, 7, "2d8+4", "natural weapons",
             attacks=2, size="large", tokens=6),
    ))),
    Preset("horde", "A horde", "Four heroes against ten weak foes.", Roster((
        *_party(),
        _row("Kobold", "foes", 10, 2, 5, 12, 4, "1d4+2", "dagger", size="small"),
    ))),
    Preset("casters", "Casters against archers", "Three spellcasters face three bows.", Roster((
        _row("Ilse", "party", 1, 1, 18, 12, 6, "3d6", "fireball"),
        _row("Noor", "party", 1, 1, 18, 12, 6, "2d4+3", "magic missile"),
        _row("Wren", "party", 1, 1, 18, 12, 6, "4d6", "flame strike"),
        _row("Archer", "foes", 3, 2, 48, 13, 6, "1d8+4", "short bow"),
    ))),
    Preset("ambush", "An ambush", "Four surprised heroes against four bandits.", Roster((
        *_party(surprised=True),
        _row("Bandit", "foes", 4, 2, 18, 13, 5, "1d8+3", "scimitar"),
    ))),
    Preset("dragon", "A dragon and kobolds",
           "Four heroes of level 5 against a young white dragon and seven kobolds.", Roster((
        _row("Mira", "party", 1, 4, 44, 16, 7, "1d8+1d6+4", "long bow",
             level=5, dex=18, attacks=2, saves=[3, 7, 2, 0, 1, 0]),
        _row("Tom", "party", 1, 0, 44, 19, 7, "1d8+6", "long sword",
             level=5, dex=10, attacks=2, saves=[4, 0, 2, 0, 4, 3], powers=["lay on hands"]),
        _row("Ilse", "party", 1, 2, 32, 15, 7, "2d10", "cantrip",
             level=5, dex=14, saves=[0, 2, 2, 7, 4, 0], powers=["fireball", "hideous laughter"]),
        _row("Pip", "party", 1, 2, 38, 14, 7, "2d6", "cantrip",
             level=5, dex=14, saves=[0, 5, 2, 0, 1, 7],
             powers=["shatter", "hideous laughter", "healing word"]),
        _row("Dragon", "foes", 1, 3, 123, 17, 7, "3d4+4", "natural weapons",
             dex=10, attacks=3, size="large", saves=[4, 3, 4, -2, 3, 1], powers=["cold breath"],
             tokens=8),
        _row("Kobold", "foes", 7, 2, 7, 14, 4, "1d4+2", "dagger",
             dex=15, size="small", saves=[-2, 2, -1, -1, -2, -1]),
    ), _POWERS)),
)}
# fmt: on


def preset(id: str) -> Roster:
    """A ready-made roster: `skirmish`, `boss`, `horde`, `casters`, `ambush` or `dragon`."""
    if id not in PRESETS:
        raise RosterError(f"There is no preset called “{id}”. Use one of {', '.join(PRESETS)}.")
    return PRESETS[id].roster

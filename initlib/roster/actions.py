"""The catalogue of actions, each with its timing in every system that needs one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from initlib.errors import RosterError
from initlib.roster.fields import ABILITIES, Field, by_key, check_fields
from initlib.roster.words import match_key, show

ActionKind = Literal["melee", "ranged", "spell", "natural", "move", "item", "swap", "other"]
PHASES = ("very fast", "fast", "average", "slow", "very slow")
CONDITIONS = ("incapacitated", "paralysed", "petrified", "stunned", "unconscious")
"""Those that cost a creature its turns."""
UNTIL = ("it saves", "my next turn starts", "my next turn ends", "its next turn ends")
MAX_PLAN = 10
MAX_PLUS = 5

# fmt: off
ACTION_FIELDS = by_key(
    Field("name", "Name", "text", "What you will call it in a roster."),
    Field("kind", "Kind", "choice", "Sets its Greyhawk die, and whether a hit can spoil it.",
          choices=get_args(ActionKind)),
    Field("speed", "Speed", "whole", "AD&D 2e: its speed factor or casting time.", 0, 50,
          synonyms="speed factor, casting time"),
    Field("rounds", "Rounds", "whole", "AD&D 2e: whole rounds of casting, for a long spell.",
          0, 100),
    Field("phase", "Phase", "choice", "Combat & Tactics: only if it does not follow the speed.",
          choices=PHASES),
    Field("level", "Spell level", "whole", "5e speed factor: a spell's level.", 0, 9),
    Field("properties", "Properties", "choices",
          "5e: a weapon's properties, a bonus action, or the pace of an improvised task.",
          choices=("light", "finesse", "heavy", "two-handed", "loading", "bonus",
                   "very quick", "quick", "slow", "very slow")),
    Field("damage", "Damage", "dice", "A weapon's base dice, or all that an area attack deals."),
    Field("targets", "Targets", "whole", "An area attack: how many it usually catches.", 0, 100),
    Field("save", "Save", "choice", "The saving throw that halves its damage, or avoids its "
          "condition.", choices=ABILITIES),
    Field("dc", "Save DC", "whole", "What that saving throw must reach.", 0, 100),
    Field("condition", "Condition", "choice", "What costs a target its turns, if it fails that "
          "save. With a weapon's kind, it comes with a hit.", choices=CONDITIONS),
    Field("until", "Until", "choice", "When that condition ends. Unless you say, the target "
          "saves again after each turn.", choices=UNTIL),
    Field("heals", "Healing", "dice", "The hit points that it gives an ally, such as 1d4+4.",
          synonyms="heal"),
    Field("uses", "Uses", "whole", "How often in one fight, if there is a limit.", 0, 100),
    Field("recharge", "Recharge", "whole", "The lowest d6 that brings it back: 5 for 5–6.", 0, 6),
)
# fmt: on


@dataclass(frozen=True, slots=True)
class Action:
    """Something that a combatant can declare."""

    name: str
    kind: ActionKind = "other"
    speed: int = 0
    """AD&D 2e: the speed factor, the casting time, or the modifier for an item."""
    rounds: int = 0
    """AD&D 2e: whole rounds of casting, for a long spell."""
    phase: str = ""
    """Combat & Tactics: the printed phase, where it does not follow from the speed."""
    level: int = 0
    """5e: the spell's level."""
    properties: tuple[str, ...] = ()
    """5e: light, finesse, heavy, two-handed, loading, bonus for a bonus action, or a pace."""
    damage: str = ""
    """5e: the weapon's base damage dice, which Greyhawk's weapon speed variant rolls.
    For an area attack, all of its damage."""
    plus: int = 0
    """A magic weapon's bonus."""
    targets: int = 0
    """How many an area attack usually catches. 0 for any other action."""
    save: str = ""
    """The ability whose saving throw halves the damage or avoids the condition: `dex`, `con`."""
    dc: int = 0
    """What that saving throw must reach."""
    uses: int = 0
    """How often it can be used in one fight. 0 for no limit."""
    recharge: int = 0
    """Once spent, it comes back on a d6 of this or more. 0 if it has no such roll."""
    condition: str = ""
    """What a target that fails the save suffers: one of `CONDITIONS`."""
    until: str = ""
    """When the condition ends: one of `UNTIL`. Empty means the first."""
    heals: str = ""
    """The dice of the hit points that it restores."""

    def __str__(self) -> str:
        return f"{self.name} +{self.plus}" if self.plus else self.name

    @classmethod
    def from_fields(cls, given: object) -> "Action":
        """A GM's own action, from untrusted JSON values."""
        if isinstance(given, Mapping):
            # The stored form spells out every field, the unset ones too.
            blanks = ("phase", "damage", "save", "condition", "until", "heals")
            unset = [*((key, "") for key in blanks), ("plus", 0)]
            given = {key: value for key, value in given.items() if (key, value) not in unset}
        action = cls(**check_fields(given, ACTION_FIELDS, "An action"))
        if "+" in action.name or action.name.isdigit() or not match_key(action.name):
            raise RosterError(
                f"An action cannot be called {show(action.name)}. Use words, and no + sign, "
                "which joins actions."
            )
        return action

    def given_fields(self) -> dict[str, Any]:
        """The fields that say something, as JSON values."""
        values = {key: getattr(self, key) for key in ACTION_FIELDS}
        return {key: list(v) if isinstance(v, tuple) else v for key, v in values.items() if v}


def _weapon(
    name: str, kind: ActionKind, speed: int, damage: str, *properties: str, phase: str = ""
) -> Action:
    return Action(name, kind, speed, phase=phase, properties=properties, damage=damage)


# Our rulings: the speeds of the rapier, great axe, maul and great club, which the 2e Player's
# Handbook lacks, and the 5e dice and properties of weapons that 5e lacks.
ACTIONS: Mapping[str, Action] = {
    action.name: action
    for action in (
        _weapon("dagger", "melee", 2, "1d4", "light", "finesse"),
        _weapon("knife", "melee", 2, "1d4", "light", "finesse"),
        _weapon("short sword", "melee", 3, "1d6", "light", "finesse"),
        _weapon("club", "melee", 4, "1d4", "light"),
        _weapon("hand axe", "melee", 4, "1d6", "light"),
        _weapon("sickle", "melee", 4, "1d4", "light"),
        _weapon("quarterstaff", "melee", 4, "1d6"),
        _weapon("warhammer", "melee", 4, "1d8"),
        _weapon("long sword", "melee", 5, "1d8"),
        _weapon("broad sword", "melee", 5, "1d8"),
        _weapon("rapier", "melee", 4, "1d8", "finesse"),
        _weapon("scimitar", "melee", 5, "1d6", "light", "finesse"),
        _weapon("spear", "melee", 6, "1d6"),
        _weapon("bastard sword", "melee", 6, "1d8"),
        _weapon("horseman's mace", "melee", 6, "1d6"),
        _weapon("horseman's flail", "melee", 6, "1d8"),
        _weapon("battle axe", "melee", 7, "1d8"),
        _weapon("mace", "melee", 7, "1d6"),
        _weapon("flail", "melee", 7, "1d8"),
        _weapon("trident", "melee", 7, "1d6"),
        _weapon("morning star", "melee", 7, "1d8"),
        _weapon("two-handed bastard sword", "melee", 8, "1d10", "two-handed", phase="average"),
        _weapon("glaive", "melee", 8, "1d10", "heavy", "two-handed"),
        _weapon("whip", "melee", 8, "1d4", "finesse"),
        _weapon("khopesh", "melee", 9, "1d8"),
        _weapon("bardiche", "melee", 9, "1d10", "heavy", "two-handed"),
        _weapon("halberd", "melee", 9, "1d10", "heavy", "two-handed"),
        _weapon("two-handed sword", "melee", 10, "2d6", "heavy", "two-handed"),
        _weapon("great axe", "melee", 10, "1d12", "heavy", "two-handed"),
        _weapon("maul", "melee", 10, "2d6", "heavy", "two-handed"),
        _weapon("great club", "melee", 10, "1d8", "two-handed"),
        _weapon("pike", "melee", 13, "1d10", "heavy", "two-handed"),
        _weapon("dart", "ranged", 2, "1d4", "finesse"),
        _weapon("javelin", "ranged", 4, "1d6"),
        _weapon("hand crossbow", "ranged", 5, "1d6", "light", "loading"),
        _weapon("sling", "ranged", 6, "1d4"),
        _weapon("composite short bow", "ranged", 6, "1d6", "two-handed"),
        _weapon("composite long bow", "ranged", 7, "1d8", "heavy", "two-handed"),
        _weapon("short bow", "ranged", 7, "1d6", "two-handed"),
        _weapon("light crossbow", "ranged", 7, "1d8", "two-handed", "loading"),
        _weapon("long bow", "ranged", 8, "1d8", "heavy", "two-handed", phase="average"),
        _weapon("heavy crossbow", "ranged", 10, "1d10", "heavy", "two-handed", "loading"),
        _weapon("staff sling", "ranged", 11, "1d4", "two-handed"),
        _weapon("arquebus", "ranged", 15, "1d12", "two-handed", "loading"),
        Action("natural weapons", "natural"),
        Action("breath weapon", "other", 1),
        Action("innate ability", "other", 3),
        Action("cantrip", "spell", 1),
        Action("magic missile", "spell", 1, level=1),
        Action("sleep", "spell", 1, level=1),
        Action("burning hands", "spell", 1, level=1),
        Action("charm person", "spell", 1, level=1),
        Action("shield spell", "spell", 1, level=1),
        Action("command", "spell", 1, level=1),
        Action("web", "spell", 2, level=2),
        Action("acid arrow", "spell", 2, level=2),
        Action("invisibility", "spell", 2, level=2),
        Action("misty step", "spell", 2, level=2, properties=("bonus",)),
        Action("fireball", "spell", 3, level=3),
        Action("haste", "spell", 3, level=3),
        Action("lightning bolt", "spell", 3, level=3),
        Action("slow spell", "spell", 3, level=3),
        Action("hold person", "spell", 3, level=2),
        Action("dispel magic", "spell", 3, level=3),
        Action("cure light wounds", "spell", 5, level=1),
        Action("cone of cold", "spell", 5, level=5),
        Action("priest's hold person", "spell", 5, level=2),
        Action("priest's dispel magic", "spell", 6, level=3),
        Action("cure serious wounds", "spell", 7, level=4),
        Action("flame strike", "spell", 8, level=5),
        Action("meteor swarm", "spell", 9, level=9),
        Action("bless", "spell", rounds=1, level=1),
        Action("heal", "spell", rounds=1, level=6),
        Action("rod", "item", 1, phase="fast"),
        Action("staff", "item", 2, phase="fast"),
        Action("wand", "item", 3, phase="fast"),
        Action("ring", "item", 3, phase="average"),
        Action("magic item", "item", 3, phase="average"),
        Action("potion", "item", 4, phase="average"),
        Action("scroll", "item", phase="very slow"),
        Action("psionics", "other"),
        Action("move", "move"),
        Action("full move", "move"),
        Action("charge", "move"),
        Action("run", "move"),
        Action("sprint", "move"),
        Action("talk", "other"),
        Action("guard", "other"),
        Action("cover", "other"),
        Action("swap gear", "swap"),
        Action("other", "other"),
    )
}


ALIASES: Mapping[str, str] = {
    "sword": "long sword",
    "great sword": "two-handed sword",
    "2h sword": "two-handed sword",
    "axe": "battle axe",
    "hammer": "warhammer",
    "footman's mace": "mace",
    "footman's flail": "flail",
    "awl pike": "pike",
    "bow": "short bow",
    "crossbow": "light crossbow",
    "natural weapon": "natural weapons",
    "bite": "natural weapons",
    "claw": "natural weapons",
    "claws": "natural weapons",
    "slam": "natural weapons",
    "unarmed": "natural weapons",
    "unarmed strike": "natural weapons",
    "breath": "breath weapon",
    "fire bolt": "cantrip",
    "eldritch blast": "cantrip",
    "sacred flame": "cantrip",
    "cure wounds": "cure light wounds",
    "miscellaneous item": "magic item",
    "dash": "move",
    "swap": "swap gear",
}

_SPELLINGS = {match_key(name): ALIASES.get(name, name) for name in (*ALIASES, *ACTIONS)}


def find_action(name: str, catalogue: Mapping[str, Action] = ACTIONS) -> Action | None:
    """The action of that name, however it is spelt. A GM's own comes before an alias."""
    if name in catalogue:
        return catalogue[name]
    key = match_key(name)
    for own, action in catalogue.items():
        if own not in ACTIONS and match_key(own) == key:
            return action
    return catalogue.get(_SPELLINGS.get(key, ""))


def read_plan(text: str, catalogue: Mapping[str, Action] = ACTIONS) -> tuple[Action, ...]:
    """The actions in text such as `move + long sword +1`, where a bare number is a magic bonus."""
    plan: list[Action] = []
    for part in (part.strip() for part in text.split("+")):
        if plan and part.isdigit():
            if plan[-1].plus or part not in map(str, range(1, MAX_PLUS + 1)):
                raise RosterError(
                    f"In {show(text)}, a number after a weapon is its magic bonus, "
                    f"which is one of +1 to +{MAX_PLUS}."
                )
            plan[-1] = replace(plan[-1], plus=int(part))
        elif len(plan) == MAX_PLAN:
            raise RosterError(f"At most {MAX_PLAN} actions can be joined with +.")
        elif action := find_action(part, catalogue):
            plan.append(action)
        else:
            raise RosterError(
                f"There is no action called {show(part or text)}. Pick a listed one, such as "
                "long sword, long bow, fireball or natural weapons, or add it as your own."
            )
    return tuple(plan)


def read_powers(names: Iterable[str], catalogue: Mapping[str, Action]) -> tuple[str, ...]:
    """The names of a combatant's powers, as the catalogue spells them."""
    found = []
    for name in names:
        if not (action := find_action(name, catalogue)):
            raise RosterError(
                f"There is no action called {show(name)} to be a power. Add it as your own first."
            )
        found.append(action.name)
    return tuple(dict.fromkeys(found))


def write_plan(plan: tuple[Action, ...]) -> str:
    return " + ".join(map(str, plan))

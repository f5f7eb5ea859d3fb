"""What the older editions of D&D share: their tables, and the parts of a 2nd edition round."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import attrgetter

from initlib.kit.declaring import charted
from initlib.kit.fighter import Fighter, names, signed
from initlib.kit.options import Chart, Choice, Number
from initlib.kit.order import Order
from initlib.kit.slot import Slot, Term, Together
from initlib.kit.spells import Spells
from initlib.kit.surprise import aware
from initlib.kit.table import Table
from initlib.kit.ties import Tie
from initlib.kit.view import Lane, View
from initlib.roster import ACTIONS, PARTY, Combatant

SPEEDS = Chart(
    "Speed factors and casting times",
    {action.name: action.speed for action in ACTIONS.values() if action.speed},
    low=0,
    high=30,
    called="its own speeds",
)
SIZES = Chart(
    "Natural weapons, by size",
    {"tiny": 0, "small": 3, "medium": 3, "large": 6, "huge": 9, "gargantuan": 12},
    low=0,
    high=30,
    called="its own speeds for natural weapons",
)
SITUATIONS = Chart(
    "Situations, given as tags",
    {
        "hasted": -2,
        "slowed": 2,
        "higher ground": -1,
        "set against a charge": -2,
        "wading": 2,
        "deep water": 4,
        "foreign environment": 6,
        "hindered": 3,
        "waiting": 1,
    },
    low=-20,
    high=20,
    called="its own modifiers for situations",
)
TIES = Choice(
    "Ties",
    {"simultaneous": "The tied act together (book)", "dex": "Higher Dexterity, then the lower d10"},
    called={"dex": "ties won by Dexterity"},
)
SURPRISE = Choice(
    "Surprise",
    {
        "roster": "As marked in the roster",
        "roll": "Each side rolls a d10, and is surprised on 1 to 3",
        "ambush": "Those marked are ambushed: a free round, and then they roll",
    },
    called={"roll": "surprise dice", "ambush": "ambush rounds"},
)
_WORSE = "If surprise is rolled. Minus is worse: −4 in darkness, +2 if they expect an attack."
PARTY_SURPRISE = Number(
    "Added to the party’s surprise roll",
    0,
    -20,
    20,
    _WORSE,
    called="{} to the party’s surprise roll",
)
FOE_SURPRISE = Number(
    "Added to the foes’ surprise roll", 0, -20, 20, _WORSE, called="{} to the foes’ surprise roll"
)
PARTY_SURPRISE.only_if("surprise", "roll", "ambush")
FOE_SURPRISE.only_if("surprise", "roll", "ambush")
# The lowest Dexterity for each adjustment, from −6 up to +5.
REACTION = {0: -6, 2: -4, 3: -3, 4: -2, 5: -1, 6: 0, 16: 1, 17: 2, 19: 3, 21: 4, 24: 5}
LOWER_D10 = Tie("settled by the lower d10", roll=lambda table, who: -table.roll(who, 10, "tie"))
LAST = 10_000
"""The rank of those who come last whatever the dice say."""
listed_speed = attrgetter("speed")


def by_dexterity(table: Mapping[int, int], dex: float) -> int:
    """The adjustment for a score, where each row is given by the lowest score that earns it."""
    return max(change for lowest, change in table.items() if dex >= lowest)


def roll_surprise(table: Table, rule: str, party: int, foes: int) -> None:
    """A d10 a side when the fight opens, or for the victims once an ambush has been sprung."""
    if (rule, table.round) not in (("roll", 1), ("ambush", 2)):
        return
    rollers = [who for who in table.standing if rule == "roll" or who.stats.surprised]
    for side, members in table.sides(rollers).items():
        total = table.roll(side, 10, "surprise") + (party if side == PARTY else foes)
        for who in members:
            who.surprised = total + by_dexterity(REACTION, who.dex) <= 3
        caught = names(who for who in members if who.surprised) or "nobody"
        table.say(f"Surprise roll ({side}): {total}, which catches {caught}.")


class Surprise:
    """Surprise in 2nd edition: a free round for the rest, in which nobody can cast.

    Args:
        table: The table.
        rule: One of the choices of `SURPRISE`.
        party: Added to the party's roll.
        foes: Added to any other side's.
    """

    def __init__(self, table: Table, rule: str, party: int, foes: int) -> None:
        self._table, self._rule, self._added = table, rule, (party, foes)
        self.no_spells = False

    def aware(self) -> list[Fighter]:
        """Roll for surprise if this round calls for it, and return those who may act."""
        table = self._table
        roll_surprise(table, self._rule, *self._added)
        fighters = aware(table)
        ambush = self._rule == "ambush" and table.round == 1
        self.no_spells = len(fighters) < len(table.everyone) and not ambush
        if self.no_spells:
            table.say("Weapons and magic items may be used in it, but no spells.")
        return fighters

    def bar_spells(self, fighters: list[Fighter]) -> list[Fighter]:
        """All of them, but for those who lose their turn by declaring a spell in such a round."""
        if not self.no_spells:
            return fighters
        for who in fighters:
            if who.plan.has("spell"):
                self._table.lose(who, "no spells can be cast in a surprise round")
        return [who for who in fighters if not who.plan.has("spell")]


def speed(who: Fighter, speeds: Mapping[str, int], sizes: Mapping[str, int]) -> Term:
    """The modifier for the slowest thing that they declared. Size counts only without a weapon."""
    slowest, wording = -1, ""
    for action in who.plan:
        if action.kind == "natural":
            number, cause = sizes[who.stats.size], f"{who.stats.size} size"
        else:
            number, cause = max(0, charted(speeds, action, listed_speed) - action.plus), str(action)
        if number > slowest:
            slowest, wording = number, cause
    return slowest, f"for {wording}"


def situation(
    who: Fighter, situations: Mapping[str, int], stats: Combatant | None = None
) -> list[Term]:
    """The modifiers for haste, footing and so on. Haste does nothing for a spell."""
    return [
        (situations[tag], f"({tag})")
        for tag in (stats or who.stats).tags
        if tag in situations and not (tag == "hasted" and who.plan.has("spell"))
    ]


class Footing:
    """Moves a count at once when an effect changes a situation, until its owner has acted."""

    def __init__(self, order: Order, situations: Mapping[str, int]) -> None:
        self._order, self._situations = order, situations
        self._counted: dict[Fighter, Combatant] = {}
        order.table.after_effects(self._follow)

    def counted(self, group: Sequence[Fighter]) -> None:
        """Their counts hold their situations as they are now."""
        for who in group:
            self._counted[who] = who.stats

    def _follow(self, who: Fighter) -> None:
        order, slot = self._order, self._order.correctable(who)
        if slot and slot in order.waiting:
            before, now = (situation(who, self._situations, s) for s in (self._counted[who], None))
            gained = [term for term in now if term not in before]
            lost = [(-n, f"{why} no longer") for n, why in before if (n, why) not in now]
            order.recount(slot, *slot.terms, *gained, *lost)
            self.counted([who])


def timing(who: Fighter, modifiers: list[Term]) -> str:
    """What the board shows beside a plan before the roll."""
    if any(action.rounds for action in who.plan) or "strikes last" in who.stats.tags:
        return "last"
    return signed(sum(number for number, _ in modifiers))


def blows(who: Fighter) -> list[int]:
    """Their attacks, pass by pass. Claws and a bite land together, and so do two weapons."""
    attacks = who.stats.attacks
    if attacks == 1 or who.plan.has("spell") or not who.plan.has("melee", "ranged"):
        return [attacks]
    together = min(attacks, sum(action.kind in ("melee", "ranged") for action in who.plan))
    return [together] + [1] * (attacks - together)


def hasted_attacker(who: Fighter) -> bool:
    """Haste doubles attacks, and does nothing for a spell."""
    return (
        "hasted" in who.stats.tags
        and who.plan.has("melee", "ranged", "natural")
        and not who.plan.has("spell")
    )


def passes(who: Fighter) -> list[int]:
    """Their attacks, pass by pass, with haste."""
    if who.stats.attacks == 1 and "hasted" not in who.stats.tags:
        return [1]
    return blows(who) * 2 if hasted_attacker(who) else blows(who)


def place_the_last(order: Order, spells: Spells, fighters: list[Fighter]) -> list[Fighter]:
    """Long spells and zombies come last, whatever the dice say. Returns the rest, who roll."""
    rolling = []
    for who in fighters:
        if who.plan.has("spell"):
            who.off_guard = "casting"
        if spells.begin(who):
            note = f"A long casting time puts {who.plan} at the very end of the round"
            order.add(who, note=note, label="end", rank=LAST + 1)
        elif "strikes last" in who.stats.tags:
            order.add(who, note="Always strikes last", label="last", rank=LAST)
        else:
            rolling.append(who)
    return rolling


class Passes:
    """Attacks in passes: one each on their count, and the rest once everyone has acted."""

    def __init__(self, order: Order) -> None:
        self._order = order
        self._acted: list[list[Slot]] = []

    def act(self, slots: list[Slot]) -> None:
        """Give one count its turn. The later passes follow when only the last are left."""
        order = self._order
        order.table.turn([slot.who for slot in slots], Together(slots), attacks=_attacks)
        self._acted.append(slots)
        if not order.waiting or order.waiting[0].rank >= LAST:
            self._later_passes()

    def _later_passes(self) -> None:
        acted, self._acted = self._acted, []
        made = 1
        while acted := [more for slots in acted if (more := _with_more(slots, made))]:
            reason = f"Attack {made + 1}, once everyone has acted, in the same order"
            for slots in acted:
                attacks = partial(_attacks, number=made)
                self._order.table.turn([s.who for s in slots], reason, attacks=attacks, extra=True)
            made += 1


def _with_more(slots: list[Slot], made: int) -> list[Slot]:
    return [slot for slot in slots if len(passes(slot.who)) > made]


def _attacks(who: Fighter, number: int = 0) -> int:
    return passes(who)[number]


def counting_up(order: Order) -> View:
    """The order as a list, which says who has several attacks."""
    marks = order.marks()
    for mark in marks:
        if mark.who and (count := len(passes(mark.who))) > 1:
            mark.tags = [f"{count} attacks"]
    return View("list", [Lane("", marks)], "The GM counts up: low goes first.")

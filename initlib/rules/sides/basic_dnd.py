"""Basic D&D (B/X), as Old-School Essentials restates it; and the roll-off of original D&D."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, zip_longest

from initlib.kit import (
    Choice,
    Contest,
    Declarations,
    Deed,
    Family,
    Fighter,
    Method,
    NewName,
    Offer,
    Owner,
    Spells,
    Switch,
    Table,
    Timetable,
    Trait,
    View,
    aware,
    names,
    numeral,
    side_name,
    side_title,
    signed,
    surprise_d6,
)
from initlib.kit.adnd import by_dexterity
from initlib.kit.sources import ODD_FAQ, OSE

PHASES = ("movement", "missiles", "spells", "melee")
MOVEMENT, MISSILES, SPELLS, MELEE = range(4)
PHASE_OF = {"move": MOVEMENT, "swap": MOVEMENT, "ranged": MISSILES, "spell": SPELLS, "item": SPELLS}
# The lowest Dexterity for each adjustment.
ADJUSTMENTS = {0: -2, 4: -1, 9: 0, 13: 1, 18: 2}


def adjustment(dex: float) -> int:
    return by_dexterity(ADJUSTMENTS, dex)


class BasicDnd(Method):
    id = "basic-dnd"
    name = "Basic D&D"
    summary = (
        "Each side rolls a d6 every round, and the higher side moves, shoots, casts and strikes "
        "before the other does anything."
    )
    family = Family.SIDES
    games = ("Basic D&D (B/X)", "Old-School Essentials", "Original D&D (1974)")
    sources = (OSE, ODD_FAQ)
    traits = (
        Trait.NEW_ORDER,
        Trait.ONE_TURN,
        Trait.BY_SIDE,
        Trait.DECLARE,
        Trait.ACTION,
        Trait.SIMULTANEOUS,
        Trait.SPOILS,
        Trait.EVEN,
    )
    uses = ("action", "dex", "tags", "surprised")

    rule = Choice(
        "Who rolls",
        {
            "side": "Each side (B/X)",
            "individual": "Everyone, adjusted by Dexterity (B/X option)",
            "odnd": "Each side, adjusted by Dexterity, with no phases (original D&D)",
        },
        called={
            "individual": "a roll for everyone",
            "odnd": NewName("Original D&D side initiative"),
        },
    )
    ties = Choice(
        "Ties",
        {"simultaneous": "The tied act together", "roll": "Roll again"},
        called={"roll": "ties rolled again"},
    )
    slow_weapons = Switch(
        "Two-handed melee weapons strike last", True, called="no delay for two-handed weapons"
    )
    slow_weapons.only_if("rule", "side", "individual")
    surprise = Choice(
        "Surprise",
        {"roster": "As marked in the roster", "roll": "Each side is surprised on 1 or 2 of a d6"},
        called={"roll": "surprise dice"},
    )

    def start(self, table: Table) -> None:
        self.plans = Declarations(table)
        self.timetable = Timetable(table, self.reason)
        self.spells = Spells(table)
        self.contest = Contest(table, lambda: self.timetable.retime(self.all_deeds()))

    def round(self, table: Table) -> None:
        if self.surprise == "roll" and table.round == 1:
            self.roll_surprise(table)
        fighters = self.plans.ask(aware(table), self.spells.due)
        self.roll(table, fighters)
        self.timetable.play(self.all_deeds(), self.goes_ahead)
        self.contest.clear()
        self.spells.end_round()

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.plans.join(group)

    def roll_surprise(self, table: Table) -> None:
        for side, members in table.sides(table.standing).items():
            caught = surprise_d6(table, side) > 0
            for who in members:
                who.surprised = caught

    def roll(self, table: Table, fighters: list[Fighter]) -> None:
        """High goes first."""
        self.bonuses: dict[Owner, int] = {}
        if self.rule == "individual":
            self.bonuses = {who: adjustment(who.dex) for who in fighters}
        else:
            for side, members in table.sides(fighters).items():
                mean_dex = sum(who.dex for who in members) / len(members)
                self.bonuses[side] = max(-1, min(1, adjustment(mean_dex))) * (self.rule == "odnd")

        def d6(one: Owner, purpose: str = "initiative") -> int:
            face = table.roll(one, 6, purpose)
            return table.add_up(face, self.bonuses[one]) if self.bonuses[one] else face

        self.contest.roll(
            self.bonuses, d6, partial(d6, purpose="tie") if self.ties == "roll" else None
        )

    def all_deeds(self) -> list[Deed]:
        return [deed for who in self.plans.declared for deed in self.deeds(who)]

    def deeds(self, who: Fighter) -> Iterator[Deed]:
        places = self.contest.ahead
        place = places[who if self.rule == "individual" else who.side]
        if self.rule == "odnd":
            yield Deed(who, (place,))
            return
        phase, slow = MOVEMENT, "strikes last" in who.stats.tags
        for action in who.plan:
            phase = max(phase, PHASE_OF.get(action.kind, MELEE))
            if action.kind == "melee" and "two-handed" in action.properties:
                slow |= self.slow_weapons
        # The phases order a side within itself. Sides that tie do everything at once.
        phased = self.rule == "side" and list(places.values()).count(place) == 1
        if phased and phase != MOVEMENT and who.plan.has("move"):
            yield Deed(
                who, (place, MOVEMENT), "move", "Movement", attacks=0, extra=True, part="move"
            )
        if slow:
            why = (
                "Always strikes last"
                if "strikes last" in who.stats.tags
                else "Slow weapons come last"
            )
            yield Deed(who, (len(places), place), why=why)
        elif phased:
            yield Deed(who, (place, phase), why=PHASES[phase].capitalize())
        else:
            yield Deed(who, (place,))

    def goes_ahead(self, deed: Deed) -> bool:
        """A caster who is hit before their moment loses the spell."""
        return deed.extra or self.rule == "odnd" or self.spells.goes_ahead(deed.who)

    def result(self, one: Owner) -> str:
        text, plus = " then ".join(map(numeral, self.contest.results[one])), self.bonuses[one]
        rolled = one not in self.contest.set_by_gm
        return f"{text} (with {signed(plus)} for Dexterity)" if plus and rolled else text

    def reason(self, deed: Deed) -> str:
        who = deed.who
        one = who if self.rule == "individual" else who.side
        if self.rule == "individual":
            dice = f"Rolled {self.result(who)} on the d6"
        else:
            others = names(self.result(other) for other in self.bonuses if other != one)
            dice = f"{side_title(who.side)} rolled {self.result(one)}"
            dice += f" against {others}" if others else ""
        dice += self.contest.remark(one)
        return f"{dice}. {deed.why}: {deed}" if deed.why else dice

    def offers(self, table: Table) -> Iterator[Offer]:
        return self.timetable.swaps()

    def view(self, table: Table) -> View:
        if not self.timetable.deeds:
            return self.plans.view("Spells and retreats are declared before the dice are rolled.")
        last = len(self.contest.ahead)
        labels, totals = {}, []
        for place, run in groupby(self.contest.ranking, self.contest.ahead.__getitem__):
            first, *tied = run
            total = numeral(self.contest.results[first][-1])
            sides = " and ".join([side_title(str(first)), *(side_name(str(one)) for one in tied)])
            labels[place] = total if self.rule == "individual" else sides
            totals.append(total)
        if self.timetable.deeds[-1].when[0] == last:
            labels[last] = "Last of all"

        def note(deed: Deed) -> str:
            return f"{deed.why}: {deed}" if deed.why and deed.when[0] < last else str(deed)

        caption = "Each side in turn: morale, movement, missiles, spells, melee."
        lanes = self.timetable.lanes(labels, note)
        if self.rule == "individual":
            return View("lanes", lanes)
        for lane, total in zip_longest(lanes, totals):
            lane.note, lane.open = f"Rolled {total}" if total else "", True
        return View("lanes", lanes, caption if self.rule == "side" else "")

    def in_brief(self) -> str:
        if self.rule == "side":
            return self.summary
        who = "Everyone" if self.rule == "individual" else "Each side"
        return f"{who} rolls a d6 every round, adjusted by Dexterity, and the highest acts first."

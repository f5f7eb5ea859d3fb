"""AD&D 2nd edition, standard initiative: a d10 a side, and the whole side acts."""

from collections.abc import Iterator
from itertools import groupby

from initlib.kit import (
    Choice,
    Declarations,
    Family,
    Fighter,
    Lane,
    Method,
    Offer,
    Order,
    Spells,
    Table,
    Term,
    Tie,
    Trait,
    View,
    adnd,
    die,
    numeral,
    side_name,
    side_title,
)
from initlib.kit.sources import PHB_2E, RETROSPECTIVE, WINTER

AGAIN = Tie("settled by rolling again", roll=lambda table, who: -table.roll(who.side, 10, "tie"))


class Adnd2eStandard(Method):
    id = "adnd2e-standard"
    name = "AD&D 2e standard"
    summary = (
        "Everyone declares, each side rolls a d10, and the whole of the lower side acts first."
    )
    family = Family.SIDES
    games = ("AD&D 2nd edition",)
    sources = (PHB_2E, RETROSPECTIVE, WINTER)
    traits = (
        Trait.NEW_ORDER,
        Trait.ONE_TURN,
        Trait.BY_SIDE,
        Trait.DECLARE,
        Trait.SIMULTANEOUS,
        Trait.SPOILS,
        Trait.EVEN,
    )
    uses = ("action", "attacks", "dex", "tags", "surprised")
    known_effects = tuple(adnd.SITUATIONS.default)

    situations = adnd.SITUATIONS
    ties = Choice(
        "Ties",
        {"simultaneous": "The sides act together (book)", "roll": "Roll again"},
        called={"roll": "ties rolled again"},
    )
    surprise = adnd.SURPRISE
    party_surprise = adnd.PARTY_SURPRISE
    foe_surprise = adnd.FOE_SURPRISE

    def start(self, table: Table) -> None:
        # Allies act one after another, but sides that tie act all at once.
        self.order = Order(
            table,
            AGAIN,
            low_first=True,
            simultaneous="enemies" if self.ties == "simultaneous" else False,
            corrected=self.note_rivals,
        )
        self.plans = Declarations(table)
        self.spells = Spells(table)
        self.ambush = adnd.Surprise(table, self.surprise, self.party_surprise, self.foe_surprise)

    def round(self, table: Table) -> None:
        self.order.clear()
        self.roll(table, self.plans.ask(self.ambush.aware(), busy=self.spells.due))
        # The GM counts up. A caster who is hit before their count loses the spell.
        attacks = adnd.Passes(self.order)
        for slots in self.order.moments():
            attacks.act([slot for slot in slots if self.spells.goes_ahead(slot.who)])
        self.spells.end_round()

    def roll(self, table: Table, fighters: list[Fighter]) -> None:
        rolling = adnd.place_the_last(self.order, self.spells, self.ambush.bar_spells(fighters))
        sides, counts = table.sides(rolling), self.order.side_counts
        for side, members in sides.items():
            # Reinforcements take the count that their side already has.
            if side not in counts:
                d10 = die(table, side, 10)[0], f"on the d10 for {side_name(side)}"
                counts[side] = d10, *self.shared_modifiers(members)
        for side, members in sides.items():
            self.order.add(members, *counts[side], note=self.rivals(side), side=side)

    def shared_modifiers(self, members: list[Fighter]) -> list[Term]:
        """A modifier counts only if every acting member of the side has it."""
        shared = adnd.situation(members[0], self.situations)
        for who in members if shared else ():
            shared = [term for term in shared if term in adnd.situation(who, self.situations)]
        return shared

    def rivals(self, side: str) -> str:
        counts = self.order.side_counts
        others = [numeral(sum(n for n, _ in counts[other])) for other in counts if other != side]
        return f"against {' and '.join(others)}, and low goes first" if others else ""

    def note_rivals(self) -> None:
        for slot in filter(self.order.by_count, self.order.slots):
            slot.note = self.rivals(slot.who.side)

    def join(self, table: Table, group: list[Fighter]) -> None:
        """They declare at once, and act this round if their count is still to come."""
        self.roll(table, self.plans.join(group, late=self.order.running))

    def offers(self, table: Table) -> Iterator[Offer]:
        """A side acts in any order that it likes."""
        return self.order.swaps()

    def view(self, table: Table) -> View:
        if not self.order.sorted:
            return self.plans.view("Plans first, then one d10 a side. Low goes first.")
        lanes = []
        marked = zip(self.order.slots, self.order.marks(), strict=True)
        for (side, rank), run in groupby(marked, lambda pair: (pair[0].who.side, pair[0].rank)):
            slots, marks = zip(*run, strict=True)
            for slot, mark in zip(slots, marks, strict=True):
                mark.count, mark.note = "", str(slot.who.plan)
            label = "At the end" if rank >= adnd.LAST else side_title(side)
            now = any(mark.state == "now" for mark in marks)
            lanes.append(
                Lane(label, marks, "" if rank >= adnd.LAST else slots[0].working, now, open=True)
            )
        return View("lanes", lanes)

"""D&D 5e, by the 2024 rules: surprise spoils the roll instead of the turn, and Alert can swap."""

from collections.abc import Iterable, Sequence

from initlib.kit import (
    PARTY,
    TIE_RULES,
    Family,
    Fighter,
    Holding,
    Method,
    Offer,
    Order,
    Question,
    Slot,
    Switch,
    Table,
    Term,
    Trait,
    bonus,
    die,
    names,
    tie_choice,
)
from initlib.kit.d20 import FOR_EDGE, TAKE_TEN, add_lair, adds_alert
from initlib.kit.sources import SRD_52

SWAP = Question("swap", "{who} is Alert. Swap initiative with a willing ally?")
KEEP = "keep"


def edge(who: Fighter) -> int:
    """1 for advantage and -1 for disadvantage. Any amount of one cancels any of the other."""
    tags, own = who.stats.tags, who.stats.advantage
    good = own > 0 or "invisible" in tags
    bad = own < 0 or who.surprised or "incapacitated" in tags
    return good - bad


def can_swap(slot: Slot) -> bool:
    tags = slot.who.stats.tags
    return slot.who.up and "incapacitated" not in tags and "lair" not in tags


class Dnd5e2024(Method):
    id = "dnd5e-2024"
    name = "D&D 5e (2024)"
    summary = (
        "Everyone rolls a d20 once, and the surprised roll with disadvantage but lose no turn."
    )
    family = Family.ROLLED
    games = ("D&D 5e (2024)",)
    sources = (SRD_52,)
    traits = (Trait.SAME_ORDER, Trait.ONE_TURN, Trait.BONUS, Trait.INTERRUPTS, Trait.EVEN)
    uses = ("initiative", "dex", "advantage", "level", "surprised", "tags")

    ties = tie_choice("choice", "book")
    group_rolls = Switch("Identical monsters share a roll", True)
    monster_scores = Switch("Monsters take their initiative score instead of rolling", False)

    def start(self, table: Table) -> None:
        self.order = Order(table, *TIE_RULES[self.ties])
        self.holding = Holding(self.order, delay=False, interrupts=False, moves=False)
        self.swapping = False
        for group in table.groups():
            self.join(table, group)

    def join(self, table: Table, group: list[Fighter]) -> None:
        if "lair" in group[0].stats.tags:
            add_lair(self.order, group)
        else:
            for sharing in [group] if self.group_rolls else [[who] for who in group]:
                self.place(table, sharing)
        # Once the order is sorted, it says this itself.
        if self.swapping and (slot := self.order.slot(group[0])):
            self.show_rolls()
            table.say(f"{names(group)} will first act this round: {slot}.")

    def round(self, table: Table) -> None:
        # Swaps come once, with the rolls on the board but before any tie is settled.
        if not self.order.sorted:
            self.swapping = True
            for slot in [slot for slot in self.order.slots if "alert" in slot.who.stats.tags]:
                self.show_rolls()
                if can_swap(slot):
                    self.swap(table, slot)
            self.swapping = False
        for slot in self.order:
            self.holding.lapse(slot)
            table.turn(slot.who, slot)

    def show_rolls(self) -> None:
        self.order.take_totals()
        self.order.follow_ranks()

    def place(self, table: Table, group: Sequence[Fighter]) -> None:
        who = group[0]
        terms = [bonus(who), *self.alert(who)]
        if self.monster_scores and who.side != PARTY:
            terms = [TAKE_TEN, *terms, *FOR_EDGE[edge(who)]]
        else:
            terms = [die(table, who, 20, edge(who)), *terms]
        self.order.add(group, *terms, note="surprised" if who.surprised else "")
        # Once it has spoiled the roll, surprise costs nothing more.
        for one in group:
            one.surprised = False

    def alert(self, who: Fighter) -> tuple[Term, ...]:
        if not adds_alert(who.stats):
            return ()
        proficiency = 2 + max(0, who.stats.level - 1) // 4
        return ((proficiency, "for Alert"),)

    def swap(self, table: Table, mine: Slot) -> None:
        """Straight after the roll, they may trade counts with an ally."""
        allies = {
            slot.who: slot
            for slot in self.order.slots
            if slot.who.side == mine.who.side and slot is not mine and can_swap(slot)
        }

        def label(option: Fighter | str) -> str:
            if isinstance(option, str):
                return f"Keep {mine.count:g}"
            return f"Take {allies[option].count:g} from {option}"

        options: list[Fighter | str] = [KEEP, *allies]
        ally = table.ask(SWAP, mine.who, options, default=options[0], label=label)
        if isinstance(ally, Fighter):
            theirs, count = allies[ally], mine.count
            self.order.recount(mine, (theirs.count, f"from swapping with {ally}"))
            self.order.recount(theirs, (count, f"from swapping with {mine.who}"))
            mine.lead, theirs.lead = mine.who, ally

    def offers(self, table: Table) -> Iterable[Offer]:
        yield from self.holding.offers(table)
        # A readied action is paid for with the round's one reaction.
        yield from self.holding.other_reactions()

"""AD&D 2nd edition, group initiative: a d10 a side, plus the speed of what each one declared."""

from initlib.kit import (
    HIGHER_DEX,
    Contest,
    Declarations,
    Family,
    Fighter,
    Method,
    Order,
    Spells,
    Table,
    Term,
    Trait,
    View,
    adnd,
    per_plan,
)
from initlib.kit.sources import PHB_2E, RETROSPECTIVE


class Adnd2eGroup(Method):
    id = "adnd2e-group"
    name = "AD&D 2e group"
    summary = (
        "Each side rolls one d10, everyone adds the speed of their own declared action, "
        "and the lowest total goes first."
    )
    family = Family.DECLARED
    games = ("AD&D 2nd edition",)
    sources = (PHB_2E, RETROSPECTIVE)
    traits = (
        Trait.NEW_ORDER,
        Trait.ONE_TURN,
        Trait.DECLARE,
        Trait.ACTION,
        Trait.SIMULTANEOUS,
        Trait.SPOILS,
        Trait.EVEN,
    )
    uses = ("action", "size", "attacks", "dex", "tags", "surprised")
    known_effects = tuple(adnd.SITUATIONS.default)

    situations = adnd.SITUATIONS
    ties = adnd.TIES
    surprise = adnd.SURPRISE
    party_surprise = adnd.PARTY_SURPRISE
    foe_surprise = adnd.FOE_SURPRISE
    speeds = adnd.SPEEDS
    sizes = adnd.SIZES

    def start(self, table: Table) -> None:
        together = self.ties == "simultaneous"
        self.order = Order(table, HIGHER_DEX, adnd.LOWER_D10, low_first=True, simultaneous=together)
        self.dice = Contest(table, faces=10)
        self.footing = adnd.Footing(self.order, self.situations)
        self.plans = Declarations(table)
        self.spells = Spells(table)
        self.ambush = adnd.Surprise(table, self.surprise, self.party_surprise, self.foe_surprise)

    def round(self, table: Table) -> None:
        self.order.clear()
        self.dice.clear()
        self.roll(table, self.plans.ask(self.ambush.aware(), busy=self.spells.due))
        # The GM counts up. A caster who is hit before their count loses the spell.
        attacks = adnd.Passes(self.order)
        for slots in self.order.moments():
            attacks.act([slot for slot in slots if self.spells.goes_ahead(slot.who)])
        self.spells.end_round()

    def roll(self, table: Table, fighters: list[Fighter]) -> None:
        rolling = adnd.place_the_last(self.order, self.spells, self.ambush.bar_spells(fighters))
        if not self.dice.results:
            self.dice.roll(table.sides(rolling), lambda side: table.roll(side, 10))
        for who in rolling:
            # Reinforcements use the die that their side has already rolled.
            if who.side not in self.dice.results:
                self.dice.roll_late(who.side, lambda side: table.roll(side, 10))
            d10 = self.dice.results[who.side][0], "on their side’s d10"
            self.order.add(who, d10, *self.modifiers(who))
            self.footing.counted([who])

    @per_plan
    def modifiers(self, who: Fighter) -> list[Term]:
        """Weapon speed, casting time or size, and then haste, footing and so on."""
        return [adnd.speed(who, self.speeds, self.sizes), *adnd.situation(who, self.situations)]

    def join(self, table: Table, group: list[Fighter]) -> None:
        """They declare at once, and act this round if their count is still to come."""
        self.roll(table, self.plans.join(group, late=self.order.running))

    def view(self, table: Table) -> View:
        if self.order.sorted:
            return adnd.counting_up(self.order)
        caption = "Each plan adds its speed to a d10. Low goes first."
        return self.plans.view(caption, lambda who: adnd.timing(who, self.modifiers(who)))

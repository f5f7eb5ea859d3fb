"""Lancer: the players open, and the sides alternate without a break from round to round."""

from functools import partial

from initlib.kit import (
    PARTY,
    Family,
    Fighter,
    Method,
    Question,
    Source,
    Table,
    Trait,
    View,
    side_name,
    side_title,
)
from initlib.kit.alternating import SURPRISE, Alternation, Pick, who_is_next

CORE_BOOK = Source(
    "Lancer core book, page 60, as given in Massif Press’s COMP/CON",
    "https://github.com/massif-press/compcon",
)
STRUCTURE = Source("The structure damage table", "https://github.com/massif-press/lancer-data")
TEMPLATES = Source(
    "Lancer Community Edition, issues 921 and 935, quoting the Veteran and the Ultra (second-hand)",
    "https://github.com/AshleyMoni/Lancer-Community-Edition/issues/935",
)

NAMED = Question("named", "Who does {who} name to act next for the party?", "next")
VIPER = Question("viper", "Who opens the fight with Viper’s Speed?", "opens")


class Lancer(Method):
    id = "lancer"
    name = "Lancer"
    summary = "A player, then a foe, and so on, even from one round into the next."
    family = Family.ALTERNATING
    games = ("Lancer",)
    sources = (CORE_BOOK, STRUCTURE, TEMPLATES)
    traits = (Trait.NO_DICE, Trait.NEW_ORDER, Trait.ONE_TURN, Trait.CHOICE)
    uses = ("surprised", "tags")
    gives_boss_turns = True

    surprise = SURPRISE

    def start(self, table: Table) -> None:
        self.hostiles: dict[Fighter, int] = {}
        self.count_hostiles(table, table.everyone)
        self.sides = Alternation(table, self.surprise, self.turns)
        self.sides.opener = self.sides.ambushers() or PARTY
        self.last_player: Fighter | None = None
        self.begun = False

    def count_hostiles(self, table: Table, fighters: list[Fighter]) -> None:
        """An Ultra goes by how many it faces as its fight begins."""
        for who in fighters:
            if "ultra" in who.stats.tags:
                self.hostiles[who] = sum(other.side != who.side for other in table.standing)

    def turns(self, who: Fighter) -> int:
        if "ultra" in who.stats.tags:
            return max(who.stats.turns, 3 if self.hostiles.get(who, 0) >= 5 else 2)
        return max(who.stats.turns, 2 if "elite" in who.stats.tags else 1)

    def round(self, table: Table) -> None:
        self.sides.new_round()
        self.sides.play(partial(self.pick, table), self.act)
        self.sides.opener = ""

    def act(self, who: Fighter) -> None:
        self.begun = True
        if who.side == PARTY:
            self.last_player = who

    def pick(self, table: Table) -> Pick | None:
        if not self.begun and (viper := table.ask(VIPER, "table", self.vipers)):
            return Pick(viper, "Viper’s Speed takes the first turn of the fight")
        while side := self.sides.due():
            namer = self.last_player if side == PARTY else None
            if who := self.sides.ask(side, NAMED if namer else who_is_next(side), namer or side):
                return Pick(who, self.reason(who, namer))
        return None

    def vipers(self) -> list[Fighter]:
        ready = (who for side in self.sides.sides for who in self.sides.ready(side))
        return [who for who in ready if "viper" in who.stats.tags]

    def reason(self, who: Fighter, namer: Fighter | None) -> str:
        last, side = self.sides.last, side_name(who.side)
        if self.sides.leftover(who):
            return f"Only {side} had turns left"
        if self.sides.taken:
            return f"Named by {namer.name}" if namer else f"Picked for {side}"
        if last and last.side != who.side:
            return f"{side_title(last.side)} closed the last round, so this one opens with {side}"
        return f"Picked to open for {side}"

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.count_hostiles(table, group)
        self.sides.join(group)

    def view(self, table: Table) -> View:
        caption = "The side that does not close this round opens the next."
        return View("pick", self.sides.lanes({}), caption)

"""The 2d20 games and their kin: the turn passes to the other side, unless somebody pays."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from initlib.kit import (
    PARTY,
    Choice,
    Correction,
    Family,
    Fighter,
    Method,
    Number,
    Offer,
    Owner,
    Question,
    Source,
    Stat,
    Switch,
    Table,
    Trait,
    View,
    side_name,
)
from initlib.kit.alternating import SURPRISE, Alternation, Pick, Pool, ask_for_best, outcome, throw

STAR_TREK = Source(
    "Nathan Dowdell, Star Trek Adventures dev blogs 003 and 006",
    "https://modiphius.net/blogs/news/sta-dev-blog-006-a-guide-to-star-trek-adventures",
)
SHIPS = Source(
    "The Star Trek Adventures system for Foundry VTT, on ships’ turns (second-hand)",
    "https://github.com/mkscho63/sta/issues/194",
)
CONAN = Source(
    "The Daily Orc, a fight played under Conan’s rules (2017, second-hand)",
    "http://thedailyorc.blogspot.com.es/2017/07/conan-adventures-in-age-undreamed-of.html",
)
WRATH_AND_GLORY = Source(
    "Wrath & Glory designer diary (April 2018)",
    "https://www.ulisses-us.com/wrath-glory-designer-diary-april-2018/",
)
SEIZING = Source(
    "A table’s reference for Wrath & Glory, on what seizing costs (second-hand)",
    "https://nightb1ade.github.io/RolePlayingGames/WrathAndGlory/RulesAndResources/Initiative.html",
)

POOL_LIMIT = 6
CUTTING_IN = 1
"""What the GM pays for a foe to go ahead of the party."""


@dataclass(frozen=True)
class Economy:
    players: str
    gm: str
    keeping: int
    """What it costs to keep the initiative; 0 where the sides do not alternate."""
    on_credit: bool = False
    """Whether players who cannot pay may add to the GM's pool instead."""
    names_opponent: bool = False


ECONOMIES = {
    "star-trek": Economy("Momentum", "Threat", 2, on_credit=True, names_opponent=True),
    "star-trek-1e": Economy("Momentum", "Threat", 2, on_credit=True),
    "wrath-and-glory": Economy("Glory", "Ruin", 1),
    "conan": Economy("Momentum", "Doom", 0),
}


class Momentum(Method):
    id = "momentum"
    name = "Keeping the initiative"
    summary = (
        "After your turn you hand over to an enemy, or pay 2 Momentum to hand over to a friend."
    )
    family = Family.ALTERNATING
    games = ("Star Trek Adventures", "Conan 2d20", "Wrath & Glory")
    sources = (STAR_TREK, SHIPS, CONAN, WRATH_AND_GLORY, SEIZING)
    traits = (Trait.NEW_ORDER, Trait.ONE_TURN, Trait.CHOICE)
    uses = ("attack", "surprised", "tags")
    props = "counters for two pools"

    game = Choice(
        "Game",
        {
            "star-trek": "Star Trek Adventures, 2nd edition: you name the enemy who follows",
            "star-trek-1e": "Star Trek Adventures, 1st edition: their side does",
            "wrath-and-glory": "Wrath & Glory: 1 Glory or Ruin keeps the turn",
            "conan": "Conan: the party goes first, and 1 Doom lets a foe cut in",
        },
    )
    earning = Choice(
        "Points come from",
        {
            "game": "The game’s own roll, made on each turn",
            "d20": "The turn’s first d20, for 5e: 1 point on 15 or more, and 2 on a 20",
            "none": "No roll: the GM sets the pools",
        },
    )
    difficulty = Number("Difficulty of a 2d20 task", 1, low=0, high=5)
    difficulty.only_if("earning", "game").only_if("game", "star-trek", "star-trek-1e", "conan")
    momentum = Number("The players’ pool starts at", 2, low=0, high=POOL_LIMIT)
    threat = Number("The GM’s pool starts at", 2, low=0, high=30)
    foes_start = Switch("The foes start the fight", False, "They open round 1 without paying.")
    surprise = SURPRISE

    target_number = Stat(
        "Target number",
        lambda row: 7 + row.attack,
        1,
        20,
        "A d20 that shows this or less is a success. By default, 7 and the attack bonus.",
    )

    def start(self, table: Table) -> None:
        self.economy = ECONOMIES[self.game]
        self.ours = Pool(self.economy.players, self.momentum, POOL_LIMIT)
        self.theirs = Pool(self.economy.gm, self.threat)
        self.sides = Alternation(table, self.surprise)
        foes = [side for side in self.sides.sides if side != PARTY and self.foes_start]
        ambushers = self.sides.ambushers()
        self.sides.opener, self.in_doubt = ambushers or [*foes, PARTY][0], not ambushers
        self.bought_at = -1
        """The place in this round of the last turn that was bought by keeping the initiative."""
        table.allow_corrections(partial(self.corrections, table))

    def turns_to_spread(self, who: Fighter) -> int:
        return 0

    def round(self, table: Table) -> None:
        self.sides.new_round()
        self.bought_at = -1
        self.sides.play(partial(self.pick, table), partial(self.earn, table))
        self.sides.opener, self.in_doubt = "" if self.economy.keeping else PARTY, False

    def pool(self, side: str) -> Pool:
        return self.ours if side == PARTY else self.theirs

    def terms(self) -> tuple[str, list[str], int]:
        """The side that is due, those that may pay to go instead, and the price."""
        sides, keeping = self.sides, self.economy.keeping
        due = sides.due() if keeping else sides.first_ready(sides.opener)
        if keeping and sides.taken:
            own = sides.taken[-1].side
            may_keep = own != due and self.bought_at != len(sides.taken)
            return due, [own] if may_keep and sides.ready(own) else [], keeping
        may_cut_in = due == PARTY and (self.in_doubt or not keeping)
        return (
            due,
            [s for s in sides.sides if may_cut_in and s != due and sides.ready(s)],
            CUTTING_IN,
        )

    def pick(self, table: Table) -> Pick | None:
        while (terms := self.terms())[0]:
            if picked := self.ask(table, *terms):
                return picked
        return None

    def ask(self, table: Table, due: str, buyers: list[str], price: int) -> Pick | None:
        sides = self.sides

        def options() -> list[Fighter]:
            if self.terms() != (due, buyers, price):
                return []
            able = [side for side in buyers if self.can_pay(side, price) or self.has_credit(side)]
            return [who for side in (due, *able) for who in sides.ready(side)]

        def keen(side: str) -> bool:
            """The usual answer spends what is in the pool, but not before anyone has acted."""
            return side in buyers and bool(sides.taken) and self.can_pay(side, price)

        def merit(who: Fighter) -> tuple[int, int]:
            return 2 if keen(who.side) else who.side == due, sides.left(who)

        owner: Owner = next(filter(keen, buyers), due)
        text = f"Who acts next for {side_name(due)}?"
        if self.economy.names_opponent and sides.taken:
            owner, text = sides.taken[-1], "Who does {who} pick to go next?"
        question = Question("next", text + self.price_tag(buyers, price), "next")
        if not (who := ask_for_best(table, question, owner, options, merit)):
            return None
        return Pick(who, self.reason(who, owner)) if who.side == due else self.buy(who, price)

    def can_pay(self, side: str, price: int) -> bool:
        return self.pool(side).points >= price

    def has_credit(self, side: str) -> bool:
        return side == PARTY and self.economy.on_credit

    def price_tag(self, buyers: list[str], price: int) -> str:
        if not buyers:
            return ""
        what = "Keeping the initiative" if self.keeps(buyers[0]) else "A foe"
        credit = f", or adds {price} {self.theirs.name}" if self.has_credit(buyers[0]) else ""
        return f" {what} costs {price} {self.pool(buyers[0]).name}{credit}."

    def keeps(self, side: str) -> bool:
        return bool(self.economy.keeping and self.sides.taken) and self.sides.taken[-1].side == side

    def buy(self, who: Fighter, price: int) -> Pick:
        pool, keeps = self.pool(who.side), self.keeps(who.side)
        change, how = -price, f"for {price} {pool.name}"
        if not self.can_pay(who.side, price):
            pool, change, how = self.theirs, price, f"by adding {price} {self.theirs.name}"

        def pay() -> None:
            pool.add(change)
            if keeps:
                self.bought_at = len(self.sides.taken) + 1

        did = f"{self.sides.last} kept the initiative" if keeps else "Went ahead of the party"
        return Pick(who, f"{did} {how}", pay)

    def reason(self, who: Fighter, owner: Owner) -> str:
        side = side_name(who.side)
        if not self.sides.taken:
            return f"Picked to open the round for {side}"
        if self.keeps(who.side):
            return f"Only {side} had turns left, so it costs nothing"
        return f"Picked by {owner}" if isinstance(owner, Fighter) else f"Picked for {side}"

    def earn(self, table: Table, who: Fighter) -> None:
        if self.earning == "none":
            return
        pool, (points, rolled) = self.pool(who.side), self.roll(table, who)
        question = Question("earned", f"How much {pool.name} does {{who}} earn?")
        told = f"{who} rolls {rolled}, and earns {points or 'no'} {pool.name}."
        pool.add(outcome(table, question, who, range(POOL_LIMIT + 1), points, told))

    def roll(self, table: Table, who: Fighter) -> tuple[int, str]:
        """The points that a turn earns, and the roll in words."""
        if self.earning == "d20":
            face = throw(table, who, "action", 20)
            return (face >= 15) + (face == 20), f"{face} on the d20"
        if self.game == "wrath-and-glory":
            face = throw(table, who, "Wrath die", 6)
            return int(face == 6), f"{face} on the Wrath die"
        one, other = (throw(table, who, "task", 20) for _ in range(2))
        successes = sum((face <= self.target_number(who)) + (face == 1) for face in (one, other))
        scored = f"{successes} success{'' if successes == 1 else 'es'}"
        return max(0, successes - self.difficulty), f"{one} and {other} for {scored}"

    def corrections(self, table: Table) -> Iterator[Correction]:
        for side, members in table.sides().items():
            yield self.pool(side).correction(members, side)

    def offers(self, table: Table) -> Iterator[Offer]:
        yield from self.ours.offers("spend momentum")
        yield from self.theirs.offers("spend threat")

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.sides.join(group)

    def view(self, table: Table) -> View:
        return View("pick", self.sides.lanes({s: str(self.pool(s)) for s in self.sides.sides}))

"""Ten cards, as in Dragonbane and the Year Zero games: low goes first, and cards change hands."""

from collections.abc import Iterator
from functools import partial

from initlib.kit import (
    PARTY,
    Choice,
    Correction,
    Family,
    Fighter,
    Lane,
    Method,
    Offer,
    Order,
    Question,
    Slot,
    Source,
    Stat,
    Switch,
    Table,
    Trait,
    View,
    names,
)
from initlib.kit.shortlist import Shortlist

PICK = Question("pick", "{who} has surprise, and picks a card. Which?")
WAIT = Question("wait", "{who} waits. Which card do they take?")
PARRY = Question("parry", "Who parries or dodges?")
SWAP = Question("swap", "Who swaps cards?")
SWAP_WITH = Question("swap with", "Which card does {who} take?")


class TenCards(Method):
    id = "ten-cards"
    name = "Ten cards"
    summary = "Deal cards numbered 1 to 10 and count up; to wait, swap cards with someone later."
    family = Family.DRAWN
    games = ("Dragonbane", "Forbidden Lands", "Alien")
    sources = (
        Source(
            "Draw Initiative, a tracker for Dragonbane (second-hand)",
            "https://drawinitiative.gabrielaleixo.com",
        ),
        Source("Forbidden Lands Player’s Handbook, “Rounds and Initiative”"),
        Source(
            "Players of Alien, on its initiative cards (second-hand)",
            "https://www.reddit.com/r/alienrpg/comments/sspk0f",
        ),
    )
    traits = (Trait.NEW_ORDER, Trait.ONE_TURN, Trait.INTERRUPTS, Trait.EVEN)
    uses = ("advantage", "turns", "surprised")
    props = "ten numbered cards"

    game = Choice(
        "Game",
        {
            "dragonbane": "Dragonbane: deal every round, and swap to wait",
            "forbidden-lands": "Forbidden Lands: deal once, and allies swap between rounds",
            "alien": "Alien: deal once, and a stunt forces a swap",
        },
    )
    surprise = Choice(
        "Surprise in Dragonbane",
        {"ambush": "The surprised take the last cards", "pick": "Their attackers pick any card"},
    ).only_if("game", "dragonbane")
    group_cards = Switch("Identical foes share a card", True)

    ferocity = Stat(
        "Ferocity",
        lambda row: row.turns,
        1,
        10,
        "Cards drawn, with a turn on each. Alien calls it Speed. If not given, its turns a round.",
    )

    def start(self, table: Table) -> None:
        self.table = table
        self.order = Order(table, simultaneous=True)  # Only those who share a card are level.
        self.size = 10
        self.dealing = self.opening = False
        self.waited: set[Slot] = set()
        self.parried: set[Slot] = set()
        self.stunts: list[tuple[Slot, Slot]] = []
        self.parries = Shortlist(
            table, PARRY, "{who} parries or dodges", self.can_parry, self.parry
        )
        table.allow_interrupts(self.parries.offers)
        table.allow_corrections(self.corrections)

    def round(self, table: Table) -> None:
        self.gather_cards()
        self.dealing = True
        while empty_handed := self.without_cards():
            self.deal(empty_handed)
        self.dealing, self.opening = False, True
        for slot in self.order:
            if slot in self.parried:
                table.lose(slot.who, f"card {slot.rank} went on a parry or dodge")
            elif table.turn(slot.who, slot):
                self.opening = False

    def turns_to_spread(self, who: Fighter) -> int:
        return 0

    def gather_cards(self) -> None:
        """Take back every card or, where they are kept, those that are no longer due."""
        self.waited, self.parried = set(), set()
        if self.game == "dragonbane":
            self.order.clear()
            self.size = 10
            return
        for mine, theirs in self.stunts:
            self.swap(mine.rank, theirs.rank, f"after {mine.who}’s stunt")
        self.stunts = []
        held: dict[Fighter, list[Slot]] = {}
        for slot in self.order.slots:
            held.setdefault(slot.who, []).append(slot)
        for who, slots in held.items():
            if not who.present or len(slots) != self.ferocity(who):
                for slot in slots:
                    self.order.remove(slot)

    def without_cards(self) -> list[Fighter]:
        holders = {slot.who for slot in self.order.slots}
        return [who for who in self.table.standing if who not in holders]

    def deal(self, fighters: list[Fighter]) -> None:
        hands: dict[object, list[Fighter]] = {}
        for who in fighters:
            shares = self.group_cards and who.side != PARTY
            key = (who.group, who.surprised, self.ferocity(who)) if shares else who
            hands.setdefault(key, []).append(who)
        out = {slot.rank for slot in self.order.slots}
        self.size = max(self.size, len(out) + sum(self.ferocity(h[0]) for h in hands.values()))
        deck = [card for card in range(1, self.size + 1) if card not in out]

        caught = {who.side for who in self.table.standing if who.surprised}
        surprised = [hand for hand in hands.values() if hand[0].surprised]
        aware = [hand for hand in hands.values() if not hand[0].surprised]
        attackers = [hand for hand in aware if self.dealing and caught - {hand[0].side}]
        if self.game == "dragonbane" and self.surprise == "ambush":
            split = len(deck) - sum(self.ferocity(hand[0]) for hand in surprised)
            last, deck = deck[split:], deck[:split]
            for hand in surprised:
                self.give(hand, [self.draw(hand[0], last) for _ in self.cards(hand)], "surprised")
            attackers, surprised = [], []
        for hand in attackers:
            cards = [self.with_surprise(hand[0], deck) for _ in self.cards(hand)]
            self.give(hand, cards, "with surprise")
        for hand in [hand for hand in aware if hand not in attackers] + surprised:
            edge = hand[0].stats.advantage
            cards = [self.draw(hand[0], deck, edge) for _ in self.cards(hand)]
            self.give(hand, cards, ("", "with advantage", "with disadvantage")[edge])

    def cards(self, hand: list[Fighter]) -> range:
        return range(self.ferocity(hand[0]))

    def draw(self, who: Fighter, deck: list[int], edge: int = 0) -> int:
        """One card, or the better or worse of two. The other goes back."""
        card = self.table.draw(who, deck, "card")
        if edge and len(deck) > 1:
            other = self.table.draw(who, [one for one in deck if one != card], "card")
            card = min(card, other) if edge > 0 else max(card, other)
        deck.remove(card)
        return card

    def with_surprise(self, who: Fighter, deck: list[int]) -> int:
        if self.game != "dragonbane":
            return self.draw(who, deck, 1)
        card = self.table.ask(PICK, who, deck, default=deck[0]) or deck[0]
        deck.remove(card)
        return card

    def give(self, hand: list[Fighter], cards: list[int], how: str) -> None:
        # Highest first, so that a latecomer hears first of a card that is still to be called.
        for card in sorted(cards, reverse=True):
            several = f"one of {len(cards)}" if len(cards) > 1 else ""
            note = ", ".join(filter(None, [f"Card {card}", several, how]))
            self.order.add(hand, note=note, label=str(card), rank=card)

    def on(self, card: int) -> list[Slot]:
        return [slot for slot in self.order.slots if slot.rank == card]

    def swap(self, card: int, other: int, why: str) -> None:
        for slot in self.order.slots:
            if slot.rank in (card, other):
                old, slot.rank = slot.rank, card + other - slot.rank
                slot.label = str(slot.rank)
                slot.note = f"Card {slot.rank}, swapped for the {old} {why}"
        self.order.follow_ranks()

    def holder(self, card: int) -> str:
        return f"{card} ({names(slot.who for slot in self.on(card) if slot.who.present)})"

    def unspent(self) -> list[Slot]:
        return [slot for slot in self.order.waiting if slot.who.up and slot not in self.parried]

    def offers(self, table: Table) -> Iterator[Offer]:
        yield from self.parries.offers()
        now = self.order.now
        if now is None or table.now != (now.who,) or not now.who.up:
            return
        if self.game == "dragonbane":
            if self.can_wait(now):
                yield Offer("wait", "Wait", partial(self.wait, now), "put off")
        elif self.game == "alien":
            if self.enemy_cards(now):
                yield Offer("stunt", "Force a swap with a stunt", partial(self.stunt, now))
        elif self.opening and len(self.party_cards()) > 1:
            yield Offer("swap", "Two of the party swap cards", partial(self.trade, now), "put off")

    def can_wait(self, now: Slot) -> bool:
        monster = self.ferocity.is_given(now.who.stats) or self.ferocity(now.who) > 1
        unspent = {now, *self.unspent()}
        together = all(slot in unspent for slot in self.on(now.rank) if slot.who.up)
        return together and not monster and bool(self.later_cards(now))

    def later_cards(self, now: Slot) -> list[int]:
        cards = (slot.rank for slot in self.unspent() if slot not in self.waited)
        return [card for card in dict.fromkeys(cards) if card > now.rank]

    def wait(self, now: Slot) -> None:
        self.order.put_back(now)
        later = partial(self.later_cards, now)
        if card := self.table.ask(WAIT, now.who, later, default=later()[0], label=self.holder):
            self.table.say(f"{now.who} waits, and takes the {self.holder(card)}.")
            self.waited.update(self.on(now.rank))
            self.swap(now.rank, card, f"when {now.who} waited")

    def can_parry(self) -> list[Fighter]:
        if self.game != "dragonbane" or not self.table.now:
            return []
        side = self.table.now[0].side
        return list(dict.fromkeys(slot.who for slot in self.unspent() if slot.who.side != side))

    def parry(self, who: Fighter) -> None:
        slot = next(slot for slot in self.unspent() if slot.who is who)
        self.parried.add(slot)
        self.table.say(f"{who} parries or dodges, which uses up card {slot.rank}.")

    def party_cards(self, but: int = 0) -> list[int]:
        party = (slot for slot in self.order.slots if slot.who.up and slot.who.side == PARTY)
        return [slot.rank for slot in party if slot.rank != but]

    def trade(self, now: Slot) -> None:
        """Before the first turn of a round, which is as good as between rounds."""
        self.order.put_back(now)
        if card := self.table.ask(SWAP, "table", self.party_cards, label=self.holder):
            mine = self.on(card)[0]
            others = partial(self.party_cards, card)
            if other := self.table.ask(SWAP_WITH, mine.who, others, label=self.holder):
                self.table.say(f"{mine.who} swaps for the {self.holder(other)}.")
                self.swap(mine.rank, other, "between rounds")

    def enemy_cards(self, now: Slot) -> list[int]:
        if any(mine is now for mine, _ in self.stunts):
            return []
        enemies = (s for s in self.order.slots if s.who.up and s.who.side != now.who.side)
        return list(dict.fromkeys(slot.rank for slot in enemies))

    def stunt(self, now: Slot) -> None:
        cards = self.enemy_cards(now)
        # Noted before the question, so that the stunt is not offered again while it is open.
        self.stunts.append((now, now))
        card = self.table.ask(SWAP_WITH, now.who, cards, default=cards[0], label=self.holder)
        self.stunts.pop()
        if card and (theirs := self.on(card)):
            self.stunts.append((now, theirs[0]))
            self.table.say(f"{now.who} will take the {self.holder(card)} when the round ends.")

    def corrections(self) -> Iterator[Correction]:
        """To give someone another card is to swap with whoever holds it."""
        for slot in self.order.slots if self.order.running else ():
            apply = partial(self.swap, slot.rank, why="by the GM")
            yield Correction([slot.who], "Card", slot.rank, apply, low=1, high=self.size)

    def join(self, table: Table, group: list[Fighter]) -> None:
        if self.dealing:
            table.say(f"{names(group)} will be dealt in, and act this round.")
        elif not self.order.running:
            super().join(table, group)
        elif fresh := [who for who in group if not self.order.slot(who)]:
            self.deal(fresh)

    def rejoin(self, table: Table, who: Fighter) -> None:
        if not self.order.slot(who):
            self.join(table, [who])

    def view(self, table: Table) -> View | None:
        if not self.order.slots:
            return None
        slots = sorted(self.order.slots, key=lambda slot: slot.rank)
        marks = self.order.marks(slots)
        for slot, mark in zip(slots, marks, strict=True):
            mark.note = ""  # The card speaks for itself.
            if slot.who in table.now and slot not in self.order.waiting:
                mark.state = "now" if slot is self.order.now else "done"
            if slot in self.parried:
                mark.state, mark.tags = "done", ["parried"]
            elif slot in self.waited:
                mark.tags = ["waited"]
        kept = "A new deal every round." if self.game == "dragonbane" else "Cards are kept."
        return View("cards", [Lane("", marks)], f"Cards 1 to {self.size}, lowest first. {kept}")

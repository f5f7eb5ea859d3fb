"""What the parts share: dice, counts, contests, surprise and a boss's last turns.

“Edit as Python” hands out a part with the answers put in and all else cut away. So here and in the
parts, test an answer in a plain `if`, and keep it out of f-strings. `super` may only hand a whole
hook back to `Method`.
"""

from collections.abc import Iterable, Mapping

from initlib.builder.questions import Answers
from initlib.kit import (
    AS_CALLED,
    FOES_FIRST,
    HIGHER_DEX,
    HIGHER_MODIFIER,
    PARTY,
    PLAYERS_FIRST,
    ROLL_OFF,
    SET_BY_GM,
    TABLE_CHOOSES,
    Contest,
    Fighter,
    Order,
    Owner,
    Question,
    Slot,
    Table,
    Term,
    Tie,
    bonus,
    die,
    names,
    side_title,
    some_are_surprised,
    total_of,
)
from initlib.kit.d20 import FOR_EDGE, add_lair, for_alert, wake_the_alert

TIES: dict[str, tuple[Tie, ...]] = {
    "choice": (TABLE_CHOOSES,),
    "roll-off": (ROLL_OFF,),
    "modifier": (HIGHER_MODIFIER, ROLL_OFF),
    "dex": (HIGHER_DEX, ROLL_OFF),
    "players": (PLAYERS_FIRST, TABLE_CHOOSES),
    "foes": (FOES_FIRST, TABLE_CHOOSES),
}
EXTRA = "a boss’s extra turn"
STARTED_IT = Question("opens", "Which side started the fight?", "opens")


class Part(Answers):
    begun = False

    def roll(self, table: Table, owner: Owner, who: Fighter) -> list[Term]:
        """One roll, as the parts of its sum."""
        if self.rolls == "sides" and self.bonus == "none":
            terms = [die(table, owner, self.faces)]
        else:
            edge = who.stats.advantage
            if self.surprise == "disadvantage":
                edge = max(-1, edge - who.surprised)
            terms = [die(table, owner, self.faces, edge if self.first == "high" else -edge)]
        if self.dice_count > 1:
            terms += [die(table, owner, self.faces) for _ in range(self.dice_count - 1)]
            faces = [face for face, _ in terms]
            terms = [(sum(faces), f"on the dice ({names(faces)})")]
        return terms if self.bonus == "none" else terms + self.modifiers(who)

    def modifiers(self, who: Fighter) -> list[Term]:
        if self.bonus == "dex" and self.first == "high":
            return [((who.dex - 10) // 2, "for Dexterity")]
        if self.bonus == "dex":
            return [(-((who.dex - 10) // 2), "for Dexterity")]
        if self.first == "high":
            return [bonus(who), *for_alert(who)]
        return [(-n, words or "for their bonus") for n, words in (bonus(who), *for_alert(who))]

    def score(self, who: Fighter) -> list[Term]:
        """What someone has who does not roll."""
        if self.basis == "dex":
            return [(who.dex, "for Dexterity")]
        if self.basis == "bonus":
            return [(10, "base"), *self.modifiers(who), *FOR_EDGE[who.stats.advantage]]
        if self.bonus == "none":
            return [(self.average, "as a fixed score")]
        return [(self.average, "base"), *self.modifiers(who)]

    def quickest(self, fighters: Iterable[Fighter]) -> Fighter:
        """Of those who are standing, if any are."""
        if self.bonus == "dex":
            return max(fighters, key=lambda who: (who.up, who.dex))
        return max(fighters, key=lambda who: (who.up, who.initiative + 5 * len(for_alert(who))))

    def agree_on_opener(self, table: Table) -> str:
        """The side that goes first."""
        if self.opens == "party":
            return PARTY
        if self.opens == "foes":
            return next((side for side in table.sides() if side != PARTY), PARTY)
        leaders = [members[0] for members in table.sides(table.standing).values()]
        who = table.ask(STARTED_IT, "table", leaders, label=lambda who: side_title(who.side))
        return who.side if who else PARTY

    def open_round(self, table: Table) -> None:
        self.settle_surprise(table)
        if self.surprise == "round":
            if some_are_surprised(table):
                table.name_round("Surprise round")
            else:
                for who in table.everyone:
                    who.surprised = False

    def settle_surprise(self, table: Table) -> None:
        """Whoever is still surprised after this loses the round."""
        if self.surprise in ("turn", "round"):
            wake_the_alert(table)
        else:
            for who in table.everyone:
                who.surprised = False

    def close_round(self, table: Table) -> None:
        if self.boss == "end":
            for who in table.standing:
                for _ in range(0 if who.surprised else who.stats.turns - 1):
                    table.turn(who, "A boss’s extra turn, at the end of the round")

    def turns_to_spread(self, who: Fighter) -> int:
        return super().turns_to_spread(who) if self.boss == "spread" else 0


class Countdown(Part):
    """Results that make a list, which is `order`."""

    def make_order(self, table: Table) -> None:
        if self.ties == "simultaneous" and self.rolls == "sides":
            self.order = Order(table, low_first=self.first == "low", simultaneous="enemies")
        elif self.ties == "simultaneous":
            self.order = Order(table, low_first=self.first == "low", simultaneous=True)
        elif self.result == "slot" and self.ties in ("players", "foes"):
            # Between two slots of one side there is nothing to settle.
            rule = PLAYERS_FIRST if self.ties == "players" else FOES_FIRST
            self.order = Order(table, rule, low_first=self.first == "low")
        else:
            self.order = Order(table, *TIES[self.ties], low_first=self.first == "low")
        self.place(table, table.everyone)

    def place(self, table: Table, fighters: list[Fighter]) -> None:
        """Give these their counts."""
        if self.rolls == "sides":
            for side, members in table.sides(fighters).items():
                known = self.order.side_counts.get(side)
                terms = known or self.roll(table, side, self.quickest(members))
                self.order.add(members, *terms, side=side)
        else:
            for group in table.groups(fighters):
                if self.picks == "gm" and group[0].side != PARTY:
                    continue
                if self.has_lairs and "lair" in group[0].stats.tags:
                    add_lair(self.order, group)
                elif self.rolls == "nobody" or (self.foes_have_scores and group[0].side != PARTY):
                    self.order.add(group, *self.score(group[0]))
                elif self.group_rolls:
                    self.order.add(group, *self.roll(table, group[0], group[0]))
                else:
                    for who in group:
                        self.order.add(who, *self.roll(table, who, who))
        if self.boss == "count":
            for who in fighters:
                if who.stats.turns > 1:
                    self.place_extra_turns(who)

    def place_extra_turns(self, boss: Fighter) -> None:
        # A total that is called out replaces the roll, so it must come in first.
        self.order.take_totals()
        if slot := self.order.slot(boss):
            gaps = [self.gap * n for n in range(1, boss.stats.turns)]
            counts = [
                slot.count - gap if self.first == "high" else slot.count + gap for gap in gaps
            ]
            self.order.add_several([boss], [((count, ""), EXTRA) for count in counts])

    def renew_order(self, table: Table) -> None:
        if self.again == "round" and self.order.sorted:
            if self.hold != "none":
                held = {slot.who: slot.held for slot in self.order.slots if slot.held}
            self.order.clear()
            self.place(table, table.standing)
            if self.hold != "none":
                for slot in self.order.slots:
                    slot.held = held.pop(slot.who, "")

    def rejoin(self, table: Table, who: Fighter) -> None:
        if self.counted and self.again == "round" and not self.order.slot(who):
            self.place(table, [who])

    def follow_roster(self, table: Table, who: Fighter) -> None:
        if self.counted and self.rolls == "sides":
            pass  # A side's count is not any one member's.
        elif self.basis == "dex":
            if (slot := self.order.correctable(who)) and slot.terms[0][1] == "for Dexterity":
                self.order.recount(slot, *self.score(who))
        elif self.counted and self.bonus != "none" and (self.bonus == "dex" or self.first == "low"):
            # A count with a single term was called, or set by the GM.
            if (slot := self.order.correctable(who)) and len(slot.terms) > 1:
                self.order.recount(slot, slot.terms[0], *self.modifiers(who))
        else:
            super().follow_roster(table, who)


class Contests(Part):
    """Results that only say who is ahead. A part's `line_up` follows them."""

    def line_up(self) -> None:
        raise NotImplementedError

    def make_contest(self, table: Table) -> None:
        self.contest = Contest(table, self.line_up, low_first=self.first == "low")
        self.workings: dict[Owner, Slot] = {}

    def compete(self, table: Table, rollers: Mapping[Owner, Fighter]) -> None:
        """Each is someone, or a side, with whoever rolls for them."""

        def total(owner: Owner) -> int:
            return self.total(table, owner, rollers[owner])

        if self.result == "split" or self.ties in ("players", "foes"):
            self.contest.roll(rollers, total)
        elif self.by_side:
            self.contest.roll(rollers, total, lambda side: table.roll(side, 20, "tie"))
        else:
            self.contest.roll(
                rollers, total, lambda one: table.roll(one, 20, "tie"), only_for_first=True
            )

    def total(self, table: Table, owner: Owner, who: Fighter) -> int:
        terms = tuple(self.roll(table, owner, who))
        total = total_of(table, terms)
        self.workings[owner] = Slot(who, who, terms, total, 0)
        return total

    def ranking(self) -> list[Owner]:
        """Those who rolled, from the first to the last."""
        if self.ties == "players":
            return sorted(self.contest.ahead, key=lambda s: (self.contest.ahead[s], s != PARTY))
        if self.ties == "foes":
            return sorted(self.contest.ahead, key=lambda s: (self.contest.ahead[s], s == PARTY))
        return self.contest.ranking

    def working(self, owner: Owner) -> Slot:
        """Their result. As text, it says how that came about."""
        slot, (total, *again) = self.workings[owner], self.contest.results[owner]
        if owner in self.contest.set_by_gm:
            slot.count, slot.terms = total, ((total, SET_BY_GM),)
        elif owner in self.contest.called:
            slot.count, slot.terms = total, ((total, AS_CALLED),)
        slot.note = "tied, and settled by a d20 roll-off" if again else ""
        return slot

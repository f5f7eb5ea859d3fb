"""Exalted 3e: Initiative is stolen with withering attacks, and cashed in with decisive ones."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from initlib.kit import (
    Family,
    Fighter,
    Lane,
    Method,
    Number,
    Order,
    Plan,
    Question,
    Slot,
    Source,
    Table,
    Term,
    Trait,
    View,
    numeral,
    read_dice,
)
from initlib.kit.rolls import take_rolls
from initlib.kit.successes import JOIN_BATTLE, roll_pool, successes

CHEATSHEET = Source(
    "The Acheris wiki, a combat cheatsheet for Exalted 3e (second-hand)",
    "https://gaming.acheris.net/doku.php?id=exalted3:combat",
)
RECOVERY = Source(
    "A forum answer on recovering from a crash (2020, second-hand)",
    "http://nishkriya.com/Posts/Details/35729",
)

BASE, BREAK_BONUS, OWN_CRASH, TURNS_CRASHED = 3, 5, 5, 3
WITHERING, DECISIVE, NO_ATTACK = "withering", "decisive", "something else"
HIT, MISS, MORE = "hit", "miss", "more"
LISTED = 16
"""How many amounts of withering damage are offered at a time."""
WITHERING_RESULTS = (MISS, *map(str, range(LISTED)), MORE)
D20 = range(1, 21)

ATTACK = Question("attack", "What kind of attack does {who} make?", "action")
TARGET = Question("target", "Whom does {who} attack?")
LANDS = Question("decisive", "Does {who}’s decisive attack land?")
LIKELY = Question("attack roll", "How well does {who} attack?")


@lru_cache
def mean_damage(dice: str) -> float:
    return read_dice(dice).mean


@dataclass
class Withering:
    attacker: Slot
    target: Slot
    damage: int

    def __str__(self) -> str:
        blow = f"{self.attacker.who} withers {self.target.who} for {self.damage}"
        now = f"{numeral(self.attacker.count)} against {numeral(self.target.count)}"
        return f"{blow}: Initiative is now {now}."


class Exalted3(Method):
    id = "exalted3"
    name = "Exalted stolen Initiative"
    summary = (
        "Most attacks steal Initiative and do no harm; a decisive one spends all of yours as "
        "damage."
    )
    family = Family.TIMED
    games = ("Exalted 3e",)
    sources = (CHEATSHEET, RECOVERY)
    traits = (Trait.NEW_ORDER, Trait.ONE_TURN, Trait.BONUS, Trait.EVEN)
    uses = ("initiative", "attack", "ac", "damage", "surprised")
    revision = 2

    decisive_from = Number(
        "Suggest a decisive attack from",
        12,
        low=1,
        high=30,
        help="Simulated fighters follow it.",
        called="decisive attacks at {}",
    )

    join_battle = JOIN_BATTLE

    def start(self, table: Table) -> None:
        self.order = Order(table, simultaneous=True)
        self.crashed_by: dict[Fighter, Fighter] = {}
        self.turns_crashed: Counter[Fighter] = Counter()
        self.recovered_in: dict[Fighter, int] = {}
        self.still_to_act: list[Slot] = []
        """Those on this count whose turn has not begun."""
        self.withering: list[Withering] = []
        self.hits: list[Slot] = []
        self.misses: list[Slot] = []
        self.order.add_slots(self.roll(table, table.everyone))

    def join(self, table: Table, group: list[Fighter]) -> None:
        for slot in self.roll(table, group):
            self.order.add(slot.who, *slot.terms)

    def roll(self, table: Table, fighters: list[Fighter]) -> list[Slot]:
        def roll(who: Fighter) -> tuple[Term, ...]:
            return successes(roll_pool(table, who, self.join_battle(who))), (BASE, "base")

        def hint(who: Fighter) -> str:
            return f"successes on {self.join_battle(who)}d10 + {BASE}"

        return take_rolls(table, ([who] for who in fighters), roll, hint)

    def round(self, table: Table) -> None:
        for slots in self.order.counts():
            self.still_to_act = slots.copy()
            while self.still_to_act:
                self.act(table, self.still_to_act.pop(0), tied=len(slots) > 1)
            self.take_effect(table)

    def act(self, table: Table, slot: Slot, *, tied: bool) -> None:
        who = slot.who
        if who.surprised:
            table.lose(who, "surprised", "surprise")
            return
        self.follow_crash(table, slot)

        def reason() -> str:
            tie = "; nothing takes effect until all on this count have acted" if tied else ""
            return f"Initiative {slot}{'; crashed' if slot.count <= 0 else ''}{tie}"

        who.plan = Plan()  # The turn itself draws no blood: only a decisive hit does.
        with table.acting(who, reason):
            self.attack(table, slot)
        who.plan = who.usual

    def attack(self, table: Table, slot: Slot, only: Fighter | None = None) -> None:
        who = slot.who

        def kinds() -> list[str]:
            able = [WITHERING, DECISIVE, NO_ATTACK] if slot.count > 0 else [WITHERING, NO_ATTACK]
            return able if who.up else []

        def enemies() -> list[Fighter]:
            in_reach = [only] if only else [one.who for one in self.order.slots]
            return [one for one in in_reach if one.up and one.side != who.side]

        usual = DECISIVE if slot.count >= self.decisive_from else WITHERING
        kind = table.ask(ATTACK, who, kinds, default=usual)
        if kind == DECISIVE:
            easiest = min(enemies(), key=lambda one: one.stats.ac, default=None)
            likely = HIT if easiest and self.margin(table, who, easiest) >= 0 else MISS
            landed = table.ask(LANDS, who, (HIT, MISS), default=likely) == HIT
            (self.hits if landed else self.misses).append(slot)
        elif kind == WITHERING:
            worth_it = {one.who for one in self.order.slots if one.count > 0}
            if target := table.ask(TARGET, who, enemies, prefer=worth_it.__contains__):
                self.wither(table, slot, target)

    def margin(self, table: Table, who: Fighter, target: Fighter) -> int:
        """By how much a d20 attack would hit. It only sets the answer that is suggested."""
        return table.assume(LIKELY, who, D20) + who.stats.attack - target.stats.ac

    def wither(self, table: Table, slot: Slot, target: Fighter) -> None:
        who, margin = slot.who, self.margin(table, slot.who, target)
        likely = max(0, min(LISTED - 1, int(mean_damage(who.stats.damage) + margin) // 3))
        damage = Question("withering", f"How much does {{who}} wither {target}?")
        usual, least = MISS if margin < 0 else str(likely), 0
        result = table.ask(damage, who, WITHERING_RESULTS, default=usual)
        while result == MORE:
            least += LISTED
            amounts = [*map(str, range(least, least + LISTED)), MORE]
            result = table.ask(damage, who, amounts, default=amounts[0])
        if result and result != MISS and (theirs := self.order.slot(target)):
            self.withering.append(Withering(slot, theirs, int(result)))

    def decisive_damage(self, table: Table) -> None:
        dice = {slot.who: max(0, int(slot.count)) for slot in self.hits}

        def reason() -> str:
            pools = ", and ".join(f"{count} dice for {who}" for who, count in dice.items())
            return f"Decisive damage: roll {pools}"

        def attacks(who: Fighter) -> int:
            return max(1, dice[who] // BASE) * who.stats.attacks

        if dice:
            table.turn(list(dice), reason, attacks=attacks, extra=True)

    def take_effect(self, table: Table) -> None:
        """Nothing does until everyone on a count has acted."""
        self.decisive_damage(table)
        crashed = [slot for slot in self.order.slots if slot.count <= 0]
        for slot in self.hits:
            self.order.recount(slot, (BASE, "after a decisive hit"))
            table.say(f"{slot.who} goes back to Initiative {BASE}.")
        for slot in self.misses:
            self.miss(table, slot)
        for blow in self.withering:
            self.change(blow.attacker, blow.damage + 1, "for a withering hit")
            self.change(blow.target, -blow.damage, "withered away")
            table.say(blow)
        # Of several who crash one foe together, the first is rewarded.
        breaks: dict[Slot, Slot] = {}
        for blow in self.withering:
            if blow.damage and blow.target.count <= 0 and blow.target not in crashed:
                breaks.setdefault(blow.target, blow.attacker)
        self.withering, self.hits, self.misses = [], [], []
        shifts = []
        for target, attacker in breaks.items():
            self.crash(table, target, attacker)
            if attacker in crashed and self.crashed_by.get(attacker.who) is target.who:
                shifts.append((attacker, target.who))
        for slot in crashed:
            if slot.count > 0:
                self.recover(table, slot.who)
        for attacker, foe in shifts:
            self.shift(table, attacker, foe)

    def miss(self, table: Table, slot: Slot) -> None:
        self.change(slot, -3 if slot.count >= 11 else -2, "for a decisive miss")
        if slot.count <= 0:
            self.crashed_by.pop(slot.who, None)
            self.change(slot, -OWN_CRASH, "for crashing themselves")
            table.say(f"{slot.who} crashes by their own doing, which costs {OWN_CRASH} more.")
        table.say(f"{slot.who} misses, and falls to Initiative {numeral(slot.count)}.")

    def shift(self, table: Table, slot: Slot, foe: Fighter) -> None:
        """They have crashed whoever crashed them."""
        who = slot.who
        (fresh,) = self.roll(table, [who])
        self.order.recount(slot, (max(BASE, slot.count), "before"), (fresh.count, "for a shift"))
        self.recover(table, who)
        table.say(f"{who} has turned the tables, and adds {fresh.count:g} for Join Battle.")
        reason = f"Initiative Shift: a fresh turn, in which any attack must be on {foe}"
        if table.turn(who, reason, attacks=0, extra=True):
            self.attack(table, slot, only=foe)
            self.take_effect(table)

    def change(self, slot: Slot, amount: float, wording: str) -> None:
        if amount:
            self.order.recount(slot, (slot.count, "before"), (amount, wording))

    def crash(self, table: Table, target: Slot, attacker: Slot) -> None:
        who = target.who
        self.crashed_by[who] = attacker.who
        if who in self.recovered_in and table.round <= self.recovered_in[who] + 1:
            table.say(f"{who} crashes again, too soon for {attacker.who} to earn a bonus.")
        else:
            self.change(attacker, BREAK_BONUS, f"for crashing {who}")
            table.say(f"{who} crashes, which takes {attacker.who} to {numeral(attacker.count)}.")

    def follow_crash(self, table: Table, slot: Slot) -> None:
        """As a turn starts: count it if they are crashed, or end a crash that has run its time."""
        who = slot.who
        if slot.count > 0:
            del self.turns_crashed[who]  # The GM may have corrected them out of it.
        elif self.turns_crashed[who] < TURNS_CRASHED:
            self.turns_crashed[who] += who.up
        elif who.up:
            self.order.recount(slot, (BASE, "on recovering from a crash"))
            self.recover(table, who)

    def recover(self, table: Table, who: Fighter) -> None:
        self.crashed_by.pop(who, None)
        del self.turns_crashed[who]
        self.recovered_in[who] = table.round

    def view(self, table: Table) -> View | None:
        marks = self.order.marks()
        for slot, mark in zip(self.order.slots, marks, strict=True):
            if slot in self.still_to_act and mark.state == "done":
                mark.state = "waiting"
            if slot.count <= 0:
                mark.tags = ["crashed"]
        caption = "The highest Initiative that has not acted this round goes next."
        return View("list", [Lane("", marks)], caption) if marks else None

"""Declarations, which bind: the power that was declared, and the target where one is named."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from initlib.kit.fighter import Fighter
from initlib.kit.order import Order
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.casting import Casting
from initlib.lab.combat.powers import Power
from initlib.lab.combat.tactics import POINT, Tactics
from initlib.lab.simulate.luck import Streams

WEIGHED = 8
"""In a crowd, nobody weighs more targets than this."""


class Intent(NamedTuple):
    power: Power | None
    target: Fighter | None


class Intents:
    def __init__(self, battle: Battle, tactics: Tactics, casting: Casting, luck: Streams) -> None:
        self._battle, self._table, self._luck = battle, battle.table, luck
        self._tactics, self._casting = tactics, casting
        self._names_targets = battle.table.entry.method.names_targets

    def begin(self) -> None:
        self._intents: dict[Fighter, Intent] = {}
        self._spoiled: dict[Fighter, Power] = {}
        self.round_begins()

    def round_begins(self) -> None:
        for power in self._spoiled.values():
            power.spend()
        self._spoiled.clear()
        # A long spell is not declared again.
        self._intents = {
            who: one for who, one in self._intents.items() if one.power and one.power.action.rounds
        }
        self._heard: dict[Fighter, Intent] = {}
        """What has been said aloud this round."""
        self._claimed: Counter[tuple[str, Fighter]] = Counter()
        """What each side's declared blows should deal to each enemy."""
        self._healers: Counter[str] = Counter()
        self._places: dict[Fighter, int] = {}

    def declare(self, standing: Sequence[Fighter]) -> None:
        """Those who declare together hear their allies, but not their enemies."""
        spoken = {}
        order = getattr(self._table.rule, "order", None)
        if self._names_targets and not self._places and isinstance(order, Order) and order.sorted:
            self._places = {slot.who: place for place, slot in enumerate(order.slots)}
        for who in standing:
            held = self._tactics.conditions.on(who)
            if power := None if held else self._casting.decide(who, self._healers[who.side]):
                who.plan = power.plan
                self._healers[who.side] += bool(power.heals)
            attacks = self._names_targets and not held and (not power or power.bonus)
            spoken[who] = Intent(power, self._name_target(who) if attacks else None)
        self._intents |= spoken
        self._heard |= spoken

    def carry_out(self, who: Fighter) -> Intent | None:
        """What they are bound to, if they have declared."""
        intent = self._intents.pop(who, None)
        # A rule that puts a lesser spell in place of a spoiled one leaves them the greater.
        changed = intent and intent.power and intent.power.plan != who.plan
        if self._spoiled.pop(who, None) or changed:
            return Intent(None, None)
        return intent

    def spoil(self, who: Fighter) -> None:
        if (intent := self._intents.pop(who, None)) and intent.power:
            self._spoiled[who] = intent.power

    def waste(self, who: Fighter, target: Fighter) -> None:
        self._battle.wasted += who in self._battle.planning
        if story := self._table.story:
            story.beats[-1].too_late = target

    def _name_target(self, who: Fighter) -> Fighter | None:
        """The usual target, passing over those whom allies' blows should already fell."""
        enemies, side, claimed = self._battle.strikers[who].targets, who.side, self._claimed
        if not enemies:
            return None
        if not self._battle.focus:
            start = self._luck.next(who.id) % len(enemies)
            enemies = enemies[start:] + enemies[:start]
        unclaimed = (one for one in enemies if claimed.get((side, one), 0) < one.hp * POINT)
        open_to = list(islice(unclaimed, WEIGHED if self._places else 1)) or enemies[:1]
        target = self._forestall(who, open_to) or open_to[0]
        claimed[side, target] += self._tactics.blows(who, target)
        return target

    def _forestall(self, who: Fighter, enemies: Sequence[Fighter]) -> Fighter | None:
        """Of those whom they could fell before they act, whoever has the most harmful plan."""
        places, striker = self._places, self._battle.strikers[who]
        if who not in places or not striker.weapon:
            return None
        reach = striker.attacks * striker.weapon.damage.halves // 2
        slower = [one for one in enemies if one.hp <= reach and places.get(one, -1) > places[who]]
        return max(slower, key=lambda one: self._harm(one, who), default=None)

    def _harm(self, enemy: Fighter, who: Fighter) -> int:
        power, target = self._heard.get(enemy, (None, who))
        if power:
            return power.heals.halves * 20 if power.heals else self._tactics.worth(enemy, power)
        return self._tactics.blows(enemy, target) if target else 0

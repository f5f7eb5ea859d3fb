"""Using a power: its recharge, its dice and its targets' saves."""

from collections.abc import Sequence

from initlib.kit.fighter import Fighter
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.powers import Power
from initlib.lab.combat.tactics import Tactics
from initlib.lab.simulate.luck import Streams


class Casting:
    def __init__(self, battle: Battle, tactics: Tactics, luck: Streams) -> None:
        self._battle, self._conditions, self._tactics = battle, tactics.conditions, tactics
        self._strikers, self._luck = battle.strikers, luck
        self._powers = [power for one in battle.strikers.values() for power in one.powers]

    def begin(self) -> None:
        for power in self._powers:
            power.refresh()

    def new_turn(self) -> None:
        self._rider_used = False

    def decide(self, who: Fighter, healers: int = 0) -> Power | None:
        """Roll to recharge, and then choose. Where plans are declared, that is when both come."""
        if not (powers := self._strikers[who].powers):
            return None
        for power in powers:
            if not power.charged:
                power.charged = self._luck.next(who.id) % 6 + 1 >= power.action.recharge
        return self._tactics.choose(who, healers)

    def use(self, who: Fighter, power: Power) -> None:
        battle, luck = self._battle, self._luck
        weapon = self._strikers[who].weapon
        # A spell that was declared, or is their usual action, has been counted.
        counted = who.plan.has("spell") if who.plan is not who.usual else weapon and weapon.spell
        battle.spells += power.action.kind == "spell" and not counted
        if power.heals:
            targets = self._tactics.patients(who, power)[: power.targets]
            amount = max(1, power.heals.roll(luck.next(who.id)))
            for target in targets:
                battle.heal(who, target, amount)
        else:
            targets = list(self._victims(who, power))
            damage = power.damage.roll(luck.next(who.id)) if power.damage else 0
            for target in targets:
                self._strike(who, power, target, damage)
        if targets:
            power.spend()
        battle.stop_if_over()

    def after_hit(self, who: Fighter, target: Fighter) -> None:
        """Once in a turn, a hit brings a condition with it."""
        for power in () if self._rider_used else self._strikers[who].powers:
            if power.on_a_hit and power.ready and self._conditions.can_stop(power, target):
                self._rider_used = True
                power.spend()
                self._strike(who, power, target, 0)
                return

    def _victims(self, who: Fighter, power: Power) -> Sequence[Fighter]:
        if self._battle.focus or not power.damage:
            return self._tactics.victims(who, power)
        left = self._strikers[who].targets.copy()
        count = min(power.targets, len(left))
        return [left.pop(self._luck.next(who.id) % len(left)) for _ in range(count)]

    def _strike(self, who: Fighter, power: Power, target: Fighter, damage: int) -> None:
        saved = self._conditions.saves(target, power.action.save, power.dc)
        if (share := damage // 2 if saved else damage) > 0:
            self._battle.wound(who, target, share)
        if power.action.condition and not saved and self._conditions.can_stop(power, target):
            self._conditions.impose(who, power, target)

"""Whether to use a power, and on whom: healing first, and then whatever promises the most.

Promises are in fortieths of a hit point. Sums of floats differ between Pythons, and these do not.
"""

from collections.abc import Sequence

from initlib.kit.fighter import Fighter
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.conditions import Conditions
from initlib.lab.combat.dying import Deathwatch
from initlib.lab.combat.powers import Power
from initlib.roster import PARTY

POINT = 40
FEWEST_SAVES = 7
"""Of 20. Nobody counts on a condition for more than about three turns."""
TARGETS_TO_A_STEP = 8
"""Weighing a power can mean looking at every enemy."""


class Tactics:
    def __init__(self, battle: Battle, conditions: Conditions, dying: Deathwatch) -> None:
        self._strikers, self._meter = battle.strikers, battle.table.meter
        self.conditions, self._dying = conditions, dying
        self._sides = battle.table.sides(battle.table.fighters)

    def choose(self, who: Fighter, healers: int = 0) -> Power | None:
        """The power to use, or None to attack. So many `healers` have already said they will."""
        striker = self._strikers[who]
        ready = [power for power in striker.powers if power.ready and not power.on_a_hit]
        if not ready or not striker.targets:
            return None
        self._meter.steps += len(ready) * (1 + len(striker.targets) // TARGETS_TO_A_STEP)
        for power in ready:
            if power.heals and len(self.patients(who, power)) > healers:
                return power
        attack = self.blows(who, striker.targets[0])
        best, most = None, attack
        for power in ready:
            if not power.heals and (worth := self.worth(who, power) + power.bonus * attack) > most:
                best, most = power, worth
        return best

    def patients(self, who: Fighter, power: Power) -> list[Fighter]:
        """The fallen; then those at half or less, to whom it would give back a quarter."""
        assert power.heals
        enough = 2 * power.heals.halves
        wounded = [
            one
            for one in self._sides[who.side]
            if one.up and 0 < 2 * one.hp <= one.stats.hp <= enough
        ]
        fallen = self._dying.fallen() if who.side == PARTY and self._dying.tallies else []
        return fallen + sorted(wounded, key=lambda one: one.hp)

    def victims(self, who: Fighter, power: Power) -> Sequence[Fighter]:
        """Damage goes where attacks would, and a condition to the most dangerous enemies."""
        enemies = self._strikers[who].targets
        if not power.damage:
            able = [one for one in enemies if self.conditions.can_stop(power, one)]
            enemies = sorted(able, key=lambda one: -self.threat(one, who))
        return enemies[: power.targets]

    def worth(self, who: Fighter, power: Power) -> int:
        """The damage that it should deal, and that its condition should prevent."""
        conditions, action, total = self.conditions, power.action, 0
        if action.condition and power.concentration and conditions.concentration(who):
            return 0
        for target in self.victims(who, power):
            fails = conditions.failures(target, action.save, power.dc)
            if power.damage:
                total += min(target.hp * POINT, power.damage.halves * (20 + fails) // 2)
            if action.condition and conditions.can_stop(power, target):
                repeats = action.until in ("", "it saves")
                saves = max(FEWEST_SAVES, 20 - fails) if repeats else 20
                total += self.threat(target, who) * fails // saves
        return total

    def blows(self, who: Fighter, target: Fighter) -> int:
        """What a turn of attacks should deal."""
        striker = self._strikers[who]
        if not striker.weapon:
            return 0
        hits = max(1, min(19, 21 + striker.attack - target.stats.ac))
        return striker.attacks * hits * min(striker.weapon.damage.halves, 2 * target.hp)

    def threat(self, who: Fighter, target: Fighter) -> int:
        """What a round of attacks should deal, with all that a boss adds."""
        stats = who.stats
        attacks = stats.attacks * stats.turns + stats.legendary
        return self.blows(who, target) * attacks // stats.attacks

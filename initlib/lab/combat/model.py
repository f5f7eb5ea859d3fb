"""Attacks, wounds and falls, and the counts that the metrics read."""

from bisect import insort
from collections.abc import Sequence

from initlib.kit.fighter import Fighter
from initlib.kit.method import Method
from initlib.kit.table import Attacks, Extra, Loss
from initlib.lab.combat.assumptions import MAX_ROUNDS, assumptions
from initlib.lab.combat.damage import Weapon, weapon_for
from initlib.lab.combat.settled import fight_on
from initlib.lab.combat.stage import Stage
from initlib.lab.combat.striker import Striker
from initlib.lab.simulate.luck import MODULUS, MULTIPLIER, numbers
from initlib.lab.simulate.table import Model, SimulatingTable
from initlib.live.referee import on_own_turn


class _Over(BaseException):
    """Unwinds the rule. Not an Exception, so that no `except` in a house rule can swallow it."""


class Combat(Model):
    def __init__(self, table: SimulatingTable, targeting: str) -> None:
        super().__init__(table)
        self.side, self.focus = table.side, targeting == "focus"
        self.targets: dict[str, list[Fighter]] = {who.side: [] for who in table.fighters}
        self.hunters = {
            side: [targets for other, targets in self.targets.items() if other != side]
            for side in self.targets
        }
        """For each side, the lists of targets that its members are in."""
        self.strikers = {
            who: Striker(who, self.targets[who.side], table.actions) for who in table.fighters
        }
        weakest_first = sorted(table.fighters, key=_frailty)
        self._enemies = {s: [who for who in weakest_first if who.side != s] for s in self.targets}
        self.follows_wounds = table.entry.method.changed is not Method.changed
        self._story = table.story
        powers = any(striker.powers for striker in self.strikers.values())
        self.stage = Stage(self) if powers or table.entry.method.names_targets else None
        table.stage = self.stage
        self._may_repeat = not (self.stage or self._story or self.follows_wounds)
        self.cycle: list[Fighter] | None = None
        """Who acted in each round of the last fight, if the rule settled that at the start."""
        self.settled_at_once = False
        """Whether it did so without playing the first round itself."""
        self.planning: set[Fighter] = set()
        """Those who have declared, and have yet to act."""
        self._struck: list[tuple[Fighter, Fighter]] | None = None
        """In a simultaneous turn, who has hit or healed whom so far."""

    def assumptions(self) -> list[str]:
        """What the model does with this roster, in sentences."""
        return assumptions(self)

    def fight(self, name: bytes) -> None:
        """Play the fight whose luck comes from `name` to its end."""
        table = self.table
        for side, targets in self.targets.items():
            targets[:] = self._enemies[side]
        # Each has luck of their own, so someone's third attack is the same under any method.
        lucks = numbers(name + b"/attacks", len(self.strikers))
        for striker, luck in zip(self.strikers.values(), lucks, strict=True):
            striker.acted, striker.luck = False, luck
            striker.turns = striker.dealt = 0
        self.party_up, self.foes_up = len(table.party), len(table.foes)
        self.party_drops = self.early_drops = self.mutual_kills = 0
        self.spells = self.spoiled = self.wasted = 0
        self.opening_turns: int | None = None
        """The enemies' turns proper before the party's first, once it has had one."""
        self._enemy_turns = 0
        self.planning.clear()
        self._struck = self.cycle = None
        if self.stage:
            self.stage.begin(name)
        table.begin(name)
        try:
            while table.round < MAX_ROUNDS:
                if cycle := self._may_repeat and table.settled_order():
                    self.cycle, self.settled_at_once = cycle, not table.round
                    fight_on(self, cycle)
                    break
                table.play_round()
        except _Over:
            pass

    def declared(self, fighters: Sequence[Fighter]) -> None:
        self.planning.update(who for who in fighters if who.up)
        if self.stage:
            self.stage.plans.declare(fighters)

    def take(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra
    ) -> Sequence[Fighter]:
        if not isinstance(who, Fighter):
            return self._at_once([one for one in who if one.up], attacks, extra)
        if not who.up:
            return ()
        striker, stage = self.strikers[who], self.stage
        striker.acted = True
        weapon = striker.weapon
        if who.plan is not who.usual:
            weapon = weapon_for(who.stats.damage, who.usual, who.plan)
        left = (
            striker.attacks if attacks is None else attacks(who) if callable(attacks) else attacks
        )
        stopped = stage is not None and who in stage.stopped
        if not extra or (extra is not True and who not in extra):
            striker.turns += not stopped
            if self.opening_turns is None:
                self.opens((who,))
        if weapon and left and not stopped:
            self._attack(who, striker, weapon, left)
        if self.planning:
            self.planning.discard(who)
        return (who,)

    def lost(self, who: Fighter, cause: Loss) -> None:
        if who.up:
            if cause == "spell":
                self.spells += 1
                self.spoiled += 1
                self.wasted += who in self.planning
                if self.stage:
                    self.stage.plans.spoil(who)
            self.planning.discard(who)

    def wound(self, attacker: Fighter, target: Fighter, damage: int) -> None:
        had = target.hp
        if damage < had:
            target.hp = had - damage
            self.strikers[attacker].dealt += damage
        else:
            target.hp = 0
            self.strikers[attacker].dealt += had
            # Others in a simultaneous turn do not waste blows on someone who is about to fall.
            for targets in self.hunters[target.side]:
                targets.remove(target)
        if self._story:
            self._story.wounded(target, damage)
        if self.stage:
            self.stage.wounded(target, damage, damage - had)
        if self._struck is not None:
            self._struck.append((attacker, target))
        elif target.hp and not self.follows_wounds:
            target.hurt = True
        else:
            self._land(target)

    def heal(self, healer: Fighter, target: Fighter, amount: int) -> None:
        target.hp = min(target.stats.hp, target.hp + amount)
        if self._story:
            self._story.healed(target, amount)
        if self._struck is not None:
            self._struck.append((healer, target))
        else:
            self._mend(target)

    def fall(self, who: Fighter) -> None:
        who.up = False
        if who.side == self.side:
            self.party_up -= 1
            self.party_drops += 1
            self.early_drops += not self.strikers[who].acted
        else:
            self.foes_up -= 1

    def rise(self, who: Fighter) -> None:
        """Only the party gets back up. The rule is told by the stage, when it can listen."""
        who.up = True
        self.party_up += 1
        for targets in self.hunters[who.side]:
            insort(targets, who, key=_frailty)

    def stop_if_over(self) -> None:
        if not (self.party_up and self.foes_up):
            raise _Over

    def opens(self, actors: Sequence[Fighter]) -> None:
        """Count turns towards `opening_turns`."""
        for who in actors:
            if who.side == self.side:
                self.opening_turns = self._enemy_turns
            else:
                self._enemy_turns += 1

    def _attack(self, who: Fighter, striker: Striker, weapon: Weapon, left: int) -> None:
        targets, stage = striker.targets, self.stage
        if weapon.spell:
            self.spells += 1
        if stage:
            left = stage.act(who, left)
        while left > 0 and targets:
            left -= 1
            luck = striker.luck = striker.luck * MULTIPLIER % MODULUS
            target = targets[0] if self.focus else targets[(luck >> 40) % len(targets)]
            face, critical_from = luck % 20 + 1, 20
            if stage:
                target, face, critical_from = stage.aim(who, weapon, target, luck)
            ac = target.stats.ac
            if target.off_guard:
                ac -= self.strikers[target].dodge
            if face == 1 or (face + striker.attack + who.modifier < ac and face != 20):
                continue
            dice = weapon.damage
            damage = dice.roll(luck) if face < critical_from else dice.critical(luck)
            if damage > 0:
                self.wound(who, target, damage)
            if stage:
                stage.casting.after_hit(who, target)
            if not target.up:
                self.stop_if_over()

    def _at_once(self, actors: list[Fighter], attacks: Attacks, extra: Extra) -> Sequence[Fighter]:
        """Everyone strikes before any blow lands."""
        if len(actors) < 2:
            return actors and self.take(actors[0], attacks, extra)
        if self.opening_turns is None:
            self.opens([who for who in on_own_turn(actors, extra) if who.side == self.side])
        struck = self._struck = []
        for who in actors:
            self.take(who, attacks, extra)
        killers = {to: by for by, to in struck if not to.hp and by.side != to.side}
        self.mutual_kills += any(killer in killers for killer in killers.values())
        for by, to in struck:
            (self._mend if by.side == to.side else self._land)(to)
        self._struck = None
        self.stop_if_over()
        return actors

    def _land(self, target: Fighter) -> None:
        target.hurt = True
        if not target.hp and target.up:
            self.fall(target)
            if self.table.dropped(target) and self.stage:
                self.stage.had_their_moment.add(target)
            if target in self.planning:
                self.planning.remove(target)
                self.wasted += 1
        if self.follows_wounds:
            self._changed(target)

    def _mend(self, target: Fighter) -> None:
        if self.stage and target.hp and not target.up:
            self.stage.revive(target)
        self._changed(target)

    def _changed(self, who: Fighter) -> None:
        if self.stage:
            self.stage.changed(who, at_once=self._struck is not None)
        else:
            self.table.rule.changed(self.table, who)


def _frailty(who: Fighter) -> tuple[int, int]:
    return who.stats.hp, who.id

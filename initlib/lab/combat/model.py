"""Turns, attacks, wounds and falls."""

from collections.abc import Sequence
from math import inf

from initlib.kit.fighter import Fighter
from initlib.kit.table import Attacks, Extra, Loss
from initlib.lab.combat.assumptions import MAX_ROUNDS, assumptions
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.damage import Weapon, weapon_for
from initlib.lab.combat.striker import Striker
from initlib.lab.combat.upkeep import CombatUpkeep
from initlib.lab.simulate.luck import MODULUS, MULTIPLIER, numbers
from initlib.lab.simulate.model import Stop
from initlib.lab.simulate.table import SimulatingTable
from initlib.live.referee import on_own_turn


class Combat(Battle):
    def __init__(self, table: SimulatingTable, targeting: str) -> None:
        super().__init__(table, targeting)
        self._story, self._meter = table.story, table.meter
        powers = any(striker.powers for striker in self.strikers.values())
        self.upkeep = CombatUpkeep(self) if powers or table.entry.method.names_targets else None
        table.seat(self, self.upkeep)

    def assumptions(self) -> list[str]:
        """What the model does with this roster, in sentences."""
        return assumptions(self, death_saves=bool(self.upkeep and self.upkeep.dying.in_use))

    def fight(self, name: bytes) -> None:
        """Play the fight whose luck comes from `name` to its end."""
        self.begin()
        # Each has luck of their own, so someone's third attack is the same under any method.
        lucks = numbers(name + b"/attacks", len(self.strikers))
        for striker, luck in zip(self.strikers.values(), lucks, strict=True):
            striker.acted, striker.luck = False, luck
            striker.turns = striker.dealt = 0
        self.opening_turns: int | None = None
        """The enemies' turns proper before the party's first, once it has had one."""
        self.first_fall = inf
        """How many of those had begun when a PC first dropped before having a turn."""
        self._enemy_turns = 0
        self._struck: list[tuple[Fighter, Fighter]] | None = None
        """In a simultaneous turn, who has hit or healed whom so far."""
        if self.upkeep:
            self.upkeep.begin(name)
        self.table.begin(name)
        self.table.play_until_stopped(MAX_ROUNDS)

    def declared(self, standing: Sequence[Fighter]) -> None:
        self.planning.update(standing)
        if self.upkeep:
            self.upkeep.plans.declare(standing)

    def take(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra
    ) -> Sequence[Fighter]:
        if not isinstance(who, Fighter):
            if len(who) != 1:
                return self._at_once([one for one in who if one.up], attacks, extra)
            who = who[0]
        if not who.up:
            return ()
        striker = self.strikers[who]
        striker.acted = True
        able = self.upkeep is None or who not in self.upkeep.stopped
        if not extra or (extra is not True and who not in extra):
            striker.turns += able
            if self.opening_turns is None:
                if who.side == self.side:
                    self.opening_turns = self._enemy_turns
                self._enemy_turns += 1
        if attacks is None:
            attacks = striker.attacks
        elif callable(attacks):
            attacks = attacks(who)
        weapon = striker.weapon
        if who.plan is not who.usual:
            weapon = weapon_for(who.stats.damage, who.usual, who.plan)
        if able and attacks and weapon is not None:
            self._attack(who, striker, weapon, attacks)
        if self.planning:
            self.planning.discard(who)
        return (who,)

    def lost(self, who: Fighter, cause: Loss) -> None:
        if who.up:
            if cause == "spell":
                self.spells += 1
                self.spoiled += 1
                self.wasted += who in self.planning
                if self.upkeep:
                    self.upkeep.plans.spoil(who)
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
        if self._story is not None:
            self._story.wounded(target, damage)
        if self.upkeep is not None:
            self.upkeep.wounded(target, damage, damage - had)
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

    def _attack(self, who: Fighter, striker: Striker, weapon: Weapon, left: int) -> None:
        targets, upkeep = striker.targets, self.upkeep
        self._meter.steps += left * striker.steps
        if weapon.spell:
            self.spells += 1
        if upkeep is not None:
            left = upkeep.act(who, left)
        while left > 0 and targets:
            left -= 1
            luck = striker.luck = striker.luck * MULTIPLIER % MODULUS
            target = targets[0] if self.focus else targets[(luck >> 40) % len(targets)]
            face, critical_from = luck % 20 + 1, 20
            if upkeep is not None:
                target, face, critical_from = upkeep.aim(who, weapon, target, luck)
            ac = target.stats.ac
            if target.off_guard:
                ac -= self.strikers[target].dodge
            if face == 1 or (face + striker.attack + who.modifier < ac and face != 20):
                continue
            dice = weapon.damage
            damage = dice.roll(luck) if face < critical_from else dice.critical(luck)
            if damage > 0:
                self.wound(who, target, damage)
            if upkeep is not None:
                upkeep.casting.after_hit(who, target)
            if not (self.party_up and self.foes_up):
                raise Stop

    def _at_once(self, actors: list[Fighter], attacks: Attacks, extra: Extra) -> Sequence[Fighter]:
        """Everyone strikes before any blow lands."""
        if len(actors) < 2:
            return actors and self.take(actors[0], attacks, extra)
        if self.opening_turns is None and any(
            who.side == self.side for who in on_own_turn(actors, extra)
        ):
            self.opening_turns = self._enemy_turns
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
            target.up = False
            if target.side == self.side:
                self.party_up -= 1
                self.party_drops += 1
                if not self.strikers[target].acted:
                    self.early_drops += 1
                    self.first_fall = min(self.first_fall, self._enemy_turns)
            else:
                self.foes_up -= 1
            if self.table.dropped(target) and self.upkeep:
                self.upkeep.had_their_moment.add(target)
            if target in self.planning:
                self.planning.remove(target)
                self.wasted += 1
        if self.follows_wounds:
            self._changed(target)

    def _mend(self, target: Fighter) -> None:
        if self.upkeep and target.hp and not target.up:
            self.upkeep.revive(target)
        self._changed(target)

    def _changed(self, who: Fighter) -> None:
        if self.upkeep:
            self.upkeep.changed(who, at_once=self._struck is not None)
        else:
            self.table.rule.changed(self.table, who)

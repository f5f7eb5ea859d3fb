"""Saving throws, and the conditions that cost a turn. The live table's `Effects` times them."""

from collections.abc import Sequence

from initlib.kit.fighter import Fighter
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.powers import Power
from initlib.lab.simulate.luck import Streams
from initlib.live.effects import Effect, Effects

A_MINUTE = 10
CONCENTRATION_DC = 10
_DURATIONS = {"my next turn starts": "start", "my next turn ends": "end"}
_DURATIONS["its next turn ends"] = "end"


class Conditions:
    def __init__(self, battle: Battle, luck: Streams) -> None:
        self._battle, self._table, self._luck = battle, battle.table, luck
        self._by_round = battle.table.entry.method.durations_by_round

    def begin(self) -> None:
        self._effects = Effects()
        self._causes: dict[Effect, Power] = {}
        self._timed = False
        """Whether any effect so far ends with a turn or a round, and not with a save."""
        self._lost_in: dict[Fighter, int] = {}

    def on(self, who: Fighter) -> Effect | None:
        for effect in self._effects.active:
            if effect.on is who:
                return effect
        return None

    def stopped(self, fighters: Sequence[Fighter]) -> Sequence[Fighter]:
        return [who for who in fighters if self.on(who)] if self._effects.active else ()

    def exposed(self) -> dict[Fighter, str]:
        """Those against whom attacks have advantage, each with their condition."""
        if not (active := self._effects.active):
            return {}
        return {effect.on: effect.tag for effect in active if self._causes[effect].exposes}

    def concentration(self, who: Fighter) -> list[Effect]:
        """The effects that last only while they concentrate."""
        active = self._effects.active
        return active and [e for e in active if e.owner is who and self._causes[e].concentration]

    def can_stop(self, power: Power, target: Fighter) -> bool:
        return target.hp > 0 and target.stats.size in power.sizes and not self.on(target)

    def failures(self, who: Fighter, ability: str, dc: int) -> int:
        """On how many faces of the d20 they fail. With no ability there is no save."""
        if not ability or (self._causes and ability in ("str", "dex") and who in self.exposed()):
            return 20
        bonus = self._battle.strikers[who].stats.save_bonus(ability)
        return max(0, min(20, dc - 1 - bonus))

    def saves(self, who: Fighter, ability: str, dc: int) -> bool:
        return self._luck.next(who.id) % 20 >= self.failures(who, ability, dc)

    def impose(self, who: Fighter, power: Power, target: Fighter) -> None:
        action = power.action
        until = _DURATIONS.get(action.until, "save")
        owner = target if action.until == "its next turn ends" else who
        name, due = action.condition.capitalize(), self._table.round + 1
        effect = self._effects.add(name, target, owner, until, due, action.condition)
        self._causes[effect] = power
        self._timed |= until != "save"
        if story := self._table.story:
            story.imposed(effect)
        self._end(self.concentration(target))

    def wounded(self, who: Fighter, damage: int) -> None:
        if not self._effects.active:
            return
        kept, dc = self.concentration(who), max(CONCENTRATION_DC, damage // 2)
        if kept and not (who.hp and self.saves(who, "con", dc)):
            self._end(kept)
        if not who.hp and (effect := self.on(who)):
            self._end([effect])

    def save_again(self, who: Fighter, *, lost: bool = False) -> None:
        """At the end of their turn, or of the moment at which they lost it."""
        effect, round = self.on(who), self._table.round
        # Some methods give a turn after all to someone who has lost a spell.
        if not effect or effect.until != "save" or self._lost_in.get(who) == round:
            return
        if lost:
            self._lost_in[who] = round
        power = self._causes[effect]
        if round >= effect.due + A_MINUTE - 1 or self.saves(who, power.action.save, power.dc):
            self._end([effect])

    def turn_starts(self, actors: Sequence[Fighter]) -> None:
        if self._timed and not self._by_round:
            self._effects.turn_starts(actors, self._table.round)

    def turn_ends(self, actors: Sequence[Fighter]) -> None:
        if self._timed:
            self._effects.turn_ends(actors)

    def pass_over(self, fighters: Sequence[Fighter]) -> None:
        if self._timed:
            self.turn_starts(fighters)
            self.turn_ends(fighters)

    def round_begins(self) -> None:
        if self._timed:
            self._effects.round_starts(self._table.round, self._by_round)

    def round_ends(self) -> None:
        if self._timed:
            self._effects.round_ends(self._table.round, self._by_round)

    def _end(self, effects: Sequence[Effect]) -> None:
        for effect in self._effects.take(effects.__contains__):
            if story := self._table.story:
                story.step({"do": "end effect", "effect": effect.id})

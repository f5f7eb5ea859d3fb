"""Delay and Ready, taken through the rule's own offers when waiting costs nothing.

Someone with only attacks to make lets an ally go first, if no enemy can act in between and the ally
is about to leave an enemy defenceless or to catch them all in an area.
"""

from initlib.kit.fighter import Fighter
from initlib.kit.holding import Holding
from initlib.kit.questions import Offer
from initlib.kit.slot import Slot
from initlib.lab.combat.battle import Battle
from initlib.lab.combat.tactics import Tactics


class Waiting:
    def __init__(self, battle: Battle, tactics: Tactics) -> None:
        self._table, self._strikers = battle.table, battle.strikers
        self._conditions, self._tactics = tactics.conditions, tactics
        self._worth_waiting_for = {
            who
            for who, striker in battle.strikers.items()
            if any(one.exposes or (one.damage and one.targets > 1) for one in striker.powers)
        }
        self._sides = {who.side for who in self._worth_waiting_for}

    def begin(self) -> None:
        self.awaited: dict[Fighter, Slot] = {}
        """For each who is waiting, the ally's slot."""

    def hold(self, who: Fighter) -> Offer | None:
        """The offer to Delay or to Ready, if they should take it now."""
        if who.side not in self._sides or not who.up:
            return None
        self.awaited.pop(who, None)
        holding = getattr(self._table.rule, "holding", None)
        if not isinstance(holding, Holding):
            return None
        striker = self._strikers[who]
        # A readied action is one attack, and is no use if it must come before the ally's.
        if not holding.delay and (striker.attacks > 1 or holding.interrupts):
            return None
        if striker.powers and any(power.ready for power in striker.powers):
            return None
        if not (slot := self._ally_to_follow(who, holding)):
            return None
        if offer := self._offer(who, "delay" if holding.delay else "ready"):
            self.awaited[who] = slot
        return offer

    def release(self, actor: Fighter) -> Offer | None:
        """The offer to end this turn by bringing in someone whose wait is over."""
        order = self._table.running_order
        for who, slot in self.awaited.items():
            over = order and slot not in order.waiting
            if over and (offer := self._offer(actor, f"after {who.id}", f"fire {who.id}")):
                del self.awaited[who]
                return offer
        return None

    def _ally_to_follow(self, who: Fighter, holding: Holding) -> Slot | None:
        for slot in holding.order.waiting:
            other = slot.who
            if other.up and other.side != who.side:
                break
            if other.up and other in self._worth_waiting_for and self._sets_up(other):
                bosses = self._table.bosses.present
                return None if any(one.up and one.side != who.side for one in bosses) else slot
        return None

    def _sets_up(self, who: Fighter) -> bool:
        if who.surprised or self._conditions.on(who):
            return False
        striker = self._strikers[who]
        if power := self._tactics.choose(who):
            catches_all = power.damage is not None and power.targets >= len(striker.targets) > 1
            return power.exposes or catches_all
        return any(one.on_a_hit and one.exposes and one.ready for one in striker.powers)

    def _offer(self, actor: Fighter, *keys: str) -> Offer | None:
        return next((one for one in self._table.offers_in_turn_of(actor) if one.key in keys), None)

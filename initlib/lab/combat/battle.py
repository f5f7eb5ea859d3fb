"""How a fight stands: who is left to strike, and the counts so far."""

from bisect import insort

from initlib.kit.fighter import Fighter
from initlib.kit.method import Method
from initlib.lab.combat.striker import Striker
from initlib.lab.simulate.model import Model, Stop
from initlib.lab.simulate.table import SimulatingTable


class Battle(Model):
    """All of `Combat` that powers, conditions and tactics may see and do."""

    def __init__(self, table: SimulatingTable, targeting: str) -> None:
        self.table, self.side, self.focus = table, table.side, targeting == "focus"
        weakest_first = sorted(table.fighters, key=_frailty)
        sides = dict.fromkeys(who.side for who in table.fighters)
        targets: dict[str, list[Fighter]] = {side: [] for side in sides}
        self._at_the_start = [
            (targets[side], [who for who in weakest_first if who.side != side]) for side in sides
        ]
        self.hunters = {side: [targets[one] for one in sides if one != side] for side in sides}
        """For each side, the lists of targets that its members are in."""
        self.strikers = {
            who: Striker(who, targets[who.side], table.actions) for who in table.fighters
        }
        self.follows_wounds = table.entry.method.changed is not Method.changed
        """Whether the rule is to be told of each wound."""
        self.planning: set[Fighter] = set()
        """Those who have declared, and have yet to act."""

    def begin(self) -> None:
        for targets, enemies in self._at_the_start:
            targets[:] = enemies
        self.party_up, self.foes_up = len(self.table.party), len(self.table.foes)
        self.party_drops = self.early_drops = self.mutual_kills = 0
        self.spells = self.spoiled = self.wasted = 0
        self.planning.clear()

    def wound(self, attacker: Fighter, target: Fighter, damage: int) -> None:
        raise NotImplementedError

    def heal(self, healer: Fighter, target: Fighter, amount: int) -> None:
        raise NotImplementedError

    def rise(self, who: Fighter) -> None:
        """Only the party gets back up. The upkeep tells the rule, when it can listen."""
        who.up = True
        self.party_up += 1
        for targets in self.hunters[who.side]:
            insort(targets, who, key=_frailty)

    def stop_if_over(self) -> None:
        if not (self.party_up and self.foes_up):
            raise Stop


def _frailty(who: Fighter) -> tuple[int, int]:
    return who.stats.hp, who.id

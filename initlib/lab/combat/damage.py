"""Dice of damage and healing, each thrown from one number's worth of luck."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod

from initlib.kit.fighter import Plan
from initlib.lab.simulate.luck import MODULUS, MULTIPLIER
from initlib.roster import DiceSum, read_dice

MAX_OUTCOMES = 2_000
# Mixed into the luck, or many dice would follow the same course as their owner's next attacks.
_FIRST, _AGAIN = 0x1555_5555_5555_5555, 0x1333_3333_3333_3333


@dataclass(frozen=True, slots=True)
class Damage:
    dice: DiceSum
    outcomes: tuple[int, ...]
    """The total for each way that the dice can fall; empty if there are too many to list."""
    halves: int
    """Twice the mean, which is a whole number."""

    def roll(self, luck: int) -> int:
        """The total, which a penalty can bring below 0. A d20 may have used `luck % 20`."""
        if outcomes := self.outcomes:
            return outcomes[luck // 20 % len(outcomes)]
        return self.dice.bonus + self._throw(luck ^ _FIRST)

    def critical(self, luck: int) -> int:
        """The dice twice, and the bonus once."""
        return self.roll(luck) + self._throw(luck ^ _AGAIN)

    def _throw(self, luck: int) -> int:
        total = 0
        for count, sides in self.dice.terms:
            for _ in range(count):
                luck = luck * MULTIPLIER % MODULUS
                total += luck % sides + 1
        return total


@lru_cache(maxsize=1_000)
def damage_of(dice: DiceSum) -> Damage:
    faces = [range(1, sides + 1) for count, sides in dice.terms for _ in range(count)]
    falls = product(*faces) if prod(map(len, faces)) <= MAX_OUTCOMES else ()
    totals = tuple(sum(fall) + dice.bonus for fall in falls)
    return Damage(dice, totals, max(0, int(2 * dice.mean)))


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: Damage
    spell: bool
    melee: bool


@lru_cache(maxsize=1_000)
def weapon_for(damage: str, usual: Plan, plan: Plan) -> Weapon | None:
    """The roster's damage; another weapon's dice with the same bonus; or, for a move, nothing."""
    used = [action for action in plan if action.kind not in ("move", "swap")]
    if not used:
        return None
    dice, action = read_dice(damage), used[0]
    if action not in usual and action.damage and action.kind in ("melee", "ranged"):
        other = DiceSum(read_dice(action.damage).terms, dice.bonus if dice.terms else 0)
        # The roster gives their best attack, so no choice of weapon improves on it.
        dice = other if other.mean < dice.mean else dice
    return Weapon(damage_of(dice), plan.has("spell"), action.kind in ("melee", "natural"))

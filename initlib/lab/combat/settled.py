"""The rest of a fight in which nobody has powers, and the rule has nothing more to decide.

It is `Combat.take`, turn after turn, less all that cannot happen in such a fight. The tests play
each such fight both ways.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from initlib.kit.fighter import Fighter
from initlib.lab.combat.assumptions import MAX_ROUNDS
from initlib.lab.simulate.luck import MODULUS, MULTIPLIER

if TYPE_CHECKING:
    from initlib.lab.combat.model import Combat


def fight_on(combat: "Combat", cycle: Sequence[Fighter]) -> None:
    table, strikers, focus = combat.table, combat.strikers, combat.focus
    while table.round < MAX_ROUNDS:
        table.round += 1
        for who in cycle:
            if not who.up:
                continue
            striker = strikers[who]
            striker.acted = True
            striker.turns += 1
            if combat.opening_turns is None:
                combat.opens((who,))
            if not (weapon := striker.weapon):
                continue
            if weapon.spell:
                combat.spells += 1
            targets, dice, left = striker.targets, weapon.damage, striker.attacks
            while left > 0 and targets:
                left -= 1
                luck = striker.luck = striker.luck * MULTIPLIER % MODULUS
                target = targets[0] if focus else targets[(luck >> 40) % len(targets)]
                face = luck % 20 + 1
                if face == 20:
                    damage = dice.critical(luck)
                elif face > 1 and face + striker.attack >= target.stats.ac:
                    damage = dice.roll(luck)
                else:
                    continue
                if damage >= target.hp:
                    striker.dealt += target.hp
                    target.hp = 0
                    for listed in combat.hunters[target.side]:
                        listed.remove(target)
                    combat.fall(target)
                    if not (combat.party_up and combat.foes_up):
                        return
                elif damage > 0:
                    target.hp -= damage
                    striker.dealt += damage

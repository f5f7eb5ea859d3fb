"""The combat model: what happens in the turns of a simulated fight.

`Combat` rolls attacks. Powers and named targets bring in a `CombatUpkeep`, whose parts see the
fight as a `Battle`. A plain fight has none.
"""

from initlib.lab.combat.assumptions import LEFT_OUT, MAX_ROUNDS, TARGETING
from initlib.lab.combat.model import Combat

__all__ = ["LEFT_OUT", "MAX_ROUNDS", "TARGETING", "Combat"]

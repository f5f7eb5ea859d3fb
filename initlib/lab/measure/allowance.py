"""How much work a run of fights may take.

Each fight is allowed what an ordinary one of its size takes. Whatever it takes beyond that comes
out of one reserve, which all the methods and ways of playing share.
"""

from initlib.errors import FightError
from initlib.lab.measure.fight_run import Circumstances
from initlib.lab.simulate.meter import LOWER
from initlib.roster import Roster

MAX_METHODS = 64
MAX_FIGHTS = 1_000_000
MAX_COMBATANT_FIGHTS = 20_000_000
"""Fights times combatants."""
ORDINARY = 150
"""Steps for each combatant in a fight: twice what any preset takes under any method."""
RESERVE = 40_000_000
"""A few minutes."""
EVIDENCE = 200_000
"""So much of the reserve must be gone before the rest is foretold, as one fight may be a freak."""


def check_fights(fights: object, roster: Roster) -> None:
    size = _counted_size(roster)
    most = MAX_COMBATANT_FIGHTS // size
    if type(fights) is not int or not 0 < fights <= most:
        crowd = f" with {size} combatants" if most < MAX_FIGHTS else ""
        raise FightError(f"Run a whole number of fights from 1 to {most:,}{crowd}, not “{fights}”.")


class Allowance:
    """Foretells from the fights so far whether all of them would fit.

    Args:
        circumstances: Their meter has counted the steps of those fights.
        fights: How many are asked for.
        ways: How many are played for each of those, under all the methods and ways of playing.
        reserve: The steps that these may take beyond the ordinary.
    """

    def __init__(
        self, circumstances: Circumstances, fights: int, ways: float = 1, reserve: int = RESERVE
    ) -> None:
        self._meter, self._fights, self._reserve = circumstances.meter, fights, reserve
        self._ordinary = round(ORDINARY * _counted_size(circumstances.roster) * ways)
        self.steps = fights * self._ordinary + reserve
        """All that there are."""

    def most(self, done: int) -> int:
        """How many of the fights there is room for, if the rest are like those that are done."""
        used = self._meter.steps - done * self._ordinary
        if used <= EVIDENCE and used <= self._reserve:
            return self._fights
        return min(self._fights, done * self._reserve // used)

    def check(self, done: int) -> None:
        if (most := self.most(done)) < self._fights:
            # A round figure that is a little short, so that it holds when it is tried.
            fewer = int(float(f"{3 * most // 4:.2g}"))
            raise FightError(
                f"These fights are so long that {self._fights:,} are too many. "
                + (f"Run {fewer:,} at most, compare" if fewer else "Compare")
                + f" fewer methods, or {LOWER}."
            )


def _counted_size(roster: Roster) -> int:
    """No roster counts as smaller than the largest that may have all of `MAX_FIGHTS`."""
    return max(sum(row.count for row in roster), MAX_COMBATANT_FIGHTS // MAX_FIGHTS)

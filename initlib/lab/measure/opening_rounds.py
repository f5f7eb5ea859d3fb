"""The first ordinary rounds of a fight with everyone standing, as the metrics read them.

One PC, picked at random, is watched, so that the cost of a turn does not grow with the fight.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from initlib.kit.fighter import Fighter
from initlib.lab.measure.sparring import Sparring
from initlib.lab.simulate.luck import block

ROUNDS = 3
"""The ordinary rounds, after any surprise, over which the order is measured."""
MAX_SURPRISE = 3
"""The most rounds to leave out for surprise."""

Gap = tuple[int, int]
"""The places of one of somebody's turns and of their next."""


class OpeningRounds:
    """Plays them as it is made. It holds good until its model begins another fight."""

    def __init__(self, sparring: Sparring, name: bytes) -> None:
        self.sparring, self.table = sparring, sparring.table
        table = self.table
        self.foes = sparring.foes
        self.watched, self.partner = pair(table.party, name)
        self.sampled = table.fighters[block(name, 0)[1] % len(table.fighters)]
        start = play_first_round(sparring, name)
        self.trace = trace = sparring.trace
        self.first = table.round
        """The number of the first ordinary round."""
        self.sampled_plan = self.sampled.plan
        self.ends = ends = [start, len(trace)]
        """The place at which the first starts, and then at which each ends."""
        before, decisions = table.work, sparring.decisions
        for _ in range(ROUNDS - 1):
            table.play_round()
            ends.append(len(trace))
        self.each = [trace[start:stop] for start, stop in pairwise(ends)]
        self.setup_work = sparring.opening or before
        self.later_work = [high - low for low, high in zip(before, table.work, strict=True)]
        """All that was done in the rounds after the first."""
        self.later_decisions = sparring.decisions - decisions
        # Stopping here would drop the longest waits, so play on until the last one is over.
        sparring.play_until_acted(table.party, since=ends[-2])
        self.gaps = self._gaps()
        """For each turn of a PC in all but the last round."""
        self.watched_gaps = [gap for gap in self.gaps if trace[gap[0]] is self.watched]
        self.waited_through = [sparring.foes_between(*gap) for gap in self.watched_gaps]

    @cached_property
    def leads(self) -> dict[Fighter, int]:
        return self.sparring.leads()

    def _gaps(self) -> list[Gap]:
        start, last = self.ends[0], self.ends[-2]
        previous = dict.fromkeys(self.table.party, last)
        gaps = []
        for place, who in enumerate(self.trace[start:], start):
            if who in previous:
                if previous[who] < last:
                    gaps.append((previous[who], place))
                previous[who] = place
        return gaps


def play_first_round(sparring: Sparring, name: bytes) -> int:
    """Begin, and play to the end of the first ordinary round. Returns the place of its start."""
    table, start = sparring.table, 0
    sparring.begin(name)
    table.play_round()
    # A method may roll for surprise, so only playing a round shows whether it is ordinary.
    while table.round <= MAX_SURPRISE and (
        sparring.last_surprise == table.round or (sparring.ambush and table.round == 1)
    ):
        start = len(sparring.trace)
        table.play_round()
    return start


def pair(party: Sequence[Fighter], name: bytes) -> tuple[Fighter, Fighter]:
    """The PC who is watched in this fight, and another, if there is one."""
    luck, _, more = block(name, 0)[:3]
    seat = luck % len(party)
    return party[seat], party[(seat + 1 + more % max(1, len(party) - 1)) % len(party)]

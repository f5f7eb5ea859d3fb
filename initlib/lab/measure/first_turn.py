"""A fight with everyone standing, played only as far as somebody's first turn."""

from collections.abc import Collection, Sequence
from sys import maxsize

from initlib.kit.fighter import Fighter
from initlib.kit.table import Attacks, Extra
from initlib.lab.measure.sparring import MAX_WAIT
from initlib.lab.simulate.model import Model, Stop
from initlib.lab.simulate.table import SimulatingTable
from initlib.live.referee import on_own_turn


class FirstTurn(Model):
    def __init__(self, table: SimulatingTable) -> None:
        self.table = table
        table.seat(self)

    def play(self, name: bytes, awaited: Collection[Fighter], most: int = maxsize) -> None:
        """Stop when any of the `awaited` has a turn, or when others have had the `most`."""
        self._awaited, self._most = set(awaited), most
        self.before: list[Fighter] = []
        """Who had each turn until then."""
        self.sharing: Sequence[Fighter] = ()
        """All who were in the awaited turn, if it came."""
        self.table.begin(name)
        self.table.play_until_stopped(MAX_WAIT)

    def take(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra
    ) -> Sequence[Fighter]:
        everyone = (who,) if isinstance(who, Fighter) else who
        actors = on_own_turn(everyone, extra) if extra else everyone
        if not self._awaited.isdisjoint(actors):
            self.sharing = actors
            raise Stop
        self.before += actors
        if len(self.before) >= self._most:
            raise Stop
        return everyone

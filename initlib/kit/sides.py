"""Sides that roll against each other."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from initlib.kit.corrections import SET_BY_GM, Correction
from initlib.kit.fighter import Fighter, names, numeral, side_name, side_title
from initlib.kit.table import Owner, Table
from initlib.kit.ties import levels_of, roll_off


class Contest:
    """A roll for each side, or for each fighter, to see who is ahead of whom.

    Args:
        table: The table.
        corrected: Called when the GM has changed a result. Without it, they cannot.
        low_first: Whether the lowest result is ahead.
        faces: The sides on the die, if a result can be nothing but one of its faces.
    """

    def __init__(
        self,
        table: Table,
        corrected: Callable[[], object] | None = None,
        *,
        low_first: bool = False,
        faces: int = 0,
    ) -> None:
        self._table, self._corrected, self._faces = table, corrected, faces
        self._sign = -1 if low_first else 1
        self._unties = False
        self.results: dict[Owner, list[int]] = {}
        """Each one's result, followed by any that they rolled to settle a tie."""
        self.ahead: dict[Owner, int] = {}
        """How many are ahead of each one."""
        self.set_by_gm: list[Owner] = []
        """Those whose results were corrected."""
        self.called: list[Owner] = []
        """Those whose results were called as totals."""
        if corrected:
            table.allow_corrections(self._corrections)

    def clear(self) -> None:
        """Forget the results, when their round is over."""
        self.results, self.ahead, self.set_by_gm, self.called = {}, {}, [], []

    def roll(
        self,
        owners: Iterable[Owner],
        roll: Callable[[Owner], int],
        again: Callable[[Owner], int] | None = None,
        *,
        only_for_first: bool = False,
    ) -> None:
        """Roll for each. With `again`, those who tie roll it until they differ.

        With `only_for_first`, a tie for any lower place is left in the order of `owners`.
        """
        self.clear()
        self._unties = again is not None
        self.results = {owner: [self._claim(owner, roll)] for owner in owners}
        if self._table.caller:
            self._table.caller.take()
        if again is None:
            self._rank_with_ties()
            return

        def reroll(owner: Owner) -> int:
            self.results[owner].append(result := again(owner))
            return self._sign * result

        ranking: list[Owner] = []
        for tied in levels_of(self.results, self._score):
            ranking += tied if ranking and only_for_first else roll_off(tied, reroll)
        self.ahead = {owner: place for place, owner in enumerate(ranking)}

    def roll_late(self, owner: Owner, roll: Callable[[Owner], int]) -> int:
        """Roll for a latecomer. Where ties are settled they lose them, so nobody rolls again."""
        self.results[owner] = [self._claim(owner, roll)]
        if self._table.caller:
            self._table.caller.take()
        self._enter(owner)
        return self.results[owner][0]

    def _claim(self, owner: Owner, roll: Callable[[Owner], int]) -> int:
        if not (caller := self._table.caller):
            return roll(owner)
        with caller.rolling(owner):
            result = roll(owner)
        caller.claim(owner, self._correction(owner, result, partial(self._call, owner)))
        return result

    def _call(self, owner: Owner, total: int) -> None:
        self.results[owner] = [total]
        self.called.append(owner)

    def _enter(self, owner: Owner) -> None:
        if not self._unties:
            self._rank_with_ties()
            return
        ranking = [one for one in self.ranking if one != owner]
        ranking.insert(sum(self._score(one) >= self._score(owner) for one in ranking), owner)
        self.ahead = {one: place for place, one in enumerate(ranking)}

    @property
    def ranking(self) -> list[Owner]:
        """Everyone who rolled, from the first to the last."""
        return sorted(self.ahead, key=self.ahead.__getitem__)

    def words(self, side: str) -> str:
        """`the party rolled 3 against 5`."""
        rolls = {one: " then ".join(map(numeral, rolled)) for one, rolled in self.results.items()}
        own = f"{side_name(side)} rolled {rolls.pop(side)}"
        against = f" against {names(rolls.values())}" if rolls else ""
        return f"{own}{against}{self.remark(side)}"

    def remark(self, owner: Owner) -> str:
        """What ends a sentence about their result, if it was not simply rolled."""
        if owner in self.set_by_gm:
            return f", {SET_BY_GM}"
        return ", as a tie is rolled again" if len(self.results[owner]) > 1 else ""

    def _score(self, owner: Owner) -> int:
        return self._sign * self.results[owner][0]

    def _rank_with_ties(self) -> None:
        scores = sorted(map(self._score, self.results), reverse=True)
        self.ahead = {owner: scores.index(self._score(owner)) for owner in self.results}

    def _corrections(self) -> Iterator[Correction]:
        for owner in self.ahead:
            yield self._correction(owner, self.results[owner][0], partial(self._correct, owner))

    def _correction(self, owner: Owner, result: int, apply: Callable[[int], None]) -> Correction:
        bounds = (1, self._faces) if self._faces else ()
        if isinstance(owner, Fighter):
            return Correction([owner], "Roll", result, apply, "", *bounds)
        members = [who for who in self._table.everyone if who.side == owner]
        return Correction(members, f"{side_title(owner)}: roll", result, apply, owner, *bounds)

    def _correct(self, owner: Owner, result: int) -> None:
        assert self._corrected
        if result != self.results[owner][0]:
            self.results[owner] = [result]
            self._enter(owner)
            self.set_by_gm.append(owner)
            self._corrected()

"""What a Daggerheart table usually does with the spotlight. None of it is a rule."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from initlib.kit.alternating import Pool
from initlib.kit.fighter import Fighter
from initlib.kit.questions import Question
from initlib.kit.table import Table
from initlib.roster import PARTY

T = TypeVar("T")


class Habits:
    """Asks who has the spotlight, with the answer that Next and a simulation will give.

    The players pass it to whoever has been overlooked. The GM never interrupts, and goes on from
    one adversary to the next for as long as there is Fear to spend.

    Args:
        table: The table.
        fear: The GM's pool, as the fight begins.
        spending: The GM spends `all` of it, `none`, or what is `earned` in this fight.
    """

    def __init__(self, table: Table, fear: Pool, spending: str) -> None:
        self._table, self._fear = table, fear
        # A pool that starts full needs some room, or nothing could be earned.
        brought = min(fear.points, fear.most - 1)
        self._saved = {"earned": brought, "all": 0, "none": fear.most}[spending]
        self._last: Fighter | None = None
        self._turns = 0
        self._last_turn: dict[object, int] = {}
        self._last_round: dict[object, int] = {}

    def notice(self, who: Fighter) -> None:
        """Their turn is starting."""
        self._turns += 1
        self._last = who
        self._last_turn[who], self._last_round[who] = self._turns, self._table.round

    def ask_for_move(self, question: Question, moves: Callable[[], Sequence[T]]) -> T | None:
        """The GM's move. It goes to the adversary that has waited longest."""
        return self._ask(question, self._gm_side(), moves, self._longest_waiting)

    def ask_for_next(self, question: Question, able: Callable[[], list[Fighter]]) -> Fighter | None:
        """Who is next. It is the GM's choice if they mean to go on, and otherwise the players'."""
        gm_picks = self._gm_goes_on() and any(who.side != PARTY for who in able())
        return self._ask(question, self._gm_side() if gm_picks else PARTY, able, self._usual_next)

    def _ask(
        self,
        question: Question,
        side: str,
        options: Callable[[], Sequence[T]],
        usual: Callable[[Sequence[T]], Sequence[T]],
    ) -> T | None:
        liked: list[T] = []

        def listed() -> Sequence[T]:
            liked[:] = usual(found := options())
            return found

        return self._table.ask(question, side, listed, prefer=liked.__contains__)

    def _usual_next(self, able: Sequence[Fighter]) -> list[Fighter]:
        if self._gm_goes_on() and (adversaries := [who for who in able if who.side != PARTY]):
            return self._longest_waiting(adversaries)
        players = [who for who in able if who.side == PARTY]
        due = [who for who in players if self._last_round.get(who) != self._table.round] or players
        return [who for who in due if who is not self._last] or due

    def _longest_waiting(self, moves: Sequence[T]) -> list[T]:
        turns = {one: self._last_turn.get(one, 0) for one in moves if isinstance(one, Fighter)}
        earliest = min(turns.values(), default=0)
        return [one for one in turns if turns[one] == earliest]

    def _gm_goes_on(self) -> bool:
        has_it = self._last is not None and self._last.side != PARTY
        return has_it and self._fear.points > self._saved

    def _gm_side(self) -> str:
        return next((who.side for who in self._table.everyone if who.side != PARTY), "table")

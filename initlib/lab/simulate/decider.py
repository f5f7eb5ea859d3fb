"""The answers that a simulated table gives: its policy's, or else the usual ones."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from initlib.kit.fighter import Fighter, Plan
from initlib.kit.table import Owner
from initlib.lab.simulate.entry import Entry
from initlib.lab.simulate.luck import stream
from initlib.lab.simulate.policies import Chooser, side_of
from initlib.roster import ACTIONS

T = TypeVar("T")

DAGGER = Plan([ACTIONS["dagger"]])
TRIES = range(8)


class Decider:
    def __init__(self, entry: Entry, fighters: Sequence[Fighter], party_side: str) -> None:
        self._policy, self._foe_policy = entry.policy, entry.foe_policy
        self._kinds = {*entry.policy.choosers, *entry.foe_policy.choosers}
        """The kinds of choice on which either policy has a view."""
        self._foe_sides = {who.side for who in fighters} - {party_side}
        self._repertoire = {who: _repertoire(who.usual) for who in fighters}

    def begin(self, name: bytes) -> None:
        self._luck = stream(name + b"/choices")
        self._habit: dict[Fighter, int] = defaultdict(self._luck)

    def choose(
        self,
        kind: str,
        owner: Owner,
        options: Sequence[T],
        default: T | None,
        prefer: Callable[[T], bool] | None,
    ) -> T | None:
        """The answer to `Table.ask`."""
        if not options:
            return None
        if kind in self._kinds and (chooser := self._chooser(kind, owner, options)):
            able = able_among(options)
            if liked := able and chooser(owner, able):
                answer: T = self._any_of(liked)
                return answer
        if default is not None:
            if not isinstance(default, Fighter):
                if default in options:
                    return default
            elif kind == "next" and (ally := self._by_habit(options)):
                return ally
            elif default.up and default in options:
                return default
        # In a crowd, trying a few at random is as fair as sifting them all, and far quicker.
        if (count := len(options)) > 2:
            for _ in TRIES:
                one = options[self._luck() % count]
                if (not isinstance(one, Fighter) or one.up) and (prefer is None or prefer(one)):
                    return one
        able = able_among(options)
        liked = (prefer and list(filter(prefer, able))) or able
        return liked[self._luck() % len(liked)] if liked else None

    def assume(self, kind: str, owner: Owner, options: Sequence[T]) -> T:
        """The answer to `Table.assume`."""
        chooser = kind in self._kinds and self._chooser(kind, owner)
        answer: T = self._any_of((chooser and chooser(owner, options)) or options)
        return answer

    def declare(self, standing: Sequence[Fighter]) -> None:
        """Change the plans of those whose policy likes another."""
        for who in standing if "action" in self._kinds else ():
            chooser = self._chooser("action", who)
            if liked := chooser and chooser(who, self._repertoire[who]):
                who.plan = self._any_of(liked)

    def _chooser(self, kind: str, owner: Owner, options: Sequence[Any] = ()) -> Chooser | None:
        policy = self._policy
        if self._foe_policy is not policy and side_of(owner, options) in self._foe_sides:
            policy = self._foe_policy
        return policy.choosers.get(kind)

    def _any_of(self, options: Sequence[T]) -> T:
        return options[self._luck() % len(options)]

    def _by_habit(self, options: Sequence[T]) -> T | None:
        """Among allies, the usual answer would only be whoever was typed first.

        So that this favours nobody, they fall into an order by chance and keep it for the fight.
        None if the options are anything but allies.
        """
        side, habit, first = getattr(options[0], "side", None), self._habit, None
        for who in options:
            if not isinstance(who, Fighter) or who.side != side:
                return None
            if who.up and (first is None or habit[who] < habit[first]):
                first = who
        return first


def able_among(options: Sequence[T]) -> list[T]:
    """All but the fighters who are down."""
    return [one for one in options if not isinstance(one, Fighter) or one.up]


def _repertoire(usual: Plan) -> list[Plan]:
    """What a policy may declare."""
    moving = [] if usual.has("move") else [Plan([ACTIONS["move"], *usual[:9]])]
    return [usual, *moving, DAGGER]

"""Declarations: asking what everyone will do, before anyone does it."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar

from initlib.kit.fighter import Fighter, names
from initlib.kit.table import Table
from initlib.kit.view import Lane, Mark, View
from initlib.roster import ACTIONS, Action

M = TypeVar("M")
T = TypeVar("T")

PerPlan = dict[tuple[str, int], tuple[object, object, Any]]
"""For each function and fighter: the plan, the row, and what was worked out from them."""


class Declarations:
    """Everyone's plans for a round. Whoever arrives while they are being made is included."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.asking: list[Fighter] | None = None
        """Who is being asked, while the question is open."""
        self.declared: Sequence[Fighter] = ()
        """Who has a plan for this round."""
        table.after_revival(self._revived)

    def ask(self, fighters: Sequence[Fighter], busy: Container[Fighter] = ()) -> list[Fighter]:
        """Take everyone's plan, and return those who can act. The `busy` keep last round's."""
        self.asking = asked = [who for who in fighters if who not in busy] if busy else [*fighters]
        for who in asked:
            who.plan = who.usual
        self._table.declare(asked)
        self.asking = None
        if busy:
            asked += [who for who in fighters if who in busy]
        self.declared = [who for who in asked if who.up]
        return self.declared

    def join(self, group: list[Fighter], *, late: bool = False) -> list[Fighter]:
        """Take in reinforcements, and say when they first act.

        With `late`, those who have missed the declarations make their own at once. They are
        returned, for the rule to give them a place.
        """
        table = self._table
        if group[0].surprised:
            table.say(f"{names(group)} will first act next round.")
        elif self.asking is not None:
            self.asking += group
            table.say(f"{names(group)} will declare with everyone else, and act this round.")
        elif late:
            table.declare(group)
            return [who for who in group if who.up]
        else:
            table.say(f"{names(group)} missed the declarations, and will first act next round.")
        return []

    def view(self, caption: str, timing: Callable[[Fighter], str] | None = None) -> View:
        """The board until there is an order: each plan, and beside it what `timing` makes of it."""
        marks = [
            Mark(who, count=timing(who) if timing else "", note=str(who.plan))
            for who in self.asking or self.declared
        ]
        return View("list", [Lane("", marks)], caption)

    def _revived(self, who: Fighter) -> None:
        if self.asking is None and who not in self.declared:
            self._table.say(f"{who} has declared nothing, and will act again next round.")


def per_plan(work: Callable[[M, Fighter], T]) -> Callable[[M, Fighter], T]:
    """Decorates `work(self, who)`, so that it runs again only when their plan or row changes."""
    name = work.__qualname__

    @wraps(work)
    def remembered(method: M, who: Fighter) -> T:
        try:
            known: PerPlan = method._per_plan  # type: ignore[attr-defined]
        except AttributeError:
            known = remember_in(method, {})
        entry = known.get((name, who.id))
        if entry is None or entry[0] is not who.plan or entry[1] is not who.stats:
            entry = known[name, who.id] = who.plan, who.stats, work(method, who)
        found: T = entry[2]
        return found

    return remembered


def remember_in(method: object, known: PerPlan) -> PerPlan:
    """Give `per_plan` its memory, which may be that of an earlier fight under the same options."""
    method._per_plan = known  # type: ignore[attr-defined]
    return known


def sharing(fighters: Iterable[Fighter], group_rolls: bool) -> Iterable[list[Fighter]]:
    """Who shares a roll: nobody, or else the copies that have declared the same thing."""
    alone = [[who] for who in fighters]
    if not group_rolls or len({who.group for (who,) in alone}) == len(alone):
        return alone
    groups: dict[int, list[list[Fighter]]] = {}
    for (who,) in alone:
        for alike in groups.setdefault(who.group, []):
            if alike[0].plan == who.plan and alike[0].stats is who.stats:
                alike.append(who)
                break
        else:
            groups[who.group].append([who])
    return [alike for group in groups.values() for alike in group]


def charted(chart: Mapping[str, int], action: Action, own: Callable[[Action], int]) -> int:
    """An action's row in a chart. If the GM's roster has redefined the action, that wins."""
    listed = ACTIONS.get(action.name)
    if listed is action or (listed and own(listed) == own(action)):
        return chart[action.name] if action.name in chart else own(action)
    return own(action)

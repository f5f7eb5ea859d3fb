"""Rolls that are taken, and perhaps called, before the rule does any sums of its own on them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from initlib.kit.corrections import AS_CALLED, Correction
from initlib.kit.fighter import Fighter
from initlib.kit.slot import Slot, Term, sum_of
from initlib.kit.table import Table


def take_rolls(
    table: Table,
    groups: Iterable[Sequence[Fighter]],
    roll: Callable[[Fighter], tuple[Term, ...]],
    hint: Callable[[Fighter], str] | None = None,
) -> list[Slot]:
    """A slot for everyone, ranked highest first but in no order yet, and in no `Order`.

    Args:
        table: The table.
        groups: Those who share a roll.
        roll: Makes one roll, with `die`.
        hint: What a player is to call, if it is not the sum of their dice.
    """
    slots: list[Slot] = []
    for group in groups:
        terms = roll(lead := group[0])
        count = sum_of(terms)
        table.sums += len(terms) > 1
        sharing = [Slot(who, lead, terms, count, -count) for who in group]
        slots += sharing
        if table.caller:
            call = partial(_call, sharing)
            table.caller.claim(
                lead, Correction(group, "", count, call, hint=hint(lead) if hint else "")
            )
    if table.caller:
        table.caller.take()
    return slots


def take_total(table: Table, total: Correction) -> None:
    """Where players call their totals, let this one be called for the dice that they just rolled.

    It is for a result that is no sum. It is asked for with the others, as their order is sorted.
    """
    if table.caller:
        table.caller.claim(total.fighters[0], total)


def plus(terms: tuple[Term, ...], amount: float, wording: str) -> tuple[Term, ...]:
    """A sum with one more term. Two with the same wording become one, so that it stays short."""
    earlier = sum(number for number, words in terms if words == wording)
    return *(term for term in terms if term[1] != wording), (earlier + amount, wording)


def add_to(slot: Slot, amount: float, wording: str) -> None:
    """Change a count that ranks highest first, without moving the slot in any order."""
    if amount:
        slot.terms = plus(slot.terms, amount, wording)
        slot.count += amount
        slot.rank = -slot.count


def _call(slots: Sequence[Slot], total: int) -> None:
    for slot in slots:
        slot.terms, slot.count, slot.rank = ((total, AS_CALLED),), total, -total

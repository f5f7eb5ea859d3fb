"""The options and roster values that a fight is played with, written out in full.

A save that held only what the GM typed would become another fight whenever a default changed.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from initlib.errors import FightError
from initlib.kit.method import Method
from initlib.roster import FIELDS, Combatant, Roster

DERIVED = ("initiative", "dex", "acts_on")
"""The fields that a row works out from one another."""


def options_of(rule: Method) -> dict[str, Any]:
    return {key: getattr(rule, key) for key in rule.options}


def options_for(method: type[Method], stored: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
    """The stored options that the method still takes, and whether that is all of them."""
    # Some make sense only together.
    if _takes(method, stored):
        return dict(stored), True
    kept: dict[str, Any] = {}
    for key, value in stored.items():
        if key in method.options and isinstance(value, dict):
            kept[key] = {row: n for row, n in value.items() if _takes(method, {key: {row: n}})}
            if _takes(method, {key: kept[key]}):
                continue
            del kept[key]
        elif _takes(method, {**kept, key: value}):
            kept[key] = value
    return kept, False


def assumed_in(rows: Iterable[Combatant]) -> dict[str, Any]:
    """Every value that the GM did not give: those that `all` rows share, and the `rows`' own."""
    shared: dict[str, Any] = {}
    own = []
    for row in rows:
        values = [pair for pair in row.all_fields().items() if pair[0] not in row.given]
        own.append({k: v for k, v in values if k in DERIVED or shared.setdefault(k, v) != v})
    return {"all": shared, "rows": own}


def with_assumed(rows: Sequence[Combatant], assumed: Any) -> tuple[Combatant, ...]:
    """The rows with those values in place of today's defaults. They still count as assumed."""
    own = assumed.get("rows") if isinstance(assumed, dict) else None
    if not isinstance(own, list) or len(own) != len(rows):
        raise FightError("This saved fight is damaged: its assumed values do not fit its roster.")
    shared = _checked(assumed.get("all"))
    return tuple(
        replace(row, **{k: v for k, v in (shared | _checked(values)).items() if k not in row.given})
        for row, values in zip(rows, own, strict=True)
    )


def write_roster(roster: Roster) -> dict[str, Any]:
    return {"roster": roster.to_data(), "assumed": assumed_in(roster)}


def roster_in(data: Mapping[str, Any]) -> Roster:
    """The roster that `write_roster` wrote into a save or a step."""
    roster = Roster.from_data(data.get("roster"))
    return replace(roster, combatants=with_assumed(roster.combatants, data.get("assumed")))


def _takes(method: type[Method], options: Mapping[str, object]) -> bool:
    try:
        method(options)
    except FightError:
        return False
    return True


def _checked(values: object) -> dict[str, Any]:
    if not isinstance(values, dict) or not values.keys() <= FIELDS.keys() - {"name"}:
        raise FightError("This saved fight is damaged: an assumed value belongs to no field.")
    checked = {key: FIELDS[key].check(value) for key, value in values.items() if value is not None}
    if checked.get("count", 1) != 1 or len(checked.get("saves", ())) not in (0, 6):
        raise FightError("This saved fight is damaged: an assumed value is impossible.")
    return checked

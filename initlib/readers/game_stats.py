"""The names of the methods' own numbers, as a typed line or a table's header gives them."""

from collections.abc import Mapping
from functools import cache

from initlib.roster.words import match_key


@cache
def _names() -> Mapping[str, str]:
    from initlib.rules import (
        game_stats,  # It loads every rule, so only a word that is unknown asks.
    )

    return {match_key(key): key for key in game_stats()}


def stat_called(folded: str) -> str | None:
    return _names().get(folded.replace("armor", "armour"))

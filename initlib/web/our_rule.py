"""A rule as a player is shown it, beside its steps: its picture, and a fight to try."""

from dataclasses import replace
from typing import TypedDict

from initlib.fight import example_of
from initlib.kit.data import OptionValues
from initlib.live.data import StripData, roster_data
from initlib.roster import Combatant
from initlib.web.fights import FightReply, new_fight
from initlib.web.handout import BossRule
from initlib.web.strips import typical_strips


class OurRule(TypedDict):
    strip: StripData
    fight: FightReply


def our_rule(
    method: str,
    seed: int,
    options: OptionValues | None = None,
    boss: BossRule | None = None,
    game: str | None = None,
) -> OurRule:
    """The fight is always an example, so it gives no foe away. Its last row is the boss."""
    roster = None
    if boss:
        *others, last = cast = example_of(game)
        last = Combatant.from_fields(last.given_fields() | {boss: getattr(last, boss) + 1})
        roster = roster_data(replace(cast, combatants=(*others, last)))
    (strip,) = typical_strips(
        [{"method": method, "options": options, "roster": roster, "game": game}]
    )
    return {"strip": strip, "fight": new_fight(method, roster, seed, options, game=game)}

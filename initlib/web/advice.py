"""Advice for the browser, cut into jobs that several workers can share.

Call `step`, give each of its jobs to `work` on any worker, and call `step` again with all the
results so far. The advice is complete when no job is left.
"""

import json
from functools import lru_cache
from typing import NotRequired, TypedDict

from initlib.lab.advice.consultation import CURRENT, Consultation
from initlib.lab.data import AdviceData
from initlib.lab.measure.method_run import Findings, Way
from initlib.live.data import RosterData, roster_data
from initlib.web.handout import BOSS_STEPS, BossRule
from initlib.web.lab import EntryData, arguments


class Inquiry(TypedDict):
    """The arguments of `initlib.advise`."""

    wants: list[str]
    keeps: NotRequired[list[str]]
    current: NotRequired[EntryData]
    roster: NotRequired[RosterData | str | None]
    seconds: NotRequired[dict[str, float]]
    minutes: NotRequired[float]
    game: NotRequired[str]


class AdviceStep(TypedDict):
    """The advice so far, in which a card has no verdict until it is checked.

    Attributes:
        rosters: For each card, the roster to play it with.
        bosses: For each card, what it gives the boss.
    """

    advice: AdviceData
    roster: RosterData
    rosters: list[RosterData]
    bosses: list[BossRule | None]
    jobs: list[int]


PARTS = tuple(Inquiry.__annotations__)


def step(inquiry: Inquiry, results: list[str] | None = None) -> AdviceStep:
    """`advice.step`. The results hold good for the same inquiry with other `minutes`."""
    asked = _consultation(json.dumps(inquiry))
    found = {
        number: Findings(**{**one, "others": {Way(*way): of for way, of in one["others"]}})
        for number, one in map(json.loads, results or ())
    }
    rosters = [roster_data(asked.roster_for(number)) for number in asked.offered(found)]
    advice, roster = asked.answer(found), roster_data(asked.roster_for(CURRENT))
    bosses = [_given_to_boss(roster, changed) for changed in rosters]
    jobs = asked.jobs(found)
    return {"advice": advice, "roster": roster, "rosters": rosters, "bosses": bosses, "jobs": jobs}


def _given_to_boss(before: RosterData, after: RosterData) -> BossRule | None:
    rows = list(zip(before["combatants"], after["combatants"], strict=True))
    return next((key for key in BOSS_STEPS if any(a.get(key) != b.get(key) for a, b in rows)), None)


def work(inquiry: Inquiry, job: int) -> str:
    """`advice.work`: play one remedy's fights."""
    found = _consultation(json.dumps(inquiry)).play(job)
    return json.dumps([job, {**vars(found), "others": list(found.others.items())}])


@lru_cache(maxsize=1)  # A worker gets several requests for one question.
def _consultation(inquiry: str) -> Consultation:
    return Consultation(**arguments(json.loads(inquiry), "A request for advice", PARTS))

"""Advice for the browser, cut into jobs that several workers can share.

Call `step` with no state, give each of its jobs to `work` on any worker, and pass all their results
back to `step` with its state, in any order. Go on until it has the advice.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NotRequired, TypedDict

from initlib.errors import FightError
from initlib.lab.advice.advice import Course
from initlib.lab.advice.search import GLANCE, LOOK, PROOF, SIFTINGS, Search
from initlib.lab.data import AdviceData
from initlib.lab.measure.method_run import Findings, Way
from initlib.live.data import RosterData
from initlib.web.lab import EntryData, arguments


class Inquiry(TypedDict):
    """The arguments of `initlib.advise`. Without a seed it takes 1."""

    wants: list[str]
    keeps: NotRequired[list[str]]
    current: NotRequired[EntryData]
    roster: NotRequired[RosterData | str | None]
    seed: NotRequired[int]
    seconds: NotRequired[dict[str, float]]


class Job(TypedDict):
    sifting: int
    variants: list[int]


class AdviceStep(TypedDict):
    """The next jobs, or the advice.

    Attributes:
        doing: What these jobs are for, in a GM's words.
        start: How much of the search is done before them, from 0 to 1.
        stop: Likewise, after them.
    """

    state: str
    jobs: list[Job]
    doing: str
    start: float
    stop: float
    advice: AdviceData | None


PARTS = tuple(Inquiry.__annotations__)
BATCH = {GLANCE: 12, LOOK: 2, PROOF: 1}
"""Variants to a job: each is short, so that Cancel is quick and no worker is left idle."""
DOING = {
    GLANCE: "Trying {} methods and variants",
    LOOK: "Looking closer at {}",
    PROOF: "Checking {} under every way of playing",
}
DONE_BY = (0, 0.25, 0.45, 0.9, 0.96, 1)


def step(
    inquiry: Inquiry, state: str | None = None, results: list[str] | None = None
) -> AdviceStep:
    """`advice.step`: take in a sifting's results, and give the next sifting's jobs."""
    search = _search(json.dumps(inquiry))
    course = _read_course(state) if state else Course(search.first())
    if state:
        found = {n: _read(one) for result in results or () for n, one in json.loads(result)}
        if set(found) != set(course.jobs(search)):
            raise FightError("These results belong to another search. Start this one afresh.")
        course.advance(search, found)
    numbers, at = course.jobs(search), course.sifting
    if not numbers:
        advice = course.answer(search)
        return {"state": "", "jobs": [], "doing": "", "start": 1, "stop": 1, "advice": advice}
    size, current = BATCH[SIFTINGS[at]], course.current and _write(course.current)
    return {
        "state": json.dumps([course.queue, at, current, list(course.proved.items())]),
        "jobs": [
            {"sifting": at, "variants": numbers[n : n + size]} for n in range(0, len(numbers), size)
        ],
        "doing": DOING[SIFTINGS[at]].format(sum(number >= 0 for number in numbers)),
        "start": DONE_BY[at],
        "stop": DONE_BY[at + 1],
        "advice": None,
    }


def work(inquiry: Inquiry, job: Job) -> str:
    """`advice.work`: play one job's fights."""
    search = _search(json.dumps(inquiry))
    return json.dumps([[n, _write(search.play(job["sifting"], n))] for n in job["variants"]])


@lru_cache(maxsize=1)  # A worker gets many jobs from one search.
def _search(inquiry: str) -> Search:
    return Search(**arguments(json.loads(inquiry), "A request for advice", PARTS))


def _write(found: Findings) -> Mapping[str, Any]:
    return {**vars(found), "others": list(found.others.items())}


def _read(data: Mapping[str, Any]) -> Findings:
    return Findings(**{**data, "others": {Way(*way): one for way, one in data["others"]}})


def _read_course(state: str) -> Course:
    queue, sifting, current, proved = json.loads(state)
    proofs = {number: (merit, advised) for number, (merit, advised) in proved}
    return Course(queue, sifting, current and _read(current), proofs)

"""Which methods would help with a complaint."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from initlib.lab.advice.search import ANSWERS, CURRENT, PROOF, SIFTINGS, Search
from initlib.lab.data import AdviceData, Advised
from initlib.lab.measure.comparison import Candidate
from initlib.lab.measure.method_run import Findings
from initlib.lab.report.text import write_advice
from initlib.roster import Roster

USUAL = "dnd5e"


def advise(
    wants: Sequence[str] | str,
    keeps: Sequence[str] | str = (),
    current: Candidate = USUAL,
    roster: Roster | str | None = None,
    seed: int | None = None,
    *,
    seconds: Mapping[str, float] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> "Advice":
    """Search every method and its main options for up to three that would help.

    Args:
        wants: Any of `quick`, `attention`, `teamwork`, `suspense`, `no-wipeout`, `boss` and
            `timing`.
        keeps: What must not get worse: any of `durations`, `dexterity`, `turns` and `no-props`.
        current: The method in use, given as for `compare`.
        roster: As for `compare`.
        seed: The same seed gives the same advice. Without one, each call differs.
        seconds: As for `compare`.
        progress: Called after each candidate, with how many of this sifting's are done and how many
            it has.
    """
    search = Search(wants, keeps, current, roster, seed, seconds)
    course = Course(search.first())
    while jobs := course.jobs(search):
        found = {}
        for done, number in enumerate(jobs, 1):
            found[number] = search.play(course.sifting, number)
            if progress:
                progress(done, len(jobs))
        course.advance(search, found)
    return Advice(course.answer(search))


class Advice:
    """What `advise` found. Print it to read it.

    Attributes:
        results: A dict for each method, best first; see `to_data`.
    """

    def __init__(self, data: AdviceData) -> None:
        self._data = data
        self.results = data["advice"]

    def to_data(self) -> AdviceData:
        """The advice as JSON values.

        ```
        advice        best first; empty if nothing helps
          method, options, label, summary
          gains, costs    [a key of compare's metrics], each true under every way of playing
          helps           [want]
          changes         [sentence] on what changes in the game
          verdict         as in a report
          share_text      the verdict, short enough for a chat
        wants, keeps, current, seed
        searched      how many methods and variants were tried
        notes         [sentence], such as that nothing helps
        left_out, defaults   as in a report
        ```
        """
        return self._data

    def __str__(self) -> str:
        return write_advice(self._data)


@dataclass
class Course:
    """Where a search has got to.

    Attributes:
        queue: The variants still in the running, the best first.
        sifting: An index of `SIFTINGS`.
        current: What the proof found of the method in use.
        proved: Each variant that has been shown to help, with its merit and its advice.
    """

    queue: list[int]
    sifting: int = 0
    current: Findings | None = None
    proved: dict[int, tuple[float, Advised]] = field(default_factory=dict)

    def jobs(self, search: Search) -> list[int]:
        """The variants to play in this sifting. With none, the search is over."""
        if self.sifting == len(SIFTINGS) or len(self.proved) >= ANSWERS:
            return []
        return [*([] if self.current else [CURRENT]), *search.take(self.sifting, self.queue)]

    def advance(self, search: Search, found: Mapping[int, Findings]) -> None:
        if SIFTINGS[self.sifting] is PROOF:
            self.current = old = self.current or found[CURRENT]
            for number, new in found.items():
                if number != CURRENT and (proof := search.prove(number, new, old)):
                    self.proved[number] = proof
            # One answer from each method is enough, but for its recipes.
            done = {search.variants[n].identity for n in self.proved}
            left = (n for n in self.queue if n not in found)
            self.queue = [n for n in left if search.variants[n].identity not in done]
        else:
            self.queue = search.rank(found)
        self.sifting += 1

    def answer(self, search: Search) -> AdviceData:
        assert self.current
        return search.answer(self.proved, self.current)

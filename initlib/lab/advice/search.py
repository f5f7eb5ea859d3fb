"""The search behind advice, in siftings that drop hopeless candidates early.

Each is a list of jobs that depend on nothing but the question, so any number of workers can share
them and the answer is the same. Each has dice of its own, so that a candidate which was picked for
its luck must show its gains again.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from initlib.errors import FightError
from initlib.kit.traits import Trait
from initlib.lab.advice.candidates import UNEVEN, Contender, needs_props, variants
from initlib.lab.combat import LEFT_OUT
from initlib.lab.data import AdviceData, Advised, Difference
from initlib.lab.measure.allowance import RESERVE, Allowance
from initlib.lab.measure.comparison import Candidate, read_circumstances
from initlib.lab.measure.fight_run import FightRun
from initlib.lab.measure.method_run import Findings, MethodRun
from initlib.lab.measure.metrics import METRICS, QUESTION_OF, Metric
from initlib.lab.measure.wants import KEEPS, WANTS, Want, read_ids
from initlib.lab.measure.way_run import Figures
from initlib.lab.report import verdict
from initlib.lab.report.report import defaults
from initlib.lab.report.verdict import STRONG, gain_in
from initlib.lab.simulate.entry import read_entry
from initlib.lab.simulate.meter import LOWER, Meter
from initlib.lab.simulate.policies import POLICIES
from initlib.roster import Roster

ANSWERS = 3
CURRENT = -1
"""Stands for the method in use, among the numbers of the variants."""
COST, UPHEAVAL, SAMENESS = 0.18, 0.06, 0.35
"""What a full cost, a thing to learn and a better one of its family take off a merit. A want that
is fully met is worth 2."""


@dataclass(frozen=True)
class Sifting:
    """One pass over the candidates.

    Attributes:
        most: How many it takes at most.
        of_a_method: Likewise, of one method.
        fights: For each.
        current_fights: For the method in use, which every one of them is set against.
    """

    most: int
    of_a_method: int
    fights: int
    current_fights: int


GLANCE = Sifting(10_000, 10_000, 3, 30)
LOOK = Sifting(16, 2, 12, 48)
PROOF = Sifting(3, 1, 96, 192)
SIFTINGS = (GLANCE, LOOK, PROOF, PROOF, PROOF)
"""The later proofs take the next best, if the first have not given enough answers."""
FIGHTS_IN_ALL = 2_000
"""About as many as the longest search plays. Each job has its share of the reserve of work."""


class Search:
    """Holds the question. Where the search has got to is passed in, as plain data."""

    def __init__(
        self,
        wants: Sequence[str] | str,
        keeps: Sequence[str] | str = (),
        current: Candidate = "dnd5e",
        roster: Roster | str | None = None,
        seed: int | None = None,
        seconds: Mapping[str, float] | None = None,
    ) -> None:
        self.wants, self.keeps = read_ids(wants, WANTS, "want"), read_ids(keeps, KEEPS, "keep")
        if not self.wants:
            raise FightError(f"Say what is wrong. Give one or more of {', '.join(WANTS)}.")
        self.current = read_entry(current, POLICIES["default"])
        self.circumstances = read_circumstances(roster, seed, "focus", seconds)
        self.variants = variants(self.current)
        self.fight_run = FightRun(self.current, self.circumstances)

    def first(self) -> list[int]:
        """The numbers of the variants that are not ruled out unplayed."""
        return [number for number, one in enumerate(self.variants) if self._allowed(one)]

    def take(self, sifting: int, queue: Sequence[int]) -> list[int]:
        """Those that a sifting plays, from a queue with the best first."""
        limits, methods = SIFTINGS[sifting], Counter[str]()
        few = []
        for number in queue:
            methods[identity := self.variants[number].identity] += 1
            if methods[identity] <= limits.of_a_method:
                few.append(number)
        return few[: limits.most]

    def play(self, sifting: int, number: int) -> Findings:
        """One job."""
        entry = self.current if number == CURRENT else self.variants[number].entry(self.current)
        limits = SIFTINGS[sifting]
        circumstances = replace(
            self.circumstances, series=1 + SIFTINGS.index(limits), meter=Meter()
        )
        if limits is PROOF:
            told = [metric for metric in METRICS.values() if metric.rises]
            run = MethodRun(entry, circumstances, told, self.current.policy, close_every=2)
        else:
            run = MethodRun(entry, circumstances, self._signs(limits), close_every=1)
        fights = limits.current_fights if number == CURRENT else limits.fights
        share = RESERVE * fights // FIGHTS_IN_ALL
        allowance = Allowance(circumstances, fights, run.ways, share)
        for fight in range(fights):
            run.play(fight)
            if allowance.most(fight + 1) < fights:
                raise FightError(
                    f"These fights are too long to try under every method. For advice, {LOWER}."
                )
        return run.findings() if limits is PROOF else Findings("", run.main.figures(), {})

    def rank(self, found: Mapping[int, Findings]) -> list[int]:
        """After a glance or a look: those that show any promise, the best first."""
        old = found[CURRENT].main
        merits = {
            number: merit
            for number, one in found.items()
            if number != CURRENT and (merit := self._promise(number, one.main, old)) is not None
        }
        return self._spread(merits)

    def prove(self, number: int, new: Findings, old: Findings) -> tuple[float, Advised] | None:
        """The candidate's merit and its advice, if it helps and keeps what it must."""
        told = verdict.differences(new, old, len(self.fight_run.table.foes), self.wants, wary=True)
        helped = [want for want in self.wants if verdict.helps(want, told)]
        guards = {key for keep in self.keeps for key in keep.guards}
        harmed = any(
            one["effect"] == "cost"
            and (one["metric"] in guards or (one["want"] and not one["depends"]))
            for one in told
        )
        if not helped or harmed or not self._keeps(new.main, old.main):
            return None
        variant, judged = self.variants[number], verdict.judge(new, old, told, self.wants)
        gains, costs = (_keys(told, effect) for effect in ("gain", "cost"))
        sizes = {key: gain_in(key, new.main, old.main) for key in gains + costs}
        best = [max(sizes.get(key, 0) for key in want.aims) for want in helped]
        return self._merit(variant, best, sizes), {
            "method": variant.method.id,
            "options": variant.options,
            "label": new.label,
            "summary": variant.summary or variant.method.summary,
            "gains": gains,
            "costs": costs,
            "helps": [want.id for want in helped],
            "changes": variant.changes(self.current),
            "verdict": judged,
            "share_text": verdict.as_text(new.label, old.label, judged),
        }

    def answer(self, proved: Mapping[int, tuple[float, Advised]], old: Findings) -> AdviceData:
        order = self._spread({number: merit for number, (merit, _) in proved.items()})
        advice = [proved[number][1] for number in order[:ANSWERS]]
        unmet = [w for w in self.wants if not any(w.id in one["helps"] for one in advice)]
        notes = [self._unmet(want, old, bool(advice)) for want in unmet]
        notes += [want.tip for want in self.wants if want.tip]
        return {
            "advice": advice,
            "wants": [want.id for want in self.wants],
            "keeps": [keep.id for keep in self.keeps],
            "current": old.label,
            "seed": self.circumstances.seed,
            "searched": len(self.variants),
            "notes": [*notes, *filter(None, [verdict.small_part(old, self.wants)])],
            "left_out": LEFT_OUT,
            "defaults": defaults(self.fight_run),
        }

    def _allowed(self, variant: Contender) -> bool:
        keeps = {keep.id for keep in self.keeps}
        if "no-props" in keeps and needs_props(variant.method, self.current):
            return False
        if "dexterity" in keeps and not variant.options:
            return Trait.BONUS in variant.method.traits
        return True

    def _signs(self, limits: Sifting) -> list[Metric]:
        keys = [key for want in self.wants for key in want.signs]
        keys += [key for keep in self.keeps for key in keep.guards]
        if limits is LOOK:
            keys += [key for key, one in METRICS.items() if one.rises and one.reads == "order"]
        return [METRICS[key] for key in dict.fromkeys(keys)]

    def _keeps(self, new: Figures, old: Figures) -> bool:
        """Few fights cannot show a loss clearly, so one that merely looks large is enough."""
        return all(gain_in(key, new, old) > -2 for keep in self.keeps for key in keep.guards)

    def _promise(self, number: int, new: Figures, old: Figures) -> float | None:
        signs = [sum(gain_in(key, new, old) for key in want.signs) for want in self.wants]
        if max(signs) <= 0 or not self._keeps(new, old):
            return None
        sizes = {key: gain_in(key, new, old) for key in new if METRICS[key].better != "neither"}
        return self._merit(self.variants[number], signs, sizes)

    def _merit(
        self, variant: Contender, wanted: Sequence[float], sizes: Mapping[str, float]
    ) -> float:
        """It only ranks candidates for one question. The site shows no score."""
        costs: dict[str, float] = {}
        for key, size in sizes.items():
            costs[QUESTION_OF[key]] = max(costs.get(QUESTION_OF[key], 0), min(1, -size / STRONG))
        merit = sum(_capped(size) / 2 + 1.5 * _capped(size / STRONG) for size in wanted)
        # Least trouble is an option of the method in use, and then another method as it is written.
        changes = variant.changes(self.current)
        upheaval = len(changes) + 4 * (UNEVEN in changes) + 2 * bool(variant.method.game_stats)
        if variant.method is not self.current.method:
            upheaval += 3 if variant.summary or not variant.options else 6
        # Whole thousandths, as a sum of floats may differ in its last place between Pythons.
        return round(merit - COST * sum(costs.values()) - UPHEAVAL * upheaval, 3)

    def _spread(self, merits: Mapping[int, float]) -> list[int]:
        """The best first. Each of a family counts against the next, to give a GM a choice."""
        seen, ranked = Counter[Any](), []
        for number in sorted(merits, key=lambda number: (-merits[number], number)):
            family, identity = self.variants[number].method.family, self.variants[number].identity
            ranked.append((SAMENESS * seen[family] + seen[identity] - merits[number], number))
            seen[family] += not seen[identity]
            seen[identity] += 1
        return [number for _, number in sorted(ranked)]

    def _unmet(self, want: Want, old: Findings, others: bool) -> str:
        if not any(key in old.main for key in want.aims):
            metric = METRICS[want.aims[0]]
            return f"“{want.complaint}”: we cannot tell. {metric.why_absent(self.fight_run.table)}"
        if others:
            return f"“{want.complaint}”: none of these helps with that. Try asking about it alone."
        keeping = " and keeps all that you asked" if self.keeps else ""
        return (
            f"“{want.complaint}”: we found no method that clearly does better than {old.label} in "
            f"this fight{keeping}."
        )


def _capped(size: float) -> float:
    return max(-1, min(1, size))


def _keys(told: Sequence[Difference], effect: str) -> list[str]:
    return [one["metric"] for one in told if one["effect"] == effect and not one["depends"]]

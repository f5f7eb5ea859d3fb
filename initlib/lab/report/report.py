"""The outcome of a comparison."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from initlib.fight import Fight
from initlib.games import Game
from initlib.kit.fighter import names
from initlib.lab.combat import LEFT_OUT
from initlib.lab.combat.assumptions import BLOWS_OF_5E, NO_BLOWS, no_numbers
from initlib.lab.data import MethodResult, ReportData
from initlib.lab.measure.amounts import figure, span
from initlib.lab.measure.comparison import FIGHTS, Candidate, Comparison
from initlib.lab.measure.method_run import WHO_STARTS, Findings, MethodRun, fitted
from initlib.lab.measure.metrics import METRICS, describe_metrics, describe_questions, metrics_in
from initlib.lab.measure.sparring import ROUNDS
from initlib.lab.measure.way_run import CLOSE_EVERY
from initlib.lab.report import breakdowns, outcome, verdict
from initlib.lab.report.example import open_example
from initlib.lab.report.one_fight import OneFight
from initlib.lab.report.text import write_csv, write_table
from initlib.lab.simulate.policies import Policy
from initlib.lab.simulate.table import SimulatingTable
from initlib.live.data import roster_data
from initlib.live.snapshot import cast_of
from initlib.roster import PARTY, Roster

STRIP_ROUNDS = 6
AS_LISTED = "Allies act in the order that you listed them: the method favours none of them."


def compare(
    methods: Sequence[Candidate],
    roster: Roster | str | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    policy: str | Policy = "default",
    targeting: str = "focus",
    progress: Callable[[int, int], object] | None = None,
    *,
    wants: Sequence[str] = (),
    seconds: Mapping[str, float] | None = None,
    minutes: float | None = None,
    game: str | Game | None = None,
) -> "Report":
    """Play many fights under each method, and measure what it does to play.

    Args:
        methods: The first is the one that the rest are set against. Each is an id, a method class,
            or a dict with `method` and any of `options`, `label`, `policy`, `foe_policy` and
            `roster`: typed lines that give the same combatants other numbers.
        roster: Who fights, or a preset's id, such as `skirmish`. Without one, the game's
            example encounter.
        fights: How many fights under each method.
        seed: The same seed gives the same report. Without one, each call differs.
        policy: How choices are made: `default`, `random`, `eager`, `cunning`, or a `Policy`.
        targeting: `focus` or `random`.
        progress: Called after each fight, with how many are done and how many there are.
        wants: The GM's complaints, as for `advise`. Each verdict answers them first.
        seconds: The table's own pace, for the estimate of minutes: any of `player_turn`,
            `foe_turn`, `roll`, `sum`, `sort`, `declaration` and `choice`.
        minutes: How long such a fight takes at the table now. All minutes are scaled to fit.
        game: The game that is played, such as `pathfinder-2e`; 5e by default. The report uses its
            words, and has figures that need blows only if it rolls a d20 against AC.
    """
    comparison = Comparison(
        methods, roster, fights, seed, policy, targeting, wants, seconds, minutes, game
    )
    while comparison.done < fights:
        comparison.play_one()
        if progress:
            progress(comparison.done, fights)
    return Report(comparison)


class Report:
    """What `compare` found. Print it for a table.

    Attributes:
        results: A dict for each method, in the order given; see `to_data`.
        assumptions: What the figures rest on, in sentences.
    """

    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        labels: Counter[str] = Counter()
        found = []
        for method_run in comparison.method_runs:
            labels[label := method_run.entry.label] += 1
            found.append(
                method_run.findings(label if labels[label] < 2 else f"{label} ({labels[label]})")
            )
        found = fitted(found, comparison.minutes)
        self.results = [_result(*pair) for pair in zip(comparison.method_runs, found, strict=True)]
        for result, new in zip(self.results[1:], found[1:], strict=True):
            _set_against(result, new, found[0], comparison)
        self._small_part = outcome.small_part(found[0], comparison.wants)
        self.assumptions = _assumptions(comparison)

    def to_data(self) -> ReportData:
        """The whole report as JSON values. An estimate is `{value, low, high}`, a 95% interval.

        ```
        game, fights, seed, policy, targeting, roster
        assumptions   [sentence]
        defaults      words to stand beside any win rate that rests on assumed figures or on
                      another game's blows, or to say why there is none; or ""
        left_out      what the model leaves out, to stand beside any win rate
        small_part    says so if the GM wants speed and initiative is a small part of a fight
        wants         [id]
        seconds       [{key, label, seconds}], behind the estimate of minutes
        minutes       how long the GM said that such a fight takes, or null
        questions     [{key, text}]
        metrics       [{key, question, label, unit, definition}], those that fit the game
        combatants    [{id, name, letter, side, pc}]
        places        [label]: "1", "2"... or, above 20 combatants, bands such as "1–4"
        results       one for each method:
          method, name, label, options, policy, foe_policy, policy_name
          choices         the kinds of choice that it asked for; with only "tie", policy is moot
          metrics         {key: estimate}
          not_applicable  {key: why it has no figure}
          printed         {key: {value, span}}, the estimate in words
          arbitrary       {key or "places": why the figure is no fact about the method}
          against_first   {key: "higher" | "lower" | "no clear difference"}
          differences     [{metric, question, effect, want, headline, depends, text, before,
                          figure, after}]: those that hold under every way of playing, the
                          weightiest first. The last three are the text, cut around its figure
          verdict         {answers, gains, costs, changes, depends, swing, win_rate, minutes}, or
                          null for the first. Gains to depends are lists of differences. Swing
                          says so if the fight gets much easier or harder, and what to do
          share_text      the verdict, short enough for a chat
          summary         a sentence on what has not changed, or ""
          distributions   {wait, longest_foe_run, rounds}, each [{value, share}]
          combatants      [{id, places: [share], no_turn, place, goes_before, bonus_goes_before}]
                          The last three are estimates or null; the last two only for a PC.
          actions         [{action, places: [share], no_turn, place}]
          strip           {rounds: [[{who: [id], extra, lost, drops: [id]}]], outcome, won,
                          cut_short}. lost is null, "surprise", "spell" or "other". outcome is
                          a sentence, or "" if no blows are struck
        ```
        """
        comparison = self._comparison
        table = comparison.method_runs[0].main.fight_run.table
        game = comparison.circumstances.game
        return {
            "game": game.id,
            "fights": comparison.done,
            "seed": comparison.circumstances.seed,
            "policy": comparison.policy.id,
            "targeting": comparison.circumstances.targeting,
            "results": self.results,
            "assumptions": self.assumptions,
            "defaults": defaults(comparison.circumstances.roster, table),
            "left_out": LEFT_OUT if table.foes and game.rolls_against_ac else "",
            "small_part": self._small_part,
            "wants": [want.id for want in comparison.wants],
            "seconds": comparison.circumstances.pace.describe(),
            "minutes": comparison.minutes,
            "questions": describe_questions(game),
            "metrics": describe_metrics(game),
            "combatants": cast_of(table.fighters, table.side),
            "places": [
                f"{low}–{high}" if high > low else str(low)
                for low, high in breakdowns.bands(len(table.fighters))
            ],
            "roster": roster_data(comparison.circumstances.roster),
        }

    def to_csv(self) -> str:
        """A row for each method and metric. No cell can run as a formula."""
        return write_csv(self.to_data())

    def example(self, metric: str, result: int = 0) -> Fight:
        """A fight that shows a metric under the method at this index, stopped where it shows."""
        return open_example(self._comparison, result, metric)

    def __str__(self) -> str:
        return write_table(self.to_data())


def _result(method_run: MethodRun, findings: Findings) -> MethodResult:
    run, counts, figures = method_run.main.fight_run, method_run.main.counts, findings.shown
    arbitrary = {key: why for key in figures if (why := findings.why_arbitrary(METRICS[key]))}
    if breakdowns.goes_as_listed(run):
        arbitrary["places"] = AS_LISTED
    elif findings.story_opens:
        arbitrary["places"] = WHO_STARTS
    return {
        **method_run.entry.describe(),
        "label": findings.label,
        "choices": sorted(run.asked),
        "metrics": figures,
        "not_applicable": {
            key: metric.why_absent(run.table)
            for key, metric in metrics_in(run.entry.game).items()
            if key not in figures
        },
        "printed": {
            key: {"value": figure(one["value"], unit), "span": span(one, unit)}
            for key, one in figures.items()
            for unit in [METRICS[key].unit]
        },
        "arbitrary": arbitrary,
        "against_first": {},
        "verdict": None,
        "share_text": "",
        "differences": [],
        "summary": "",
        "distributions": {
            key: breakdowns.shares(counts[key]) for key in ("wait", "longest_foe_run", "rounds")
        },
        "combatants": breakdowns.combatants(run.table, counts),
        "actions": breakdowns.actions(run.table, counts),
        "strip": OneFight(run, 0).strip(STRIP_ROUNDS),
    }


def _set_against(
    result: MethodResult, new: Findings, old: Findings, comparison: Comparison
) -> None:
    foes = len(comparison.method_runs[0].main.fight_run.table.foes)
    told = verdict.differences(new, old, foes, comparison.wants, comparison.circumstances.game)
    result["verdict"] = judged = verdict.judge(new, old, told, comparison.wants)
    held = [*judged["gains"], *judged["costs"], *judged["changes"]]
    held += [one for one in told if one["metric"] == "party_wins" and not one["depends"]]
    result["differences"] = [one for one in told if one in held]
    result["against_first"] = {
        key: verdict.direction(one, old.main[key])
        for key, one in new.main.items()
        if key in old.main
    }
    result["summary"] = verdict.summary(new.main, old.main, bool(held))
    result["share_text"] = verdict.as_text(new.label, old.label, judged, result["summary"])


def defaults(roster: Roster, table: SimulatingTable) -> str:
    """What a win rate rests on, or why there is none."""
    game = table.entry.game
    if not table.foes:
        return ""
    if unknown := no_numbers(table) if game.rolls_against_ac else NO_BLOWS:
        return unknown
    return " ".join(filter(None, ["" if game.fifth_edition else BLOWS_OF_5E, _guessed(roster)]))


def _guessed(roster: Roster) -> str:
    words = {"hp": "hit points", "ac": "AC", "attack": "attack bonus", "damage": "damage"}
    guesses: dict[str, list[str]] = {}
    for key, word in words.items():
        if who := dict.fromkeys(row.name for row in roster if key in row.assumed):
            guesses.setdefault(names(who), []).append(word)
    told = "; and ".join(f"{names(what)} for {who}" for who, what in guesses.items())
    return told and f"Who wins rests on defaults: we had to guess {told}."


def _assumptions(comparison: Comparison) -> list[str]:
    run = comparison.method_runs[0].main.fight_run
    table, fights = run.table, comparison.done
    blows = run.circumstances.strikes_blows
    counted = ", minutes, spoiled plans and the outcome" * blows
    policies = {p.id: p for entry in comparison.entries for p in (entry.policy, entry.foe_policy)}
    lines = [
        f"{fights:,} {'fight' if fights == 1 else 'fights'} under each method, from seed "
        f"{run.circumstances.seed}. Ranges are 95% intervals. Where two overlap, there is no "
        "clear difference.",
        *(f"Play is “{policy.name}”. {policy.summary}".strip() for policy in policies.values()),
        f"The order is measured with everyone standing, over {ROUNDS} rounds after any surprise.",
        f"Every fight counts towards who acts first{counted}. The other figures come from one "
        f"fight in {CLOSE_EVERY}, in which one PC, picked at random, is followed.",
    ]
    if len(comparison.entries) > 1:
        ways = "every way of playing" + " and of picking targets" * blows
        lines.append(f"A gain or a cost holds under {ways}, each tried in further fights.")
    if not table.foes:
        return [*lines, "The roster has only one side, so no blows are struck."]
    if table.side != PARTY:
        lines.append(f"No side is called party, so {table.side} stands for it.")
    if not blows:
        return [*lines, NO_BLOWS]
    if len(sides := table.sides(table.foes)) > 1:
        lines.append(f"The sides {names(sides)} all count as foes, and fight one another too.")
    model = (
        line for one in comparison.method_runs for line in one.main.fight_run.combat.assumptions()
    )
    guessed = defaults(run.circumstances.roster, table)
    return [*lines, *filter(None, [guessed]), *dict.fromkeys(model), LEFT_OUT]

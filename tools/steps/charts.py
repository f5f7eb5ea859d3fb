"""One small chart, computed and drawn at build time, whose title is its conclusion.

A method's page gets one from `chart:` in its front matter: a key of `QUESTIONS`, or a metric's key.
Any page can hold one in a fenced block:

    ```chart
    methods: [popcorn, dnd5e, {method: popcorn, policy: cunning}]
    metric: foes_all_first
    roster: horde
    ```

`methods` has up to five, each an id or a mapping with `method` and any of `options`, `policy` and
`label`. The title tells of the first, set against the second. `metric` is a key from
the lab's metrics, or `places` for where each combatant acts. `roster` is optional: a preset, or
`cast`; without it, the even skirmish. So is `title`, which must leave the figures to the chart.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import initlib
from initlib.errors import InitlibError
from initlib.lab.measure.amounts import figure, uncapitalised
from initlib.lab.measure.estimates import Estimate
from initlib.lab.measure.metrics import METRICS
from initlib.lab.measure.presets import PRESETS
from initlib.roster import CAST
from tools.steps import DOCS, BuildError, conclusions, fences, figures, quick
from tools.steps.conclusions import Result, stands_out
from tools.steps.figures import BASELINE, Entry
from tools.steps.markup import render

MOST = 5
PLACES = "places"
REROLL, SIDES = "dnd35-reroll", "dnd5e-side"
QUESTIONS = {
    "gang-up": (SIDES, "foes_all_first", "longest_foe_run"),
    "dexterity": (SIDES, "bonus_goes_before"),
    "twice": (REROLL, "missed_round", "any_foe_twice"),
    "durations": (REROLL, "covers_one"),
    "idle": (REROLL, "long_wait", "mean_wait"),
    "effort": (REROLL, "round_rolls", "round_declarations", "round_choices", "setup_rolls"),
    "predictable": (REROLL, "order_repeats"),
    "favours": (SIDES, PLACES),
    "attention": (REROLL, "on_call"),
    "teamwork": (SIDES, "teamwork"),
    "deadly": (SIDES, "party_wins", "mutual_kills", "pc_drops_before_acting", "pc_drops"),
}
"""For each: a method that answers it unlike the baseline, then the metrics that may tell it."""


@dataclass(frozen=True)
class Bar:
    label: str
    estimate: Estimate | None
    own: bool
    """Whether it belongs to the method that the title tells of."""
    note: str = ""


def prepare() -> None:
    """Play the method pages' fights on every core. Page by page, most would have only one."""
    if not quick():
        figures.reports([{"method": method.id} for method in initlib.methods()])
        figures.on_every_core(_rehearse, sorted(DOCS.glob("methods/*.md")))


def _rehearse(page: Path) -> None:
    front_matter = page.read_text(encoding="utf-8").partition("\n---")[0].removeprefix("---")
    # A fault is reported when the page itself is built.
    with suppress(BuildError, InitlibError, yaml.YAMLError):
        if isinstance(meta := yaml.safe_load(front_matter), dict):
            for_method(page.stem, meta, list(meta.get("neighbours", ())), "")


def for_method(method: str, meta: Mapping[str, Any], neighbours: Sequence[str], root: str) -> str:
    """The chart on a method's page. `root` leads from the page to the site's home."""
    asked = meta.get("chart")
    if not isinstance(asked, str) or not (asked in QUESTIONS or asked in METRICS):
        raise BuildError(f"Set `chart:` to a metric's key, or one of {', '.join(QUESTIONS)}.")
    foil, *keys = QUESTIONS.get(asked, (SIDES, asked))
    if keys == [PLACES]:
        rival = foil if method == BASELINE else BASELINE
        return _places([{"method": method}, {"method": rival}], figures.CAST, root)

    usual = "casters" if asked == "spell_interrupted" else figures.ROSTER
    rivals = [id for id in dict.fromkeys([BASELINE, *neighbours, foil]) if id != method]
    # The first contrast that shows will do. Some methods part from the baseline only when the
    # combatants differ, as the cast do.
    tries = [(usual, rival) for rival in rivals]
    if method != BASELINE and usual == figures.ROSTER:
        tries.insert(1, (figures.CAST, BASELINE))
    roster, rival, key = next(_contrasts(method, tries, keys), (usual, rivals[0], keys[0]))

    ids = dict.fromkeys([method, rival, BASELINE, *neighbours])
    entries: list[Entry] = [{"method": id} for id in ids]
    own, when = _results(entries, roster)[0], ""
    if set(own["choices"]) - {"tie"}:
        at_random: Entry = {"method": method, "policy": "random"}
        if stands_out(_results([at_random], roster)[0], own, key):
            entries.insert(2, at_random)
            when = f"With {own['policy_name'].lower()} play"
    return _metric(entries[:MOST], key, roster, root, when=when)


def _contrasts(
    method: str, tries: Sequence[tuple[str, str]], keys: Sequence[str]
) -> Iterator[tuple[str, str, str]]:
    for roster, rival in tries:
        own, other = _results([{"method": method}, {"method": rival}], roster)
        yield from ((roster, rival, key) for key in keys if stands_out(own, other, key))


def from_block(text: str, root: str) -> str:
    data = fences.read_yaml(text, ("methods", "metric", "roster", "title"))
    listed, key = data.get("methods"), data.get("metric")
    if not isinstance(listed, list) or not 0 < len(listed) <= MOST:
        raise BuildError(f"A chart needs `methods`: a list of one to {MOST}.")
    if key not in (*METRICS, PLACES):
        raise BuildError(f"A chart needs a `metric`: one of {', '.join(METRICS)} or {PLACES}.")
    entries = [one if isinstance(one, dict) else {"method": one} for one in listed]
    roster, title = str(data.get("roster", figures.ROSTER)), data.get("title", "")
    if key == PLACES:
        return _places(entries, roster, root, title)
    own = _results(entries[:1], roster)[0]
    return _metric(entries, key, roster, root, title, when=f"Under {own['label']}")


def _results(entries: Sequence[Entry], roster: str) -> list[Result]:
    return [report["results"][0] for report in figures.reports(entries, roster)]


def _metric(
    entries: Sequence[Entry],
    key: str,
    roster: str,
    root: str,
    title: str = "",
    *,
    when: str,
) -> str:
    """`when`, unless it is empty, opens the conclusion and says when it holds."""
    results, metric = _results(entries, roster), METRICS[key]
    own, *others = results
    if why := own["not_applicable"].get(key) or own["arbitrary"].get(key):
        raise BuildError(f"{own['label']} has no {key}. {why}")
    one_policy = len({result["policy_name"] for result in results}) == 1
    bars = [
        Bar(
            entry.get("label") or (result["label"] if result["options"] else result["name"]),
            result["metrics"].get(key),
            own=result["method"] == own["method"] and result["options"] == own["options"],
            note="" if one_policy else _policy(result),
        )
        for entry, result in zip(entries, results, strict=True)
        if key not in result["arbitrary"]
    ]
    bars.sort(key=lambda bar: not bar.own)
    told = (other for other in others if key in other["metrics"] and key not in other["arbitrary"])
    foes = sum(not who["pc"] for who in figures.reports(entries[:1], roster)[0]["combatants"])
    conclusion = conclusions.of_metric(own, next(told, None), key, foes)
    title = title or (f"{when}, {uncapitalised(conclusion)}" if when else conclusion)
    return _draw(title, metric.definition, bars, metric.unit, entries, results, roster, key, root)


def _places(entries: Sequence[Entry], roster: str, root: str, title: str = "") -> str:
    if len(entries) != 2:
        raise BuildError(f"A chart of {PLACES} takes two methods.")
    reports = figures.reports(entries, roster)
    results = [report["results"][0] for report in reports]
    other = results[1]
    for result in results:
        if why := result["arbitrary"].get(PLACES):
            raise BuildError(f"{result['label']} has no {PLACES}. {why}")
    rows = CAST if roster == figures.CAST else PRESETS[roster].roster
    actions = [row.action for row in rows for _ in range(row.count)]
    bars, places = [], {}
    for index, (who, action) in enumerate(zip(reports[0]["combatants"], actions, strict=True)):
        mine, theirs = (result["combatants"][index]["place"] for result in results)
        if mine and theirs:
            places[who["name"]] = (mine, theirs)
            bars.append(Bar(who["name"], mine, own=True, note=str(action)))
            bars.append(Bar(f"{who['name']} under {other['label']}", theirs, own=False))
    title = title or conclusions.of_places(places, results[0]["label"], other["label"])
    about = f"Each one’s mean place in the first round. The thin bar is {other['label']}."
    return _draw(title, about, bars, "place", entries, results, roster, PLACES, root)


def _policy(result: Result) -> str:
    """The policy's name, if it has more to settle than ties."""
    return f"play: {result['policy_name'].lower()}" if set(result["choices"]) - {"tie"} else ""


def _draw(
    title: str,
    about: str,
    bars: Sequence[Bar],
    unit: str,
    entries: Sequence[Entry],
    results: Sequence[Result],
    roster: str,
    key: str,
    root: str,
) -> str:
    highest = max(bar.estimate["high"] for bar in bars if bar.estimate)
    # Small rates would be too short to compare against the whole 100%.
    whole = unit == "rate" and highest > 0.25
    # In Compare the first method is the one that the rest are set against.
    turned = [*entries[1:2], entries[0], *entries[2:]]
    return render(
        "chart.html",
        title=title,
        about=about,
        bars=bars,
        paired=key == PLACES,
        whole=whole,
        full=1 if whole else highest or 1,
        figure=lambda value: figure(value, unit),
        roster="The site’s cast" if roster == figures.CAST else PRESETS[roster].name,
        fights=figures.setup(entries)["fights"],
        policies=list(dict.fromkeys(result["policy_name"].lower() for result in results)),
        link=root + figures.link(turned, roster, key),
    )

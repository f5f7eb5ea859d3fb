"""One method against another: what you gain and what you give up, in a GM's words.

A headline is clear, large enough to notice, and goes the same way under every way of playing.
"""

from collections.abc import Collection, Sequence

from initlib.kit.fighter import names
from initlib.lab.data import Bearing, Difference, Direction, Verdict
from initlib.lab.measure.amounts import amount, figure
from initlib.lab.measure.estimates import Estimate, differ, margin
from initlib.lab.measure.method_run import Findings, Way
from initlib.lab.measure.metrics import METRICS, QUESTION_OF, Metric
from initlib.lab.measure.wants import Want
from initlib.lab.measure.way_run import Figures
from initlib.lab.simulate.policies import POLICIES

STRONG = 3
"""A difference of so many `notable` units is a large one."""
SMALL_PART = 0.15
"""Of a fight's minutes."""


def direction(new: Estimate, old: Estimate) -> Direction:
    if not differ(new, old):
        return "no clear difference"
    return "higher" if new["value"] > old["value"] else "lower"


def gain_in(key: str, new: Figures, old: Figures) -> float:
    """In `notable` units; 0 if either has no figure."""
    known = key in new and key in old
    return METRICS[key].gain(new[key]["value"], old[key]["value"]) if known else 0


def stands_out(metric: Metric, new: Figures, old: Figures) -> bool:
    """Whether the two differ clearly, and by enough to notice at the table."""
    mine, theirs = new.get(metric.key), old.get(metric.key)
    if not (mine and theirs and differ(mine, theirs)):
        return False
    return abs(metric.gain(mine["value"], theirs["value"])) >= 1


def differences(
    new: Findings, old: Findings, foes: int, wants: Sequence[Want] = (), *, wary: bool = False
) -> list[Difference]:
    """All that stand out and are not in doubt: those that bear on a want, then the largest.

    With few fights it is `wary`: a cost is told on less evidence, as it is worse to miss one.
    """
    aims = {key: want.id for want in reversed(wants) for key in want.aims}
    found = []
    for key, metric in METRICS.items():
        gain = gain_in(key, new.main, old.main)
        arbitrary = new.why_arbitrary(metric) or old.why_arbitrary(metric)
        if not metric.rises or abs(gain) < 1 or arbitrary:
            continue
        mine, theirs = new.main[key], old.main[key]
        now, was = mine["value"], theirs["value"]
        effect: Bearing = "change" if metric.better == "neither" else "gain" if gain > 0 else "cost"
        failing, doubtful = _check(metric, new, old)
        if wary and effect == "cost":
            sure = abs(now - was) > max(margin(mine), margin(theirs))
        else:
            sure = differ(mine, theirs) and (bool(failing) or not doubtful)
        if not sure:
            continue
        before, number, after = metric.contrast(now, was, old.label, foes)
        told: Difference = {
            "metric": key,
            "question": QUESTION_OF[key],
            "effect": effect,
            "want": aims.get(key, ""),
            "headline": metric.rises if now > was else (not now and metric.gone) or metric.falls,
            "depends": _depends(failing),
            "text": f"{before}{number}{after}.",
            "before": before,
            "figure": number,
            "after": f"{after}.",
        }
        found.append((key not in aims, -abs(gain), told))
    return [told for *_, told in sorted(found, key=lambda one: one[:2])]


def _check(metric: Metric, new: Findings, old: Findings) -> tuple[list[Way], bool]:
    """The ways under which a difference clearly fails, and whether any other leaves it in doubt."""
    mine, theirs = new.main[metric.key], old.main[metric.key]
    sign = 1 if mine["value"] > theirs["value"] else -1
    size = abs(mine["value"] - theirs["value"])
    failing, doubtful = [], False
    for way in {**new.others, **old.others}:
        here, there = new.under(way)[metric.key], old.under(way)[metric.key]
        seen = sign * (here["value"] - there["value"])
        if seen >= metric.notable / 2 and differ(here, there):
            continue
        if size - seen > margin(mine, theirs, here, there):
            failing.append(way)
        doubtful |= seen <= 0
    return failing, doubtful


def _depends(failing: Sequence[Way]) -> str:
    causes = []
    if sides := [way.opener for way in failing if way.opener]:
        causes.append(f"who starts the fight: not if the {' or the '.join(sides)} start")
    if targeting := next((way.targeting for way in failing if way == Way("", way.targeting)), ""):
        blows = "go to random targets" if targeting == "random" else "go to one target at a time"
        causes.append(f"whom everyone attacks: not if blows {blows}")
    # A policy is not to blame for what the change of targets does alone.
    blamed = (way.policy for way in failing if way.policy and not (targeting and way.targeting))
    if policies := [f"“{POLICIES[id].name}”" for id in dict.fromkeys(blamed)]:
        causes.append(f"how your table plays: not under {' or '.join(policies)}")
    return f"It depends on {'; and on '.join(causes)}." if causes else ""


def headlines(told: Sequence[Difference], effect: Bearing | None) -> list[Difference]:
    """The first under each question, of those that hold with this effect, or that do not hold."""
    kept: dict[str, Difference] = {}
    for one in told:
        if (not one["depends"] and one["effect"] == effect) if effect else one["depends"]:
            kept.setdefault(one["metric"] if one["want"] else one["question"], one)
    asked = {one["question"] for one in kept.values() if one["want"]}
    return [one for one in kept.values() if one["want"] or one["question"] not in asked]


def helps(want: Want, told: Sequence[Difference]) -> bool:
    effects = {one["effect"] for one in told if one["metric"] in want.aims and not one["depends"]}
    return effects == {"gain"}


def judge(
    new: Findings, old: Findings, told: Sequence[Difference], wants: Sequence[Want]
) -> Verdict:
    # Who wins has a sentence of its own.
    rest = [one for one in told if one["metric"] != "party_wins"]
    return {
        "answers": [_answer(want, told, new.main, old.main) for want in wants],
        "gains": headlines(told, "gain"),
        "costs": headlines(told, "cost"),
        "changes": headlines(rest, "change"),
        "depends": headlines(rest, None),
        "win_rate": win_rate(new, old),
        "minutes": _minutes(new, old),
    }


def _answer(want: Want, told: Sequence[Difference], new: Figures, old: Figures) -> str:
    about = [one for one in told if one["metric"] in want.aims]
    effects = {one["effect"] for one in about if not one["depends"]}
    if not any(key in old for key in want.aims):
        answer = "we cannot tell with this roster"
    elif len(effects) == 2:
        answer = "it helps in one way and hurts in another"
    elif effects == {"gain"} and any(one["effect"] == "cost" for one in about):
        answer = "it helps in one way and may hurt in another"
    elif effects:
        large = any(abs(gain_in(one["metric"], new, old)) >= STRONG for one in about)
        much = "" if large else " a little"
        answer = f"it helps{much}" if "gain" in effects else f"it makes that{much} worse"
    elif about:
        answer = f"it may {'help' if about[0]['effect'] == 'gain' else 'make that worse'}"
    else:
        answer = "it makes no clear difference"
    return f"“{want.complaint}”: {answer}."


def summary(new: Figures, old: Figures, told: bool) -> str:
    """What has not changed, which is an answer too."""
    shared = [key for key in new if key in old]
    if not any(differ(new[key], old[key]) for key in shared):
        return "No clear difference in anything measured."
    if not told:
        return "No difference is large and steady enough to notice at the table."
    if "party_wins" in shared and not differ(new["party_wins"], old["party_wins"]):
        return "No clear difference in how often the party wins."
    return ""


def win_rate(new: Findings, old: Findings) -> str:
    """The win rate, and how far it moves with the way of playing."""
    mine, theirs = new.main.get("party_wins"), old.main.get("party_wins")
    if not (mine and theirs):
        return ""
    moved = {way: one for way in new.others if differ(one := new.under(way)["party_wins"], mine)}
    rates = [one["value"] for one in (mine, *moved.values())]
    low, high = figure(min(rates), "rate"), figure(max(rates), "rate")
    if new.story_opens and moved:
        said = f"The party wins from {low} to {high} of these fights"
        was = figure(theirs["value"], "rate")
        return f"{said}, depending on {_causes(moved)}. Under {old.label} it wins {was}."
    rate, was = figure(mine["value"], "rate"), figure(theirs["value"], "rate")
    against = "as" if rate == was else f"against {was}"
    unclear = "" if rate == was or differ(mine, theirs) else ", which is too close to call"
    said = f"The party wins {rate} of these fights, {against} under {old.label}{unclear}."
    if not moved or low == high:
        return said
    return f"{said} It runs from {low} to {high}, depending on {_causes(moved)}."


def _causes(ways: Collection[Way]) -> str:
    targets = any(way.targeting and not way.policy for way in ways)
    causes = {
        "who starts": any(way.opener for way in ways),
        "how your table plays": any(way.policy and not (targets and way.targeting) for way in ways),
        "whom everyone attacks": targets,
    }
    return names(cause for cause, counts in causes.items() if counts)


def _minutes(new: Findings, old: Findings) -> str:
    keys = ("fight_minutes", "order_minutes")
    if not all(key in one.main for key in keys for one in (new, old)):
        return ""
    whole, part = (amount(new.main[key]["value"], "minutes") for key in keys)
    was, part_was = (amount(old.main[key]["value"], "minutes") for key in keys)
    return (
        f"We estimate {whole} for this fight, with {part} on initiative. Under {old.label} it is "
        f"{was}, with {part_was}."
    )


def small_part(current: Findings, wants: Sequence[Want]) -> str:
    """Tells a GM whose fights drag, if no change of method could save much time."""
    if not any("fight_minutes" in want.aims for want in wants):
        return ""
    whole, part = current.main.get("fight_minutes"), current.main.get("order_minutes")
    if not (whole and part) or part["value"] > SMALL_PART * whole["value"]:
        return ""
    return (
        f"Initiative is a small part of this fight: an estimated {amount(part['value'], 'minutes')}"
        f" of {amount(whole['value'], 'minutes')} under {current.label}. The rest goes on turns, "
        "so quicker turns or fewer foes will save more than any method can."
    )


def as_text(label: str, other: str, verdict: Verdict, summary: str = "") -> str:
    """Short enough for a group's chat."""
    lines = [f"From {other} to {label}", *verdict["answers"]]
    for title, told in (("We gain", verdict["gains"]), ("We give up", verdict["costs"])):
        lines += [f"{title}:", *(f"• {one['headline']}" for one in told[:3])] if told else []
    lines += [] if verdict["gains"] or verdict["costs"] else [summary]
    return "\n".join(filter(None, [*lines, verdict["minutes"]]))

"""A report as a table to read, and as CSV; and advice to read."""

import shlex
from textwrap import fill

from initlib.lab.data import AdviceData, MethodResult, ReportData, Verdict
from initlib.lab.measure.method_run import IN_BRIEF
from initlib.readers.guard import csv_cell

WIDTH = 100


def write_csv(report: ReportData) -> str:
    head = (
        "label,method,policy,foe_policy,metric,unit,value,low,high,against_first,note,fights,seed"
    )
    lines = [head]
    for result in report["results"]:
        for metric in report["metrics"]:
            figure = result["metrics"].get(key := metric["key"])
            words = [result[part] for part in ("label", "method", "policy", "foe_policy")]
            note = result["not_applicable"].get(key) or result["arbitrary"].get(key, "")
            cells = [
                *map(csv_cell, [*words, key, metric["unit"]]),
                *(f"{figure[part]:.6f}" if figure else "" for part in ("value", "low", "high")),
                *map(csv_cell, [result["against_first"].get(key, ""), note]),
                str(report["fights"]),
                str(report["seed"]),
            ]
            lines.append(",".join(cells))
    return "".join(f"{line}\r\n" for line in lines)


def write_table(report: ReportData) -> str:
    first, *rest = report["results"]
    lines: list[str] = []
    for result in rest:
        lines.append(f"{result['label']}, against {first['label']}")
        assert result["verdict"]
        lines += [*_verdict(result["verdict"], result["summary"]), ""]
    if notes := [*filter(None, [report["small_part"], report["defaults"], report["left_out"]])]:
        lines += [*map(_bullet, notes), ""]
    # More than three methods side by side would not fit a terminal.
    for start in range(0, len(report["results"]), 3):
        lines += [*_columns(report, report["results"][start : start + 3]), ""]
    if rest:
        lines += [f"▲ higher, ▼ lower than {first['label']}; otherwise no clear difference.", ""]
    unsaid = [one for one in report["assumptions"] if one not in notes]
    return "\n".join([*lines, "Assumptions", *map(_bullet, unsaid)])


def _columns(report: ReportData, results: list[MethodResult]) -> list[str]:
    rows = [
        ["", *(result["label"] for result in results)],
        ["Play", *(result["policy_name"] for result in results)],
    ]
    known = [one for one in report["metrics"] if any(one["key"] in r["metrics"] for r in results)]
    for question in report["questions"]:
        found = [
            [f"  {metric['label']}", *(_cell(result, metric["key"]) for result in results)]
            for metric in known
            if metric["question"] == question["key"]
        ]
        rows += [[question["text"]], *found] if found else []
    full = [row for row in rows if len(row) > 1]
    widths = [max(map(len, column)) for column in zip(*full, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _cell(result: MethodResult, key: str) -> str:
    if key not in result["metrics"]:
        return "n/a"
    if key in result["arbitrary"]:
        return IN_BRIEF[result["arbitrary"][key]]
    value, span = result["printed"][key]["value"], result["printed"][key]["span"]
    mark = {"higher": " ▲", "lower": " ▼"}.get(result["against_first"].get(key, ""), "")
    return f"{value} ({span}){mark}" if span else f"{value}{mark}"


def write_advice(advice: AdviceData) -> str:
    """The face of each card first, as on the site, and then the figures behind it."""
    lines: list[str] = []
    if habits := advice["habits"]:
        lines += ["Habits to try first, from GMs’ experience"]
        lines += [*(_bullet(f"{one['label']}. {one['text']}") for one in habits), ""]
    for place, one in enumerate(advice["advice"], 1):
        assert one["verdict"]
        said = filter(None, [" ".join([one["summary"], *one["changes"]]), one["verdict"]["swing"]])
        lines += [f"{place}. {one['label']}", *(_bullet(text, 3, "") for text in said)]
        lines += [_bullet(text, 3, "+ ") for text in one["brief"]["gains"]]
        lines += [*(_bullet(text, 3) for text in one["brief"]["costs"]), ""]
    lines += [line for note in advice["notes"] for line in (_bullet(note, 0, ""), "")]
    for place, one in enumerate(advice["advice"], 1):
        assert one["verdict"]
        words = shlex.join([one["method"], *(f"{k}={v}" for k, v in one["options"].items())])
        lines += [f"More on {place}, which plays as: {words}", *_verdict(one["verdict"])]
        lines += [*(f"  From {s['title']}: {s['url']}" for s in one["sources"]), ""]
    brisk = advice["left_out"] and not advice["minutes"]
    beside = [
        f"Figures are from {advice['fights']} fights under each rule, against {advice['current']}, "
        f"with seed {advice['seed']}.",
        "Minutes are for a brisk table. Give --minutes to fit yours." if brisk else "",
        advice["defaults"],
        advice["left_out"],
    ]
    return "\n".join(
        [*lines, *map(_bullet, filter(None, beside if advice["searched"] else []))]
    ).strip()


def _verdict(verdict: Verdict, summary: str = "") -> list[str]:
    lines = [*map(_bullet, filter(None, [*verdict["answers"], verdict["swing"]]))]
    lists = {
        "You gain": verdict["gains"],
        "You give up": verdict["costs"],
        "It also changes": verdict["changes"],
        "It depends": verdict["depends"],
    }
    for title, told in lists.items():
        said = [" ".join([one["headline"], one["text"], one["depends"]]) for one in told]
        lines += [f"  {title}", *(_bullet(text, 4) for text in said)] if told else []
    return [*lines, *map(_bullet, filter(None, [summary, verdict["win_rate"], verdict["minutes"]]))]


def _bullet(text: str, indent: int = 2, mark: str = "- ") -> str:
    first = " " * indent + mark
    return fill(text, WIDTH, initial_indent=first, subsequent_indent=" " * len(first))

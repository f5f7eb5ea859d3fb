"""Comparisons run at build time, and kept in .cache/ until the library changes.

A study is what the lab's `run` takes. It has the seed and the number of fights that Compare starts
with, so a figure on a page is the very figure that its link opens.
"""

import json
import math
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context, parent_process
from pathlib import Path
from typing import Any, TypeVar

from initlib.lab.measure.comparison import FIGHTS
from initlib.web import lab
from tools.steps import ROOT, quick
from tools.steps.cache import cached, digest, files_under
from tools.steps.markup import packed

BASELINE = "dnd5e"
"""What most readers use now, and so what a method is set against."""
ROSTER = "skirmish"
CAST = "cast"
QUICK_FIGHTS = 200

T = TypeVar("T")
R = TypeVar("R")
Entry = Mapping[str, Any]
Run = dict[str, Any]


def setup(methods: Sequence[Entry], roster: str = ROSTER) -> dict[str, Any]:
    """A comparison as Compare's links hold it."""
    return {
        "methods": list(methods),
        "roster": roster,
        "fights": QUICK_FIGHTS if quick() else FIGHTS,
        "seed": 1,
        "policy": "default",
        "targeting": "focus",
    }


def link(methods: Sequence[Entry], roster: str = ROSTER, show: str = "") -> str:
    """The path of a comparison in the site. `show` is the metric whose chart it opens at."""
    if all(set(entry) == {"method"} for entry in methods):
        parts = ["methods=" + ",".join(entry["method"] for entry in methods)]
        parts += [f"roster={roster}"] if roster != ROSTER else []
    else:
        parts = ["setup=" + packed(json.dumps(setup(methods, roster)))]
    return "compare/#" + "&".join([*parts, f"show={show}"] if show else parts)


def reports(methods: Sequence[Entry], roster: str = ROSTER) -> list[dict[str, Any]]:
    """A report for each method alone. Its figures do not depend on what it is compared with."""
    return [done["report"] for done in run([setup([entry], roster) for entry in methods])]


def run(setups: Sequence[Mapping[str, Any]]) -> list[Run]:
    """The lab's last reply for each."""
    folder = _folder()
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{digest([json.dumps(one, sort_keys=True)])}.json" for one in setups]
    missing = {
        path: {**one, "roster": None} if one["roster"] == CAST else one
        for path, one in zip(paths, setups, strict=True)
        if not path.exists()
    }
    for path, done in zip(missing, _play(list(missing.values())), strict=True):
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(done), encoding="utf-8")
        draft.replace(path)
    return [json.loads(path.read_text(encoding="utf-8")) for path in paths]


def _play(studies: Sequence[Any]) -> list[lab.Progress]:
    to_the_end = partial(lab.run, seconds=math.inf)
    # Starting processes costs about as much as a thousand fights.
    if len(studies) < 2 or sum(study["fights"] for study in studies) < FIGHTS:
        return list(map(to_the_end, studies))
    return on_every_core(to_the_end, studies)


def on_every_core(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    if parent_process():  # Already on one of them.
        return list(map(work, items))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return list(pool.map(work, items))


@cache
def _folder() -> Path:
    return cached("figures", files_under(ROOT / "initlib", "*.py"), lambda out: None)

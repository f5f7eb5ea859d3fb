"""What a comparison costs under every method, beside a bare loop that only plays the same fights.

Times are CPU time, the least of several runs in which the subjects take turns.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import initlib
from initlib.lab import preset
from initlib.lab.measure.comparison import Comparison
from initlib.lab.measure.way_run import CLOSE_EVERY
from initlib.roster import Roster

MOST_OF_BARE, MOST_GROWTH, MOST_MEMORY = 25, 20, 1.5
FIGHTS = 400

Missed = list[str]
"""The targets that a part has missed, in words."""


def bare_loop(fights: int) -> float:
    """The skirmish under 5e's rules, with its dice written in line. It gives only a win rate."""
    chance, wins = Random(1).random, 0
    for _ in range(fights):
        hp, standing = [15] * 8, [[0, 1, 2, 3], [4, 5, 6, 7]]
        order = sorted(range(8), key=lambda _: (int(chance() * 20) + 3, chance()), reverse=True)
        while standing[0] and standing[1]:
            for who in order:
                enemies = standing[who < 4]
                if hp[who] > 0 and enemies and int(chance() * 20) + 6 >= 13:
                    hp[enemies[0]] -= int(chance() * 12) + 4
                    if hp[enemies[0]] <= 0:
                        del enemies[0]
        wins += bool(standing[0])
    return wins / fights


def cpu_time() -> float:
    if sys.platform == "emscripten":
        # Pyodide's own process_time is the wall clock, which a busy machine inflates.
        used = __import__("js").process.cpuUsage()
        return (used.user + used.system) / 1e6
    return time.process_time()


def fastest(subjects: Mapping[str, Callable[[], object]], runs: int) -> dict[str, float]:
    times = dict.fromkeys(subjects, float("inf"))
    for _ in range(runs):
        for name, subject in subjects.items():
            start = cpu_time()
            subject()
            times[name] = min(times[name], cpu_time() - start)
    return times


def of_bare(id: str, runs: int) -> float:
    """A whole `compare` of the skirmish, with every metric and its report, against the loop."""
    whole = partial(initlib.compare, [id], "skirmish", FIGHTS, 1)
    # The loop plays more fights, or it would be too short to time.
    took = fastest({"compare": whole, "bare": partial(bare_loop, 10 * FIGHTS)}, runs)
    return 10 * took["compare"] / took["bare"]


def mirror(size: int) -> Roster:
    """The skirmish with more on each side, a row each so that nobody shares a roll."""
    rows = preset("skirmish")
    return Roster(tuple(replace(rows[n * 8 // size], name=f"No. {n}") for n in range(size)))


def play(comparison: Comparison) -> None:
    """All but the first few fights, of which a greater share is studied closely."""
    comparison.done = CLOSE_EVERY
    while comparison.done < comparison.fights:
        comparison.play_one()


def growth(id: str, runs: int) -> float:
    """A fight among 80 against a fight among 8."""
    few = Comparison([id], mirror(8), CLOSE_EVERY + 300, 1)
    many = Comparison([id], mirror(80), CLOSE_EVERY + 30, 1)
    took = fastest({"few": partial(play, few), "many": partial(play, many)}, runs)
    return 10 * took["many"] / took["few"]


def peak_memory(fights: int) -> int:
    tracemalloc.start()
    initlib.compare(["dnd5e"], "skirmish", fights, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def fingerprints(ids: Sequence[str], fights: int) -> dict[str, str]:
    """A hash of each method's whole report, to set beside another Python's."""
    prints = {}
    for id in ids:
        entries: list[Any] = [id, {"method": id, "policy": "random", "foe_policy": "cunning"}]
        report = initlib.compare(entries, "ambush", fights, 7, targeting="random")
        prints[id] = sha256(json.dumps(report.to_data()).encode()).hexdigest()
    return prints


def compare_time(id: str, runs: int) -> float:
    subject = partial(initlib.compare, [id], "skirmish", FIGHTS, 1)
    return fastest({"compare": subject}, runs)["compare"]


def in_pyodide(call: str) -> Any:
    """The result of calling a function of this module in Pyodide, under Node."""
    code = f"import json, tools.bench.lab as lab; print(json.dumps(lab.{call}))"
    command = ["node", str(Path(__file__).with_name("in_pyodide.mjs"))]
    return json.loads(subprocess.check_output(command, input=code, text=True))


def each_method(title: str, ratios: Mapping[str, float]) -> float:
    """Print the ratios, then their median and the greatest. Returns the median."""
    print(title)
    for id in (ranked := sorted(ratios, key=ratios.__getitem__)):
        print(f"  {id:24}{ratios[id]:6.1f}x")
    middle, last = median(ratios.values()), ranked[-1]
    print(f"Median of {len(ratios)}: {middle:.1f}x. Slowest: {last}, {ratios[last]:.1f}x\n")
    return middle


def check_speed(ids: Sequence[str], runs: int) -> Missed:
    ratios = {id: of_bare(id, runs) for id in ids}
    middle = each_method("A comparison with every metric, against the bare loop", ratios)
    return [f"the median is over {MOST_OF_BARE}x the bare loop"] if middle > MOST_OF_BARE else []


def check_growth(ids: Sequence[str], runs: int) -> Missed:
    ratios = {id: growth(id, runs) for id in ids}
    each_method("A fight among 80, against a fight among 8", ratios)
    return [f"{id} grows over {MOST_GROWTH}x" for id in ids if ratios[id] > MOST_GROWTH]


def check_memory(ids: Sequence[str], runs: int) -> Missed:
    few, many = peak_memory(2_000), peak_memory(20_000)
    print(f"Peak memory: {few / 1e3:.0f} kB for 2,000 fights, {many / 1e3:.0f} kB for 20,000")
    return ["memory grows with the fights"] if many > MOST_MEMORY * few else []


def check_pyodide(ids: Sequence[str], runs: int) -> Missed:
    slower = in_pyodide(f"compare_time('dnd5e', {2 * runs})") / compare_time("dnd5e", 2 * runs)
    theirs, ours = in_pyodide(f"fingerprints({list(ids)}, 40)"), fingerprints(ids, 40)
    unlike = [id for id in ids if theirs[id] != ours[id]]
    same = "DIFFER" if unlike else "identical"
    print(f"Pyodide: {slower:.1f}x the time of CPython; reports {same}")
    return [f"the report of {id} differs in Pyodide" for id in unlike]


PARTS = {
    "speed": check_speed,
    "growth": check_growth,
    "memory": check_memory,
    "pyodide": check_pyodide,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", metavar="METHOD", help="default: all of them")
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all of them")
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    ids = given.methods or [method.id for method in initlib.methods()]
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, least of {given.runs} runs or more\n"
    )
    if missed := [one for part in given.part or PARTS for one in PARTS[part](ids, given.runs)]:
        sys.exit(f"Over target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

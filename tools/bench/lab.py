"""What a comparison costs, beside a bare loop that only plays the same fights.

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
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

import initlib
from initlib.lab import preset
from initlib.lab.measure.comparison import Comparison
from initlib.lab.measure.recording import record_fight
from initlib.roster import Roster

MOST_OF_BARE, MOST_GROWTH, MOST_MEMORY = 10, 3, 1.5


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


def play(study: Comparison) -> None:
    study.done = 0
    while study.done < study.fights:
        study.play_one()


def mirror(size: int) -> Roster:
    """The skirmish with more on each side, a row each so that nobody shares a roll."""
    rows = preset("skirmish")
    return Roster(tuple(replace(rows[n * 8 // size], name=f"No. {n}") for n in range(size)))


def turns(study: Comparison) -> int:
    total, given = 0, study.circumstances
    for number in range(study.fights):
        table, _ = record_fight(study.entries[0], given.roster, given.targeting, given.name(number))
        total += sum(len(beat.actors) for beat in table.beats)
    return total


def method_ratios(id: str, runs: int) -> tuple[float, float]:
    """A fight against the bare loop's; and a turn among 80 against a turn among 8."""
    few, many = Comparison([id], mirror(8), 60, 1), Comparison([id], mirror(80), 5, 1)
    subjects = {"few": partial(play, few), "many": partial(play, many)}
    took = fastest({**subjects, "bare": partial(bare_loop, 600)}, runs)
    growth = (took["many"] / turns(many)) / (took["few"] / turns(few))
    return 10 * took["few"] / took["bare"], growth


def peak_memory(fights: int) -> int:
    tracemalloc.start()
    initlib.compare(["dnd5e"], "skirmish", fights, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def fingerprints(fights: int) -> dict[str, str]:
    """A hash of each method's whole report, to set beside another Python's."""
    prints = {}
    for method in initlib.methods():
        entries: list[Any] = [
            method,
            {"method": method, "policy": "random", "foe_policy": "cunning"},
        ]
        report = initlib.compare(entries, "ambush", fights, 7, targeting="random")
        prints[method.id] = sha256(json.dumps(report.to_data()).encode()).hexdigest()
    return prints


def compare_time(fights: int, runs: int) -> float:
    subject = partial(initlib.compare, ["dnd5e"], "skirmish", fights, 1)
    return fastest({"compare": subject}, runs)["compare"]


def in_pyodide(call: str) -> Any:
    """The result of calling a function of this module in Pyodide, under Node."""
    code = f"import json, tools.bench.lab as lab; print(json.dumps(lab.{call}))"
    command = ["node", str(Path(__file__).with_name("in_pyodide.mjs"))]
    return json.loads(subprocess.check_output(command, input=code, text=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs, fights = parser.parse_args().runs, 400
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, least of {runs} runs or more\n"
    )
    subjects: dict[str, Callable[[], object]] = {
        "Bare loop": partial(bare_loop, fights),
        "compare dnd5e": partial(initlib.compare, ["dnd5e"], "skirmish", fights, 1),
        "The same, dragon": partial(initlib.compare, ["dnd5e"], "dragon", fights, 1),
    }
    took = fastest(subjects, 2 * runs)
    for name, seconds in took.items():
        print(
            f"{name:22}{1e6 * seconds / fights:7.1f} µs a fight{seconds / took['Bare loop']:7.1f}x"
        )
    missed = ["compare dnd5e"] if took["compare dnd5e"] > MOST_OF_BARE * took["Bare loop"] else []

    print(f"\n{'Method':22}{'of bare':>9}{'80 v 8':>9}")
    for method in initlib.methods():
        cost, growth = method_ratios(method.id, runs)
        print(f"{method.id:22}{cost:8.1f}x{growth:8.1f}x")
        missed += [f"a turn among 80 under {method.id}"] if growth > MOST_GROWTH else []

    few, many = peak_memory(2_000), peak_memory(20_000)
    print(f"\nPeak memory: {few / 1e3:.0f} kB for 2,000 fights, {many / 1e3:.0f} kB for 20,000")
    missed += ["memory"] if many > MOST_MEMORY * few else []

    slower = in_pyodide(f"compare_time({fights}, {2 * runs})") / compare_time(fights, 2 * runs)
    same = in_pyodide("fingerprints(40)") == fingerprints(40)
    print(
        f"Pyodide: {slower:.1f}x the time of CPython; reports {'identical' if same else 'DIFFER'}"
    )
    missed += [] if same else ["identical reports"]
    if missed:
        sys.exit(f"Over target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

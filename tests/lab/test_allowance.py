"""The limit on the work of a comparison. It counts steps, so nothing here is timed."""

import re

import pytest

import initlib
from initlib.cli import main
from initlib.kit import Method
from initlib.lab.measure.allowance import MAX_FIGHTS, MAX_METHODS, RESERVE, Allowance
from initlib.lab.measure.comparison import Comparison
from initlib.lab.measure.presets import PRESETS
from initlib.lab.simulate.meter import MAX_FIGHT_STEPS
from tests.helpers import EVERY_METHOD
from tests.lab.test_report import call

LOWER = "lower the roster’s hit points, turns, legendary actions, attacks or numbers"


def mirrored(count, fields):
    return f"{count}x Hero, hp 100000, {fields}\n{count}x Foe, foes, hp 100000, {fields}"


LONG = initlib.read_roster(mirrored(5, "attacks 20, damage 1"))
"""Ten who each make twenty attacks in each of a hundred rounds."""


def refusal(comparison):
    with pytest.raises(initlib.FightError, match=LOWER) as refused:
        while comparison.done < comparison.fights:
            comparison.play_one()
    return str(refused.value)


def steps_of(method, text):
    fight_run = Comparison([method], initlib.read_roster(text), 1, 1).method_runs[0].main.fight_run
    fight_run.play(0, blows=True, order=False)
    return fight_run.circumstances.meter.steps


class InTurn(Method):
    id = name = "in-turn"
    times = 1

    def round(self, table):
        for who in table.everyone * self.times:
            table.turn(who, "")


@pytest.mark.parametrize(
    ("fields", "times", "each_round"),
    [
        ("damage 0", 1, 1 + 1),
        ("damage 0", 3, 3 + 3),
        ("damage 0, attacks 4", 1, 1 + 4),
        ("damage 0, turns 2", 1, 2 + 2),
        ("damage 16d2", 1, 1 + 3),
    ],
)
def test_a_step_is_a_turn_or_an_attack_whoever_gives_it(fields, times, each_round):
    method = type("Often", (InTurn,), {"times": times})
    assert steps_of(method, mirrored(1, fields)) == 2 * 100 * each_round


def test_the_last_round_counts_though_it_is_cut_short():
    """A's first turn holds all five attacks, and ends the fight."""
    assert steps_of(InTurn, "A, attacks 5, attack 50\nB, foes, hp 1") == 1 + 5


@pytest.mark.parametrize(
    "text",
    [
        mirrored(50, "turns 10, legendary 10"),
        mirrored(250, "turns 10, legendary 10"),
        mirrored(250, "attacks 20, damage 1"),
    ],
    ids=["bosses", "a chain of bosses", "attacks"],
)
def test_one_vast_fight_is_refused_part_way(text):
    comparison = Comparison(["dnd5e"], initlib.read_roster(text), 1, 1)
    assert "Even one of these fights is too long" in refusal(comparison)
    assert comparison.circumstances.meter.steps < 1.2 * MAX_FIGHT_STEPS


def test_many_long_fights_are_refused_after_a_few():
    comparison = Comparison(["dnd5e"], LONG, 4_000, 1)
    most = int(re.search(r"Run ([\d,]+) at most", refusal(comparison))[1].replace(",", ""))
    assert comparison.done < 20
    # Each takes 21,000 steps and a tenth are played twice, where 3,000 are ordinary.
    assert most == pytest.approx(0.75 * RESERVE / 20_000, rel=0.2)
    fewer = Comparison(["dnd5e"], LONG, most, 1)
    for _ in range(2 * comparison.done):
        fewer.play_one()
    assert fewer.circumstances.meter.steps * most / fewer.done < most * 3_000 + RESERVE


def test_every_method_and_way_of_playing_draws_on_the_one_reserve():
    def most(*methods):
        words = refusal(Comparison(methods, LONG, 100_000, 1))
        return int(re.search(r"Run ([\d,]+) at most", words)[1].replace(",", ""))

    assert most("dnd5e") > 2 * most("dnd5e", "static") > 4 * most("dnd5e", "popcorn")


def test_the_first_fight_is_not_played_under_every_method_once_all_is_spent(monkeypatch):
    monkeypatch.setattr(Allowance.__init__, "__defaults__", (1, 0))
    comparison = Comparison(["dnd5e"] * MAX_METHODS, LONG, 1, 1)
    assert "Compare fewer methods" in refusal(comparison)
    assert not comparison.method_runs[-1].main.rows()


def test_one_freak_fight_foretells_nothing():
    circumstances = Comparison(["dnd5e"], LONG).circumstances
    circumstances.meter.steps = 100_000
    assert Allowance(circumstances, MAX_FIGHTS).most(done=1) == MAX_FIGHTS


@pytest.mark.sweep
@EVERY_METHOD
def test_every_preset_is_ordinary_and_so_may_have_any_number_of_fights(method):
    for id in PRESETS:
        comparison = Comparison([method], id, MAX_FIGHTS, 1)
        for _ in range(3):
            comparison.play_one()
        no_reserve = Allowance(comparison.circumstances, MAX_FIGHTS, reserve=0)
        assert no_reserve.most(comparison.done) == MAX_FIGHTS


def test_the_worker_refuses_alike_however_the_work_is_cut_up():
    study = {"methods": ["dnd5e"], "roster": LONG.to_data(), "fights": 4_000}
    reply = {"ok": {"state": None}}
    while "ok" in reply:
        reply = call("lab.run", study=study, state=reply["ok"]["state"], seconds=0)
    assert reply["error"]["message"] == refusal(Comparison(["dnd5e"], LONG, 4_000, 1))


def test_the_search_for_an_example_is_bounded_too():
    study = {"methods": ["dnd5e"], "roster": LONG.to_data(), "fights": 4_000}
    assert (
        LOWER in call("lab.example", study=study, result=0, metric="pc_drops")["error"]["message"]
    )


@pytest.mark.parametrize("words", ["compare dnd5e", "advise --want quick"])
def test_the_commands_say_what_to_lower(words, tmp_path, capsys):
    (file := tmp_path / "titans.txt").write_text(mirrored(50, "turns 10, legendary 10"))
    assert main([*words.split(), "--roster", str(file)]) == 2
    assert LOWER in capsys.readouterr().err

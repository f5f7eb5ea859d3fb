"""Advice, in Python, in the workers and on the command line."""

import json
from functools import cache

import pytest

import initlib
from initlib.cli import main
from initlib.lab.advice.candidates import variants
from initlib.lab.measure.metrics import METRICS
from initlib.lab.measure.wants import WANTS
from initlib.lab.report import verdict
from initlib.lab.simulate.entry import read_entry
from initlib.lab.simulate.policies import POLICIES
from tests.helpers import roster
from tests.lab.test_report import call


@cache
def advised(want, *keeps):
    return initlib.advise(want, keeps, seed=1)


def entries(advice):
    return [{"method": one["method"], "options": one["options"]} for one in advice.results]


def alone(entry, fights):
    return _alone(json.dumps(entry), fights)


@cache  # One method may answer several wants.
def _alone(entry, fights):
    return initlib.compare([json.loads(entry)], None, fights, seed=2).results[0]["metrics"]


@pytest.mark.sweep
@pytest.mark.parametrize("want", WANTS)
def test_every_claimed_gain_appears_again_with_other_dice(want):
    advice = advised(want)
    assert advice.results
    for one, entry in zip(advice.results, entries(advice), strict=True):
        assert set(one["gains"]) & set(WANTS[want].aims)
        again = alone(entry, 1_500)
        usual = alone("dnd5e", 3_000)
        for key in one["gains"]:
            assert verdict.direction(again[key], usual[key]) == METRICS[key].better, (entry, key)


def test_what_must_be_kept_is_kept():
    advice = advised("teamwork", "durations", "dexterity", "turns", "no-props")
    assert advice.results
    for entry in entries(advice):
        again = alone(entry, 600)
        assert again["covers_one"]["value"] > 0.85
        assert again["bonus_goes_before"]["low"] > 0
        assert again["missed_round"]["value"] == 0
        assert not read_entry(entry, POLICIES["default"]).method.props


def test_losing_dexterity_is_among_the_costs():
    for one, entry in zip(advised("quick").results, entries(advised("quick")), strict=True):
        lost = alone(entry, 100)["bonus_goes_before"]["value"] == 0
        assert not lost or "bonus_goes_before" in one["costs"]


def test_if_nothing_helps_it_says_so():
    advice = initlib.advise("attention", current="troika", seed=1)
    assert advice.results == []
    assert "no method that clearly does better than Troika!" in str(advice)


def test_a_roster_that_cannot_show_it_is_named_as_the_cause():
    (cause, _) = initlib.advise("boss", roster="skirmish", seed=1).to_data()["notes"]
    assert cause.endswith("we cannot tell. No foe stands out as a boss.")
    (cause,) = initlib.advise("teamwork", roster=roster(A=0, B=1), seed=1).to_data()["notes"]
    assert cause.endswith("The roster has only one side.")


def test_the_search_holds_every_method_and_changes_one_option_of_the_gms_own():
    current = read_entry({"method": "rolled", "options": {"sides": 6}}, POLICIES["default"])
    found = variants(current)
    assert {one.method for one in found} == set(initlib.methods())
    own = [one.options for one in found if one.method.id == "rolled"]
    assert {"sides": 6, "every_round": True} in own
    assert {"sides": 6} not in own


def test_what_changes_names_what_the_summary_does_not():
    current = read_entry("dnd5e", POLICIES["default"])
    changes = {(one.method.id, *one.options): one.changes(current) for one in variants(current)}
    assert changes["dnd35",] == [
        "Identical monsters share a roll: no.",
        "Anyone may put off their turn, to act just before or after an ally.",
    ]
    assert changes["cards",][-1] == "You need a deck of cards with its jokers."
    assert changes["seating", "sequence"][0].startswith("With one difference.")


def test_workers_may_share_the_jobs_in_any_order():
    inquiry, results, state, stops = {"wants": ["suspense"]}, None, None, []
    while True:
        step = call("advice.step", inquiry=inquiry, state=state, results=results)["ok"]
        if step["advice"]:
            break
        state, stops = step["state"], [*stops, step["stop"]]
        results = [call("advice.work", inquiry=inquiry, job=j)["ok"] for j in step["jobs"][::-1]]
    assert step["advice"] == json.loads(json.dumps(advised("suspense").to_data()))
    assert stops == sorted(stops)
    short = call("advice.step", inquiry=inquiry, state=state, results=results[1:])
    assert "another search" in short["error"]["message"]


def test_the_command_prints_the_same_advice(capsys):
    assert main(["advise", "--want", "teamwork", "--seed", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == advised("teamwork").to_data()
    assert all(words in str(advised("teamwork")) for words in ("1. ", "You gain", "What changes"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "--want"),
        ("--want fun", "invalid choice: 'fun'"),
        ("--want quick --keep calm", "invalid choice: 'calm'"),
        ("--want quick --current dnd5", "Did you mean"),
        ("--want quick --current troika popcorn", "takes one method"),
        ("--want quick --seconds roll=soon", "“roll” takes from 0 to 3,600 seconds"),
        ("--want quick --roster nowhere.csv", "Cannot read"),
    ],
)
def test_the_command_refuses_bad_input(capsys, words, message):
    assert main(["advise", *words.split()]) == 2
    assert message in capsys.readouterr().err


def test_advice_needs_a_complaint():
    with pytest.raises(initlib.FightError, match="Say what is wrong"):
        initlib.advise([])

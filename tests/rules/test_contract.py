"""What every method must survive: any answer, edit, undo and reload, at any moment.

The random fights have bosses, the dying and called totals in them.
"""

import json
from random import Random

import pytest

import initlib
from initlib.roster import CAST
from initlib.workshop.driver import random_fight, random_move
from tests.helpers import EVERY_METHOD, acting, to_round


def check(fight, before):
    view = fight.view()
    assert json.loads(json.dumps(view)) == view
    assert view["prompt"]["text"]
    fighters = {one["id"]: one for one in view["fighters"]}
    labels = [one["name"] for one in fighters.values() if one["present"]]
    assert len(set(labels)) == len(labels)
    assert all(turn["reason"] for turn in view["turns"])
    # No turn starts for someone who was down both before the step and after it.
    down = {
        one["id"] for one in before["fighters"] if not one["up"] and not fighters[one["id"]]["up"]
    }
    if view["log"] != before["log"]:
        started = {id for event in view["news"] if event["kind"] == "turn" for id in event["who"]}
        assert not started & down
    for turns in fight.rounds:
        stops = [turn.ids for turn in turns if turn.kind == "dying"]
        assert len(stops) == len(set(stops))
    assert all(0 <= one["legendary_left"] <= one["legendary"] for one in fighters.values())
    return view


@EVERY_METHOD
def test_survives_a_rough_fight(method):
    play_roughly(method, Random(100))  # Check plays the first few seeds.


@pytest.mark.sweep
@EVERY_METHOD
def test_survives_any_table(method):
    for seed in range(101, 115):
        play_roughly(method, Random(seed))


def play_roughly(method, rng):
    fight = random_fight(rng, method)
    view = fight.view()
    for _ in range(40):
        before = view
        _, move = random_move(rng, fight)
        move()
        view = check(fight, before)
        if rng.random() < 0.1:
            fight.undo()
            assert fight.view() == {**before, "can_redo": True}
            fight = initlib.Fight.load(fight.save())
            fight.redo()
            assert fight.view() == view
    assert initlib.Fight.load(fight.save()).view() == view


@EVERY_METHOD
def test_play_is_a_fight_with_default_answers(method):
    fight = to_round(initlib.Fight(method, CAST, seed=5), 4)
    assert fight.rounds[:3] == initlib.play(method, CAST, rounds=3, seed=5)


@EVERY_METHOD
def test_a_refused_step_changes_nothing(method):
    fight = initlib.Fight(method, CAST, seed=5)
    saved = fight.save()
    for refused in (
        lambda: fight.answer("no such answer"),
        lambda: fight.take("no such offer"),
        lambda: fight.damage("Mira", -1),
        lambda: fight.revive("Mira"),
        lambda: fight.drop("Nobody"),
        lambda: fight.change("Mira", size="enormous?"),
        lambda: fight.switch("no-such-method"),
        fight.undo,
    ):
        with pytest.raises(ValueError):
            refused()
    assert fight.save() == saved


@EVERY_METHOD
def test_takes_over_mid_fight_with_wounds_and_effects_kept(method):
    fight = initlib.Fight("dnd35", CAST, seed=5)
    fight.damage("Tom", 4)
    fight.drop("Goblin 1")
    fight.add_effect("Mira", "Cursed", "removed")
    fight.switch(method)
    assert fight.method.id == "dnd35"
    view = initlib.Fight.load(to_round(fight, 3).save()).view()
    mira, tom, *_ = view["fighters"]
    assert (view["method"], tom["hp"], mira["effects"][0]["name"]) == (method.id, 20, "Cursed")
    assert not any("Goblin 1" in turn.actors for turn in fight.rounds[1])


@EVERY_METHOD
def test_reinforcements_and_the_revived_get_turns(method):
    fight = initlib.Fight(method, CAST, seed=5)
    fight.drop("Tom")
    to_round(fight, 2)
    fight.revive("Tom")
    fight.join("Wolf +2, foes")
    waiting = {"Tom", "Wolf"}
    while waiting and len(fight.rounds) < 12:
        fight.answer()
        waiting -= {name for turns in fight.rounds[1:] for turn in turns for name in turn.actors}
    assert waiting <= {acting(fight)}

"""The first release's orders of turns, and its rough saves."""

import json
from pathlib import Path

import pytest

import initlib
from initlib.roster import Roster

FIXTURES = Path(__file__).parent / "fixtures"
ORDERS = json.loads((FIXTURES / "fights/v1-orders.json").read_bytes())
RELEASED = pytest.mark.parametrize("id", ORDERS["orders"])


def line(turns):
    return " ".join("+".join(map(str, turn.ids)) + "*" * turn.extra for turn in turns)


def state(fight):
    view = fight.view()
    return {
        "method": view["method"].removeprefix("my-"),
        "at": view["prompt"]["at"],
        "rounds": [line(turns) for turns in fight.rounds],
        "fighters": [
            [one["name"], one["hp"], one["up"], [effect["name"] for effect in one["effects"]]]
            for one in view["fighters"]
        ],
    }


@RELEASED
def test_the_method_gives_the_released_orders(id):
    who = Roster.from_data(ORDERS["roster"])
    for case in ORDERS["orders"][id]:
        rounds = initlib.play(id, who, 3, case["seed"], case["options"])
        assert list(map(line, rounds)) == case["rounds"]


@RELEASED
def test_saves_with_options_real_dice_offers_and_a_switch_open_whole(id):
    for case in json.loads((FIXTURES / f"fights/v1-rough/{id}.json").read_bytes()):
        fight = initlib.Fight.load(json.dumps(case["save"]))
        assert state(fight) == case["expect"]
        assert "has changed" not in fight.view()["notice"]
        assert initlib.Fight.load(fight.save()).view() == fight.view()

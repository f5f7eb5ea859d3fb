"""A fight outlives the rule that it was saved under."""

import json
from random import Random

import pytest

from initlib import Fight, FightError
from initlib.web.fights import stranded_fight
from initlib.workshop import load_rule
from initlib.workshop.driver import random_move
from tests.helpers import EVERY_METHOD, acting, next_turns, order, to_round
from tests.workshop.old_draft import FIXTURES, MENDED

CASES = json.loads((FIXTURES / "fights/under-an-old-draft.json").read_bytes())
"""Each in round 2, with Tom and the Ogre hurt, a wolf down, and two effects."""
EVERY_CASE = pytest.mark.parametrize("case", CASES)
VERSIONS = pytest.mark.parametrize("version", ["v1", "v2"])


def save(case):
    return json.dumps(CASES[case]["save"])


def kept(view):
    return view["round"], [
        [one["name"], one["hp"], one["up"], [effect["name"] for effect in one["effects"]]]
        for one in view["fighters"]
    ]


def expected(case):
    return CASES[case]["expect"]["round"], CASES[case]["expect"]["fighters"]


@EVERY_CASE
def test_it_can_be_seen_with_no_rule_at_all(case):
    with pytest.raises(FightError, match="no method called “my-dnd5e”"):
        Fight.load(save(case))
    stands = stranded_fight(save(case))
    assert (stands["missing"], kept(stands)) == ("my-dnd5e", expected(case))
    assert stands["goes_on_under"] == ("dnd35" if "switched from" in case else None)


@EVERY_CASE
@pytest.mark.parametrize("id", ["dnd5e", "another-id"])
def test_under_the_mended_draft_it_is_at_the_same_turn_and_undo_works(case, id):
    rule = load_rule(MENDED.replace('id = "dnd5e"', f'id = "{id}"'))
    fight = Fight.load(save(case), instead=rule)
    assert kept(fight.view()) == expected(case)
    assert [acting(fight)] == CASES[case]["expect"]["acting"]
    assert Fight.load(fight.save(), [rule]).view() == fight.view()
    if id == "dnd5e":
        assert fight.save() == Fight.load(save(case), [rule]).save()
    while fight.view()["can_undo"]:
        fight.undo()
    assert [one["hp"] for one in fight.view()["fighters"]] == [20, 14, 11, 11, 59]


@EVERY_CASE
def test_under_a_built_in_method_nobody_acts_twice_and_the_rule_is_needed_no_more(case):
    fight = Fight.load(save(case), instead="static")
    assert kept(fight.view()) == expected(case)
    assert fight.view()["notice"].startswith(f"This fight goes on under {fight.method.name}.")
    assert stranded_fight(fight.save()) is None
    assert Fight.load(fight.save()).view() == fight.view()
    before = len(fight.rounds[1])
    to_round(fight, 3)
    [acted] = CASES[case]["expect"]["acted"]
    others = [name for name in ("Ogre", "Tom", "Wolf 1", "Éowyn") if name != acted]
    assert sorted(order(fight.rounds[1])[before:]) == others
    assert fight.method.id == ("dnd35" if "from it" in case else "static")


@VERSIONS
def test_the_stand_in_keeps_the_options_that_it_has_unless_it_is_given_others(version):
    def ties(**given):
        fight = Fight.load(save(f"{version} under it"), instead="dnd5e", **given)
        return fight.view()["options"]["ties"]

    assert (ties(), ties(options={}), ties(options={"ties": "dex"})) == (
        "roll-off",
        "choice",
        "dex",
    )


def test_a_fight_that_was_taken_up_once_can_lose_its_rule_again():
    rule = load_rule(MENDED.replace('id = "dnd5e"', 'id = "other"').replace(", 10,", ", 4,"))
    first = Fight.load(json.dumps({**CASES["v2 under it"]["save"], "position": {}}), instead=rule)
    first.answer()
    first.damage("Ogre", 2)
    again = Fight.load(first.save(), instead="static")
    assert kept(again.view()) == kept(first.view())
    assert next_turns(Fight.load(again.save()), 1)


def test_a_fight_that_lacks_no_rule_is_left_alone():
    fight = to_round(Fight("dnd35", seed=1), 2)
    assert Fight.load(fight.save(), instead="popcorn").view() == fight.view()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"instead": "popcron"}, "Did you mean popcorn"),
        ({"instead": "popcorn", "options": {"sides": 6}}, "no option “sides”"),
        ({"instead": "popcorn", "options": 6}, "names with values"),
    ],
)
def test_a_wrong_stand_in_is_refused(given, message):
    with pytest.raises(FightError, match=message):
        Fight.load(save("v2 under it"), **given)


@VERSIONS
@EVERY_METHOD
def test_any_method_can_take_the_rules_place(method, version):
    fight = Fight.load(save(f"{version} under it"), instead=method.id)
    assert (fight.method, kept(fight.view())) == (method, expected(f"{version} under it"))
    assert to_round(fight, 4).view()["round"] == 4


@pytest.mark.sweep
@EVERY_METHOD
def test_any_methods_fight_goes_on_under_another(method):
    stored = json.loads((FIXTURES / f"fights/v2/{method.id}.json").read_bytes())["save"]
    before, rng = kept(Fight.load(json.dumps(stored)).view()), Random(method.id)
    for instead in ("dnd35", "popcorn", "greyhawk", "troika", "hackmaster"):
        fight = Fight.load(json.dumps({**stored, "method": "gone"}), instead=instead)
        assert kept(fight.view()) == before
        for _ in range(15):
            random_move(rng, fight)[1]()
        assert Fight.load(fight.save()).view() == fight.view()

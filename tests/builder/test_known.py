"""Where the builder says that a rule is a known method, it plays as that method does."""

from random import Random

import pytest

from initlib import Fight
from initlib.builder.custom import Custom
from initlib.builder.known import TWINS, known_as
from tests.builder.combinations import RECIPES
from tests.helpers import foe, order, roster

WHO = roster(
    A={"initiative": 3, "dex": 16},
    B={"initiative": 1, "dex": 13, "advantage": 1},
    C={"initiative": 1, "dex": 12},
    Orc=foe(count=2, initiative=1, dex=12),
    Z=foe(initiative=-1, dex=8),
)
NAMES = ["A", "B", "C", "Orc 1", "Orc 2", "Z"]
SIDES = {"The party": "A", "The foes": "Z"}


def played(method, options, seed):
    """Three rounds. Every method meets the same faces, and a table with the same favourites."""
    rng = Random(seed)
    # Few faces, so that there are many ties. With a target, they must fall on both sides of it.
    faces = range(1, 21 if "before" in method or options.get("result") == "split" else 5)
    rolls = {name: rng.choices(faces, k=60) for name in (*NAMES, "party", "foes")}
    favourites = [rng.sample(NAMES, len(NAMES)) for _ in range(30)]
    fight = Fight(method, WHO, seed, options, rolls)
    while len(fight.rounds) < 4:
        if fight.prompt.kind == "choice":
            liked = favourites[sum(map(len, fight.rounds)) + bool(fight.turn)]
            places = {
                liked.index(SIDES.get(one["label"], one["label"])): one["value"]
                for one in fight.prompt.choices
            }
            fight.answer(places[min(places)])
        else:
            fight.answer()
    return [order(turns) for turns in fight.rounds[:3]]


def assert_plays_as_claimed(options, seed):
    method, settings = known_as(Custom(options))
    assert played("custom", options, seed) == played(method, settings, seed), options
    return method


def test_recipes_reproduce_these_methods():
    known = [id for id, options in RECIPES.items() if known_as(Custom(options))]
    found = {assert_plays_as_claimed(RECIPES[id], seed) for id in known for seed in range(3)}
    assert found == {
        "action-reaction", "before-or-after", "dnd35", "dnd35-reroll", "dnd5e", "dnd5e-score",
        "dnd5e-side", "draw-steel", "free-form", "lancer", "popcorn", "rolled", "rotating-leader",
        "seating", "shared-slots", "static",
    }  # fmt: skip


@pytest.mark.parametrize("twin", TWINS, ids=lambda twin: twin.method)
def test_and_so_does_each_answer_that_is_said_to_be_an_option_of_theirs(twin):
    changes = [{key: value} for key, values in twin.varies.items() for value in list(values)[:10]]
    for seed, change in enumerate([{}, *changes]):
        assert assert_plays_as_claimed(twin.base | change, seed) == twin.method


@pytest.mark.parametrize("id", ["team-slots", "champions", "short-popcorn", "slipped-in"])
def test_a_new_rule_is_not_taken_for_an_old_one(id):
    assert known_as(Custom(RECIPES[id])) is None

"""What only the browser asks for."""

import pytest

import initlib
from initlib.errors import FightError
from initlib.kit import Lane, Mark, Method, View
from initlib.rules import in_catalogue
from initlib.web import fights
from tests.helpers import to_round

PAIR = initlib.read_roster("Ansa +0, long bow\nWolf +0, foes, short sword")


@pytest.mark.parametrize(
    ("method", "plan", "costs"),
    [
        ("greyhawk", "move + fireball", {"1": "d6+d10", "2": "d8"}),
        ("adnd2e-individual", "two-handed sword", {"1": "+10", "2": "+3"}),
        ("dnd5e-speed-factor", "fireball", {"1": "−3", "2": "+2"}),
    ],
)
def test_a_plan_is_costed_before_it_is_declared(method, plan, costs):
    assert fights.plan_costs(initlib.Fight(method, PAIR).save(), {"Ansa": plan}) == costs


def test_costs_are_refused_when_nobody_is_declaring():
    with pytest.raises(FightError, match="Nobody is declaring"):
        fights.plan_costs(initlib.Fight("dnd35", PAIR).save(), {})


def test_a_plan_comes_and_goes_as_a_list_of_actions():
    fight = initlib.Fight("greyhawk", initlib.read_roster("Ansa, move + long sword +1"))
    assert fight.view()["prompt"]["choices"][0]["actions"] == ["move", "long sword +1"]
    args = {"value": {"#1": ["long sword +1", "potion"]}}
    view = fights.step_fight(fight.save(), "answer", args)["view"]
    assert view["fighters"][0]["plan"] == "long sword +1 + potion"


def test_a_choice_says_which_answers_are_only_a_name():
    choices = initlib.Fight("auction", PAIR, seed=1).view()["prompt"]["choices"]
    assert [one["label"] for one in choices if one["by_name"]] == ["Ansa", "Wolf"]
    sides = initlib.Fight("action-reaction", PAIR, seed=1).view()["prompt"]["choices"]
    assert [(one["who"], one["by_name"]) for one in sides] == [(1, False), (2, False)]


def test_a_prompt_says_whom_it_names():
    fight = initlib.Fight("popcorn", PAIR, seed=1)
    assert fight.view()["prompt"]["about"] == []
    fight.answer("Wolf")
    prompt = fight.view()["prompt"]
    assert (prompt["about"], "Wolf" in prompt["text"]) == ([2], True)


def test_news_is_told_already_if_the_title_or_the_prompt_says_it():
    class Herald(Method):
        id, name = "herald", "Herald"

        def round(self, table):
            table.name_round("Ambush")
            table.say("A horn sounds.")
            table.announce("The gate falls.")
            table.turn(table.everyone[0], "First")

    fight = initlib.Fight(Herald, PAIR)
    news = fight.view()["news"]
    assert (len(news), [one["text"] for one in news if not one["told"]]) == (4, ["A horn sounds."])
    fight.answer()
    assert [(one["kind"], one["told"]) for one in fight.view()["news"]] == [("turn", True)]


def test_a_mark_is_red_only_if_the_rule_says_so():
    class Dealer(Method):
        id, name = "dealer", "Dealer"

        def round(self, table):
            table.turn(table.everyone[0], "First")

        def view(self, table):
            marks = [Mark(count=face) for face in ("K♠", "2♥")]
            return View("cards", [Lane("", [*marks, Mark(count="Cups", red=True)])])

    marks = initlib.Fight(Dealer, PAIR).view()["board"]["lanes"][0]["marks"]
    assert [mark["count"] for mark in marks if mark["red"]] == ["Cups"]


class Counted(Method):
    id, name, starts = "counted", "Counted", 0

    def start(self, table):
        Counted.starts += 1

    def round(self, table):
        for who in table.everyone:
            table.turn(who, "Next on the list")


@pytest.mark.parametrize(
    ("step", "args"),
    [
        ("answer", {}),
        ("damage", {"who": "Rat 2", "amount": 1}),
        ("end_group_turns", {}),
        ("undo", {}),
        ("redo", {}),
    ],
)
def test_a_step_replays_the_fight_once(step, args):
    fight = initlib.Fight(Counted, initlib.read_roster("9x Rat"))
    fight.answer()
    fight.answer()
    fight.undo()
    save, Counted.starts = fight.save(), 0
    with in_catalogue(Counted):
        reply = fights.step_fight(save, step, args)
    assert Counted.starts == 1
    getattr(fight, step)(**args)
    assert reply["save"] == fight.save()


def test_a_step_meant_for_a_fight_that_has_changed_shows_that_fight_instead(monkeypatch):
    save = to_round(initlib.Fight(Counted, PAIR), 2).save()
    monkeypatch.setattr(Counted, "round", lambda _, table: table.turn(table.everyone, "At once"))
    with in_catalogue(Counted):
        view = fights.step_fight(save, "damage", {"who": 1, "amount": 5})["view"]
    assert (view["round"], view["fighters"][0]["hp"]) == (2, 12)
    assert "has changed" in view["notice"]

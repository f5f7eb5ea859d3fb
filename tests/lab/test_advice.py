"""Advice, in Python, in the workers and on the command line."""

import json
from functools import cache

import pytest

import initlib
from initlib.cli import main
from initlib.lab.advice.consultation import CURRENT, Consultation
from initlib.lab.advice.remedies import FOR_WANT
from initlib.lab.measure.method_run import Findings
from initlib.lab.measure.wants import WANTS
from tests.helpers import offered, order, to_turn
from tests.lab.test_report import call
from tests.lab.test_verdict import figures

PARTY = """
Party:
Mira +1, hp 20, alert extra, surprised
Tom +0, hp 20
Foes:
3x Goblin +2, hp 7
"""


@cache
def advised(want, *keeps, roster=None):
    return initlib.advise(want, keeps, roster=roster).to_data()


def proposed(want, current="dnd5e", roster="dragon", keeps=()):
    """The cards before any check, by name."""
    asked = Consultation(want, keeps, current, roster)
    return {card.entry.label: card.unchecked() for card in asked.cards}


def labels(cards):
    return [one["label"] for one in cards]


def checked(want, old, *new, keeps=()):
    """The advice, given written-out figures for their game and for each remedy in turn."""
    asked = Consultation(want, keeps, "dnd5e", "dragon")
    found = {n: Findings("", figures(**one), {}) for n, one in enumerate((old, *new), CURRENT)}
    assert asked.jobs(found) == []
    return asked.answer(found)


def test_every_complaint_has_a_list_and_every_remedy_a_source():
    assert list(FOR_WANT) == list(WANTS)
    for listed in FOR_WANT.values():
        assert all(one.source.url.startswith("http") and one.rule.endswith(".") for one in listed)


def test_habits_come_first_with_no_figure_and_only_where_they_can_be_kept():
    habits = advised("quick")["habits"]
    assert labels(habits) == [
        "End a fight that is decided",
        "Use average damage",
        "Say who is on deck",
        "Roll ahead",
    ]
    assert not any(letter.isdigit() for one in habits for letter in one["text"])
    under_popcorn = [one.name for one in Consultation("quick", (), "popcorn").habits]
    assert not {"Say who is on deck", "Roll ahead"} & set(under_popcorn)


def test_delay_keeps_the_grouped_monsters_and_alert():
    card = proposed("teamwork")["Let players delay"]
    rolls = {"Mira": [10], "Tom": [14], "Goblin": [11]}
    given = {"rolls": rolls, "options": card["options"]}
    roster = initlib.read_roster(PARTY)
    (turns,) = initlib.play(card["method"], roster, rounds=1, **given)
    # Mira has 16 with Alert, and is not surprised. One die serves the goblins.
    assert order(turns) == ["Mira", "Tom", "Goblin 1", "Goblin 2", "Goblin 3"]
    assert "Delay" in offered(to_turn(initlib.Fight(card["method"], roster, **given)))


@pytest.mark.parametrize(
    ("want", "current", "name"),
    [
        ("teamwork", "pathfinder2", "Let players delay"),
        ("attention", "popcorn", "Pass the turn (popcorn)"),
        ("suspense", "basic-dnd", "Roll again every round"),
        ("suspense", {"method": "rolled", "options": {"every_round": 1}}, "Roll again every round"),
        ("no-wipeout", "dnd35", "Roll for each monster"),
        ("no-wipeout", "lancer", "Alternate the sides"),
        ("quick", "seating", "Go round the table"),
        ("starter", "action-reaction", "Let whoever starts it go first"),
    ],
)
def test_what_their_game_has_already_is_not_offered(want, current, name):
    assert name in proposed(want)
    assert name not in proposed(want, current)


def test_a_remedy_keeps_their_own_settings():
    d10 = {"method": "rolled", "options": {"sides": 10}}
    again = proposed("suspense", d10)["Roll again every round"]
    assert (again["method"], again["options"]) == ("rolled", {"sides": 10, "every_round": True})
    assert proposed("quick", d10)["Go round the table"]["options"]["dice"] == "d10"
    apart = {"method": "dnd5e-2024", "options": {"group_rolls": False}}
    shared = proposed("teamwork", apart)["Let neighbours share a turn"]
    assert shared["options"] == {"group_rolls": False, "edition": "2024"}


def test_a_game_whose_turns_hang_on_its_order_is_offered_no_other_order():
    assert proposed("attention", "shadowrun5") == proposed("teamwork", "troika") == {}


def test_what_a_new_order_does_away_with_is_said():
    card = proposed("attention", "basic-dnd")["Pass the turn (popcorn)"]
    assert card["changes"] == [
        "It does away with declaring in advance and spoiling a spell with a hit."
    ]


@pytest.mark.parametrize(
    ("numbers", "turns", "attacks", "damage"),
    [("attacks 4", 2, 2, "2d8+3"), ("attacks 3", 3, 1, "2d8+3"), ("attacks 1", 2, 1, "6")],
)
def test_a_boss_with_more_turns_hits_no_harder(numbers, turns, attacks, damage):
    given = initlib.read_roster(f"Mira, hp 9\nOgre, foes, hp 60, damage 2d8+3, {numbers}")
    mira, ogre = initlib.read_roster(
        proposed("boss", roster=given)["Split the boss’s turn"]["roster"]
    )
    assert (mira, ogre.turns, ogre.attacks, ogre.damage) == (given[0], turns, attacks, damage)


def test_a_house_rule_can_take_a_remedy_too():
    class Ours(initlib.kit.Method):
        id, name = "ours", "Ours"

        def round(self, table):
            for who in table.everyone:
                table.turn(who, "As listed")

    assert proposed("boss", Ours, "boss")["Split the boss’s turn"]["method"] == "ours"


def test_a_harmful_remedy_gives_way_to_the_next_and_a_line_says_why():
    old, fine = {"party_wins": 0.7, "on_call": 0}, {"party_wins": 0.7, "on_call": 0.9}
    found = checked("attention", old, {**fine, "party_wins": 0.4}, fine, fine, fine)
    assert labels(found["advice"]) == list(proposed("attention"))[1:]
    assert found["notes"] == [
        "We left out “Pass the turn (popcorn)”: this party would win about 40%, down from 70%."
    ]


def test_a_remedy_that_makes_it_worse_or_loses_what_is_kept_is_left_out():
    old = {"order_minutes": 2, "fight_minutes": 18, "bonus_goes_before": 0.2}
    good = {**old, "order_minutes": 1, "fight_minutes": 17}
    slower, no_edge = {**good, "fight_minutes": 19}, {**good, "bonus_goes_before": 0}
    found = checked("quick", old, slower, no_edge, old, keeps=["dexterity"])
    assert found["advice"] == []
    for why in ("fights take longer", "Alert matter less", "too little gain"):
        assert why in found["notes"][1]


def test_a_card_is_brief_and_leads_its_costs_with_the_catch():
    for one in advised("attention")["advice"]:
        assert len(one["brief"]["gains"]) <= 2 >= len(one["brief"]["costs"])
        assert one["brief"]["costs"][0] == one["catch"]
    assert advised("attention")["advice"][0]["method"] == "popcorn"


def test_no_cards_are_dealt_to_a_gm_who_wants_no_props():
    assert "Deal cards each round" in proposed("suspense")
    assert "Deal cards each round" not in proposed("suspense", keeps=["no-props"])


def test_a_roster_that_cannot_show_it_is_named_as_the_cause():
    found = initlib.advise("boss", roster="skirmish").to_data()
    assert found["notes"][0].endswith("No foe stands out as a boss.")
    assert found["habits"] and not found["advice"]


def test_compare_gives_the_very_verdicts_of_a_remedy_that_changes_the_roster():
    found = initlib.advise("boss", roster="boss", minutes=45).to_data()
    assert labels(found["advice"]) == ["Split the boss’s turn", "Give the boss legendary actions"]
    parts = ("method", "options", "label", "roster")
    entries = ["dnd5e", *({key: one[key] for key in parts} for one in found["advice"])]
    report = initlib.compare(entries, "boss", found["fights"], 1, wants=["boss"], minutes=45)
    verdicts = [one["verdict"] for one in found["advice"]]
    assert verdicts and verdicts == [one["verdict"] for one in report.results[1:]]
    assert report.results[0]["metrics"]["fight_minutes"]["value"] == pytest.approx(45)


def test_a_methods_own_roster_must_have_the_same_combatants():
    with pytest.raises(initlib.FightError, match="same combatants"):
        initlib.compare(["dnd5e", {"method": "dnd5e", "roster": "Mira\nTom"}], "boss", 1)


def test_workers_may_share_the_jobs_in_any_order():
    inquiry, results = {"wants": ["suspense"]}, []
    first = step = call("advice.step", inquiry=inquiry)["ok"]
    while step["jobs"]:
        results.append(call("advice.work", inquiry=inquiry, job=step["jobs"][-1])["ok"])
        step = call("advice.step", inquiry=inquiry, results=results)["ok"]
    assert step["advice"] == json.loads(json.dumps(advised("suspense")))
    assert [one["verdict"] for one in first["advice"]["advice"]] == [None] * 3
    assert "no remedy number" in call("advice.work", inquiry=inquiry, job=9)["error"]["message"]


def test_the_command_leads_with_the_faces_of_the_cards(capsys):
    assert main(["advise", "--want", "timing", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found == advised("timing")
    lead = " ".join(str(initlib.lab.Advice(found)).partition("More on 1")[0].split())
    for one in found["advice"]:
        for words in (one["label"], one["summary"], *one["brief"]["gains"], one["catch"]):
            assert words in lead


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "--want"),
        ("--want fun", "invalid choice: 'fun'"),
        ("--want quick --keep calm", "invalid choice: 'calm'"),
        ("--want quick --current dnd5", "Did you mean"),
        ("--want quick --current troika popcorn", "takes one method"),
        ("--want quick --seconds roll=soon", "“roll” takes from 0 to 3,600 seconds"),
        ("--want quick --minutes nan", "from 1 to 600 minutes"),
        ("--want quick --roster nowhere.csv", "Cannot read"),
    ],
)
def test_the_command_refuses_bad_input(capsys, words, message):
    assert main(["advise", *words.split()]) == 2
    assert message in capsys.readouterr().err


def test_advice_needs_a_complaint():
    with pytest.raises(initlib.FightError, match="Say what is wrong"):
        initlib.advise([])


def test_guessed_numbers_are_owned_up_to_even_if_every_rule_is_left_out():
    game = "old-school-essentials"
    lines = "Aldric, hp 8, ac 4\nBree, hp 3, ac 9\nCuth, hp 6, ac 5\n5x Orc, foes, hp 4, ac 6"
    advice = initlib.advise("no-wipeout", roster=initlib.read_roster(lines, game=game), game=game)
    assert not advice.results and "We left out" in str(advice)
    assert "we had to guess attack bonus and damage" in " ".join(str(advice).split())

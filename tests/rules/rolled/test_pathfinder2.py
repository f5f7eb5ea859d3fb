import pytest

import initlib
from initlib import Fight, read_roster
from initlib.lab.measure.recording import record_fight
from initlib.lab.simulate.entry import read_entry
from initlib.lab.simulate.policies import POLICIES
from tests.helpers import acting, fighter, foe, news, next_turns, offered, order, roster, to_round

ROLLS = {"Mira": [12], "Ogre": [14], "Tom": [6]}


def start(options=None, death_saves=False, **ogre):
    who = roster(Mira=7, Tom=4, Ogre=foe(initiative=5, **ogre))
    return Fight("pathfinder2", who, 1, options, ROLLS, death_saves=death_saves)


def story(turns):
    return [f"{turn.actors[0]}{'' if turn.kind == 'turn' else ' ' + turn.kind}" for turn in turns]


def test_the_ogre_wins_the_tie():
    fight = start()
    assert fight.turn.reason == "19 = 14 on the d20 + 5; tied with Mira, and foes win ties"
    assert next_turns(fight, 3) == ["Mira", "Tom", "Ogre"]


def test_tied_heroes_choose():
    fight = Fight("pathfinder2", roster(A=0, B=0), rolls={"A": [9], "B": [9]})
    fight.answer("B")
    assert acting(fight) == "B"


def test_tom_falls_in_round_2_and_next_acts_in_round_3_before_the_ogre():
    fight = to_round(start(), 2)
    fight.drop("Tom")
    assert "Tom moves to just before Ogre." in news(fight)
    fight.answer()
    fight.revive("Tom")
    _, second, third, _ = to_round(fight, 4).rounds
    assert (order(second), order(third)) == (["Ogre", "Mira"], ["Tom", "Ogre", "Mira"])
    assert third[0].reason == "19 from falling in Ogre’s turn"


def test_everyone_has_a_turn_before_the_first_recovery_check():
    fight = to_round(start(death_saves=True), 2)
    fight.damage("Tom", 12)
    _, second, third, _ = to_round(fight, 4).rounds
    assert (story(second), story(third)) == (["Ogre", "Mira"], ["Tom dying", "Ogre", "Mira"])


def test_falling_in_your_own_turn_moves_nothing():
    fight = start()
    fight.answer()
    fight.drop("Mira")
    fight.revive("Mira")
    assert next_turns(fight, 4) == ["Tom", "Ogre", "Mira", "Tom"]


def test_a_reaction_puts_you_before_the_turn_and_not_before_whoever_struck():
    who = roster(A=0, B=0, C=0, Orc=foe())
    fight = Fight("pathfinder2", who, totals={"Orc": 20, "A": 15, "B": 10, "C": 5})
    fight.take("Ready an action")
    fight.answer()
    fight.take("Trigger Orc’s readied action")
    fight.drop("C")
    fight.revive("C")
    assert order(to_round(fight, 3).rounds[1]) == ["Orc", "A", "C", "B"]


def test_a_legendary_action_leaves_you_where_it_came():
    who = roster(A=0, B=0, C=0, Wyrm=foe(legendary=1))
    fight = Fight("pathfinder2", who, totals={"Wyrm": 20, "A": 15, "B": 10, "C": 5})
    fight.answer()
    fight.answer()
    assert fight.turn.kind == "legendary"
    fight.drop("C")
    fight.revive("C")
    first, second, _ = to_round(fight, 3).rounds
    assert story(first) == ["Wyrm", "A", "Wyrm legendary", "B"]
    assert story(second) == ["Wyrm", "A", "Wyrm legendary", "C", "B"]


@pytest.mark.parametrize(("move", "second"), [(False, "Ogre Mira Tom"), (True, "Mira Ogre Tom")])
def test_foes_move_only_if_asked(move, second):
    fight = start({"foes_move": move})
    next_turns(fight, 2)
    fight.drop("Ogre")
    fight.revive("Ogre")
    assert order(to_round(fight, 3).rounds[1]) == second.split()


def test_a_simulated_fall_moves_you_too():
    who = roster(
        Mira={"initiative": 30, "hp": 99, "damage": "0"},
        Tom={"initiative": -30, "hp": 1, "ac": 1},
        Ogre=foe(),
    )
    table, _ = record_fight(read_entry("pathfinder2", POLICIES["default"]), who, "focus", b"1")
    assert [slot.who.name for slot in table.rule.order.slots if slot.who.name != "Mira"] == [
        "Tom",
        "Ogre",
    ]


def test_delay_gives_a_new_place_for_good():
    fight = start()
    fight.take("Delay")
    fight.take("Ogre steps in after Mira")
    assert [acting(fight), *next_turns(fight, 4)] == ["Ogre", "Tom", "Mira", "Ogre", "Tom"]


def test_a_whole_round_of_delay_loses_the_turn_and_keeps_the_place():
    fight = start()
    fight.take("Delay")
    assert next_turns(fight, 2) == ["Tom", "Ogre"]
    assert "delayed turn was never used" in news(fight)


def test_a_delayer_who_falls_is_no_longer_delaying():
    fight = start()
    fight.answer()
    fight.take("Delay")
    fight.drop("Mira")
    fight.revive("Mira")
    assert not any("steps in" in label for label in offered(fight))


def test_ready_is_a_reaction_that_leaves_your_place_alone():
    fight = start()
    fight.answer()
    fight.take("Ready an action")
    assert "Mira reacts to something else" in offered(fight)
    fight.answer()
    fight.take("Trigger Mira’s readied action")
    assert fight.turn.reason == "A readied action, during Ogre’s turn"
    fight.answer()
    assert [acting(fight), *next_turns(fight, 2)] == ["Ogre", "Mira", "Tom"]


def test_surprise_costs_no_turn_and_sleep_costs_4():
    who = read_roster("Mira +7, asleep\nOgre, foes, surprised")
    (turns,) = initlib.play("pathfinder2", who, 1, rolls={"Mira": [12], "Ogre": [16]})
    assert order(turns) == ["Ogre", "Mira"]
    assert turns[1].reason == "15 = 12 on the d20 + 7 − 4 for being asleep"


@pytest.mark.parametrize(("share", "count"), [(True, 9), (False, 2)])
def test_identical_foes_may_share_a_roll(share, count):
    who = roster(Orc=foe(count=2))
    fight = Fight("pathfinder2", who, 1, {"group_rolls": share}, {"Orc": [9, 2]})
    assert fighter(fight, "Orc 2")["count"] == count


def test_a_lair_loses_ties_although_it_is_a_foe():
    who = roster(Lair=foe(tags=["lair"]), A=0)
    assert order(initlib.play("pathfinder2", who, 1, rolls={"A": [20]})[0]) == ["A", "Lair"]

"""What counts as a turn, and what happens when one is put off or cut short."""

import pytest

from initlib import Fight, FightError, read_roster
from initlib.web.fights import plan_costs
from tests.helpers import EVERY_METHOD, acting, fighter, foe, next_turns, offered, roster, to_turn

TRIO = roster(Mira=0, Tom=0, Goblin=foe())
ROLLS = {"Mira": [18], "Tom": [12], "Goblin": [6]}
DELAYING = pytest.mark.parametrize("method", ["dnd35", "dnd35-reroll", "dnd4e"])


def test_a_repeat_attack_in_a_shared_turn_is_not_a_turn():
    who = roster(Tom={"attacks": 3}, Orc=foe())
    fight = to_turn(Fight("adnd1e", who, 1, rolls={"party": [3, 3], "foes": [3, 3]}))
    fight.add_effect("Orc", "Stunned")
    fight.add_effect("Tom", "Shaken", owner="Orc")
    assert next_turns(fight, 2) == ["Tom+Orc", "Tom"]
    assert [len(fighter(fight, name)["effects"]) for name in ("Orc", "Tom")] == [1, 0]
    assert next_turns(fight, 1) == ["Tom"]
    assert fighter(fight, "Orc")["effects"] == []


def test_stepping_in_leaves_the_one_put_off_flat_footed():
    fight = Fight("dnd35", TRIO, rolls=ROLLS)
    fight.take("Delay")
    fight.answer()
    fight.take("Mira steps in before Goblin")
    assert fighter(fight, "Goblin")["conditions"] == ["flat-footed"]
    assert next_turns(fight, 1) == ["Goblin"]
    assert fighter(fight, "Goblin")["conditions"] == []


@DELAYING
def test_stepping_in_leaves_the_one_put_off_readied(method):
    fight = Fight(method, TRIO, rolls={name: faces * 2 for name, faces in ROLLS.items()})
    fight.answer()
    fight.take("Ready an action")
    fight.answer()
    fight.take("Delay")
    fight.take("Mira steps in before Tom")
    assert "Trigger Tom’s readied action" in offered(fight)
    assert next_turns(fight, 1) == ["Tom"]
    assert "Trigger Tom’s readied action" not in offered(fight)


@pytest.mark.parametrize(
    "method", ["dnd35", "dnd35-reroll", "dnd4e", "dnd5e", "dnd5e-2024", "dnd5e-score"]
)
def test_dropping_costs_a_readied_action(method):
    fight = Fight(method, roster(Mira=30, Goblin=foe()))
    fight.take("Ready an action")
    fight.drop("Mira")
    fight.revive("Mira")
    assert not any(label.startswith("Trigger") for label in offered(fight))


def test_a_caster_who_lets_an_ally_go_first_can_still_lose_the_spell():
    who = read_roster("Ilse, magic missile\nBo, sleep\nOrc, foes")
    fight = to_turn(Fight("adnd1e", who, 1, rolls={"party": [6], "foes": [1]}))
    fight.take("Bo goes first")
    fight.damage("Ilse", 1)
    assert next_turns(fight, 1) == ["Orc"]


@EVERY_METHOD
def test_the_prompt_says_when_whoever_is_acting_has_fallen(method):
    fight = to_turn(Fight(method, seed=2))
    name = fight.turn.actors[0]
    fight.drop(name)
    if fight.turn and name in fight.turn.actors:
        assert fight.prompt.text.startswith(f"{name} has fallen")
    assert f"{name} acts" not in fight.prompt.text


def test_a_question_for_someone_else_is_headed_by_whose_turn_it_is():
    def shown(fight):
        prompt = fight.view()["prompt"]
        return prompt["headline"], prompt["question"]

    fight = Fight("dnd5e-side", rolls={"party": [20], "foes": [1]})
    fight.answer("Mira")
    assert shown(fight) == ("Mira acts", "Who goes next?")
    fight.drop("Mira")
    assert shown(fight) == ("Mira has fallen", "Who goes next?")
    fight = Fight("popcorn")
    fight.answer("Mira")
    assert shown(fight) == ("", "Who does Mira pick to go next?")


@pytest.mark.parametrize(
    "method", ["adnd2e-individual", "adnd2e-standard", "combat-and-tactics", "greyhawk"]
)
def test_the_board_shows_what_was_declared_while_the_dice_are_rolled(method):
    fight = Fight(method, real_dice=True)
    fight.answer({"Mira": "dagger"})
    assert fight.prompt.kind == "roll"
    assert fight.view()["board"]["lanes"][0]["marks"][0]["note"] == "dagger"


@pytest.mark.parametrize(("tag", "phase"), [("hasted", "very fast"), ("slowed", "very slow")])
def test_the_form_shows_the_phase_that_haste_or_slow_gives(tag, phase):
    who = roster(Tom={"tags": [tag]}, Orc=foe())
    fight = Fight("combat-and-tactics", who, rolls={"party": [4], "foes": [5]})
    assert plan_costs(fight.save(), {})["1"] == phase
    fight.answer()
    lanes = fight.view()["board"]["lanes"]
    assert (
        next(la for la in lanes if any(m["who"] == 1 for m in la["marks"]))["label"].lower()
        == phase
    )


def test_a_groups_turns_end_together_and_come_back_together():
    fight = Fight("dnd5e", roster(Rat=foe(count=5, initiative=30), Mira=0))
    fight.drop("Rat 3")
    assert fight.view()["prompt"]["group_turns"] == 4
    fight.end_group_turns()
    assert acting(fight) == "Mira"
    fight.undo()
    assert (acting(fight), fighter(fight, "Rat 3")["up"]) == ("Rat 1", False)
    fight.redo()
    assert acting(fight) == "Mira"
    with pytest.raises(FightError, match="no turns to end"):
        Fight("simultaneous").end_group_turns()


@EVERY_METHOD
def test_someone_who_changes_sides_keeps_their_wounds_and_effects(method):
    fight = Fight(method, seed=2)
    fight.damage("Goblin 2", 3)
    fight.add_effect("Goblin 2", "Charmed", "removed")
    fight.change("Goblin 2", side="Players")
    (now,) = [f for f in fight.view()["fighters"] if f["present"] and f["name"] == "Goblin 2"]
    assert (now["side"], now["hp"], now["effects"][0]["name"]) == ("party", 4, "Charmed")
    assert "Goblin 2" in "+".join(next_turns(fight, 40))


@EVERY_METHOD
@pytest.mark.parametrize("party", ["Al", "Al, legendary 2\nBo, turns 2", "Al\nBo\nCy"])
def test_end_all_ends_as_many_turns_as_it_says(method, party):
    fight = Fight(method, read_roster(f"{party}\n5x Orc, foes"), 0, death_saves=True)
    if "Cy" in party:
        fight.drop("Cy")
    for _ in range(10):
        if (promised := fight.view()["prompt"]["group_turns"]) < 2:
            fight.answer()
            continue
        before = sum(map(len, fight.rounds))
        fight.end_group_turns()
        # The last of them may be left to name who is next.
        last = fight.prompt.kind == "choice" and "Orc" in (acting(fight) or "")
        assert promised - (sum(map(len, fight.rounds)) - before) in (0, last)


@pytest.mark.parametrize("method", ["lancer", "momentum"])
def test_where_sides_alternate_a_group_has_no_turns_to_end_together(method):
    fight = Fight(method, read_roster("Al\nBo\n4x Orc, foes"), 1)
    for _ in range(12):
        assert fight.view()["prompt"]["group_turns"] < 2
        fight.answer()

"""How a handout's words are filled in from the GM's options."""

import pytest

from initlib.errors import FightError
from initlib.web.handout import handout

ROLLED = """
Roll: A d{sides} [modifiers=yes: [first=low: less] [first=high: plus] your
  bonus].
Again: [every_round=yes: Every round.]
Ties: {ties} [ties=dex|modifier: , as ever].
# A remark
"""


def texts(method, source, **options):
    return {point["lead"]: point["text"] for point in handout(method, source, options)}


def test_a_remedy_for_the_boss_leads_the_steps_and_only_5e_hears_of_alert():
    source = "Roll: A d20.\nAlert: It adds 5."

    def leads(**given):
        return [point["lead"] for point in handout("dnd5e", source, **given)]

    assert leads() == leads(game="dnd-2024") == ["Roll", "Alert"]
    assert leads(boss="turns", game="pathfinder-2e") == ["The boss", "Roll"]
    with pytest.raises(FightError, match="rule for the boss"):
        leads(boss="hp")


def test_values_and_conditions_follow_the_options_and_an_empty_point_goes():
    assert texts("rolled", ROLLED) == {
        "Roll": "A d20 plus your bonus.",
        "Ties": "The table chooses.",
    }
    assert texts("rolled", ROLLED, sides=6, modifiers=False, every_round=True, ties="dex") == {
        "Roll": "A d6.",
        "Again": "Every round.",
        "Ties": "Higher Dexterity, then a roll-off, as ever.",
    }


def test_a_short_table_is_given_whole_and_a_long_one_where_it_was_changed():
    source = "Ours: [speeds=changed: {speeds}]\nHaste: {situations.hasted}\nSize: {sizes}"
    assert "Ours" not in texts("adnd2e-group", source)
    assert texts("adnd2e-group", source, speeds={"dagger": 9}, sizes={"tiny": 1}) == {
        "Ours": "Dagger (9)",
        "Haste": "−2",
        "Size": "Tiny (1), small (3), medium (3), large (6), huge (9), gargantuan (12)",
    }


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("Roll a die.", "a lead and a colon"),
        ("Roll: {die}", "not an option"),
        ("Roll: [first=middle: x]", "takes one of"),
        ("Roll: [first=low x]", "means nothing"),
        ("Roll: {modifiers}", "into words"),
        ("Roll: {sides.top}", "into words"),
    ],
)
def test_a_slip_in_the_source_is_refused(source, fault):
    with pytest.raises(FightError, match=fault):
        handout("rolled", source)

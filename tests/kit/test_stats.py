"""A method's own numbers."""

import pytest

from initlib import Fight, RosterError, methods, read_roster
from initlib.kit import Method, Stat
from initlib.readers.tokens import KEYWORDS
from initlib.readers.vocabulary import OTHER_FIGURES
from initlib.roster.words import match_key
from initlib.web.rosters import put_combatant
from tests.helpers import news, order, roster, to_round


class Frenzy(Method):
    id, name = "frenzy", "Frenzy"
    rage_dice = Stat("Rage dice", lambda row: row.attacks, 1, 3)

    def round(self, table):
        for who in table.everyone:
            for _ in range(self.rage_dice(who)):
                table.turn(who, "Raging")


def test_a_stat_is_given_or_worked_out_and_stays_within_its_bounds():
    who = roster(
        A={"attacks": 2}, B={"game_stats": ["Rage dice: 9"]}, C={"game_stats": ["other 2"]}
    )
    fight = to_round(Fight.load(Fight(Frenzy, who).save(), [Frenzy]), 2)
    assert order(fight.rounds[0]) == list("AABBBC")


def test_game_stats_are_names_with_numbers():
    assert read_roster("A, game stats rage dice 2 / spd 4")[0].game_stats == (
        "rage dice 2",
        "spd 4",
    )
    with pytest.raises(RosterError, match="a name and a whole number"):
        roster(A={"game_stats": ["fierce"]})


def test_one_is_corrected_by_its_name_and_pointed_out_where_it_is_ignored():
    fight = Fight(Frenzy, roster(A={"game_stats": ["other 2"]}))
    assert "Frenzy ignores “other”, given for A." in news(fight)
    fight.change("A", rage_dice=2)
    assert order(to_round(fight, 3).rounds[1]) == ["A", "A"]


STATS = {key: stat for method in methods() for key, stat in method.game_stats.items()}


@pytest.mark.parametrize("key", STATS)
def test_each_methods_stat_is_read_from_a_line_a_table_and_the_form(key):
    name, number = key.replace("_", " "), STATS[key].low + 1
    assert match_key(key) not in {*KEYWORDS, *OTHER_FIGURES}
    for text in (f"Troll +2, {name} {number}", f"Name,Init,{name.title()}\nTroll,+2,{number}"):
        assert read_roster(text)[0].game_stats == (f"{name} {number}",)
    reply = put_combatant({"combatants": []}, 0, {"name": "Troll", key: str(number)})
    assert reply["data"]["combatants"] == [{"name": "Troll", "game_stats": [f"{name} {number}"]}]
    (row,) = reply["combatants"]
    assert (row["texts"][key], row["texts"]["game_stats"]) == (str(number), "")

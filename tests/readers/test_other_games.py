"""Stat blocks and typed lines in the forms of games other than 5e. Every creature is invented."""

import json
import textwrap

import pytest

from initlib import Fight, compare
from initlib.cli import main
from initlib.errors import RosterError
from initlib.games import GAMES
from initlib.readers import list_creatures, read_roster
from initlib.readers.writers import describe, write_csv, write_json, write_lines
from initlib.roster import Roster

OSE, ADND, KEEPER = "old-school-essentials", "adnd-2e", "call-of-cthulhu"
EVERY_GAME = [None, *(game.id for game in GAMES)]

HOUND = (
    "Bog hound: AC 6 [13], HD 2+1* (11hp), Att 2 × claw (1d4), 1 × bite (1d6 + poison), "
    "THAC0 17 [+2], MV 120’ (40’), SV D12 W13 P14 B15 S16 (2), ML 8, AL Neutral, XP 35"
)
CRAWLER = "Soot crawler: AC 14, HD 3+1*, #At 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 40', Sv F3, Ml 9"
WARDEN = (
    "AC 13 (leather), HP 14, ATK 2 spear (close/near) +3 (1d6) or 1 net (near) +2, MV near, "
    "S +2, D +1, C +1, I −1, W +0, Ch −1, AL C, LV 3"
)
LURKER = """\
REED LURKER  CREATURE 3
N LARGE ANIMAL
Perception +9; darkvision
Skills Athletics +8, Stealth +11
Str +3, Dex +4, Con +2, Int –3, Wis +2, Cha –1
AC 19; Fort +9, Ref +11, Will +7
HP 45; Weaknesses fire 5
Speed 30 feet
Melee [one-action] jaws +12, Damage 1d10+5 piercing plus Grab
Melee [one-action] claw +12 (agile, reach 10 feet),
Damage 1d6+5 slashing
Drag Under The lurker Strides 10 feet with a creature that it has grabbed.
"""
FIGURES = ("initiative", "hp", "ac", "attacks", "attack", "damage")
BLOCKS = {
    HOUND: ("Bog hound", 0, 11, 13, 3, 2, "1d4"),
    CRAWLER: ("Soot crawler", 0, 14, 14, 3, 3, "1d4"),
    f"TOLL WARDEN\nA stooped guard of old bridges who\nnever sleeps.\n{WARDEN}\n"
    "Watchful. It cannot be surprised.": ("TOLL WARDEN", 1, 14, 13, 2, 3, "1d6"),
    LURKER: ("REED LURKER", 9, 45, 19, 1, 12, "1d10+5"),
}


def figures(text, game=None):
    return [(row.name, *(getattr(row, k) for k in FIGURES)) for row in read_roster(text, game=game)]


def one(text, game=None):
    (row,) = read_roster(text, game=game)
    return row


@pytest.mark.parametrize("game", EVERY_GAME)
def test_each_block_reads_the_same_under_any_game_alone_or_with_the_others(game):
    for text, expected in BLOCKS.items():
        assert figures(text, game) == [expected]
    for gap in ("\n", "\n\n"):
        assert figures(gap.join(BLOCKS), game) == list(BLOCKS.values())
        assert figures(gap.join(reversed(BLOCKS)), game) == list(reversed(BLOCKS.values()))


@pytest.mark.parametrize("text", [HOUND, CRAWLER, f"Toll warden: {WARDEN}"])
def test_a_block_may_be_wrapped_anywhere(text):
    for width in range(24, 90):
        wrapped = textwrap.fill(text, width, break_on_hyphens=False)
        assert read_roster(wrapped) == read_roster(text), wrapped


@pytest.mark.parametrize(
    ("dice", "hp", "attack"),
    [
        ("½", 2, 0), ("1/2", 2, 0), ("1-1", 3, 0), ("1", 4, 0), ("1+1", 5, 1), ("2+1**", 10, 2),
        ("8", 36, 7), ("9", 40, 7), ("9+1", 41, 8), ("11", 49, 8), ("12", 54, 9), ("30", 135, 14),
    ],
)  # fmt: skip
def test_hit_dice_stand_in_for_hit_points_and_thac0(dice, hp, attack):
    row = one(f"Eft: AC 7 [12], HD {dice}, Att 1 x bite (1d4)")
    assert (row.hp, row.attack) == (hp, attack)


@pytest.mark.parametrize(("dice", "attack"), [("1-1", 0), ("1+2", 1), ("9", 8), ("12* (+10)", 10)])
def test_basic_fantasy_adds_its_hit_dice(dice, attack):
    assert one(f"Eft: AC 14, HD {dice}, #At 1, Dam 1d6").attack == attack


@pytest.mark.parametrize(
    ("attacks", "count", "damage"),
    [
        ("1 × weapon (1d6 or by weapon)", 1, "1d6"),
        ("[2 × claw (1d3), 1 × bite (2d6)] or 1 × breath", 3, "1d3"),
        ("1 × gaze (petrification) or 2 × horn (1d8+1)", 2, "1d8+1"),
        ("2 x peck (1)", 2, "1"),
    ],
)
def test_or_parts_routines_and_commas_add_attacks(attacks, count, damage):
    row = one(f"Eft: AC 7 [12], HD 1, Att {attacks}, ML 7")
    assert (row.attacks, row.damage) == (count, damage)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("4 Efts: AC 7 [12], HD 1", {"name": "Efts", "count": 4}),
        ("Efts (4): AC 7 [12], HD 1", {"name": "Efts", "count": 4}),
        ("4× Eft\nAC 7 [12], HD 1", {"name": "Eft", "count": 4}),
        ("Eft: AC 7 [12], HD 1, NA 4", {"count": 4}),
        ("Eft: AC 7 [12], HD 1, NA 1d6 (2d6)", {"count": 1}),
        ("Efts: AC 7 [12], HD 1, hp 3, 5, 7, ML 7", {"count": 3, "hp": 5}),
        ("3 efts (AC 7 [12], HD 1, ML 7).", {"name": "efts", "count": 3, "ac": 12}),
        ("Eft, Giant: AC 7 [12], HD 1", {"name": "Eft, Giant"}),
        ("“Old Gnasher”: AC 7 [12], HD 1", {"name": "Old Gnasher"}),
        ("**Eft:** **AC** 7 [12], **HD** 1, ML 7, surprised", {"name": "Eft", "surprised": True}),
        ("2 Efts: AC 13, HD 1d4 HP, #At 1, Dam 1d4\nHP 3 ☐☐☐\n1 ☐", {"count": 2, "hp": 2}),
        ("Eft: AC 7, HD 1", {"ac": 12}),
        ("Eft: HD 2; AC −1[20]; Atk 1 bite (1d6); Move 9; Save 16", {"ac": 20, "hp": 9}),
        ("Eft\nArmour Class\t7 [12]\nHit Dice\t1 (6hp)\nTHAC0\t19 [0]", {"ac": 12, "hp": 6}),
    ],
)
def test_what_is_written_around_the_figures(text, fields):
    row = one(text).all_fields()
    assert {key: row[key] for key in fields} == fields
    assert row["side"] == "foes"


def test_adnd_counts_from_20_and_gives_damage_as_a_range():
    text = 'Eft: AC 6; MV 9"; HD 2; hp 9; THAC0 19; #AT 2; D 2-8/2-8'
    assert figures(text, ADND) == [("Eft", 0, 9, 14, 2, 1, "2d4")]


def test_a_rolled_number_appearing_is_pointed_out():
    assert "“1d6 (2d6)” appear" in " ".join(read_roster(f"{HOUND}, NA 1d6 (2d6)").notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(WARDEN, "no name"), (f"{HOUND}. {CRAWLER}", "two armour"), (f"1d6 {HOUND}", "How many")],
)
def test_a_block_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(RosterError, match=f"Line 1: .*{cause}"):
        read_roster(text)


@pytest.mark.parametrize("block", BLOCKS)
@pytest.mark.parametrize(
    ("layout", "sides"),
    [
        ("Ana, hp 8, AC 16\n{}", ["party", "foes"]),
        ("{}\nAna, hp 8, AC 16", ["foes", "party"]),
        ("Party\nAna, AC 16\nBo\n{}", ["party", "party", "foes"]),
        ("Party:\nAna +1\n\nMonsters:\n{}", ["party", "foes"]),
        ("Party:\nAna +1\n{}\nMonsters:\nRat +1", ["party", "party", "foes"]),
        ("Cultists:\n{}\n\nParty:\nAna, Perception +3", ["Cultists", "party"]),
        ("Party:\nCy: AC 7, HD 1\n{}", ["party", "party"]),
        ("Name,HP\nAna,8\n\n{}", ["party", "foes"]),
    ],
)
def test_blocks_among_the_party_s_lines(block, layout, sides):
    roster = read_roster(layout.format(block.strip()))
    assert [row.side for row in roster] == sides
    assert BLOCKS[block] in figures(layout.format(block.strip()))


def test_the_attacks_and_saves_are_kept_for_the_sheet():
    assert one(HOUND).sheet_notes[1] == "Att 2 × claw (1d4), 1 × bite (1d6 + poison)"
    assert "SV D12 W13 P14 B15 S16 (2)" in one(HOUND).sheet_notes
    assert one(LURKER).sheet_notes[:3] == (
        "jaws +12/+7/+2, 1d10+5 piercing plus Grab",
        "claw +12/+8/+4, 1d6+5 slashing",
        "Fort +9, Ref +11, Will +7",
    )


@pytest.mark.parametrize("mark", ["", "◆ ", "Single Action ", "[one-action] ", "1 ", "(1 action) "])
def test_a_pathfinder_block_as_web_pages_give_it(mark):
    text = (
        "Gnat Swarm\nCreature -1\n\nTiny\n\nPerception +4\n\nAC 15 (17 in\nreeds); Fort +2, Ref +7"
        f"\n\nHP 8\n\nMelee {mark}sting +8 [+3/-2], Damage 1d4 piercing plus 1d6 poison"
    )
    assert figures(text) == [("Gnat Swarm", 4, 8, 15, 1, 8, "1d4+1d6")]
    assert (one(text).level, one(text).size) == (0, "tiny")


VALEROS = {"initiative": 11, "hp": 78, "ac": 24}


@pytest.mark.parametrize(
    ("line", "game", "fields"),
    [
        (", Perception +11, hp 78, AC 24", None, VALEROS),
        (" Perception +11 hp 78 AC 24", "pathfinder-2e", VALEROS),
        (", Perception 11", "pathfinder-2e", {"initiative": 11}),
        (", Perception +5", "dnd-5e", {"sheet_notes": ["Perception +5"]}),
        (" +2, Perception +5", None, {"initiative": 2, "sheet_notes": ["Perception +5"]}),
        (", AC 6 [13], THAC0 19", None, {"ac": 13, "attack": 0}),
        (", AC 13 [6], THAC0 17 [+2]", "dnd-5e", {"ac": 13, "attack": 2}),
        (", AC 6 (13), hp 4", None, {"ac": 13, "hp": 4}),
        (" AC -1 (20)", OSE, {"ac": 20}),
        (", AC 6", None, {"ac": 6}),
        (", AC 6", "shadowdark", {"ac": 6}),
        (", AC 6", OSE, {"ac": 13}),
        (", AC -1", OSE, {"ac": 20}),
        (", AC 10", OSE, {"ac": 10}),
        (", AC 16", OSE, {"ac": 16}),
        (", AAC 8", OSE, {"ac": 8}),
        (", AC 10, THAC0 20", ADND, {"ac": 10, "attack": 0}),
        (", AC 3 (plate), THACO 18", ADND, {"ac": 17, "attack": 2}),
        (" AC 6 THAC0 19", None, {"ac": 13, "attack": 0}),
        (", AC 6 descending", None, {"ac": 13}),
        (", AC 4, HD 2", None, {"ac": 15, "hp": 9, "attack": 1, "sheet_notes": ["HD 2"]}),
        (", Stamina 30", None, {"hp": 30}),
        (", Stamina 12/30", "draw-steel", {"hp": 30, "current_hp": 12}),
        (", DEX +2", "shadowdark", {"initiative": 2}),
        (" +9, alert", "pathfinder-2e", {"initiative": 9, "tags": ["alert"]}),
        (", DEX 65, HP 11, SAN 60", KEEPER, {"dex": 65, "hp": 11, "sheet_notes": ["SAN 60"]}),
        (" STR 50 DEX 65 MOV 8", None, {"dex": 65, "sheet_notes": ["STR 50", "MOV 8"]}),
    ],
)
def test_a_typed_line_in_the_game_s_words(line, game, fields):
    assert one(f"Ana{line}", game).given_fields() == {"name": "Ana", **fields}


@pytest.mark.parametrize(
    "note",
    [
        "SAN 60/99", "Luck: 45", "Spot Hidden 55%", "Fighting (Brawl) 50%", "knife 45%", "DB +1d4",
        "MV 120' (40')", "speed 30 ft", "temp hp 5", "Fort +9", "Bluff +5", "60 SAN", "Evasion 12",
        "Рассудок 60", "Hero Points 1", "Size 1M",
        "Move 8", "spell save DC 14",
    ],
)  # fmt: skip
def test_a_number_that_we_have_no_use_for_is_kept(note):
    row = one(f"Ana, hp 11, {note}, surprised")
    assert (row.hp, row.surprised, row.sheet_notes) == (11, True, (note,))


@pytest.mark.parametrize(
    ("slip", "key"), [("initative 3", "initiative"), ("hpp 3", "hp"), ("Stamnia 3", "hp")]
)
def test_a_slip_for_a_field_is_not_kept_as_a_note(slip, key):
    with pytest.raises(RosterError, match=r"Does “\w+” mean"):
        read_roster(f"Ana, {slip}")
    (question,) = list_creatures(f"Ana, {slip}", answers={}).questions
    (row,) = list_creatures(f"Ana, {slip}", answers={question.key: "yes"}).pick()
    assert row.given_fields() == {"name": "Ana", key: 3}


@pytest.mark.parametrize(
    ("text", "game", "fields"),
    [
        ("Name,AC\nAna,3\nBo,9", OSE, {"ac": 16}),
        ("Name,AC\nAna,3.00E+00", OSE, {"ac": 16}),
        ("Name,AC\nAna,8\nBo,15", OSE, {"ac": 8}),
        ("Name,AC,THAC0\nAna,3,18", None, {"ac": 16, "attack": 1}),
        ("Name,AC\nAna,3 [16]", None, {"ac": 16}),
        ("Name,Perception\nAna,11", "pathfinder-2e", {"initiative": 11}),
        ("Name,Perception\nAna,+11", None, {"initiative": 11}),
        ("Name,Perception\nAna,14", None, {}),
        ("Name,DEX\nAna,+2", "shadowdark", {"initiative": 2}),
    ],
)
def test_a_table_in_the_game_s_words(text, game, fields):
    assert read_roster(text, game=game)[0].given_fields() == {"name": "Ana", **fields}


def test_a_very_low_ac_with_no_game_is_pointed_out():
    assert "AC 3 descending" in read_roster("Ana, AC 3").notes[0]


def test_an_old_school_party_does_better_in_plate():
    def wins(ac):
        text = f"4x Ana, AC {ac}, hp 8, THAC0 19, damage 1d8\n3x {HOUND}"
        (result,) = compare(["basic-dnd"], read_roster(text, game=OSE), 100, seed=1).results
        return result["metrics"]["party_wins"]["value"]

    assert wins(3) > wins(9) + 0.2


@pytest.mark.parametrize("game", [None, OSE, ADND, KEEPER, "pathfinder-2e", "shadowdark"])
@pytest.mark.parametrize(
    "write", [write_csv, write_json, write_lines, lambda roster: json.dumps(describe(roster))]
)
def test_an_export_reads_back_the_same_under_any_game(write, game):
    low = [{"name": "Ooze", "ac": 8}, {"name": "Keen Perception", "initiative": 2, "ac": 10}]
    for roster in (
        read_roster("\n".join(BLOCKS) + "\nHarvey, DEX 65, SAN 60\nZombie, DEX 25, AC 3"),
        Roster.from_data({"combatants": low}),
    ):
        assert read_roster(write(roster), game=game) == roster


@pytest.mark.parametrize("game", [None, KEEPER])
def test_a_percentile_dex_orders_its_own_method_and_is_a_small_bonus_to_a_d20(game):
    roster = read_roster("Harvey, DEX 65\nMae, DEX 80\nZombie, foes, DEX 25", game=game)
    assert [row.initiative for row in roster] == [1, 3, -3]

    def counts(fight):
        return {who["name"]: who["count"] for who in fight.view()["fighters"]}

    own = Fight("static", roster, options={"game": "cthulhu"})
    assert counts(own) == {"Mae": 80, "Harvey": 65, "Zombie": 25}
    rolled = Fight("dnd5e", roster, rolls={"Harvey": [10], "Mae": [5], "Zombie": [20]})
    assert counts(rolled) == {"Harvey": 11, "Mae": 8, "Zombie": 17}


def test_round_brackets_hold_the_other_half_of_an_ac_only_if_the_two_add_up():
    assert [row.ac for row in read_roster("name,ac\nOrc,6 (13)\nAna,15 (17)")] == [13, 15]
    with pytest.raises(RosterError, match="does not say what it is"):
        read_roster("Ana, AC 15 (17)")


def test_the_command_takes_a_game(tmp_path, capsys):
    (path := tmp_path / "party.txt").write_text("Ana, AC 6")
    assert main(["roster", str(path), "--game", OSE, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["ac"] == 13
    assert main(["roster", str(path), "--game", OSE]) == 0
    assert "ac 6 [13]" in capsys.readouterr().out
    assert main(["roster", str(path), "--game", "chess"]) == 2


def test_a_second_combatant_on_a_line_is_not_kept_as_a_note():
    with pytest.raises(RosterError, match="line of its own"):
        read_roster("Mira +3, hp 7, Tom -1")
    assert read_roster("Mira +3, hp 7, Stealth +5")[0].sheet_notes == ("Stealth +5",)

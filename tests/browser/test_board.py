"""The board, on a phone above all."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at_table, fight, on_page
from tests.browser.sweeping import swept

PHONE = {"width": 390, "height": 844}
SMALL = {"width": 360, "height": 640}
GOBLINS = "Mira\nTom\nIlse\n5x Goblin, foes"


@pytest.fixture(autouse=True)
def _small(gm):
    gm.page.set_viewport_size(PHONE)


@pytest.mark.parametrize("method", swept(["seating", "rotating-leader"], but=["seating"]))
@pytest.mark.parametrize("roster", [GOBLINS, f"{GOBLINS}\n4x Wolf, side pack"])
def test_a_crowded_seat_can_be_read(gm, method, roster):
    twin = fight(method, roster)
    while "Goblin" not in twin.prompt.text:
        twin.answer()
    twin.add_effect("Tom", "Frightened")
    play = at_table(gm, twin)
    for words in ("Goblin 1 acts", "Frightened"):
        label = play.element.locator(".seat").get_by_text(words)
        assert label.evaluate("label => label.getClientRects().length") == 1


@pytest.mark.parametrize("place", swept(["table", "page"], but=["table"]))
@pytest.mark.parametrize("method", ["dnd35", "popcorn"])
def test_a_small_phone_shows_both_the_board_and_the_prompt(gm, method, place):
    gm.page.set_viewport_size(SMALL)
    play = at_table(gm, fight(method)) if place == "table" else on_page(gm, method)
    play.press(*(["Delay", "Delay", "Ready an action"] if method == "dnd35" else ["Pick Mira"]))
    board, prompt = (play.element.locator(f".fight__{part}") for part in ("board", "prompt"))
    top, bottom = board.bounding_box()["y"], prompt.bounding_box()["y"]
    assert top > 0 and bottom - top > 200
    assert prompt.evaluate("prompt => prompt.scrollHeight <= prompt.clientHeight")
    expect(play.next).to_be_in_viewport(ratio=0.99)
    if method == "dnd35":
        play.press("5 more…", "Mira steps in before Ogre")
        expect(play.prompt).to_have_text("Mira acts")


def test_whose_turn_it_is_stands_beside_their_token_when_another_side_must_pick(gm):
    twin = fight("lancer", "Mira\n2x Orc, foes\nTom")
    while not (twin.turn and twin.turn.actors == ("Mira",)):
        twin.answer()
    play = at_table(gm, twin)
    expect(play.element.locator(".prompt__main")).to_contain_text("Mira acts")
    expect(play.element.locator(".prompt__main")).not_to_contain_text(twin.prompt.text)
    expect(play.prompt).to_have_text(twin.prompt.text)


def test_a_folded_crowd_that_is_in_no_order_shows_no_range_of_places(gm):
    twin = fight("lancer", "Mira\nTom\nIlse\n4x Orc, foes")
    for name in ("Mira", "Orc 4", "Tom", "Orc 1"):
        twin.answer(name)
    fold = at_table(gm, twin).element.locator(".mark[data-fold]")
    expect(fold).to_contain_text("Orc")
    expect(fold).not_to_contain_text("…")


def test_a_folded_row_says_who_has_an_effect(gm):
    twin = fight("dnd5e", "Mira\n4x Goblin, foes")
    for number, name in [
        (2, "Prone"),
        (1, "Slow"),
        (3, "Slow"),
        *((n + 1, "Wet") for n in range(4)),
    ]:
        twin.add_effect(f"Goblin {number}", name, "removed")
    tags = at_table(gm, twin).mark("Goblin ×4").locator(".mark__tag")
    assert sorted(tags.all_inner_texts()) == ["Prone: Goblin 2", "Slow: G1, G3", "Wet"]


@pytest.mark.parametrize(
    "method", swept(["dnd5e", "popcorn", "seating", "action-track", "greyhawk"], but=["dnd5e"])
)
def test_the_fallen_are_folded_after_the_living_and_can_be_reached(gm, method):
    twin = fight(method)
    twin.drop("Goblin 2")
    play = at_table(gm, twin)
    expect(play.mark("Goblin 2")).to_have_count(0)
    play.press("Fallen (1) Goblin 2")
    play.tap("Goblin 2")
    play.press("Revive")
    expect(play.element.locator(".board__fallen")).to_have_count(0)


@pytest.mark.parametrize(
    "method", swept(["dnd5e", "popcorn", "seating", "troika", "greyhawk"], but=["dnd5e"])
)
def test_a_dying_pc_is_never_folded_away(gm, method):
    twin = fight(method, "5x Guard\nOgre, foes", death_saves=True, game="dnd-5e")
    twin.damage("Guard 5", 12)
    twin.set_death_saves("Guard 5", 1, 2)
    guard = at_table(gm, twin).mark("Guard 5")
    expect(guard.get_by_role("img", name="1 made, 2 failed")).to_be_visible()


def test_a_phone_shows_the_arithmetic_on_request(gm):
    play = at_table(gm, fight("dnd35"))
    sum = play.mark("Tom").get_by_text("on the d20")
    expect(sum).to_be_hidden()
    play.press("Show the arithmetic")
    expect(sum).to_be_visible()


@pytest.mark.parametrize("method", swept(["popcorn", "auction", "dnd5e-side"], but=["popcorn"]))
def test_a_tap_on_a_card_never_picks(gm, method):
    twin = fight(method)
    while not (named := [one for one in twin.prompt.choices if one["by_name"]]):
        twin.answer()
    name = named[-1]["label"]
    play = at_table(gm, twin)
    play.damage(name, 1)
    play.press(f"Pick {name}")
    twin.damage([name], 1)
    twin.answer(name)
    assert play.save == twin.save()


def test_no_tile_moves_in_popcorn_and_the_fight_so_far_grows(gm_phone):
    play = on_page(gm_phone, "popcorn")
    places = """marks => marks.map(({ dataset, offsetLeft, offsetTop }) =>
        [dataset.key, offsetLeft, offsetTop])"""
    marks = play.element.locator(".fight__board .mark")
    before = marks.evaluate_all(places)
    for name in ("Tom", "Ogre", "Mira"):
        play.press(f"Pick {name}")
        assert marks.evaluate_all(places) == before
    strip = play.element.locator("turn-strip [role=img]")
    expect(strip).to_have_accessible_name("Round 1: Tom, Ogre, Mira.")


@pytest.mark.parametrize("method", ["lancer", "draw-steel"])
def test_on_a_phone_no_count_lies_on_a_pick_button(gm_phone, method):
    play = at_table(gm_phone, fight(method, "Mira\nTom\n5x Goblin, foes\nOgre, foes, turns 2"))
    clashes = """marks => marks.filter(mark => {
        const [count, pick] = [".mark__count", ".mark__pick"].map(
            part => mark.querySelector(part)?.getBoundingClientRect());
        return count && pick && count.right > pick.left;
    }).length"""
    for _ in range(8):
        play.press("Next")
        assert play.element.locator(".mark").evaluate_all(clashes) == 0


def test_the_round_table_is_clear_of_the_prompt_on_a_phones_first_screen(gm_phone):
    widget = on_page(gm_phone, "seating").element
    feet = [
        box["y"] + box["height"]
        for box in (one.bounding_box() for one in widget.locator(".seat").all())
    ]
    assert max(feet) <= widget.locator(".fight__foot").bounding_box()["y"]

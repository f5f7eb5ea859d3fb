"""Share, the players' page that it leads to, and the fight that it puts in another site's frame."""

import html
import re

import pytest
from playwright.sync_api import expect

import initlib
from initlib.web.strips import typical_strip
from tests.browser.editing import with_party
from tests.browser.playing import Play, at_table, fight, on_page
from tools import preview
from tools.steps import links

CLOCKWISE = {"name": "From my left", "method": "seating", "options": {"sequence": "clockwise"}}
PLAYERS, CHAT = "Link for your players", "For your group’s chat"
WHOLE_FIGHT = "For another GM: the whole fight"
STORED = "JSON.stringify([localStorage, sessionStorage].map(Object.entries))"
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
WATCH_STORAGE = """if (window !== top) {
    Object.defineProperty(window, "localStorage", { get() { window.touched = true } });
}"""


def share(within):
    within.get_by_role("button", name=re.compile("^Share( ?:|$)")).click()
    return within.locator("share-options")


def text_of(sheet, label):
    field = sheet.get_by_label(label)
    expect(field).not_to_have_value("")
    return field.input_value()


def received(player, address):
    """The name and the steps that a player finds there."""
    page = player.open(address.removeprefix(player.url))
    player.ready()
    return page.locator("our-rule h2").inner_text(), page.locator(".our-rule__steps").inner_text()


def first_round(player):
    play = Play(player).settle()
    while play.view["round"] < 2:
        play.press("Next")
    names = {who["id"]: who["name"] for who in play.view["fighters"]}
    return [names[beat["who"][0]] for beat in play.view["so_far"][0]]


def by_the_library(method, options, roster=None):
    return [turn.actors[0] for turn in initlib.play(method, roster, 1, 7, options)[0]]


def test_a_variant_a_built_rule_and_a_remedy_reach_a_player_with_a_clean_profile(gm, phone):
    page = with_party(gm, "Ansa\nOdo\nVenomfang, foes, hp 137").go(links.method_page(CLOCKWISE))
    Play(gm).settle()
    expect(page.locator(".method__head .lede")).to_be_hidden()
    expect(page.locator(".method__differs")).to_contain_text("with no roll")
    sheet = share(page.locator(".method__tools"))
    address = text_of(sheet, PLAYERS)
    assert address in text_of(sheet, CHAT)
    name, steps = received(phone, address)
    before = phone.page.evaluate(STORED)
    assert name == "From my left" and "Nobody rolls" in steps and "d20" not in steps
    assert first_round(phone) == by_the_library("seating", CLOCKWISE["options"])
    strip = phone.page.locator(".our-rule > div > turn-strip").evaluate("one => one.strip")
    assert strip == typical_strip("seating", CLOCKWISE["options"])
    assert not re.search(r"Venomfang|137|\bhp\b", phone.page.locator("article").inner_text())
    assert phone.page.evaluate(STORED) == before
    assert phone.axe() == [] and not phone.overflows()

    built = {"name": "Small die", "method": "custom", "options": {"dice": "d6"}}
    page = gm.go(f"workshop/{links.variant_fragment(built)}")
    expect(page.locator("rule-builder")).to_contain_text("d6")
    name, steps = received(phone, text_of(share(page.locator("rule-builder")), PLAYERS))
    assert name == "Small die" and "d6" in steps and "d20" not in steps
    assert first_round(phone) == by_the_library("custom", built["options"])

    page = gm.go("advise/#want=boss")
    card = page.get_by_role("region", name="Split the boss’s turn")
    sheet = share(card)
    assert "more than one turn" in text_of(sheet, CHAT)
    name, steps = received(phone, text_of(sheet, PLAYERS))
    assert name == "Split the boss’s turn" and "more than one turn" in steps
    assert first_round(phone).count("Ogre") == 2
    assert "Venomfang" not in phone.page.locator("article").inner_text()


def test_the_players_of_another_game_meet_its_foes_and_no_feat_of_5es(gm, phone):
    play = at_table(gm, fight("dnd5e", "Vessa, DEX 65\nGhoul, foes", game="call-of-cthulhu"))
    play.press("More", "Share")
    chat = text_of(play.sheet, CHAT)
    assert "Roll once" in chat and "Alert" not in chat
    received(phone, text_of(play.sheet, PLAYERS))
    assert Play(phone).view["game"]["id"] == "call-of-cthulhu"
    shown = phone.page.locator("article").inner_text()
    assert "Cultist" in shown and not re.search("Goblin|Ogre|Alert|Ghoul", shown)


def test_a_gm_goes_on_from_a_players_page_and_a_bad_link_says_why(gm):
    page = gm.go(f"rule/{links.variant_fragment(CLOCKWISE)}")
    page.get_by_role("link", name="Run it").click()
    gm.ready("initiative-table").get_by_role("button", name="Start the fight").click()
    assert Play(gm).view["options"]["sequence"] == "clockwise"
    for fragment, words in (
        ("#variant=1.eNq", "cut off or damaged"),
        (links.variant_fragment(CLOCKWISE | {"options": {"code": "1"}}), "no option “code”"),
    ):
        expect(gm.go(f"rule/{fragment}").locator("our-rule [role=alert]")).to_contain_text(words)


def test_the_table_shares_in_order_and_its_text_pings_nobody_and_hides_the_hidden(gm):
    lines = '"@everyone" +9\n"**Bo**" +5\n"[x](http://a.b)" +2, foes, hp 83\nAssassin, foes, hidden'
    play = at_table(gm, fight("dnd5e-score", lines))
    play.press("More", "Share")
    order = text_of(play.sheet, "This round")
    assert [line.split(" (")[0] for line in order.splitlines()[1:]] == [
        "▶ ＠everyone",
        "· ＊＊Bo＊＊",
        "· ［x］(http：//a.b)",
    ]
    assert not re.search(r"[@*\[]|83|Assassin", order)
    labels = play.sheet.locator(".field > span, print-aid button").all_inner_texts()
    wanted = [PLAYERS, CHAT, "This round", "Print", "Players’", "For your blog", WHOLE_FIGHT]
    assert [label[: len(start)] for label, start in zip(labels, wanted, strict=True)] == wanted
    assert text_of(play.sheet, PLAYERS) == f"{gm.url}rule/#method=dnd5e-score"
    expect(play.sheet.locator(".share__code svg svg")).to_be_visible()
    assert gm.axe() == []


def test_a_link_that_is_too_long_for_a_chat_says_so(gm):
    army = "\n".join(f'"{number**7 % 99991:x} {number}" +{number % 9}' for number in range(200))
    play = at_table(gm, fight("dnd35", army))
    play.press("More", "Share")
    assert len(text_of(play.sheet, WHOLE_FIGHT)) > 2000 >= len(text_of(play.sheet, "This round"))
    expect(play.sheet.get_by_text("too long for a chat")).to_have_count(1)


@pytest.fixture
def blog(tmp_path):
    """Publishes some HTML at a second origin, and gives its address."""
    with preview.serve(tmp_path) as server:

        def publish(body):
            page = f'<!doctype html><link rel="icon" href="data:,"><body style="margin:0">{body}'
            (tmp_path / "index.html").write_text(page, encoding="utf-8")
            return server.url

        yield publish


def press_next(frame, times):
    widget = frame.locator("initiative-widget").first
    for _ in range(times):
        save = widget.evaluate("one => one.reply.save")
        widget.locator(".fight__next").press("Enter")
        frame.wait_for_function(
            "save => document.querySelector('initiative-widget').reply.save !== save", arg=save
        )


def test_an_embedded_fight_plays_two_rounds_in_another_origins_page(gm, new_tab, blog):
    snippet = text_of(share(on_page(gm, "dnd5e").page.locator(".method__tools")), "For your blog")
    reader = new_tab(viewport={"width": 320, "height": 480}, color_scheme="dark")
    reader.page.context.add_init_script(REFUSE_STORAGE)
    asked = []
    reader.page.context.on("request", lambda request: asked.append(request.url))
    reader.page.goto(blog(snippet.replace('height="560"', 'height="480"')))
    (frame,) = reader.page.main_frame.child_frames
    press_next(frame, 3)
    assert [one for one in asked if re.search("python/|worker", one)] == []
    expect(frame.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    for part in (".fight__next", ".embed__credit a"):
        expect(frame.locator(part)).to_be_in_viewport(ratio=1)
    # The build's replies end with round 2, and Python takes over.
    press_next(frame, 12)
    expect(frame.locator(".fight__title strong")).to_have_text("Round 3")
    assert not any("service-worker" in one for one in asked)


def test_the_smallest_frame_shows_the_whole_example_on_a_list_a_table_or_cards(new_tab):
    reader = new_tab(viewport={"width": 320, "height": 480})
    for method, name in (("dnd35", "3.5"), ("seating", "Round the table"), ("cards", "cards")):
        reader.page.goto(f"{reader.url}embed/#method={method}")
        expect(reader.page.locator(".fight__title span")).to_contain_text(name)
        names = reader.page.locator(".fight__board .mark__name")
        expect(names).to_have_count(6)
        for one in names.all():
            expect(one).to_be_in_viewport(ratio=0.99)


def test_two_embedded_fights_stand_side_by_side_and_leave_storage_alone(tab, blog):
    tab.page.context.add_init_script(WATCH_STORAGE)
    address = f"{tab.url}embed/#method=popcorn&{links.variant_fragment(CLOCKWISE)[1:]}"
    tab.page.goto(blog(f'<iframe src="{html.escape(address)}" width="900" height="560"></iframe>'))
    (frame,) = tab.page.main_frame.child_frames
    frame.get_by_role("button", name="Play a fight").click()
    expect(frame.locator(".fight__title span")).to_have_text(["Popcorn", "From my left"])
    left, right = (one.bounding_box() for one in frame.locator("initiative-widget").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    press_next(frame, 2)
    assert frame.evaluate("window.touched") is None

"""A coded rule at the table: saved with its source, run only at a click, and never shared."""

import json

from playwright.sync_api import expect

import initlib
from initlib.workshop import load_rule
from tests.browser.playing import Play, link
from tests.browser.test_fights import store, stored_records
from tests.browser.test_workshop import EXAMPLE, press, pythons, says, says_stuck, set_option, write

STICKS = EXAMPLE.replace(
    "self.order = Order",
    "while table.round == 2 and self.head_start == 5: pass\n        self.order = Order",
)


def file_from(scope, button):
    with scope.page.expect_download() as download:
        press(scope, button)
    content = download.value.path().read_bytes()
    return {"name": download.value.suggested_filename, "mimeType": "text/plain", "buffer": content}


def test_a_draft_goes_to_the_table_resumes_at_a_click_and_reaches_a_friend_as_two_files(
    phone, new_tab
):
    phone.page.clock.install()
    page = phone.open("workshop/#method=")
    shop = phone.ready("rule-workshop")
    write(shop, STICKS)
    set_option(shop, "Bonus for having gone last", "5")
    press(shop, "To the table")
    table = phone.ready("initiative-table")
    says(table.get_by_role("combobox", name="Method").locator(":checked"), "My Catch-up")
    press(table, "Start the fight")
    says(table.locator(".fight__title"), "Round 1")
    play = Play(phone)
    assert play.view["options"] == {"head_start": 5}
    play.damage("Ogre", 7)
    play.press(*["Next"] * 5)
    save = play.save

    play.next.click(click_count=2)
    says_stuck(table)
    assert page.evaluate("python.call('methods')")  # The site's own Python is not held up.
    press(table, "Stop it")
    says(table, "Stopped. The fight is as it was.")
    assert play.save == save and play.kept() == [save]

    play.press("More", "Share")
    expect(play.sheet.get_by_label("Link")).to_have_count(0)
    rule, fight = (file_from(play.sheet, f"Download the {what}") for what in ("rule", "fight"))
    assert (rule["buffer"].decode(), fight["buffer"].decode()) == (STICKS, save)
    assert "def " not in save

    # The draft moves on, and the fight keeps the rule that it was played under.
    phone.go("workshop/#code")
    write(phone.ready("rule-workshop"), "import js; js.console.error('the draft ran')")
    phone.open(link(save))
    says(phone.ready("initiative-table"), "no link or fight’s file carries code")
    assert pythons(page) == 1
    phone.open("table/")
    says(phone.ready("initiative-table"), "My Catch-up is waiting in round 1.")
    assert pythons(page) == 1 and phone.axe() == [] and not phone.overflows()
    press(table, "Resume this fight")
    says(table.locator(".fight__title"), "Round 1")
    assert play.save == save and pythons(page) == 2
    play.press("More", "Switch method")
    play.sheet.get_by_role("combobox", name="Method").select_option(label="Popcorn")
    play.press("Switch after this round", "Next")
    assert (play.view["method"], play.view["round"]) == ("popcorn", 2)
    page.close()

    friend = new_tab()
    friend.open("workshop/#method=")
    friend.ready("rule-workshop").locator("input[type=file]").set_input_files(rule)
    says(friend.page.locator(".workshop__unplayed"), "catch_up")
    friend.go("table/")
    table = friend.ready("initiative-table")
    table.locator(".button--file input").first.set_input_files(fight)
    says(table, "There is no method called “catch-up” on this site.")
    assert pythons(friend.page) == 1
    press(table, "Run its code and open the fight")
    says(table.locator(".fight__title"), "Round 1")
    assert Play(friend).save == save


def test_the_first_stored_coded_fight_still_opens_with_no_draft_left(gm):
    [record] = stored_records(3).values()
    store(gm.page, stored_records(3))
    gm.go("table/")
    table = gm.ready("initiative-table")
    press(table.get_by_role("group", name="Ambush at the ford"), "Resume")
    says(table.locator(".fight__title"), "Round 2")
    play, source = Play(gm), record["data"]["rule"]["source"]
    expected = initlib.Fight.load(record["data"]["save"], [load_rule(source)]).view()
    assert play.view == json.loads(json.dumps(expected)) and not expected["notice"]

    play.press("More")
    press(play.sheet, "Read its code")
    says(gm.ready("rule-workshop").locator(".cm-content"), "class CatchUp")
    gm.go("table/")
    table.get_by_role("combobox", name="Method").select_option(label="My Catch-up")
    press(table, "Start the fight")
    says(table.locator(".fight__title"), "Round 1")
    play.press("More", "New fight")
    says(table.get_by_role("combobox", name="Method").locator(":checked"), "My Catch-up")

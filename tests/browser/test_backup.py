"""Keeping the GM's work: the back-up file, lasting storage, and the Home Screen."""

import json
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import on_page
from tests.browser.test_workshop import pythons
from tools.steps import ROOT

FIXTURE = ROOT / "tests/fixtures/backups/backup-v1.json"
BACKUP = json.loads(FIXTURE.read_bytes())
RECORDS = BACKUP["records"]
ROSTER, FIGHT = "roster:mfz1k2a0-1x9c3", "fight:mjl2x0k0-4d5e6f"
CODED_FIGHT = "fight:mjk3x9b0-9f8e7d"
ITS_COMPANION = FIGHT.replace("fight", "later-kind")
PREFIX = "initlib:/initlib/:"
AS_SAFARI = """
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => !++asked;
"""


def stored(page):
    found = page.evaluate("Object.entries(localStorage)")
    return {key.removeprefix(PREFIX): text for key, text in found if key.startswith(PREFIX)}


def store(page, records):
    for key, text in records.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + key, text])


def edited(key, **changes):
    record = json.loads(RECORDS[key])
    return json.dumps({**record, "data": {**record["data"], **changes}})


def restore(page, content=BACKUP):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("Restore from a file").set_input_files(file)
    return expect(page.locator("back-up .notice"))


def test_a_released_backup_restores_whole_runs_nothing_and_backs_up_the_same(tab):
    page = tab.open("guide/keeping/")
    expect(page.get_by_role("button", name="Back up everything")).to_be_disabled()
    restore(page).to_have_text("Restored 1 roster, 2 fights, 1 variant and 1 draft.")
    assert stored(page) == RECORDS

    damaged = {"roster:torn": '{"version": 1, "da'}
    store(page, {**damaged, "device-told:safari": "{}"})
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    assert json.loads(download.value.path().read_bytes()) == {
        **BACKUP,
        "records": RECORDS | damaged,
    }

    # The latest fight is under a coded rule, which would need a second Python.
    tab.go("table/")
    expect(tab.ready("initiative-table")).to_contain_text("is waiting in round 2")
    assert pythons(page) == 1


def test_a_restore_overwrites_nothing_and_a_second_adds_nothing(gm):
    page = gm.go("guide/keeping/")
    mine = {
        ROSTER: edited(ROSTER, roster={"version": 1, "combatants": [{"name": "Ansa"}]}),
        FIGHT: edited(FIGHT, round=9),
        "variant:typed-again": edited("variant:m0fixture-2", options={}),
        "draft:m0fixture-1": edited("draft:m0fixture-1", name="Only renamed"),
        CODED_FIGHT: RECORDS[CODED_FIGHT],
        "game:current": '{"version": 1, "savedAt": 1, "data": "troika"}',
    }
    store(page, mine)
    restore(page).to_contain_text("1 roster, 1 fight and 1 variant. Where this browser had its own")
    expected = {
        **mine,
        f"{ROSTER}-2": edited(ROSTER, name="Thursday group (restored)"),
        "variant:m0fixture-2": edited("variant:m0fixture-2", name="Quick feet (restored)"),
        **{f"{key}-2": RECORDS[key] for key in (FIGHT, ITS_COMPANION)},
        **{key: RECORDS[key] for key in ("roster-choice:current", "pace:current")},
    }
    after = stored(page)
    assert {key: json.loads(text) for key, text in after.items()} == {
        key: json.loads(text) for key, text in expected.items()
    }
    restore(page).to_contain_text("already has everything")
    assert stored(page) == after


def test_a_wrong_file_or_a_full_browser_is_named_and_nothing_changes(tab):
    page = tab.open("guide/keeping/")
    for content, words in [
        (json.dumps(BACKUP)[:-200], "not an initlib back-up, or it is damaged"),
        ({**BACKUP, "version": 2}, "newer version"),
        ({**BACKUP, "records": {**RECORDS, "roster:last": 3}}, "damaged"),
        ({"format": "initlib-fight"}, "one fight or roster"),
        ("null", "not an initlib back-up"),
    ]:
        restore(page, content).to_contain_text(words)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    restore(page).to_contain_text("full or blocked")
    assert stored(page) == {}


def test_the_first_save_of_the_gms_own_asks_to_be_kept_and_safari_is_told_once(phone):
    page = phone.page
    page.add_init_script(AS_SAFARI)
    warning = page.get_by_role("note").filter(has_text="Safari may delete")
    play = on_page(phone, "dnd35")
    play.press("Next")
    page.wait_for_function("Object.keys(localStorage).some(key => key.includes(':fight:'))")
    assert (page.evaluate("asked"), warning.count()) == (0, 0)

    phone.go("table/")
    play.settle().press("Start the fight", "Next")
    expect(warning).to_be_in_viewport()
    assert page.evaluate("asked") == 1
    warning.get_by_role("link").click()
    expect(page.locator("back-up")).to_contain_text("2 fights")

    phone.open("table/")
    play.settle().press("Next")
    assert (page.evaluate("asked"), warning.count()) == (1, 0)


def test_the_site_can_be_installed_from_any_page(gm, site):
    gm.go("")
    page = gm.go("guide/notices/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {site.url}
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        path = site.folder / urljoin(found["url"], icon["src"]).removeprefix(site.url)
        with Image.open(path) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]

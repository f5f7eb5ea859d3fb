"""Rosters in the browser's storage: released, shared by two tabs, refused or damaged."""

import json

import pytest
from playwright.sync_api import expect

from initlib.readers import read_roster
from tests.browser.editing import Editor, store
from tools.steps import ROOT

STORED = json.loads((ROOT / "tests/fixtures/rosters/browser-storage-v1.json").read_bytes())
ROSTER_KEY = next(iter(STORED))


def test_a_stored_roster_opens_on_a_phone_and_edits_survive_a_reload(phone):
    store(phone, STORED)
    editor = Editor(phone).open()
    expect(editor.names).to_have_text(["Éowyn", "Imp"])
    editor.button("Edit Imp").click()
    editor.field("Name").fill("W" * 100)
    editor.button("All fields").click()
    assert not phone.overflows()
    editor.button("Save").click()
    expect(editor.names).to_have_text(["Éowyn", "W" * 100])
    expect(editor.open().names).to_have_text(["Éowyn", "W" * 100])
    assert not phone.overflows()


@pytest.mark.sweep
def test_two_tabs_keep_each_other_s_work(tab):
    store(tab, STORED)
    first, second = Editor(tab).open(), Editor(tab.another()).open()
    first.button("Edit Imp").click()
    first.field("Hit points").fill("30")
    second.button("Move Imp up").click()
    expect(first.names).to_have_text(["Imp", "Éowyn"])
    first.button("Save").click()
    expect(second.button("Edit Imp")).to_contain_text("HP 30")
    expect(second.names).to_have_text(["Imp", "Éowyn"])

    second.type("Bob +1")
    second.button("Keep as a new roster").click()
    expect(first.root.get_by_label("Roster in use").locator("option")).to_have_count(3)
    expect(first.names).to_have_text(["Imp", "Éowyn"])


FILL = """if (location.protocol === "http:")
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
    }"""
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") },
})"""


@pytest.mark.parametrize(
    ("script", "cause"), [(FILL, "is full"), (BLOCK, "blocks")], ids=["full", "blocked"]
)
def test_storage_that_fails_gives_a_warning_and_an_export(tab, script, cause):
    tab.page.add_init_script(script)
    editor = Editor(tab).open()
    editor.use("Bob +1")
    expect(editor.names).to_have_text(["Bob"])
    expect(editor.root.get_by_role("alert")).to_contain_text(cause)
    assert read_roster(editor.download("Download My roster.json"))[0].name == "Bob"


def test_unreadable_data_is_kept_and_offered(tab):
    refused = json.dumps(STORED[ROSTER_KEY]).replace('"count": 2', '"count": -2')
    records = {"roster:cut": '{"version": 1, "da', "roster:newer": '{"version": 2, "data": 7}'}
    store(tab, STORED | records | {ROSTER_KEY: refused})
    editor = Editor(tab).open()
    expect(editor.root).to_contain_text("Some saved data cannot be read")
    editor.use("Bob +1")
    expect(editor.names).to_have_text(["Bob"])
    kept = json.loads(editor.download("Download it"))
    assert sorted(kept.values()) == sorted([refused, *records.values()])

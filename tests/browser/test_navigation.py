"""Between a tap on a link and the next page, the address is that page's, and not the old one's."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import FOLLOW
from tests.browser.playing import Play, at_table, fight, link, unanswered

NOTED = 300
"""Milliseconds by which Material has noted a scroll in the history. It waits for 100."""


@contextmanager
def slow_line(page):
    """No page arrives until the block ends."""
    page.evaluate("""() => {
        const held = new Promise(go => { window.deliver = go });
        const { send } = XMLHttpRequest.prototype;
        held.then(() => { XMLHttpRequest.prototype.send = send });
        XMLHttpRequest.prototype.send = function () { held.then(() => send.call(this)) };
        window.left = document.querySelector("main");
    }""")
    try:
        yield
    finally:
        page.evaluate("deliver()")
    page.wait_for_function("!left.isConnected")


@contextmanager
def leaving_for(tab, address):
    """Follows a link over a slow line. Nothing may change the address meanwhile."""
    with slow_line(tab.page):
        tab.page.evaluate(FOLLOW, tab.url + address)
        yield
        tab.page.wait_for_timeout(NOTED)
        assert tab.page.evaluate("location.href") == tab.url + address


def near(y):
    """The browser moves the scroll a little as the page above it takes its final shape."""
    return pytest.approx(y, abs=100)


def scroll(page, y):
    page.evaluate("y => scrollTo(0, y)", y)
    page.wait_for_timeout(NOTED)
    assert page.evaluate("scrollY") == near(y)


@pytest.mark.parametrize("address", ["methods/", "guide/contributing/#data=1"])
def test_a_page_opens_at_its_top_though_the_last_was_still_scrolling(gm, address):
    page = gm.go("games/")
    with leaving_for(gm, address):
        scroll(page, 900)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("start", ["games/", "guide/contributing/"])
def test_a_link_to_a_heading_finds_it_though_the_page_was_still_scrolling(tab, start):
    # Material fetches a page that was loaded afresh once more, even for a link within it.
    page = tab.open(start)
    with leaving_for(tab, "guide/contributing/#when-material-ends"):
        scroll(page, 300)
    expect(page.locator("#when-material-ends")).to_be_in_viewport()


def test_a_link_that_is_tapped_twice_opens_at_the_top_of_its_page(gm):
    page = gm.go("games/")
    scroll(page, 900)
    with leaving_for(gm, "guide/contributing/#data=1"):
        page.evaluate(FOLLOW, gm.url + "guide/contributing/#data=1")
    assert page.evaluate("scrollY") == 0


def test_back_returns_to_the_same_place_though_the_last_page_was_still_scrolling(gm):
    page = gm.go("guide/contributing/")
    scroll(page, 2000)
    gm.go("games/")
    with slow_line(page):
        page.go_back()
        scroll(page, 500)
    assert page.evaluate("scrollY") == near(2000)


def test_the_table_leaves_the_method_in_a_link_to_another_page(gm):
    at_table(gm, fight("dnd5e"))
    with leaving_for(gm, "workshop/#method=popcorn"):
        pass
    expect(gm.ready("rule-workshop").get_by_role("textbox", name="code")).to_contain_text("popcorn")


def test_a_fight_that_opens_late_leaves_the_next_pages_address_whole(gm):
    page = gm.page
    with ExitStack() as line:
        with unanswered(page):
            gm.go(link(fight("dnd5e").save()))
            page.wait_for_function("document.querySelector('initiative-table').session?.waiting")
            line.enter_context(leaving_for(gm, "games/#the-witcher"))
        Play(gm).settle()
    expect(page.locator("#the-witcher")).to_have_attribute("open", "")


@pytest.mark.sweep
def test_a_link_within_a_table_that_was_loaded_afresh_chooses_its_method(tab):
    page = tab.open("table/")
    tab.ready("initiative-table")
    with leaving_for(tab, "table/#method=popcorn"):
        pass
    expect(page.locator("method-picker option:checked")).to_contain_text("Popcorn")


@pytest.mark.parametrize(
    "start, element, field",
    [
        ("methods/", "method-catalogue", "input[name=game]"),
        ("workshop/#code", "rule-workshop", ".cm-content"),
    ],
)
def test_typing_on_the_page_that_is_being_left_does_not_change_where_a_link_leads(
    gm, start, element, field
):
    page = gm.go(start)
    page.wait_for_function("tag => customElements.get(tag)", arg=element)
    page.locator(element).locator(field).click()
    with leaving_for(gm, "games/#the-witcher"):
        page.keyboard.type("x")
    expect(page.locator("#the-witcher")).to_have_attribute("open", "")

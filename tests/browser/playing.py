"""What the tests of the widget and the table share."""

import base64
import math
import re
import time
import zlib
from contextlib import contextmanager

import initlib
from tests.browser.conftest import ARRIVING

ELEMENT = "initiative-widget, initiative-table"
DOUBLE_TAP = 320
"""A second tap on the same spot must wait so many milliseconds to count."""
MOUSE_SLIP, FINGER_SLIP = 10, 40
"""Within so many pixels, it is the same spot."""
AIM = """button => {
    button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Play:
    """The fight on a tab's page, worked through its buttons."""

    by_touch = False

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.element = self.page.locator(ELEMENT).first
        self.sheet = self.element.locator("dialog.sheet")
        self.prompt = self.element.locator(".prompt__text")
        self._spot, self._clicked_at = None, 0
        self.next = self.element.get_by_role("button", name=re.compile("^Next"))

    def settle(self):
        """Wait until every step has been answered and drawn."""
        self.page.wait_for_function(
            """selectors => {
                const [fight, arriving] = selectors.map(one => document.querySelector(one));
                const { dataset, session, isUpdatePending } = fight;
                if (arriving) return false;
                return dataset.state === "ready" && !session.waiting && !isUpdatePending;
            }""",
            arg=[ELEMENT, ARRIVING],
        )
        return self

    @property
    def save(self):
        return self.settle().element.evaluate("element => element.reply.save")

    @property
    def view(self):
        return self.settle().element.evaluate("element => element.reply.view")

    def fighter(self, name):
        return next(who for who in self.view["fighters"] if who["name"] == name)

    def press(self, *names):
        """Press buttons by their whole names, in the open sheet if there is one."""
        for name in names:
            if name == "Next":
                self.click(self.next)
            else:
                within = self.sheet if self.sheet.is_visible() else self.element
                self.click(within.get_by_role("button", name=name, exact=True))
            self.settle()

    def click(self, button):
        """Click, but never so soon in the same place that it would be a double tap."""
        spot = button.evaluate(AIM)
        # A mouse may click Next in quick runs.
        if button is not self.next or self.by_touch:
            self._let_the_last_tap_pass(spot)
        button.tap() if self.by_touch else button.click()
        self._spot, self._clicked_at = spot, time.monotonic()

    def _let_the_last_tap_pass(self, spot):
        slip = FINGER_SLIP if self.by_touch else MOUSE_SLIP
        if self._spot and math.dist(spot, self._spot) < slip:
            passed = 1000 * (time.monotonic() - self._clicked_at)
            self.page.wait_for_timeout(max(0, DOUBLE_TAP - passed))

    def mark(self, name):
        named = self.page.get_by_text(name, exact=True)
        return self.element.locator(".fight__board .mark").filter(has=named)

    def tap(self, name):
        self.click(self.mark(name).locator(".mark__face"))
        self.settle()

    def aim(self, *names):
        """Tap targets in the Damage sheet."""
        for name in names:
            named = self.page.get_by_text(name, exact=True)
            self.click(self.sheet.locator(".target button").filter(has=named))

    def damage(self, name, amount):
        self.tap(name)
        self.sheet.get_by_label("Amount").fill(str(amount))
        self.press("Damage")

    def type_party(self, lines):
        use_roster(self.element, lines)

    def kept(self):
        """The saves of all the fights in storage."""
        return self.page.evaluate(
            """Object.entries(localStorage)
                .filter(([key]) => key.startsWith("initlib:/initlib/:fight:"))
                .map(([, text]) => JSON.parse(text).data.save)"""
        )


def preview(within, lines):
    """Type in the roster editor. Its buttons move until it has loaded, and until it has read."""
    editor = within.locator("roster-editor[data-state=ready]")
    editor.get_by_label("Type or paste").fill(lines)
    editor.get_by_role("button", name="Preview").click()
    editor.get_by_text("Reading…").wait_for(state="detached")
    return editor


def use_roster(within, lines):
    editor = preview(within, lines)
    editor.get_by_role("button", name="Use this roster").click()
    editor.get_by_role("region", name="Preview").wait_for(state="detached")


@contextmanager
def unanswered(page):
    """Python answers nothing until the block ends, as on a slow phone."""
    page.evaluate("""() => {
        const held = new Promise(go => { window.release = go });
        const { call } = python;
        python.call = (...all) => held.then(() => call.apply(python, all));
    }""")
    try:
        yield
    finally:
        page.evaluate("delete python.call, release()")


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def fight(method, lines=None, **settings):
    return initlib.Fight(method, lines and initlib.read_roster(lines), seed=7, **settings)


def link(text):
    """A link made from the documented format, with none of the site's code."""
    payload = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"table/#fight=1.{payload}"


def at_table(tab, fight):
    tab.go(link(fight.save()))
    return Play(tab).settle()


def on_page(tab, method):
    tab.go(f"methods/{method}/")
    return Play(tab).settle()

"""The built site, served under a sub-path, in one real Chromium.

`gm` and `gm_phone` stay open from test to test, so that tests which move about with `go(...)` share
one Python. `tab` and `phone` are in a clean profile, for a test of a first load or one that alters
the browser: each costs a start of Python. Any request to another host, and any error in the
console, fails the test.
"""

from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tools import chromium, preview
from tools.steps import ROOT

PATIENCE = 90_000  # Python can take many seconds to start on a busy machine.
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PLAIN_PAGE = "guide/notices/"
LIFETIME = 40
"""Tests to a lasting tab. The pages that it has left stay in memory, and slow it down."""
# Emulating a GPU, and optimising a Python that lives for seconds, cost more than they save.
THRIFTY = ("--disable-gpu", "--js-flags=--liftoff-only")
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FOLLOW = """href => {
    const link = Object.assign(document.createElement("a"), { href });
    document.body.append(link);
    link.click();
    link.remove();
}"""
# Observers are called in the order in which they were made, so this one follows the page's own.
RESIZED = """new Promise(done => {
    const observer = new ResizeObserver(() => done(observer.disconnect()));
    observer.observe(document.body);
})"""
# Either of these moves the buttons around it as it arrives, and a press can then miss its button.
ARRIVING = "article :not(:defined), roster-editor:not([data-state=ready])"
# Material leaves links to the browser until it has parsed the site's map, and not just fetched it.
WATCH_MAP = """{
    const { parseFromString } = DOMParser.prototype;
    DOMParser.prototype.parseFromString = function (text, type) {
        window.mapIsRead ||= text.includes("<urlset");
        return parseFromString.call(this, text, type);
    };
}"""
FORGET = """() => {
    localStorage.clear();
    sessionStorage.clear();
    dispatchEvent(new StorageEvent("storage", { key: null }));
    document.body.dataset.mdColorScheme = "default";
}"""


class Tab:
    """A Playwright page (`tab.page`) with what the site's tests need most."""

    def __init__(self, page, url, problems):
        self.page = page
        self.url = url
        self.uses = 0
        self.problems = problems
        """Errors and foreign requests so far. A test that provokes one clears this."""

    def open(self, address=""):
        """Load a page afresh, as from a bookmark."""
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.url + address)
        self.page.wait_for_function("window.mapIsRead")
        return self.page

    def go(self, address=""):
        """Follow a link to a page, by instant navigation, which keeps Python running."""
        if not self.page.url.startswith(self.url):
            return self.open(address)
        self.page.wait_for_function("window.mapIsRead")  # A test may have reloaded the page.
        if urlsplit(self.page.url).path == urlsplit(self.url + address).path:
            self.go("guide/players/" if urlsplit(address).path == PLAIN_PAGE else PLAIN_PAGE)
        self.page.evaluate(
            f"""href => new Promise(arrived => {{
                const before = document.querySelector("main");
                const watch = document$.subscribe(
                    () => before.isConnected || arrived(watch.unsubscribe())
                );
                ({FOLLOW})(href);
            }})""",
            self.url + address,
        )
        expect(self.page.locator("article :not(:defined)")).to_have_count(0)
        return self.page

    def ready(self, selector="initiative-widget"):
        """Wait until the first such element has `data-state="ready"`, and return it."""
        element = self.page.locator(selector).first
        expect(element).to_have_attribute("data-state", "ready", timeout=PATIENCE)
        expect(self.page.locator(ARRIVING)).to_have_count(0, timeout=PATIENCE)
        return element

    def axe(self, within="html"):
        """The serious and critical accessibility faults on the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Material gives a block of code its tab stop only in the frame after it starts to scroll.
        self.page.evaluate(RESIZED)
        found = self.page.evaluate(
            "within => axe.run(within, { resultTypes: ['violations'] })", within
        )["violations"]
        return [
            f"{fault['id']}: {node['html'][:160]} ({node['failureSummary']})"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    def overflows(self):
        """Whether the page scrolls sideways."""
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def hold(self, pattern):
        """Keep a request back. The function that this gives waits for it, and returns its route."""
        held = []
        self.page.context.route(pattern, lambda route: held.append(route))

        def caught():
            while not held:
                self.page.wait_for_timeout(50)
            return held.pop()

        return caught

    def go_offline(self):
        """Cut this profile off from the server, which other tests go on using."""
        self.page.evaluate("cookie => { document.cookie = cookie }", f"{preview.OFFLINE}; path=/")

    def another(self):
        """A second tab in the same profile."""
        return Tab(self.page.context.new_page(), self.url, self.problems)

    def check(self):
        found, self.problems[:] = list(self.problems), []
        assert found == []


def _open_profile(browser, url, **options):
    defaults = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
    context = browser.new_context(**{**defaults, **options})
    context.set_default_timeout(PATIENCE)
    context.add_init_script(WATCH_MAP)
    problems = []

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname != "127.0.0.1":
            problems.append(f"request to another host: {request.url}")

    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
    return Tab(context.new_page(), url, problems)


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=30_000)
    with chromium.launch(*THRIFTY) as browser:
        yield browser


@pytest.fixture(scope="session")
def open_profile(browser, site):
    """Like `new_tab`, for a fixture that outlasts one test. The caller checks and closes it."""
    return partial(_open_profile, browser, site.url)


@pytest.fixture
def new_tab(open_profile):
    """Opens a tab in a clean profile. It takes Playwright's options, such as `viewport`."""
    tabs = []

    def new_tab(**options):
        tabs.append(open_profile(**options))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        tab.check()


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def phone(new_tab):
    return new_tab(**PHONE)


@pytest.fixture(scope="session")
def _lasting_tabs():
    return {}


@pytest.fixture
def _borrow(request, open_profile, _lasting_tabs):
    """Lends a lasting tab on a plain page, with nothing in storage and nothing animated."""

    def borrow(name, **options):
        if not (tab := _lasting_tabs.pop(name, None)):
            clipboard = ["clipboard-read", "clipboard-write"]
            tab = open_profile(reduced_motion="reduce", permissions=clipboard, **options)
            tab.open(PLAIN_PAGE)
        page, size, failed = tab.page, tab.page.viewport_size, request.session.testsfailed
        yield tab
        tab.uses += 1
        # A test that failed may have left it in any state.
        if request.session.testsfailed > failed or tab.uses == LIFETIME:
            page.context.close()
        else:
            for other in page.context.pages[1:]:
                other.close()
            page.set_viewport_size(size)
            page.emulate_media(reduced_motion="reduce")
            tab.go(PLAIN_PAGE).evaluate(FORGET)
            _lasting_tabs[name] = tab
        tab.check()

    return borrow


@pytest.fixture
def gm(_borrow):
    yield from _borrow("laptop")


@pytest.fixture
def gm_phone(_borrow):
    yield from _borrow("phone", **PHONE)

"""The built site, served under a sub-path, in one real Chromium.

`tab` is a page in a clean profile. `shared_tab` stays open for the whole run, so that tests which
only move about with `tab.go(...)` share one Python. Any request to another host, and any error in
the console, fails the test. Set INITLIB_QUICK=1 for a build that is fast and not strict.
"""

from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tools import chromium, preview
from tools.steps import ROOT

PATIENCE = 90_000  # Python can take many seconds to start on a busy machine.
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


class Tab:
    """A Playwright page (`tab.page`) with what the site's tests need most."""

    def __init__(self, page, url, problems):
        self.page = page
        self.url = url
        self.problems = problems
        """Errors and foreign requests so far. A test that provokes one clears this."""

    def open(self, address=""):
        """Load a page afresh, as from a bookmark."""
        self.page.goto("about:blank")
        self.page.goto(self.url + address)
        self.page.wait_for_function("window.mapIsRead")
        return self.page

    def go(self, address=""):
        """Follow a link to a page, by instant navigation, which keeps Python running."""
        if not self.page.url.startswith(self.url):
            return self.open(address)
        if urlsplit(self.page.url).path == urlsplit(self.url + address).path:
            self.go("guide/notices/" if urlsplit(address).path == "" else "")
        self.page.evaluate(
            f"""href => new Promise(arrived => {{
                const before = document.querySelector("main");
                document$.subscribe(() => before.isConnected || arrived());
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
def site(tmp_path_factory):
    """The server: `site.url` is the home page's address and `site.folder` holds the build."""
    with preview.serve(tmp_path_factory.mktemp("site")) as server:
        preview.build(server.folder, server.url, quick=False)
        yield server


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=30_000)
    with chromium.launch() as browser:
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
    return new_tab(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)


@pytest.fixture(scope="session")
def _lasting_tab(open_profile):
    return open_profile()


@pytest.fixture
def shared_tab(_lasting_tab):
    yield _lasting_tab
    _lasting_tab.check()


@pytest.fixture
def gm(shared_tab):
    """The shared tab with nothing in storage, which it leaves so too."""
    forget = "localStorage.clear(), sessionStorage.clear()"
    page = shared_tab.go("guide/notices/")
    size = page.viewport_size
    page.evaluate(forget)
    yield shared_tab
    page.set_viewport_size(size)
    page.emulate_media(reduced_motion="null")
    page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    shared_tab.go("guide/notices/").evaluate(forget)

"""Build the site and photograph pages, wide and narrow, light and dark.

python -m tools.screenshot FOLDER / methods/dnd35/ --click Next --click Next
"""

import argparse
import re
import tempfile
from pathlib import Path

from playwright.sync_api import Page
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tools import chromium, preview

SIZES = {1280: 800, 390: 844}
SCHEMES = {"light": "default", "dark": "slate"}


def wait_until_live(page: Page) -> None:
    try:
        page.wait_for_function("!document.querySelector('[data-state=loading]')", timeout=20_000)
    except PlaywrightTimeout:
        print("  something is still loading")


def photograph(page: Page, stem: Path, *, whole: bool) -> None:
    """One load serves all four pictures, since each load starts Python again."""
    for width, height in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for scheme in SCHEMES:
            page.evaluate(
                "scheme => { document.body.dataset.mdColorScheme = scheme }", SCHEMES[scheme]
            )
            page.wait_for_timeout(400)
            path = f"{stem}-{width}-{scheme}.png"
            page.screenshot(path=path, full_page=whole, animations="disabled")
            print(path)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            print(f"  scrolls sideways at {width} px")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures go")
    parser.add_argument("pages", nargs="+", help="addresses in the site; / is the home page")
    parser.add_argument("--click", action="append", default=[], help="a button to press first")
    parser.add_argument("--screen", action="store_true", help="one screenful, not the whole page")
    parser.add_argument("--full", action="store_true", help="a full build, not a quick one")
    parser.add_argument("--print", action="store_true", help="also print each page to a PDF")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as site, preview.serve(Path(site)) as server:
        log = preview.build(server.folder, server.url, quick=not arguments.full)
        print(*(line for line in log.splitlines() if line.startswith("WARNING")), sep="\n")
        with chromium.launch() as browser:
            context = browser.new_context(service_workers="block")
            context.set_default_timeout(90_000)
            context.on("weberror", lambda event: print(f"  page error: {event.error}"))
            context.on(
                "console", lambda log: print(f"  {log.text}") if log.type == "error" else None
            )
            for address in arguments.pages:
                with context.new_page() as page:
                    page.goto(server.url + address.lstrip("/"))
                    wait_until_live(page)
                    for name in arguments.click:
                        page.get_by_role("button", name=name).first.click()
                        page.wait_for_timeout(400)
                    stem = re.sub(r"\W+", "-", address).strip("-")[:60] or "home"
                    photograph(page, arguments.folder / stem, whole=not arguments.screen)
                    if arguments.print:
                        page.pdf(path=arguments.folder / f"{stem}.pdf", format="A4")


if __name__ == "__main__":
    main()

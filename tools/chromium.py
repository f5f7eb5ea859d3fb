"""Find and start a Chromium. `python -m tools.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools import debian

# The headless shell draws pages as Chromium does, but spends nothing on windows and toolbars.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
)


def find(playwright: Playwright) -> str | None:
    """The browser that CHROMIUM names, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"CHROMIUM is {chosen}, which is not a program.")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


@contextmanager
def launch(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = find(playwright) or sys.exit("There is no Chromium: run `make browser`.")
        with playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags]) as browser:
            yield browser


def install() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if debian.can_install():  # Its build also brings the system libraries that it needs.
        debian.install("chromium-headless-shell", "fonts-liberation")
        return
    own = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(own).returncode:
        sys.exit("Could not download a browser. Install Chromium, or set CHROMIUM to its path.")


if __name__ == "__main__":
    install()

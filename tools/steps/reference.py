"""The API reference takes a third of a rebuild to write, so a quick build keeps it."""

from collections.abc import Sequence

from tools.steps import SETTINGS, library
from tools.steps.cache import digest

PAGE = "guide/api.md"
FILES = ("assets/_mkdocstrings.css", "objects.inv")
"""What mkdocstrings writes besides the page."""


def version(markdown: str, pages: Sequence[str]) -> str:
    """A digest of all that the page is made from. Its links are checked against `pages`."""
    shows_rules = "::: initlib.rules" in markdown or "::: initlib.builder" in markdown
    names = library.SOURCES if shows_rules else library.shared_files()
    return digest([markdown, *pages, *SETTINGS, *(library.PACKAGE / name for name in names)])

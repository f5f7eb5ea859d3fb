"""The site's build steps: plain functions, one module a step, which tools/hook.py calls."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
SETTINGS = (ROOT / "mkdocs.yml", ROOT / "requirements.txt", ROOT / "tools" / "hook.py")
"""The files that settle how MkDocs and its plugins draw a page."""
QUICK = "INITLIB_QUICK"
"""How the hook and the tests tell each process of a build that it is a quick one."""


class BuildError(Exception):
    """A fault in a page or a source file, which its author can mend from the message alone."""


def quick() -> bool:
    """Whether this is the build of `make serve`: the whole site, with figures from fewer fights."""
    return bool(os.environ.get(QUICK))

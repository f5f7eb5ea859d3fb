"""The parts of initlib that a step's output depends on, so that a changed rule repeats little."""

import sys
from pathlib import Path

from initlib.rules import find_method
from tools.steps import ROOT
from tools.steps.cache import digest, files_under

PACKAGE = ROOT / "initlib"
RULES = (PACKAGE / "rules", PACKAGE / "builder")


def code_for(*methods: str) -> str:
    """A digest of all that plays these methods: their own files, and whatever is no rule's."""
    own = {Path(sys.modules[find_method(id).__module__].__file__ or "") for id in methods}
    if "custom" in methods:
        own |= set(files_under(PACKAGE / "builder", "*.py"))
    return digest(
        path
        for path in files_under(PACKAGE, "*.py")
        if path in own or path.name == "__init__.py" or not any(map(path.is_relative_to, RULES))
    )

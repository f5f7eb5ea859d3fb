"""Whether a reader's code failed because it asks initlib for something that is not there."""

import re
import sys
import traceback
from difflib import get_close_matches
from types import ModuleType

from initlib.kit.method import Method


def missing_part(error: BaseException) -> str:
    """Its dotted name, such as `initlib.kit.Step` or `Order.steps`. Empty for any other error."""
    if isinstance(error, ImportError) and _is_ours(error.name):
        # Before Python 3.12, only the message holds the name that was asked of the module.
        asked = re.match(r"cannot import name '(\w+)'", str(error))
        return f"{error.name}.{asked[1]}" if asked else str(error.name)
    if isinstance(error, AttributeError) and error.name and (owner := _owner(error)):
        return f"{owner}.{error.name}"
    return ""


def near_name(error: BaseException) -> str:
    """A name that is there, and so like the missing one that this may be a typing slip."""
    home, _, name = missing_part(error).rpartition(".")
    holder = error.obj if isinstance(error, AttributeError) else sys.modules.get(home)
    return "".join(get_close_matches(name, dir(holder), n=1, cutoff=0.8))


def _owner(error: AttributeError) -> str:
    """The module or class of ours on which an attribute was sought."""
    sought = error.obj
    if isinstance(sought, ModuleType):
        return sought.__name__ if _is_ours(sought.__name__) else ""
    # If initlib's own line failed, it was handed the wrong kind of thing, and nothing is missing.
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not frames or _is_ours(frames[-1].f_globals.get("__name__")):
        return ""
    inherited = isinstance(sought, super)
    sought = sought.__self__ if inherited else sought  # type: ignore[attr-defined]
    kind = sought if isinstance(sought, type) else type(sought)
    ours = [base for base in kind.__mro__ if _is_ours(base.__module__)]
    if ours == [Method]:
        # What a rule seeks on itself is its own, unless it names the base class.
        return "Method" if inherited or sought is Method else ""
    return next((base.__name__ for base in reversed(ours) if base is not Method), "")


def _is_ours(module: str | None) -> bool:
    return str(module).partition(".")[0] == "initlib"

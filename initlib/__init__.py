"""Play and compare the ways that tabletop games decide who acts next."""

from importlib import import_module
from typing import TYPE_CHECKING

from initlib.errors import FightError, RosterError
from initlib.fight import Fight, play
from initlib.rules import methods

__all__ = [
    "Fight", "FightError", "RosterError", "advise", "compare", "methods", "play", "read_roster",
]  # fmt: skip

if TYPE_CHECKING:
    from initlib.lab import advise, compare
    from initlib.readers import read_roster
else:

    def __getattr__(name: str) -> object:
        # Most pages neither read a roster nor compare anything, and need not wait for these.
        home = {"advise": "lab", "compare": "lab", "read_roster": "readers"}.get(name)
        if home is None:
            raise AttributeError(f"module 'initlib' has no attribute {name!r}")
        return getattr(import_module(f"initlib.{home}"), name)

"""What a method is told of wounds and of corrections."""

import pytest

from initlib import Fight, compare
from initlib.kit import Method
from tests.helpers import roster


def listening(hook):
    told = []

    class Listener(Method):
        id, name = "listener", "Listener"

        def round(self, table):
            for who in table.everyone:
                table.turn(who, "As listed")

    setattr(Listener, hook, lambda self, table, who: told.append(who.name))
    return Listener, told


@pytest.mark.parametrize("hook", ["changed", "follow_roster"])
def test_either_hook_hears_of_a_correction(hook):
    method, told = listening(hook)
    Fight(method, roster(A=0, B=0)).change("B", initiative=3)
    assert set(told) == {"B"}


@pytest.mark.parametrize(("hook", "hears"), [("changed", True), ("follow_roster", False)])
def test_only_changed_hears_of_simulated_wounds(hook, hears):
    method, told = listening(hook)
    compare([method], "skirmish", 2, 1)
    assert bool(told) == hears

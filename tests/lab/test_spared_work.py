"""The lab spares itself replays and sums that could change nothing. A house rule gets them all."""

import initlib
from initlib.kit import Method, Order
from tests.helpers import EVERY_METHOD


def metrics(method, roster, fights=30):
    return initlib.compare([method], roster, fights, seed=3).results[0]["metrics"]


@EVERY_METHOD
def test_a_copy_that_is_spared_nothing_gives_the_same_figures(method):
    copy = type("Copy", (method,), {"id": "copy", "name": "Copy", "__module__": __name__})
    assert metrics(copy, "casters") == metrics(method, "casters")


class Unlisted(Method):
    """Reads the bonus and the weapon, and does not say so."""

    id, name, uses = "unlisted", "Unlisted", ("surprised",)

    def round(self, table):
        order = Order(table)
        for who in table.everyone:
            order.add(who, (who.initiative - who.usual[0].speed, ""))
        order.play()


def test_a_house_rule_is_not_taken_at_its_word():
    stats = "action dagger, hp 15"
    roster = initlib.read_roster(f"A +0, {stats}\nX +2, foes, {stats}")
    found = metrics(Unlisted, roster)
    assert found["bonus_goes_before"]["value"] == 1
    assert found["dagger_first"]["value"] == 1

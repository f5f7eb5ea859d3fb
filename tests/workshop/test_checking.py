from textwrap import dedent, indent

import pytest

from initlib.workshop import check, load_rule
from tests.helpers import EVERY_METHOD

HEAD = """\
import random
from initlib.kit import *
class Mine(Method):
    id = "mine"
    name = "Mine"
"""
EACH = """
def round(self, table):
    for who in table.everyone:
        table.turn(who, "Next")
"""


def findings(body):
    """The body's first line is line 6."""
    source = HEAD + indent(dedent(body).lstrip("\n"), "    ")
    return check(load_rule(source), source)


@pytest.mark.sweep
@EVERY_METHOD
def test_every_built_in_method_passes(method):
    assert check(method) == []


def test_the_simplest_rule_passes():
    assert findings(EACH) == []


def test_finds_someone_who_never_acts():
    (found,) = findings(EACH.replace("everyone", "everyone[1:]"))
    assert (found.kind, found.text) == ("skipped", "Mira had no turn in 8 rounds.")


SKIPS_ROUND_2 = """
def round(self, table):
    for who in table.everyone:
        if who.name == "Ilse" and table.round == 2:
            pass
        else:
            table.turn(who, "Next")
"""


@pytest.mark.parametrize("traits", ["", "traits = (Trait.ONE_TURN,)"])
def test_finds_one_missed_round(traits):
    (found,) = findings(traits + SKIPS_ROUND_2)
    assert found.text.startswith("Ilse was skipped in round 2.")


def test_a_missed_round_is_no_fault_if_the_traits_or_the_rule_say_so():
    assert findings("traits = (Trait.NEW_ORDER,)" + SKIPS_ROUND_2) == []
    assert findings(SKIPS_ROUND_2.replace("pass", 'table.lose(who, "dazed")')) == []


def test_finds_forgotten_reinforcements():
    (found,) = findings("""
        def start(self, table):
            self.line = list(table.everyone)
        def round(self, table):
            for who in self.line:
                table.turn(who, "Next")
    """)
    assert found.text.startswith("Wolf, who arrived late, had no turn")


def test_two_turns_are_a_fault_only_against_the_trait():
    twice = EACH.replace("everyone", "everyone * 2")
    assert findings(twice) == []
    (found,) = findings("traits = (Trait.ONE_TURN,)" + twice)
    assert found.text.startswith("Mira had 2 turns in round 1")


@pytest.mark.parametrize(
    "loop", ["pass", "table.turn(table.everyone[0], 'Again')", "table.roll('table', 6)"]
)
def test_finds_a_round_that_never_ends(loop):
    (found,) = findings(f"def round(self, table):\n    while True: {loop}")
    assert (found.kind, found.line) == ("endless", 7)


def test_finds_the_line_that_uses_random():
    (found,) = findings(EACH.replace("table.everyone", "random.sample(table.everyone, 6)"))
    assert (found.kind, found.line) == ("replay", 7)


def test_finds_state_that_outlives_a_fight():
    (found,) = findings("""
        seen = []
        def round(self, table):
            for who in table.everyone:
                self.seen.append(who)
                table.turn(who, f"Turn {len(self.seen)}")
    """)
    assert found.kind == "replay"


def test_finds_a_crash_that_needs_a_rough_table():
    (found,) = findings(EACH + "def changed(self, table, who):\n    self.order.clear()")
    assert (found.kind, found.line) == ("crash", 10)
    assert "It crashed when" in found.text and "no attribute 'order'" in found.text


def test_finds_a_crash_in_the_board():
    (found,) = findings(EACH + "def view(self, table):\n    return 1 / 0")
    assert (found.kind, found.line) == ("crash", 10)

"""The players' handout: a method's page has its words, and the GM's options fill them in.

docs/guide/contributing.md describes how one is written.
"""

import re
from typing import Any, Literal, TypedDict

from initlib.errors import FightError
from initlib.games import find_game
from initlib.kit.data import OptionValues
from initlib.kit.fighter import signed
from initlib.kit.method import Method
from initlib.kit.options import Chart, Choice, Number, Option, Switch
from initlib.rules import find_method

SHORT_CHART = 12
"""Of a longer one, such as weapon speeds, only the changed rows fit on half a page."""
# It holds no brackets, so the innermost is settled first.
_CONDITION = re.compile(r"\[(\w+)=([^:\[\]]+):([^\[\]]*)\]")
_VALUE = re.compile(r"\{(\w+)(?:\.([^{}]+))?\}")


BossRule = Literal["turns", "legendary"]
BOSS_STEPS: dict[BossRule, str] = {
    "turns": "It takes more than one turn a round, between yours.",
    "legendary": "It may also attack at the end of someone else’s turn.",
}
"""The remedies that change a foe and no option, by the roster field that they change."""


class HandoutPoint(TypedDict):
    lead: str
    text: str


def handout(
    method: str,
    source: str,
    options: OptionValues | None = None,
    boss: BossRule | None = None,
    game: str | None = None,
) -> list[HandoutPoint]:
    """The points of `source` that hold under these options, after any steps of the rule's own."""
    rule = find_method(method)(options)
    points = written_steps(rule)
    if boss:
        if boss not in BOSS_STEPS:
            raise FightError("This link has a rule for the boss that is not here.")
        points.insert(0, {"lead": "The boss", "text": BOSS_STEPS[boss]})
    # Another game may borrow 5e's method, but not its feat.
    foreign = "Alert" if game and not find_game(game).fifth_edition else ""
    for written in re.split(r"\n(?=\S)", source.strip()):
        if written.startswith("#"):
            continue
        lead, colon, text = " ".join(written.split()).partition(": ")
        if not colon:
            raise FightError(f"Start each point of a handout with a lead and a colon: {lead}")
        if lead != foreign and (text := _fill_in(rule, text)):
            points.append({"lead": lead, "text": text[0].upper() + text[1:]})
    return points


def written_steps(rule: Method) -> list[HandoutPoint]:
    """Numbered, for a rule that writes itself out."""
    steps = enumerate(rule.written_out(), 1)
    return [{"lead": f"{number}. {lead}", "text": text} for number, (lead, text) in steps]


def _fill_in(rule: Method, text: str) -> str:
    while _CONDITION.search(text):
        text = _CONDITION.sub(lambda one: one[3] if _holds(rule, one[1], one[2]) else "", text)
    text = _VALUE.sub(lambda one: _words(rule, one[1], one[2]), text)
    if re.search(r"[\[\]{}]", text):
        raise FightError(f"The handout has a bracket that means nothing: {text}")
    return re.sub(r" (?=[,.])", "", " ".join(text.split()))


def _option(rule: Method, key: str) -> Option[Any]:
    if key not in rule.options:
        raise FightError(f"The handout names “{key}”, which is not an option of {rule.id}.")
    return rule.options[key]


def _holds(rule: Method, key: str, wanted: str) -> bool:
    option, value = _option(rule, key), getattr(rule, key)
    if wanted == "changed":
        return bool(value != option.default)
    return value in [option.read(one) for one in wanted.split("|")]


def _words(rule: Method, key: str, row: str | None) -> str:
    option, value = _option(rule, key), getattr(rule, key)
    if isinstance(option, Switch) or (row and not (isinstance(option, Chart) and row in value)):
        raise FightError(f"The handout cannot put “{row or key}” into words.")
    if isinstance(option, Choice):
        # Whose rule it is, such as “(book)”, matters only to the GM.
        return option.choices[value].partition(" (")[0]
    assert isinstance(option, Chart | Number)
    write = signed if option.low < 0 else str
    if isinstance(option, Number):
        return write(value)
    if row:
        return write(value[row])
    rows = [one for one in value if len(value) <= SHORT_CHART or value[one] != option.default[one]]
    return ", ".join(f"{one} ({write(value[one])})" for one in rows)

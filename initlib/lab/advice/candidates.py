"""What advice searches: every method, its main options and its recipes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from initlib.errors import FightError
from initlib.kit.data import OptionValues
from initlib.kit.method import Method
from initlib.kit.options import Choice, Switch
from initlib.kit.traits import Trait
from initlib.lab.measure.sparring import Sparring
from initlib.lab.simulate.entry import Entry, read_entry
from initlib.lab.simulate.table import SimulatingTable
from initlib.roster import CAST
from initlib.rules import methods

MINOR = ("ties", "surprise")
"""Options that come into play too seldom to answer a complaint."""
TAKEN_ON = {
    Trait.DECLARE: "Everyone says what they will do before the round starts.",
    Trait.ACTION: "What you choose to do decides how soon you do it.",
    Trait.SPOILS: "A caster who is hit first can lose the spell.",
}
DELAY = "Anyone may put off their turn, to act just before or after an ally."
OWN_STATS = "Any numbers that only its own game has are worked out from yours."
UNEVEN = "A round is no longer one turn each, so your encounters may need rebalancing."


@dataclass(frozen=True)
class Contender:
    method: type[Method]
    options: OptionValues
    label: str = ""
    summary: str = ""
    """A recipe's, in place of the method's."""

    @property
    def identity(self) -> str:
        """The same for variants that a GM would take for one answer."""
        return self.label or self.method.id

    def entry(self, current: Entry) -> Entry:
        given = {"method": self.method, "options": self.options, "label": self.label}
        return read_entry(given, current.policy)

    def changes(self, current: Entry) -> list[str]:
        """What the table must do differently, beyond what the summary says."""
        new, old = _started(self.entry(current)), _started(current)
        mine, theirs = new.rule.traits_in_force(), old.rule.traits_in_force()
        own = [] if self.summary else [k for k in self.options if _differs(new.rule, old.rule, k)]
        # What two methods both let you set, such as whether monsters share a roll.
        shared = [
            key
            for key, option in self.method.options.items()
            if isinstance(option, Switch) and key in current.method.options and key not in own
            if getattr(new.rule, key) != getattr(old.rule, key)
        ]
        return [
            *(f"With one difference. {_setting(new.rule, key)}" for key in own),
            *(_setting(new.rule, key) for key in shared),
            *([DELAY] if new.can_delay and not old.can_delay else []),
            *([f"You need {self.method.props}."] if needs_props(self.method, current) else []),
            *(text for one, text in TAKEN_ON.items() if one in mine and one not in theirs),
            *([UNEVEN] if Trait.ONE_TURN in theirs and Trait.ONE_TURN not in mine else []),
            *([OWN_STATS] if self.method.game_stats.keys() - current.method.game_stats else []),
        ]


def needs_props(method: type[Method], current: Entry) -> bool:
    return method.props not in ("", current.method.props)


def variants(current: Entry) -> list[Contender]:
    """All but the one in use. Those of the method in use are its options, with one changed."""
    found, now = [], _settings(current)
    for method in methods():
        base = _changed(current) if method is current.method else {}
        for variant in _of(method, base):
            with suppress(FightError):  # Some options rule each other out.
                if method is not current.method or _settings(variant.entry(current)) != now:
                    found.append(variant)
    return found


def _of(method: type[Method], base: OptionValues) -> Iterator[Contender]:
    known = {one.id for one in methods()} if method.recipes else ()
    for recipe in method.recipes:
        if recipe.id not in known:  # Those are searched as themselves.
            yield Contender(method, recipe.options, recipe.name, recipe.summary)
    if method.recipes:
        return
    yield Contender(method, {})
    for key, option in method.options.items():
        values: list[str] | list[bool] = []
        if key not in MINOR and isinstance(option, Choice | Switch):
            values = list(option.choices) if isinstance(option, Choice) else [False, True]
        for value in values:
            options = {
                k: v for k, v in {**base, key: value}.items() if v != method.options[k].default
            }
            if options:
                yield Contender(method, options)


def _settings(entry: Entry) -> list[object]:
    rule = entry.new_rule()
    return [getattr(rule, key) for key in rule.options]


def _changed(entry: Entry) -> OptionValues:
    return {k: v for k, v in entry.options.items() if v != entry.method.options[k].default}


def _started(entry: Entry) -> SimulatingTable:
    sparring = Sparring(SimulatingTable(entry, CAST))
    sparring.begin(b"")
    return sparring.table


def _differs(new: Method, old: Method, key: str) -> bool:
    """From the method in use, if it is that; or else from its own book."""
    return type(new) is not type(old) or getattr(new, key) != getattr(old, key)


def _setting(rule: Method, key: str) -> str:
    option, value = rule.options[key], getattr(rule, key)
    wording = option.choices[value] if isinstance(option, Choice) else "yes" if value else "no"
    return f"{option.label}: {wording}."

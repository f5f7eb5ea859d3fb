"""Which built-in method a set of answers comes to, if any.

Each gives the same order from the same dice and picks. Their small print may differ: Alert, lairs,
bosses, latecomers, and what else surprise does.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from initlib.builder.questions import DICE, Answers, settle
from initlib.builder.recipes import RECIPES

Settings = Mapping[str, Any]


@dataclass(frozen=True)
class Twin:
    """A method, and the answers that it plays.

    Attributes:
        method: Its id.
        options: What it must be set to.
        varies: For a question that may have other answers, the options that go with each.
        answers: The rest of the answers, if they are not those of the recipe with its id.
    """

    method: str
    options: Settings = field(default_factory=dict)
    varies: Mapping[str, Mapping[Any, Settings]] = field(default_factory=dict)
    answers: Settings | None = None

    @property
    def base(self) -> dict[str, Any]:
        if self.answers is not None:
            return settle(self.answers)
        return settle(next(recipe.options for recipe in RECIPES if recipe.id == self.method))


def _as(option: str, **values: object) -> dict[Any, Settings]:
    return {answer: {option: value} for answer, value in values.items()}


def _same(option: str, *values: object) -> dict[Any, Settings]:
    return {value: {option: value} for value in values}


def _dice(dice: str) -> Settings:
    read = Answers({"dice": dice})
    return {"sides": read.faces, "dice": read.dice_count}


_TIES = ("choice", "roll-off", "modifier", "dex", "players")
_GROUPS = {"group_rolls": _same("group_rolls", False, True)}
_5E_TIES = {"ties": _same("ties", *_TIES)}
_35 = {**_GROUPS, "ties": _same("ties", "modifier", "choice")}
_FREE = {"picks": _as("free_order", side=True, nobody=False)}

TWINS = (
    Twin("dnd5e", varies={**_GROUPS, **_5E_TIES}),
    Twin("dnd35", {"flat_footed": False}, _35),
    Twin("dnd35-reroll", varies=_35),
    Twin(
        "rolled",
        varies={
            **_GROUPS,
            "dice": {dice: _dice(dice) for dice in DICE},
            "bonus": _as("modifiers", initiative=True, none=False),
            "first": _same("first", "high", "low"),
            "again": _as("every_round", never=False, round=True),
            "ties": _same("ties", *_TIES, "foes", "simultaneous"),
        },
        answers={},
    ),
    Twin("shared-slots", {"dice": "d20"}, _GROUPS),
    Twin("dnd5e-score", varies={"ties": _same("ties", "choice", "roll-off", "dex", "players")}),
    Twin("static", varies={"ties": _same("ties", "choice", "roll-off", "modifier", "players")}),
    Twin(
        "seating",
        varies={"bonus": _as("sequence", initiative="shadowdark", none="icrpg")},
        answers={"result": "seat"},
    ),
    Twin("seating", {"sequence": "clockwise"}, answers={"rolls": "nobody", "basis": "seats"}),
    Twin("rotating-leader", varies={"again": _as("passes", right="right", left="clockwise")}),
    Twin("dnd5e-side", varies=_FREE),
    Twin(
        "before-or-after",
        varies={
            **_FREE,
            "target": _same("target", *range(Answers.target.low, Answers.target.high + 1)),
            "again": _as("checks", round="every round", never="once"),
        },
    ),
    Twin(
        "action-reaction",
        varies={
            "opens": _same("opens", "story", "party", "foes"),
            "again": _as("swap", never=False, swap=True),
        },
    ),
    Twin("lancer", {"surprise": "wait"}),
    Twin(
        "draw-steel",
        {"groups": "alone", "surprise": "wait"},
        {"opens": _same("opening", "party", "foes")},
        answers={"rolls": "nobody", "picks": "side", "run": "one"},
    ),
    Twin("popcorn"),
    Twin("free-form"),
)


def known_as(rule: Answers) -> tuple[str, dict[str, Any]] | None:
    """That method's id and options."""
    answers = settle({key: getattr(rule, key) for key in rule.options})
    for twin in TWINS:
        base, options = twin.base, dict(twin.options)
        if all(one in twin.varies.get(key, [base.get(key)]) for key, one in answers.items()):
            for key, settings in twin.varies.items():
                options |= settings[answers[key]]
            return twin.method, options
    return None

"""Version 1 of a saved fight, which held only what the GM had changed, and no checkpoint."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from initlib.errors import FightError
from initlib.kit.fighter import Fighter
from initlib.kit.method import Method
from initlib.live.edits import apply_edit
from initlib.live.record import Setup, Step
from initlib.live.saves.checkpoint import MAX_ROUND, Checkpoint, checkpoint_of
from initlib.live.saves.version1_defaults import OPTIONS, ROW
from initlib.live.scene import Scene
from initlib.roster import Roster

CHECKED_UP_TO = {"adnd1e": 2, "dnd35": 2, "dnd35-reroll": 2, "dnd4e": 2}
"""Revisions that are known to leave the order of turns to come as revision 1 had it."""

NOT_YET = {"totals": {}, "call_totals": False, "death_saves": False, "resumed": None}

TURNS = ("turn", "next", "opener", "action")
"""The pauses that are somebody's turn, when their label has that combatant as its owner."""


def migrate(data: dict[str, Any]) -> dict[str, Any]:
    """The same save, with what it left to the defaults of its day written out."""
    steps = {key: list(map(_migrate_step, data[key])) for key in ("steps", "undone")}
    return {**_with_options(_with_assumed(data)), **steps, **NOT_YET}


def is_doubtful(method: type[Method], revision: int) -> bool:
    """Whether the turns to come may have changed, which no replay of version 1 can show."""
    return method.revision not in range(
        revision, max(revision, CHECKED_UP_TO.get(method.id, 1)) + 1
    )


def checkpoint_from_log(
    setup: Setup, steps: Sequence[Step], lookup: Callable[[str], type[Method]]
) -> Checkpoint:
    """Follow the log without any rule. Its labels tell the round and, mostly, whose turn it was."""
    scene, at = Scene(setup, lookup), ""
    for step in steps:
        round, actors = _moment(step["at"], scene)
        if round > scene.round:
            _turn_the_round(scene, round)
        if step["at"] != at:
            at = step["at"]
            scene.turn_starts(actors)
        if step["do"] == "answer":
            scene.turn_ends(actors)
            scene.acted.update(actors)
        elif step["do"] not in ("offer", "correct"):
            # An edit may no longer apply, such as the end of an effect that has run out here.
            with suppress(FightError):
                apply_edit(scene, step, actors, False)
            scene.everyone = [who for who in scene.fighters if who.present]
    ended = steps and steps[-1]["do"] == "answer"
    if not scene.round or (ended and all(scene.acted[w] or not w.up for w in scene.everyone)):
        _turn_the_round(scene, scene.round + 1)
    return checkpoint_of(scene)


def _turn_the_round(scene: Scene, round: int) -> None:
    scene.end_round()
    scene.effects.take(lambda effect: effect.until != "removed" and effect.due < round)
    for who in scene.everyone if scene.round else ():
        who.surprised = who.hurt = False
    scene.switch_method(round - 1)
    scene.begin_round(round)


def _moment(label: str, scene: Scene) -> tuple[int, list[Fighter]]:
    round, owner, purpose, *_ = *label.split("/"), "", ""
    if not (round.isdecimal() and len(round) < len(str(MAX_ROUND))):
        raise FightError(f"This saved fight is damaged: “{label}” is no moment of a fight.")
    return int(round), [who for who in scene.fighters if purpose in TURNS and owner == f"#{who.id}"]


def _migrate_step(step: Step) -> Step:
    if step["do"] == "switch":
        return {**_with_options(step), "revision": 1}
    if step["do"] == "change":
        return {**step, "shifts_hp": True}
    return _with_assumed(step) if step["do"] == "join" else step


def _with_options(data: dict[str, Any]) -> dict[str, Any]:
    given, defaults = data.get("options") or {}, OPTIONS.get(str(data.get("method")), {})
    if not isinstance(given, dict):
        return data
    charts = {
        key: defaults[key] | rows
        for key, rows in given.items()
        if isinstance(rows, dict) and isinstance(defaults.get(key), dict)
    }
    return {**data, "options": defaults | given | charts}


def _with_assumed(data: dict[str, Any]) -> dict[str, Any]:
    rows = []
    for row in Roster.from_data(data.get("roster")):
        given = row.given_fields()
        bonus = given.get("initiative", (given.get("dex", 10) - 10) // 2)
        rows.append({"initiative": bonus, "dex": max(1, 10 + 2 * bonus), "acts_on": [10 + bonus]})
    return {**data, "assumed": {"all": ROW, "rows": rows}}

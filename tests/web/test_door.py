"""What passes through the door is what its signatures declare, and what TypeScript is told."""

import json
import subprocess
import sys
from typing import TypedDict

import pytest
from jsonschema import Draft202012Validator, ValidationError

import initlib
from initlib.web import lab
from initlib.web.door import OPERATIONS, handle
from initlib.web.steps import STEPS
from tests.helpers import EVERY_METHOD
from tools import door
from tools.steps import ROOT

TYPES = door.schema()["$defs"]
ROSTER = initlib.read_roster(
    "Action: zap, kind spell, speed 2\nIlse +1, move + zap, hasted\n2x Orc, foes, acts on 20 / 5"
).to_data()
SAVE = initlib.Fight("greyhawk", seed=1).save()
STRANDED = SAVE.replace('"greyhawk"', '"gone"')
STUDY = {"methods": [{"method": "dnd5e"}, {"method": "greyhawk"}], "roster": "ambush", "fights": 60}
RULE = """
from initlib.kit import Method

class Idle(Method):
    id, name = "idle", "Idle"

    def round(self, table):
        table.turn(table.everyone[0], "Always first")
"""
REQUESTS = {
    "methods": [{}],
    "wording": [{"method": "rolled", "options": {"sides": 6}}],
    "our_rule": [{"method": "dnd5e", "seed": 7, "boss": "turns"}],
    "strips": [{"rules": [{"method": "rolled", "options": {"sides": 6}, "roster": ROSTER}]}],
    "aid": [
        {"method": "troika", "roster": ROSTER},
        {"method": "dnd35", "options": {"ties": "players"}},
    ],
    "aid.fight": [{"save": SAVE}],
    "handout": [{"method": "rolled", "source": "Roll: A d{sides}.", "options": {"sides": 6}}],
    "fight.new": [{"method": "dnd5e", "roster": ROSTER, "rolls": {"Ilse": [3]}, "real_dice": True}],
    "fight.open": [
        {"save": SAVE},
        {"save": STRANDED, "instead": "troika", "options": {"cap": True}},
    ],
    "fight.stranded": [{"save": SAVE}, {"save": STRANDED}],
    "fight.step": [{"save": SAVE, "step": "answer"}],
    "fight.totals": [
        {"save": initlib.Fight("dnd5e", real_dice=True, call_totals=True).save(), "text": "Mira 4"}
    ],
    "fight.on_deck": [{"save": initlib.Fight("dnd5e").save()}],
    "fight.costs": [{"save": SAVE, "plans": {"#1": "dagger"}}],
    "players.view": [{"view": initlib.Fight.load(SAVE).view()}],
    "lab.describe": [{}],
    "lab.run": [{"study": STUDY, "seconds": 60}, {"study": STUDY, "seconds": 0}],
    "lab.csv": [{"study": STUDY, "state": lab.run(STUDY, seconds=0)["state"]}],
    "lab.fight": [{"study": STUDY, "number": 3}],
    "lab.luck": [{"study": STUDY, "first": 1}],
    "lab.example": [{"study": STUDY, "result": 0, "metric": "rounds"}],
    "advice.step": [{"inquiry": {"wants": ["quick"], "keeps": ["turns"]}}],
    "advice.work": [{"inquiry": {"wants": ["quick"]}, "job": -1}],
    "builder.build": [{"options": {}, "seed": 1}, {"options": {"boss": "count"}, "seed": 1}],
    "builder.source": [{"options": {}, "name": "Mine"}],
    "workshop.source": [{"method": "dnd5e"}],
    "workshop.call": [{"source": RULE}, {"source": RULE, "request": {"op": "methods"}}],
    "workshop.check": [{"source": RULE}],
    "workshop.script": [{"source": "print(1)"}, {"source": "1 / 0"}],
    "roster.form": [{}],
    "roster.view": [{"roster": ROSTER}],
    "roster.read": [
        {"text": "name,action,score\nImp,flamberge,5.25", "roster": ROSTER},
        {"text": "Kael +9, alert\nTom hp x"},
    ],
    "roster.join": [{"roster": ROSTER, "more": ROSTER}],
    "roster.put_combatant": [
        {"roster": ROSTER, "index": 0, "texts": {"name": name}} for name in ("Ann", "")
    ],
    "roster.put_action": [{"roster": ROSTER, "index": 0, "texts": {"name": "bolt"}}],
    "roster.remove_action": [{"roster": {**ROSTER, "combatants": []}, "index": 0}],
    "roster.export": [{"roster": ROSTER, "form": "csv"}],
}


def validate(value, declared):
    Draft202012Validator({**declared, "$defs": TYPES}).validate(value)


def send(op, **request):
    return json.loads(handle(json.dumps({"op": op, **request})))


def call(op, **request):
    """The reply, once it and the request have been held to their declarations."""
    name = TYPES["Operations"]["properties"][op]["$ref"].rpartition("/")[2]
    declared = TYPES[name]["properties"]
    validate(request, declared["request"])
    reply = send(op, **request)
    assert "ok" in reply, reply
    validate(reply["ok"], declared["reply"])
    return reply["ok"]


def test_the_typescript_types_are_up_to_date():
    assert door.TARGET.read_text(encoding="utf-8") == door.typescript(), "Run `make types`."


@pytest.mark.parametrize("op", OPERATIONS)
def test_each_operation_replies_as_declared(op):
    for request in REQUESTS[op]:
        call(op, **request)


@EVERY_METHOD
def test_each_method_s_fight_is_as_declared(method):
    reply = call("fight.new", method=method.id, roster=ROSTER, seed=1)
    for _ in range(4):
        reply = call("fight.step", save=reply["save"], step="answer")


def test_each_step_takes_its_declared_arguments():
    steps = {
        "take": {"offer": "Delay"},
        "answer": {},
        "end_group_turns": {},
        "join": {"reinforcements": ROSTER},
        "drop": {"who": 1},
        "use_death_saves": {"on": True},
        "set_death_saves": {"who": 1, "successes": 1, "failures": 2},
        "set_fate": {"who": 1, "fate": "stable"},
        "revive": {"who": 1},
        "set_temporary_hp": {"who": [1, 2], "amount": 3},
        "damage": {"who": 2, "amount": 3},
        "heal": {"who": 2, "amount": 1},
        "change": {"who": 2, "fields": {"initiative": 4}},
        "correct": {"who": 2, "count": 7},
        "put_ahead": {"who": 2, "of": 3},
        "add_effect": {"who": 2, "name": "Blessed", "until": "removed"},
        "end_effect": {"effect": 1},
        "hide": {"who": [2, 3]},
        "reveal": {"who": 2},
        "remove": {"who": 3},
        "use_real_dice": {"on": True},
        "switch": {"method": "popcorn"},
        "undo": {},
        "redo": {},
    }
    assert steps.keys() == STEPS.keys()
    save = call("fight.new", method="dnd35", game="dnd-5e", seed=1, totals={"Ilse": 7})["save"]
    for step, args in steps.items():
        save = call("fight.step", save=save, step=step, args=args)["save"]


def test_a_refusal_is_as_declared():
    for reply in (send("fight.open", save="?"), send("workshop.call", source="1 / 0")):
        validate(reply["error"], TYPES["Refusal"])


def test_an_undeclared_key_is_caught():
    with pytest.raises(ValidationError, match="'colour' was unexpected"):
        validate({"key": "delay", "label": "Delay", "colour": "red"}, TYPES["OfferData"])


def test_two_types_cannot_share_a_name(monkeypatch):
    class Snapshot(TypedDict):
        other: int

    monkeypatch.setattr(door, "Refusal", Snapshot)
    with pytest.raises(ValueError, match="Two of the door's types are called Snapshot"):
        door.schema()


def test_a_method_s_page_loads_no_lab_reader_or_workshop():
    code = (
        "import sys; from initlib.web.door import perform;"
        "perform('fight.step', save=perform('fight.new', method='dnd5e')['save'], step='answer');"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "initlib.web.fights" in loaded
    assert not {"initlib.lab", "initlib.readers", "initlib.workshop"} & set(loaded)

"""The replies that answer a widget until Python has loaded."""

import gzip
import json
from itertools import pairwise

import pytest

import initlib
from initlib.web.fights import step_fight
from tools.steps import library, widgets
from tools.steps.stages import Stage

WATCH = """
method: dnd35
roster: "Ann +0\\nOrc +0, foes"
rolls: {Ann: [20], Orc: [5]}
steps: [{take: Ready an action}]
then: [{take: Trigger Ann’s readied action}, {acts: Ann}, next, {damage: [Orc, 1]}, next]
"""


def prompts(moments, at):
    """The round and the prompt at each press of Next, for as long as there is a reply."""
    while at is not None:
        view = moments[at]["view"]
        yield view["round"], view["prompt"]["text"]
        at = next((to for command, to in moments[at]["steps"] if command == widgets.NEXT), None)


def test_they_follow_next_for_two_rounds_and_also_the_pages_instructions():
    moments = widgets.ahead(Stage.read(WATCH))["moments"]
    (triggered,) = (to for command, to in moments[0]["steps"] if command["step"] == "take")
    for at, expected in (
        (0, [(1, "Orc"), (2, "Ann"), (2, "Orc"), (3, "Ann")]),
        (triggered, [(1, "Ann"), (1, "Orc"), (2, "Ann"), (2, "Orc"), (3, "Ann")]),
    ):
        assert [(number, text[:3]) for number, text in prompts(moments, at)] == expected


def test_a_page_gets_the_replies_of_its_own_stage():
    stage = Stage.read(WATCH)
    (job,) = widgets.files_for(widgets.button(stage)).values()
    assert json.loads(gzip.decompress(job.result())) == json.loads(json.dumps(widgets.ahead(stage)))


def test_replies_get_a_new_address_when_a_rule_that_they_play_changes(monkeypatch):
    switching = Stage("dnd35", then=[{"switch": {"method": "troika"}}])
    staged = [Stage("troika"), switching, Stage("dnd35")]
    before, code_for = list(map(widgets.button, staged)), library.code_for
    monkeypatch.setattr(
        library, "code_for", lambda *ids, **how: code_for(*ids, **how) + "new" * ("troika" in ids)
    )
    changed = [widgets.button(stage) != was for stage, was in zip(staged, before, strict=True)]
    assert changed == [True, True, False]


@pytest.mark.parametrize("method", [method.id for method in initlib.methods()])
def test_undo_shows_the_moment_before_and_a_step_after_it_forgets_the_undone(method):
    """The browser counts on both, and so needs no reply for each mix of Next and Undo."""
    moments = widgets.ahead(Stage(method))["moments"]
    assert moments[-1]["view"]["round"] == 3
    save = moments[-1]["save"]
    for before, after in reversed(list(pairwise(moments))):
        undone = step_fight(save, "undo")
        save = undone["save"]
        assert undone["view"] == {**before["view"], "can_redo": True}
        assert step_fight(save, "answer")["save"] == after["save"]

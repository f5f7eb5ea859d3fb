"""What the GM taps and types counts once, and is not lost."""

import json
import time
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Play, at_table, centre, fight, link, on_page, unanswered
from tests.browser.sweeping import swept

TRIO = "Ansa +0, hp 20\nOdo +0, hp 20\nWolf +0, hp 11, foes"


@pytest.fixture
def gm(gm):
    """With animations, which move things under a second tap."""
    gm.page.emulate_media(reduced_motion="no-preference")
    return gm


def steps(play):
    return [step["do"] for step in json.loads(play.save)["steps"]]


def mouse_events(x, y, count):
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
        yield "Input.dispatchMouseEvent", event


def finger_events(x, y, count):
    """A finger never lands twice on the same pixel."""
    points = [{"x": x + 4 * count, "y": y}]
    yield "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points}
    yield "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}


def tap_twice(play, button, gap, *, answered, events=mouse_events):
    """The taps carry their own times, so the machine's speed plays no part.

    Python answers the first before the second lands, or else not until both have.
    """
    button.scroll_into_view_if_needed()
    play.page.evaluate("Promise.all(document.getAnimations().map(one => one.finished))")
    x, y = centre(button)
    browser, start = play.page.context.new_cdp_session(play.page), time.time()
    with nullcontext() if answered else unanswered(play.page):
        for count in (1, 2):
            for name, event in events(x, y, count):
                browser.send(name, {**event, "timestamp": start + count * gap})
            if answered:
                play.settle()
    browser.detach()
    play.settle()


def damage(gm):
    play = at_table(gm, fight("dnd35", TRIO))
    play.tap("Wolf")
    play.sheet.get_by_label("Amount").fill("3")
    return play, play.sheet.get_by_role("button", name="Damage", exact=True), "damage"


def join(gm):
    play = at_table(gm, fight("dnd35", TRIO))
    play.press("Reinforce")
    play.sheet.get_by_label("who joins").fill("2x Rat +2")
    return play, play.sheet.get_by_role("button", name="Join the fight"), "join"


def face(gm):
    play = at_table(gm, fight("dnd35", TRIO, real_dice=True))
    return play, play.element.get_by_role("button", name="12", exact=True), "answer"


def offer(gm):
    play = at_table(gm, fight("dnd35", TRIO))
    return play, play.element.get_by_role("button", name="Delay"), "offer"


def pick(gm):
    play = at_table(gm, fight("popcorn", TRIO))
    return play, play.element.get_by_role("button", name="Pick Ansa"), "answer"


@pytest.mark.parametrize(("gap", "answered"), [(0.15, True), (0.03, False), (1, False)])
@pytest.mark.parametrize("ready", swept([damage, join, face, offer, pick], but=[damage]))
def test_a_double_tap_takes_one_step_and_opens_nothing(gm, ready, gap, answered):
    play, button, step = ready(gm)
    tap_twice(play, button, gap, answered=answered)
    assert steps(play) == [step]
    expect(play.sheet).to_be_hidden()
    expect(play.element.get_by_role("alert")).to_have_count(0)


def test_a_fingers_double_tap_takes_one_step(gm_phone):
    gm_phone.page.emulate_media(reduced_motion="no-preference")
    for ready in (damage, face, pick):
        play, button, step = ready(gm_phone)
        tap_twice(play, button, 0.1, answered=True, events=finger_events)
        assert steps(play) == [step]
        expect(play.sheet).to_be_hidden()
        gm_phone.go("guide/notices/")


@pytest.mark.parametrize(("gap", "taken"), [(0.1, 1), (0.25, 2)])
def test_next_drops_a_stutter_and_keeps_a_quick_run(gm, gap, taken):
    play = at_table(gm, fight("dnd35", TRIO))
    tap_twice(play, play.next, gap, answered=True)
    assert len(steps(play)) == taken


def test_two_people_can_roll_the_same_face(gm):
    play, button, _ = face(gm)
    tap_twice(play, button, 0.5, answered=True)
    assert [step["value"] for step in json.loads(play.save)["steps"]] == [12, 12]


def correction(gm):
    play = at_table(gm, fight("dnd35", TRIO))
    play.tap("Wolf")
    play.sheet.get_by_text("Correct a number or the name").click()
    play.sheet.get_by_label("AC", exact=True).fill("17")
    return play, play.sheet.get_by_role("button", name="Set", exact=True), "change"


def pasted_totals(gm):
    play = at_table(gm, fight("dnd35", TRIO, real_dice=True, call_totals=True))
    play.press("Paste a list")
    play.sheet.get_by_label("Names and totals").fill("Ansa 17")
    return play, play.sheet.get_by_role("button", name="Fill them in"), None


@pytest.mark.parametrize("ready", swept([damage, join, correction, pasted_totals], but=[damage]))
def test_a_late_answer_leaves_open_the_next_sheet(gm, ready):
    play, button, step = ready(gm)
    with unanswered(gm.page):
        play.click(button)
        play.click(play.sheet.get_by_role("button", name="Close"))
        if ready is pasted_totals:
            play.click(play.element.get_by_role("button", name="More", exact=True))
        else:
            play.click(play.mark("Odo").locator(".mark__face"))
        title = play.sheet.get_by_role("heading").first.text_content()
    if step:
        gm.page.wait_for_function("document.querySelector('initiative-table').reply.view.can_undo")
        assert steps(play) == [step]
    else:
        expect(play.element.locator(".totals").get_by_label("Ansa")).to_have_value("17")
    expect(play.sheet.get_by_role("heading").first).to_have_text(title)


def test_a_sheet_asked_for_while_the_fight_opens_comes_with_it(gm):
    gm.go("table/")
    gm.ready("roster-editor")
    play = Play(gm).settle()
    with unanswered(gm.page):
        for name in ("Start the fight", "Reinforce"):
            play.click(play.element.get_by_role("button", name=name))
    expect(play.settle().sheet.get_by_label("who joins")).to_be_focused()


@pytest.mark.parametrize(
    ("change", "first"), [("Use this roster", "Ansa"), ("Move Tom up", "Tom"), ("Remove", "Tom")]
)
def test_start_waits_for_a_change_of_roster_and_starts_one_fight(gm, change, first):
    gm.go("table/")
    editor = gm.ready("roster-editor")
    play = Play(gm).settle()
    if change == "Use this roster":
        editor.get_by_label("Type or paste").fill(TRIO)
    elif change == "Remove":
        editor.get_by_role("button", name="Edit Mira").click()
    button = editor.get_by_role("button", name=change, exact=True)
    button.wait_for()
    with unanswered(gm.page):
        button.click()
        play.element.get_by_role("button", name="Start the fight").dblclick()
    play.next.wait_for()
    assert play.view["fighters"][0]["name"] == first
    assert play.kept() == [play.save]


def test_a_sheet_asked_for_is_forgotten_if_the_fight_is_refused(gm):
    play = Play(gm)
    with unanswered(gm.page):
        gm.go(link("not a fight"))
        play.click(play.element.get_by_role("button", name="Reinforce"))
    expect(play.settle().element.get_by_role("alert")).to_be_visible()
    gm.ready("roster-editor")
    play.press("Start the fight")
    expect(play.next).to_be_focused()
    expect(play.sheet).to_be_hidden()


@pytest.mark.parametrize("place", swept(["table", "page"], but=["table"]))
def test_declarations_come_back_after_a_reload_and_after_undo(gm, place):
    play = at_table(gm, fight("greyhawk")) if place == "table" else on_page(gm, "greyhawk")
    plans = {"Mira": "fireball", "Tom": "dagger", "Ilse": "move", "Goblin 1": "club"}
    fields = {name: play.element.get_by_label(f"{name}: action", exact=True) for name in plans}
    for name, plan in plans.items():
        fields[name].select_option(plan)
    gm.page.reload()
    play.settle()
    assert {name: field.input_value() for name, field in fields.items()} == plans
    play.press("Next", "Next", "Undo", "Undo")
    assert {name: field.input_value() for name, field in fields.items()} == plans
    play.press("Next")
    assert {name: play.fighter(name)["plan"] for name in plans} == plans


@pytest.mark.parametrize("place", swept(["table", "page"], but=["table"]))
def test_digits_typed_with_the_focus_on_next_are_the_roll(gm, place):
    if place == "table":
        play = at_table(gm, fight("adnd2e-standard", real_dice=True))
    else:
        play = on_page(gm, "adnd2e-standard")
        play.press("Set up")
        play.sheet.get_by_label("Real dice").check()
        play.sheet.get_by_label("Ask for each die").check()
        play.settle().press("Close")
    play.press("Next")
    expect(play.next).to_be_focused()
    gm.page.keyboard.type("2\n")
    assert json.loads(play.save)["steps"][-1]["value"] == 2

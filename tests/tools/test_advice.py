"""The advice that the build works out, and the blocks that show it."""

from html import unescape

import pytest

import initlib
from initlib.lab.measure.wants import WANTS
from initlib.web.advice import step, work
from tools.steps import advice, games


def test_the_essay_starts_each_complaint_with_its_first_answer():
    rows = unescape(advice.starting_points("../")).split("<tr>")[2:]
    for row, (id, want) in zip(rows, WANTS.items(), strict=True):
        assert f'"../advise/#want={id}">{want.complaint}<' in row
        found = advice.answers()[id]["advice"]
        assert (f">{found[0]['label']}<" if found else "No method clearly helps") in row


def test_a_ready_answer_is_the_one_that_the_browser_would_find():
    game = games.variants()[games.USUAL]
    current = {"method": game["method"], "options": game["options"], "label": game["name"]}
    inquiry = {"wants": ["timing"], "current": current, "roster": advice.ROSTER}
    now = step(inquiry)
    while not now["advice"]:
        now = step(inquiry, now["state"], [work(inquiry, job) for job in now["jobs"]])
    assert now["advice"] == advice.answers()["timing"]


@pytest.mark.sweep
@pytest.mark.parametrize("want", WANTS)
def test_fights_that_serve_every_want_give_each_its_own_answer(want):
    asked = (want, ["turns"], "dnd5e", advice.ROSTER, advice.SEED)
    assert advice.search(*asked) == initlib.advise(*asked).to_data()

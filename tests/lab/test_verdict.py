"""Verdicts from written-out figures, and the cases in which a figure must not be told."""

import pytest

import initlib
from initlib.lab.measure.amounts import amount, figure
from initlib.lab.measure.method_run import Findings, Way, fitted
from initlib.lab.measure.metrics import METRICS
from initlib.lab.measure.wants import WANTS
from initlib.lab.report import verdict


def figures(half=0.004, **values):
    return {k: {"value": v, "low": v - half, "high": v + half} for k, v in values.items()}


def judged(new, old, others=None, wants=()):
    new, old = Findings("New", new, others or {}), Findings("Old", old, {})
    wanted = [WANTS[id] for id in wants]
    return verdict.judge(new, old, verdict.differences(new, old, 4, wanted), wanted)


def texts(told):
    return [one["text"] for one in told]


def test_gains_and_costs_are_told_apart_the_largest_first():
    old = figures(party_wins=0.62, foes_all_first=1 / 70, missed_round=0, long_wait=7, on_call=0)
    new = figures(party_wins=0.58, foes_all_first=0.5, missed_round=1 / 3, long_wait=17, on_call=1)
    found = judged(new, old)
    assert texts(found["gains"]) == [
        "You could be next, without knowing it, during 100% of others’ turns, against 0% under Old."
    ]
    assert texts(found["costs"]) == [
        "A player gets no turn in 1 in 3 rounds, against none under Old.",
        "All four foes act before any of you in half of all fights, against 1 in 100 under Old.",
        "A long wait between your turns is 17 turns, against 7 under Old.",
    ]
    assert found["win_rate"] == "The party wins about 58%, down from 62% under Old."


def test_the_complaint_is_answered_first_however_small_its_gain():
    old, new = figures(on_call=0, teamwork=0.3), figures(on_call=0.2, teamwork=1)
    assert [one["metric"] for one in judged(new, old)["gains"]] == ["teamwork", "on_call"]
    found = judged(new, old, wants=["attention", "boss"])
    assert [one["metric"] for one in found["gains"]] == ["on_call", "teamwork"]
    assert found["answers"] == [
        "“Players drift off between turns”: it helps a little.",
        "“My boss falls before it does anything”: we cannot tell with this roster.",
    ]


def test_a_saving_is_not_called_a_help_beside_a_cost_that_depends():
    old = figures(order_minutes=2, fight_minutes=19)
    new = figures(order_minutes=1, fight_minutes=22)
    found = judged(new, old, {Way("cunning"): figures(fight_minutes=19)}, ["quick"])
    assert found["answers"] == ["“Fights drag”: it helps in one way and may hurt in another."]


@pytest.mark.parametrize(
    ("new", "old", "win_rate", "swing"),
    [
        (0.60, 0.44, "about 6 in 10, up from 4 under", "easier: the party wins about 6 in 10, up"),
        (
            0.02,
            0.21,
            "hardly any, down from 2 in 10 under",
            "give the foes fewer hit points",
        ),
        (0.64, 0.56, "about 65%, up from 55% under", "easier"),
        (0.56, 0.53, "about 6 in 10, much as under", ""),
    ],
)
def test_few_fights_give_a_rough_win_rate_and_a_swing_is_told(new, old, win_rate, swing):
    found = judged(figures(0.049, party_wins=new), figures(0.049, party_wins=old))
    assert found["win_rate"] == f"The party wins {win_rate} Old."
    assert swing in found["swing"] and bool(swing) == bool(found["swing"])


def test_a_figure_is_told_no_more_finely_than_it_is_known():
    found = judged(figures(0.05, pc_drops=0.43), figures(0.05, pc_drops=0.68))
    assert texts(found["gains"]) == ["A PC drops in about 45% of fights, against 70% under Old."]
    found = judged(figures(0.6, long_wait=7.3), figures(0.6, long_wait=12.2))
    assert texts(found["gains"]) == [
        "A long wait between your turns is 7.5 turns, against 12 under Old."
    ]


def test_one_minute_more_is_no_help_to_a_gm_whose_fights_drag():
    old = figures(order_minutes=2, fight_minutes=18)
    found = judged(figures(order_minutes=0.1, fight_minutes=19), old, wants=["quick"])
    assert found["answers"] == ["“Fights drag”: it helps in one way and may hurt in another."]


@pytest.mark.parametrize(
    ("wins", "gain"), [((0.3, 0.6), False), ((0.1, 0.1), False), ((0.8, 0.6), True)]
)
def test_a_shorter_fight_is_no_gain_if_it_comes_from_losing(wins, gain):
    new = figures(party_wins=wins[0], order_minutes=2, fight_minutes=12)
    found = judged(new, figures(party_wins=wins[1], order_minutes=2, fight_minutes=18))
    assert bool(found["gains"]) == gain
    assert found["minutes"].endswith("the party falls sooner.") != gain


def test_the_gms_own_length_of_fight_scales_every_minute():
    old = Findings("Old", figures(order_minutes=2, fight_minutes=20), {})
    new = Findings("New", figures(order_minutes=1, fight_minutes=19), {})
    old, new = fitted([old, new], 60)
    assert verdict.judge(new, old, [], [])["minutes"] == (
        "Initiative takes about 3 minutes, against 6 minutes under Old. The whole fight takes "
        "about 57 minutes, against 60 minutes."
    )


@pytest.mark.parametrize(
    ("lines", "unknown"),
    [
        ("Mira, hp 20\nAncient Red Dragon, foes", "Ancient Red Dragon"),
        ("Mira, hp 20\nImp, foes, hp 9\nDragon, foes, ac 22", "Dragon"),
        ("Mira\nTom\nImp, foes, hp 9", "Mira and Tom"),
        ("Mira, hp 20\nTom\nImp, foes, hp 9\nCave, foes, tags lair", ""),
    ],
)
def test_guessed_numbers_give_no_win_rate(lines, unknown):
    report = initlib.compare(["dnd5e", "dnd5e-side"], initlib.read_roster(lines), 20, 1)
    result = report.results[1]
    hangs_on_them = {"party_wins", "pc_drops", "rounds", "fight_minutes"}
    assert hangs_on_them & set(result["metrics"]) == (set() if unknown else hangs_on_them)
    assert bool(result["verdict"]["win_rate"]) != bool(unknown)
    assert not unknown or report.to_data()["defaults"].endswith(f"damage for {unknown}.")
    assert "foes_all_first" in result["metrics"]


def test_whoever_started_it_goes_first_only_where_the_rule_lets_them():
    pair = initlib.read_roster("Mira +0\nOgre +0, foes")
    starter = {"method": "custom", "options": {"starter": True}}
    results = initlib.compare(["dnd5e", "popcorn", starter], pair, 2_000, 1).results
    rates = [one["metrics"]["starter_first"]["value"] for one in results]
    assert rates == [pytest.approx(0.5, abs=0.1), 1, 1]


def test_a_difference_inside_the_noise_is_not_told():
    old, new = figures(0.1, teamwork=0.4), figures(0.1, teamwork=0.55)
    assert judged(new, old)["gains"] == []
    assert verdict.summary(new, old, told=False) == "No clear difference in anything measured."


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        (Way(policy="cunning"), "how your table plays: not under “Cunning”"),
        (Way(targeting="random"), "whom everyone attacks: not if blows go to random targets"),
        (Way("eager", "random"), "how your table plays: not under “Strike first”"),
        (Way(opener="foes"), "who starts the fight: not if the foes start"),
    ],
)
def test_a_difference_that_fails_under_one_way_says_what_it_depends_on(way, cause):
    old, new = figures(pc_drops=0.6), figures(pc_drops=0.3)
    assert len(judged(new, old, {way: figures(pc_drops=0.5)})["gains"]) == 1
    found = judged(new, old, {way: old})
    assert found["gains"] == []
    assert [one["depends"] for one in found["depends"]] == [f"It depends on {cause}."]


def test_a_difference_that_one_way_leaves_in_doubt_is_no_headline():
    found = judged(
        figures(pc_drops=0.5), figures(pc_drops=0.6), {Way("eager"): figures(0.3, pc_drops=0.61)}
    )
    assert found["gains"] == found["depends"] == []


def test_a_win_rate_that_moves_with_a_setting_says_how_far():
    rate = figures(party_wins=0.5)
    assert judged(rate, rate, {Way(targeting="random"): figures(party_wins=0.81)})["win_rate"] == (
        "The party wins about 50%, much as under Old. It runs from 50% to 81%, depending "
        "on whom everyone attacks."
    )


def test_who_opens_popcorn_is_no_fact_about_popcorn():
    report = initlib.compare(["dnd5e", "popcorn"], "horde", 120, seed=1)
    usual, popcorn = report.results
    assert {"foes_all_first", "places"} <= set(popcorn["arbitrary"]) - set(usual["arbitrary"])
    told = [*popcorn["differences"], *popcorn["verdict"]["depends"]]
    assert told and not {one["metric"] for one in told} & set(popcorn["arbitrary"])
    assert "depends on who starts" in str(report)


def test_an_order_that_follows_wounds_is_not_called_predictable():
    health = initlib.compare(["dnd5e", "lowest-health"], "horde", 120, seed=1).results[1]
    assert {"teamwork", "order_repeats", "on_call"} <= set(health["arbitrary"])
    assert "teamwork" not in [one["metric"] for one in health["differences"]]


def test_the_order_of_typing_favours_nobody():
    free, listed, by_dex = (
        initlib.compare([method], "boss", fights, seed=1).results[0]
        for method, fights in (("dnd5e-side", 2_000), ("adnd2e-standard", 1), ("static", 1))
    )
    # One of four allies, after the troll half of the time.
    for who in free["combatants"][:4]:
        assert who["place"]["value"] == pytest.approx(3, abs=0.5)
    assert ["places" in one["arbitrary"] for one in (free, listed, by_dex)] == [False, True, False]


def test_a_figure_that_does_not_apply_is_left_out_with_its_reason():
    absent = initlib.compare(["simultaneous"], "skirmish", 30, seed=1).results[0]["not_applicable"]
    assert absent["longest_foe_run"] == "The foes never act apart from the party."
    assert absent["boss_turns"] == "No foe stands out as a boss."


def test_a_gm_whose_fights_drag_is_told_if_initiative_is_a_small_part():
    def said(**settings):
        return initlib.compare(["dnd5e"], "boss", 30, 1, **settings).to_data()["small_part"]

    assert said(wants=["quick"], seconds={"sort": 10}).startswith("Initiative is a small part")
    assert said(wants=["quick"], seconds={"sort": 900}) == said(seconds={"sort": 10}) == ""


@pytest.mark.parametrize("key", METRICS)
def test_every_claim_makes_a_whole_sentence(key):
    for new, old in ((0, 0.5), (0.5, 0), (1, 0.014), (0.0141, 0.0142)):
        text = "".join(METRICS[key].contrast(new, old, "{Old}", 12))
        assert "{Old}" in text and "{" not in text.replace("{Old}", "") and "  " not in text


@pytest.mark.parametrize(
    ("value", "unit", "printed"),
    [
        (0.58, "rate", "58%"), (0.014, "rate", "1.4%"), (0.0001, "rate", "under 0.1%"),
        (0.9999, "rate", "over 99.9%"), (1, "rate", "100%"), (-0.031, "points", "−3.1%"),
        (-0.0001, "points", "0%"), (7, "turns", "7"), (24.4, "minutes", "24"),
    ],
)  # fmt: skip
def test_figures(value, unit, printed):
    assert figure(value, unit) == printed


def test_under_a_minute_is_told_in_seconds():
    assert [amount(n, "minutes") for n in (0.66, 1, 1.5)] == [
        "40 seconds",
        "1 minute",
        "1.5 minutes",
    ]


def test_a_guess_is_laid_only_at_those_who_lack_that_number():
    roster = initlib.read_roster("Mira, hp 20, ac 15\nImp, foes, hp 9")
    assert initlib.compare(["dnd5e"], roster, 5, 1).to_data()["defaults"] == (
        "Who wins rests on defaults: we had to guess AC for Imp; and attack bonus and damage for "
        "Mira and Imp."
    )

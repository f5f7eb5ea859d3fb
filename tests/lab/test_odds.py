"""The figures against exact answers. Tolerances are over five standard errors, for any seed."""

from functools import cache
from itertools import permutations, product

import icepool
import pytest

import initlib
from initlib.kit import Method, Trait
from tests.helpers import foe, roster


def results(method, who, fights=4_000, **settings):
    return initlib.compare([method], who, fights, seed=1, **settings).results[0]


def agrees(figure, exact, expected_width=0.1):
    """Three half-widths are nearly six standard errors. Too wide an interval proves nothing."""
    width = figure["high"] - figure["low"]
    assert width <= 1.25 * expected_width
    assert figure["value"] == pytest.approx(float(exact), abs=1.5 * width + 1e-6)


def sides(party, foes, **fields):
    rows = {f"P{n}": dict(fields) for n in range(party)}
    return roster(**rows, **{f"F{n}": foe(**fields) for n in range(foes)})


QUICK = {"hp": 1, "attack": 20}


@pytest.mark.parametrize(("method", "odds"), [("dnd5e", 1 / 70), ("dnd5e-side", 1 / 2)])
def test_all_foes_first(method, odds):
    metrics = results(method, sides(4, 4, **QUICK), 8_000)["metrics"]
    agrees(metrics["foes_all_first"], odds, 0.025)
    assert metrics["mean_wait"] == metrics["long_wait"] == {"value": 7, "low": 7, "high": 7}
    assert metrics["order_repeats"]["value"] == metrics["covers_one"]["value"] == 1
    assert metrics["missed_round"]["value"] == metrics["foe_twice"]["value"] == 0


def test_plus_five_against_a_d20():
    found = results("dnd5e", roster(A=QUICK, B=foe(**QUICK)), 12_000)
    for key in ("bonus_goes_before", "bonus_party_wins"):
        # Going first wins 20 times in 21, since a 1 misses.
        gain = (23 / 32 - 1 / 2) * (19 / 21 if key == "bonus_party_wins" else 1)
        agrees(found["metrics"][key], gain, 0.04)
    agrees(found["combatants"][0]["bonus_goes_before"], 23 / 32 - 1 / 2, 0.04)
    assert found["combatants"][1]["goes_before"] is None


def test_a_lead_of_five_with_advantage_against_icepool():
    mine, theirs = icepool.d20.highest(2) + 5, icepool.d20 + 1
    exact = (mine > theirs).mean() + (mine == theirs).mean() / 2
    who = roster(A={"initiative": 5, "advantage": 1, **QUICK}, B=foe(initiative=1, **QUICK))
    found = results("dnd5e", who, 16_000)
    agrees(found["metrics"]["goes_before"], exact, 0.04)
    agrees(found["metrics"]["foes_all_first"], 1 - exact, 0.02)
    agrees(found["combatants"][0]["place"], 2 - exact, 0.04)


def test_a_third_level_spell_against_a_long_sword():
    """First 64%, tied 8%. The sword hits on 2 or more and never kills, and so spoils the spell."""
    caster = {"action": "haste", "attack": 20, "damage": "5", "hp": 100}
    spoiled = 0.28 * 0.95
    who = roster(A=caster, B=foe(hp=5, attack=20, damage="1"))
    found = results("adnd2e-individual", who, 12_000)
    agrees(found["metrics"]["goes_before"], 0.64 + 0.08 / 2, 0.05)
    agrees(found["metrics"]["foes_all_first"], 0.28, 0.03)
    agrees(found["metrics"]["spell_interrupted"], spoiled, 0.03)
    agrees(found["metrics"]["rounds"], 1 / ((1 - spoiled) * 0.95), 0.05)
    # A round holds two declarations. The spell may be spoiled, or the sword fall unused.
    agrees(found["metrics"]["declarations_wasted"], (spoiled + 0.64 * 0.95) / 2, 0.03)
    by_action = {one["action"]: one["place"] for one in found["actions"]}
    agrees(by_action["haste"], 1.28)
    agrees(by_action["long sword"], 1.64)


def test_ties_on_a_d10_kill_both():
    metrics = results("adnd2e-individual", sides(1, 1, **QUICK))["metrics"]
    # Only a 1 misses. Each round is played again until somebody is hit.
    ends = 1 - 0.05**2
    agrees(metrics["mutual_kills"], 0.1 * 0.95**2 / ends, 0.03)
    agrees(metrics["party_wins"], 0.5, 0.04)
    agrees(metrics["pc_drops"], 0.5 + 0.05 * 0.95**2 / ends, 0.04)
    agrees(metrics["pc_drops_before_acting"], 0.45 * 0.95, 0.04)


def test_troika():
    found = results("troika", sides(2, 2, **QUICK), 8_000)
    metrics = found["metrics"]
    agrees(metrics["missed_round"], 1 / 3, 0.03)
    agrees(metrics["round_turns"], 4, 0.2)
    agrees(metrics["round_rolls"], 5, 0.25)
    # Everyone has a quarter of the turns. Leaving out the waits still open would give less than 3.
    agrees(metrics["mean_wait"], 3, 0.2)
    assert found["combatants"][0]["no_turn"] == pytest.approx(1 / 3, abs=0.06)


class Shuffle(Method):
    id = name = "shuffle"

    def round(self, table):
        left = table.standing
        while left:
            left.remove(who := table.draw("table", left))
            table.turn(who, "")


def test_a_new_order_each_round_against_every_pair_of_orders():
    orders = list(permutations("ABxy"))
    waits, seen, any_twice = [], [0, 0, 0], 0
    for one, two in product(orders, repeat=2):
        between = one[one.index("A") + 1 :] + two[: two.index("A")]
        waits.append(len(between))
        seen[between.count("x")] += 1
        any_twice += 2 in (between.count("x"), between.count("y"))
    total = len(waits)
    assert [n / total for n in seen] == [1 / 4, 1 / 2, 1 / 4]
    longest = [
        max(map(len, "".join(sum(rounds, ())).replace("B", "A").split("A")))
        for rounds in product(orders, repeat=3)
    ]
    found = results(Shuffle, sides(2, 2, **QUICK), 12_000)
    exact = {
        "covers_none": 1 / 4, "covers_one": 1 / 2, "covers_more": 1 / 4, "foe_twice": 1 / 4,
        "any_foe_twice": any_twice / total, "order_repeats": 1 / 24, "foes_all_first": 1 / 6,
        "mean_wait": sum(waits) / total, "longest_foe_run": sum(longest) / len(longest),
    }  # fmt: skip
    for key, value in exact.items():
        agrees(found["metrics"][key], value)
    assert found["metrics"]["long_wait"]["low"] <= sorted(waits)[int(0.95 * total)]
    assert found["metrics"]["long_wait"]["high"] >= sorted(waits)[int(0.95 * total)]
    for bar in found["distributions"]["wait"]:
        assert bar["share"] == pytest.approx(waits.count(bar["value"]) / total, abs=0.04)
    for one in found["combatants"]:
        assert one["places"] == pytest.approx([1 / 4] * 4, abs=0.05)


def test_effects_that_end_with_the_round_never_cover_two_turns():
    class ByRound(Shuffle):
        durations_by_round = True

    metrics = results(ByRound, sides(2, 2, **QUICK))["metrics"]
    agrees(metrics["covers_none"], 1 / 2)
    agrees(metrics["foe_twice"], 1 / 4)
    assert metrics["covers_more"]["value"] == 0


@pytest.mark.parametrize("damage", ["1d8+3", "2d6-3", "5d6"])
def test_a_duel_against_every_way_that_it_can_go(damage):
    count, _, rest = damage.partition("d")
    die, bonus = icepool.d(int(rest[0])), int(rest[1:] or 0)
    dice, critical = ((n * int(count) @ die + bonus).clip(0, None) for n in (1, 2))

    def falls_within(hp, swings, ac):
        """The chance that so many swings at +5 deal `hp`."""
        return float(dealt(hp, swings, ac).probability(hp))

    @cache
    def dealt(hp, swings, ac):
        if not swings:
            return icepool.Die([0])
        swing = icepool.d20.map(lambda n: critical if n == 20 else dice if n + 5 >= ac else 0)
        return (dealt(hp, swings - 1, ac) + swing).clip(0, hp)

    wins = rounds = 0
    for n in range(1, 40):
        wins += (falls_within(12, n, 13) - falls_within(12, n - 1, 13)) * (
            1 - falls_within(14, n - 1, 15)
        )
        rounds += (1 - falls_within(12, n - 1, 13)) * (1 - falls_within(14, n - 1, 15))
    who = roster(
        A={"initiative": 25, "hp": 14, "ac": 15, "damage": damage},
        B=foe(hp=12, ac=13, damage=damage),
    )
    metrics = results("dnd5e", who)["metrics"]
    agrees(metrics["party_wins"], wins, 0.04)
    agrees(metrics["pc_drops"], 1 - wins, 0.04)
    agrees(metrics["rounds"], rounds, 0.2)


def test_the_work_is_counted():
    def work(method, **options):
        metrics = results({"method": method, "options": options}, "skirmish", 200)["metrics"]
        return {key: one["value"] for key, one in metrics.items()}

    once = work("dnd5e")
    assert [once[f"setup_{what}"] for what in ("rolls", "sums", "sorts")] == [8, 8, 1]
    assert [once[f"round_{what}"] for what in ("rolls", "sums", "sorts", "choices")] == [0] * 4
    each = work("adnd2e-individual")
    for when in ("setup", "round"):
        counts = [each[f"{when}_{what}"] for what in ("rolls", "sums", "sorts", "declarations")]
        assert counts == [8, 8, 1, 8]
    assert work("exalted3")["setup_sums"] == 8


def test_popcorn_among_friends_runs_a_b_b_a():
    """The last to act opens the next round for their own side, so sides go twice running."""
    metrics = results("popcorn", sides(3, 3, **QUICK), 400)["metrics"]
    assert metrics["longest_foe_run"]["value"] == 6
    assert [metrics[f"covers_{n}"]["value"] for n in ("none", "one", "more")] == [0.5, 0, 0.5]


def test_a_surprise_round_is_an_opening_but_not_a_missed_round():
    metrics = results("dnd5e", "ambush", 200)["metrics"]
    assert metrics["foes_all_first"]["value"] == 1
    assert metrics["goes_before"]["value"] == metrics["missed_round"]["value"] == 0
    assert metrics["mean_wait"]["value"] == 7


@pytest.mark.sweep
@pytest.mark.parametrize(
    "method", [m for m in initlib.methods() if Trait.EVEN in m.traits], ids=lambda m: m.id
)
def test_a_mirror_match_is_even(method):
    # Two blows fell anyone and few miss, so going first counts for a great deal.
    mirror = sides(2, 2, hp=8, ac=8, damage="1d4+3")
    agrees(results(method, mirror, 1_200)["metrics"]["party_wins"], 0.5, 0.06)


@pytest.mark.sweep
def test_intervals_hold_the_truth_about_as_often_as_they_claim():
    """Turns in one fight hang together: under 5e a PC who leads one foe tends to lead them all."""
    runs = [
        initlib.compare(["dnd5e"], sides(1, 6, **QUICK), 60, seed).results[0]["metrics"]
        for seed in range(120)
    ]
    for key, exact in (("goes_before", 1 / 2), ("foes_all_first", 1 / 7)):
        held = sum(run[key]["low"] <= exact <= run[key]["high"] for run in runs)
        assert held >= 100

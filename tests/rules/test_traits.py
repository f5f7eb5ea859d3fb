"""Each method has the traits that it claims, and claims those that it has."""

from dataclasses import replace
from functools import cache
from itertools import groupby

import initlib
from initlib.kit import Trait
from initlib.roster import CAST, Roster
from tests.helpers import EVERY_METHOD, foe, order, roster

SEEDS = range(30)
UNLIKE = roster(A=4, B=2, C=0, X=foe(initiative=3), Y=foe(initiative=1), Z=foe(initiative=-2))
SIDE = {name: name in "ABC" for name in "ABCXYZ"}


def fights(method, who=UNLIKE, seeds=SEEDS):
    if who is UNLIKE and seeds is SEEDS:
        return [*usual_fights(method)]
    return [initlib.play(method, who, 4, seed) for seed in seeds]


@cache
def usual_fights(method):
    return [initlib.play(method, UNLIKE, 4, seed) for seed in SEEDS]


def actors(turns):
    return [name for turn in turns if not turn.extra for name in turn.actors]


def prompts(method, who=UNLIKE):
    """Every prompt of two rounds, in a few fights."""
    for seed in range(3):
        fight = initlib.Fight(method, who, seed)
        while len(fight.rounds) < 3:
            yield fight
            fight.answer()


def claims(method, trait, true):
    assert (trait in method.traits) == true, f"{method.id}: {trait.name} is {true}"


@EVERY_METHOD
def test_same_or_new_order(method):
    def rounds_differ(rounds):
        if Trait.BY_SIDE in method.traits:
            sides = ([{SIDE[name] for name in turn.actors} for turn in turns] for turns in rounds)
            return len({str([side for side, _ in groupby(turns)]) for turns in sides}) > 1
        return len({tuple(order(turns)) for turns in rounds}) > 1

    changes = any(map(rounds_differ, fights(method)))
    assert not {Trait.SAME_ORDER, Trait.NEW_ORDER} <= set(method.traits)
    # One that follows wounds or declarations may claim neither: here nobody has any.
    if changes or Trait.NEW_ORDER in method.traits:
        claims(method, Trait.NEW_ORDER, changes)


@EVERY_METHOD
def test_one_turn_each(method):
    several = roster(A=0, Dragon=foe(acts_on=[20, 10]), B={"action": "dagger"})
    once = all(
        sorted(actors(turns)) == sorted(row.name for row in who)
        for who in (UNLIKE, several)
        for rounds in fights(method, who)
        for turns in rounds
    )
    claims(method, Trait.ONE_TURN, once)


@EVERY_METHOD
def test_sides_act_as_blocks(method):
    """The foes always act together, and the party does too, however seated and armed."""
    mixed = Roster((replace(UNLIKE[0], action="dagger"), *(UNLIKE[i] for i in (3, 1, 4, 2, 5))))
    rounds = [turns for rounds in fights(method, mixed) for turns in rounds]
    apart = [[t for t in turns if len({*map(SIDE.get, t.actors)}) == 1] for turns in rounds]
    blocks = any(apart) and all(len(list(groupby(actors(t), SIDE.get))) <= 2 for t in apart)
    if Trait.CHOICE not in method.traits or Trait.BY_SIDE in method.traits:
        claims(method, Trait.BY_SIDE, blocks)


@EVERY_METHOD
def test_simultaneous(method):
    played = fights(method)
    # With no dice, it may take equals to make a tie.
    if {Trait.NO_DICE, Trait.SIMULTANEOUS} <= set(method.traits):
        played += fights(method, roster(A=0, X=foe()), seeds=[0])
    turns = [turn for rounds in played for turns in rounds for turn in turns]
    claims(method, Trait.SIMULTANEOUS, any(len(turn.actors) > 1 for turn in turns))


@EVERY_METHOD
def test_what_the_table_is_asked(method):
    kinds, offers = set(), False
    for fight in prompts(method):
        kinds.add(fight.prompt.kind)
        offers |= bool(fight.prompt.offers)
    claims(method, Trait.DECLARE, "declare" in kinds)
    if Trait.CHOICE in method.traits:
        assert "choice" in kinds
    if Trait.INTERRUPTS in method.traits:
        assert offers


@EVERY_METHOD
def test_no_dice(method):
    fight = initlib.Fight(method, UNLIKE, seed=1, real_dice=True)
    rolled = False
    while len(fight.rounds) < 3:
        prompt = fight.prompt
        rolled |= prompt.kind == "roll" and "(tie)" not in prompt.text
        rolled |= prompt.text.endswith(("draw?", "drawn?"))
        fight.answer()
    claims(method, Trait.NO_DICE, not rolled)


def same_luck(method, whose="A", **changes):
    """The same fights before and after a change to one row. Dice go by label, so luck is equal."""
    changed = Roster(tuple(replace(r, **changes) if r.name == whose else r for r in UNLIKE))
    return [
        [[order(turns) for turns in f] for f in fights(method, who)] for who in (UNLIKE, changed)
    ]


@EVERY_METHOD
def test_rewards_quick_characters(method):
    quick, slow = same_luck(method, initiative=-4, dex=2, acts_on=(6,))

    def places(fights):
        # On a running clock, someone slow may not act until a later round.
        return sum(
            next((i for i, names in enumerate(turns) if "A" in names), len(turns))
            for turns, *_ in fights
        )

    # Winning only the ties is worth under a place a fight: against five others on a d8, 5/8.
    claims(method, Trait.BONUS, places(slow) - places(quick) > len(SEEDS) * 0.9)


@EVERY_METHOD
def test_actions_change_the_timing(method):
    usual = [[order(turns) for turns in fight] for fight in fights(method)]
    # With no dice A may be first already, where a quicker action cannot show. So C tries one too.
    changes = [("A", "dagger"), ("A", "two-handed sword"), ("A", "flame strike"), ("C", "cantrip")]
    others = (same_luck(method, whose, action=action)[1] for whose, action in changes)
    claims(method, Trait.ACTION, any(other != usual for other in others))


@EVERY_METHOD
def test_a_hit_spoils_a_spell(method):
    def spoiled(seed):
        fight = initlib.Fight(method, CAST, seed)
        while len(fight.rounds) < 2:
            if (
                fight.turn
                and "Ilse" not in fight.turn.actors
                and fight.view()["fighters"][2]["hp"] > 1
            ):
                fight.damage("Ilse", 1)
            fight.answer()
        return any("Ilse loses the spell" in event["text"] for event in fight.view()["log"])

    claims(method, Trait.SPOILS, any(map(spoiled, range(10))))


@EVERY_METHOD
def test_describes_itself(method):
    assert method.summary.endswith(".") and method.sources and method.traits
    assert set(method.uses) <= set(type(CAST[0]).__dataclass_fields__)
    assert method.__module__.endswith("." + method.id.replace("-", "_"))

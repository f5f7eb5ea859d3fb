"""AD&D 1st edition as OSRIC restates it: ten segments, and your die is the enemy's segment."""

from collections.abc import Iterator

from initlib.kit import (
    Choice,
    Contest,
    Declarations,
    Deed,
    Family,
    Fighter,
    Method,
    Number,
    Offer,
    Table,
    Timetable,
    Trait,
    View,
    charted,
    surprise_d6,
)
from initlib.kit.adnd import SPEEDS, blows, by_dexterity, listed_speed
from initlib.kit.sources import ADDICT, ADND_1E, OSRIC

FIRST, LAST = 0, 11
# The lowest Dexterity for each adjustment to surprise and to missiles.
REACTION = {0: -3, 4: -2, 5: -1, 6: 0, 16: 1, 17: 2, 18: 3}
BEGINS = "begins"
"""The part of a spell that is only its first words."""


def reaction(who: Fighter) -> int:
    return by_dexterity(REACTION, who.dex)


class Adnd1e(Method):
    id = "adnd1e"
    name = "AD&D 1e segments"
    summary = (
        "Each side’s d6 is the segment in which the other side acts, and a spell lands as many "
        "segments later as it takes to cast."
    )
    family = Family.SIDES
    games = ("AD&D 1st edition", "OSRIC")
    sources = (OSRIC, ADND_1E, ADDICT)
    traits = (
        Trait.NEW_ORDER,
        Trait.ONE_TURN,
        Trait.BY_SIDE,
        Trait.DECLARE,
        Trait.ACTION,
        Trait.SIMULTANEOUS,
        Trait.SPOILS,
        Trait.EVEN,
    )
    uses = ("action", "attacks", "dex", "tags", "surprised")
    known_effects = ("hasted", "slowed")
    revision = 2

    speeds = SPEEDS
    ties = Choice(
        "Ties",
        {
            "simultaneous": "The sides act together (OSRIC)",
            "speed": "The faster melee weapon first (AD&D)",
        },
        called={"speed": "ties won by the faster weapon"},
    )
    spoils = Choice(
        "A spell is spoiled by a hit",
        {"casting": "While it is being cast", "round": "At any time in the round before it lands"},
        called={"round": "any earlier hit spoiling a spell"},
    )
    surprise = Choice(
        "Surprise",
        {
            "roster": "As marked in the roster",
            "roll": "A d6 a side: 1 or 2 costs that many segments",
        },
        called={"roll": "surprise dice"},
    )
    surprise_segments = Number(
        "Segments lost by those marked as surprised",
        1,
        low=1,
        high=6,
        called="surprise costing {} segments",
    )

    def start(self, table: Table) -> None:
        self.plans = Declarations(table)
        self.table = table
        self.timetable = Timetable(table, self.reason)
        table.after_effects(lambda who: self.retime())
        self.contest = Contest(table, self.retime, faces=6)
        self.carried: dict[Fighter, int] = {}  # When each spell from an earlier round lands.
        self.landed: set[Fighter] = set()
        self.free_segments = 0

    def round(self, table: Table) -> None:
        self.free_segments, self.landed = 0, set()
        if self.surprise_round(table):
            return
        fighters = self.plans.ask(table.everyone, self.carried)
        self.contest.roll(table.sides(fighters), lambda side: table.roll(side, 6))
        self.timetable.play(self.all_deeds(), self.goes_ahead)
        self.carry_spells(table, [who for who in fighters if who.plan.has("spell")])
        self.contest.clear()

    def retime(self) -> None:
        if self.timetable.deeds and not self.free_segments:
            self.timetable.retime(self.all_deeds())

    def all_deeds(self) -> list[Deed]:
        # The highest roller acts in the lowest segment rolled. With two sides, they swap dice.
        faces = sorted(face for face, *_ in self.contest.results.values())
        self.segments = {side: faces[ahead] for side, ahead in self.contest.ahead.items()}
        deeds = [deed for who in self.plans.declared for deed in self.deeds(who)]
        if self.ties == "speed" and len(set(faces)) < len(faces):
            deeds += self.compare_weapons(deeds)
        return deeds

    def deeds(self, who: Fighter) -> Iterator[Deed]:
        segment, tags = self.segments[who.side], who.stats.tags
        if who.plan.has("spell"):
            why, lands = "begun in an earlier round", self.carried.get(who)
            if lands is None:
                lands = self.table.add_up(segment, self.casting_time(who))
                why = f"begun in segment {segment}, with a casting time of {self.casting_time(who)}"
                yield Deed(who, (segment, -1), "starts casting", extra=True, part=BEGINS)
            if lands <= 10:
                yield Deed(who, (lands, 0), why=why)
        elif "slowed" in tags or "strikes last" in tags:
            yield Deed(who, (LAST, 10 + segment), why="the slow strike last")
        elif "hasted" in tags:
            yield Deed(who, (FIRST, segment - 10), why="the hasted strike first")
        elif who.plan.has("ranged") and reaction(who):
            why = f"moved from segment {segment} by Dexterity {who.dex}"
            yield Deed(who, (max(1, self.table.add_up(segment, -reaction(who))), 0), why=why)
        elif who.plan.has("melee") and len(routines := blows(who)) > 1:
            first, *middle, last = routines
            why = "repeat attacks come first and last"
            yield Deed(who, (FIRST, segment), why=why, attacks=first)
            if middle:
                yield Deed(who, (segment, 0), attacks=len(middle), extra=True, part="middle")
            yield Deed(who, (LAST, segment), why=why, attacks=last, extra=True, part="last")
        else:
            yield Deed(who, (segment, 0))

    def lands(self, who: Fighter) -> int:
        return self.carried.get(who) or self.segments[who.side] + self.casting_time(who)

    def casting_time(self, who: Fighter) -> int:
        spells = (action for action in who.plan if action.kind == "spell")
        return max(10 * one.rounds or charted(self.speeds, one, listed_speed) for one in spells)

    def goes_ahead(self, deed: Deed) -> bool:
        who = deed.who
        if deed.part == BEGINS:
            if who.up:
                self.table.say(f"Segment {deed.when[0]}: {who} starts casting {who.plan}.")
            # A wound taken before the casting began does the spell no harm.
            who.hurt &= self.spoils == "round"
            return False
        if not who.plan.has("spell"):
            return True
        self.landed.add(who)
        return not self.spoiled(who)

    def carry_spells(self, table: Table, casters: list[Fighter]) -> None:
        """A spell that has not landed by segment 10 goes on into the next round."""
        carried = {}
        for who in dict.fromkeys([*self.carried, *casters]):
            if who.up and who not in self.landed and not self.spoiled(who) and self.lands(who) > 10:
                carried[who] = self.lands(who) - 10
                table.lose(who, f"still casting {who.plan} when the round ends")
        self.carried = carried

    def spoiled(self, who: Fighter) -> bool:
        if who.hurt:
            self.table.lose(who, "hit before it was finished", "spell")
        return who.hurt

    def compare_weapons(self, deeds: list[Deed]) -> list[Deed]:
        """In a tied melee the lower speed factor strikes first, and a wide gap earns more blows."""
        factors = {
            deed: max(charted(self.speeds, action, listed_speed) for action in deed.who.plan)
            for deed in deeds
            if deed.who.plan.has("melee") and deed.when == (self.segments[deed.who.side], 0)
        }
        quickest: dict[tuple[int, str], int] = {}
        for deed, factor in factors.items():
            key = deed.when[0], deed.who.side
            quickest[key] = min(factor, quickest.get(key, factor))
        more = []
        for deed, factor in factors.items():
            who, segment = deed.who, deed.when[0]
            rivals = [n for (at, side), n in quickest.items() if at == segment and side != who.side]
            if not rivals:
                continue
            rival = min(rivals)
            deed.when, deed.why = (segment, factor), f"speed factor {factor} against {rival}"
            if rival > factor and rival - factor >= min(5, 2 * factor):
                deed.attacks, deed.why = 2, f"{deed.why}, so two blows"
            if rival - factor >= 10:
                why = "a third blow, for a gap of 10 in speed factors"
                more.append(
                    Deed(who, (segment, rival), why=why, attacks=1, extra=True, part="third")
                )
        return more

    def surprise_round(self, table: Table) -> bool:
        """Play the segments in which some can act and others cannot, if there are any."""
        lost = self.segments_lost(table)
        if len(set(lost.values())) < 2:
            return False
        table.name_round("Surprise segments")
        self.free_segments = end = max(lost.values())
        for who in lost:
            who.surprised = lost[who] == end
        deeds = []
        for who in self.plans.ask(table.unsurprised()):
            start = lost.get(who, 0) + 1
            if not who.plan.has("spell"):
                deeds += [Deed(who, (n,), extra=n > start) for n in range(start, end + 1)]
            elif (lands := start + max(1, self.casting_time(who)) - 1) <= end:
                deeds.append(Deed(who, (lands,)))
            else:
                table.lose(who, f"{who.plan} takes longer than the surprise lasts")
        self.timetable.play(deeds, lambda s: not (s.who.plan.has("spell") and self.spoiled(s.who)))
        return True

    def segments_lost(self, table: Table) -> dict[Fighter, int]:
        lost = {}
        rolled = self.surprise == "roll" and table.round == 1
        for side, members in table.sides(table.standing).items():
            segments = surprise_d6(table, side) if rolled else self.surprise_segments
            for who in members:
                caught = segments > 0 if rolled else who.surprised
                lost[who] = max(0, segments - reaction(who)) if caught else 0
                who.surprised = False
        return lost

    def reason(self, deed: Deed) -> str:
        lane = deed.when[0]
        if self.free_segments:
            return f"Surprise segment {lane} of {self.free_segments}: {deed}"
        moment = {FIRST: "Before segment 1", LAST: "After segment 10"}.get(lane, f"Segment {lane}")
        what = f"{deed}, {deed.why}" if deed.why else deed
        return f"{moment}: {what}; {self.contest.words(deed.who.side)}"

    def join(self, table: Table, group: list[Fighter]) -> None:
        self.plans.join(group)

    def offers(self, table: Table) -> Iterator[Offer]:
        return self.timetable.swaps()

    def view(self, table: Table) -> View:
        if not self.timetable.deeds:
            return self.plans.view("Declare spells. Then each side rolls for the other’s segment.")
        used = {deed.when[0] for deed in self.timetable.deeds}
        labels = {FIRST: "First"} if FIRST in used else {}
        labels |= {number: str(number) for number in range(1, (self.free_segments or 10) + 1)}
        labels |= {LAST: "Last"} if LAST in used else {}
        caption = "Surprise segments." if self.free_segments else "Ten segments of six seconds."
        return View("lanes", self.timetable.lanes(labels), caption)

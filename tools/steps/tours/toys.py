"""What `<tour-step>` is given: scenes, and the moves between them. See docs/src/tour/toy.ts."""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict

from initlib import Fight
from initlib.kit.fighter import muster
from initlib.live.data import BeatData, CombatantInfo
from initlib.live.snapshot import cast_of
from initlib.roster import Roster

Rounds = list[list[BeatData]]


class Band(TypedDict):
    start: int
    end: int
    kind: Literal["lit", "danger"]


class Move(TypedDict):
    """A button, or with `who` a tap on that combatant."""

    label: str
    to: str
    who: NotRequired[int]


class Stop(TypedDict):
    """A token on a rail. With `until`, a bar runs on from it."""

    at: int
    text: NotRequired[str]
    until: NotRequired[int]


class Slider(TypedDict):
    label: str
    step: int


class Lane(TypedDict):
    who: int
    label: str
    slider: NotRequired[Slider]


class Rail(TypedDict):
    """A line for each combatant, on which the left end acts first."""

    left: int
    right: int
    ends: tuple[str, str]
    lanes: list[Lane]


class Shown(TypedDict, total=False):
    """Whatever a scene has besides its turns and its words."""

    moves: list[Move]
    bands: list[Band]
    stops: list[list[Stop]]
    """For each lane of the rail."""
    path: list[int]
    """The way that the turn has gone round the table."""
    bag: list[int | None]
    """Whose tokens are still in it. None is End of Round."""
    hits: tuple[int, int]
    """How many faces of a d20 hit, and how many would with no penalty."""
    live: bool
    """Whether the last turn is still under way."""


class Scene(Shown):
    rounds: list[list[int]]
    """Places in the toy's `beats`."""
    says: str


class Toy(TypedDict):
    """The scene that sliders show has their values for its key, joined by commas."""

    ask: str
    cast: list[CombatantInfo]
    rail: Rail | None
    start: str
    beats: list[BeatData]
    scenes: dict[str, Scene]


def new_toy(ask: str, roster: Roster, start: str, rail: Rail | None = None) -> Toy:
    cast = cast_in(roster)
    return {"ask": ask, "cast": cast, "rail": rail, "start": start, "beats": [], "scenes": {}}


def add_scene(toy: Toy, key: str, rounds: Rounds, says: str, shown: Shown) -> None:
    """Scenes share most of their turns, so each is kept once."""
    beats = toy["beats"]
    for beat in turns_in(rounds):
        if beat not in beats:
            beats.append(beat)
    places = [list(map(beats.index, turns)) for turns in rounds]
    toy["scenes"][key] = {"rounds": places, "says": says, **shown}


def cast_in(roster: Roster) -> list[CombatantInfo]:
    return cast_of(muster(roster, roster.catalogue))


def turns_in(rounds: Iterable[Sequence[BeatData]]) -> list[BeatData]:
    return [beat for beats in rounds for beat in beats]


def order_in(rounds: Iterable[Sequence[BeatData]]) -> list[int]:
    return [who for beat in turns_in(rounds) for who in beat["who"]]


def so_far(fight: Fight) -> Rounds:
    """With the turn under way."""
    return fight.view()["so_far"]


def play_on(fight: Fight, rounds: int) -> Rounds:
    """So many whole rounds, with the default answer to every question."""
    while len(fight.rounds) <= rounds:
        fight.answer()
    return so_far(fight)[:rounds]

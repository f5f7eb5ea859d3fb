"""A waiting fight as JSON values. The site's TypeScript types are made from these."""

from typing import Literal, TypedDict, cast

from initlib.games.model import GameInfo
from initlib.games.zero import Fate
from initlib.kit.data import OptionValues
from initlib.kit.table import Loss
from initlib.kit.view import Shape, State
from initlib.live.record import TurnKind
from initlib.roster import Roster

FieldValue = bool | float | str | list[int] | list[str] | None
FieldValues = dict[str, FieldValue]
PromptKind = Literal["turn", "notice", "choice", "declare", "roll", "totals"]


class RosterData(TypedDict):
    """A roster as it is stored. Each row has only the fields that the GM gave."""

    format: Literal["initlib-roster"]
    version: int
    combatants: list[FieldValues]
    actions: list[FieldValues]


def roster_data(roster: Roster) -> RosterData:
    return cast(RosterData, roster.to_data())


class Answer(TypedDict):
    """One answer to a choice or, in a declaration, one fighter with their usual plan.

    Attributes:
        by_name: Whether the label is just the fighter's name, so that a tap on them says it all.
        actions: In a declaration, the parts of the plan.
        own: In a declaration, their usual actions, their powers, and all that they have declared.
        hint: For a total, the dice and the bonus: `d20 + 3`.
    """

    value: str
    label: str
    who: int | None
    by_name: bool
    actions: list[str]
    own: list[str]
    hint: str


class OfferData(TypedDict):
    key: str
    label: str


class PromptData(TypedDict):
    """What the fight is waiting for.

    Attributes:
        at: Names this pause, and no other in the fight.
        draw: Whether the choice is of a real token or card.
        about: The fighters whom the text names as acting, choosing or declaring.
        headline: Whose turn it is, if the `question` is not about them. Otherwise empty.
        question: The `text`, less the news that whoever is acting has fallen.
        group_turns: How many turns `end_group_turns` would end; 0 if it cannot be used.
        summoner: Whoever is acting, if they have a count that a summon could share.
    """

    kind: PromptKind
    text: str
    choices: list[Answer]
    default: str | int | None
    sides: int
    offers: list[OfferData]
    at: str
    draw: bool
    about: list[int]
    headline: str
    question: str
    group_turns: int
    summoner: int | None


class MarkData(TypedDict):
    who: int | None
    state: State
    count: str
    note: str
    tags: list[str]
    text: str
    side: str
    at: int
    red: bool
    hidden: bool


class LaneData(TypedDict):
    label: str
    marks: list[MarkData]
    note: str
    now: bool
    open: bool


class Board(TypedDict):
    """A method's `View`, with ids for its fighters. initlib/kit/view.py explains the parts."""

    shape: Shape
    lanes: list[LaneData]
    caption: str
    open_caption: str
    length: int


class EffectData(TypedDict):
    id: int
    name: str
    duration: str
    value: int | None


class CorrectionData(TypedDict):
    label: str
    count: float
    low: int
    high: int


class DeathSavesData(TypedDict):
    successes: int
    failures: int
    fate: Fate


class FighterData(TypedDict):
    """Someone who is or was in the fight.

    Attributes:
        count: That of the first of their `corrections`.
        tied_before: Whoever is just before them on the same count, for `put_ahead`.
        tied_after: Whoever is just after them on it.
        legendary: Their legendary actions a round.
        death_saves: Null unless they are down and the fight keeps 5e's tally for them.
        fate: How a member of the party at 0 stands, if the game's rule says.
        state: The same in the game's word, or `down`. Empty for someone who is well.
    """

    id: int
    name: str
    letter: str
    side: str
    group: int
    group_name: str
    present: bool
    up: bool
    hidden: bool
    initiative: int
    dex: int
    hp: int
    max_hp: int
    temporary_hp: int
    ac: int
    pending_damage: int
    legendary: int
    legendary_left: int
    death_saves: DeathSavesData | None
    fate: Fate | None
    state: str
    tied_before: int | None
    tied_after: int | None
    count: float | None
    corrections: list[CorrectionData]
    plan: str
    conditions: list[str]
    effects: list[EffectData]
    fields: FieldValues
    assumed: list[str]


class EventData(TypedDict):
    """A line of the story. `kind` is `round`, `turn`, `dying`, `lost`, `note` or `edit`."""

    round: int
    kind: str
    text: str
    who: list[int]
    reason: str


class NewsData(EventData):
    """An event since the last step. It is `told` if the title or the prompt says the same."""

    told: bool


class TurnData(TypedDict):
    who: list[int]
    reason: str
    kind: TurnKind


class BeatData(TypedDict):
    """A turn, or with `lost` the moment at which there would have been one."""

    who: list[int]
    extra: bool
    lost: Loss | None
    drops: list[int]
    reason: str


class CombatantInfo(TypedDict):
    id: int
    name: str
    letter: str
    side: str
    pc: bool


class StripData(TypedDict):
    """What `<turn-strip>` draws."""

    cast: list[CombatantInfo]
    rounds: list[list[BeatData]]


class MethodInUse(TypedDict):
    """`name` and `summary` are true of its options."""

    method: str
    name: str
    summary: str
    changes: list[str]
    options: OptionValues


class TableData(MethodInUse):
    """The part of a snapshot that the live table knows."""

    game: GameInfo
    next: MethodInUse | None
    round: int
    title: str
    notice: str
    turns: list[TurnData]
    prompt: PromptData
    board: Board
    so_far: list[list[BeatData]]
    fighters: list[FighterData]
    actions: dict[str, str]
    news: list[NewsData]
    log: list[EventData]
    real_dice: bool
    call_totals: bool
    death_saves: bool
    known_effects: list[str]
    typical_actions: list[str]


class Snapshot(TableData):
    """All that the widget draws.

    Attributes:
        next: The method that takes over after this round.
        turns: The turns under way, the innermost last.
        so_far: The turns of each round. In a long fight the early rounds are empty.
        actions: Each action's kind, by its name.
        known_effects: The names of effects that the method takes into account.
        typical_actions: One action of each kind that the method tells apart.
    """

    can_undo: bool
    can_redo: bool

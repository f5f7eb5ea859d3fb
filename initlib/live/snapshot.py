"""A waiting fight as JSON values: all that the widget needs to draw it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from initlib.kit.fighter import Fighter, names, side_name, signed
from initlib.kit.method import Method
from initlib.kit.order import Order
from initlib.kit.view import Lane, Mark, Shape, View
from initlib.live.data import (
    Board,
    CombatantInfo,
    CorrectionData,
    DeathSavesData,
    EffectData,
    EventData,
    FighterData,
    LaneData,
    MarkData,
    MethodInUse,
    NewsData,
    OfferData,
    PromptData,
    StripData,
    TableData,
)
from initlib.live.dying import DeathSaves
from initlib.live.effects import split_value
from initlib.live.group_turns import group_turns
from initlib.live.lairs import why_idle
from initlib.live.pauses import Choosing, Drawing, Dying, Notice, Prompt, Rolling
from initlib.live.record import Event
from initlib.live.saves.in_force import options_of
from initlib.live.table import LiveTable
from initlib.live.totals import Calling
from initlib.roster import PARTY

LOG_LENGTH = 300
STRIP_LENGTH = 120


def prompt_of(table: LiveTable) -> Prompt:
    return _in_full(table, table.pause.prompt())


def _in_full(table: LiveTable, asked: Prompt) -> Prompt:
    """A pause's own prompt, with what only the table knows."""
    text = ". ".join(filter(None, [_news_of_a_fall(table), asked.text]))
    offers = [OfferData(key=one.key, label=one.label) for one in table.offers(table.pause)]
    return replace(asked, text=text, offers=offers)


def board_of(table: LiveTable) -> View:
    # Until `start` has finished, the method has nothing to show; nor until the totals are in.
    ready = table.started and not (isinstance(table.pause, Calling) and not table.open)
    view = (table.rule.view(table) if ready else None) or _default_view(table)
    return _with_interlude(view, table.now) if table.in_interlude else view


def _with_interlude(view: View, actors: Sequence[Fighter]) -> View:
    """The rule thinks that its last turn is still going on, or that none is."""
    marks = [mark for lane in view.lanes for mark in lane.marks]
    for mark in marks:
        if mark.state == "now" and mark.who not in actors:
            mark.state = "done"
    theirs = [mark for mark in marks if mark.who in actors]
    if theirs and view.shape != "stack" and not any(mark.state == "now" for mark in theirs):
        theirs[0].state = "now"
    return view


def snapshot(table: LiveTable) -> TableData:
    scene, view = table.scene, board_of(table)
    return {
        **_method(scene.method),
        "game": scene.game.describe(),
        "next": _method(scene.next_method) if scene.next_method else None,
        "round": scene.round,
        "title": _title(table),
        "notice": _notice(table),
        "turns": [
            {"who": list(t.record.ids), "reason": t.record.reason, "kind": t.record.kind}
            for t in table.open
        ],
        "prompt": _prompt(table, view),
        "board": _board(view),
        "so_far": table.beats.latest(STRIP_LENGTH),
        "fighters": _fighters(table),
        "actions": {name: action.kind for name, action in table.actions.items()},
        "news": _news(table),
        "log": [_event(event) for event in scene.events[-LOG_LENGTH:]],
        "real_dice": scene.real_dice,
        "call_totals": scene.call_totals,
        "death_saves": scene.death_saves,
        "known_effects": list(scene.method.known_effects),
        "typical_actions": [name for name in scene.method.typical_actions if name in table.actions],
    }


def strip_of(table: LiveTable) -> StripData:
    return {"cast": cast_of(table.scene.fighters), "rounds": table.beats.rounds}


def cast_of(fighters: list[Fighter], party: str = PARTY) -> list[CombatantInfo]:
    return [
        {
            "id": who.id,
            "name": who.name,
            "letter": letter,
            "side": who.side,
            "pc": who.side == party,
        }
        for who, letter in letters(fighters).items()
    ]


def _title(table: LiveTable) -> str:
    if not (table.started or (table.resumed and table.scene.round)):
        return "Setting up"
    return table.title or f"Round {table.scene.round}"


def _method(method: Method) -> MethodInUse:
    return {
        "method": method.id,
        "name": method.title(),
        "summary": method.in_brief(),
        "changes": method.changes_in_words(),
        "options": options_of(method),
    }


def _prompt(table: LiveTable, view: View) -> PromptData:
    assert table.waiting
    at, pause = table.waiting
    prompt = _in_full(table, asked := pause.prompt())
    return {
        "kind": prompt.kind,
        "text": prompt.text,
        "choices": prompt.choices,
        "default": prompt.default,
        "sides": prompt.sides,
        "offers": prompt.offers,
        "at": at,
        "draw": isinstance(pause, Drawing),
        "about": [who.id for who in (*_fallen(table), *pause.about())],
        "headline": _headline(table),
        "question": asked.text,
        "group_turns": group_turns(table, view),
        "summoner": next((who.id for who in table.now[:1] if table.can_summon(who)), None),
    }


def _headline(table: LiveTable) -> str:
    asks = isinstance(table.pause, Choosing | Rolling | Notice)
    if not asks or len(table.now) != 1 or table.now[0] in table.pause.about():
        return ""
    return _news_of_a_fall(table) or f"{table.now[0]} acts"


def _news_of_a_fall(table: LiveTable) -> str:
    fallen = _fallen(table)
    return f"{names(fallen)} {'have' if fallen[1:] else 'has'} fallen" if fallen else ""


def _fallen(table: LiveTable) -> list[Fighter]:
    """Those who have dropped in the middle of their own turn."""
    return (
        [] if isinstance(table.pause, Dying) else [w for w in table.now if w.present and not w.up]
    )


def _news(table: LiveTable) -> list[NewsData]:
    events = table.scene.events[table.seen :][-LOG_LENGTH:]
    said = table.pause.event if isinstance(table.pause, Notice) else None
    turns = [event for event in events if event.kind in ("turn", "dying")]
    under_way = turns[-1] if turns and table.open else None
    return [
        {
            **_event(event),
            "told": event.heading or event is under_way or event is said,
        }
        for event in events
    ]


def _event(event: Event) -> EventData:
    return {
        "round": event.round,
        "kind": event.kind,
        "text": event.text,
        "who": list(event.who),
        "reason": event.reason,
    }


def _board(view: View) -> Board:
    return {
        "shape": view.shape,
        "lanes": [_lane(lane, view.shape) for lane in view.lanes],
        "caption": view.caption,
        "open_caption": view.open_caption,
        "length": view.length,
    }


def _lane(lane: Lane, shape: Shape) -> LaneData:
    marks = [_mark(mark) for mark in lane.marks if mark.who is None or mark.who.present]
    if shape == "pick" and not lane.label:  # So that no tile moves under the thumb.
        marks.sort(key=lambda mark: mark["who"] or 0)
    return {
        "label": lane.label,
        "marks": marks,
        "note": lane.note,
        "now": lane.now,
        "open": lane.open,
    }


def _mark(mark: Mark) -> MarkData:
    return {
        "who": mark.who.id if mark.who else None,
        "state": mark.state,
        "count": mark.count,
        "note": mark.note,
        "tags": list(mark.tags),
        "text": mark.text,
        "side": mark.side,
        "at": mark.at,
        "red": mark.red,
        "hidden": mark.who.stats.hidden if mark.who else mark.hidden,
    }


def _default_view(table: LiveTable) -> View:
    turns = table.rounds[-1] if table.rounds and table.started else []
    acted = {id for turn in turns if turn.kind in ("turn", "extra") for id in turn.ids} | {
        w.id for w in table.had_their_turn
    }

    def mark(who: Fighter) -> Mark:
        if who.id in acted and who not in table.now:
            return Mark(who, "done")
        faces = table.faces.get(who) or table.faces.get(who.side, [])
        return Mark(who, "now" if who in table.now else "waiting", ", ".join(map(str, faces)))

    # A save's checksum has those who are done last.
    marks = sorted(map(mark, table.everyone), key=lambda one: one.state == "done")
    return View("pick", [Lane("", marks, open=True)])


def _notice(table: LiveTable) -> str:
    fighters = table.scene.fighters
    sides = {who.side for who in fighters if who.up and not why_idle(table, who, fighters)}
    if not sides:
        return "Everyone is down." if table.everyone else "Nobody is left in the fight."
    if len(sides) > 1:
        return ""
    return f"Only one side is left: {side_name(sides.pop())}."


def _fighters(table: LiveTable) -> list[FighterData]:
    scene = table.scene
    seated = set(table.everyone)
    corrections: dict[Fighter, list[CorrectionData]] = {}
    for one in table.corrections():
        data = CorrectionData(label=one.label, count=one.count, low=one.low, high=one.high)
        for who in one.fighters:
            corrections.setdefault(who, []).append(data)
    order = getattr(scene.method, "order", None)
    ties = list(order.tied_neighbours()) if isinstance(order, Order) else []
    before, after = {b: a.id for a, b in ties if a.present}, {a: b.id for a, b in ties if b.present}
    # They come back at the start of a boss's turn, though the count is only put right at its end.
    refreshed = [who for turn in table.open for who in turn.on_own_turn]
    # A token must not gain a letter to tell it from one that the players cannot see.
    letter = letters(scene.fighters) | letters([w for w in scene.fighters if not w.stats.hidden])
    effects: dict[Fighter, list[EffectData]] = {}
    for effect in scene.effects.active:
        entry: EffectData = {
            "id": effect.id,
            "name": effect.name,
            "duration": effect.duration,
            "value": split_value(effect.name)[1] if scene.game.has_value(effect.tag) else None,
        }
        effects.setdefault(effect.on, []).append(entry)
    coming: Counter[Fighter] = Counter()
    for who, amount in scene.wounds.blows:
        coming[who] += amount
    return [
        {
            "id": who.id,
            "name": who.name,
            "letter": letter[who],
            "side": who.side,
            "group": who.group,
            "group_name": who.stats.name,
            "present": who.present,
            "up": who.up,
            "hidden": who.stats.hidden,
            "initiative": who.initiative,
            "dex": who.dex,
            "hp": who.hp,
            "max_hp": who.stats.hp,
            "temporary_hp": scene.wounds.temporary[who],
            "ac": who.stats.ac,
            "legendary": who.stats.legendary,
            "legendary_left": who.stats.legendary if who in refreshed else table.bosses.left(who),
            "death_saves": _death_saves(scene.wounds.death_saves(who)),
            "fate": scene.wounds.zero.fate(who),
            "state": scene.wounds.zero.state(who),
            "tied_before": before.get(who),
            "tied_after": after.get(who),
            "pending_damage": coming[who],
            "count": corrections[who][0]["count"] if who in corrections else None,
            "corrections": corrections.get(who, []),
            "plan": str(who.plan),
            "conditions": _conditions(who, who in seated),
            "effects": effects.get(who, []),
            "fields": who.row.given_fields(),
            "assumed": list(who.stats.assumed),
        }
        for who in scene.fighters
    ]


def _death_saves(saves: DeathSaves | None) -> DeathSavesData | None:
    if saves is None:
        return None
    return {"successes": saves.successes, "failures": saves.failures, "fate": saves.fate}


def letters(fighters: list[Fighter]) -> dict[Fighter, str]:
    """What each fighter's token bears."""
    initials = Counter(name[0].upper() for name in {who.stats.name for who in fighters})
    return {who: _letter(who, initials) for who in fighters}


def _letter(who: Fighter, initials: Counter[str]) -> str:
    first = who.stats.name[0].upper()
    if who.number:
        return f"{first}{who.number}"
    return first + who.name[1:2].strip() if initials[first] > 1 else first


def _conditions(who: Fighter, seated: bool) -> list[str]:
    conditions = [
        "" if seated else "arriving",
        "surprised" if who.surprised else "",
        who.off_guard,
        f"{signed(who.modifier)} to rolls" if who.modifier else "",
    ]
    return list(dict.fromkeys(filter(None, conditions)))

"""One field's value to and from text, as it stands in a cell, a typed line or a form."""

import re
from typing import Any

from initlib.errors import RosterError
from initlib.games import Game
from initlib.readers.old_school import ascending_ac, in_square_brackets
from initlib.readers.vocabulary import EDGE_WORDS, FLAG_WORDS, SIDES, SIZE_WORDS, latin
from initlib.roster.actions import ACTION_FIELDS, Action
from initlib.roster.fields import LIST_KINDS, MAX_LINE, Field
from initlib.roster.words import (
    LETTERS,
    QUOTED,
    listed,
    match_key,
    plain,
    quote,
    show,
    tidy,
    unquote,
)

_FLAGS = dict.fromkeys(("yes", "y", "true", "t", "1", "x", "on", "✓", "✔"), True)
_FLAGS |= dict.fromkeys(("no", "n", "false", "f", "0", "off", "none", "normal"), False)
_EDGES = {word: int(flag) for word, flag in _FLAGS.items()}
_EDGES |= {"advantage": 1, "disadvantage": -1}
_SHORT_SIZES = {
    "t": "tiny", "s": "small", "sm": "small", "m": "medium", "med": "medium", "mansized": "medium",
    "l": "large", "lg": "large", "h": "huge", "g": "gargantuan", "grg": "gargantuan",
    "colossal": "gargantuan",
}  # fmt: skip
_ACTION_KEYS = {match_key(name): field for field in ACTION_FIELDS.values() for name in field.names}


def read_value(field: Field, text: str) -> Any:
    """The checked value that the text gives to a field."""
    if len(text) > MAX_LINE:
        raise RosterError(f"{field.label} {show(text)} is longer than {MAX_LINE:,} characters.")
    return field.check(_read(field, tidy(text)))


def read_fields(field: Field, text: str, game: Game | None = None) -> dict[str, Any]:
    """The fields that a combatant's cell gives, which are two for hit points such as `14/20`."""
    if field.key == "ac":
        text = in_square_brackets(text)
        figure, *beside = re.split(r"(?i)(\[ ?[-−]?\d+ ?\]|(?<= )(?:a|de)scending)", text)
        ac = ascending_ac(read_value(field, figure), "".join(beside[:1]), game)
        return {"ac": field.check(ac)}
    found = field.key == "hp" and re.fullmatch(r"(?i)\s*(\d{1,9}) ?/ ?(\d{1,9})(?: ?hp)?\s*", text)
    if not found:
        return {field.key: read_value(field, text)}
    now, most = int(found[1]), field.check(int(found[2]))
    if not 0 < now <= most:
        raise RosterError(
            f"Hit points {show(text)} must be those left and then the maximum, such as 14/20. "
            "A fight starts with at least 1."
        )
    return {"hp": most} | ({"current_hp": now} if now < most else {})


def _read(field: Field, text: str) -> object:
    word = text.casefold()
    word = FLAG_WORDS.get(word) or EDGE_WORDS.get(match_key(word), word)
    match field.kind:
        case "flag":
            word = re.sub(r"[.,]0+$", "", word)
            if word not in (*_FLAGS, field.key):
                raise field.refuse("yes or no", text)
            return _FLAGS.get(word, True)
        case "edge" if word in _EDGES:
            return _EDGES[word]
        case "edge" if not re.search(r"\d", text):
            raise field.refuse("advantage, disadvantage or none", text)
        case "whole" | "bonus" | "edge" | "number":
            return _read_number(field, text)
        case "wholes":
            return _read_numbers(field, text)
        case "texts" | "tags" | "choices":
            return [unquote(part) for part in split(text, ",;/|")]
        case "dice":
            return _read_damage(latin(text))
        case "side":
            return SIDES.get(match_key(text), text)
        case "choice" if match_key(text) == "paralyzed":
            return "paralysed"
        case "choice" if field.key == "size":
            return _SHORT_SIZES.get(match_key(text)) or SIZE_WORDS.get(match_key(text), text)
    return text


def _read_number(field: Field, text: str) -> float:
    bare = latin(text).lower()
    if field.key in ("hp", "ac", "dex"):
        # A stat block explains these in brackets: 22 (3d8+9), 15 (leather armour), 14 (+2).
        bare = re.sub(rf"(?<=\d) ?(?:\([^()]*\)|{field.key}|each)$", "", bare)
        bare = re.sub(r"^(\d+) ?/ ?\1$", r"\1", bare)
    elif field.key == "initiative":
        bare = re.sub(r"^([+-]\d+) ?\(\d+\)$", r"\1", bare)
        bare = re.sub(r"^1?d20 ?(?=[+-])", "", "0" if bare in ("d20", "1d20") else bare)
    if re.fullmatch(r"[+-]?\d(?:[.,]\d{1,15})?e[+-]\d\d", bare):
        return float(bare.replace(",", "."))
    found = re.fullmatch(r"([+-]?) ?(\d{1,15})(?:([.,])(\d{1,15}))?", bare)
    if not found:
        raise field.refuse("one number", text)
    sign, whole, mark, fraction = found.groups("")
    if len(fraction) == 3 and int(whole) and (field.kind != "number" or mark == ","):
        raise RosterError(
            f"{field.label} {show(text)} could be thousands or a decimal. "
            f"Write {sign}{whole}{fraction} or {float(f'{sign}{whole}.{fraction}'):g}."
        )
    if field.key == "dex" and sign and int(whole) <= 10:
        raise RosterError(
            f"Dexterity {show(text)} looks like a modifier. Give the score, such as 14, "
            "or call it initiative."
        )
    return float(f"{sign}{whole}.{fraction}") if int(fraction or 0) else int(sign + whole)


def _read_numbers(field: Field, text: str) -> list[float]:
    if re.fullmatch(r"[+-]?\d+,0+", plain(text)):
        raise RosterError(
            f"{field.label} {show(text)} could be one number or two. "
            "Write it without the comma, or put / between the numbers."
        )
    parts = re.split(r"[,;/|& ]+", plain(text).lower().replace(" and ", " "))
    return [_read_number(field, part) for part in parts if part]


def _read_damage(text: str) -> str:
    """The dice in `5 (1d6 + 2) slashing`, or in a spreadsheet's `3.0`."""
    kinds = (
        "slashing|piercing|bludgeoning|acid|cold|fire|force|lightning|necrotic|poison|psychic|"
        "radiant|thunder"
    )
    text = re.sub(rf"(?i)(?: (?:{kinds}))?(?: damage)?$", "", text)
    found = re.fullmatch(r"\d+ ?\(([^()]*[dD][^()]*)\)|(\d+)[.,]0{1,2}", text)
    return found[1] or found[2] if found else text


def split(text: str, separators: str) -> list[str]:
    """The parts of a list. A separator inside quotation marks is only text."""
    parts = re.findall(rf"(?:{QUOTED}|[^{separators}])++", text)
    return [part.strip() for part in parts if part.strip()]


def write_value(field: Field, value: Any, between: str = " / ") -> str:
    """Text that `read_value` turns back into the value."""
    if value is None:
        return ""
    if field.kind == "wholes":
        return between.join(map(str, value))
    if field.kind in LIST_KINDS:
        return between.join(map(shield, value))
    if field.kind == "flag":
        return "yes" if value else "no"
    if field.kind == "edge":
        return ("none", "advantage", "disadvantage")[value]
    return f"{value:+}" if field.kind == "bonus" else str(value)


def shield(text: str) -> str:
    """Text as it can stand among separators: in quotation marks unless it is only words."""
    return text if re.fullmatch(rf"{LETTERS}(?:[ '’-]{LETTERS})*", text) else quote(text)


def read_action(text: str) -> Action:
    """A GM's own action, from text such as `flame tongue, kind melee, speed 5`."""
    if len(text) > MAX_LINE:
        raise RosterError(f"The action {show(text)} is longer than {MAX_LINE:,} characters.")
    name, *parts = split(tidy(text), ",") or [""]
    given: dict[str, Any] = {"name": unquote(name)}
    for part in parts:
        words = re.split(r"[ :=]+", part)
        size = 2 if match_key("".join(words[:2])) in _ACTION_KEYS else 1
        field = _ACTION_KEYS.get(match_key("".join(words[:size])))
        if not field or field.key in given:
            raise RosterError(
                f"{show(part)} cannot be read. After an action's name, give any of "
                f"{listed(list(ACTION_FIELDS)[1:])}, once each: kind melee, speed 5."
            )
        given[field.key] = read_value(field, " ".join(words[size:]))
    return Action.from_fields(given)


def write_action(action: Action) -> str:
    _, *given = action.given_fields().items()
    parts = (f"{key} {write_value(ACTION_FIELDS[key], value)}" for key, value in given)
    return ", ".join((shield(action.name), *parts))

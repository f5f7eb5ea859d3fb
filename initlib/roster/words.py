"""Small things done to text, shared by every reader and writer."""

import re
from collections.abc import Iterable

QUOTED = r'"(?:[^"]|"")*+"|“[^“”]*+”'
"""Text in quotation marks, in which a doubled mark stands for one."""

LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*+)+"
"""A word. A Mac saves an accent as a mark after its letter."""

_INVISIBLE = dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
_JOINERS = dict.fromkeys(map(ord, " -_.'’"))
_ASCII = (
    {ord("、"): ord(",")}
    | {0xFF01 + offset: 0x21 + offset for offset in range(94)}
    | dict.fromkeys(map(ord, "−–—‐‑‒"), ord("-"))
)


def tidy(text: str) -> str:
    """Text with single spaces, and without the invisible marks that come with pasting."""
    return " ".join(text.translate(_INVISIBLE).split())


def plain(text: str) -> str:
    """Text of the same length, with a keyboard's minus sign and no full-width characters."""
    return text.translate(_ASCII)


def match_key(text: str) -> str:
    """What two spellings share: `Long-Sword` and `longsword`, `hit_points` and `Hit Points`."""
    return plain(text).casefold().translate(_JOINERS)


def show(value: object) -> str:
    """A value as a message quotes it: short, and safe to print whatever it holds."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    text = "null" if value is None else str(value)
    shown = "".join(letter if letter.isprintable() else "�" for letter in text[:60])
    return f"“{shown}…”" if len(text) > 60 else f"“{shown}”"


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquote(text: str) -> str:
    if not re.fullmatch(QUOTED, text):
        return text
    return text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1]

"""5e stat blocks copied from a book, a web page or the Homebrewery."""

import re
from itertools import pairwise

from initlib.readers.decoding import numbered_lines
from initlib.readers.listing import Listing
from initlib.readers.statblocks import StatBlock
from initlib.readers.vocabulary import FIELD_WORDS, SIZE_WORDS, latin
from initlib.roster.fields import ABILITIES, FIELDS, FOES, MAX_LINE, SIZES
from initlib.roster.words import match_key, show, tidy

_HEADING = r"(?i)(?:(?:bonus|legendary|lair|mythic) )?actions|reactions|traits"
_ENTRY = r"((?:[A-Z][\w'’-]* |of |the |and ){0,4}[A-Z][\w'’-]*(?: \([^()]{1,50}\))?)\. (.*)"
_SCORE = r"(\d\d?) ?\([+-]?\d\d?\)"


def _label(key: str) -> str:
    names = (*FIELDS[key].names, *FIELD_WORDS[key].split(", "))
    return rf"(?i)\b(?:{'|'.join(names)})[ :]+"


def read_stat_blocks(text: str, listing: Listing) -> bool:
    """Read the text as stat blocks if it holds any. Otherwise say so and leave it."""
    if not re.search(_label("ac").removesuffix("[ :]+") + r"[ :*]++\d", text):
        return False
    lines = [(number, line) for number, raw in numbered_lines(text) if (line := _bare(raw))]
    # Every stat block has a line that gives the armour class alone, just under its name.
    armour = rf"{_label('ac')}\d\d?(?: ?\([^()]*\)[^,]*| initiative [^,]*)?"
    starts = []
    for index, (_, line) in enumerate(lines):
        if index and re.fullmatch(armour, line):
            above = (at for at in range(index - 1, max(index - 5, -1), -1))
            starts.append(next((at for at in above if _could_name(lines[at][1])), index - 1))
    if not starts:
        return False
    listing.source = "a stat block" if len(starts) == 1 else "stat blocks"
    for number, line in lines[: starts[0]]:
        listing.note(f"Line {number}, {show(line)}, is above the stat block: ignored.")
    listing.note(
        "All the lines under a name were taken as its stat block, and only what matters to turn "
        "order and a simple fight was read."
    )
    for start, end in pairwise((*dict.fromkeys(starts), len(lines))):
        number, name = lines[start]
        listing.check_room(len(listing.creatures) + 1)
        with listing.flagging(number):
            _block(name, [latin(line) for _, line in lines[start + 1 : end]]).add_to(
                listing, line=number
            )
    return True


def _bare(line: str) -> str:
    """A line without its Markdown, or the Homebrewery's marks."""
    line = re.sub(r"\{\{[\w,]*|\}\}|::|[*_#>]", "", line[:MAX_LINE]).replace("|", " ")
    return tidy(line).strip("-: ")


def _size(line: str) -> str | None:
    """The size in a line such as `Small fiend, neutral evil`."""
    words = [match_key(word) for word in line.replace(",", " ").split()]
    # Italian puts it second, and a name such as Huge Spider has no alignment after a comma.
    found = (SIZE_WORDS.get(word, word) for word in words[:2])
    size = next((word for word in found if word in SIZES), None)
    return size if size and ("," in line or len(words) == 1 or line.split()[-1].islower()) else None


def _could_name(line: str) -> bool:
    return not _size(line) and not any(re.match(_label(key), line) for key in ("hp", "initiative"))


def _block(name: str, lines: list[str]) -> StatBlock:
    block = StatBlock(name, FOES)
    sections = _sections(lines)
    head = " ".join(sections[""])
    block.put("size", _size(lines[0]) if lines else None)
    for key, figure in (("ac", r"\d+"), ("hp", r"\d+(?: ?/ ?\d+)?"), ("initiative", r"[+-]\d+")):
        if found := re.search(rf"{_label(key)}({figure})", head):
            block.put(key, found[1])
    _abilities(block, head)
    block.put_actions(_entries(sections.get("actions", [])))
    if legendary := sections.get("legendary actions"):
        block.put_legendary(" ".join(legendary))
    return block


def _sections(lines: list[str]) -> dict[str, list[str]]:
    section: list[str] = []
    sections = {"": section}
    for line in lines:
        if re.fullmatch(_HEADING, line):
            section = sections.setdefault(line.lower(), [])
        else:
            section.append(line)
    return sections


def _entries(lines: list[str]) -> list[tuple[str, str]]:
    """Each action's name and prose, which a PDF breaks over several lines."""
    entries: list[tuple[str, str]] = []
    for line in lines:
        found = re.fullmatch(_ENTRY, line)
        if found and (not entries or entries[-1][1].endswith(".")):
            entries.append((found[1], found[2]))
        elif entries:
            entries[-1] = entries[-1][0], f"{entries[-1][1]} {line}"
    return entries


def _abilities(block: StatBlock, head: str) -> None:
    # 2024 prints a score, a modifier and a save for each. 2014 lists the better saves apart.
    rows = re.findall(rf"(?i)\b(?:{'|'.join(ABILITIES)}) (\d\d?) [+-]?\d\d? ([+-]?\d\d?)\b", head)
    scores = [score for score, _ in rows] or re.findall(_SCORE, head.partition("Hit Points")[2])
    scores = scores or re.findall(_SCORE, head)
    if len(scores) != len(ABILITIES):
        if found := re.search(rf"{_label('dex')}(\d\d?)\b", head):
            block.put("dex", found[1])
        return
    block.put("dex", scores[1])
    listed = re.search(r"(?i)saving throws:? ((?:[a-z]{3} [+-]\d+,? ?)+)", head)
    saves = dict(re.findall(r"([a-z]{3}) ([+-]\d+)", listed[1].lower())) if listed else {}
    block.put_saves(
        scores, [save for _, save in rows] or [saves.get(ability) for ability in ABILITIES]
    )

"""One typed line, such as `4x Goblin +2 hp 7 ac 15`, into a combatant's fields.

A line is a name and then phrases. `59 hp` and `hp 59` are both phrases, so a number may belong
to the word on either side. Every reading is therefore tried, and the line must have exactly one.
A part between commas that has no reading is set aside, unless a number could hang on it.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from initlib.errors import RosterError
from initlib.readers.old_school import in_square_brackets
from initlib.readers.tokens import NUMERIC, STOPS, Tokens
from initlib.readers.values import read_fields, read_value
from initlib.readers.vocabulary import (
    EACH,
    EDGE_WORDS,
    FIELD_NAMES,
    GAME_WORDS,
    OTHER_FIGURES,
    SIDES,
    SIZE_WORDS,
    stat_called,
)
from initlib.roster.actions import MAX_PLAN, Action, find_action
from initlib.roster.fields import FIELDS, MAX_LIST, SIZES, TAG_NAMES, TAGS, Field
from initlib.roster.words import match_key, show, unquote

_SEPARATORS = STOPS | frozenset(":-/.·•")
_MAX_TOKENS = 500
_ASIDE = "aside"
_NAMED = "named "
"""Starts the key of a figure that is no field, and its label follows."""
_AFTER_FIGURE = (
    r"[^\s,;|()\[\]]*(?: ?/ ?\d+)*(?: (?:ft|feet|m)\b\.?)?(?: ?[(\[]\W?\d[\d\W]*?[)\]])?"
)
_D20 = r"1?d20(?: ?[+-] ?\d+)?"
_CHALLENGES = ("1/2", "1/4", "1/8")
# `Goblin (elite)` is a name in stored rosters, so these are tags only after a comma or a figure.
_EPITHETS = frozenset({"elite", "ultra", "viper", "asleep", "heavy armour"})
_DOUBTFUL = ("action", "size", "tags", "hidden")
_LONE_WORDS = {
    **{size: ("size", size) for size in SIZES},
    **{word: ("size", size) for word, size in SIZE_WORDS.items()},
    **{word: ("side", side) for word, side in SIDES.items()},
    **{word: ("tags", tag) for word, tag in TAG_NAMES.items()},
    **{word: ("advantage", edge) for word, edge in EDGE_WORDS.items()},
    **{word: ("surprised", "yes") for word, key in FIELD_NAMES.items() if key == "surprised"},
    "surprised": ("surprised", "yes"),
    "notsurprised": ("surprised", "no"),
    "alertincluded": ("tags", "alert / alert included"),
    "hidden": ("hidden", "yes"),
    "nothidden": ("hidden", "no"),
    "slow": ("move", "slow"),
    "fast": ("move", "fast"),
}
SPELLED = (
    *TAGS, *SIZES, "surprised", "hidden", "advantage", "disadvantage", "party", "foes", "enemy",
    "monster",
)  # fmt: skip
"""The lone words that change a fight, and that an aside may be a slip of the pen for."""


class _Phrase(NamedTuple):
    key: str
    text: str
    end: int
    """The index of the token after it."""
    ends_name: bool = True
    """False for words that could be the end of a name: Tom Small, Jack the Quick."""
    figure_first: bool = False


_Reading = tuple[tuple[str, str, bool], ...]
"""Each phrase's key and text, and whether its figure comes before its label."""


def _figures_first(reading: _Reading) -> int:
    return sum(figure_first for *_, figure_first in reading)


class Line(Tokens):
    """A typed line without its bullet or leading count."""

    def __init__(self, text: str, catalogue: Mapping[str, Action], signs_dex: bool = False) -> None:
        super().__init__(text)
        self.catalogue = catalogue
        self.signs_dex = signs_dex
        """Whether the game gives Dexterity as a modifier, so that `DEX +2` is in no doubt."""
        self.doubt = ""
        """The end of the name, if it could have been meant as an action, a size or a tag."""
        self.asides: list[str] = []
        """The parts that say nothing a roster can hold."""
        self.named: list[tuple[str, str]] = []
        """The label and the whole text of each figure that is no field: `SAN 60`."""
        self.said: dict[str, str] = {}
        """Each field's value as it was written."""
        self._aside_starts: set[int] = set()

    def fields(self) -> dict[str, Any]:
        size = len(self.tokens)
        if size > _MAX_TOKENS:
            raise RosterError(f"It has more than {_MAX_TOKENS} words. Give one combatant a line.")
        phrases = [list(self._phrases(index)) if index else [] for index in range(size)]
        # readings[i] holds up to two ways to read everything from token i on.
        readings: list[list[_Reading]] = [[] for _ in range(size)] + [[()]]
        for index in reversed(range(1, size)):
            ways = [
                ((phrase.key, phrase.text, phrase.figure_first), *rest) if phrase.key else rest
                for phrase in phrases[index]
                for rest in readings[phrase.end]
            ]
            readings[index] = sorted(dict.fromkeys(ways), key=_figures_first)[:2]
            if not ways and (end := self._end_of_aside(index)):
                aside = (_ASIDE, self._source(index, end), False)
                readings[index] = [(aside, *rest) for rest in readings[end]]
                phrases[index] = [_Phrase("", "", end, False)]
                self._aside_starts.add(index)
        start = self._end_of_name(phrases, readings)
        if not readings[start]:
            raise self._unreadable(start, phrases)
        # In `+2 attack +4`, the reading with every label before its figure is the natural one.
        best, *rivals = readings[start]
        if rivals and (_figures_first(best) or not _figures_first(rivals[0])):
            raise RosterError(
                f"{show(self._source(start, size))} can be read in two ways. "
                "Put commas between its parts."
            )
        given: dict[str, Any] = {"name": unquote(self._source(0, start))}
        for index in range(start - 1, 0, -1):
            if any(p.key in _DOUBTFUL and p.end == start for p in phrases[index]):
                self.doubt = self._source(index, start)
        for key, text, _ in best:
            if key == _ASIDE or (key == "action" and key in given):
                self.asides.append(text)
            elif key.startswith(_NAMED):
                self.named.append((key.removeprefix(_NAMED), text))
            elif key == "dex" and self.signs_dex and text[0] in "+-−":
                self.said["dex modifier"] = text
            elif key in ("tags", "game_stats"):
                given[key] = (*given.get(key, ()), *read_value(FIELDS[key], text))
            elif key in given:
                raise RosterError(
                    f"{FIELDS[key].label} is given twice, the second time as {show(text)}. "
                    "Say what each value is."
                )
            else:
                given |= read_fields(FIELDS[key], text)
                self.said[key] = text
        return given

    def _end_of_aside(self, index: int) -> int:
        """Where a harmless part that starts here ends, or 0 if it is not one."""
        end = self._stop(index)
        # In `Kael +9 gloom stalker` the bonus is the name's, but in `Kael, +9 stealth` it is not.
        after_bonus = self._kind(index - 1) == "signed" and all(
            token.kind in ("word", "quoted") for token in self.tokens[: index - 1]
        )
        after_level = self._keyword(max(index - 2, 0)) == (FIELDS["level"], index - 1)
        if end == index or not (after_bonus or after_level or self._word(index - 1) in STOPS):
            return 0
        if any(self._is_figure(at) for at in range(index, end)):
            return 0
        field, after = self._keyword(index)
        # `hp seven` and `hp (7)` are meant as figures, whereas `hit and run` is only words.
        return 0 if field and after + 1 >= end and field.kind in (*NUMERIC, "dice") else end

    def _end_of_bracket(self, index: int) -> int:
        """The closing bracket's index if only asides and epithets come before it, or else 0."""
        while index + 1 in self._aside_starts or self._epithet(index + 1) == self._stop(index + 1):
            index = self._stop(index + 1)
            if self._word(index) in (")", "]"):
                return index
        return 0

    def _epithet(self, index: int) -> int:
        """Where an epithet that starts here ends, or 0 if none does."""
        return next((end for end, word in self._runs(index) if TAG_NAMES.get(word) in _EPITHETS), 0)

    def _end_of_name(self, phrases: list[list[_Phrase]], readings: list[list[_Reading]]) -> int:
        size = len(self.tokens)
        if self._kind(0) == "quoted" and (readings[1] or self._word(1) in _SEPARATORS):
            return 1
        named = 0
        for index in range(1, size):
            if self._word(index) in ("(", "["):
                named = self._end_of_bracket(index)
            if index <= named:
                continue
            token, before = self.tokens[index], self.tokens[index - 1]
            spaced = before.end < token.start
            if token.text in ",;|:":
                return index
            if token.text in "([" or (token.text in _SEPARATORS and spaced):
                if token.text not in "([" and self._epithet(index + 1):
                    continue
                # Other words in brackets belong to the name: Goblin (archer).
                if readings[index] and self._word(index + 2) + self._kind(index + 1) != ")number":
                    return index
                continue
            if not (spaced or self._word(index - 1) in "([" or self._glued_bonus(index)):
                continue
            if any(phrase.ends_name and readings[phrase.end] for phrase in phrases[index]):
                return index if spaced or token.kind == "signed" else index - 1
            # A bonus or a statistic is never left inside a name, even when it cannot be read.
            if token.kind in ("signed", "dice") or self._starts_statistic(index):
                return index
            if any(phrase.key == "count" for phrase in phrases[index]):
                return index
        return size

    def _glued_bonus(self, index: int) -> bool:
        return self._word(index)[0] == "+" and self._kind(index - 1) != "number"

    def _unreadable(self, start: int, phrases: list[list[_Phrase]]) -> RosterError:
        reached = {start}
        for index in range(start, len(self.tokens)):
            if index in reached:
                reached.update(phrase.end for phrase in phrases[index])
        stuck = max(reached)
        part = show(self._source(stuck, max(stuck + 1, self._stop(stuck))))
        field, _ = self._keyword(stuck)
        if field:
            said = f"{part} does not give a value for {field.label.lower()}."
            labels = sum(bool(self._keyword(at)[0]) for at in range(len(self.tokens)))
            if labels > 1 and not any(map(self._is_figure, range(len(self.tokens)))):
                said += (
                    " If this line is a header, it needs a column called Name, and commas or tabs "
                    "between its columns."
                )
            return RosterError(said)
        if self._is_figure(stuck):
            return RosterError(
                f"{part} does not say what it is. Write it like init +3, hp 7 or damage 1d6, "
                "or start a table with a header such as “name, initiative, hp”."
            )
        return RosterError(
            f"{part} is not a field, an action or a tag. Put each combatant on a line of its own, "
            "a name with a comma in quotation marks, and a remark after //."
        )

    def _phrases(self, index: int) -> Iterator[_Phrase]:
        """Every phrase that can start at this token."""
        token = self.tokens[index]
        if token.text in _SEPARATORS or token.text in EACH:
            yield _Phrase("", "", index + 1, False)
        if token.text in ("x", "×", "*") and self._kind(index + 1) == "number":
            yield _Phrase("count", self._word(index + 1), index + 2)
        if token.kind == "number" and self._word(index + 1) in ("x", "×"):
            yield _Phrase("count", token.text, index + 2)
        # Other bare numbers could be rolls or hit points, but the 0 in `Gimli: 0` needs no sign.
        if token.kind == "signed" or (self._word(index - 1), token.text) == (":", "0"):
            yield _Phrase("initiative", token.text, index + 1)
        if token.kind == "dice" and re.fullmatch(_D20, token.text):
            yield _Phrase("initiative", token.text, index + 1)
        elif token.kind == "dice" and self._follows_attack(index):
            yield _Phrase("damage", token.text, index + 1)
        if self._is_fraction(index) and self._word(index - 1) != "/":
            field, after = self._keyword(index + 3)
            if field and field.key == "hp":
                yield _Phrase("hp", self._source(index, index + 3), after, True, True)
            if self._source(index, index + 3) not in _CHALLENGES:
                yield _Phrase("hp", self._source(index, index + 3), index + 3)
        if self._is_figure(index):
            field, after = self._keyword(index + 1)
            if field and self._fits(field, index):
                yield _Phrase(field.key, token.text, self._skip_aside(field, after), True, True)
            elif self._word(index - 1) in STOPS and self._word(index + 1) in OTHER_FIGURES:
                label = self._source(index + 1, index + 2)
                yield _Phrase(_NAMED + label, self._source(index, index + 2), index + 2, True, True)
        field, after = self._keyword(index)
        # `action points 3` starts like an action.
        if field and field.kind == "plan" and (stats := list(self._game_stat(index))):
            yield from stats
            return
        labelled = list(self._values(field, after)) if field else []
        yield from labelled
        if not labelled and token.kind == "word":
            known = [*self._lone_words(index), *self._game_stat(index)]
            named = self._named_figure(index)
            # Each of these starts with a word of ours: knife 45%, Move 8, Hero Points 1.
            longer = all(self._kind(one.end) == "word" for one in known)
            plainly = named and (
                "%" in named.text
                or token.text in OTHER_FIGURES
                or (longer and named.text.istitle())
            )
            yield from [named] if named and (plainly or not known) else known

    def _named_figure(self, index: int) -> _Phrase | None:
        """`SAN 60`, `speed 30 ft`, `Fighting (Brawl) 50%`, `THAC0 17 [+2]`."""
        *_, (after, word) = self._runs(index)
        label, words = self._source(index, after), range(index, after)
        after += 3 * (self._word(after) + self._kind(after + 1) + self._word(after + 2) == "(word)")
        after += self._word(after) in (":", "=")
        if not self._is_figure(after) or word in (*EACH, "x", "and"):
            return None
        unsigned, follows = self._kind(after) != "signed", self._kind(index - 1)
        # It must not be the end of a name: Big Tom +3, Level 3 Fighter -1, Guard (room 2).
        if word in OTHER_FIGURES:
            fits = follows != "word" or word in GAME_WORDS or (label.isupper() and unsigned)
        else:
            fits = self._word(index - 1) in ",;|%" or (unsigned and self._is_figure(index - 1))
            fits &= not any(self._keyword(at)[0] for at in words)
            fits &= not any(any(self._lone_words(at)) for at in words[1:])
        if not fits:
            return None
        tail = re.match(_AFTER_FIGURE, self.text[self.tokens[after].end :])
        stop = self.tokens[after].end + (tail.end() if tail else 0)
        end = sum(token.start < stop for token in self.tokens)
        return _Phrase(_NAMED + label, self._source(index, end), end)

    def _game_stat(self, index: int) -> Iterator[_Phrase]:
        """`ferocity 2`. Straight after a word it could be the end of a name, and is left so."""
        for end, word in self._runs(index) if self._kind(index - 1) != "word" else ():
            end += self._word(end) in (":", "=")
            if self._kind(end) in ("number", "signed") and (key := stat_called(word)):
                yield _Phrase("game_stats", f"{key} {self._word(end)}", end + 1)

    def _values(self, field: Field, index: int) -> Iterator[_Phrase]:
        """The values that can follow a field's name."""
        marked = self._word(index) in (":", "=")
        index += marked
        if field.kind in (*NUMERIC, "dice"):
            if (
                self._fits(field, index)
                or (
                    self._word(index - 1 - marked).startswith("dex")
                    and self._kind(index) == "signed"
                )
                or (field.key == "initiative" and re.fullmatch(_D20, self._word(index)))
            ):
                end = index + (3 if field.key == "hp" and self._is_fraction(index) else 1)
                if field.key == "ac":
                    words = in_square_brackets("".join(map(self._word, range(index, end + 3))))
                    both = re.fullmatch(r"-?\d+ ?\[-?\d+\]", words)
                    end += 3 if both else self._word(end) in ("ascending", "descending")
                yield _Phrase(field.key, self._source(index, end), self._skip_aside(field, end))
        elif field.kind == "wholes":
            end = index
            while self._kind(end) in ("number", "signed") and end - index <= 2 * MAX_LIST:
                end += 1
                if self._word(end) != "/":
                    yield _Phrase(field.key, self._source(index, end).replace(",", ", "), end)
                if (
                    self._word(end) == "/"
                    or self._word(end) == "and"
                    or (self._word(end) == "," and self._kind(end + 1) == "number")
                ):
                    end += 1
                elif self._kind(end) != "number":
                    break
        elif field.kind in ("choice", "flag", "edge"):
            if marked or self._accepts(field, self._word(index)):
                yield _Phrase(field.key, self._word(index), min(index + 1, len(self.tokens)))
        elif (end := self._end_of_text(index)) > index:
            text = self._source(index, end)
            text = unquote(text) if field.kind in ("side", "plan") else text
            yield _Phrase(field.key, text, end, marked or match_key(text) in SIDES)

    def _end_of_text(self, index: int) -> int:
        """Free text runs to the next comma, or to the next figure with its label."""
        stop = self._stop(index)
        for end in range(index + 1, stop):
            field, after = self._keyword(end)
            if field and self._fits(field, after + (self._word(after) in (":", "="))):
                return end
        return stop

    def _lone_words(self, index: int) -> Iterator[_Phrase]:
        """A size, a side, a tag or a plan, none of which needs a label."""
        best = None
        for end, word in self._runs(index):
            if word in _LONE_WORDS:
                # `Vecna the Hidden` is a name, but `Assassin hidden` must not be shown as one.
                hides = self._source(index, end) == "hidden" and self._word(index - 1) != "the"
                ends_name = hides or word.endswith(("advantage", "surprised"))
                best = _Phrase(*_LONE_WORDS[word], end, ends_name)
        end = start = index
        for _ in range(MAX_PLAN):
            ends = [stop for stop, word in self._runs(start) if find_action(word, self.catalogue)]
            if not ends:
                break
            end = ends[-1]
            weapon = find_action(self._source(start, end), self.catalogue)
            if weapon and weapon.kind in ("melee", "ranged") and self._word(end)[:1] == "+":
                field, after = self._keyword(end + 1)
                labelled = field and self._fits(field, end) and not self._is_figure(after)
                end += self._kind(end) == "signed" and not labelled
            if self._word(end) != "+":
                break
            start = end + 1
        if end > (best.end if best else index):
            best = _Phrase("action", self._source(index, end), end, False)
        if best:
            yield best

    def _skip_aside(self, field: Field, index: int) -> int:
        """Step over what a stat block adds in brackets: 22 (3d8+9), +4 (14), 18 (plate)."""
        stop = next((at for at in range(index, index + 12) if self._word(at) == ")"), None)
        if self._word(index) != "(" or not stop:
            return index
        kinds = {token.kind for token in self.tokens[index + 1 : stop] if token.text != ","}
        if field.key == "ac" and kinds == {"word"}:
            meant = any(any(self._lone_words(at)) for at in range(index + 1, stop))
            return index if meant else stop + 1
        if field.key == "initiative" and self._kind(index - 1) == "signed":
            return stop + 1 if (stop, *kinds) == (index + 2, "number") else index
        return stop + 1 if (field.key, *kinds) == ("hp", "dice") else index

    def _follows_attack(self, index: int) -> bool:
        """Whether dice are in brackets after a bonus to hit: `atk +6 (2d8+4)`."""
        labels = (self._keyword(at) for at in range(max(index - 4, 0), index - 1))
        return self._word(index - 1) == "(" and any(
            field and field.key == "attack" and after >= index - 2 for field, after in labels
        )

    @staticmethod
    def _accepts(field: Field, text: str) -> bool:
        try:
            read_value(field, text)
        except RosterError:
            return False
        return True

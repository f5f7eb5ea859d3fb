"""Descending AC, THAC0 and Hit Dice, to and from the ascending numbers that a roster holds."""

import re

from initlib.errors import RosterError
from initlib.games import Game, find_game
from initlib.roster.words import plain, show

UNARMOURED = 10
"""Ascending. No descending AC is worse, so a lone AC above this can only be ascending."""
BASES = (19, 20)
"""What the two halves of an AC add up to."""
THAC0 = r"thac[0oø]"
_HIT_DICE = r"(?:(½|¼|1/[248]|1d[24]\b)|(\d\d?)(?: ?([+-]) ?(\d\d?))?)(?![\d/]|d\d| ?hp)"


def descends(game: Game | None) -> bool:
    return game is not None and game.armour == "descending"


def old_school(game: Game | None) -> Game:
    """The game to read by when the text itself is old-school, whatever the GM plays."""
    return game if game and descends(game) else find_game("old-school-essentials")


def in_square_brackets(text: str) -> str:
    """`6 (13)` as `6 [13]`. Other figures in round brackets may be an AC with a shield."""
    found = re.fullmatch(r"(-?\d\d?) ?\((-?\d\d?)\)", plain(text).strip())
    return f"{found[1]} [{found[2]}]" if found and int(found[1]) + int(found[2]) in BASES else text


def ascending_ac(ac: int, beside: str, game: Game | None) -> int:
    """`beside` is what follows it: `[13]`, `descending`, `ascending`, or nothing."""
    base = old_school(game).ac_base
    if other := re.match(r"\[ ?(-?\d{1,3}) ?\]", plain(beside)):
        if ac + int(other[1]) not in BASES:
            raise RosterError(f"The two halves of AC {ac} {other[0]} disagree. Give one of them.")
        return max(ac, int(other[1]))
    follows_game = not beside and descends(game) and base - ac >= UNARMOURED
    return base - ac if follows_game or beside.lower() == "descending" else ac


def write_armour(ac: int, game: Game | None) -> str:
    if not game or not descends(game):
        return str(ac)
    if ac < UNARMOURED:
        return f"{ac} ascending"
    # The books that count from 19 print both.
    return f"{game.ac_base - ac}" + f" [{ac}]" * (game.ac_base == 19)


def read_thac0(text: str, game: Game | None) -> int:
    """The attack bonus that `17` or `17 [+2]` stands for."""
    found = re.match(r"(\d\d?)(?:[.,]0)?(?![.,d]?\d)(?: ?\[ ?([+-]?\d\d?) ?\])?", plain(text))
    if not found:
        raise RosterError(f"THAC0 must be a number such as 19, not {show(text)}.")
    return int(found[2]) if found[2] else old_school(game).ac_base - int(found[1])


def write_thac0(bonus: int, game: Game) -> str:
    if bonus >= game.ac_base or bonus < -UNARMOURED:
        return f"{bonus:+}"
    return f"{game.ac_base - bonus}" + f" [{bonus:+}]" * (game.ac_base == 19)


def from_hit_dice(text: str, basic_fantasy: bool = False) -> dict[str, int]:
    """The average hit points and the attack bonus of Hit Dice such as `2+1`, if that they are."""
    found = re.match(_HIT_DICE, plain(text))
    if not found:
        return {}
    if found[1]:
        return {"hp": 2 if found[1] in ("½", "1/2", "1d4") else 1, "attack": 0}
    dice, extra = int(found[2]), int(f"{found[3]}{found[4]}") if found[3] else 0
    if basic_fantasy:
        bonus = 0 if dice == 1 and extra < 0 else min(dice, 4 + dice // 2)
    else:
        rank = dice + (extra > 0)
        bonus = min(rank - 1, 3 + rank // 2, 14)
    return {"hp": max(1, 9 * dice // 2 + extra), "attack": max(0, bonus)}

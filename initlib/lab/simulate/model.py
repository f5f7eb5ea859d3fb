"""What a simulating table needs from whatever says what happens in its turns."""

from collections.abc import Sequence
from typing import Any, Protocol

from initlib.kit.fighter import Fighter
from initlib.kit.table import Attacks, Extra, Loss, Owner


class Stop(BaseException):
    """A model has seen enough. Not an Exception, so that no `except` in a rule can swallow it."""


class Upkeep(Protocol):
    """Work to do around each turn, such as timing conditions and rolling death saves."""

    def round_begins(self) -> None: ...

    def round_ends(self) -> None: ...

    def turn(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra, kind: str = ""
    ) -> bool:
        """Play a whole turn, from its opening to the table's `turn_over`."""

    def opens(self, fighters: Sequence[Fighter], extra: Extra) -> None:
        """The moment of these has come, whether or not they are up."""

    def closes(self, actors: Sequence[Fighter]) -> None:
        """Their turn proper is over."""

    def passes(self, who: Fighter) -> None:
        """Their moment comes with no turn from the rule."""

    def holds(self, who: Fighter) -> bool:
        """Whether a condition keeps them from acting."""


class Model:
    """What happens in the turns that a table gives out."""

    def take(
        self, who: Fighter | Sequence[Fighter], attacks: Attacks, extra: Extra
    ) -> Sequence[Fighter]:
        """Play a turn, and return those who took it."""
        raise NotImplementedError

    def asked(self, kind: str, owner: Owner, options: Sequence[Any], by_player: bool) -> None:
        """Somebody is about to choose among two or more options."""

    def declared(self, standing: Sequence[Fighter]) -> None:
        """These have just made their plans."""

    def lost(self, who: Fighter, cause: Loss) -> None:
        """Their moment has come and gone with no turn."""

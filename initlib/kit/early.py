"""For games where the GM calls for those who will pay to go early."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class CallAnswer:
    """An answer that stands beside the fighters' names, such as `Nobody else`.

    Attributes:
        key: Names it in saved fights.
        label: The button's text.
        side: Whose answer it is, so that a simulation goes by that side's way of playing.
    """

    key: str
    label: str
    side: str

    def __str__(self) -> str:
        return self.label

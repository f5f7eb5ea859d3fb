"""When a question applies, or an answer makes sense. It is data, so that any form can follow it."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class When:
    """It holds if any one case does. A case lists, for some questions, the answers that it needs.

    Combine them with `&` and `|`. A question that does not apply has no answer.
    """

    cases: tuple[Mapping[str, tuple[str, ...]], ...]

    def __or__(self, other: "When") -> "When":
        return When(self.cases + other.cases)

    def __and__(self, other: "When") -> "When":
        assert not any(mine.keys() & theirs.keys() for mine in self.cases for theirs in other.cases)
        return When(tuple({**mine, **theirs} for mine in self.cases for theirs in other.cases))

    def holds(self, answers: Mapping[str, object]) -> bool:
        return any(not _unmet(case, answers) for case in self.cases)

    def lacks(self, answers: Mapping[str, object]) -> str:
        """The least that would have to change: `rolls=everyone or players`."""
        nearest = min((_unmet(case, answers) for case in self.cases), key=len)
        return ", and ".join(f"{key}={' or '.join(wanted)}" for key, wanted in nearest.items())

    def describe(self) -> list[dict[str, list[str]]]:
        return [{key: list(wanted) for key, wanted in case.items()} for case in self.cases]


ALWAYS = When(({},))


def answer(key: str, *wanted: str) -> When:
    return When(({key: wanted},))


def _unmet(
    case: Mapping[str, tuple[str, ...]], answers: Mapping[str, object]
) -> dict[str, tuple[str, ...]]:
    return {key: wanted for key, wanted in case.items() if answers.get(key) not in wanted}

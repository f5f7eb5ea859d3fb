"""Advice worked out at build time, for each want alone, and the blocks that show it.

The home page, the essay and the page for advice all draw on this one search, so they agree.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import initlib
from initlib.lab.data import AdviceData, Advised
from initlib.lab.measure.presets import PRESETS
from initlib.lab.measure.wants import WANTS
from initlib.web.lab import describe
from tools.steps import ROOT, figures, games
from tools.steps.cache import cached, files_under
from tools.steps.markup import packed, render

ROSTER = "dragon"
SEED = 1
"""The browser's own, so that its search would give these very answers."""


def page() -> str:
    """The form of docs/advise.md, with a first answer for each want."""
    lab = describe()
    built = {
        "wants": lab["wants"],
        "keeps": lab["keeps"],
        "seconds": lab["seconds"],
        "presets": [{"id": one["id"], "name": one["name"]} for one in lab["presets"]],
        "games": [{"id": one.id, "title": one.name, **one.variant} for one in games.by_name()],
        "answers": answers(),
        "example": {"game": games.USUAL, "roster": ROSTER},
    }
    return render("advise.html", built=built)


def complaints() -> str:
    """The home page's complaints, each with what was advised for it."""
    return render("complaints.html", games=games.by_name(), usual_game=games.USUAL, **_shown())


def starting_points(root: str) -> str:
    """A table of the first answer to each complaint. `root` leads to the site's home."""
    return render("starting-points.html", root=root, page_of=_page_of, **_shown())


@cache
def answers() -> dict[str, AdviceData]:
    """By the want's id."""

    def make(folder: Path) -> None:
        found = figures.on_every_core(search_for, list(WANTS))
        text = json.dumps(dict(zip(WANTS, found, strict=True)))
        (folder / "advice.json").write_text(text, encoding="utf-8")

    sources = [*files_under(ROOT / "initlib", "*.py"), Path(__file__)]
    folder = cached("advice", [*sources, json.dumps(_in_use())], make)
    found: dict[str, AdviceData] = json.loads((folder / "advice.json").read_text("utf-8"))
    return found


def search_for(want: str) -> AdviceData:
    return initlib.advise(want, (), _in_use(), ROSTER, SEED).to_data()


def _in_use() -> dict[str, Any]:
    game = games.variants()[games.USUAL]
    return {"method": game["method"], "options": game["options"], "label": game["name"]}


def _shown() -> dict[str, Any]:
    return {
        "complaints": [(want, answers()[id]["advice"]) for id, want in WANTS.items()],
        "game": _in_use()["label"],
        "fight": PRESETS[ROSTER],
    }


def _page_of(advised: Advised) -> str:
    """The path of its method's page, set up with its options."""
    method, options = advised["method"], advised["options"]
    variant = {"name": advised["label"], "method": method, "options": options}
    return f"methods/{method}/" + (f"#variant={packed(json.dumps(variant))}" if options else "")

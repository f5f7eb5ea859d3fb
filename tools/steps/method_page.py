"""A method's page: the author's prose, and around it all that the class and the engine can give."""

import contextlib
import io
import re
from collections.abc import Collection, Mapping
from typing import Any

from markupsafe import Markup

import initlib
from initlib.kit import Method
from initlib.web.handout import handout
from initlib.workshop.loading import source_files
from tools.steps import BuildError, charts, stages, tables, widgets, workshop
from tools.steps.jobs import Job
from tools.steps.library import methods_in
from tools.steps.markup import python_code, render

SECTIONS = {
    "at-the-table": "At the table",
    "try-this": "Try this",
    "what-it-does-to-play": "What it does to play",
    "what-you-must-rule-on": "What you must rule on",
    "use-it-when": "Use it when",
    "avoid-it-when": "Avoid it when",
    "for-the-players": "For the players",
    "in-python": "In Python",
}
"""The headings that every page has, in this order. It may have others between them."""

WORKED_EVENTS = 12


def address(method: type[Method]) -> str:
    return f"methods/{method.id}.md"


def method_at(page: str) -> type[Method] | None:
    return next((method for method in initlib.methods() if address(method) == page), None)


def nav(pages: Collection[str]) -> list[dict[str, Any]]:
    families: dict[str, list[dict[str, str]]] = {}
    for method in initlib.methods():
        if address(method) in pages:
            families.setdefault(method.family.value, []).append({method.name: address(method)})
    return [{family: entries} for family, entries in families.items()]


def example(source: str) -> str:
    """A Python example, with what it prints."""
    output = Job(run_example, (source,), methods_in(source), without=()).result()
    return render("example.html", code=python_code(source), output=output)


def players_handout(method: type[Method], source: str) -> str:
    """The handout under the usual options."""
    if not (points := handout(method.id, source)):
        raise BuildError("The handout is empty.")
    return render("handout.html", points=points)


def run_example(source: str) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec(compile(source, "example", "exec"), {"__name__": "__main__"})
        except Exception as error:
            raise BuildError(f"The example raises {error!r}.") from error
    return printed.getvalue()


def lay_out(method: type[Method], html: str, meta: Mapping[str, Any]) -> str:
    """`html` is the page's Markdown, rendered, and `meta` is its front matter."""
    opening, *parts = re.split(r"(?=<h2 )", html)
    title, end, introduction = opening.partition("</h1>")
    sections = {}
    for part in parts:
        found = re.match(r'<h2 id="([^"]+)".*?</h2>', part, re.DOTALL)
        assert found
        sections[found[1]] = {"heading": Markup(found[0]), "body": Markup(part[found.end() :])}
    if missing := [heading for id, heading in SECTIONS.items() if id not in sections]:
        raise BuildError(f"The page needs the heading “## {missing[0]}”.")
    if "data-handout" not in sections["for-the-players"]["body"]:
        raise BuildError("The page needs a handout block, under “## For the players”.")

    catalogue = {other.id: other for other in initlib.methods()}
    stage = stages.Stage(method.id, seed=meta.get("seed", stages.SEED))
    events = stages.first_round(stage)
    unplaced = [key for key in tables.charts(method) if f'data-option="{key}"' not in html]
    return render(
        "method.html",
        method=method,
        title=Markup(title + end),
        introduction=Markup(introduction),
        sections=sections,
        widget=widgets.widget(stage),
        start=workshop.start(method.id),
        tables=[tables.chart(method, key) for key in unplaced],
        events=events[:WORKED_EVENTS],
        more_turns=sum(event["kind"] == "turn" for event in events[WORKED_EVENTS:]),
        chart=charts.for_method(
            method.id, meta, [id for id in meta.get("neighbours", {}) if id in catalogue], "../../"
        ),
        neighbours=[
            (catalogue[id], why)
            for id, why in meta.get("neighbours", {}).items()
            if id in catalogue
        ],
        family=[other for other in catalogue.values() if other.family is method.family],
        files={name: python_code(text) for name, text in source_files(method).items()},
    )

"""The title, description and picture that a chat or a forum shows for a link to each page."""

import io
import re
import textwrap
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import ClassVar

import PIL
from markupsafe import Markup
from PIL import Image, ImageDraw, ImageFont

from tools.steps import DOCS, ROOT, results
from tools.steps.cache import digest

FOLDER = "assets/previews"
ICON = DOCS / "assets" / "icon-512.png"
DISPLAY, TEXT = "fraunces", "source-sans-3"
FELT, ON_FELT, BRASS = "#17382f", "#f6efdc", "#e6b955"
MARGIN, COLUMN = 72, 740
LONGEST_DESCRIPTION = 200


@dataclass(frozen=True)
class Card:
    size: ClassVar[tuple[int, int]] = (1200, 630)

    picture: str
    """Its address in the site."""
    title: str
    description: str


def card(url: str, title: str, description: str | None, html: str) -> Card:
    """The page's heading says more than its title in the menu: "Run a fight" for "Table"."""
    name = url.strip("/").replace("/", "--") or "index"
    heading = next(iter(_texts("h1", html)), "").removesuffix("¶").strip()
    return Card(f"{FOLDER}/{name}.jpg", heading or title, description or _opening(html))


def _texts(tag: str, html: str) -> list[str]:
    without_footnotes = re.sub(r"<sup\b.*?</sup>", "", html)
    found = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", without_footnotes, re.DOTALL)
    return [Markup(inside).striptags() for inside in found]


def _opening(html: str) -> str:
    """As many whole sentences of the first prose as there is room for. A button is not prose."""
    paragraphs = _texts("p", html.partition("</h1>")[2])
    paragraph = next((text for text in paragraphs if re.search(r"[.?!]( |$)", text)), "")
    whole = re.match(rf".{{1,{LONGEST_DESCRIPTION - 1}}}[.?!](?= |$)", paragraph)
    return whole[0] if whole else textwrap.shorten(paragraph, LONGEST_DESCRIPTION, placeholder="…")


def write(site: Path, cards: list[Card]) -> None:
    tools = digest([Path(__file__), ICON, _font_file(DISPLAY), _font_file(TEXT), PIL.__version__])
    (site / FOLDER).mkdir(parents=True, exist_ok=True)
    for one in cards:
        picture = results.kept(one.picture, digest([tools, repr(one)]), partial(_jpeg, one))
        (site / one.picture).write_bytes(picture)


def _jpeg(card: Card) -> bytes:
    draw(card).save(file := io.BytesIO(), "JPEG", quality=85, subsampling=0)
    return file.getvalue()


def draw(card: Card) -> Image.Image:
    picture = _ground().copy()
    pen = ImageDraw.Draw(picture)
    title, large = _fit(card.title, DISPLAY, 600, largest=84, height=200)
    text, small = _fit(card.description, TEXT, 400, largest=38, height=160)
    rows = [(line, large, BRASS, 1.15) for line in title]
    rows += [("", small, ON_FELT, 0.6), *((line, small, ON_FELT, 1.3) for line in text)]
    top = 280 - sum(font.size * leading for _, font, _, leading in rows) / 2
    for line, font, colour, leading in rows:
        pen.text((MARGIN, top), line, colour, font)
        top += font.size * leading
    return picture


@cache
def _ground() -> Image.Image:
    ground = Image.new("RGB", Card.size, FELT)
    with Image.open(ICON) as icon:
        ground.paste(icon.resize((380, 380)), (MARGIN + COLUMN - 6, 90))
    pen = ImageDraw.Draw(ground)
    pen.line((MARGIN, 524, Card.size[0] - MARGIN, 524), BRASS, 2)
    pen.text((MARGIN, 584), "initlib", ON_FELT, _font(DISPLAY, 600, 40), "ls")
    motto = "Initiative for tabletop games"
    pen.text((Card.size[0] - MARGIN, 584), motto, ON_FELT, _font(TEXT, 400, 30), "rs")
    return ground


def _fit(
    text: str, family: str, weight: int, *, largest: int, height: int
) -> tuple[list[str], ImageFont.FreeTypeFont]:
    """The lines of a text, in the largest type that keeps them to so many pixels' height."""
    for size in range(largest, 20, -4):
        font = _font(family, weight, size)
        lines: list[str] = []
        for word in text.split():
            if lines and font.getlength(f"{lines[-1]} {word}") <= COLUMN:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) * size <= height:
            break
    return lines, font


@cache
def _font(family: str, weight: int, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(_font_file(family), size)
    font.set_variation_by_axes([weight])
    return font


def _font_file(family: str) -> Path:
    files = ROOT / "node_modules" / "@fontsource-variable" / family / "files"
    return files / f"{family}-latin-wght-normal.woff2"

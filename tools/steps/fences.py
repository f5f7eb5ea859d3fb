"""Find fenced blocks in a page's Markdown, and put built HTML in their place."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

import yaml

from tools.steps import BuildError

# A block runs to the first fence of its own length, so one that quotes another is left whole.
_BLOCK = re.compile(r"^(`{3,})([^`\n]*)\n(.*?)^\1 *$", re.MULTILINE | re.DOTALL)
_PLACE = re.compile(r'<div data-built="(\d+)"></div>')
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def blocks(markdown: str, kind: str) -> Iterator[str]:
    """The text of each block that opens with ```kind."""
    return (found[3] for found in _BLOCK.finditer(markdown) if found[2].strip() == kind)


def without_blocks(markdown: str) -> str:
    return _BLOCK.sub("", markdown)


def set_aside(markdown: str, build: Callable[[str, str], str | None]) -> tuple[str, list[str]]:
    """Build each block from its kind and text, and leave a marker that Markdown will not touch.

    A block for which `build` returns None stays as it is.
    """
    built: list[str] = []

    def replace(found: re.Match[str]) -> str:
        if (html := build(found[2].strip(), found[3])) is None:
            return found[0]
        built.append(html)
        return f'\n<div data-built="{len(built) - 1}"></div>\n'

    return _BLOCK.sub(replace, markdown), built


def put_back(html: str, built: list[str]) -> str:
    return _PLACE.sub(lambda found: built[int(found[1])], html)


def read_yaml(text: str, keys: Collection[str] = ()) -> dict[str, Any]:
    try:
        data = yaml.load(text, _LOADER) or {}
    except yaml.YAMLError as error:
        raise BuildError(f"This is not YAML: {error}") from error
    if not isinstance(data, dict):
        raise BuildError("Write lines of the form key: value.")
    if unknown := [key for key in data if keys and key not in keys]:
        raise BuildError(f"There is no key “{unknown[0]}”. The keys are {', '.join(keys)}.")
    return data

"""Publish examples/: notebooks as pages, and the other files as downloads."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import jupytext  # type: ignore[import-untyped]

from tools.steps import ROOT
from tools.steps.cache import files_under

EXAMPLES = ROOT / "examples"


def is_notebook(path: Path) -> bool:
    """A Jupyter file, or a Python file cut into cells in Jupytext's percent format."""
    if path.suffix == ".py":
        return bool(re.search(r"^# %%", path.read_text(encoding="utf-8"), re.MULTILINE))
    return path.suffix == ".ipynb"


def notebooks() -> list[str]:
    return [path.relative_to(ROOT).as_posix() for path in _files() if is_notebook(path)]


def other_files() -> list[Path]:
    return [path for path in _files() if not is_notebook(path) and path.suffix != ".md"]


def cells(page: str) -> list[Any]:
    return list(jupytext.read(ROOT / page).cells)


def downloads(site_url: str) -> dict[str, bytes]:
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in other_files()}
    return files | {download_of(page): for_jupyter(page, site_url) for page in notebooks()}


def download_of(page: str) -> str:
    return f"downloads/{Path(page).stem}.ipynb"


def download_button(address: str) -> str:
    return f'<p><a class="button" href="{address}" download>Download this notebook</a></p>'


def for_jupyter(page: str, site_url: str) -> bytes:
    """A notebook to download. Away from the site, its links need whole addresses."""

    def whole(link: re.Match[str]) -> str:
        address = urljoin(f"{site_url.rstrip('/')}/{page}", link[0])
        return address if "://" in link[0] else re.sub(r"(/index)?\.md\b", "/", address)

    notebook = jupytext.read(ROOT / page)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # Random ids would make every build differ.
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(?<=\]\()[^#)][^)]*", whole, cell.source)
    return str(jupytext.writes(notebook, "ipynb")).encode()


def _files() -> list[Path]:
    def hidden(path: Path) -> bool:
        return any(part.startswith((".", "__")) for part in path.relative_to(EXAMPLES).parts)

    return [path for path in files_under(EXAMPLES) if not hidden(path)]

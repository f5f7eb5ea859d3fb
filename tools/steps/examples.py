"""Publish examples/: notebooks as pages, and the other files as downloads."""

import re
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import jupytext  # type: ignore[import-untyped]

from tools.steps import ROOT, BuildError
from tools.steps.cache import files_under

EXAMPLES = ROOT / "examples"
UNDESCRIBED = 'alt="No description has been provided for this image"'
"""What nbconvert writes on every chart."""


def is_notebook(path: Path) -> bool:
    """A Jupyter file, or a Python file cut into cells in Jupytext's percent format."""
    if path.suffix == ".py":
        return bool(re.search(r"^# %%", path.read_text(encoding="utf-8"), re.MULTILINE))
    return path.suffix == ".ipynb"


def notebooks() -> list[str]:
    return [path.relative_to(ROOT).as_posix() for path in _files() if is_notebook(path)]


def other_files() -> list[Path]:
    return [path for path in _files() if not is_notebook(path) and path.suffix != ".md"]


def read(page: str) -> Any:
    notebook = jupytext.read(ROOT / page)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # Random ids would make every build differ.
    return notebook


def write(notebook: Any) -> str:
    return str(jupytext.writes(notebook, "ipynb"))


def downloads(site_url: str) -> dict[str, bytes]:
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in other_files()}
    return files | {download_of(page): for_jupyter(page, site_url) for page in notebooks()}


def download_of(page: str) -> str:
    return f"downloads/{Path(page).stem}.ipynb"


def offer_download(html: str, address: str) -> str:
    link = f'<p><a class="button" href="{address}" download>Download this notebook</a></p>'
    return html.replace("</h1>", f"</h1>{link}", 1)


def for_jupyter(page: str, site_url: str) -> bytes:
    """A notebook to download. Away from the site, its links need whole addresses."""
    here = f"{site_url.rstrip('/')}/{Path(page).with_suffix('').as_posix()}/"
    notebook = read(page)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(
                r"(?<=\]\()[^#)][^)]*", lambda to: urljoin(here, to[0]), cell.source
            )
    return write(notebook).encode()


def describe_charts(html: str, page: str) -> str:
    """Give each chart, as its alt text, the `# Chart:` comment of the cell that draws it."""
    comments = [
        " ".join(comment.replace("\n#", " ").split())
        for cell in read(page).cells
        for comment in re.findall(r"^# Chart: (.*(?:\n# (?!Chart: ).*)*)", cell.source, re.M)
    ]
    if (charts := html.count(UNDESCRIBED)) != len(comments):
        raise BuildError(
            f"Each chart needs a “# Chart:” comment. Charts: {charts}. Comments: {len(comments)}."
        )
    for comment in comments:
        html = html.replace(UNDESCRIBED, f'alt="{escape(comment)}"', 1)
    return html


def tidy_notebook(html: str) -> str:
    """Give a notebook the site's own look, without nbconvert's styles and foreign scripts."""
    html = re.sub(r"<(script|style|clipboard-copy)\b.*?</\1>", "", html, flags=re.DOTALL)
    html = re.sub(r'<div class="clipboard-copy-txt".*?</div>', "", html, flags=re.DOTALL)
    html = re.sub(
        r'<div class="highlight-ipynb[^"]*"><pre>(.*?)</pre>',
        r'<div class="highlight"><pre><code tabindex="0">\1</code></pre>',
        html,
        flags=re.DOTALL,
    )
    html = html.replace('class="jp-Cell-inputWrapper" tabindex="0"', 'class="jp-Cell-inputWrapper"')
    return html.replace('class="anchor-link"', 'class="headerlink"')


def _files() -> list[Path]:
    def hidden(path: Path) -> bool:
        return any(part.startswith((".", "__")) for part in path.relative_to(EXAMPLES).parts)

    return [path for path in files_under(EXAMPLES) if not hidden(path)]

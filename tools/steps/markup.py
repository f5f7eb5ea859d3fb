"""HTML for the build steps: templates that escape their values, and highlighted code."""

import base64
import zlib
from functools import cache
from pathlib import Path

import jinja2
import pygments
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from tools.steps import results
from tools.steps.cache import digest

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def render(template: str, **values: object) -> Markup:
    """Fill one of tools/steps/templates/."""
    return Markup(_templates.get_template(template).render(values))


def packed(text: str) -> str:
    """Text for a link's fragment, as docs/src/store/links.ts packs it."""
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@cache
def python_code(source: str) -> Markup:
    def highlight() -> str:
        return str(pygments.highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))

    version = digest([Path(__file__), pygments.__version__])
    spans = results.kept(["highlighted", digest([source])], version, highlight)
    return Markup(f'<div class="highlight"><pre><code tabindex="0">{spans}</code></pre></div>')

"""The only code that knows MkDocs: it hands each event to plain functions in tools/steps/."""

# ruff: noqa: E402

import os
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

CHECKOUT = str(Path(__file__).resolve().parents[1])
sys.path.insert(0, CHECKOUT)

from tools.steps import (
    BuildError,
    bundle,
    characters,
    examples,
    material,
    method_page,
    nav,
    offline,
    pages,
    previews,
    pyodide,
    search,
    simulations,
    widgets,
)

log = get_plugin_logger("initlib")
in_hand: dict[str, pages.Page] = {}
listed: dict[str, search.Listed] = {}
cards: dict[str, previews.Card] = {}


class Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


def on_startup(command: str, dirty: bool) -> None:
    os.environ["INITLIB_COMMAND"] = command


def on_config(config: MkDocsConfig) -> None:
    config.extra["serving"] = os.environ.get("INITLIB_COMMAND") == "serve"
    if config.extra["serving"]:
        # Import everything afresh, so that an edited rule reaches the pages that show it.
        for name in [name for name in sys.modules if name.split(".")[0] in ("initlib", "tools")]:
            del sys.modules[name]
        exec(compile(Path(__file__).read_bytes(), __file__, "exec"), globals())
    if CHECKOUT not in sys.path:  # MkDocs restores sys.path after it loads a hook.
        sys.path.insert(0, CHECKOUT)


def on_files(files: Files, config: MkDocsConfig) -> None:
    simulations.prepare()
    python = pyodide.pack()
    app = config.extra["app"] = bundle.build(python.index)
    for address, path in {**python.files, **app.files}.items():
        files.append(File.generated(config, address, abs_src_path=str(path)))
    for address in examples.notebooks():
        files.append(Notebook(address, CHECKOUT, config.site_dir, config.use_directory_urls))
    for address, content in examples.downloads(config.site_url or "").items():
        files.append(File.generated(config, address, content=content))
    files.append(File.generated(config, characters.ADDRESS, content=characters.asset()))
    found = [file.src_uri for file in files.documentation_pages()]
    config.nav = nav.expand(config.nav or [], found, {"methods/*": method_page.nav(found)})


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    path = page.file.src_uri
    in_hand[path] = pages.Page(path, page.meta, log.warning)
    return in_hand[path].before_markdown(markdown)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    path, sections = page.file.src_uri, [str(section.title) for section in page.ancestors]
    title = page.meta.get("title", page.title)
    listed[path] = search.Listed(path, page.url, title, page.meta, sections)
    html = in_hand.pop(path).after_markdown(html)
    cards[path] = previews.card(page.url, str(title), page.meta.get("description"), html)
    page.meta["card"] = cards[path]
    for address, source in widgets.files_for(html).items():
        if address not in files.src_uris:
            files.append(File.generated(config, address, abs_src_path=str(source)))
    return html


@event_priority(-100)  # After the search index is written.
def on_post_build(config: MkDocsConfig) -> None:
    material.patch_script(Path(config.site_dir))
    material.patch_search(Path(config.site_dir), bundle.search_ranking())
    search.extend_index(Path(config.site_dir), list(listed.values()))
    previews.write(Path(config.site_dir), list(cards.values()))
    offline.write_service_worker(Path(config.site_dir), development=config.extra["serving"])


def on_build_error(error: Exception) -> None:
    if isinstance(error, BuildError):
        raise PluginError(str(error)) from None

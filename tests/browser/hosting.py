"""One build of the site and one server for a whole run, however many processes share it.

A run that selects only sweeps gets the full build, and any other the quick one. The build starts
as soon as a browser test is selected, and the other tests run first, so that nobody waits for it.
"""

import fcntl
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest

from tools import preview
from tools.steps import BuildError

HOSTED = pytest.StashKey[tuple[str, str]]()
BUILDING = pytest.StashKey[Future]()


@dataclass
class Site:
    url: str
    """The home page's address."""
    folder: Path


def hosted(config):
    """The site's address and folder. The main process serves it, and tells its workers."""
    if hasattr(config, "workerinput"):
        return config.workerinput["site"]
    if HOSTED not in config.stash:
        stack = ExitStack()
        config.add_cleanup(stack.close)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "site"
        config.stash[HOSTED] = stack.enter_context(preview.serve(folder)).url, str(folder)
    return config.stash[HOSTED]


def build_once(site, quick):
    """The first process to get here builds. The others wait for it, and share its outcome."""
    fault = site.folder.with_name("fault")
    with site.folder.with_name("lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not fault.exists():
            try:
                preview.build(site.folder, site.url, quick=quick)
                fault.touch()
            except BuildError as error:
                fault.write_text(str(error), encoding="utf-8")
    if message := fault.read_text(encoding="utf-8"):
        pytest.fail(message, pytrace=False)
    return site


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["site"] = hosted(node.config)


@pytest.hookimpl(trylast=True)  # Once -m and -k have chosen.
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: "site" in item.fixturenames)
    visitors = [item for item in items if "site" in item.fixturenames]
    if visitors and not config.option.collectonly:
        url, folder = hosted(config)
        quick = not all(item.get_closest_marker("sweep") for item in visitors)
        builder = ThreadPoolExecutor(1)
        config.add_cleanup(builder.shutdown)
        config.stash[BUILDING] = builder.submit(build_once, Site(url, Path(folder)), quick)


@pytest.fixture(scope="session")
def site(pytestconfig):
    return pytestconfig.stash[BUILDING].result()

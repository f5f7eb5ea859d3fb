"""The parts in which Python reaches the browser."""

import gzip
import json
import zipfile

import pytest

import initlib
from tools.bench.boot import MOST_INITLIB
from tools.steps import ROOT, cache, library, pyodide


@pytest.fixture(scope="module")
def packed():
    return pyodide.pack()


def listing(packed, name):
    with gzip.open(packed.files[packed.index["parts"][name][0]]) as part:
        return json.loads(part.readline())


def held(packed, *names):
    sizes = (pair for name in names for pair in listing(packed, name).items())
    return {path for path, size in sizes if isinstance(size, int)}


def test_every_methods_page_starts_within_the_budget(packed):
    sizes = {name: size for name, (_, size) in packed.index["parts"].items()}
    for method in initlib.methods():
        assert sizes["initlib-core"] + sizes[f"initlib-rule-{method.id}"] <= MOST_INITLIB, method.id


def test_a_page_starts_with_its_own_rule_and_no_source_reader_or_lab(packed):
    paths = held(packed, "initlib-core", "initlib-rule-popcorn")
    rules = [path for path in paths if "/rules/" in path and "/__init__." not in path]
    assert [path.rpartition("/")[2].partition(".")[0] for path in rules] == ["popcorn"]
    assert all(path.endswith(".pyc") for path in paths)
    assert not [path for path in paths if "/lab/" in path or "/readers/" in path]


def test_every_file_is_there_at_the_start_or_known_to_be_in_a_later_part(packed):
    promised = {p: name for p, name in listing(packed, "initlib-core").items() if type(name) is str}
    assert promised == {path: name for name in pyodide.LATER for path in held(packed, name)}
    known = {path.removesuffix("c") for path in held(packed, "stdlib-boot") | promised.keys()}
    with zipfile.ZipFile(pyodide.PACKAGE / "python_stdlib.zip") as stock:
        standard = {f"{pyodide.STDLIB}/{name}" for name in stock.namelist() if name.endswith(".py")}
    own = {f"{pyodide.HOME}/{path.relative_to(ROOT)}" for path in ROOT.glob("initlib/**/*.py")}
    assert standard | own <= known


def test_what_initlib_imports_only_when_wanted_comes_with_the_rest_of_it(packed):
    wanted = {f"{pyodide.STDLIB}/{name}.pyc" for name in ("csv", "difflib", "encodings/cp1252")}
    assert wanted <= held(packed, "initlib-rest")


def test_python_starts_without_an_event_loop_or_installer_but_can_word_an_exception(packed):
    paths = {path.removeprefix(f"{pyodide.STDLIB}/") for path in held(packed, "stdlib-boot")}
    modules = {path.partition("/")[0].removesuffix(".pyc") for path in paths}
    assert not modules & {"asyncio", "ssl", "logging", "shutil", "zipfile"}
    assert {"traceback", "_colorize"} <= modules


def test_a_changed_rule_is_packed_anew_and_the_other_rules_stay(packed, monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    name = "rules/drawn/troika.py"
    monkeypatch.setitem(library.SOURCES, name, library.SOURCES[name] + "\nMARK = 'a new line'\n")
    again = pyodide.pack()
    before, after = packed.index["parts"], again.index["parts"]
    changed = {part for part in before if before[part] != after[part]}
    assert changed == {"initlib-rule-troika", "initlib-rest", "initlib-sources"}
    rule = again.files[after["initlib-rule-troika"][0]]
    assert b"a new line" in gzip.decompress(rule.read_bytes())

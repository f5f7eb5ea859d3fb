"""The build steps that need no browser."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from material.plugins.search.plugin import Parser

from tools.steps import cache, examples, library, markup, nav, offline, reference, search


def test_starred_nav_lines_take_the_pages_that_no_other_line_names():
    written = [
        {"Guide": ["guide/rosters.md", "guide/*"]},
        {"Essays": ["essays/*"]},
        {"Methods": ["methods/*"]},
    ]
    pages = ["guide/rosters.md", "guide/api.md", "guide/index.md", "methods/a.md"]
    assert nav.expand(written, pages, {"methods/*": [{"Family": ["methods/a.md"]}]}) == [
        {"Guide": ["guide/rosters.md", "guide/index.md", "guide/api.md"]},
        {"Methods": [{"Family": ["methods/a.md"]}]},
    ]


def test_a_cached_step_runs_again_only_when_its_input_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source, runs = tmp_path / "source", []
    for text in ("one", "one", "two", "one"):
        source.write_text(text)
        cache.cached("step", [source], lambda out: runs.append(source.read_text()))
    assert runs == ["one", "two"]


def test_a_step_that_fails_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    with pytest.raises(ZeroDivisionError):
        cache.cached("step", ["input"], lambda out: (out / "half").write_text("") / 0)
    assert cache.files_under(tmp_path) == []


def test_two_builds_that_fill_one_folder_at_once_both_get_it_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    both_filling = Barrier(2)

    def make(out):
        (out / "first").touch()
        both_filling.wait()
        (out / "second").touch()

    with ThreadPoolExecutor(2) as pool:
        (folder,) = set(pool.map(lambda _: cache.cached("step", ["input"], make), range(2)))
    assert cache.files_under(tmp_path) == [folder / "first", folder / "second"]


def test_what_was_made_while_its_input_changed_is_not_used_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source = tmp_path / "source"

    def copy(out):
        (out / "copy").write_text(source.read_text())

    source.write_text("one")
    cache.cached("step", [source], lambda out: (source.write_text("two"), copy(out)))
    source.write_text("one")
    assert (cache.cached("step", [source], copy) / "copy").read_text() == "one"


def test_a_step_keeps_its_last_few_folders_and_any_that_may_be_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def use(number):
        return cache.cached("step", [str(number)], lambda out: None)

    folders = [use(number) for number in range(cache.KEPT + 2)]
    assert all(folder.exists() for folder in folders)
    for long_ago, folder in enumerate(folders):
        os.utime(folder, (long_ago, long_ago))
    use(0)
    assert set((tmp_path / "step").iterdir()) == {folders[0], *folders[3:]}


def test_search_reads_the_same_words_in_code_without_its_colours():
    def read(html):
        parser = Parser()
        parser.feed(html)
        return "".join(text for section in parser.data for text in section.text)

    code = markup.python_code("if a < 2:\n    print('<b>')\n")
    page = f"<p>Run <span data-search-exclude>not</span>this.</p>{code}"
    assert search.to_index(page).count("<span") == 1
    assert read(search.to_index(page)) == read(page)
    assert "if a &lt; 2:" in read(page)


@pytest.mark.parametrize(
    ("shown", "edited", "written_again"),
    [
        ("::: initlib.kit", "kit/method.py", True),
        ("::: initlib.kit", "rules/drawn/troika.py", False),
        ("::: initlib.rules.drawn.troika", "rules/drawn/troika.py", True),
    ],
)
def test_the_reference_follows_what_it_shows(tmp_path, monkeypatch, shown, edited, written_again):
    monkeypatch.setattr(library, "PACKAGE", shutil.copytree(library.PACKAGE, tmp_path / "initlib"))
    before = reference.version(shown, [])
    with (library.PACKAGE / edited).open("a") as file:
        file.write('"""A docstring."""\n')
    assert (reference.version(shown, []) != before) == written_again


def test_a_python_file_is_a_notebook_only_if_it_has_cells(tmp_path):
    (tmp_path / "study.py").write_text("# %% [markdown]\n# A study\n")
    (tmp_path / "rule.py").write_text("LUCK = 10 % 3\n")
    assert [path.name for path in tmp_path.iterdir() if examples.is_notebook(path)] == ["study.py"]


def test_under_mkdocs_serve_the_service_worker_only_removes_itself(tmp_path):
    offline.write_service_worker(tmp_path, development=True)
    script = (tmp_path / offline.NAME).read_text()
    assert "unregister" in script
    assert "fetch" not in script

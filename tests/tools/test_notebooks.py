"""The notebooks, as pages and as downloads."""

import json
import re
from contextlib import redirect_stdout
from html import unescape
from io import StringIO

import pytest
from mkdocs_jupyter.convert import nb2html

from tools.steps import DOCS, BuildError, examples, notebooks

SITE = "https://example.org/initiative/"
PAGES = [
    f"examples/{path.name}" for path in examples.EXAMPLES.glob("*.py") if examples.is_notebook(path)
]
DRAW = "import matplotlib.pyplot as plt\nplt.figure(figsize=(1, 1)).add_subplot()\nplt.show()"


@pytest.mark.parametrize("page", sorted(PAGES))
def test_a_downloads_links_lead_to_the_sites_pages(page):
    cells = json.loads(examples.for_jupyter(page, SITE))["cells"]
    prose = "".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    links = re.findall(r"\]\((.*?)\)", prose)
    assert f"{SITE}guide/measuring/" in links
    for link in links:
        assert (DOCS / f"{link.removeprefix(SITE).rstrip('/')}.md").is_file()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "ROOT", tmp_path)
    monkeypatch.setattr(notebooks, "ROOT", tmp_path)

    def run(*cells, most_fights=None):
        text = "# %% [markdown]\n# # A study\n" + "".join(f"\n# %%\n{cell}\n" for cell in cells)
        (tmp_path / "study.py").write_text(text)
        (tmp_path / "study.ipynb").write_text(notebooks.run("study.py", most_fights))
        html = nb2html(str(tmp_path / "study.ipynb"), no_prompt=True)
        return examples.describe_charts(examples.tidy_notebook(html), "study.py")

    return run


def words(page):
    return re.sub("<.*?>", "", page)


def outputs(page):
    return [unescape(one) for one in re.findall("<pre>(?!<code)(.*?)</pre>", page, re.DOTALL)]


def test_a_page_shows_what_each_cell_prints_and_its_last_value(run):
    page = run("x = 6\nprint('<b>')", "x * 7")
    assert "x * 7" in words(page)
    assert outputs(page) == ["<b>\n", "42"]
    assert "<b>" not in page


def test_a_cell_that_fails_stops_the_build(run):
    with pytest.raises(BuildError, match=r"ZeroDivisionError.*\n1 / 0"):
        run("1 / 0")


def test_each_chart_gets_its_own_description_or_the_build_stops(run):
    page = run(f'# Chart: Wins, "by\n# side".\n{DRAW}', f"# Chart: Waits.\n{DRAW}")
    described = re.findall(r"""<img alt=(["'])(.*?)\1""", page)
    assert [unescape(text) for _, text in described] == ['Wins, "by side".', "Waits."]
    with pytest.raises(BuildError, match=r"Charts: 2\. Comments: 1"):
        run(f"# Chart: Waits.\n{DRAW}\n{DRAW}")


def test_a_quick_page_plays_the_fights_that_it_shows_and_says_how_many(run):
    cells = ("WIN_FIGHTS = 2_000", "WIN_FIGHTS")
    quick, full = run(*cells, most_fights=200), run(*cells)
    assert (outputs(quick), outputs(full)) == (["200"], ["2000"])
    assert "WIN_FIGHTS = 200\n" in words(quick)
    assert "only 200 fights" in quick
    assert "only" not in words(full)


def test_kept_fights_give_the_report_that_the_library_would(run):
    cell = """import initlib
roster = initlib.read_roster("Party\\nMira +3, hp 24\\nTom\\nMonsters\\n2x Orc +1, AC 13")
report = initlib.compare(["dnd5e", {"method": "popcorn", "label": "Ours"}], roster, 30, seed=7)
print(report.to_data(), report.example("foes_all_first").save())"""
    with redirect_stdout(StringIO()) as printed:
        exec(cell, {})
    assert outputs(run(cell)) == [printed.getvalue()]

"""What comes first in the site's search."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.nicknames import NICKNAMES
from tests.browser.sweeping import swept
from tools.steps import games

GAMES = {
    "dnd": "dnd-5e",
    "D&D": "dnd-5e",
    "dungeons and dragons": "dnd-5e",
    "d and d 5th edition": "dnd-5e",
    "dnd 2024": "dnd-2024",
    "3.5": "dnd-35",
    "adnd": "adnd-2e",
    "AD&D first edition": "adnd-1e",
    "Pathfinder": "pathfinder-2e",
    "PF2e": "pathfinder-2e",
    "how does initiative work in pathfinder": "pathfinder-2e",
    "V5": "vampire-5e",
    "5e 2024": "dnd-2024",
    "SotDL": "shadow-of-the-demon-lord",
    "star trek": "star-trek-adventures",
    "PF1e": "pathfinder-1e",
    "OSE": "old-school-essentials",
    "B/X": "old-school-essentials",
    "bx": "old-school-essentials",
    "CoC": "call-of-cthulhu",
    "call of cthulhu initiative": "call-of-cthulhu",
    "Mork Borg": "mork-borg",
    "morkborg": "mork-borg",
    "SWADE": "savage-worlds",
    "wfrp": "warhammer-4e",
    "DCC": "dungeon-crawl-classics",
    "blades": "blades-in-the-dark",
    "shadow dark": "shadowdark",
    "cyberpunk": "cyberpunk-red",
    "fate": "fate-core",
    "travel": "traveller-mongoose-2e",
    "mongoose traveller 1e": "traveller-mongoose",
    "swords and wizardry": "swords-and-wizardry",
    "rules cyclopedia": "becmi",
    "L5R": "legend-of-the-five-rings",
    "masks": "masks",
    "mutants and masterminds": "mutants-and-masterminds",
    "ICRPG": "index-card-rpg",
}
PAGES = {
    "iniziativa": "",
    "инициатива": "",
    "popcorn": "methods/popcorn/",
    "Beyond the Wall": "methods/static/",
    "table": "table/",
}


@pytest.fixture(scope="module")
def search(open_profile):
    """Types a query, and gives each result's first link."""
    tab = open_profile()
    page = tab.open("guide/notices/")
    box = page.locator(".md-search__input")
    results = page.locator(".md-search-result__item > a:first-child")

    def search(query):
        box.fill("")
        box.press("End")  # Material reads the box when a key comes up.
        expect(results).to_have_count(0)
        box.fill(query)
        box.press("End")
        return results

    yield search
    page.context.close()
    tab.check()


@pytest.mark.sweep
def test_a_game_comes_first_for_its_name(site, search):
    for game in games.games():
        address = f"{site.url}games/#{game.id}"
        expect(search(game.name).first, game.name).to_have_attribute("href", address)


@pytest.mark.parametrize("query", swept([*GAMES, *PAGES], but=["PF2e", "popcorn"]))
def test_what_a_gm_types_finds_what_they_mean(site, search, query):
    address = f"games/#{GAMES[query]}" if query in GAMES else PAGES[query]
    expect(search(query).first).to_have_attribute("href", site.url + address)


@pytest.mark.parametrize("name", swept(list(NICKNAMES), but=["zipper", "по часовой"]))
def test_a_method_comes_first_for_the_names_that_people_use(site, search, name):
    results = search(name)
    expect(results.first).to_be_visible()
    first = results.evaluate_all("links => links.map(a => a.href)")[: len(NICKNAMES[name])]
    assert set(first) == {f"{site.url}methods/{id}/" for id in NICKNAMES[name]}


@pytest.mark.parametrize("query", ["snapshots", "architecture save", "pyodide offline", "steps"])
def test_pages_for_programmers_come_last(site, search, query):
    index = json.loads((site.folder / "search/search_index.json").read_bytes())
    last = [site.url + address for address in index["config"]["ranking"]["last"]]
    assert {f"{site.url}guide/{page}/" for page in ("api", "performance")} <= set(last)
    results = search(query)
    expect(results.first).to_be_visible()
    order = [href in last for href in results.evaluate_all("links => links.map(a => a.href)")]
    assert order == sorted(order)


def test_code_on_a_gms_page_is_not_searched(site, search):
    assert "frost" in (site.folder / "guide/roster-reference/index.html").read_text("utf-8")
    results = search("frost")
    expect(results.page.locator(".md-search-result__meta")).to_have_text("No matching documents")


def test_enter_opens_the_games_entry_even_from_a_filtered_index(tab):
    page = tab.open("games/")
    page.wait_for_selector("game-index:defined")
    page.get_by_role("searchbox", name="Game").fill("gurps")
    box = page.get_by_role("textbox", name="Search")
    box.press_sequentially("mork borg")
    expect(page.locator(".md-search-result__item").first).to_contain_text("One d6 decides")
    box.press("Enter")
    expect(page.locator("#mork-borg a.button")).to_be_in_viewport()


@pytest.mark.parametrize("at_once", [False, True])
def test_enter_opens_the_first_result_and_the_box_works_again(gm, at_once):
    page = gm.page
    box = page.get_by_role("textbox", name="Search")
    for query, address in [
        ("Lancer", "games/#lancer"),
        ("Pathfinder", "games/#pathfinder-2e"),
        ("popcorn", "methods/popcorn/"),
        ("5e", "games/#dnd-5e"),
    ]:
        box.click()
        expect(page.locator("#__search")).to_be_checked()
        box.fill(query)
        if not at_once:
            box.press("End")
            first = page.locator(".md-search-result__item > a").first
            expect(first).to_have_attribute("href", gm.url + address)
        box.press("Enter")
        expect(page).to_have_url(gm.url + address)
        page.wait_for_function("!window.pageBeingLeft?.isConnected")

"""Each method prints as a one-page aid, and as a half-page handout."""

import io
import re

import pytest
from pypdf import PdfReader

from initlib.rules import find_method
from tests.browser.editing import with_party
from tests.browser.playing import at_table, fight
from tests.browser.sweeping import METHOD_IDS, swept
from tests.helpers import SCREEN_WORDS

PARTY = "Éowyn +2\n<b>Bob</b> +1\nBrannoc\nSable +4\nFoes:\n6x Ghoul +2\nWight +1\nLich +3"
COUNT_PRINTS = "() => { window.prints = 0; window.print = () => { prints++ } }"


def printed(page, paper="Letter"):
    """The text of the one page. The sheet's last line is there too, so nothing was cut off."""
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    text = sheet.extract_text()
    assert "/initlib/methods/" in squeezed(text)
    assert not SCREEN_WORDS.search(text)
    return text


def handed_out(page):
    """The text of half the page, once Players’ handout has been pressed."""
    page.evaluate(COUNT_PRINTS)
    if not page.get_by_role("button", name="Players’ handout").count():
        page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_role("button", name="Players’ handout").click()
    page.wait_for_function("prints === 1")
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    assert not SCREEN_WORDS.search(sheet.extract_text())
    _, first, second = squeezed(sheet.extract_text()).split("Whogoeswhen")
    assert first == second
    return first


def squeezed(text):
    return re.sub(r"\s", "", text)


def prepared(page):
    page.wait_for_selector("print-aid[data-prepared]", state="attached")
    return page


@pytest.fixture(scope="module")
def gm_with_party(open_profile):
    tab = with_party(open_profile(), PARTY)
    yield tab
    tab.page.context.close()


@pytest.mark.parametrize("id", swept(METHOD_IDS, but=["adnd2e-individual"]))
def test_an_aid_with_the_gms_roster_fits_a_page_and_a_handout_with_no_names_half(gm_with_party, id):
    page = prepared(gm_with_party.go(f"methods/{id}/"))
    for paper in ("Letter", "A4"):
        text = squeezed(printed(page, paper))
        for words in ("At the table", "Durations", "Thursday group", "<b>Bob</b>", "Ghoul ×6"):
            assert squeezed(words) in text
    sheet = page.locator(".printout")
    assert sheet.locator(".rule-table").count() == page.locator(".method .rule-table").count()
    assert sheet.locator(".printout__roster tbody tr").count() == 7
    size = sheet.evaluate("sheet => parseFloat(sheet.style.fontSize)")
    assert size >= (8.75 if id == "adnd2e-individual" else 7.75)

    text = handed_out(page)
    assert text == squeezed(
        find_method(id)().title() + page.locator("[data-handout]").text_content()
    )
    assert float(page.locator(".printout").evaluate("s => parseFloat(s.style.fontSize)")) >= 9
    gm_with_party.check()


def test_a_stack_prints_its_tokens(gm):
    page = prepared(with_party(gm, PARTY).go("methods/troika/"))
    text = printed(page).partition("Tokens to cut out")[2]
    assert [squeezed(text).count(name) for name in ("Éowyn", "Enemy", "EndofRound")] == [2, 16, 1]


def test_a_long_name_is_made_smaller_to_stay_whole_on_its_token(gm):
    party = "Bartholomew\nWWWWWWW\nOld Tom of the Marsh\nWolf, foes"
    page = prepared(with_party(gm, party).go("methods/troika/"))
    words = printed(page).partition("Tokens to cut out")[2].split()
    assert [words.count(word) for word in ("Bartholomew", "WWWWWWW", "Marsh")] == [2, 2, 2]


@pytest.mark.sweep
def test_an_army_is_cut_short_and_the_sheet_says_so(gm):
    army = "\n".join(f'"Soldier {number}"' for number in range(300))
    page = prepared(with_party(gm, army).go("methods/troika/"))
    assert len(re.findall(r"And\d+more", squeezed(printed(page)))) == 2


def test_a_variant_prints_its_name_and_changed_tables_from_any_page(gm):
    page = gm.go("guide/notices/")
    page.evaluate(COUNT_PRINTS)
    page.evaluate("""async () => {
        const aid = document.createElement("print-aid");
        document.querySelector("article").append(aid);
        await customElements.whenDefined("print-aid");
        aid.method = "adnd2e-individual";
        aid.variant = { name: "Slow <i>knives</i>", options: { speeds: { dagger: 19 } } };
    }""")
    page.get_by_role("button", name="Print").click()
    page.wait_for_function("prints === 1")
    text = squeezed(printed(page))
    assert "Slow<i>knives</i>" in text
    assert "dagger19*" in text.lower()
    assert "Trademarks" not in text


def test_the_rules_print_even_if_python_cannot_load(tab):
    tab.page.context.route("**/initlib-*", lambda route: route.abort())
    page = tab.open("methods/dnd35/")
    page.evaluate(COUNT_PRINTS)
    page.wait_for_function("python.state === 'failed'")
    for name in ("Share", "Print"):
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_function("prints === 1")
    assert "Durations" in printed(page)
    tab.problems.clear()


def test_the_page_prints_the_options_that_are_set_in_its_widget(gm):
    page = gm.go("methods/dnd35/")
    widget = gm.ready()
    widget.get_by_role("button", name="Next").click()
    page.wait_for_function("document.querySelector('initiative-widget').reply.view.can_undo")
    plain = squeezed(printed(prepared(page)))
    assert "Yourchanges" not in plain and "Ahouserule" not in plain
    widget.get_by_role("button", name="Set up").click()
    widget.get_by_text("Options", exact=True).click()
    widget.get_by_label("Ties").select_option(label="Players win")
    page.wait_for_function("document.querySelector('print-aid').variant.options.ties === 'players'")
    assert "Ties:Playerswin" in squeezed(printed(prepared(page)))


def test_the_table_prints_the_method_in_use(gm):
    page = gm.go("table/#method=troika")
    gm.ready("initiative-table")
    page.evaluate(COUNT_PRINTS)
    for name in ("Start the fight", "More", "Share", "Print"):
        page.get_by_role("button", name=name).click()
    page.wait_for_function("prints === 1")
    assert "Tokenstocutout" in squeezed(printed(page))


def test_a_shared_fight_prints_its_own_combatants_by_the_button_and_by_the_browser(gm):
    shared = fight("rolled", "Ansa\n3x Kobold, foes, ac 83", options={"sides": 6})
    play = at_table(with_party(gm, PARTY), shared)
    page = play.page
    page.wait_for_selector("initiative-table[data-printable]")
    text = squeezed(printed(page))
    assert "Kobold×3" in text and "Ghoul" not in text and "Undo" not in text

    play.element.evaluate(
        "table => table.session.step({ step: 'join', args: { reinforcements: 'Owlbear, foes' } })"
    )
    play.settle().press("More")
    play.sheet.get_by_label("Name this fight").fill("The ford")
    page.wait_for_selector("initiative-table[data-printable]")
    handout = handed_out(page)
    assert "rollad6" in handout and "Kobold" not in handout and "83" not in handout
    by_browser = printed(page)
    assert "Owlbear" in by_browser and "Theford" in squeezed(by_browser)
    play.press("Print")
    page.wait_for_function("prints === 2")
    assert printed(page) == by_browser

    gm.go("guide/notices/")
    assert "Owlbear" not in PdfReader(io.BytesIO(page.pdf())).pages[0].extract_text()


def test_the_handout_for_a_remedy_that_changes_the_boss_says_so(gm):
    page = with_party(gm, "Ansa\nOdo\nTroll, foes, hp 137").go("advise/#want=boss")
    card = page.get_by_role("region", name="Split the boss’s turn")
    card.get_by_role("button", name="Share").click()
    card.get_by_role("button", name="Players’ handout").wait_for()
    assert squeezed("It takes more than one turn a round") in handed_out(page)

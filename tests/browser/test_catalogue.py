from playwright.sync_api import expect

import initlib
from initlib.kit import Family, Trait


def shown(page):
    return page.locator(".catalogue__card:visible h3").all_inner_texts()


def test_filters_by_trait_and_game_and_comes_back_to_them(gm_phone):
    page = gm_phone.go("methods/")
    page.wait_for_selector("method-catalogue:defined")
    assert shown(page) == [method.name for method in initlib.methods()]
    page.get_by_text("Filter by trait").click()
    page.get_by_text("No dice", exact=True).click()
    assert shown(page) == [m.name for m in initlib.methods() if Trait.NO_DICE in m.traits]
    page.get_by_label("Method or game").fill("fate condensed")
    assert shown(page) == ["Popcorn"]
    assert gm_phone.axe() == [] and not gm_phone.overflows()

    page.locator(".catalogue__card:visible a").click()
    expect(page.locator("h1")).to_contain_text("Popcorn")
    page.go_back()
    expect(page.locator(".catalogue__card:visible")).to_have_count(1)
    page.get_by_text("Declare first", exact=True).click()
    expect(page.locator("output")).to_contain_text("No method matches")
    page.get_by_role("button", name="Show all").click()
    expect(page.locator(".catalogue__card:visible")).to_have_count(len(initlib.methods()))


def test_filters_by_families_and_by_a_games_short_name(gm_phone):
    page = gm_phone.go("methods/")
    page.wait_for_selector("method-catalogue:defined")
    families = (Family.FIXED, Family.CHOSEN)
    for family in families:
        page.get_by_role("group", name="Family").get_by_text(family.value).click()
    assert shown(page) == [m.name for m in initlib.methods() if m.family in families]
    page.get_by_label("Method or game").fill("CoC")
    assert shown(page) == ["Static order"]


def test_the_menu_unfolds_only_the_family_that_is_being_read(gm_phone):
    # Not `go`: Material shuts the menu 125 ms after a link is followed, which can undo the click.
    page = gm_phone.open("methods/popcorn/")
    page.locator(".md-header label[for=__drawer]").click()
    chosen = [method.name for method in initlib.methods() if method.family is Family.CHOSEN]
    expect(page.locator(".site-menu li a:visible")).to_have_text(["All methods", *chosen])

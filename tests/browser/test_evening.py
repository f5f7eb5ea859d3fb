"""A whole fight on a phone, by touch, with every tap and keystroke counted."""

from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.playing import Play

ROSTER = """Kael +5, hp 38, ac 17
Mira +3, hp 24, ac 12
Odo +0, hp 35, ac 18
Ilse +2, hp 31, ac 15
Tom +1, hp 44, ac 16
Dragon +0, foes, hp 90, ac 18, legendary 3
6x Kobold +2, foes, hp 16, ac 12"""
KOBOLDS = [f"Kobold {number}" for number in range(1, 7)]


class Thumb(Play):
    """Everything goes through the touch screen and the keyboard, and is counted."""

    by_touch = True

    def __init__(self, tab):
        super().__init__(tab)
        self.used = Counter()

    def click(self, button):
        super().click(button)
        self.used["taps"] += 1

    def type(self, text):
        self.page.keyboard.type(text)
        self.used["keys"] += len(text)

    def choose(self, select, label):
        select.select_option(label=label)
        self.used["taps"] += 2

    def wound(self, name, amount, button="Damage"):
        self.tap(name)
        self.type(str(amount))
        self.press(button)

    def at(self, prompt, *buttons):
        expect(self.prompt).to_contain_text(prompt)
        assert not self.tab.overflows()
        self.press(*buttons)

    @contextmanager
    def costing(self, **effort):
        before = self.used.copy()
        yield
        assert self.used - before == effort


def test_five_characters_fight_a_legendary_dragon_and_six_kobolds(phone):
    phone.open("table/")
    gm = Thumb(phone).settle()
    gm.type_party(ROSTER)
    gm.click(gm.element.get_by_label("Real dice"))
    gm.press("Start the fight")
    gm.used.clear()

    with gm.costing(taps=6, keys=10):
        for name, total in {"Tom": 16, "Mira": 24, "Odo": 14, "Kael": 26, "Ilse": 15}.items():
            gm.click(gm.element.get_by_label(f"Total for {name}"))
            gm.type(str(total))
        expect(gm.next).to_have_text("Next: roll the other 2")
        # The foes' dice are the site's. They are fixed here, at no cost, to fix the story.
        gm.element.get_by_label("Total for Dragon").fill("20")
        gm.element.get_by_label("Total for Kobold").fill("5")
        gm.press("Next")

    gm.at("Kael acts")
    gm.wound("Dragon", 12)
    gm.press("Next")
    gm.at("Dragon may take a legendary action", "Next")
    expect(gm.mark("Dragon")).to_contain_text("legendary 2/3")

    gm.at("Mira acts")
    with gm.costing(taps=9, keys=2):  # The slowest way: each target singly.
        gm.press("Damage")
        gm.aim(*KOBOLDS[:4])
        gm.press(*(f"Half for {name}" for name in KOBOLDS[4:]))
        gm.click(gm.sheet.get_by_label("Amount"))
        gm.type("28")
        gm.press("Damage")
    assert [gm.fighter(name)["hp"] for name in KOBOLDS] == [0, 0, 0, 0, 2, 2]
    expect(gm.element.locator(".board__fallen")).to_contain_text("Fallen (4)")
    gm.press("Next")
    gm.at("legendary action", "It costs 2")

    gm.at("Dragon acts")
    expect(gm.mark("Dragon")).to_contain_text("legendary 3/3")
    gm.wound("Tom", 44)
    with gm.costing(taps=2):
        gm.tap("Ilse")
        gm.press("Frightened")
    gm.press("Next")
    gm.at("Tom makes a death save", "Failure")
    expect(gm.mark("Tom").get_by_role("img", name="0 made, 1 failed")).to_be_visible()

    gm.at("Ilse acts", "Next")
    gm.at("legendary action", "Save it for later")
    gm.at("Odo acts")
    gm.wound("Tom", 9, "Heal")
    assert (gm.fighter("Tom")["hp"], gm.fighter("Tom")["death_saves"]) == (9, None)
    gm.press("More", "Switch method")
    gm.choose(gm.sheet.locator("method-picker select"), "Popcorn")
    gm.press("Switch after this round", "Next")
    gm.at("legendary action", "Next")
    gm.at("Kobold 5 acts", "Next")
    gm.at("Kobold 6 acts", "Next")

    assert (gm.view["method"], gm.view["round"]) == ("popcorn", 2)
    expect(gm.mark("Ilse")).to_contain_text("Frightened")
    gm.press("Pick Tom")
    gm.wound("Dragon", 40)
    gm.press("Pick Mira")
    gm.at("legendary action", "Next")
    gm.wound("Dragon", 38)
    gm.press("Pick Kael", "Damage", "All: foes")
    gm.click(gm.sheet.get_by_label("Amount"))
    gm.type("7")
    gm.press("Damage")
    expect(gm.element.locator(".prompt")).to_contain_text("Only one side is left: the party.")
    assert gm.used == {"taps": 52, "keys": 22}

"""What the tests of the roster editor share."""

import json
from urllib.parse import urlsplit

from tests.browser.playing import preview, use_roster

PAGE = "guide/rosters/"


class Editor:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.root = self.page.locator("roster-editor")
        self.names = self.root.locator('[data-part="combatants"] .roster-title strong')
        self.preview = self.root.get_by_role("region", name="Preview")

    def open(self):
        self.tab.open(PAGE)
        self.tab.ready("roster-editor")
        return self

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def type(self, text):
        preview(self.page, text)

    def use(self, text):
        use_roster(self.page, text)

    def upload(self, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.root.locator("input[type=file]").set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as event:
            self.button(button).click()
        return event.value.path().read_bytes()

    def export(self, form):
        if not self.button(f"Export {form}").is_visible():
            self.root.get_by_text("Name, copy or export").click()
        return self.download(f"Export {form}")


def with_party(tab, text):
    """Make these lines the roster in use, under the name Thursday group."""
    tab.go(PAGE)
    tab.ready("roster-editor")
    editor = Editor(tab)
    editor.upload("Thursday group.txt", text.encode())
    editor.button("Use this roster").click()
    editor.preview.wait_for(state="detached")
    return tab


def store(tab, records):
    """Put records in storage before the first page loads."""
    prefix = f"initlib:{urlsplit(tab.url).path}:"
    texts = {prefix + k: v if isinstance(v, str) else json.dumps(v) for k, v in records.items()}
    tab.page.context.add_init_script(
        f"""if (location.protocol === "http:" && !localStorage.seeded)
            Object.assign(localStorage, {json.dumps(texts)}, {{ seeded: 1 }})"""
    )

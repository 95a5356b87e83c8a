"""The page in a tab of Chromium, as its owner would use it, with a record of all that the tab gave away."""

import json

from playwright.sync_api import expect

PATIENCE = 60

MARKUP = "<img src=x onerror=alert(1)>"
FOREIGN = "img, script, a, style, iframe, [onerror], [href], [src]"

# Outside an element of its own, a mark would turn the page's words around too.
LOOSE_MARKS = r"""app => [...app.querySelectorAll('*')]
    .filter(one => getComputedStyle(one).display === 'inline' && getComputedStyle(one).unicodeBidi === 'normal')
    .flatMap(one => [...one.childNodes]).map(node => node.data).filter(text => /[\u202e\u2067]/.test(text))"""
SIDEWAYS = """app => [document.documentElement, app, ...app.querySelectorAll(':not(input, textarea)')]
    .filter((one, at) => at < 2 || ['auto', 'scroll'].includes(getComputedStyle(one).overflowX))
    .filter(one => one.scrollWidth > one.clientWidth).map(one => `${one.localName}.${one.className}`)"""

# A policy's violations are not all written to the console.
_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', e => console.error('CSP', e.violatedDirective))"
_STORED = """async () => JSON.stringify([
    location.href, document.title, history.state, {...localStorage}, {...sessionStorage},
    navigation.entries().map(entry => entry.url), await caches.keys(),
])"""
_REPORT_STATES = """for (const name of ['pushState', 'replaceState']) {
    const original = history[name].bind(history);
    history[name] = (...values) => (console.debug('history', JSON.stringify(values)), original(...values));
}"""
_SERIOUS = """async () => (await axe.run({resultTypes: ['violations']})).violations
    .filter(found => ['serious', 'critical'].includes(found.impact))
    .map(found => `${found.id}: ${found.nodes[0].target} ${found.nodes[0].failureSummary}`)"""


class Tab:
    def __init__(self, context):
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(f"{_REPORT_VIOLATIONS}; {_REPORT_STATES}")
        self.page, self.errors, self.console, self.urls = context.new_page(), [], [], []
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.keyboard, self.app = self.page.keyboard, self.page.locator(".app")
        self.box, self.dialog = self.app.get_by_role("searchbox"), self.app.get_by_role("dialog")
        self.view, self.results, self.toast = (self.app.locator(name) for name in (".view", ".results", ".toast"))
        self.people, self.lines = self.app.locator(".people li .name"), self.view.locator(".lines .text")
        self.history = self.view.locator(".timeline li")
        self.name, self.focused = self.view.locator(".card-head h2"), self.app.locator(":focus")

    def button(self, name, within=None):
        return (within or self.app).get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.app.get_by_role("navigation").get_by_role("button", name=name)

    def say(self, words):
        self.box.fill(words)
        self.box.press("Enter")

    def open_card(self, name):
        self.say(name)
        expect(self.name).to_have_text(name)
        expect(self.view).to_be_focused()

    def choose(self, menu, item):
        self.button(menu).click()
        self.app.get_by_role("menuitem", name=item).click()

    def answer(self, *values):
        """Fills in the open form, and sends it."""
        for place, value in enumerate(values):
            self.dialog.get_by_role("textbox").nth(place).fill(value)
        self.keyboard.press("Enter")

    def pick(self, name, relation=None, *, is_new=False):
        if relation:
            self.dialog.get_by_label("Relation").fill(relation)
        self.dialog.get_by_label("Name").fill(name)
        self.dialog.locator(".person.new" if is_new else ".person:not(.new)").filter(has_text=name).first.click()

    def hold(self, route):
        """Gives the list in which its requests will wait."""
        held = []
        self.page.route(f"**/{route}", lambda request: held.append(request))  # noqa: PLW0108 - Playwright wants a function
        return held

    def until(self, condition):
        for _ in range(PATIENCE * 20):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise TimeoutError

    def write(self, field, text):
        self.view.get_by_role("textbox", name=field).fill(text)
        self.keyboard.press("Enter")

    def give_file(self, name, text):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
        self.view.locator("input[type=file]").first.set_input_files(file)

    def remembered(self):
        """Everything that a browser keeps, or that a server in between could log."""
        stored = self.page.context.storage_state(indexed_db=True)
        return "\n".join([*self.urls, *self.console, self.page.evaluate(_STORED), json.dumps(stored)])

    def _note(self, message):
        self.console.append(message.text)
        # On loopback, Hermes's dashboard asks who is signed in, and is refused.
        if message.type == "error" and not message.location["url"].endswith("/api/auth/me"):
            self.errors.append(message.text)


def faults_in_view(tab, packages):
    """What axe finds serious."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate((packages / "axe-core/axe.min.js").read_text())
    return tab.page.evaluate(_SERIOUS)


def address_book(*cards):
    return "".join(f"BEGIN:VCARD\nVERSION:3.0\n{card}\nEND:VCARD\n" for card in cards).replace("\n", "\r\n")

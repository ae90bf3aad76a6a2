"""The web page in a real browser, on a server of this computer's own."""

import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from fossoyeur.web.site.serving import FileHandler, SiteServer

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PATIENCE_MS = 90_000

_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_SERIOUS_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] }))
    .violations.filter((each) => ["serious", "critical"].includes(each.impact))
    .flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.html} ${node.failureSummary}`))
"""
IN_DATABASE = """(change) => new Promise((resolve) => {
    indexedDB.open("fossoyeur").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction(["texts", "counters"], "readwrite");
        const texts = transaction.objectStore("texts");
        if (change) {
            texts.put(change[1], change[0]);
            transaction.objectStore("counters").put(10 ** 6, "writes");
        }
        const [names, entries] = [texts.getAllKeys(), texts.getAll()];
        transaction.oncomplete = () => {
            database.close();
            resolve(Object.fromEntries(names.result.map((name, i) => [name, entries.result[i]])));
        };
    };
})"""


@contextmanager
def chromium(*flags):
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH to open the page in")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic", *flags])


@contextmanager
def serving(folder, handler=FileHandler):
    """A plain static server for that folder."""
    with SiteServer(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visitor:
    """One browser profile. `faults` gathers every error that its tabs meet."""

    def __init__(self, browser, site_address, size=PHONE, **options):
        defaults = {"locale": "en-GB", "service_workers": "block"}
        self.context = browser.new_context(**(defaults | size | options))
        self.context.set_default_timeout(PATIENCE_MS)
        self.site_address = site_address
        self.faults = []

    def open(self, address=""):
        """A new tab, once Python has answered for that address."""
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note)
        page.goto(f"{self.site_address}index.html#{address}")
        settled(page)
        return page

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)


def settled(page):
    """Wait until every request has been answered and drawn, and give the screen's kind."""
    return page.locator("main[data-settled] > [data-kind]").get_attribute("data-kind")


def go(page, address):
    """Follow a link within the page, which does not start Python again."""
    page.evaluate(
        """(address) => new Promise((resolve) => {
            if (location.hash === `#${address}`) return resolve();
            addEventListener("hashchange", () => setTimeout(resolve), { once: true });
            location.hash = address;
        })""",
        address,
    )
    return settled(page)


def flaws(page):
    """What axe finds serious on the screen as it is now, and any sideways scroll."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    width = page.evaluate("document.documentElement.scrollWidth")
    too_wide = [f"the page is {width} px wide"] if width > page.viewport_size["width"] else []
    return page.evaluate(_SERIOUS_FINDINGS) + too_wide


def stored(page, change=None):
    """What the browser has stored, by name, after putting in a name and its entry if given."""
    return page.evaluate(IN_DATABASE, change)

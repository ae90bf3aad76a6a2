"""Two players through the page: the manual, a mission, and the coach's review of it."""

from collections import deque

from playwright.sync_api import expect

from fossoyeur.game.saves.games import load_game
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.solver.answers import opponent_named

from web_page import LAPTOP, PHONE, flaws, go, settled, stored

WATCH_HEAP = """() => {
    const grow = WebAssembly.Memory.prototype.grow;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.heap = this;
        return grow.call(this, pages);
    };
}"""


def flaws_at_both_sizes(page):
    found = []
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size["viewport"])
        found += flaws(page)
    return found


def winning_line(page):
    """A short one, by a player who sees the hidden maze, so that the review is soon done."""
    (save,) = (entry for name, entry in stored(page).items() if name.startswith("saves/"))
    queue, seen = deque([(load_game(save["text"]).bomb, [])]), set()
    while True:
        bomb, line = queue.popleft()
        for press in BUTTONS:
            after = bomb.press(0, press, opponent_named("classic"))
            if after.is_solved(0):
                return [*line, press]
            if not after.strikes and (hidden := after.rounds[0].positions[2:]) not in seen:
                seen.add(hidden)
                queue.append((after, [*line, press]))


def test_a_mission_is_won_listed_reviewed_and_retried(visitor):
    page = visitor(PHONE).open("setup=defuser")
    page.workers[0].evaluate(WATCH_HEAP)
    assert flaws_at_both_sizes(page) == []
    go(page, "missions")
    page.get_by_role("button", name="1. First spadeful").tap()
    page.get_by_role("button", name="Start").tap()
    settled(page)
    line = winning_line(page)
    for press in line:
        page.get_by_role("button", name=press.name).tap()
        settled(page)
    page.get_by_role("link", name="Review").tap()

    page.wait_for_selector('[data-thinking="false"]')
    expect(page.locator(".verdict .icon")).to_have_count(len(line))
    page.get_by_role("button", name="Next turn").tap()
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Odds").tap()
    page.wait_for_selector('[data-thinking="false"] [aria-pressed=true]:text("Odds")')
    expect(page.locator(".comment h2")).to_contain_text(f"3. [{line[2].name}]")
    assert "turn=3" in page.url
    assert flaws_at_both_sizes(page) == []
    assert page.workers[0].evaluate("heap.buffer.byteLength") < 150_000_000
    page.get_by_role("button", name="Retry from here").tap()
    assert page.locator("[data-outcome=live]").get_attribute("data-turns") == "2"

    go(page, "missions")
    expect(page.get_by_text("Best time:")).to_have_count(1)
    assert flaws_at_both_sizes(page) == []


def test_the_manual_is_there_when_python_cannot_start(visitor):
    browser = visitor(PHONE, locale="ru-RU")
    browser.context.route("**/interpreter-*", lambda route: route.abort())
    page = browser.context.new_page()
    page.goto(f"{browser.site_address}index.html#manual")
    page.get_by_role("alert").wait_for()
    page.get_by_role("combobox").select_option("Français")
    assert flaws_at_both_sizes(page) == []
    for link in page.get_by_role("link", name="PDF").all():
        assert page.request.get(link.evaluate("(a) => a.href")).body().startswith(b"%PDF")
    page.get_by_role("link", name="страницу эксперта").tap()
    expect(page.locator("html")).to_have_attribute("lang", "fr")

"""Whole bombs through the page: by finger on a phone, and by keyboard alone on a laptop."""

import re

from playwright.sync_api import expect

from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.turns import Result

from examples import plan
from lines import round_presses
from web_page import LAPTOP, PHONE, flaws, go, settled


def link(mode="solo", **settings):
    return f"code={share_codes.encode(plan(**settings))}&mode={mode}"


def named(page, start):
    return page.get_by_role("button", name=re.compile(f"^{start}"))


def tap(page, start):
    named(page, start).tap()
    settled(page)


def shows(page, outcome, turns):
    expect(page.locator(f'[data-outcome="{outcome}"][data-turns="{turns}"]')).to_be_visible(
        timeout=30_000
    )


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)
        settled(page)


def typed(page, presses):
    page.locator(".key:not([aria-disabled])").first.wait_for()
    page.keyboard.type("".join(presses))
    settled(page)


def hidden_grid(page):
    return page.locator("[data-grid=hidden] svg[role=img]").get_attribute("aria-label")


def place(page, x, y):
    """Where a point of the hidden grid is, given in cells."""
    box = page.locator("[data-grid=hidden] fy-sheet").bounding_box()
    cell = box["width"] / 4.6
    return {"x": box["x"] + (x + 0.5) * cell, "y": box["y"] + (y + 0.5) * cell}


def swipe(page, *points):
    device = page.context.new_cdp_session(page)
    for number, point in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        device.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [place(page, *point)]}
        )
        if not number:
            # Android sends this if the finger rests before it moves.
            page.locator("[data-grid=hidden] .spots").dispatch_event("contextmenu")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settled(page)


def touch(page, x, y):
    page.touchscreen.tap(**place(page, x, y))
    settled(page)


def fits(page):
    return page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]


def test_a_link_is_played_to_its_end_by_finger_with_notes_and_no_solver(visitor):
    fetched = []
    phone = visitor(PHONE)
    phone.context.on("request", lambda request: fetched.append(request.url))
    page = phone.open(link(reward="<b>4711</b>"))
    first, *rest = round_presses(Result.SOLVED)[0]
    assert named(page, "[A-D][1-4]").count() == 16
    assert min(named(page, "D4").bounding_box()[side] for side in ("width", "height")) >= 44
    tap(page, first)
    shows(page, "live", 1)

    touch(page, 1.75, 0.6)  # well off the line, as a finger is
    swipe(page, (1, 3), (2, 3.1), (3, 3))
    swipe(page, (3.5, 2.5), (3.5, 3.5), (2.5, 3.5))
    swipe(page, (3.5, 0.5), (3.5, 1), (3.4, 1.6))
    touch(page, 0.5, 3.5)
    touch(page, 1.2, 1.3)
    notes = hidden_grid(page)
    assert "your piece: B2. the pawn: D2. wall: B1-C1, B3-B4, C3-C4." in notes
    assert "D3-D4, C4-D4" in notes
    assert (fits(page), flaws(page)) == (True, [])

    page.reload()
    settled(page)
    assert hidden_grid(page) == notes
    second_tab = phone.open(page.url.partition("#")[2])
    tap(second_tab, rest.pop(0))
    shows(page, "live", 2)
    second_tab.close()
    # That tab may have saved its clock as it closed, and a tap meant for an older save is dropped.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settled(page)
    tap(page, "Turn 2")
    earlier = page.get_by_role("dialog").get_by_role("button", name="Turn 1")
    assert (earlier.bounding_box()["height"] >= 44, flaws(page)) == (True, [])
    earlier.tap()
    expect(page.locator(".help")).to_contain_text("after turn 1")
    tap(page, "Pause")
    assert (named(page, "A1").count(), flaws(page)) == (0, [])
    tap(page, "Resume")
    typed(page, rest)
    page.locator("[data-kind=ending]").wait_for()
    shows(page, "defused", 2 + len(rest))
    expect(page.locator(".reward p")).to_have_text("<b>4711</b>")
    assert flaws(page) == []
    assert not [url for url in fetched if "numpy" in url]

    go(page, link(variant="both", modules=2))
    assert flaws(page) == []
    tap(page, "Start the clock")
    tap(page, "Unfold corner D1")
    expect(named(page, "Corner D1 of the hidden grid")).to_be_visible()
    assert (fits(page), flaws(page)) == (True, [])


def test_the_tutorial_and_a_bomb_are_played_by_keyboard_alone(visitor):
    page = visitor(LAPTOP, reduced_motion="reduce").open("tutorial")
    assert flaws(page) == []
    while not page.evaluate("document.activeElement.matches('.primary')"):
        keys(page, "Tab")
    keys(page, "Enter", "Enter", "Enter")  # the last is on the first key, where the focus has gone
    for press in ("C2", "D2", "D1", "A1", "D1"):
        typed(page, [press])
    keys(page, "Enter")
    for press in ("A3", "A1", "C1", "D2"):
        typed(page, [press])
    expect(page.locator(".lesson h2")).to_have_text("Defused")

    go(page, link(strike_limit=2))
    first, second = round_presses(Result.STRIKE, Result.STRIKE, strike_limit=2)
    while not page.evaluate("document.activeElement.matches('.spot')"):
        keys(page, "Tab")
    keys(page, "ArrowRight", "Shift+ArrowDown", "Shift+ArrowLeft", "Shift+Enter", "Control+z")
    assert "your piece: A4. the pawn: D1. wall: A1-B1, B1-B2." in hidden_grid(page)
    keys(page, "h", "h")
    expect(page.locator(".key.suggested")).to_have_count(1, timeout=60_000)
    assert (fits(page), flaws(page)) == (True, [])
    keys(page, "p", "p")
    expect(named(page, "A1")).to_be_focused()

    typed(page, first)
    expect(named(page, "Go on")).to_be_focused(timeout=30_000)
    assert flaws(page) == []
    keys(page, "Enter")
    typed(page, second)
    page.locator("[data-kind=ending] .wrong").wait_for()
    shows(page, "struck_out", len(first + second))
    assert flaws(page) == []
    page.get_by_role("link", name="Review").press("Enter")
    page.locator("[data-kind=review]").wait_for()
    page.go_back()
    shows(page, "struck_out", len(first + second))

    go(page, link("defuser", seconds=2))
    # In one step, or a busy machine could let the time run out in between.
    named(page, "Start the clock").evaluate(
        """(start) => {
            start.click();
            Object.defineProperty(document, "hidden", { value: true, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    named(page, "Resume").click()
    shows(page, "out_of_time", 0)

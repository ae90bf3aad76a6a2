"""Whole puzzles and a pack from a link, through the page: by finger, by mouse and by keys alone."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from fossoyeur.designer.files.links import pack_link
from fossoyeur.designer.files.pack_files import read_file
from fossoyeur.game.puzzles.session import Offer, PuzzleSession
from fossoyeur.puzzles import bank, codes
from fossoyeur.puzzles.model import Kind, Piece
from fossoyeur.rules.grid import CELL_NAMES, EDGES, edge_name

from examples import profile
from solving import right_words, wrong_answer
from web_page import LAPTOP, PHONE, flaws, go, settled

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def banked(kind, grade=3):
    entries = bank.entries(kind, grade)
    return next(each for each in entries if each.puzzle.ask in (None, *Piece))


def solution(puzzle):
    return right_words(PuzzleSession(profile(), Offer(puzzle)).view)


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def tap(page, *names):
    for name in names:
        button(page, name).tap()
        settled(page)


def state(page):
    return [page.locator(".puzzle").get_attribute(f"data-{name}") for name in ("outcome", "turns")]


def is_all_in_view(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_each_kind_and_a_linked_pack_by_finger_on_a_phone(visitor, root):
    force, deduce = banked(Kind.FORCE), banked(Kind.DEDUCE)
    phone = visitor(PHONE)
    page = phone.open(f"code={force.code}")
    first, *rest = solution(force.puzzle)
    assert (button(page, "[A-D][1-4]").count(), flaws(page), is_all_in_view(page)) == (16, [], True)
    tap(page, first)
    page.reload()
    settled(page)
    assert state(page) == ["live", "1"]
    tap(page, *rest)
    assert state(page) == ["defused", str(force.puzzle.limit)]
    tap(page, "Reasoning", "Further")
    expect(page.locator(".message h2")).to_contain_text("Step 2 of")

    go(page, f"code={deduce.code}")
    assert (button(page, "[A-D][1-4]").count(), flaws(page), is_all_in_view(page)) == (16, [], True)
    foggy = next(each for each in EDGES if each not in deduce.puzzle.walls | deduce.puzzle.passages)
    edge = f"Edge {edge_name(foggy)}"
    tap(page, "Walls", edge, "Answer$", wrong_answer(deduce.puzzle), "Answer [A-D]")
    expect(page.locator(".message h2")).to_have_text("That is not it.")
    tap(page, "Try again")
    expect(button(page, edge)).to_have_accessible_name(f"{edge}, pencilled: wall")
    tap(page, *solution(deduce.puzzle), "Answer [A-D]")
    assert state(page)[0] == "defused"

    pack = read_file(root / "tests" / "samples" / "pack-v2.txt").pack
    go(page, pack_link("", replace(pack, title=MARKUP, note=MARKUP)).removeprefix("#"))
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert (page.locator("main img, main b").count(), flaws(page)) == (0, [])
    page.get_by_role("link", name="One grave").tap()
    tap(page, "Enlarge: Your grid", "Edge A1-B1")
    assert flaws(page) == []
    tap(page, "Close", *solution(pack.entries[2].playable))
    page.get_by_role("link", name="Done").tap()
    expect(page.locator(".top-bar p")).to_have_text("1 of 3 solved")
    for address in ("campaign", "puzzles", "daily", "packs"):
        go(page, address)
        assert flaws(page) == [], address


def test_each_kind_by_keys_or_mouse_and_a_packs_file_on_a_laptop(visitor, root):
    laptop = visitor(LAPTOP, permissions=["clipboard-read", "clipboard-write"])
    page = laptop.open("daily")
    page.get_by_role("link", name="Grade 2").press("Enter")
    for _ in Kind:
        page.wait_for_url(re.compile("#code="))
        assert (settled(page), flaws(page), is_all_in_view(page)) == ("puzzle", [], True)
        puzzle = codes.decode(page.url)
        for word in solution(puzzle):
            if word in CELL_NAMES:
                page.keyboard.type(word.lower())
            else:
                button(page, f"It is a {word}").press("Enter")
        if isinstance(puzzle.ask, Piece):
            expect(button(page, "Answer [A-D]")).to_be_focused()
            page.keyboard.press("Enter")
        expect(page.locator(".commands .primary")).to_be_focused()
        assert state(page)[0] == "defused"
        address = page.url
        page.keyboard.press("Enter")
        page.wait_for_url(lambda url, left=address: url != left)
    button(page, "Share today").click()
    expect(page.locator(".notices")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"⭐⭐⭐\n{page.url}")

    go(page, "packs")
    page.get_by_role("textbox").fill("14R8R-D1TZ6-VB5TX")
    page.keyboard.press("Enter")
    expect(page.locator(".complaint")).to_contain_text("14R8R")
    sample = root / "tests" / "samples" / "pack-v2.txt"
    text = sample.read_text(encoding="utf-8")
    saved = {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files(saved)
    page.get_by_role("link", name="Lost").click()
    button(page, "B2").click(button="right")
    expect(button(page, "B2")).to_have_accessible_name(re.compile("pencilled"))
    button(page, *solution(read_file(sample).pack.entries[1].playable)).click()
    button(page, "Answer [A-D]").click()
    expect(page.locator(".message h2")).to_have_text("Solved at the first try!")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Escape room")
    go(page, "packs")
    page.evaluate(DROP, text.replace("Escape room", "Dropped"))
    expect(page.locator("h1")).to_have_text("Dropped")

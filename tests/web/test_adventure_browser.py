"""Both adventures through the page: by tapping on a phone, and by keys and mouse on a laptop."""

from begun_adventures import address_of, resumed_dungeon, saved_dungeon, saved_labyrinth
from playwright.sync_api import expect

from fossoyeur.adventure.paper import Paper

from web_page import LAPTOP, PHONE, flaws, go, stored

KEYBOARD_UP = {"width": 360, "height": 320}


def with_saves(browser, texts):
    page = browser.open("menu")
    for name, text in texts.items():
        stored(page, [name, {"text": text, "order": 1}])
    return page


def answered(page):
    page.wait_for_selector('.adventure[data-waiting="0"]')


def tap(page, *names):
    for name in names:
        place = page.locator("dialog") if page.locator("dialog").count() else page
        place.get_by_role("button", name=name, exact=True).tap()
        answered(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        answered(page)


def passages(page):
    return page.locator(".story-log > *").all_text_contents()


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()
    answered(page)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_on_a_phone_both_adventures_are_played_by_tapping(visitor):
    dungeon = saved_dungeon()
    page = with_saves(visitor(PHONE), dungeon | saved_labyrinth())
    go(page, address_of(dungeon))
    before = len(passages(page))
    tap(page, "More commands")
    assert flaws(page) == []
    tap(page, "Open", "Cupboard", "Take", "Torch", "Door 1 opposite")
    desktop = resumed_dungeon(dungeon)
    expected = [
        text
        for line in ("open the cupboard", "take the torch", "door 1")
        for text in (f"> {line}", *(passage.text for passage in desktop.answer(line)))
    ]
    assert passages(page)[before:] == expected

    page.reload()
    answered(page)
    assert passages(page)[before : before + len(expected)] == expected
    tap(page, "Carried")
    expect(page.get_by_role("button", name="Torch")).to_be_visible()
    tap(page, "Map")
    assert flaws(page) == []
    tap(page, "go to Cellar")
    assert passages(page)[-1] == desktop.answer("go to Cellar")[-1].text

    page.get_by_role("textbox").tap()
    page.set_viewport_size(KEYBOARD_UP)
    page.keyboard.type("inv")
    tap(page, "inventory", "Send")
    expect(page.get_by_role("textbox")).to_be_focused()
    for shown in (page.locator(".story-log > *").last, page.get_by_role("textbox")):
        expect(shown).to_be_in_viewport(ratio=0.9)
    assert passages(page)[-1] == desktop.answer("inventory")[-1].text
    page.set_viewport_size(PHONE["viewport"])

    go(page, "labyrinth")
    tap(page, "Go east", "End turn", "Ann")
    expect(page.locator(".laid")).to_have_count(1)
    assert flaws(page) == []
    tap(page, "End turn", "Bomb north", "Go north", "End turn")
    expect(page.locator(".caption")).to_contain_text("Ann wins!", timeout=30_000)
    assert flaws(page) == []
    with page.expect_download() as downloading:
        tap(page, "Download")
    assert downloading.value.path().read_text(encoding="utf-8").startswith("<svg")


def test_on_a_laptop_the_keys_play_and_the_mouse_draws(visitor):
    dungeon = saved_dungeon(guided=False)
    page = with_saves(visitor(LAPTOP, reduced_motion="reduce"), dungeon | saved_labyrinth())
    go(page, address_of(dungeon))
    page.keyboard.type("open cupb")
    press(page, "Tab", "Enter", "ArrowUp")
    expect(page.get_by_role("textbox")).to_have_value("open cupboard ")
    page.get_by_role("textbox").fill("note <b>one</b>\nnotes")
    press(page, "Enter")
    assert "<b>one</b>" in passages(page)[-1]

    x, y = middle(page.get_by_role("application"))
    drag(page, (x, y), (x + 66, y))
    page.mouse.click(x + 11, y + 33)
    page.keyboard.type("dog")
    press(page, "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "Control+z")
    texts = {name: entry["text"] for name, entry in stored(page).items()}
    drawn = Paper().with_line((0, 0), (3, 0)).with_note((0, 1), "dog").with_line((0, 1), (0, 2))
    assert resumed_dungeon(texts).panels().sheets[0].paper == drawn
    assert flaws(page) == []

    go(page, "labyrinth")
    press(page, "ArrowRight", "Enter")
    x, y = middle(page.get_by_role("img", name="Notebook"))
    drag(page, middle(page.locator(".slot")), (x, y))
    expect(page.locator(".caption")).to_contain_text("Ann:")
    assert flaws(page) == []
    drag(page, (x, y), (x, 5))
    expect(page.locator(".laid")).to_have_count(0)
    press(page, "Control+Enter", "Control+ArrowUp", "ArrowUp", "Control+Enter")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator(".caption")).to_contain_text("Ann wins!")
    assert flaws(page) == []

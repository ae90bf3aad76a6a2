"""The page around its games: history, tabs, storage, backups and browsers that cannot run it."""

import json

from playwright.sync_api import expect

from web_page import LAPTOP, PHONE, flaws, go, settled, stored

FILL_STORAGE = """() => {
    self.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def click(page, role, name):
    page.get_by_role(role, name=name).first.click()
    return settled(page)


def test_games_from_the_desktop_are_imported_listed_and_exported(visitor, samples, fossoyeur):
    page = visitor(PHONE, locale="ru-RU").open("settings")
    assert page.title() == "Настройки · Fossoyeur"
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Импорт").click()
    choosing.value.set_files(samples / "backup-v1.json")
    expect(page.locator(".notice")).to_contain_text("7")

    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size["viewport"])
        for screen in ("menu", "saves", "statistics", "history", "settings"):
            assert (go(page, screen), flaws(page)) == (screen, [])
    page.go_back()
    expect(page.locator("[data-kind=history] li")).to_have_count(2)
    expect(page.locator("h1")).to_be_focused()

    go(page, "settings")
    page.get_by_role("combobox").select_option("English")
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Export").click()
    assert "New items: 7" in fossoyeur("backup", "import", downloading.value.path()).out
    assert "Solo" in fossoyeur("play", "--saves").out


def test_storage_that_is_full_or_damaged_loses_nothing_and_a_second_tab_follows(visitor):
    browser = visitor(LAPTOP)
    page = browser.open("settings")
    click(page, "switch", "Mute")
    before = stored(page)

    page.workers[0].evaluate(FILL_STORAGE)
    click(page, "switch", "Reduced flashing")
    expect(page.locator(".notice")).to_contain_text("storage is full")
    assert stored(page) == before

    page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.realPut; }")
    go(page, "menu")
    assert json.loads(stored(page)["settings.json"]["text"])["reduced_flashing"]

    stored(page, ["saves/a.jsonl", [1, 2]])
    go(page, "saves")
    expect(page.locator(".notice").last).to_contain_text("a.jsonl.damaged-1")
    assert "[1,2]" in stored(page)["saves/a.jsonl.damaged-1"]["text"]

    second = browser.open("menu")
    click(second, "button", "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_storage_that_is_refused_is_said_once_and_the_game_goes_on(visitor):
    browser = visitor()
    page = browser.context.new_page()
    page.goto(f"{browser.site_address}fossoyeur-site.txt")
    # The game cannot open a database that a much later release has made.
    page.evaluate("new Promise((done) => { indexedDB.open('fossoyeur', 99).onsuccess = done; })")
    page = browser.open("settings")
    expect(page.locator(".notice")).to_contain_text("not letting the game save")
    click(page, "button", "Close")
    click(page, "switch", "Mute")
    expect(page.get_by_role("switch", name="Mute")).to_be_checked()
    expect(page.locator(".notice")).to_have_count(0)


def test_a_browser_that_is_too_old_is_told_so_and_given_the_manual(visitor):
    browser = visitor()
    browser.context.add_init_script("delete window.DecompressionStream")
    page = browser.context.new_page()
    page.goto(browser.site_address)
    expect(page.get_by_text("too old")).to_be_visible()
    expect(page.get_by_text("слишком стар")).to_be_visible()
    expect(page.get_by_text("has not started")).to_be_hidden()
    assert (page.workers, flaws(page)) == ([], [])

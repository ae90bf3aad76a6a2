"""The site on a plain host: its first visit, offline use, updates and failed downloads."""

import re
import time
from html import escape

import pytest
from playwright.sync_api import expect

from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.rules.rule_seeds import WallTable
from fossoyeur.web.site.build import build_site

from web_host import hosting
from web_page import LAPTOP, PATIENCE_MS, go, settled

BOMB = Design("AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC", "Cake")
CODE = f"code={Pack([BOMB]).entries[0].code}"
TITLE = '"><script>alert(1)</script> Аня & {co}'
FIRST_PARTS = ["game", "interpreter", "library", "loader"]
LATER_PARTS = ["dungeon", "labyrinth", "manual", "numpy"]

CACHED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map((each) => each.url);
}"""
IS_SERVED_OFFLINE = "() => navigator.serviceWorker.controller !== null"
VERSIONS_IN_USE = "async () => JSON.stringify((await navigator.locks.query()).held)"
CHECK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""
# So that the time which a player must linger passes sooner.
HURRIED_TIMERS = """{
    const real = setInterval;
    window.setInterval = (act, ms) => real(act, ms === 250 ? 25 : ms);
}"""


@pytest.fixture
def host(site):
    with hosting(site) as started:
        yield started


@pytest.fixture
def player(visitor, host):
    profile = visitor(LAPTOP, service_workers="allow", reduced_motion="reduce")
    profile.site_address = host.address
    profile.context.add_init_script(HURRIED_TIMERS)
    return profile


def until(page, is_so):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_so():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def press(page, square, turns):
    page.get_by_role("button", name=re.compile(f"^{square}")).click()
    page.wait_for_selector(f'[data-turns="{turns}"]')


def version_of(page):
    return page.locator("meta[name=version]").get_attribute("content")


def cached(page, start):
    return [url for url in page.evaluate(CACHED) if f"/{start}" in url]


def test_a_first_visit_is_small_asks_no_other_host_and_then_works_offline(player, host):
    addresses = []
    player.context.on("request", lambda request: addresses.append(request.url))
    page = player.open(CODE)
    press(page, "A1", 1)
    until(page, lambda: page.evaluate(IS_SERVED_OFFLINE))
    page.wait_for_timeout(1000)
    assert host.parts_asked() == FIRST_PARTS
    assert host.bytes_sent < 10_000_000
    tools = player.context.new_cdp_session(page)
    problems = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in problems} <= {"in-incognito"}

    host.is_down = True
    page.reload()
    page.wait_for_selector('[data-turns="1"]')
    expert = player.context.new_page()
    expert.goto(f"{host.address}manual/expert-ru.html")
    assert "Могильный" in expert.title()
    expert.close()

    host.is_down = False
    go(page, "menu")
    until(page, lambda: len(cached(page, "manual/manual-")) == 6)
    assert host.parts_asked() == sorted(FIRST_PARTS + LATER_PARTS)
    host.is_down = True
    assert go(page, "dungeon") == "adventure"
    assert all(each.removeprefix("blob:").startswith(host.address[:17]) for each in addresses)


def test_an_update_to_a_packs_site_leaves_a_game_in_another_tab_alone(player, host, tmp_path):
    pack = Pack([BOMB], TITLE, settings=Settings(rule_seed=7))
    build_site(tmp_path / "new", pack)
    playing = player.open(CODE)
    until(playing, lambda: playing.evaluate(IS_SERVED_OFFLINE))
    old, old_game = version_of(playing), cached(playing, "game-")

    # An upload that is half done changes nothing.
    host.folder, host.damage = tmp_path / "new", {"assets/game-": lambda content: content[:999]}
    assert playing.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.damage, host.asked = {}, []
    assert playing.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert host.parts_asked() == ["game"]

    other = player.open("menu")
    assert version_of(other) == old
    with other.expect_navigation():
        other.get_by_role("button", name="Update").click()
    assert version_of(other) != old

    press(playing, "A1", 1)
    assert version_of(playing) == old
    expect(playing.get_by_role("button", name="Update")).to_have_count(0)
    # Its scripts have left the host, so this screen must come from the cache.
    assert go(playing, "statistics") == "statistics"
    expect(playing.get_by_role("button", name="Update")).to_be_visible()
    assert set(old_game) < set(cached(playing, "game-"))

    playing.close()
    until(other, lambda: old not in other.evaluate(VERSIONS_IN_USE))
    other.goto(host.address)
    assert settled(other) == "pack"
    expect(other.locator("h1")).to_have_text(TITLE)
    assert other.locator("meta[property='og:title']").get_attribute("content") == TITLE
    until(other, lambda: not set(old_game) & set(cached(other, "game-")))
    assert f"<title>{escape(TITLE)}<" in (tmp_path / "new" / "index.html").read_text("utf-8")
    expert = (tmp_path / "new" / "manual" / "expert-fr-7.html").read_text("utf-8")
    assert WallTable(7).verification_code in expert


def test_a_damaged_download_is_said_and_can_be_tried_again(player, host):
    player.context.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    host.damage = {"assets/library-": lambda content: b"<h1>Please sign in to the Wi-Fi</h1>"}
    page = player.context.new_page()
    page.goto(f"{host.address}#menu")
    expect(page.get_by_role("alert")).to_contain_text("download", timeout=PATIENCE_MS)

    host.damage = {"assets/labyrinth-": lambda content: content[:-8] + bytes(8)}
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    assert settled(page) == "menu"
    until(page, lambda: page.evaluate(IS_SERVED_OFFLINE))
    page.wait_for_timeout(1000)
    assert set(host.parts_asked()) == set(FIRST_PARTS)

    page.evaluate("location.hash = 'labyrinth'")
    expect(page.get_by_role("alert")).to_contain_text("download", timeout=PATIENCE_MS)
    assert cached(page, "labyrinth-") == []
    host.damage = {}
    go(page, "menu")
    assert go(page, "labyrinth") == "adventure"

"""Retake the pictures in docs/images from the real window and the real web page.

With names, such as `solo web`, it retakes only those.
"""

# The imports come after the settings that they need.
# ruff: noqa: E402

import io
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests" / "support"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.adventure.labyrinth.play.setup import GameOptions
from fossoyeur.adventure.labyrinth.play.story import StartOptions, labyrinth_story
from fossoyeur.adventure.story import StoryWithPanels
from fossoyeur.common.store import MemoryStore
from fossoyeur.game.coach.hints import hint_for
from fossoyeur.game.state import Mode
from fossoyeur.manual.edition import Edition
from fossoyeur.manual.formats import build_manual
from fossoyeur.module.scenes.adventure import AdventureScene
from fossoyeur.module.scenes.workshop.editor import EditorScene
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.rule_seeds import ORIGINAL_TABLE
from fossoyeur.web.site.build import build_site

from driver import Driver
from examples import press, session
from web_page import PHONE, Visitor, chromium, go, serving, settled

IMAGES = ROOT / "docs" / "images"
GAP = 12


def save(game: Driver, name: str) -> None:
    pygame.image.save(game.screenshot(), IMAGES / f"{name}.png")
    game.close()


def menu() -> None:
    game = Driver()
    game.wait(1)
    save(game, "menu")


def editor() -> None:
    game = Driver()
    game.app.show(EditorScene(game.app, Path("starter")))
    game.keys(*["page down"] * 21)
    game.wait(1)
    game.click("kind deduce", "tool turns", "key B1", "key B4", "key D2", "key D1", "tool fog")
    for edge in ((8, 12), (4, 8), (5, 6)):
        game.click_at(game.widget("hidden").edge_centre(edge))
    game.point_at((0, 0))
    game.think()
    save(game, "editor")


def _played(name: str, begin: Callable[[], StoryWithPanels], lines: str) -> Driver:
    game = Driver()
    game.app.show(AdventureScene(game.app, name, begin))
    for line in lines.split("; "):
        game.type(line)
        game.keys("return")
        game.think()
    return game


def labyrinth() -> None:
    options = GameOptions(bots=("hard",), seed=22)
    lines = "down; left; up, end; left, end; down, end; down; left; up, end; left, end; down, end"
    game = _played("Labyrinth", lambda: labyrinth_story(options), f"{lines}; down; left, end; down")
    game.keys("f2")
    game.think()
    save(game, "labyrinth")


def labyrinth_paths() -> None:
    options = GameOptions(people=(), bots=("hard", "hard", "medium"), seed=3)
    path = IMAGES / "labyrinth-paths.png"
    list(labyrinth_story(options, StartOptions(picture=path), MemoryStore()).opening())
    pygame.image.save(pygame.transform.smoothscale_by(pygame.image.load(path), 0.5), path)


def dungeon() -> None:
    lines = "1; 1; open the cupboard and take the torch; door 1; door 1; back; listen at door 2"
    save(_played("Dungeon", dungeon_story, lines), "dungeon")


def solo() -> None:
    game = Driver(session(seed=11))
    game.wait(95_000)
    frame = game.widget("hidden sheet").frame
    game.press("D1", "A1", "D1", "D2")
    game.click_at(frame.to_page((1, 2.5)))
    game.press("A1", "D2", "D1")
    game.click_at(frame.to_page((1, 1.5)), pygame.BUTTON_RIGHT)
    game.press("B2")
    game.click("maybe_piece")
    game.click_at(frame.to_page((1.5, 1.5)))
    game.click("hint")
    game.think()
    game.point_at((0, 0))
    game.wait(800)
    save(game, "solo")


def defuser() -> None:
    game = Driver(session(Mode.DEFUSER, seed=4, modules=3, seconds=1890, variant="both"))
    game.click("scrap D1")
    game.press("A1", "D1")
    game.point_at((0, 0))
    game.wait(6700)
    save(game, "defuser")


def tutorial() -> None:
    game = Driver()
    game.click("tutorial", "next", "next")
    game.press("A1", "C2")
    game.point_at((0, 0))
    game.wait(900)
    save(game, "tutorial")


def puzzle() -> None:
    game = Driver()
    game.click("campaign", "level 37", "C4")
    game.point_at((0, 0))
    game.wait(1000)
    save(game, "puzzle")


def review() -> None:
    game = Driver(session(seed=11))
    game.press("D1", "A1", "D2", "B3", "C1", "D2")
    while game.view.phase != "over":
        game.press(hint_for(game.view.known, "classic").press)
    for _ in range(2):
        game.wait(2000)
    game.click("review", "next", "next", "next")
    game.think(rounds=10)
    game.wait(1000)
    save(game, "review")


def experts_page() -> None:
    bomb = session(seed=11)
    known = press(bomb, "D1", "A1", "D1", "D2", "A1", "D2", "B2").known
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "expert.html")
        path.write_bytes(build_manual(Edition(ORIGINAL_TABLE), ".html", paper="a4"))
        page = browser.new_page(viewport={"width": 1200, "height": 1400})
        page.goto(path.as_uri())
        page.fill("#colours-text", known.own.letters)
        page.press("#colours-text", "Enter")
        for seen in known.seen:
            dig = "red" if seen.dug is None else f"green {CELL_NAMES[seen.dug]}"
            page.fill("#turn-text", f"{seen.press} {dig * seen.press.digs} {seen.flash}")
            page.press("#turn-text", "Enter")
        page.click("#colour-panel summary")
        page.evaluate("scrollTo(0, 0)")
        grids = page.locator(".panel:has(#hidden-board)").bounding_box()
        page.set_viewport_size({"width": 1200, "height": round(grids["y"] + grids["height"]) + 70})
        page.screenshot(path=IMAGES / "experts-page.png")


def web() -> None:
    """Four screens of the web page side by side, each as a phone shows it."""
    scenes = {
        "campaign": (),
        "campaign=37": (),
        "code=1JQ7Y-EG430-W4KEQ": (),
        "dungeon": ("1", "1", "open the cupboard", "door 1"),
    }
    width, height = PHONE["viewport"].values()
    strip = pygame.Surface(((width + GAP) * len(scenes) - GAP, height), pygame.SRCALPHA)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        build_site(Path(folder))
        with serving(folder) as server:
            page = Visitor(browser, server.url, PHONE).open()
            for place, (address, lines) in enumerate(scenes.items()):
                go(page, address)
                for line in lines:
                    page.get_by_role("textbox").fill(line)
                    page.keyboard.press("Enter")
                    settled(page)
                page.wait_for_timeout(1500)
                shot = pygame.image.load(io.BytesIO(page.screenshot()))
                strip.blit(shot, ((width + GAP) * place, 0))
    pygame.image.save(strip, IMAGES / "web.png")


if __name__ == "__main__":
    window = menu, puzzle, solo, defuser, tutorial, review, editor, labyrinth, dungeon
    takers = {take.__name__: take for take in (*window, labyrinth_paths, experts_page, web)}
    for name in sys.argv[1:] or takers:
        with tempfile.TemporaryDirectory() as os.environ["FOSSOYEUR_HOME"]:
            takers[name]()

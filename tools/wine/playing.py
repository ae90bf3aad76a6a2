"""Playing the Windows archive in its real window, with the real mouse and keyboard.

The same game runs unseen on this machine, as a rehearsal. It says where each button is, and what
the real window must come to look like.
"""

import io
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

import pygame
from checkout import RESULTS, ROOT
from download import DOCUMENTS, FOLDER, HOME, says, unpack
from PIL import Image, ImageChops, ImageStat
from windows import QUIET, SCREEN, StepError, Windows, expect, windows_path

from fossoyeur.cli import play
from fossoyeur.cli.main import parse
from fossoyeur.common.language import set_language
from fossoyeur.module.window.display import MINIMUM_SIZE

from driver import Driver

_SEED, _WINNING_PRESSES = "7", ("C1", "C2", "D4", "A4", "D2")
# How each is begun in the terminal, and what the window's save must then hold.
_ADVENTURES = {
    "dungeon": ("--guided", "ждать 17\n", "clock", 17),
    "labyrinth": ("--players 1 --bots 0", "вверх\nконец\n", "orders", ["0 go up", "0 end"]),
}
_PATIENCE_SECONDS = 120
_THUMBNAIL = (64, 36)
# Of 255, between thumbnails. Clocks and blinking lamps differ by less, and screens by more.
_LIKENESS = 4


def _wait_for(is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not is_done():
        if time.monotonic() > deadline:
            raise StepError(f"Waited in vain for {what}.")
        time.sleep(0.4)


class RealWindow:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        _wait_for(self._find, "a window")

    def _find(self) -> str:
        with suppress(StepError):
            return self._xdotool("search", "--onlyvisible", "--name", "^Fossoyeur$").split()[-1]
        return ""

    def _xdotool(self, *arguments: object) -> str:
        return self._windows.run("xdotool", *arguments)

    @property
    def box(self) -> pygame.Rect:
        lines = self._xdotool("getwindowgeometry", "--shell", self._find()).split()
        numbers = dict(line.split("=") for line in lines)
        return pygame.Rect([int(numbers[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def is_a_box(self) -> bool:
        with suppress(StepError):
            return self.box.height < MINIMUM_SIZE[1]
        return False

    def photograph(self, name: str) -> Image.Image:
        """Keeps a picture of the whole screen, and gives the window's part."""
        path, box = RESULTS / f"{name}.png", self.box
        self._windows.run("import", "-silent", "-window", "root", "-quality", 10, path)
        return Image.open(io.BytesIO(path.read_bytes())).crop((*box.topleft, *box.bottomright))

    def comes_to_match(self, rehearsal: Driver, name: str) -> None:
        rehearsal.think()
        surface = rehearsal.screenshot()
        wanted = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

        def is_alike() -> bool:
            pair = (
                each.convert("RGB").resize(_THUMBNAIL) for each in (wanted, self.photograph(name))
            )
            return max(ImageStat.Stat(ImageChops.difference(*pair)).mean) < _LIKENESS

        _wait_for(is_alike, f"{name}.png to look like the screen {rehearsal.screen}")

    def click(self, rehearsal: Driver, target: pygame.Rect) -> None:
        """In both windows."""
        box, (x, y) = self.box, rehearsal.to_window(target.center)
        scale = box.width / rehearsal.app.display.window.size[0]
        self._xdotool("mousemove", round(box.x + x * scale), round(box.y + y * scale), "click", 1)
        rehearsal.click_at(target.center)

    def enter(self, line: str) -> None:
        self._xdotool("windowfocus", self._find(), "type", "--delay", 80, line)
        self._xdotool("key", "Return")


@contextmanager
def _opened(windows: Windows, *arguments: str) -> Iterator[tuple[RealWindow, subprocess.Popen]]:
    """As from a double click, by a player whose keyboard is Russian."""
    windows.run("setxkbmap", "ru")
    command = ("wine", "start", "/wait", windows_path(FOLDER / "fossoyeur.exe"), *arguments)
    program = windows.start(*command, cwd=DOCUMENTS, **QUIET)
    try:
        yield RealWindow(windows), program
    finally:
        windows.shut_down()


@contextmanager
def _rehearsal(*arguments: str) -> Iterator[Driver]:
    """On a copy of the player's folder, up to the first screen that these arguments give."""
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, unseen, FOSSOYEUR_HOME=home),
    ):
        if HOME.exists():
            shutil.copytree(HOME, home, dirs_exist_ok=True)
        set_language("ru")
        game = Driver()
        with (
            mock.patch("fossoyeur.module.launch.open_window", lambda _: game.app),
            mock.patch.object(game.app, "run"),
        ):
            play.run(parse(list(arguments)))
        try:
            yield game
        finally:
            game.close()


def _holds(pattern: str, text: str, count: int = 1) -> bool:
    with suppress(FileNotFoundError):
        return any(path.read_text("utf-8").count(text) >= count for path in HOME.glob(pattern))
    return False


def _defuse(windows: Windows, percent: int) -> None:
    windows.set_scale(percent)
    shutil.rmtree(HOME, ignore_errors=True)
    arguments = ("--lang", "ru", "--seed", _SEED)
    with _rehearsal(*arguments) as game, _opened(windows, *arguments) as (real, _):
        real.comes_to_match(game, f"bomb-{percent}-start")
        box = real.box
        expect(pygame.Rect((0, 0), SCREEN).contains(box), f"at {percent}% the window fits", box)
        expect((box.width > 1280) == (percent > 100), "it follows the scale", box)
        for count, name in enumerate(_WINNING_PRESSES, start=1):
            before = game.app.now
            game.settle()
            time.sleep(1 + (game.app.now - before) / 1000)
            real.photograph(f"bomb-{percent}-playing")
            real.click(game, game.square_box(name))
            _wait_for(lambda count=count: _holds("*/*.json*", '"press"', count), f"press {name}")
        for _ in range(10):
            game.wait(1000)
        real.comes_to_match(game, f"bomb-{percent}-defused")
        expect(_holds("*/*.json*", '"solved"'), f"a bomb is defused with the mouse at {percent}%")


def _open_dropped_pack(windows: Windows) -> None:
    pack = shutil.copy(ROOT / "assets" / "starter_pack.txt", DOCUMENTS / "мой сборник.txt")
    dropped = ("--lang", "ru", windows_path(Path(pack)))
    with _rehearsal(str(pack)) as game, _opened(windows, *dropped) as (real, _):
        real.comes_to_match(game, "dropped-pack")
        expect(game.screen == "Pack", "a dropped pack opens")


def _print_manual_and_quit(windows: Windows) -> None:
    with _rehearsal() as game, _opened(windows) as (real, program):
        game.app.change_settings(language="en")
        real.comes_to_match(game, "menu")
        for name in ("ru", "manual"):
            real.click(game, game.widget(name).box)
            real.comes_to_match(game, "manual-screen")
        real.click(game, game.widget("build").box)
        _wait_for(lambda: any(HOME.glob("manual-ru-*.pdf")), "the manual")
        real.comes_to_match(game, "manual-screen")
        real.click(game, game.widget("back").box)
        real.comes_to_match(game, "menu")
        real.click(game, game.widget("quit").box)
        status = program.wait(_PATIENCE_SECONDS)
        expect(status == 0 and not (HOME / "crashes").exists(), "it prints a manual, and quits")


def _carry_on_adventure(windows: Windows, name: str) -> None:
    flags, typed, field, value = _ADVENTURES[name]
    says(windows, name, "--seed", 1, *flags.split(), typed=typed)
    path = HOME / name / "named-ёжик.json"
    with _rehearsal() as game, _opened(windows) as (real, _):
        real.comes_to_match(game, name)
        real.click(game, game.widget(name).box)
        real.comes_to_match(game, name)
        # Enter alone takes the offer to carry on.
        for line in ("", "сохранить ёжик"):
            real.enter(line)
        try:
            _wait_for(path.exists, "a save with a Russian name")
        finally:
            time.sleep(2)
            real.photograph(name)
    saved = json.loads(path.read_bytes())[field]
    expect(saved == value, f"{name} is resumed and saved in the window, in Russian", saved)


def _crash(windows: Windows) -> None:
    shutil.rmtree(FOLDER / "_internal" / "fossoyeur" / "assets" / "fonts")
    with _opened(windows) as (real, _):
        _wait_for(lambda: _holds("crashes/*.log", "Traceback"), "the log of a crash")
        _wait_for(real.is_a_box, "the box that tells of it")
        time.sleep(2)
        real.photograph("crash")
    print("  ok: a crash leaves a log, and shows a box")


def play_in_window(windows: Windows) -> None:
    unpack()
    for percent in (150, 100):
        _defuse(windows, percent)
    _open_dropped_pack(windows)
    _print_manual_and_quit(windows)
    for name in _ADVENTURES:
        _carry_on_adventure(windows, name)
    _crash(windows)

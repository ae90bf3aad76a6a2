"""The speed of the window and of `--help`, each beside its baseline in the same run.

It uses the real display if there is one, and SDL's dummy driver otherwise.
Exits 1 if a target is missed.
"""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import psutil
from measuring import Figure, process_ratio, ratio, report, timed_ms

FULL_HD = (1920, 1080)
FRAME_MS = 1000 / 60
IDLE_SECONDS = 8
NOTICEABLE_MS = 100

BARE_WINDOW = """
import os, pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game does, since it is quicker
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
# The real entry point, stopped as soon as it has put that many frames on the screen.
UNTIL_FRAME = """
import os, sys
from fossoyeur.cli.main import main
from fossoyeur.module.window.display import Display
flip, flips = Display.flip, []
def counted_flip(display):
    flips.append(flip(display))
    if len(flips) == int(sys.argv[1]):
        os._exit(0)
Display.flip = counted_flip
main([])
"""
# The busiest kind of idle: the clock runs, the reply blinks and the sound device is open.
AFTER_ONE_PRESS = """
import threading, pygame
from fossoyeur.cli.main import main
def press():
    for key in "d1":
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(key)))
threading.Timer(2.2, press).start()
main(["play", "--seed", "1"])
"""
FIRST_HINT = """
import time, psutil, pygame
from fossoyeur.common.disk import FolderStore
from fossoyeur.game.saves.settings import SettingsFile
from fossoyeur.game.starting import daily_session
from fossoyeur.module.launch import open_window
from fossoyeur.module.routes import Route
app = open_window(SettingsFile(FolderStore()))
app.go(Route.PLAY, daily_session(app.profile, app.profile.today))
app.frame(0)
app.frame(5000)
for key in "hh":
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(key)))
start, worst = time.perf_counter(), 0
while not app.scene.face.keypad.suggested:
    before = time.perf_counter()
    time.sleep(0.01)
    app.frame(app.now + 10)
    worst = max(worst, time.perf_counter() - before - 0.01)
print(time.perf_counter() - start, worst * 1000, psutil.Process().memory_info().rss / 1e6)
"""


def frame_figures() -> Iterator[Figure]:
    """Every frame that paints, over 40 turns of practice with both grids showing."""
    import pygame

    from fossoyeur.common.disk import FolderStore
    from fossoyeur.game.plans import new_plan
    from fossoyeur.game.saves.settings import SettingsFile
    from fossoyeur.game.session import Session
    from fossoyeur.game.state import GameState, Mode
    from fossoyeur.module.launch import open_window
    from fossoyeur.module.routes import Route

    app = open_window(SettingsFile(FolderStore()))
    session = Session(app.profile, GameState.new(Mode.PRACTICE, new_plan(app.settings, seed=1)))
    app.go(Route.PLAY, session)
    app.display.window.size = FULL_HD
    flips = []
    flip = app.display.flip
    app.display.flip = lambda: flips.append(flip())

    def play(keys: str, frames: int) -> Iterator[float]:
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(key)))
        for _ in range(frames):
            flips.clear()
            spent = timed_ms(lambda: app.frame(app.now + round(FRAME_MS)))
            if flips:
                yield spent

    def fill_and_flip() -> None:
        app.display.surface.fill((20, 30, 40))
        flip()

    list(play("r", 120))
    assert app.display.surface.get_size() == FULL_HD, "the screen is too small for this benchmark"
    times, bare = [], []
    for press in ("d1", "a1", "d2", "b2", "d3", "c3", "d4", "a4") * 5:
        times += play(press, 55)
        bare += (timed_ms(fill_and_flip) for _ in range(10))
    assert session.view.status.turn_count >= 30, "too few of the presses were played"
    mean, high = statistics.fmean(times), statistics.quantiles(times, n=20)[-1]
    yield ratio("animated frame at 1920×1080, mean", mean, statistics.fmean(bare), 3)
    detail = f"95th percentile {high:.2f} ms, worst {max(times):.1f} ms, {len(times)} frames"
    yield Figure("the same, in time", mean, FRAME_MS / 4, " ms", detail)
    yield Figure("resident at 1920×1080", psutil.Process().memory_info().rss / 1e6, 200, " MB")
    app.close()


def coach_figures() -> Iterator[Figure]:
    """The longest frames while the solver starts from nothing, in a process of its own."""
    output = subprocess.check_output([sys.executable, "-P", "-c", FIRST_HINT], text=True)
    seconds, worst_ms, megabytes = map(float, output.split())
    yield Figure("first hint, with no cache", seconds, 3, " s")
    yield Figure("longest frame meanwhile", worst_ms, NOTICEABLE_MS, " ms")
    yield Figure("resident with the coach", megabytes, 200, " MB")


def idle_figure(name: str, *arguments: str) -> Figure:
    game = psutil.Popen([sys.executable, "-P", *arguments])
    try:
        time.sleep(4)
        share = game.cpu_percent(IDLE_SECONDS)
        detail = f"{game.memory_info().rss / 1e6:.0f} MB resident"
    finally:
        game.kill()
        game.wait()
    return Figure(name, share, 3, "% of a core", detail)


def figures() -> Iterator[Figure]:
    yield process_ratio("--help", ["-m", "fossoyeur", "--help"], ["-c", "pass"], 5)
    bare = ["-c", BARE_WINDOW]
    yield process_ratio("launch to first frame", ["-c", UNTIL_FRAME, "1"], bare, 2)
    yield process_ratio("launch to the menu's picture", ["-c", UNTIL_FRAME, "2"], bare, math.inf)
    yield idle_figure("idle on the menu", "-m", "fossoyeur")
    yield idle_figure("idle in a game", "-c", AFTER_ONE_PRESS)
    yield from frame_figures()
    yield from coach_figures()


def main() -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Installed packages have their bytecode cached, and so must the game.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("Video driver:", os.environ.get("SDL_VIDEODRIVER", "the system's"))
    with tempfile.TemporaryDirectory() as home:
        # Where it can, it lets the game find its folder the usual way, which takes longer.
        os.environ.pop("FOSSOYEUR_HOME", None)
        folders = (
            ("XDG_DATA_HOME", "XDG_CACHE_HOME") if sys.platform == "linux" else ("FOSSOYEUR_HOME",)
        )
        os.environ.update(dict.fromkeys(folders, home))
        return report(figures())


if __name__ == "__main__":
    sys.exit(main())

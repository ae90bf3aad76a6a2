"""With thousands of saves and results, every command and screen must still start in a second."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from measuring import Figure, report

from fossoyeur.common.store import MemoryStore
from fossoyeur.game.intents import Press, Wait
from fossoyeur.game.profile import Profile
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.bomb import BombPlan, deal_layouts
from fossoyeur.rules.buttons import Button

COPIES = 3000
COMMANDS = ("play --saves", "play --text --daily", "play --text --resume", "play --text starter")
SCREENS = (
    "MENU",
    "SAVED_GAMES",
    "DAILY",
    "STATISTICS",
    "HISTORY",
    "MISSIONS",
    "PACK",
    "CAMPAIGN",
    "PUZZLES",
)
# The whole process, up to the screen's first frame after its worker has finished.
OPEN_SCREEN = """
import sys
from fossoyeur.common.disk import FolderStore
from fossoyeur.game.saves.settings import SettingsFile
from fossoyeur.module.launch import open_window
from fossoyeur.module.routes import Route
app = open_window(SettingsFile(FolderStore()))
app.go(Route[sys.argv[1]])
app.frame(0)
if sys.argv[1] == "STATISTICS":
    app.worker.start(int).result()
    app.frame(1)
app.close()
"""


def fill(home: Path) -> None:
    """Fifty different games of about thirty turns, half of them finished, copied many times."""
    store = MemoryStore()
    for seed in range(50):
        game = GameState.new(Mode.SOLO, BombPlan(deal_layouts(seed, 1)))
        session = Session(Profile(store, datetime.now), game)
        for name in ["A1", "A2", "D1", "D2"] * 8:
            if session.view.phase == "running":
                session.send(Press(Button.parse(name)))
        session.send(Wait(10**9 * (seed % 2)))
    for folder, suffix in (("saves", ".jsonl"), ("results", ".json"), ("records", ".jsonl")):
        (home / folder).mkdir()
        texts = [store.texts[name] for name in store.names(folder, suffix)]
        for number in range(COPIES):
            path = home / folder / f"20260101-120000-{number:06x}{suffix}"
            path.write_text(texts[number % len(texts)], encoding="utf-8")


def seconds_of(*arguments: str) -> float:
    """Processor time, the least of three runs."""

    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    times = []
    for _ in range(3):
        before, quiet = spent(), subprocess.DEVNULL
        subprocess.run([sys.executable, "-P", *arguments], stdin=quiet, stdout=quiet, check=True)
        times.append(spent() - before)
    return min(times)


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FOSSOYEUR_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        fill(Path(home))
        for command in COMMANDS:
            yield Figure(command, seconds_of("-m", "fossoyeur", *command.split()), 1, " s")
        for screen in SCREENS:
            yield Figure(
                f"the screen {screen.lower()}", seconds_of("-c", OPEN_SCREEN, screen), 1, " s"
            )


if __name__ == "__main__":
    sys.exit(report(figures()))

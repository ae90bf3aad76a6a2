"""100,000 random events through the real window, at several sizes. Any exception is a failure."""

import os
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from driver import Driver
from monkey import drive

SIZES = ((320, 240), (640, 360), (1013, 777), (1280, 720), (1920, 1080))
EVENTS = 100_000


def main(events: int = EVENTS, seed: int = 0) -> None:
    screens = Counter()
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home, chdir(home):
            os.environ["FOSSOYEUR_HOME"] = home
            game = Driver()
            game.resize(size)
            screens += drive(game, f"{seed}/{size}", events // len(SIZES))
            game.think()
            game.close()
        print(f"{size[0]}×{size[1]}: no exception", flush=True)
    print(f"{screens.total():,} events:", ", ".join(f"{s} {n}" for s, n in screens.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

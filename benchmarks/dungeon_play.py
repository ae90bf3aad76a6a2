"""Dungeon at length: late turns against early ones, restoring, long waits and random typing."""

import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measuring import Figure, cpu_ms, ratio, report

from fossoyeur.adventure.dungeon.master.options import CHOICES
from fossoyeur.adventure.dungeon.play import bundled
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import DungeonStory, dungeon_story
from fossoyeur.common.language import LANGUAGES

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "support"))

from dungeon_babble import babble
from dungeon_typing import Table, walkthrough

LONG_GAME = 10_000
RANDOM_LINES = 100_000
LINES_A_RUN = 2000
ROUND_TRIP = ("back", "look", "wait 1", "back")


def begun(*, resume: bool = False) -> DungeonStory:
    presets = Presets(dungeon=bundled.GREAT, guided=True, seed=1, resume=resume, can_ask=False)
    story = dungeon_story(presets)
    story.opening()
    if not resume:
        story.answer("door 1")
    return story


def play(story: DungeonStory, turns: int) -> None:
    for turn in range(turns):
        story.answer(ROUND_TRIP[turn % len(ROUND_TRIP)])


def long_game() -> Iterator[Figure]:
    """Both games are timed in turn, so that they meet the same load. Each turn is autosaved."""
    old = begun()
    play(old, LONG_GAME)
    pairs = []
    for _ in range(15):
        young = begun()
        play(young, 8)
        pairs.append([cpu_ms(partial(play, story, 4)) / 4 for story in (young, old)])
    early, late = (statistics.median(times) for times in zip(*pairs, strict=True))
    yield ratio("turn 10,000 against turn 10", late, early, 1.5)
    yield Figure("resuming after 10,000 turns", cpu_ms(lambda: begun(resume=True)), 1000, " ms")
    yield Figure("sleeping half a day", cpu_ms(partial(begun().answer, "sleep")), 100, " ms")


def random_typing() -> Iterator[Figure]:
    """Each run starts somewhere along a winning line. A crash or a broken invariant raises."""
    places: set[tuple[str, str]] = set()
    start = time.process_time()
    for seed in range(RANDOM_LINES // LINES_A_RUN):
        name = (bundled.FIRST, bundled.GREAT, bundled.GREAT)[seed // 3 % 3]
        language = list(LANGUAGES)[seed % 3]
        lines = walkthrough(bundled.bundled_path(name, f"walkthrough.{language}.txt"))
        variant = {option: values[seed % len(values)] for option, values in CHOICES.items()}
        table = Table(
            bundled.bundled_path(name),
            seed=seed,
            language=language,
            guided=seed % 4 == 0,
            **variant,
        )
        table.type(*lines[: seed * 37 % len(lines)])
        places |= {(name, place) for place in babble(table, seed, LINES_A_RUN)}
    each = (time.process_time() - start) * 1000 / RANDOM_LINES
    detail = f"{RANDOM_LINES:,} lines in {len(places)} places, with no crash or broken invariant"
    yield Figure("a random line", each, math.inf, " ms", detail)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOSSOYEUR_HOME"] = home
        sys.exit(max(report(long_game()), report(random_typing())))

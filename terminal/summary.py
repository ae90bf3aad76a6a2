"""What a batch of simulated games came to."""

import math
import statistics
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ..common.language import tr
from ..drawing.words import decimal_text
from ..rules.turns import Result
from ..solver.simulation import Simulation

T = TypeVar("T")


def until_interrupted(items: Iterable[T]) -> tuple[list[T], bool]:
    """The items that came before any Ctrl-C, and whether there was one."""
    taken: list[T] = []
    try:
        taken.extend(items)
    except KeyboardInterrupt:
        return taken, True
    return taken, False


def summary(simulation: Simulation, outcomes: Iterable[tuple[Result, int]]) -> Iterator[str]:
    lengths: dict[Result, list[int]] = {Result.SOLVED: [], Result.STRIKE: [], Result.OPEN: []}
    for result, turn_count in outcomes:
        lengths[result].append(turn_count)
    games = sum(map(len, lengths.values()))
    yield tr("replay.summary.heading", count=games, **simulation._asdict())
    for result, found in lengths.items():
        share = decimal_text(100 * len(found) / max(games, 1), ".1f")
        yield tr(f"replay.summary.{result}", games=len(found), share=share)
    if wins := sorted(lengths[Result.SOLVED]):
        yield tr(
            "replay.summary.turns",
            mean=decimal_text(statistics.fmean(wins), ".1f"),
            median=decimal_text(statistics.median(wins)),
            high=wins[math.ceil(0.95 * len(wins)) - 1],
        )

"""The dungeon generator: its promises over many seeds, its variety, and how soon a game starts.

python benchmarks/dungeon_generator.py [SEEDS [SIZE...]]
"""

import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from measuring import RUNS, Figure, report

from fossoyeur.adventure.dungeon.generator.dungeon import generate
from fossoyeur.adventure.dungeon.generator.replay import NoWinError
from fossoyeur.adventure.dungeon.generator.sizes import SIZES
from fossoyeur.adventure.dungeon.generator.walkthrough import typed_lines
from fossoyeur.adventure.dungeon.plan.checking.checker import check_text
from fossoyeur.common.language import LANGUAGES, speaking

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
import dungeon_guarantees as promised

SEEDS = 200


def start_up() -> Iterator[Figure]:
    """Whole processes, from launch to the first room and out again, each on another seed."""
    times = [
        (_play("--dungeon", "random", "--seed", str(seed)), _play("--dungeon", "first"))
        for seed in range(RUNS)
    ]
    for index, clock in enumerate(("elapsed", "processor")):
        random, first = ([pair[side][index] for pair in times] for side in (0, 1))
        detail = f"slowest {max(random):.2f} s; the first dungeon {statistics.median(first):.2f} s"
        yield Figure(f"start, {clock} time", statistics.median(random), 1, " s", detail)


def _play(*arguments: str) -> tuple[float, float]:
    command = [sys.executable, "-P", "-m", "fossoyeur", "dungeon", *arguments]
    with tempfile.TemporaryDirectory() as home:
        began, used = time.perf_counter(), _children_time()
        environment = os.environ | {"FOSSOYEUR_HOME": home}
        subprocess.run(command, input=b"", check=True, capture_output=True, env=environment)
        return time.perf_counter() - began, _children_time() - used


def _children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def promises(size: str, seeds: int) -> Iterator[Figure]:
    """Each seed's line is also put into words and parsed, in one language after another."""
    failed = rejected = 0
    places, lengths, shapes, orders, seconds = [], [], [], [], []
    for seed in range(seeds):
        began = time.process_time()
        dungeon = generate(seed, size)
        seconds.append(time.process_time() - began)
        plan, moves = dungeon.plan, dungeon.moves
        faults = [str(problem) for problem in check_text(dungeon.text)]
        faults += promised.complaints(plan, [move.command for move in moves])
        try:
            with speaking(list(LANGUAGES)[seed % len(LANGUAGES)]):
                typed_lines(plan, moves)
        except NoWinError as error:
            faults.append(str(error))
        if faults or dungeon.rejected:
            print(f"{size} {seed}: {'; '.join(faults) or 'first draft rejected'}", flush=True)
        failed += bool(faults)
        rejected += dungeon.rejected
        places.append(len(plan.places))
        lengths.append(len(moves))
        shapes.append(promised.shape_of(plan))
        orders.append(promised.puzzles_of(plan))
    yield Figure(f"{size}: seeds that fail", failed, 0, "", f"of {seeds}")
    yield Figure(f"{size}: drafts rejected", rejected, math.inf, "")
    yield _spread(f"{size}: places", places, "")
    yield _spread(f"{size}: commands to win", lengths, "")
    yield _spread(f"{size}: time to generate", seconds, " s")
    yield _alike(f"{size}: pairs of one shape", shapes, 0.1)
    yield _alike(f"{size}: pairs with one order", orders, 0.1)
    yield _alike(f"{size}: pairs alike in both", list(zip(shapes, orders, strict=True)), 0)


def _spread(name: str, values: Sequence[float], unit: str) -> Figure:
    detail = f"from {min(values):.3g} to {max(values):.3g}"
    return Figure(name, statistics.median(values), math.inf, unit, detail)


def _alike(name: str, signatures: Sequence[Hashable], limit: float) -> Figure:
    counts = Counter(signatures)
    alike, pairs = sum(math.comb(n, 2) for n in counts.values()), math.comb(len(signatures), 2)
    detail = f"{alike} of {pairs}; {len(counts)} different"
    return Figure(name, 100 * alike / pairs, limit, " %", detail)


def figures(seeds: int, sizes: Sequence[str]) -> Iterator[Figure]:
    for size in sizes or SIZES:
        yield from promises(size, seeds)
    if not sizes:
        yield from start_up()


if __name__ == "__main__":
    sys.exit(report(figures(int(sys.argv[1]) if sys.argv[1:] else SEEDS, sys.argv[2:])))

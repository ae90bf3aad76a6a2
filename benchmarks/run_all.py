"""Run every benchmark, or those named: `./run bench window`."""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
BENCHMARKS = (
    "window",
    "download",
    "web",
    "notepad",
    "manual",
    "solver_speed",
    "solver_strength",
    "solver_opponents",
    "solver_par",
    "solver_review",
    "coach_reasons",
    "campaign",
    "missions",
    "puzzles",
    "puzzle_search",
    "workshop",
    "workshop_spread",
    "labyrinth",
    "dungeon_master",
    "dungeon_play",
    "dungeon_generator",
    "reading",
    "many_saves",
    "random_events",
)


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"No benchmark is called {unknown[0]}. There are: {', '.join(BENCHMARKS)}.")
    codes = []
    for name in names or BENCHMARKS:
        print(f"\n== {name} ==", flush=True)
        codes.append(subprocess.call([sys.executable, str(FOLDER / f"{name}.py")]))
    return int(any(codes))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

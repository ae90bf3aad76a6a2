"""Rebuild the bank of puzzles: `python tools/make_puzzle_bank.py [--count N] KIND...`.

Daily puzzles are drawn from the bank by position, so a released file must not be rebuilt.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from fossoyeur.puzzles.bank import Entry
from fossoyeur.puzzles.codes import encode
from fossoyeur.puzzles.kinds import generate, solve, themes_of
from fossoyeur.puzzles.model import GRADES, Kind

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "puzzles"
HEADER = "# Version 1. Each line holds a share code, a grade and themes. The order is fixed."
PUZZLES_IN_A_GRADE = 210
LEAST_SHARE = 1 / 8


def entries(kind: Kind, grade: int, wanted: int) -> Iterator[Entry]:
    """Every other puzzle is asked for the rarest theme so far, until each theme has its share."""
    themes = [theme.name for theme in themes_of(kind) if grade in theme.grades]
    uses, seen = Counter(), set()
    for number in count():
        rarest = min(themes, key=uses.__getitem__)
        theme = rarest if number % 2 and uses[rarest] < wanted * LEAST_SHARE else None
        puzzle = generate(kind, grade, f"bank {number}", theme)
        # Puzzles that differ only on the own grid, or in the pawn's digs, would feel the same.
        presses = tuple(turn.press for turn in puzzle.turns)
        essence = (puzzle.start[2:], puzzle.walls, puzzle.passages, presses, puzzle.graves)
        if essence not in seen:
            seen.add(essence)
            solution = solve(puzzle)
            uses.update(solution.themes)
            yield Entry(encode(puzzle), solution.grade, solution.themes)
        if len(seen) == wanted:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", type=Kind)
    parser.add_argument("--count", type=int, default=PUZZLES_IN_A_GRADE, help="in each grade")
    options = parser.parse_args()
    for kind in options.kinds:
        lines = [HEADER]
        for grade in GRADES:
            lines += (entry.line for entry in entries(kind, grade, options.count))
            print(f"{kind}: grade {grade} is done", flush=True)
        (FOLDER / f"{kind}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

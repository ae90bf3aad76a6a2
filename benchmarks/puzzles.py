"""Making puzzles of every kind; and for `deduce`, its search, its hints and how it resists guesses.

benchmarks/puzzle_search.py has the same figures for `force` and `plan`.
"""

import math
import resource
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measuring import Figure, cpu_ms, ratio, report

from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.deduce.fairness import first_guesses, plain_cells
from fossoyeur.puzzles.deduce.proof import possible_answers
from fossoyeur.puzzles.kinds import generate, solve
from fossoyeur.puzzles.model import GRADES, Kind, Puzzle
from fossoyeur.puzzles.reasoning.reasoner import reason
from fossoyeur.rules.grid import CELL_NAMES, CELLS
from fossoyeur.rules.turns import Positions

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from deductions import plain_answers, random_position

MADE = 9  # of each kind and grade
HIGHER_GRADES = GRADES[2:]
ONE_IN_EIGHT = 12.5


def making() -> Iterator[Figure]:
    for kind in Kind:
        for grade in GRADES:
            times = [cpu_ms(partial(generate, kind, grade, seed)) / 1000 for seed in range(MADE)]
            name, slowest = f"making {kind}, grade {grade}", f"slowest {max(times):.2f} s"
            yield Figure(name, statistics.median(times), 2, " s", slowest)
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield Figure("peak memory", kilobytes / 1024, 250, " MB")


def searching() -> Iterator[Figure]:
    """On puzzles that show many edges, which is where the plain search does best."""
    puzzles = (entry.puzzle for entry in entries(Kind.DEDUCE))
    chosen = [puzzle for puzzle in puzzles if len(puzzle.walls | puzzle.passages) >= 6][:7]
    exact, plain = (
        statistics.median(cpu_ms(partial(search, puzzle)) for puzzle in chosen)
        for search in (possible_answers, plain_answers)
    )
    yield ratio("exact search to the plain one", exact, plain, 0.1)


def hinting() -> Iterator[Figure]:
    times = [cpu_ms(partial(solve, entry.puzzle)) for entry in entries(Kind.DEDUCE)[::3]]
    yield _spread("hint in a puzzle", times)
    for turns in (20, 100):
        games = (random_position(seed, turns, 0, Positions())[0] for seed in range(40))
        yield _spread(f"hint after {turns} turns", [cpu_ms(partial(_hint, game)) for game in games])


def _hint(game: Puzzle) -> None:
    reasoning = reason(game.start, game.turns)
    for question in reasoning.news()[:1]:
        reasoning.explain(question, most=3)


def _spread(name: str, times: list[float]) -> Figure:
    detail = f"95th percentile; median {statistics.median(times):.0f}, most {max(times):.0f}"
    return Figure(name, statistics.quantiles(times, n=20)[-1], 100, " ms", detail)


def guessing() -> Iterator[Figure]:
    """Over the whole bank from grade 3 up. A random guess is counted by its exact chance."""
    puzzles = [entry.puzzle for grade in HIGHER_GRADES for entry in entries(Kind.DEDUCE, grade)]
    right, answers, among_plain = Counter(), Counter(), 0.0
    for puzzle in puzzles:
        (answer,) = map(CELL_NAMES.index, possible_answers(puzzle))
        answers[answer] += 1
        right.update({way: cell == answer for way, cell in first_guesses(puzzle).items()})
        among_plain += 1 / len(plain_cells(puzzle))
    right["any cell"] = len(puzzles) / len(CELLS)
    right["the commonest answer"] = max(answers.values())
    for way, count in right.items():
        yield Figure(f"guess: {way}", 100 * count / len(puzzles), ONE_IN_EIGHT, "%")
    detail = "after reading the green digs and following every slide"
    yield Figure("guess: any cell left", 100 * among_plain / len(puzzles), math.inf, "%", detail)


if __name__ == "__main__":
    parts = (making, searching, hinting, guessing)
    sys.exit(report(figure for part in parts for figure in part()))

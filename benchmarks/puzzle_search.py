"""The `force` and `plan` searches: speed, need of the own grid, guessing, and true sentences.

It samples the bank. With `--all`, it takes every puzzle, except for the plain search.
"""

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from measuring import Figure, cpu_ms, ratio, report

from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.kinds import examine, generate, start
from fossoyeur.puzzles.maze_sets import MazeTable
from fossoyeur.puzzles.model import GRADES, Kind, Puzzle
from fossoyeur.puzzles.search.position import Position, Status
from fossoyeur.rules.buttons import BUTTONS, Button

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from plain_search import PlainForce, opening_worlds, plain_plan
from step_truths import checked_steps

STRIDE = 1 if "--all" in sys.argv else 10
HARD_GRADES = GRADES[2:]
NEW_PUZZLES = 8  # of each hard grade
PLAIN_PUZZLES = 3
MOST_MAZES_FOR_PLAIN = 30
MOST_MAZES_FOR_STEPS = 1000


def sample(kind: Kind, grades: range) -> list[Puzzle]:
    return [entry.puzzle for grade in grades for entry in entries(kind, grade)[::STRIDE]]


def mazes(puzzle: Puzzle) -> int:
    return MazeTable(puzzle.walls, puzzle.passages).count


def against_plain(kind: Kind) -> Figure:
    """The plain `force` search would take minutes on thick fog, so the choice favours it."""
    puzzles = [entry.puzzle for grade in HARD_GRADES for entry in entries(kind, grade)[:10]]
    if kind is Kind.FORCE:
        bank = (entry.puzzle for entry in entries(kind, 3))
        small = (each for each in bank if mazes(each) <= MOST_MAZES_FOR_PLAIN and each.limit <= 5)
        puzzles = list(islice(small, PLAIN_PUZZLES))
    answers = []

    def plain(puzzle: Puzzle) -> None:
        if kind is Kind.FORCE:
            answers.append(PlainForce(opening_worlds(puzzle)).solve(puzzle.limit))
        else:
            answers.append(plain_plan(puzzle, puzzle.limit))

    slow = sum(cpu_ms(partial(plain, puzzle)) for puzzle in puzzles)
    quick = sum(cpu_ms(partial(start, puzzle), runs=3) for puzzle in puzzles)
    if answers != [(puzzle.limit, examine(puzzle).first_presses) for puzzle in puzzles]:
        sys.exit(f"The two {kind} searches disagree.")
    return ratio(f"{kind}: exact against plain", quick, slow, 0.1)


def odds_of_winning(position: Position) -> float:
    """Exactly, for presses drawn evenly from the sixteen."""
    if position.status is not Status.OPEN or not position.is_winnable:
        return float(position.status is Status.WON)
    return statistics.mean(odds_of_winning(position.press(press)) for press in BUTTONS)


def fairness(kind: Kind) -> Iterator[Figure]:
    for grade in HARD_GRADES:
        found = [examine(puzzle) for puzzle in sample(kind, range(grade, grade + 1))]
        blind = 100 * statistics.mean(not each.needs_own_grid for each in found)
        yield Figure(f"{kind} {grade}: own grid not needed", blind, 50, "%", f"of {len(found)}")
        first = max(len(each.first_presses) for each in found) / len(BUTTONS)
        yield Figure(f"{kind} {grade}: guessed first press", 100 * first, 12.5, "%", "at worst")
    new = [generate(kind, grade, seed) for grade in HARD_GRADES for seed in range(NEW_PUZZLES)]
    blind = 100 * statistics.mean(not examine(puzzle).needs_own_grid for puzzle in new)
    yield Figure(f"{kind}, new: own grid not needed", blind, 50, "%", f"of {len(new)}")
    odds = max(odds_of_winning(start(puzzle)) for puzzle in sample(kind, range(3, 4))[:10])
    yield Figure(f"{kind} 3: guessed whole", 100 * odds, 12.5, "%", f"1 in {1 / odds:.0f} at worst")


def waits(kind: Kind) -> Iterator[Figure]:
    """Each is timed from a position that has only just been opened."""

    def answer(position: Position, press: Button) -> None:
        position.press(press).refutation()

    times: dict[str, list[float]] = {"opening and hint": [], "reply and refutation": []}
    for number, puzzle in enumerate(sample(kind, GRADES)):
        times["opening and hint"].append(cpu_ms(lambda puzzle=puzzle: start(puzzle).hint()))
        for press in (start(puzzle).hint().press, *BUTTONS[number % 4 :: 4]):
            times["reply and refutation"].append(cpu_ms(partial(answer, start(puzzle), press)))
    for name, each in times.items():
        detail = f"worst of {len(each)}; median {statistics.median(each):.1f} ms"
        yield Figure(f"{kind}: {name}", max(each), 100, " ms", detail)


def false_sentences(kind: Kind) -> Figure:
    puzzles = (each for each in sample(kind, GRADES) if mazes(each) <= MOST_MAZES_FOR_STEPS)
    truths = [is_true for puzzle in puzzles for _, is_true in checked_steps(puzzle)]
    return Figure(f"{kind}: false sentences", truths.count(False), 0, "", f"of {len(truths)}")


def figures() -> Iterator[Figure]:
    for kind in (Kind.FORCE, Kind.PLAN):
        yield against_plain(kind)
        yield from fairness(kind)
        yield from waits(kind)
        yield false_sentences(kind)


if __name__ == "__main__":
    sys.exit(report(figures()))

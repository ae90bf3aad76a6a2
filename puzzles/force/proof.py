"""Proving a `force` puzzle's limit and answer, and grading it."""

from dataclasses import replace

from ...rules.buttons import Button
from ...rules.grid import EDGES, Edge
from ..checking import check_puzzle
from ..model import Puzzle, Solution
from ..search.limits import checked_limit
from ..search.paths import NO_WALLS
from .belief import Belief
from .position import ForcePosition
from .reasoner import SCALE, approach, own_grid_decides, variations
from .search import Search
from .situation import MOST_WORK, opening

MOST_PRESSES = 8


def start(puzzle: Puzzle, most_work: int = MOST_WORK) -> ForcePosition:
    """The position before the first press. Raises `InputError` unless a win can be proved."""
    check_puzzle(puzzle)
    search = Search(puzzle.own)
    situation = opening(puzzle, search, most_work)
    limit = checked_limit(puzzle, search.fewest(situation.state, MOST_PRESSES), MOST_PRESSES)
    search.best_presses(situation.state, limit)
    # Every first press is now settled within the bound on work, so play need not stop at it.
    situation.state.belief.maker.most_work = None
    puzzle = replace(puzzle, limit=limit)
    return ForcePosition(puzzle=puzzle, presses_left=limit, search=search, situation=situation)


def solve(puzzle: Puzzle) -> Solution:
    """Raises `InputError` unless a win can be proved."""
    return solution_of(start(puzzle))


def solution_of(position: ForcePosition) -> Solution:
    search, situation, limit = position.search, position.situation, position.presses_left
    state = situation.state
    answer = search.best_presses(state, limit)
    steps = (approach(state.belief), *variations(search, situation, limit))
    themes = SCALE.themes(steps)
    if has_fog(position.puzzle):
        themes.add("fog")
    if own_grid_decides(search, state, answer, limit) and _own_walls_decide(position):
        themes.add("colours")
    return Solution(answer, SCALE.grade(steps), tuple(sorted(themes)), steps)


def rivals_of(belief: Belief, answer: tuple[Button, ...]) -> tuple[Button, ...]:
    """The presses that act on the hidden grid unlike the first."""

    def effect(press: Button) -> object:
        return press if press.digs else belief.after_slide(press)

    return tuple(press for press in answer if effect(press) != effect(answer[0]))


def has_fog(puzzle: Puzzle) -> bool:
    return len(puzzle.walls) + len(puzzle.passages) < len(EDGES)


def without(puzzle: Puzzle, *edges: Edge) -> Puzzle:
    walls, passages = puzzle.walls.difference(edges), puzzle.passages.difference(edges)
    return replace(puzzle, walls=walls, passages=passages)


def clues_of(puzzle: Puzzle) -> list[Edge]:
    """With no fog the edges are the board itself, and none of them is a clue."""
    return sorted(puzzle.walls | puzzle.passages) if has_fog(puzzle) else []


def is_won_in(puzzle: Puzzle, presses: int, most_work: int = MOST_WORK) -> bool:
    search = Search(puzzle.own)
    return search.wins(opening(puzzle, search, most_work).state, presses)


def _own_walls_decide(position: ForcePosition) -> bool:
    """Whether the limit or the answer would be another if the own grid had no walls."""
    state, limit = position.situation.state, position.presses_left
    bare = Search(NO_WALLS)
    answer = position.search.best_presses(state, limit)
    return bare.wins(state, limit - 1) or bare.best_presses(state, limit) != answer

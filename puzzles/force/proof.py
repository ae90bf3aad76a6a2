"""Proving a `force` puzzle's limit and answer, and grading it."""

from dataclasses import replace

from ...rules.buttons import Button
from ...rules.grid import EDGES, Edge
from ..model import Puzzle, Solution
from ..search.paths import NO_WALLS
from ..search.report import Report, check_board, checked_limit
from .belief import Belief
from .position import ForcePosition
from .reasoner import SCALE, approach, own_grid_decides, variations
from .search import Search, State
from .situation import opening

MOST_PRESSES = 8


def start(puzzle: Puzzle) -> ForcePosition:
    """The position before the first press. Raises `InputError` unless a win can be proved."""
    check_board(puzzle)
    search = Search(puzzle.own)
    situation = opening(puzzle, search)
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


def examine(puzzle: Puzzle) -> Report:
    """Raises `InputError` if the puzzle is malformed, or too foggy to search."""
    check_board(puzzle)
    search = Search(puzzle.own)
    state = opening(puzzle, search).state
    limit = search.fewest(state, MOST_PRESSES)
    if limit is None:
        return Report(None, missing=_missing_clues(search, state))
    answer = search.best_presses(state, limit)
    clues = sorted(puzzle.walls | puzzle.passages) if has_fog(puzzle) else []
    return Report(
        limit,
        answer,
        rivals_of(state.belief, answer),
        own_grid_decides(search, state, answer, limit),
        spare=tuple(edge for edge in clues if is_won_in(without(puzzle, edge), limit)),
    )


def rivals_of(belief: Belief, answer: tuple[Button, ...]) -> tuple[Button, ...]:
    """The presses that act on the hidden grid unlike the first."""

    def effect(press: Button) -> object:
        return press if press.digs else belief.after_slide(press)

    return tuple(press for press in answer if effect(press) != effect(answer[0]))


def has_fog(puzzle: Puzzle) -> bool:
    return len(puzzle.walls) + len(puzzle.passages) < len(EDGES)


def without(puzzle: Puzzle, edge: Edge) -> Puzzle:
    return replace(puzzle, walls=puzzle.walls - {edge}, passages=puzzle.passages - {edge})


def is_won_in(puzzle: Puzzle, presses: int) -> bool:
    search = Search(puzzle.own)
    return search.wins(opening(puzzle, search).state, presses)


def _own_walls_decide(position: ForcePosition) -> bool:
    """Whether the limit or the answer would be another if the own grid had no walls."""
    state, limit = position.situation.state, position.presses_left
    bare = Search(NO_WALLS)
    answer = position.search.best_presses(state, limit)
    return bare.wins(state, limit - 1) or bare.best_presses(state, limit) != answer


def _missing_clues(search: Search, state: State) -> tuple[tuple[Edge, bool], ...]:
    belief = state.belief
    found = []
    for edge, opened in belief.maker.fog.open.items():
        for is_wall, mazes in ((True, ~opened), (False, opened)):
            cases = {cells: both for cells, where in belief.cases if (both := where & mazes)}
            if cases and search.wins(State(belief.maker.of(cases), state.own), MOST_PRESSES):
                found.append((edge, is_wall))
    return tuple(found)

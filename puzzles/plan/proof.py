"""Proving a `plan` puzzle's limit, and grading it."""

from dataclasses import replace

from ...common.errors import InputError
from ...rules.grid import PAWN_START, Cell
from ...rules.maze import Maze
from ..checking import check_puzzle
from ..model import Examination, Puzzle, Solution
from ..search.limits import checked_limit, limit_problem
from ..search.paths import NO_WALLS
from .position import PlanPosition, state_of
from .reasoner import SCALE, reason
from .search import MOST_PRESSES, HiddenGrid, Search, State

MOST_GRAVES = 4


def start(puzzle: Puzzle) -> PlanPosition:
    """The position before the first press. Raises `InputError` unless it can be won."""
    search, state = _opening(puzzle)
    limit = checked_limit(puzzle, search.fewest(state, MOST_PRESSES), MOST_PRESSES)
    # The limit is proved within the bound on work, so play need not stop at it.
    search.most_states = None
    return PlanPosition(
        puzzle=replace(puzzle, limit=limit),
        presses_left=limit,
        search=search,
        at=puzzle.start,
        graves=puzzle.graves,
    )


def solve(puzzle: Puzzle) -> Solution:
    """Raises `InputError` unless the puzzle can be won."""
    position = start(puzzle)
    return solution_of(position.search, position.state, position.presses_left)


def solution_of(search: Search, state: State, limit: int) -> Solution:
    steps = reason(search, state, limit)
    themes = SCALE.themes(steps)
    bare = Search(NO_WALLS, search.hidden)
    if needs_own_grid(search, state, limit) and bare.fewest(state, limit) != limit:
        themes.add("colours")
    line = tuple(step.press for step in steps if step.press)
    return Solution(line, SCALE.grade(steps), tuple(sorted(themes)), tuple(steps))


def examine(puzzle: Puzzle) -> Examination:
    try:
        search, state = _opening(puzzle)
        limit = search.fewest(state, MOST_PRESSES)
        problem = limit_problem(puzzle, limit, MOST_PRESSES)
        if limit is None:
            return Examination(None, problem)
        solution = None if problem else solution_of(search, state, limit)
        return survey(search, state, limit)._replace(solution=solution, problem=problem)
    except InputError as problem:
        return Examination(None, problem)


def survey(search: Search, state: State, limit: int) -> Examination:
    """All of an examination but its solution."""
    effects = {press: after and after[:2] for press, after in search.best_moves(state, limit)}
    answer = search.best_presses(state, limit)
    rivals = tuple(press for press in answer if effects[press] != effects[answer[0]])
    return Examination(
        None,
        spare_graves=spare_graves(search, state, limit),
        limit=limit,
        first_presses=answer,
        rival_presses=rivals,
        needs_own_grid=needs_own_grid(search, state, limit),
    )


def needs_own_grid(search: Search, state: State, limit: int) -> bool:
    """Whether every line that is shortest for the hidden grid alone ends in a strike."""
    return search.wins(state._replace(own=None), limit - 1)


def spare_graves(search: Search, state: State, limit: int) -> tuple[Cell, ...]:
    """Those that cost nothing but their own dig."""
    return tuple(
        grave
        for grave in sorted(state.graves)
        if not search.wins(state._replace(graves=state.graves - {grave}), limit - 2)
    )


def _opening(puzzle: Puzzle) -> tuple[Search, State]:
    check_puzzle(puzzle)
    if puzzle.turns:
        raise InputError("search.error.turns_in_plan")
    if PAWN_START in puzzle.graves or len(puzzle.graves) > MOST_GRAVES:
        raise InputError("search.error.graves", most=MOST_GRAVES)
    search = Search(puzzle.own, HiddenGrid(Maze(puzzle.passages)))
    return search, state_of(puzzle.start, puzzle.graves)

"""What an editor is told of a draft of a `force` puzzle."""

from contextlib import suppress
from dataclasses import replace

from ...common.errors import InputError
from ...rules.grid import EDGES, Edge
from ..model import Examination, Puzzle
from ..search.limits import limit_problem
from .belief import TooMuchWorkError
from .proof import MOST_PRESSES, clues_of, is_won_in, rivals_of, solve, without
from .reasoner import own_grid_decides
from .refutation import first_case, lost_in_plain_sight
from .search import Search
from .situation import MOST_WORK, opening

# An examination makes a search for each edge, so each gets a share of the work.
_MOST_WORK_FOR_AN_EDGE = MOST_WORK // 10


def examine(puzzle: Puzzle) -> Examination:
    try:
        found = _proved(puzzle)
    except TooMuchWorkError as problem:
        found = Examination(None, problem)
    except InputError as problem:
        return Examination(None, problem)
    presses = min(puzzle.limit or MOST_PRESSES, MOST_PRESSES)
    if found.limit is not None and found.limit <= presses:
        return found
    mended = puzzle
    with suppress(TooMuchWorkError):
        mended = _with_more_clues(puzzle, presses)
    return found._replace(
        walls_to_add=tuple(sorted(mended.walls - puzzle.walls)),
        passages_to_add=tuple(sorted(mended.passages - puzzle.passages)),
    )


def _proved(puzzle: Puzzle) -> Examination:
    search = Search(puzzle.own)
    state = opening(puzzle, search).state
    limit = search.fewest(state, MOST_PRESSES)
    problem = limit_problem(puzzle, limit, MOST_PRESSES)
    if limit is None:
        return Examination(None, problem)
    answer = search.best_presses(state, limit)
    return Examination(
        None if problem else solve(puzzle),
        problem,
        spare_edges=tuple(edge for edge in clues_of(puzzle) if _can_go(puzzle, edge, limit)),
        limit=limit,
        first_presses=answer,
        rival_presses=rivals_of(state.belief, answer),
        needs_own_grid=own_grid_decides(search, state, answer, limit),
    )


def _can_go(puzzle: Puzzle, edge: Edge, presses: int) -> bool:
    """Whether the win is proved without this clue. One that keeps the search short is needed."""
    try:
        return is_won_in(without(puzzle, edge), presses, _MOST_WORK_FOR_AN_EDGE)
    except TooMuchWorkError:
        return False


def _with_more_clues(puzzle: Puzzle, presses: int) -> Puzzle:
    """With just enough of a winnable maze shown, or as it is if no maze that fits can be won."""
    belief = opening(puzzle, Search(puzzle.own)).state.belief
    fog = belief.maker.fog
    lost = lost_in_plain_sight(fog)
    case = first_case(belief, lambda you, pawn: ~lost(you, pawn, presses))
    if case is None:
        return puzzle
    maze = fog.maze(case[1])
    mended = replace(puzzle, walls=frozenset(maze.inner_walls), passages=maze.passages)
    for edge in EDGES:
        if edge not in puzzle.walls | puzzle.passages and _can_go(mended, edge, presses):
            mended = without(mended, edge)
    return mended

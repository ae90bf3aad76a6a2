"""What an editor is told of a draft of a `force` puzzle."""

from dataclasses import replace

from ...common.errors import InputError
from ...rules.grid import EDGES
from ..model import Examination, Puzzle
from ..search.limits import limit_problem
from .proof import MOST_PRESSES, is_won_in, rivals_of, solve, spare_clues, without
from .reasoner import own_grid_decides
from .refutation import first_case, lost_in_plain_sight
from .search import Search
from .situation import opening


def examine(puzzle: Puzzle) -> Examination:
    try:
        return _examined(puzzle)
    except InputError as problem:
        return Examination(None, problem)


def _examined(puzzle: Puzzle) -> Examination:
    search = Search(puzzle.own)
    state = opening(puzzle, search).state
    limit = search.fewest(state, MOST_PRESSES)
    problem = limit_problem(puzzle, limit, MOST_PRESSES)
    found = Examination(None if problem else solve(puzzle), problem, limit=limit)
    if limit is None or (puzzle.limit or limit) < limit:
        mended = _with_more_clues(puzzle, min(puzzle.limit or MOST_PRESSES, MOST_PRESSES))
        found = found._replace(
            walls_to_add=tuple(sorted(mended.walls - puzzle.walls)),
            passages_to_add=tuple(sorted(mended.passages - puzzle.passages)),
        )
    if limit is None:
        return found
    answer = search.best_presses(state, limit)
    return found._replace(
        spare_edges=tuple(spare_clues(puzzle, limit)),
        first_presses=answer,
        rival_presses=rivals_of(state.belief, answer),
        needs_own_grid=own_grid_decides(search, state, answer, limit),
    )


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
        if edge not in puzzle.walls | puzzle.passages and is_won_in(without(mended, edge), presses):
            mended = without(mended, edge)
    return mended

"""Holding a puzzle to its true limit."""

from ...common.errors import InputError
from ..model import Puzzle


def limit_problem(puzzle: Puzzle, fewest: int | None, most: int) -> InputError | None:
    """What is wrong if no win was found in `most` presses, or the puzzle states another limit."""
    if fewest is None:
        return InputError("search.error.no_win", count=most)
    if puzzle.limit not in (None, fewest):
        return InputError("search.error.wrong_limit", stated=puzzle.limit, fewest=fewest)
    return None


def checked_limit(puzzle: Puzzle, fewest: int | None, most: int) -> int:
    if problem := limit_problem(puzzle, fewest, most):
        raise problem
    assert fewest is not None
    return fewest

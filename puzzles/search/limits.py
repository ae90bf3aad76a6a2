"""Finding a puzzle's true limit, and holding the puzzle to it."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from ...common.errors import InputError
from ..model import Puzzle

State = TypeVar("State")


class LimitSearch(ABC, Generic[State]):
    @abstractmethod
    def wins(self, state: State, presses: int) -> bool: ...

    def fewest(self, state: State, most: int) -> int | None:
        return next((count for count in range(1, most + 1) if self.wins(state, count)), None)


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

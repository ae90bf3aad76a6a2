"""What a designer is told about a `force` or `plan` puzzle, and the checks that both need."""

from typing import NamedTuple

from ...common.errors import InputError
from ...rules.buttons import Button
from ...rules.grid import Cell, Edge
from ..model import Puzzle
from ..reasoning.masks import could_be_perfect, edge_mask


class Report(NamedTuple):
    limit: int | None  # the true one, whatever the puzzle says; None if there is no sure win
    answer: tuple[Button, ...] = ()  # every best first press
    rivals: tuple[Button, ...] = ()  # those that act on the hidden grid unlike the first
    needs_own_grid: bool = False
    spare: tuple[Edge, ...] | tuple[Cell, ...] = ()  # clues of which any one can go
    missing: tuple[tuple[Edge, bool], ...] = ()  # (edge, is_wall): any one would give a win

    @property
    def is_unique(self) -> bool:
        return bool(self.answer) and not self.rivals


def check_board(puzzle: Puzzle) -> None:
    you, pawn, you_hidden, pawn_hidden = puzzle.start
    if you == pawn or you_hidden == pawn_hidden:
        raise InputError("search.error.same_cell")
    if not could_be_perfect(edge_mask(puzzle.walls), edge_mask(puzzle.passages)):
        raise InputError("search.error.no_maze")


def checked_limit(puzzle: Puzzle, fewest: int | None, most: int) -> int:
    """The true limit. Raises `InputError` if there is none, or the puzzle states another."""
    if fewest is None:
        raise InputError("search.error.no_win", count=most)
    if puzzle.limit not in (None, fewest):
        raise InputError("search.error.wrong_limit", stated=puzzle.limit, fewest=fewest)
    return fewest

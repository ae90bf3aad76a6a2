"""What keeps a provable puzzle from being offered: it is plain, long-winded, or easy to guess."""

from ...rules.grid import CELL_NAMES
from ..model import Piece, Puzzle
from .grading import length_of
from .solving import Argument

_STEPS = {1: range(3, 6), 2: range(3, 8), 3: range(5, 12), 4: range(5, 13), 5: range(7, 17)}


def is_fair(puzzle: Puzzle, answer: str, argument: Argument) -> bool:
    if length_of(argument.proof) not in _STEPS[argument.grade]:
        return False
    if not isinstance(puzzle.ask, Piece):
        return True
    return answer != CELL_NAMES[getattr(puzzle.start, puzzle.ask)]

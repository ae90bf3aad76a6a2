"""The answer to a puzzle, with its reasoning."""

from typing import NamedTuple

from ...common.errors import InputError
from ..model import Piece, Puzzle, Solution
from ..reasoning.proofs import Rule
from ..reasoning.reasoner import Reasoning
from .grading import grade_of, themes_of
from .proof import possible_answers


class Argument(NamedTuple):
    """A solution that is not yet put into words."""

    reasoning: Reasoning
    proof: tuple[Rule, ...]
    grade: int
    themes: tuple[str, ...]


def argue(puzzle: Puzzle, *, by_cases: bool = True) -> Argument | None:
    """None if the named steps do not reach an answer."""
    assert puzzle.ask is not None
    reasoning = Reasoning(puzzle.start, puzzle.turns, puzzle.walls, puzzle.passages)
    if by_cases:
        reasoning.argue_by_cases(puzzle.ask)
    if not reasoning.is_settled(puzzle.ask):
        return None
    proof = reasoning.proof(puzzle.ask)
    return Argument(reasoning, proof, grade_of(proof), themes_of(proof, puzzle.ask))


def solve(puzzle: Puzzle) -> Solution:
    """Raises `InputError` unless there is just one answer, and the named steps reach it."""
    answers = list(possible_answers(puzzle))
    if not answers:
        raise InputError("deduce.error.no_maze")
    if len(answers) > 1 and isinstance(puzzle.ask, Piece):
        raise InputError("deduce.error.many_cells", cells=", ".join(sorted(answers)))
    if len(answers) > 1:
        raise InputError("deduce.error.either")
    argument = argue(puzzle)
    if argument is None:
        raise InputError("deduce.error.too_hard")
    if not argument.proof:
        raise InputError("deduce.error.shown")
    reasoning, proof, grade, themes = argument
    return Solution(answers[0], grade, themes, reasoning.worded(proof))

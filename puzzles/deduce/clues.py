"""Which clues a puzzle needs, which it could spare, and which would complete it."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import accumulate
from operator import and_
from typing import TypeVar

from ...rules.grid import Edge
from ..model import Puzzle
from .proof import Mazes, possible_answers

Clue = TypeVar("Clue", bound=Hashable)


def needed(clues: dict[Clue, Mazes], rivals: Mazes) -> list[Clue] | None:
    """Clues that rule out every rival, none of them spare; None if all of them together do not.

    The earlier a clue stands, the likelier it is to be kept.
    """
    left_by_earlier = list(accumulate(clues.values(), and_, initial=rivals))
    if left_by_earlier.pop():
        return None
    kept, allowed = [], rivals
    for clue, left in zip(reversed(clues), reversed(left_by_earlier), strict=True):
        if left & allowed:
            kept.append(clue)
            allowed &= clues[clue]
    return kept


def without_turn(puzzle: Puzzle, number: int) -> Puzzle:
    return replace(puzzle, turns=puzzle.turns[: number - 1] + puzzle.turns[number:])


def without_edge(puzzle: Puzzle, edge: Edge) -> Puzzle:
    return replace(puzzle, walls=puzzle.walls - {edge}, passages=puzzle.passages - {edge})


def spare_turns(puzzle: Puzzle, answer: str) -> tuple[int, ...]:
    numbers = range(1, len(puzzle.turns) + 1)
    return tuple(each for each in numbers if _proves(without_turn(puzzle, each), answer))


def spare_edges(puzzle: Puzzle, answer: str) -> tuple[Edge, ...]:
    edges = sorted(puzzle.walls | puzzle.passages)
    return tuple(edge for edge in edges if _proves(without_edge(puzzle, edge), answer))


def _proves(puzzle: Puzzle, answer: str) -> bool:
    return list(possible_answers(puzzle)) == [answer]

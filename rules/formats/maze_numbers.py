"""Numbering the perfect mazes from 0 to 100,351, so that one fits in 17 bits of a share code.

The edges are decided in order, a wall before a passage. A maze's number is how many perfect
mazes come before it in that order.
"""

from functools import cache

from ..grid import CELLS, EDGES
from ..maze import Maze

PERFECT_MAZES = 100_352

# For each cell, a label shared by the cells joined to it so far; _CLOSED once all of its
# edges are decided, which lets many partial mazes share one count.
_Groups = tuple[int, ...]
_CLOSED = -1
ALL_APART: _Groups = tuple(CELLS)
_LAST_EDGE = {cell: index for index, edge in enumerate(EDGES) for cell in edge}


def maze_number(maze: Maze) -> int:
    if not maze.is_perfect:
        raise ValueError("only a perfect maze has a number")
    number, groups = 0, ALL_APART
    for index, edge in enumerate(EDGES):
        is_passage = edge in maze.passages
        if is_passage:
            number += _completions(index + 1, decide_edge(index, groups, False))
        groups = decide_edge(index, groups, is_passage)
    return number


def numbered_maze(number: int) -> Maze:
    if not 0 <= number < PERFECT_MAZES:
        raise ValueError(f"no maze has the number {number}")
    passages, groups = set(), ALL_APART
    for index, edge in enumerate(EDGES):
        with_wall = _completions(index + 1, decide_edge(index, groups, False))
        is_passage = number >= with_wall
        if is_passage:
            number -= with_wall
            passages.add(edge)
        groups = decide_edge(index, groups, is_passage)
    return Maze(frozenset(passages))


@cache
def _completions(index: int, groups: _Groups | None) -> int:
    """In how many ways the edges from `index` on can finish a perfect maze."""
    if groups is None:
        return 0
    if index == len(EDGES):
        return 1
    return sum(_completions(index + 1, decide_edge(index, groups, way)) for way in (False, True))


@cache
def decide_edge(index: int, groups: _Groups | None, is_passage: bool) -> _Groups | None:
    """The groups once an edge is decided; None if that makes a loop or seals cells off."""
    if groups is None:
        return None
    first, second = (groups[cell] for cell in EDGES[index])
    if is_passage:
        if first == second:
            return None
        groups = tuple(first if label == second else label for label in groups)
    labels = set(groups) - {_CLOSED}
    if index == len(EDGES) - 1:
        return groups if len(labels) == 1 else None
    still_open = [
        label if _LAST_EDGE[cell] > index else _CLOSED for cell, label in enumerate(groups)
    ]
    if not labels.issubset(still_open):
        return None
    return tuple(_CLOSED if label == _CLOSED else still_open.index(label) for label in still_open)

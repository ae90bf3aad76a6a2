"""A grid as its sixteen colour letters. Unlike a `Maze`, it can hold squares that disagree."""

import re
from collections.abc import Collection, Iterable

from ..rules.colours import COLOUR_BY_LETTER, COLOUR_BY_WALLS, COLOURS
from ..rules.grid import (
    CELLS,
    DIRECTIONS,
    EDGES,
    NEIGHBOURS,
    SIDE,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from ..rules.maze import Maze, colour_letters

Squares = str

CLEAN_SQUARES = re.compile(f"[{''.join(COLOUR_BY_LETTER)}]{{{len(CELLS)}}}")
_OPENINGS = bytes.maketrans(
    "".join(COLOUR_BY_LETTER).encode(),
    bytes(sum(1 << way for way in DIRECTIONS if way not in colour.walls) for colour in COLOURS),
)
# In the numbers below each cell has a byte, so a shift moves the whole grid by a cell or a row.
_CELL, _ROW = 8, 8 * SIDE
_EVERY_CELL = int.from_bytes(bytes([1] * len(CELLS)))
_LAST_COLUMN = sum(1 << _CELL * cell for cell in CELLS[SIDE - 1 :: SIDE])


def clean_squares(text: str) -> Squares:
    """Raises `InputError` unless the text is sixteen colour letters, however spaced."""
    return text if CLEAN_SQUARES.fullmatch(text) else colour_letters(text)


def is_perfect(squares: Squares) -> bool:
    """As `Maze.is_perfect`, in a fraction of the time that it takes to build a `Maze`."""
    openings = int.from_bytes(squares.encode().translate(_OPENINGS), "little")
    up, right, down, left = (openings >> way & _EVERY_CELL for way in range(len(DIRECTIONS)))
    agree = right << _CELL == left and down << _ROW == up and not right & _LAST_COLUMN
    if not agree or openings.bit_count() != 2 * (len(CELLS) - 1):
        return False
    before, reached = 0, 1
    while reached != before:
        before = reached
        reached |= (reached & right) << _CELL | (reached & left) >> _CELL
        reached |= (reached & down) << _ROW | (reached & up) >> _ROW
    return reached == _EVERY_CELL


def has_wall(squares: Squares, cell: Cell, side: Direction) -> bool:
    return side in COLOUR_BY_LETTER[squares[cell]].walls


def sides_of(edge: Edge) -> tuple[tuple[Cell, Direction], tuple[Cell, Direction]]:
    """Each of the edge's two cells, with the side on which the edge lies."""
    way = DIRECTIONS[NEIGHBOURS[edge[0]].index(edge[1])]
    return (edge[0], way), (edge[1], way.opposite)


def wall_votes(squares: Squares) -> dict[Edge, int]:
    """For each edge, how many of its two squares put a wall there."""
    return {edge: sum(has_wall(squares, *side) for side in sides_of(edge)) for edge in EDGES}


def open_borders(squares: Squares) -> list[tuple[Cell, Direction]]:
    return [
        (cell, side)
        for cell in CELLS
        for side in DIRECTIONS
        if NEIGHBOURS[cell][side] is None and not has_wall(squares, cell, side)
    ]


def with_side(squares: Squares, cell: Cell, side: Direction, *, wall: bool) -> Squares:
    walls = COLOUR_BY_LETTER[squares[cell]].walls
    colour = COLOUR_BY_WALLS[walls | {side} if wall else walls - {side}]
    return squares[:cell] + colour.letter + squares[cell + 1 :]


def with_edge(squares: Squares, edge: Edge, *, wall: bool) -> Squares:
    for cell, side in sides_of(edge):
        squares = with_side(squares, cell, side, wall=wall)
    return squares


def squares_of(passages: Collection[Edge]) -> Squares:
    return Maze(frozenset(passages)).letters


def joined_to(cell: Cell, passages: Collection[Edge]) -> list[Cell]:
    others = (other for other in NEIGHBOURS[cell] if other is not None)
    return [other for other in others if edge_between(cell, other) in passages]


def ways_from(start: Cell, passages: Collection[Edge]) -> dict[Cell, tuple[Cell, ...]]:
    """A shortest way to each cell that can be reached, the nearest first. Both ends count."""
    ways: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
    queue = [start]
    for cell in queue:
        for other in joined_to(cell, passages):
            if other not in ways:
                ways[other] = (*ways[cell], other)
                queue.append(other)
    return ways


def spanning(edges: Iterable[Edge]) -> frozenset[Edge]:
    """The edges in order, leaving out each that would close a loop."""
    groups, kept = list(CELLS), []
    for edge in edges:
        first, second = (groups[cell] for cell in edge)
        if first != second:
            groups = [first if group == second else group for group in groups]
            kept.append(edge)
    return frozenset(kept)


def is_corridor_to(goal: Cell, passages: Collection[Edge]) -> bool:
    """Whether the goal ends a corridor with no fork, where two pieces can never pass."""
    exits = (len(joined_to(cell, passages)) for cell in ways_from(goal, passages))
    return len(joined_to(goal, passages)) == 1 and max(exits) <= 2


def filled_in(squares: Squares, fog: Collection[Edge]) -> Squares:
    """With walls under the fog that make a perfect maze, if the edges in sight allow one."""
    votes = wall_votes(squares)
    passages = spanning([*(e for e in EDGES if not votes[e] and e not in fog), *sorted(fog)])
    for edge in fog:
        squares = with_edge(squares, edge, wall=edge not in passages)
    return squares

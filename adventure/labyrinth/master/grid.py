"""Cells, directions and edges. `(0, 0)` is the top left cell, and the ring lies at -1 and N."""

from enum import StrEnum
from typing import NamedTuple

Cell = tuple[int, int]


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


DIRECTIONS = tuple(Direction)
OFFSETS = {
    Direction.UP: (0, -1),
    Direction.DOWN: (0, 1),
    Direction.LEFT: (-1, 0),
    Direction.RIGHT: (1, 0),
}


class Edge(NamedTuple):
    """The right or the lower side of a cell."""

    x: int
    y: int
    side: Direction

    @property
    def cells(self) -> tuple[Cell, Cell]:
        return (self.x, self.y), beside((self.x, self.y), self.side)


def plus(one: Cell, other: Cell) -> Cell:
    return one[0] + other[0], one[1] + other[1]


def minus(one: Cell, other: Cell) -> Cell:
    return one[0] - other[0], one[1] - other[1]


def beside(cell: Cell, direction: Direction) -> Cell:
    across, down = OFFSETS[direction]
    return cell[0] + across, cell[1] + down


def opposite(direction: Direction) -> Direction:
    across, down = OFFSETS[direction]
    return next(way for way in DIRECTIONS if OFFSETS[way] == (-across, -down))


def edge_of(cell: Cell, direction: Direction) -> Edge:
    x, y = cell
    if direction is Direction.UP:
        return Edge(x, y - 1, Direction.DOWN)
    if direction is Direction.LEFT:
        return Edge(x - 1, y, Direction.RIGHT)
    return Edge(x, y, direction)


def is_inside(cell: Cell, size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def is_on_board(cell: Cell, size: int) -> bool:
    """Whether the cell is inside or on the ring."""
    return -1 <= cell[0] <= size and -1 <= cell[1] <= size


def inside_cells(size: int) -> list[Cell]:
    return [(x, y) for y in range(size) for x in range(size)]


def inner_edges(size: int) -> list[Edge]:
    return [
        Edge(*cell, side)
        for cell in inside_cells(size)
        for side in (Direction.RIGHT, Direction.DOWN)
        if is_inside(beside(cell, side), size)
    ]

"""A maze drawn in nine lines of nine characters, as in the original module's logs."""

from collections.abc import Mapping, Sequence

from ...common.errors import InputError, quoted
from ..grid import CELLS, DIRECTIONS, SIDE, Cell, Direction, column_and_row
from ..maze import Maze

DRAWING_SIZE = 2 * SIDE + 1

_CORNER, _FLOOR, _UPRIGHT = "·─│"
_WALL_MARKS = _FLOOR + _UPRIGHT + "-|"


def draw_maze(maze: Maze, marks: Mapping[Cell, str] | None = None) -> list[str]:
    """The lines of the drawing, with a character from `marks` in each cell that has one."""
    lines = [
        [_CORNER if x % 2 == y % 2 == 0 else " " for x in range(DRAWING_SIZE)]
        for y in range(DRAWING_SIZE)
    ]
    for cell in CELLS:
        for direction in maze.colours[cell].walls:
            x, y = _wall_place(cell, direction)
            lines[y][x] = _UPRIGHT if y % 2 else _FLOOR
    for cell, mark in (marks or {}).items():
        column, row = column_and_row(cell)
        lines[2 * row + 1][2 * column + 1] = mark
    return ["".join(line) for line in lines]


def check_drawing_line(line: str, index: int) -> None:
    """Raise `InputError` unless `line` could be that line of a drawing, counting from 0."""
    wall_places = line[1 - index % 2 :: 2]
    if len(line) != DRAWING_SIZE or wall_places.strip(_WALL_MARKS + " "):
        raise InputError("errors.maze.drawing", found=quoted(line), number=index + 1)


def read_drawing(lines: Sequence[str]) -> Maze:
    """The maze in nine lines that have passed `check_drawing_line`."""

    def has_wall(cell: Cell, direction: Direction) -> bool:
        x, y = _wall_place(cell, direction)
        return lines[y][x] != " "

    return Maze.from_walls(
        [frozenset(way for way in DIRECTIONS if has_wall(cell, way)) for cell in CELLS]
    )


def _wall_place(cell: Cell, direction: Direction) -> tuple[int, int]:
    column, row = column_and_row(cell)
    across, down = direction.step
    return 2 * column + 1 + across, 2 * row + 1 + down

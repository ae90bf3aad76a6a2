"""The geometry of a 4×4 grid. A cell is its number in reading order: A1 is 0 and D4 is 15."""

from enum import IntEnum

Cell = int

SIDE = 4
CELLS = range(SIDE * SIDE)
COLUMN_NAMES = "ABCD"
ROW_NAMES = "1234"
CELL_NAMES = tuple(column + row for row in ROW_NAMES for column in COLUMN_NAMES)

PLAYER_START = CELL_NAMES.index("A4")
PAWN_START = CELL_NAMES.index("D1")


class Direction(IntEnum):
    """In the order of the rows of buttons."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[(self + 2) % 4]

    @property
    def step(self) -> tuple[int, int]:
        """The change of column and of row."""
        return ((0, -1), (1, 0), (0, 1), (-1, 0))[self]

    @property
    def offset(self) -> int:
        """The change of cell number, with no regard for the border."""
        across, down = self.step
        return across + SIDE * down


DIRECTIONS = tuple(Direction)


def column_and_row(cell: Cell) -> tuple[int, int]:
    return cell % SIDE, cell // SIDE


def _neighbour(cell: Cell, direction: Direction) -> Cell | None:
    column, row = column_and_row(cell)
    across, down = direction.step
    inside = 0 <= column + across < SIDE and 0 <= row + down < SIDE
    return cell + direction.offset if inside else None


# NEIGHBOURS[cell][direction] is the next cell, or None at the border.
NEIGHBOURS = tuple(tuple(_neighbour(cell, way) for way in DIRECTIONS) for cell in CELLS)

# An edge is a place for a wall between two cells, the lower number first.
Edge = tuple[Cell, Cell]
EDGES: tuple[Edge, ...] = tuple(
    (cell, other)
    for cell in CELLS
    for other in NEIGHBOURS[cell]
    if other is not None and other > cell
)


def edge_between(first: Cell, second: Cell) -> Edge:
    return min(first, second), max(first, second)


def edge_name(edge: Edge) -> str:
    return "-".join(CELL_NAMES[cell] for cell in edge)

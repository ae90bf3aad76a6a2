"""Sets of cells and edges as the bits of one number, so that a map is moved by a shift.

A *spot* is a bit's position. Cells and edges alternate along both axes: the edge on one side of
a cell is one `step` away, and the cell beyond it two.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from ..master.grid import DIRECTIONS, OFFSETS, Cell, Direction, beside, is_inside, is_on_board


class Board:
    """What is known of any map of one size."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = 2 * size + 5
        # No spot is this far from another, so adding it makes any difference a bit's position.
        self.area = self.stride * self.stride
        self.steps = {way: x + y * self.stride for way, (x, y) in OFFSETS.items()}
        span = range(-1, size + 1)
        cells = [(x, y) for y in span for x in span]
        self.inside = self.mask(cell for cell in cells if is_inside(cell, size))
        self.ring = self.mask(cells) & ~self.inside
        self.interior = self.mask((x, y) for x in span[2:-2] for y in span[2:-2])
        self.inner_edges = self._edges(cells, ends_inside=2)
        self.outer_wall = self._edges(cells, ends_inside=1)
        self.ring_edges = self._edges(cells, ends_inside=0)
        self.edges = self.inner_edges | self.outer_wall | self.ring_edges

    def spot(self, cell: Cell) -> int:
        return (2 * cell[1] + 3) * self.stride + 2 * cell[0] + 3

    def cell(self, spot: int) -> Cell:
        """The cell at a spot or, for an edge, the cell above it or to its left."""
        row, column = divmod(spot, self.stride)
        return (column - 3) // 2, (row - 3) // 2

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.spot(cell) for cell in cells)

    def facing(self, edges: int, direction: Direction) -> int:
        """The cells that have one of `edges` on that side."""
        return shifted(edges, -self.steps[direction]) & (self.inside | self.ring)

    def spread(self, cells: int, through: int) -> int:
        """The cells, and those one step away through the given edges."""
        reached = cells
        for step in (1, self.stride):
            reached |= (cells << step & through) << step | (cells >> step & through) >> step
        return reached

    def _edges(self, cells: list[Cell], ends_inside: int) -> int:
        found = 0
        for cell in cells:
            for way in DIRECTIONS:
                there = beside(cell, way)
                inside = is_inside(cell, self.size) + is_inside(there, self.size)
                if is_on_board(there, self.size) and inside == ends_inside:
                    found |= 1 << self.spot(cell) + self.steps[way]
        return found


@cache
def board_of(size: int) -> Board:
    return Board(size)


def shifted(mask: int, by: int) -> int:
    return mask << by if by >= 0 else mask >> -by


def spots(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest

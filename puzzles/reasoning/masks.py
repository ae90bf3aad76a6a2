"""Sets of cells and of edges as bits of an integer, which keeps the reasoner quick.

A cell's bit is its number. An edge to the right of a cell has that cell's bit, and an edge below
it the same bit in the upper half, so that a shift crosses every edge of a set at once.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...rules.grid import CELLS, EDGES, SIDE, Cell, Edge

_HALF = len(CELLS)
EDGE_BITS = {(cell, other): 1 << cell + _HALF * (other - cell == SIDE) for cell, other in EDGES}
ALL_CELLS = (1 << _HALF) - 1
ALL_EDGES = sum(EDGE_BITS.values())


def cell_mask(cells: Iterable[Cell]) -> int:
    return sum(1 << cell for cell in cells)


def edge_mask(edges: Iterable[Edge]) -> int:
    return sum(EDGE_BITS[edge] for edge in edges)


def cells_in(mask: int) -> tuple[Cell, ...]:
    return tuple(bit.bit_length() - 1 for bit in bits_of(mask))


def edges_in(mask: int) -> tuple[Edge, ...]:
    return tuple(edge for edge, bit in EDGE_BITS.items() if bit & mask)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


@lru_cache(maxsize=1 << 14)
def reach(cells: int, passages: int) -> int:
    """The cells that can be walked to from `cells`."""
    across, down = passages & ALL_CELLS, passages >> _HALF
    while True:
        sideways = (cells & across) << 1 | cells >> 1 & across
        grown = cells | sideways | (cells & down) << SIDE | cells >> SIDE & down
        if grown == cells:
            return cells
        cells = grown


def way_to(start: Cell, end: Cell, passages: int) -> tuple[tuple[Cell, ...], int]:
    """The cells in order, and the edges, of a shortest walk along passages that join the two."""
    walks: list[tuple[tuple[Cell, ...], int]] = [((start,), 0)]
    for cells, edges in walks:
        if cells[-1] == end:
            return cells, edges
        for edge in edges_in(ways_out(1 << cells[-1]) & passages):
            if (ahead := sum(edge) - cells[-1]) not in cells:
                walks.append(((*cells, ahead), edges | EDGE_BITS[edge]))
    raise ValueError("no passages join these cells")


def ways_out(cells: int) -> int:
    """The edges that have one end among the cells, and the other outside them."""
    across, down = (cells ^ cells >> 1) & ALL_CELLS, (cells ^ cells >> SIDE) & ALL_CELLS
    return (across | down << _HALF) & ALL_EDGES


def parts(passages: int) -> Iterator[int]:
    """Each group of cells that the passages join."""
    left = ALL_CELLS
    while left:
        part = reach(left & -left, passages)
        yield part
        left ^= part


def could_be_perfect(walls: int, passages: int) -> bool:
    """Whether some perfect maze has these edges: they seal nothing off and make no loop."""
    has_no_loop = passages.bit_count() + len(list(parts(passages))) == len(CELLS)
    return has_no_loop and not walls & passages and reach(1, ALL_EDGES & ~walls) == ALL_CELLS

"""Every perfect maze, with the chance that the generator deals it.

A maze is a 24-bit mask of its passages, in the order of `EDGES`. Its chance is summed over every
order in which it can grow. The generator treats the eight rotations and reflections of the grid
alike, so the sum follows only the least mask of each such family.
"""

from functools import cache

import numpy as np

from ..rules.grid import CELLS, EDGES, NEIGHBOURS, SIDE, Cell, column_and_row, edge_between
from .arrays import Array

# Chances are whole numbers out of this, so that no platform's rounding can change them.
CERTAIN = 1 << 44
_SPARE_BITS = 16  # kept while summing, to absorb what the divisions drop
_HALF = len(EDGES) // 2

Symmetry = tuple[Cell, ...]  # where each cell goes


def symmetry_of(swap: bool, flip_columns: bool, flip_rows: bool) -> Symmetry:
    def image(cell: Cell) -> Cell:
        column, row = column_and_row(cell)[:: -1 if swap else 1]
        column = SIDE - 1 - column if flip_columns else column
        row = SIDE - 1 - row if flip_rows else row
        return column + SIDE * row

    return tuple(image(cell) for cell in CELLS)


_EITHER = (False, True)
SYMMETRIES = tuple(symmetry_of(s, c, r) for s in _EITHER for c in _EITHER for r in _EITHER)
# The reflection that leaves both starting cells where they are.
MIRROR = symmetry_of(swap=True, flip_columns=True, flip_rows=True)


def transformed(masks: Array, symmetry: Symmetry) -> Array:
    low, high = _images_of_halves(symmetry)
    return low[masks & ((1 << _HALF) - 1)] | high[masks >> _HALF]


def weigh_mazes() -> tuple[Array, Array]:
    """The masks of all perfect mazes in rising order, and the chance of each out of `CERTAIN`."""
    masks = np.zeros(len(CELLS), np.int64)
    reached = 1 << np.arange(len(CELLS), dtype=np.int64)
    chances = np.full(len(CELLS), (CERTAIN << _SPARE_BITS) // len(CELLS), np.int64)
    for _ in CELLS[1:]:
        masks, chances = _merged(*_grown(masks, reached, chances))
        reached = _cells_touched(masks)
    images = np.concatenate([transformed(masks, symmetry) for symmetry in SYMMETRIES])
    masks, chances = _merged(images, np.tile(chances // len(SYMMETRIES), len(SYMMETRIES)))
    return masks, chances >> _SPARE_BITS


def _grown(masks: Array, reached: Array, chances: Array) -> tuple[Array, Array]:
    """Each way to add a passage to each partial maze, as the least mask of its family."""
    inside = [(reached >> cell & 1).astype(bool) for cell in CELLS]
    around = [[other for other in NEIGHBOURS[cell] if other is not None] for cell in CELLS]
    room = [np.sum([inside[cell] & ~inside[to] for to in around[cell]], axis=0) for cell in CELLS]
    growing = np.count_nonzero(room, axis=0)
    new_masks, new_chances = [], []
    for cell in CELLS:
        for other in around[cell]:
            able = np.flatnonzero(inside[cell] & ~inside[other])
            new_masks.append(masks[able] | 1 << EDGES.index(edge_between(cell, other)))
            new_chances.append(chances[able] // (growing[able] * room[cell][able]))
    grown = np.concatenate(new_masks)
    least = np.min([transformed(grown, symmetry) for symmetry in SYMMETRIES], axis=0)
    return least, np.concatenate(new_chances)


def _merged(masks: Array, chances: Array) -> tuple[Array, Array]:
    order = np.argsort(masks)
    masks = masks[order]
    starts = np.flatnonzero(np.diff(masks, prepend=-1))
    return masks[starts], np.add.reduceat(chances[order], starts)


def _cells_touched(masks: Array) -> Array:
    cells = np.zeros_like(masks)
    for bit, (first, second) in enumerate(EDGES):
        cells |= (masks >> bit & 1) * (1 << first | 1 << second)
    return cells


@cache
def _images_of_halves(symmetry: Symmetry) -> tuple[Array, Array]:
    """The image of every low half of a mask, and of every high half."""
    moved = [EDGES.index(edge_between(symmetry[one], symmetry[two])) for one, two in EDGES]
    bits = np.arange(1 << _HALF)[:, None] >> np.arange(_HALF) & 1
    return (bits << moved[:_HALF]).sum(axis=1), (bits << moved[_HALF:]).sum(axis=1)

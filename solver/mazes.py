"""Every perfect maze, the chance that it is dealt, and presses played on many mazes at once.

A maze is a 24-bit mask of its passages, in the order of `EDGES`. A perfect maze is a spanning tree
of the grid, and `trees` always means an array of places in the table of mazes.
"""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..common.errors import InputError
from ..rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ..rules.grid import (
    CELLS,
    DIRECTIONS,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    SIDE,
    Cell,
    Direction,
    Edge,
    column_and_row,
    edge_between,
)
from ..rules.maze import Maze
from .mirror import mirrored

Array = NDArray[Any]

T = TypeVar("T")


def built_once(build: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but a second thread waits for the first instead of building too."""
    lock = threading.Lock()
    remembered = cache(build)

    @wraps(build)
    def get() -> T:
        with lock:
            return remembered()

    return get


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
    """The masks of all perfect mazes in rising order, and the chance of each out of `CERTAIN`.

    A chance is summed over every order in which the maze can grow. The generator treats the eight
    symmetries of the grid alike, so the sum follows only the least mask of each such family.
    """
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


# The solver's order of the buttons, which lets it slice off either kind.
PRESSES = SLIDES + DIGS
SLIDING = slice(len(SLIDES))
DIGGING = slice(len(SLIDES), len(PRESSES))
PLACE_OF_SQUARE = tuple(PRESSES.index(button) for button in BUTTONS)
MIRRORED_SLIDES = np.array([PRESSES.index(mirrored(slide)) for slide in SLIDES])

BLOCKED = len(CELLS)  # in place of the cell that a dig reaches


def mask_of(edges: Iterable[Edge]) -> int:
    return sum(1 << EDGES.index(edge) for edge in edges)


@dataclass(frozen=True, eq=False)
class MazeTable:
    masks: Array  # [tree]: a bit for each passage
    weights: Array  # [tree]: its chance, out of `CERTAIN`
    sights: Array  # [tree, cell]: two bits a direction, how many cells are open that way
    runs: Array  # [direction, tree]: the same, as two bits a cell
    by_situation: Array  # [situation, press]: the cell reached or dug

    def tree_of(self, maze: Maze) -> int:
        """The place of a maze in the table. Raises `InputError` unless it is perfect."""
        if not maze.is_perfect:
            raise InputError("errors.maze.imperfect")
        return int(np.searchsorted(self.masks, mask_of(maze.passages)))

    def maze_of(self, tree: int) -> Maze:
        mask = int(self.masks[tree])
        return Maze(frozenset(edge for bit, edge in enumerate(EDGES) if mask >> bit & 1))

    def situations(self, trees: Array, cells: Array, rivals: Array) -> Array:
        """All that decides a press, as one number: the sight from a cell, it, and the rival's."""
        sights = self.sights.take(trees * len(CELLS) + cells)
        return sights.astype(np.uint16) * 256 + (cells * 16 + rivals)

    def reached(self, trees: Array, cells: Array, rivals: Array, button: Button) -> Array:
        """Where a slide stops, or the cell that a dig opens or else `BLOCKED`."""
        runs = self.runs[button.direction].take(trees)
        return _reached((runs >> cells * 2).astype(np.uint8) & 3, cells, rivals, button)

    def reached_by_all(self, trees: Array, cells: Array, rivals: Array) -> Array:
        """`reached` for each of `PRESSES`, on a new axis just before the last."""
        results = self.by_situation.take(self.situations(trees, cells, rivals), axis=0)
        return np.ascontiguousarray(results.swapaxes(-1, -2))

    def reached_by(self, trees: Array, cells: Array, rivals: Array, presses: Array) -> Array:
        """`reached` where each has its own press, given as a place in `PRESSES`."""
        situations = self.situations(trees, cells, rivals).astype(np.int32)
        return self.by_situation.take(situations * len(PRESSES) + presses)


@built_once
def maze_table() -> MazeTable:
    masks, weights = weigh_mazes()
    sights = _sights(masks)
    runs = np.zeros((len(DIRECTIONS), len(masks)), np.uint32)
    for direction in DIRECTIONS:
        for cell in CELLS:
            runs[direction] |= open_run(sights[cell], direction).astype(np.uint32) << 2 * cell
    return MazeTable(masks, weights, np.ascontiguousarray(sights.T), runs, _by_situation())


@built_once
def routes_to_pawn_start() -> Array:
    """[tree, cell]: a bit for each cell still to be entered on the way to D1."""
    return _routes_to(PAWN_START)


@built_once
def routes_to_player_start() -> Array:
    """The same for A4."""
    return _routes_to(PLAYER_START)


def paths_from(trees: Array, cells: Array) -> Array:
    """A bit for each cell on the way from this one to D1, with both ends."""
    return _paths().take(trees * len(CELLS) + cells)


@built_once
def _paths() -> Array:
    return routes_to_pawn_start() | 1 << np.arange(len(CELLS), dtype=np.uint16)


def open_run(sights: Array, direction: Direction) -> Array:
    """How many cells can be crossed in a direction before a wall."""
    return sights >> 2 * direction & 3


def _sights(masks: Array) -> Array:
    is_open = {edge: (masks >> bit & 1).astype(np.uint8) for bit, edge in enumerate(EDGES)}
    sights = np.zeros((len(CELLS), len(masks)), np.uint8)
    for start in CELLS:
        for direction in DIRECTIONS:
            cell, clear = start, np.ones(len(masks), np.uint8)
            while (ahead := NEIGHBOURS[cell][direction]) is not None:
                clear &= is_open[edge_between(cell, ahead)]
                sights[start] += clear << 2 * direction
                cell = ahead
    return sights


def _by_situation() -> Array:
    situations = np.indices((256, len(CELLS), len(CELLS)), np.uint8)
    sights, cells, rivals = situations.reshape(len(situations), -1)
    columns = [_reached(open_run(sights, p.direction), cells, rivals, p) for p in PRESSES]
    return np.stack(columns, axis=1)


def _reached(run: Array, cells: Array, rivals: Array, button: Button) -> Array:
    """Everything is in bytes, where adding 255 takes away 1: that keeps numpy at its quickest."""
    offset = button.direction.offset % 256
    reached, going = cells, np.ones(len(cells), bool)
    for step in range(button.steps or 1):
        going &= (run > step) & (reached + offset != rivals)
        reached = reached + going.view(np.uint8) * offset
    return (reached - BLOCKED) * going + BLOCKED if button.digs else reached


def _routes_to(goal: Cell) -> Array:
    masks = maze_table().masks
    is_open = {edge: (masks >> bit & 1).astype(bool) for bit, edge in enumerate(EDGES)}
    routes = np.zeros((len(CELLS), len(masks)), np.uint16)
    known = np.zeros(routes.shape, bool)
    known[goal] = True
    while not known.all():
        for edge, passage in is_open.items():
            for cell, towards in (edge, edge[::-1]):
                found = passage & known[towards] & ~known[cell]
                routes[cell] |= (routes[towards] | 1 << towards) * found
                known[cell] |= found
    return np.ascontiguousarray(routes.T)

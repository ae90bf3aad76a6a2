"""All the perfect mazes as arrays, and the rules of a press played on many of them at once.

A perfect maze is a tree, and `trees` always means an array of places in the forest.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..common.errors import InputError
from ..rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ..rules.grid import (
    CELLS,
    DIRECTIONS,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from ..rules.maze import Maze
from .arrays import Array, built_once
from .prior import weigh_mazes

# The solver's order of the buttons, which lets it slice off either kind.
PRESSES = SLIDES + DIGS
SLIDING = slice(len(SLIDES))
DIGGING = slice(len(SLIDES), len(PRESSES))
PLACE_OF_SQUARE = tuple(PRESSES.index(button) for button in BUTTONS)

BLOCKED = len(CELLS)  # in place of the cell that a dig reaches


def mask_of(edges: Iterable[Edge]) -> int:
    return sum(1 << EDGES.index(edge) for edge in edges)


@dataclass(frozen=True, eq=False)
class Forest:
    masks: Array  # [tree]: a bit for each passage
    weights: Array  # [tree]: its chance, out of `prior.CERTAIN`
    sights: Array  # [tree, cell]: two bits a direction, how many cells are open that way
    runs: Array  # [direction, tree]: the same, as two bits a cell
    by_situation: Array  # [situation, press]: the cell reached or dug

    def tree_of(self, maze: Maze) -> int:
        """The place of a maze in the forest. Raises `InputError` unless it is perfect."""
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


@built_once
def forest() -> Forest:
    masks, weights = weigh_mazes()
    sights = _sights(masks)
    runs = np.zeros((len(DIRECTIONS), len(masks)), np.uint32)
    for direction in DIRECTIONS:
        for cell in CELLS:
            runs[direction] |= open_run(sights[cell], direction).astype(np.uint32) << 2 * cell
    return Forest(masks, weights, np.ascontiguousarray(sights.T), runs, _by_situation())


@built_once
def routes_to_pawn_start() -> Array:
    """[tree, cell]: a bit for each cell still to be entered on the way to D1."""
    return _routes_to(PAWN_START)


@built_once
def routes_to_player_start() -> Array:
    """The same for A4."""
    return _routes_to(PLAYER_START)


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
    masks = forest().masks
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

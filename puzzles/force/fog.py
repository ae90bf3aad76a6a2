"""Slides and digs in all the mazes that fit the shown edges, at once."""

from collections.abc import Collection
from functools import cache

from ...rules.buttons import BUTTONS, SLIDES, Button
from ...rules.grid import CELLS, NEIGHBOURS, PAWN_START, SIDE, Cell, Edge, edge_between
from ...rules.turns import dig, slide
from ..maze_sets import Mazes, MazeTable
from ..search.paths import NO_WALLS

NOBODY: Cell = -1  # as a rival, it is never in the way
_LONGEST_SLIDES = [button for button in SLIDES if button.steps == SIDE - 1]
_EDGES_AROUND = [
    [(other, edge_between(cell, other)) for other in NEIGHBOURS[cell] if other is not None]
    for cell in CELLS
]


@cache
def _moves(cell: Cell, rival: Cell, square: Cell) -> tuple[tuple[Cell, Edge], ...]:
    """The cells that a button enters or digs when no wall stops it, and the edges before them."""
    button = BUTTONS[square]
    end = (dig if button.digs else slide)(NO_WALLS, cell, rival, button)
    offset = button.direction.offset
    starts = range(cell, cell if end is None else end, offset)
    return tuple((start + offset, edge_between(start, start + offset)) for start in starts)


class Fog(MazeTable):
    def __init__(self, walls: Collection[Edge], passages: Collection[Edge]) -> None:
        super().__init__(walls, passages)
        self._stops: dict[tuple[Cell, Cell, Cell], list[tuple[Cell, Mazes]]] = {}
        self._reach: dict[tuple[Cell, Cell], list[tuple[Cell, Mazes]]] = {}
        self._cut_off: dict[Cell, list[Mazes]] = {}
        beside_d1 = {cell: self.open[edge] for cell, edge in _EDGES_AROUND[PAWN_START]}
        self._too_far = [
            [self.all] * len(CELLS),
            [self.all ^ beside_d1.get(cell, 0) for cell in CELLS],
        ]

    def stops(self, cell: Cell, rival: Cell, button: Button) -> list[tuple[Cell, Mazes]]:
        """Each cell that a slide may stop on, with the mazes in which it does."""
        key = cell, rival, button.square
        if (stops := self._stops.get(key)) is None:
            stops, going = [], self.all
            for ahead, edge in _moves(*key):
                through = going & self.open[edge]
                if through != going:
                    stops.append((cell, going ^ through))
                cell, going = ahead, through
            if going:
                stops.append((cell, going))
            self._stops[key] = stops
        return stops

    def reach(self, cell: Cell, rival: Cell) -> list[tuple[Cell, Mazes]]:
        """Each cell that some slide stops on, with the mazes in which one does."""
        if (reach := self._reach.get((cell, rival))) is None:
            reach, must_move = [], self.all
            for button in _LONGEST_SLIDES:
                moves, going = _moves(cell, rival, button.square), self.all
                must_move &= self.open[moves[0][1]] if moves else 0
                for ahead, edge in moves:
                    going &= self.open[edge]
                    if going:
                        reach.append((ahead, going))
            if must_move != self.all:
                reach.append((cell, self.all ^ must_move))
            self._reach[cell, rival] = reach
        return reach

    def dug(self, cell: Cell, rival: Cell, button: Button) -> tuple[Cell | None, Mazes]:
        """The cell that a dig aims at, and the mazes in which it is green."""
        for target, edge in _moves(cell, rival, button.square):
            return target, self.open[edge]
        return None, 0

    def cut_off(self, pawn: Cell) -> list[Mazes]:
        """For each cell, the mazes in which this pawn stands on D1 or on the way to it."""
        if pawn not in self._cut_off:
            joined = [0] * len(CELLS)
            joined[PAWN_START] = 0 if pawn == PAWN_START else self.all
            waiting = [PAWN_START]
            for cell in waiting:
                for other, edge in _EDGES_AROUND[cell]:
                    grown = joined[other] | joined[cell] & self.open[edge]
                    if grown != joined[other] and other != pawn:
                        joined[other] = grown
                        waiting.append(other)
            self._cut_off[pawn] = [self.all ^ mazes for mazes in joined]
        return self._cut_off[pawn]

    def too_far(self, presses: int) -> list[Mazes]:
        """For each cell, the mazes that so many presses cannot win, even with no pawn or fog."""
        while len(self._too_far) <= presses:
            last = self._too_far[-1]
            still = last.copy()
            for cell in CELLS:
                for stop, mazes in self.reach(cell, NOBODY) if last[cell] else ():
                    still[cell] &= last[stop] | ~mazes
            self._too_far.append(still)
        return self._too_far[presses]

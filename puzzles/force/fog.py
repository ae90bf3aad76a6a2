"""Slides and digs in all the mazes that fit the shown edges, at once."""

from collections.abc import Collection
from functools import cache

from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.grid import CELLS, PAWN_START, SIDE, Cell, Edge, edge_between
from ...rules.turns import dig, slide
from ..maze_sets import Mazes, MazeTable
from ..search.paths import NO_WALLS

NOBODY: Cell = -1  # as a rival, it is never in the way
_LONGEST_SLIDES = [button for button in SLIDES if button.steps == SIDE - 1]


@cache
def _cells_ahead(cell: Cell, rival: Cell, square: Cell) -> tuple[Cell, ...]:
    """The cells that a slide enters when no wall stops it."""
    button = BUTTONS[square]
    offset = button.direction.offset
    return tuple(range(cell + offset, slide(NO_WALLS, cell, rival, button) + offset, offset))


class Fog(MazeTable):
    def __init__(self, walls: Collection[Edge], passages: Collection[Edge]) -> None:
        super().__init__(walls, passages)
        self._stops: dict[tuple[Cell, Cell, Cell], list[tuple[Cell, Mazes]]] = {}
        self._reach: dict[tuple[Cell, Cell], list[tuple[Cell, Mazes]]] = {}
        self._cut_off: dict[Cell, list[Mazes]] = {}
        self._too_far: list[list[Mazes]] = [[self.all] * len(CELLS)]

    def stops(self, cell: Cell, rival: Cell, button: Button) -> list[tuple[Cell, Mazes]]:
        """Each cell that a slide may stop on, with the mazes in which it does."""
        key = cell, rival, button.square
        if (stops := self._stops.get(key)) is None:
            stops, going = [], self.all
            for ahead in _cells_ahead(*key):
                through = going & self.open[edge_between(cell, ahead)]
                stops.append((cell, going ^ through))
                cell, going = ahead, through
            stops = self._stops[key] = [stop for stop in (*stops, (cell, going)) if stop[1]]
        return stops

    def reach(self, cell: Cell, rival: Cell) -> list[tuple[Cell, Mazes]]:
        """Each cell that some slide stops on, with the mazes in which one does."""
        if (reach := self._reach.get((cell, rival))) is None:
            found: dict[Cell, Mazes] = {}
            for button in _LONGEST_SLIDES:
                here, going = cell, self.all
                ahead = _cells_ahead(cell, rival, button.square)
                for stop in ahead:
                    found[stop] = going = going & self.open[edge_between(here, stop)]
                    here = stop
                blocked = self.all ^ found[ahead[0]] if ahead else self.all
                found[cell] = found.get(cell, 0) | blocked
            reach = self._reach[cell, rival] = [stop for stop in found.items() if stop[1]]
        return reach

    def dug(self, cell: Cell, rival: Cell, button: Button) -> tuple[Cell | None, Mazes]:
        """The cell that a dig aims at, and the mazes in which it is green."""
        target = dig(NO_WALLS, cell, rival, button)
        return target, 0 if target is None else self.open[edge_between(cell, target)]

    def cut_off(self, pawn: Cell) -> list[Mazes]:
        """For each cell, the mazes in which this pawn stands on D1 or on the way to it."""
        if pawn not in self._cut_off:
            joined = [0] * len(CELLS)
            joined[PAWN_START] = 0 if pawn == PAWN_START else self.all
            waiting = [PAWN_START]
            for cell in waiting:
                for other in NO_WALLS.exits[cell]:
                    if other is None or other == pawn:
                        continue
                    grown = joined[other] | joined[cell] & self.open[edge_between(cell, other)]
                    if grown != joined[other]:
                        joined[other] = grown
                        waiting.append(other)
            self._cut_off[pawn] = [self.all ^ mazes for mazes in joined]
        return self._cut_off[pawn]

    def too_far(self, presses: int) -> list[Mazes]:
        """For each cell, the mazes that so many presses cannot win, even with no pawn or fog."""
        while len(self._too_far) <= presses:
            last = self._too_far[-1]
            self._too_far.append([self._still_too_far(cell, last) for cell in CELLS])
        return self._too_far[presses]

    def _still_too_far(self, cell: Cell, last: list[Mazes]) -> Mazes:
        near = self.all ^ last[cell]
        for button in DIGS:
            target, green = self.dug(cell, NOBODY, button)
            if target == PAWN_START:
                near |= green
        for stop, mazes in self.reach(cell, NOBODY):
            near |= mazes & ~last[stop]
        return self.all ^ near

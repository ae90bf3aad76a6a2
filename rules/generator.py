"""Dealing mazes with the original module's probabilities.

Share codes deal the mazes after a strike through here, so the order of draws must not change.
"""

from ..common.errors import InputError
from .chance import Chance
from .grid import CELLS, NEIGHBOURS, PAWN_START, Cell, edge_between
from .maze import Layout, Maze


def grow_maze(chance: Chance) -> Maze:
    """Grow a perfect maze from one cell, each time from any cell that has room to grow."""
    reached = [chance.choice(CELLS)]
    unreached = set(CELLS).difference(reached)
    passages = set()

    def room_around(cell: Cell) -> list[Cell]:
        return [other for other in NEIGHBOURS[cell] if other is not None and other in unreached]

    while unreached:
        growing = [cell for cell in reached if not unreached.isdisjoint(NEIGHBOURS[cell])]
        cell = chance.choice(growing)
        other = chance.choice(room_around(cell))
        passages.add(edge_between(cell, other))
        reached.append(other)
        unreached.remove(other)
    return Maze(frozenset(passages))


def is_winnable(hidden: Maze) -> bool:
    """Whether the goal of a perfect hidden maze can ever be dug.

    It cannot when the maze is one corridor that ends on D1: the piece never gets past the
    pawn, so whenever it stands next to D1 the pawn stands on D1.
    """
    is_corridor = all(len(hidden.openings(cell)) <= 2 for cell in CELLS)
    return not (is_corridor and len(hidden.openings(PAWN_START)) == 1)


def deal_layout(chance: Chance) -> Layout:
    own = grow_maze(chance)
    hidden = grow_maze(chance)
    while not is_winnable(hidden):
        hidden = grow_maze(chance)
    return Layout(own, hidden)


def check_playable(layout: Layout) -> None:
    """Raise `InputError` unless the layout is one that could have been dealt."""
    for name, maze in (("own", layout.own), ("hidden", layout.hidden)):
        if not maze.is_perfect:
            raise InputError("errors.maze.imperfect").at(part=name)
    if not is_winnable(layout.hidden):
        raise InputError("errors.maze.unwinnable")

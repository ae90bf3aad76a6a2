"""Where two pieces can stand, and the ways through a maze."""

from ...rules.grid import CELLS, EDGES, Cell
from ...rules.maze import Maze

# The player's cell and the pawn's, on one grid.
Pair = tuple[Cell, Cell]
PAIRS = tuple((you, pawn) for you in CELLS for pawn in CELLS if you != pawn)
NO_WALLS = Maze(frozenset(EDGES))


def way_between(maze: Maze, start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The cells entered on a shortest walk, `end` included. Empty if there is no such walk."""
    ways: dict[Cell, tuple[Cell, ...]] = {start: ()}
    reached = [start]
    for cell in reached:
        for other in maze.exits[cell]:
            if other is not None and other not in ways:
                ways[other] = (*ways[cell], other)
                reached.append(other)
    return ways.get(end, ())

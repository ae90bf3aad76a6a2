"""Ways through a maze, with no piece in it."""

from ...rules.grid import EDGES, Cell
from ...rules.maze import Maze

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

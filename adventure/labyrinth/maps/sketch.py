"""Maps drawn in characters: the look that map files, the notebook and the replay share."""

from collections.abc import Callable
from enum import Enum

from ..master.grid import Cell, Direction, Edge, is_inside
from ..master.maze import Maze
from ..master.rules import State

PILLAR = "O"
ARSENAL = "A"
TREASURE = "$"
OUTSIDE = "~"
_NARROWEST = 3


class Stroke(Enum):
    """How an edge is drawn lying down, and standing up."""

    OPEN = ("   ", " ")
    WALL = ("---", "|")
    OUTER_WALL = ("===", "#")
    BLOWN = (" * ", "*")
    UNKNOWN = (" . ", ".")


def sketch(
    columns: range, rows: range, marks: Callable[[Cell], str], stroke: Callable[[Edge], Stroke]
) -> str:
    """The cells, each holding its marks, with the edges around them."""
    written = {(x, y): marks((x, y)) for y in rows for x in columns}
    width = max(_NARROWEST, *map(len, written.values()))
    lines: list[str] = []
    for y in range(rows.start - 1, rows.stop):
        if y in rows:
            sides = [stroke(Edge(x, y, Direction.RIGHT)) for x in (columns.start - 1, *columns)]
            cells = ["", *(written[x, y].center(width) for x in columns)]
            lines.append("".join(c + s.value[1] for c, s in zip(cells, sides, strict=True)))
        floors = [stroke(Edge(x, y, Direction.DOWN)).value[0] for x in columns]
        lines.append("+" + "".join(floor.center(width, floor[0]) + "+" for floor in floors))
    return "\n".join(line.rstrip() for line in lines)


def sketch_maze(maze: Maze) -> str:
    """The map before play, as a map file holds it."""

    def marks(cell: Cell) -> str:
        starts = [player for player, each in enumerate(maze.entrants) if each.start == cell]
        return _feature(maze, cell) + TREASURE * (cell == maze.treasure) + numbers(starts)

    span = range(maze.size)
    return sketch(span, span, marks, lambda edge: _true_stroke(maze, edge, frozenset()))


def sketch_state(state: State) -> str:
    """The truth at one moment, with the ring around it."""
    maze = state.maze

    def marks(cell: Cell) -> str:
        players = [player for player, piece in enumerate(state.pieces) if piece.at == cell]
        found = _feature(maze, cell) + numbers(players) + TREASURE * (cell == state.treasure_cell)
        return found or ("" if is_inside(cell, maze.size) else OUTSIDE)

    span = range(-1, maze.size + 1)
    lines = sketch(span, span, marks, lambda edge: _true_stroke(maze, edge, state.broken))
    # The ring has no walls, so its outer corners would only clutter the picture.
    return "\n".join(f" {line[1:]}".removesuffix("+").rstrip() for line in lines.split("\n")[1:-1])


def numbers(players: list[int]) -> str:
    return "".join(str(player + 1) for player in players)


def _feature(maze: Maze, cell: Cell) -> str:
    return PILLAR * (cell in maze.pillars) + ARSENAL * (cell in maze.arsenals)


def _true_stroke(maze: Maze, edge: Edge, broken: frozenset[Edge]) -> Stroke:
    if edge in broken:
        return Stroke.BLOWN
    return Stroke.WALL if maze.has_wall((edge.x, edge.y), edge.side) else Stroke.OPEN

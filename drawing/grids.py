"""A 4×4 grid as shapes. A cell is one unit wide, and the grid's top left corner is the origin."""

from collections.abc import Iterable
from functools import cache

from ..rules.buttons import BUTTONS
from ..rules.chance import Chance
from ..rules.colours import Rgb
from ..rules.grid import (
    CELL_NAMES,
    CELLS,
    COLUMN_NAMES,
    PLAYER_START,
    ROW_NAMES,
    SIDE,
    Cell,
    Edge,
    column_and_row,
)
from ..rules.maze import Maze
from ..rules.variants import Lookout, quarter_edges
from . import symbols, theme
from .shapes import Disc, Inks, Label, Line, Picture, Point, Polygon, Shapes, Tile, mix, placed
from .words import button_label

WALL_WIDTH = 0.1
LABEL_ROOM = 0.5
PICTURE_SIDE = LABEL_ROOM + SIDE + WALL_WIDTH

_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # the cosine and sine of each quarter turn


def centre_of(cell: Cell) -> Point:
    column, row = column_and_row(cell)
    return column + 0.5, row + 0.5


def middle_of(edge: Edge) -> Point:
    (x1, y1), (x2, y2) = map(centre_of, edge)
    return (x1 + x2) / 2, (y1 + y2) / 2


def position_of(place: Cell | Edge) -> Point:
    return middle_of(place) if isinstance(place, tuple) else centre_of(place)


def wall_line(edge: Edge, colour: Rgb, width: float = WALL_WIDTH) -> Line:
    x, y = middle_of(edge)
    side_by_side = edge[1] - edge[0] == 1
    ends = ((x, y - 0.5), (x, y + 0.5)) if side_by_side else ((x - 0.5, y), (x + 0.5, y))
    return Line(ends, width, colour)


def passage_line(edge: Edge, colour: Rgb) -> Line:
    return Line(tuple(map(centre_of, edge)), 0.09, colour)


def doubt(edge: Edge, inks: Inks) -> Shapes:
    """The pencil's question mark, for a red dig that may have met the pawn."""
    return Disc(middle_of(edge), 0.2, inks.floor), Label(middle_of(edge), "?", 0.46, inks.wall)


def pawn_dot(cell: Cell, inks: Inks) -> Disc:
    """The pencil's mark, in a cell's corner, that the pawn may be there."""
    x, y = centre_of(cell)
    return Disc((x + 0.24, y - 0.24), 0.11, inks.pawn)


@cache
def floor(goal: Cell, inks: Inks) -> Shapes:
    """The cells, with a grave on the one that ends the round when it is dug."""
    tiles = (
        Tile(centre_of(cell), 0.95, inks.grave if cell == goal else inks.floor, 0.05)
        for cell in CELLS
    )
    stone = symbols.tombstone(mix(inks.grave, inks.wall, 0.25))
    return *tiles, *placed(stone, centre_of(goal), 0.8)


def walls(edges: Iterable[Edge], inks: Inks) -> Shapes:
    """The border, a post at each corner of a cell, and a wall on each of the edges."""
    border = Line(((0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE), (0, 0)), WALL_WIDTH, inks.wall)
    inner = range(1, SIDE)
    posts = (Disc((x, y), WALL_WIDTH / 2, inks.wall) for x in inner for y in inner)
    return border, *posts, *(wall_line(edge, inks.wall) for edge in edges)


def piece_token(inks: Inks) -> Shapes:
    return placed(symbols.piece(inks.piece, inks.floor), (0, 0), 0.72)


def pawn_token(inks: Inks) -> Shapes:
    return placed(symbols.pawn(inks.pawn), (0, 0), 0.72)


def tokens(you: Cell, pawn: Cell, inks: Inks) -> Shapes:
    return *placed(piece_token(inks), centre_of(you)), *placed(pawn_token(inks), centre_of(pawn))


def maze_shapes(maze: Maze, goal: Cell, inks: Inks) -> Shapes:
    return *floor(goal, inks), *walls(maze.inner_walls, inks)


def scrap(quarter: Cell, scrap_walls: Iterable[Edge], inks: Inks) -> Shapes:
    """A quarter of the torn map, in its place on the grid. Its ragged rim says nothing of walls."""
    x, y = (along + 0.5 for along in centre_of(quarter))
    tear = Chance("tear", quarter)
    side = [(step / 6 - 1, 1 - tear.below(8) / 100) for step in range(12)]
    rim = [
        (across * c + down * s, down * c - across * s) for c, s in _TURNS for across, down in side
    ]
    cells = {cell for edge in quarter_edges(quarter) for cell in edge}
    return (
        Polygon(tuple((x + 0.97 * across, y + 0.97 * down) for across, down in rim), inks.floor),
        *(Label(centre_of(cell), CELL_NAMES[cell], 0.28, inks.label) for cell in sorted(cells)),
        Disc((x, y), WALL_WIDTH / 2, inks.wall),
        *(_shortened(wall_line(edge, inks.wall), (x, y)) for edge in scrap_walls),
    )


def scrap_picture(quarter: Cell, scrap_walls: Iterable[Edge]) -> Picture:
    left, top = column_and_row(quarter)
    return Picture(scrap(quarter, scrap_walls, theme.PAPER_INKS), left, top, 2, 2)


def _shortened(wall: Line, towards: Point) -> Line:
    x, y = towards
    ends = tuple((x + 0.84 * (end_x - x), y + 0.84 * (end_y - y)) for end_x, end_y in wall.points)
    return wall._replace(points=ends)


def lookout_grid(lookout: Lookout, inks: Inks) -> Picture:
    """The pawn is faint once it may have moved from where it was last seen."""
    faint = mix(inks.floor, inks.pawn, 0.4) if lookout.replies_since else inks.pawn
    pawn = placed(pawn_token(inks._replace(pawn=faint)), centre_of(lookout.pawn_last_seen))
    piece = placed(piece_token(inks), centre_of(lookout.you))
    return labelled([maze_shapes(lookout.maze, PLAYER_START, inks), pawn, piece], inks.label)


def labelled(layers: Iterable[Shapes], colour: Rgb, size: float = 0.36) -> Picture:
    """A picture of a grid, with the names of its columns and rows."""
    away = -0.29
    columns = (Label((x + 0.5, away), name, size, colour) for x, name in enumerate(COLUMN_NAMES))
    rows = (Label((away, y + 0.5), name, size, colour) for y, name in enumerate(ROW_NAMES))
    shapes = (shape for layer in layers for shape in layer)
    return Picture((*shapes, *columns, *rows), -LABEL_ROOM, -LABEL_ROOM, PICTURE_SIDE, PICTURE_SIDE)


def button_diagram(inks: Inks) -> Picture:
    """Each button with its name, its direction, and its count or its spade."""
    shapes = []
    for button in BUTTONS:
        x, y = centre_of(button.square)
        shapes += [
            Tile((x, y), 0.94, inks.wall, 0.12),
            Tile((x, y), 0.9, inks.grave if button.digs else inks.floor, 0.1),
            Label((x, y - 0.24), button_label(button), 0.26, inks.label),
            *placed(symbols.arrow(button.direction, inks.wall), (x - 0.17, y + 0.14), 0.36),
            *placed(symbols.column_sign(button, inks.wall), (x + 0.21, y + 0.14), 0.38),
        ]
    return labelled([tuple(shapes)], inks.label)

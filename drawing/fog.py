"""A puzzle's hidden grid as shapes: what is shown of it, what lies in fog, and its graves."""

from collections.abc import Collection, Iterable
from functools import cache

from ..rules.colours import Rgb
from ..rules.grid import EDGES, PAWN_START, Cell, Edge
from . import grids, symbols
from .shapes import Disc, Inks, Label, Line, Point, Shapes, Tile, mix, placed

FOG: Rgb = (158, 138, 232)
PASSAGE: Rgb = (86, 178, 110)

# With more edges in fog than this, an open edge would be taken for one more of them.
_LITTLE_FOG = 10


def fogged_maze(
    walls: Collection[Edge], passages: Collection[Edge], inks: Inks, *, mostly_fog: bool
) -> Shapes:
    """In a grid that is mostly fog, passages are what is marked; otherwise the fog is."""
    fog = [edge for edge in EDGES if edge not in walls and edge not in passages]
    if mostly_fog:
        faint = mix(inks.floor, FOG, 0.85)
        dots = (dot for edge in fog for dot in _dotted(edge, faint, 0.026))
        marks = (*dots, *(link(edge, PASSAGE) for edge in passages))
    else:
        marks = tuple(shape for edge in fog for shape in question(edge, FOG, inks))
    return *grids.floor(PAWN_START, inks), *marks, *grids.walls(walls, inks)


def is_mostly_fog(walls: Collection[Edge], passages: Collection[Edge]) -> bool:
    return len(EDGES) - len(walls) - len(passages) > _LITTLE_FOG


def link(edge: Edge, colour: Rgb, width: float = 0.11) -> Line:
    """A short way through an edge, which leaves the middles of both cells free."""
    start, end = map(grids.centre_of, edge)
    return Line((_along(start, end, 0.3), _along(start, end, 0.7)), width, colour)


def question(edge: Edge, colour: Rgb, inks: Inks) -> Shapes:
    middle = grids.middle_of(edge)
    return (
        *_dotted(edge, colour, 0.035),
        Disc(middle, 0.15, colour),
        Label(middle, "?", 0.24, inks.floor),
    )


def graves(cells: Iterable[Cell], inks: Inks, *, dug: bool = False) -> Shapes:
    """Each is a mound with a spade on it, or once it is dug, with a tick."""
    sign = symbols.tick(PASSAGE) if dug else symbols.spade(mix(inks.grave, inks.wall, 0.75))
    earth = mix(inks.floor, inks.grave, 0.35 if dug else 1)
    mound = (Tile((0, 0), 0.8, earth, 0.2), *placed(sign, (0, 0), 0.5))
    return tuple(shape for cell in cells for shape in placed(mound, grids.centre_of(cell)))


@cache
def _dotted(edge: Edge, colour: Rgb, radius: float) -> Shapes:
    start, end = grids.wall_line(edge, colour).points
    return tuple(Disc(_along(start, end, step / 7), radius, colour) for step in range(1, 7))


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

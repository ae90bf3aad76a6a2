"""Rings laid over a grid: what a proof is about, and which notes are wrong."""

import math
from collections.abc import Iterable

from ..rules.colours import Rgb
from ..rules.grid import Cell, Edge
from . import grids, symbols, theme
from .shapes import WHITE, Disc, Line, Point, Shape, Shapes, placed

_PROVED = (255, 150, 0)
_WRONG_SIGN = (
    Disc((0, 0), 0.49, WHITE),
    Disc((0, 0), 0.42, (214, 40, 30)),
    *placed(symbols.cross(WHITE), (0, 0), 0.5),
)
_CORNER = 0.11
_CORNER_STEPS = 4


def proved_rings(places: Iterable[Edge | Cell]) -> Shapes:
    return tuple(_ring(place, 0.05, _PROVED) for place in places)


def wrong_rings(places: Iterable[Edge | Cell]) -> Shapes:
    shapes: list[Shape] = []
    for place in places:
        x, y = grids.position_of(place)
        corner = (x, y) if isinstance(place, tuple) else (x + 0.3, y - 0.3)
        shapes += _ring(place, 0.035, theme.COUNTDOWN), *placed(_WRONG_SIGN, corner, 0.3)
    return tuple(shapes)


def _ring(place: Edge | Cell, width: float, colour: Rgb) -> Line:
    """A rectangle with round corners."""
    (x, y), (across, down) = grids.position_of(place), _straight_reach(place)
    points: list[Point] = []
    for quarter, (right, below) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        for step in range(_CORNER_STEPS + 1):
            angle = math.pi / 2 * (quarter + step / _CORNER_STEPS)
            bend_x, bend_y = _CORNER * math.cos(angle), _CORNER * math.sin(angle)
            points.append((x + right * across + bend_x, y + below * down + bend_y))
    return Line((*points, points[0]), width, colour)


def _straight_reach(place: Edge | Cell) -> Point:
    """From the middle of a ring to where its corners begin."""
    if not isinstance(place, tuple):
        return 0.25, 0.25
    return (0, 0.32) if place[1] - place[0] == 1 else (0.32, 0)

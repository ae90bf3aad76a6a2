"""The small things on a bomb's casing, and the hole that an explosion leaves in it."""

import math
import random
from functools import cache
from itertools import pairwise

from ..rules.buttons import BUTTONS
from ..rules.colours import Rgb
from ..rules.grid import SIDE
from . import symbols
from .shapes import BLACK, WHITE, Disc, Line, Picture, Point, Polygon, Shape, Shapes, mix

SCREW: Shapes = (
    Disc((0, 0.03), 0.46, (16, 18, 21)),
    Disc((0, -0.02), 0.4, (206, 212, 216)),
    Disc((0, 0.02), 0.36, (128, 136, 142)),
    Line(((-0.2, -0.12), (0.2, 0.16)), 0.12, (30, 34, 38)),
)
_LEGEND = (20, 72, 122)
_WIRE_COLOURS = ((206, 52, 44), (232, 196, 56), (54, 110, 214))
SOOT = (8, 7, 7)
EMBER = (255, 96, 24)


@cache
def legend_signs() -> tuple[tuple[Shapes, ...], tuple[Shapes, ...]]:
    """What each column of buttons does, and what each row does."""
    columns = (_pips(each.steps) or symbols.spade(_LEGEND) for each in BUTTONS[:SIDE])
    rows = (symbols.arrow(each.direction, _LEGEND) for each in BUTTONS[::SIDE])
    return tuple(columns), tuple(rows)


def _pips(count: int) -> Shapes:
    return tuple(Disc((-0.32 + 0.32 * index, 0), 0.125, _LEGEND) for index in range(count))


def _cable(points: tuple[Point, ...], width: float, colour: Rgb) -> Shapes:
    shine = tuple((x - width / 6, y - width / 8) for x, y in points)
    return (
        Line(points, width, mix(colour, BLACK, 0.55)),
        Line(points, width * 0.72, colour),
        Line(shine, width * 0.2, mix(colour, WHITE, 0.45)),
    )


def _curve(*controls: Point) -> tuple[Point, ...]:
    """Points along the Bézier curve with these control points."""

    def point_at(share: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [
                (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
                for (x1, y1), (x2, y2) in pairwise(points)
            ]
        return points[0]

    return tuple(point_at(step / 16) for step in range(17))


@cache
def wires() -> Picture:
    shapes: list[Shape] = []
    for (start, end), colour in zip(((9, 33), (21, 9), (33, 21)), _WIRE_COLOURS, strict=True):
        shapes += _cable(_curve((start, 14), (start, 210), (end, 200), (end, 398)), 8, colour)
    for y in (4, 386):
        shapes.append(Polygon(((1, y), (41, y), (41, y + 22), (1, y + 22)), (150, 126, 70)))
        shapes += (Disc((x, y + 11), 3.5, (60, 48, 24)) for x in (9, 21, 33))
    return Picture(tuple(shapes), 0, 0, 42, 411)


def leads(size: tuple[int, int], sticks: int, side: int) -> Picture:
    """Wires from the top of each stick into the casing."""
    width, height = size
    shapes: list[Shape] = []
    for index in range(sticks):
        reach, rise = 30 + 52 * index, 40 - 15 * index
        curve = _curve(
            (0, rise), (reach * 0.7, rise - 8), (reach, rise - 4), (reach - 4, height - 4)
        )
        points = tuple((x if side > 0 else width - x, y) for x, y in curve)
        shapes += _cable(points, 7, _WIRE_COLOURS[index % len(_WIRE_COLOURS)])
    return Picture(tuple(shapes), 0, 0, width, height)


def crater() -> Picture:
    """A torn hole with a glowing lip, and cracks that run out from it."""
    scatter = random.Random(4).uniform
    teeth = 26
    rim = [
        (math.tau * (index + scatter(-0.3, 0.3)) / teeth, scatter(0.14, 0.2) + 0.1 * (index % 2))
        for index in range(teeth)
    ]
    shapes: list[Shape] = []
    for angle, radius in rim[1::2]:
        reach = scatter(0.08, 0.19)
        bends = (
            (angle + scatter(-0.09, 0.09) * bool(step), radius + reach * step / 3)
            for step in range(4)
        )
        crack = tuple(_polar(*bend) for bend in bends)
        shapes += [Line(crack, 0.011, SOOT), Line(crack[:3], 0.004, (214, 84, 26))]
    for grow, colour in ((1.1, (70, 66, 64)), (1.03, EMBER), (0.96, (96, 26, 10)), (0.86, SOOT)):
        shapes.append(Polygon(tuple(_polar(angle, radius * grow) for angle, radius in rim), colour))
    return Picture(tuple(shapes))


def _polar(angle: float, radius: float) -> Point:
    return math.cos(angle) * radius, math.sin(angle) * radius

"""The few shapes that every medium can paint. The y axis points down."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.colours import Rgb

Point = tuple[float, float]

WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)

# From a label's centre down to its baseline, as a share of its size.
HALF_CAPITAL = 0.35


class Inks(NamedTuple):
    """The colours in which a medium draws a grid."""

    floor: Rgb
    grave: Rgb
    wall: Rgb
    label: Rgb
    piece: Rgb
    pawn: Rgb


class Line(NamedTuple):
    """A path through the points, with round ends and joints."""

    points: tuple[Point, ...]
    width: float
    colour: Rgb


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: Rgb


class Disc(NamedTuple):
    centre: Point
    radius: float
    colour: Rgb


class Tile(NamedTuple):
    """A filled square."""

    centre: Point
    side: float
    colour: Rgb
    radius: float = 0


class Label(NamedTuple):
    """Centred text. Labels are painted last, over every other shape."""

    centre: Point
    text: str
    size: float
    colour: Rgb
    span: float = 0  # set for running text, which is in the regular face and measures this


Shape = Line | Polygon | Disc | Tile | Label
Shapes = tuple[Shape, ...]


class Picture(NamedTuple):
    """Shapes, and the part of the plane to show. The default suits a symbol."""

    shapes: Shapes
    left: float = -0.5
    top: float = -0.5
    width: float = 1
    height: float = 1


def placed(shapes: Iterable[Shape], at: Point, scale: float = 1) -> Shapes:
    """The shapes scaled about the origin, which is then moved to `at`."""
    return tuple(_placed(shape, at, scale) for shape in shapes)


def _placed(shape: Shape, at: Point, scale: float) -> Shape:
    def move(point: Point) -> Point:
        return at[0] + point[0] * scale, at[1] + point[1] * scale

    match shape:
        case Line(points, width, colour):
            return Line(tuple(map(move, points)), width * scale, colour)
        case Polygon(points, colour):
            return Polygon(tuple(map(move, points)), colour)
        case Disc(centre, radius, colour):
            return Disc(move(centre), radius * scale, colour)
        case Tile(centre, side, colour, radius):
            return Tile(move(centre), side * scale, colour, radius * scale)
        case Label(centre, text, size, colour, span):
            return Label(move(centre), text, size * scale, colour, span * scale)


def lettering_on(background: Rgb) -> Rgb:
    """Black or white, whichever contrasts more, by the WCAG's measure."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in background)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return WHITE if 1.05 / (luminance + 0.05) > (luminance + 0.05) / 0.05 else BLACK


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    """The colour `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue

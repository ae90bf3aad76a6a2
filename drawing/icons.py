"""Symbols for the controls of the window and the web page."""

import math

from ..rules.colours import Rgb
from . import symbols, theme
from .shapes import BLACK, WHITE, Disc, Label, Line, Polygon, Shapes, Tile, mix, placed


def pause(colour: Rgb) -> Shapes:
    return tuple(Line(((x, -0.28), (x, 0.28)), 0.19, colour) for x in (-0.18, 0.18))


def _speaker(colour: Rgb) -> Polygon:
    top = ((-0.46, -0.14), (-0.26, -0.14), (0.0, -0.36))
    return Polygon((*top, *((x, -y) for x, y in reversed(top))), colour)


def sound(colour: Rgb) -> Shapes:
    near = ((0.14, -0.15), (0.19, -0.06), (0.19, 0.06), (0.14, 0.15))
    far = ((0.29, -0.3), (0.37, -0.16), (0.4, 0), (0.37, 0.16), (0.29, 0.3))
    return _speaker(colour), Line(near, 0.08, colour), Line(far, 0.08, colour)


def silence(colour: Rgb) -> Shapes:
    return _speaker(colour), *placed(symbols.cross(colour), (0.28, 0), 0.42)


def backspace(colour: Rgb) -> Shapes:
    edge = ((-0.44, 0), (-0.18, -0.28), (0.42, -0.28), (0.42, 0.28), (-0.18, 0.28), (-0.44, 0))
    return Line(edge, 0.07, colour), *placed(symbols.cross(colour), (0.09, 0), 0.34)


def _arc(radius: float, start: int, end: int) -> tuple[tuple[float, float], ...]:
    """Between two angles in degrees, which run clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 14) for step in range(15))
    return tuple((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


def _turning_arrow(colour: Rgb, side: int) -> Shapes:
    shaft = ((-0.3, -0.18), *((x + 0.12, y + 0.08) for x, y in _arc(0.26, -90, 90)), (-0.16, 0.34))
    head = ((-0.48, -0.18), (-0.16, -0.44), (-0.16, 0.08))
    return (
        Line(tuple((side * x, y) for x, y in shaft), 0.12, colour),
        Polygon(tuple((side * x, y) for x, y in head), colour),
    )


def undo(colour: Rgb) -> Shapes:
    return _turning_arrow(colour, 1)


def redo(colour: Rgb) -> Shapes:
    return _turning_arrow(colour, -1)


def repeat(colour: Rgb) -> Shapes:
    head = Polygon(((0.44, -0.44), (0.44, -0.02), (0.04, -0.06)), colour)
    return Line(_arc(0.34, 25, 315), 0.13, colour), head


def magnifier(colour: Rgb) -> Shapes:
    lens = placed([Line(_arc(0.28, 0, 360), 0.1, colour)], (-0.1, -0.1))
    return *lens, Line(((0.13, 0.13), (0.4, 0.4)), 0.15, colour)


def waste_bin(colour: Rgb) -> Shapes:
    body = Polygon(((-0.28, -0.14), (0.28, -0.14), (0.22, 0.44), (-0.22, 0.44)), colour)
    lines = (((-0.34, -0.27), (0.34, -0.27)), ((-0.1, -0.39), (0.1, -0.39)))
    return body, *(Line(ends, 0.1, colour) for ends in lines)


def bomb(colour: Rgb) -> Shapes:
    fuse = Line(((0.12, -0.14), (0.3, -0.36), (0.42, -0.3)), 0.08, colour)
    spark = placed(symbols.cross(theme.BAD), (0.42, -0.32), 0.16)
    return Disc((-0.08, 0.12), 0.34, colour), fuse, *spark


def question(colour: Rgb) -> Shapes:
    return (Label((0, 0), "?", 1.1, colour),)


def pencil(colour: Rgb) -> Shapes:
    body = ((-0.24, 0.06), (0.22, -0.4), (0.4, -0.22), (-0.06, 0.24))
    return Polygon(body, colour), Polygon(((-0.29, 0.12), (-0.12, 0.29), (-0.4, 0.4)), colour)


def sharing(colour: Rgb) -> Shapes:
    ends = ((0.26, -0.3), (-0.28, 0), (0.26, 0.3))
    return Line(ends, 0.08, colour), *(Disc(end, 0.15, colour) for end in ends)


def medal(colour: Rgb, stars: int) -> Shapes:
    """The pips tell the metals apart without their colours."""
    ribbon = (
        Polygon(((side * 0.32, -0.49), (side * 0.08, -0.49), (0, -0.1), (side * 0.14, -0.1)), ink)
        for side, ink in ((-1, (54, 110, 214)), (1, (206, 52, 44)))
    )
    dark = mix(colour, BLACK, 0.6)
    pips = (Disc(((index - (stars - 1) / 2) * 0.16, 0.15), 0.06, dark) for index in range(stars))
    face = Disc((0, 0.15), 0.34, mix(colour, WHITE, 0.45)), Disc((0, 0.15), 0.29, colour)
    return *ribbon, *face, *pips


def padlock() -> Shapes:
    shackle = ((-0.13, 0), (-0.13, -0.17), (-0.06, -0.26), (0.06, -0.26), (0.13, -0.17), (0.13, 0))
    ink = theme.DARK_TEXT
    return (
        Disc((0, 0), 0.49, theme.AMBER),
        Line(shackle, 0.08, ink),
        Tile((0, 0.1), 0.42, ink, 0.06),
    )


def lamp(colour: Rgb) -> Shapes:
    """A domed lamp in a steel collar."""
    return (
        Disc((0, 0.02), 0.49, (14, 16, 19)),
        Disc((0, -0.01), 0.45, (196, 203, 208)),
        Disc((0, 0.015), 0.43, (104, 112, 118)),
        Disc((0, 0), 0.36, mix(colour, BLACK, 0.6)),
        Disc((0, -0.01), 0.32, mix(colour, BLACK, 0.2)),
        Disc((0, -0.02), 0.24, colour),
        Disc((-0.1, -0.14), 0.075, mix(colour, WHITE, 0.65)),
    )


def emblem() -> Shapes:
    """The program's icon: a tombstone on amber."""
    stone = placed(symbols.tombstone(theme.DARK_TEXT), (0, 0), 0.85)
    return Tile((0, 0), 1, theme.AMBER, 0.2), *stone

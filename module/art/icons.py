"""Symbols for the window's own controls."""

from ...drawing import symbols
from ...drawing.shapes import BLACK, WHITE, Disc, Line, Polygon, Shapes, Tile, mix, placed
from ...rules.colours import Rgb
from . import theme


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
    return Tile((0, 0), 1, theme.AMBER, 0.2), *placed(
        symbols.tombstone(theme.DARK_TEXT), (0, 0), 0.85
    )

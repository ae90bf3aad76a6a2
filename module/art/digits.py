"""The countdown's seven-segment digits."""

import pygame
from pygame import Surface

from ...drawing.shapes import BLACK, Disc, Picture, Point, Polygon, Shapes, mix
from ...rules.colours import Rgb
from .cache import remembered
from .pictures import paint_picture
from .surfaces import Size

# Segments a to g run clockwise from the top, then the middle.
_ENDS: dict[str, tuple[Point, Point]] = {
    "a": ((0, 0), (1, 0)),
    "b": ((1, 0), (1, 1)),
    "c": ((1, 1), (1, 2)),
    "d": ((0, 2), (1, 2)),
    "e": ((0, 1), (0, 2)),
    "f": ((0, 0), (0, 1)),
    "g": ((0, 1), (1, 1)),
}
_LIT = {
    "0": "abcdef",
    "1": "bc",
    "2": "abged",
    "3": "abgcd",
    "4": "fgbc",
    "5": "afgcd",
    "6": "afgecd",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "-": "g",
}
_HALF_THICKNESS = 0.13
_GAP = 0.035
_SLANT = 0.07


@remembered(36)
def digit(character: str, size: Size, colour: Rgb) -> Surface:
    """A digit, a dash or a colon, glowing over its unlit segments."""

    def painted(shapes: Shapes) -> Surface:
        return paint_picture(Picture(shapes, -0.35, -0.35, 1.7, 2.7), size)

    if character == ":":
        return painted(tuple(Disc(_slanted(0.5, y), 0.14, colour) for y in (0.55, 1.45)))
    sprite = painted(tuple(_segment(name, mix(colour, BLACK, 0.86)) for name in _ENDS))
    lit = painted(tuple(_segment(name, colour) for name in _LIT[character]))
    sprite.blit(pygame.transform.box_blur(lit, max(1, size[1] // 16)), (0, 0))
    sprite.blit(lit, (0, 0))
    return sprite


def _segment(name: str, colour: Rgb) -> Polygon:
    (x, y), (end_x, end_y) = _ENDS[name]
    across, down = end_x - x, end_y - y
    near, far, half = _GAP + _HALF_THICKNESS, 1 - _GAP - _HALF_THICKNESS, _HALF_THICKNESS
    corners = ((_GAP, 0), (near, half), (far, half), (1 - _GAP, 0), (far, -half), (near, -half))
    return Polygon(
        tuple(
            _slanted(x + along * across + aside * down, y + along * down + aside * across)
            for along, aside in corners
        ),
        colour,
    )


def _slanted(x: float, y: float) -> Point:
    return x + (1 - y) * _SLANT, y

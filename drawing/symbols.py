"""Small symbols, each within a unit square centred on the origin."""

from ..rules.buttons import Button
from ..rules.colours import Colour, Rgb
from ..rules.grid import DIRECTIONS, Direction
from .shapes import Disc, Label, Line, Point, Polygon, Shapes, Tile, lettering_on, placed


def _pointing(direction: Direction, *points: Point) -> tuple[Point, ...]:
    """Points drawn for the direction right, turned to face another way."""
    across, down = direction.step
    return tuple((x * across - y * down, x * down + y * across) for x, y in points)


def arrow(direction: Direction, colour: Rgb) -> Shapes:
    shaft = _pointing(direction, (-0.36, 0), (0.1, 0))
    head = _pointing(direction, (0.46, 0), (0, -0.34), (0, 0.34))
    return Line(shaft, 0.17, colour), Polygon(head, colour)


def chevron(direction: Direction, colour: Rgb) -> Shapes:
    return (Line(_pointing(direction, (-0.15, -0.3), (0.15, 0), (-0.15, 0.3)), 0.15, colour),)


def cross(colour: Rgb) -> Shapes:
    return tuple(Line(((-0.32, -y), (0.32, y)), 0.2, colour) for y in (0.32, -0.32))


def tick(colour: Rgb) -> Shapes:
    return (Line(((-0.36, 0.03), (-0.1, 0.3), (0.38, -0.3)), 0.18, colour),)


def spade(colour: Rgb) -> Shapes:
    right_half = ((0.24, 0.02), (0.24, 0.24), (0.19, 0.35), (0.11, 0.43), (0, 0.49))
    return (
        Line(((-0.14, -0.43), (0.14, -0.43)), 0.11, colour),
        Line(((0, -0.43), (0, 0.05)), 0.1, colour),
        Polygon(_mirrored(right_half), colour),
    )


def pawn(colour: Rgb) -> Shapes:
    right_half = ((0.09, -0.1), (0.11, 0.1), (0.2, 0.27), (0.3, 0.33), (0.3, 0.44))
    return (
        Disc((0, -0.27), 0.18, colour),
        Line(((-0.17, -0.07), (0.17, -0.07)), 0.08, colour),
        Polygon(_mirrored(right_half), colour),
    )


def piece(colour: Rgb, inner: Rgb) -> Shapes:
    return Disc((0, 0), 0.4, colour), Disc((0, 0), 0.26, inner), Disc((0, 0), 0.17, colour)


def tombstone(colour: Rgb) -> Shapes:
    body = ((-0.27, -0.1), (0.27, -0.1), (0.27, 0.36), (-0.27, 0.36))
    return (
        Disc((0, -0.12), 0.27, colour),
        Polygon(body, colour),
        Line(((-0.36, 0.38), (0.36, 0.38)), 0.08, colour),
    )


def warning_sign(colour: Rgb, inner: Rgb) -> Shapes:
    corners = ((0, -0.38), (0.43, 0.36), (-0.43, 0.36))
    return (
        Polygon(corners, colour),
        Line((*corners, corners[0]), 0.1, colour),
        Line(((0, -0.15), (0, 0.1)), 0.1, inner),
        Disc((0, 0.26), 0.06, inner),
    )


def column_sign(button: Button, colour: Rgb) -> Shapes:
    """What a column of buttons does: a spade, or a count of cells."""
    return spade(colour) if button.digs else (Label((0, 0), str(button.steps), 0.95, colour),)


def action_sign(button: Button, colour: Rgb) -> Shapes:
    """Its direction, beside its count or its spade. It is one unit wide and half as high."""
    return (
        *placed(arrow(button.direction, colour), (-0.24, 0), 0.44),
        *placed(column_sign(button, colour), (0.25, 0), 0.46),
    )


def swatch(colour: Colour, outline: Rgb, *, lettered: bool = True) -> Shapes:
    square = Tile((0, 0), 0.98, outline, 0.14), Tile((0, 0), 0.92, colour.rgb, 0.11)
    letter = Label((0, 0), colour.letter, 0.6, lettering_on(colour.rgb))
    return (*square, letter) if lettered else square


def wall_pattern(colour: Colour, wall: Rgb, floor: Rgb) -> Shapes:
    """One cell, with a thick line on each side that has a wall."""
    sides = [_pointing(way, (0.5, -0.5), (0.5, 0.5)) for way in DIRECTIONS if way in colour.walls]
    posts = (Disc((x, y), 0.08, wall) for x in (-0.5, 0.5) for y in (-0.5, 0.5))
    shapes = (Tile((0, 0), 1, floor), *posts, *(Line(side, 0.16, wall) for side in sides))
    return placed(shapes, (0, 0), 0.82)


def _mirrored(right_half: tuple[Point, ...]) -> tuple[Point, ...]:
    return (*right_half, *((-x, y) for x, y in reversed(right_half)))

"""Painting the shapes of `drawing` with pygame."""

import math
from itertools import pairwise

import pygame
from pygame import Surface

from ...drawing.shapes import Disc, Label, Line, Picture, Point, Polygon, Shape, Tile, placed
from .cache import remembered
from .lettering import Typeface, font
from .surfaces import Size, transparent

# Pygame's shapes are jagged, so they are drawn larger and scaled down.
_FINE, _COARSE = 4, 2
_LARGE_PIXELS = 200


def paint_picture(picture: Picture, size: Size) -> Surface:
    """The picture as large as fits in `size`, and centred in it."""
    scale = min(size[0] / picture.width, size[1] / picture.height)
    origin = (
        size[0] / 2 - (picture.left + picture.width / 2) * scale,
        size[1] / 2 - (picture.top + picture.height / 2) * scale,
    )
    shapes = placed(picture.shapes, origin, scale)
    factor = _COARSE if max(size) > _LARGE_PIXELS else _FINE
    large = transparent((size[0] * factor, size[1] * factor), shapes[0].colour)
    for shape in placed(shapes, (0, 0), factor):
        _draw(large, shape)
    sprite = pygame.transform.smoothscale(large, size)
    for shape in shapes:
        if isinstance(shape, Label):
            _write(sprite, shape)
    return sprite


_small_sprite = remembered(192)(paint_picture)
_large_sprite = remembered(8)(paint_picture)


def picture_sprite(picture: Picture, size: Size) -> Surface:
    return (_large_sprite if max(size) > _LARGE_PIXELS else _small_sprite)(picture, size)


def _draw(surface: Surface, shape: Shape) -> None:
    match shape:
        case Line(points, width, colour):
            for start, end in pairwise(points):
                pygame.draw.polygon(surface, colour, _stroke(start, end, width))
            for point in points:
                pygame.draw.circle(surface, colour, point, width / 2)
        case Polygon(points, colour):
            pygame.draw.polygon(surface, colour, points)
        case Disc(centre, radius, colour):
            pygame.draw.circle(surface, colour, centre, radius)
        case Tile((x, y), side, colour, radius):
            square = (round(x - side / 2), round(y - side / 2), round(side), round(side))
            pygame.draw.rect(surface, colour, square, border_radius=round(radius))


def _stroke(start: Point, end: Point, width: float) -> list[Point]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    # A polygon includes the pixels of its edge, which makes it one wider than asked.
    half = max(0, width - 1) / 2
    across, down = -math.sin(angle) * half, math.cos(angle) * half
    corners = ((start, 1), (end, 1), (end, -1), (start, -1))
    return [(x + across * side, y + down * side) for (x, y), side in corners]


def _write(surface: Surface, label: Label) -> None:
    text = font(Typeface.BOLD, round(label.size)).render(label.text, True, label.colour)
    # Centred on the ink, since the line's own box has room for accents and descenders.
    ink = text.get_bounding_rect()
    x, y = label.centre
    surface.blit(text, (round(x - ink.x - ink.width / 2), round(y - ink.y - ink.height / 2)))

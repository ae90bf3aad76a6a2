"""The module's lit, bevelled buttons."""

import pygame
from pygame import Rect, Surface

from ...drawing import symbols
from ...drawing.shapes import (
    BLACK,
    WHITE,
    Disc,
    Label,
    Picture,
    Shapes,
    lettering_on,
    mix,
    placed,
)
from ..widgets.bomb.lights import Face, Sign
from .cache import remembered
from .canvas import Canvas
from .pictures import paint_picture
from .surfaces import gradient, outline, radial, rounded, soft_box, transparent

# Shares of the sprite's side. The margin holds the light that spills round the cap.
_MARGIN = 0.05
_BEVEL = 0.065
_RADIUS = 0.12
_SKIRT = 0.045


def paint_keycap(
    canvas: Canvas, box: Rect, face: Face, *, sunk: bool = False, opacity: float = 1
) -> None:
    # A little short of the box, so that rounding never makes neighbours overlap.
    side = max(8, canvas.length(box.width) - 2)
    canvas.sprite(_keycap(face, side, sunk), box.center, opacity)


@remembered(72)
def _keycap(face: Face, side: int, sunk: bool) -> Surface:
    sprite = transparent((side, side))
    if face.lit:
        sprite.blit(_tinted(_spill(side), face.colour), (0, 0))
    cap = _cap_area(side)
    skirt = gradient(cap.size, mix(face.colour, BLACK, 0.6), mix(face.colour, BLACK, 0.68))
    drop = round(side * _SKIRT)
    sprite.blit(rounded(skirt, side * _RADIUS), cap.move(0, drop))
    if sunk:
        cap.y += drop
    sprite.blit(_tinted(_shading(side), face.colour), cap)
    sprite.blit(_gloss(side), cap)
    if face.ringed:
        inner = cap.inflate(-side * 0.15, -side * 0.15)
        sprite.blit(outline(inner.size, side * 0.07, side * 0.07, (16, 16, 20)), inner)
    if marks := _marks(face):
        sprite.blit(paint_picture(Picture(marks), cap.size), cap)
    return sprite


def _cap_area(side: int) -> Rect:
    margin = round(side * _MARGIN)
    return Rect(margin, margin, side - 2 * margin, side - 2 * margin - round(side * _SKIRT))


def _tinted(grey: Surface, colour: tuple[int, int, int]) -> Surface:
    sprite = grey.copy()
    sprite.fill(colour, None, pygame.BLEND_RGB_MULT)
    return sprite


@remembered(2)
def _spill(side: int) -> Surface:
    return soft_box((side, side), max(2, round(side * _MARGIN * 1.6)), (255, 255, 255, 170))


@remembered(2)
def _shading(side: int) -> Surface:
    """A white cap lit from within. Its middle is pure white, so that colours stay true."""
    width, height = size = _cap_area(side).size
    bevel = round(side * _BEVEL)
    cap = gradient(size, (250, 250, 250), (200, 200, 200), (150, 150, 150))
    top = (max(1, width - 2 * bevel), max(1, height - 2 * bevel))
    lamp = radial((top[0] * 3, top[1] * 3), WHITE, (140, 140, 140))
    lit = lamp.subsurface((top, top)).copy()
    cap.blit(rounded(lit, side * _RADIUS * 0.6), (bevel, bevel))
    return rounded(cap, side * _RADIUS)


@remembered(2)
def _gloss(side: int) -> Surface:
    """The room's light on the plastic, which is all that shows of a black button."""
    width, height = size = _cap_area(side).size
    bevel = round(side * _BEVEL)
    gloss = gradient(size, (*WHITE, 120), (*WHITE, 30), (*WHITE, 18), (*WHITE, 10))
    top = (max(1, width - 2 * bevel), max(1, height - 2 * bevel))
    hole = gradient(top, (0, 0, 0, 255), (0, 0, 0, 255))
    gloss.blit(rounded(hole, side * _RADIUS * 0.6), (bevel, bevel), None, pygame.BLEND_RGBA_SUB)
    sheen = gradient(top, (*WHITE, 30), (*WHITE, 4), (*WHITE, 0), (*WHITE, 0))
    gloss.blit(rounded(sheen, side * _RADIUS * 0.6), (bevel, bevel))
    return rounded(gloss, side * _RADIUS)


def _marks(face: Face) -> Shapes:
    ink = lettering_on(face.colour)
    marks: Shapes = ()
    if face.letter:
        marks = (Label((0, 0), face.letter, 0.5, ink),)
    elif face.sign is Sign.CROSS:
        marks = placed(symbols.cross(mix(face.colour, BLACK, 0.7)), (0, 0), 0.46)
    elif face.sign is Sign.TICK:
        marks = placed(symbols.tick(mix(face.colour, BLACK, 0.62)), (0, 0), 0.4)
    elif face.sign is Sign.SPADE:
        marks = placed(symbols.spade(ink), (0, 0), 0.56)
    if face.badged and face.ringed and not marks:
        return placed(symbols.pawn(ink), (0, 0), 0.52)
    if face.badged:
        badge = Disc((0, 0), 0.5, WHITE), Disc((0, 0), 0.44, BLACK)
        badge += placed(symbols.pawn(WHITE), (0, -0.02), 0.66)
        return *marks, *placed(badge, (0.29, -0.29), 0.42)
    return marks

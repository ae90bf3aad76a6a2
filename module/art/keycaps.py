"""The module's lit, bevelled buttons."""

import pygame
from pygame import Rect, Surface

from ...drawing.shapes import BLACK, WHITE, Picture, mix
from ...game.signals import Face, face_marks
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
    if marks := face_marks(face):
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

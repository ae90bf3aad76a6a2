"""The wall behind every screen: dark stone, carved with a maze."""

import random

import pygame

from ...drawing import theme
from . import surfaces
from .canvas import Canvas

_CARVING_PITCH = 64


def paint_background(canvas: Canvas) -> None:
    surface = canvas.surface
    width, height = surface.get_size()
    # The light falls off beyond the window's edges, so only the middle of it is used.
    light = surfaces.radial((96, 96), theme.BACKGROUND_CENTRE, theme.BACKGROUND_EDGE)
    middle = pygame.Surface((64, 56), 0, surface)
    middle.blit(light, (-16, -20))
    pygame.transform.smoothscale(middle, (width, height), surface)
    _carve(canvas)


def _carve(canvas: Canvas) -> None:
    """One wall from each post, to the right or down: the simplest way to a perfect maze."""
    pitch, groove = canvas.length(_CARVING_PITCH), canvas.length(4)
    width, height = canvas.surface.get_size()
    for row, y in enumerate(range(pitch // 3, height, pitch)):
        toss = random.Random(row).random
        for x in range(-pitch // 2, width, pitch):
            size = (pitch - groove, groove) if toss() < 0.5 else (groove, pitch - groove)
            wall = pygame.Rect((x, y), size).clip(canvas.surface.get_rect())
            canvas.surface.fill((5, 5, 5), wall, pygame.BLEND_RGB_SUB)

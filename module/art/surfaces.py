"""Gradients, smooth corners, shadows and glows. All sizes are in pixels."""

import random

import pygame
from pygame import Surface
from pygame.transform import flip, smoothscale

from ...drawing.theme import Finish
from ...rules.colours import Rgb
from .cache import remembered

Size = tuple[int, int]
Rgba = tuple[int, int, int, int]

_OVERSAMPLING = 4


def transparent(size: Size, tint: Rgb = (0, 0, 0)) -> Surface:
    """An empty sprite. Smoothed edges fade towards `tint`."""
    surface = Surface(size, pygame.SRCALPHA)
    if any(tint):
        surface.fill((*tint, 0))
    return surface


def gradient(size: Size, *stops: Rgb | Rgba) -> Surface:
    """Evenly spaced colours from top to bottom."""
    column = transparent((1, len(stops)))
    for y, stop in enumerate(stops):
        column.set_at((0, y), stop)
    return pygame.transform.scale(smoothscale(column, (1, size[1])), size)


@remembered(64)
def _corner(radius: int) -> Surface:
    large = radius * _OVERSAMPLING
    corner = transparent((large, large), (255, 255, 255))
    pygame.draw.circle(corner, "white", (large, large), large)
    return smoothscale(corner, (radius, radius))


def rounded(surface: Surface, radius: float) -> Surface:
    """Cut the corners off the surface, which is changed and returned."""
    width, height = surface.get_size()
    cut = min(round(radius), width // 2, height // 2)
    if cut > 0:
        for right in (False, True):
            for bottom in (False, True):
                place = (right * (width - cut), bottom * (height - cut))
                surface.blit(flip(_corner(cut), right, bottom), place, None, pygame.BLEND_RGBA_MULT)
    return surface


def plate(size: Size, finish: Finish, scale: float) -> Surface:
    rim = max(1, round(finish.rim * scale))
    radius = finish.radius * scale
    inside = (max(1, size[0] - 2 * rim), max(1, size[1] - 2 * rim))
    face = gradient(inside, finish.top, finish.bottom)
    if finish.brushed:
        face.blit(_grain(inside), (0, 0), None, pygame.BLEND_RGB_SUB)
    surface = rounded(gradient(size, finish.rim_top, finish.rim_bottom), radius)
    surface.blit(rounded(face, radius - rim), (rim, rim))
    return surface


small_plate = remembered(48)(plate)


def _grain(size: Size) -> Surface:
    """The faint horizontal streaks of brushed metal."""
    coarse = (6, size[1])
    noise = random.Random(0).randbytes(coarse[0] * coarse[1])
    streaks = pygame.image.frombytes(noise, coarse, "P")
    streaks.set_palette([(level // 28,) * 3 for level in range(256)])
    full_colour = transparent(coarse)
    full_colour.blit(streaks, (0, 0))
    return smoothscale(full_colour, size)


def soft_box(size: Size, blur: int, colour: Rgba) -> Surface:
    """A rectangle that fades out over the `blur` pixels inside each edge of `size`."""
    shrink = max(1, blur / 6)
    small = transparent(
        (max(1, round(size[0] / shrink)), max(1, round(size[1] / shrink))), colour[:3]
    )
    spread = max(1, round(blur / shrink / 2))
    solid = small.get_rect().inflate(-2 * spread, -2 * spread)
    pygame.draw.rect(small, colour, solid, border_radius=spread)
    return smoothscale(pygame.transform.gaussian_blur(small, spread), size)


def radial(size: Size, centre: Rgb | Rgba, edge: Rgb | Rgba) -> Surface:
    """A gradient from the middle out to the largest ellipse that fits, and `edge` beyond."""
    rings = 24
    small = transparent((2 * rings, 2 * rings))
    small.fill(edge)
    for ring in range(rings - 1, 0, -1):
        share = (1 - (ring / rings) ** 2) ** 2
        pygame.draw.circle(small, pygame.Color(edge).lerp(centre, share), (rings, rings), ring)
    return smoothscale(pygame.transform.box_blur(small, 1), size)


@remembered(48)
def glow(diameter: int, colour: Rgb, strength: int = 255) -> Surface:
    return radial((diameter, diameter), (*colour, strength), (*colour, 0))


@remembered(24)
def outline(size: Size, radius: float, width: float, colour: Rgb) -> Surface:
    thickness = max(1, round(width))
    ring = transparent(size)
    ring.fill(colour)
    hole = transparent((max(1, size[0] - 2 * thickness), max(1, size[1] - 2 * thickness)))
    hole.fill((0, 0, 0, 255))
    rounded(ring, radius).blit(
        rounded(hole, radius - thickness), (thickness, thickness), None, pygame.BLEND_RGBA_SUB
    )
    return ring

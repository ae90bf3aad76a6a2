"""Text as sprites, made smaller where it would not fit."""

from enum import Enum

import pygame
from pygame import Surface

from ...common.assets import asset_path
from ...rules.colours import Rgb
from .cache import remembered

# Text shrinks to no less than this share of its size; the tests check that all of it fits.
_SMALLEST_SHARE = 0.72


class Typeface(Enum):
    REGULAR = "PTS55F.ttf"
    BOLD = "PTS75F.ttf"
    MONO = "PTM55F.ttf"


@remembered(48)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(asset_path("fonts", typeface.value), max(1, pixels))


@remembered(256)
def lettering(
    text: str,
    typeface: Typeface,
    pixels: int,
    colour: Rgb,
    room: tuple[int, int] | None = None,
    wrap: bool = False,
    centred: bool = False,
) -> Surface:
    size = pixels
    while True:
        face = font(typeface, size)
        face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        sprite = face.render(text, True, colour, None, room[0] if room and wrap else 0)
        if room is None or fits(sprite, room, wrap) or size - 1 < pixels * _SMALLEST_SHARE:
            return sprite
        size -= 1


def fits(sprite: Surface, room: tuple[int, int], wrap: bool) -> bool:
    return sprite.get_height() <= room[1] if wrap else sprite.get_width() <= room[0]

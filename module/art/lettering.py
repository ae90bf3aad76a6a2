"""Text as sprites, made smaller where it would not fit."""

import re
from enum import Enum

import pygame
from pygame import Surface

from ...common.assets import asset_path
from ...rules.colours import Rgb
from .cache import remembered

# Text shrinks to no less than this share of its size; the tests check that all of it fits.
_SMALLEST_SHARE = 0.72
_PARAGRAPH_GAP = 0.3
_TIGHT_SPACE = re.compile(r"(?<=[.,]) ")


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
        sprite = (
            _wrapped(face, text, colour, room[0]) if room and wrap else _line(face, text, colour)
        )
        if room is None or fits(sprite, room, wrap) or size - 1 < pixels * _SMALLEST_SHARE:
            return sprite
        size -= 1


def _line(face: pygame.font.Font, text: str, colour: Rgb, width: int = 0) -> Surface:
    # PT Sans kerns the space after a full stop or a comma almost to nothing.
    return face.render(_TIGHT_SPACE.sub("\xa0 ", text), True, colour, None, width)


def _wrapped(face: pygame.font.Font, text: str, colour: Rgb, width: int) -> Surface:
    """Each line of the text as a paragraph, with a little space between them."""
    paragraphs = [_line(face, paragraph, colour, width) for paragraph in text.split("\n")]
    gap = round(face.get_height() * _PARAGRAPH_GAP)
    height = sum(paragraph.get_height() + gap for paragraph in paragraphs) - gap
    sprite = Surface((width, height), pygame.SRCALPHA)
    top = 0
    for paragraph in paragraphs:
        spare = width - paragraph.get_width()
        sprite.blit(paragraph, (spare // 2 if face.align == pygame.FONT_CENTER else 0, top))
        top += paragraph.get_height() + gap
    return sprite


def fits(sprite: Surface, room: tuple[int, int], wrap: bool) -> bool:
    return sprite.get_height() <= room[1] if wrap else sprite.get_width() <= room[0]

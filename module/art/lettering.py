"""Text as sprites, made smaller where it would not fit."""

import re
from collections.abc import Iterator
from enum import Enum

import pygame
from pygame import Surface
from pygame.font import Font

from ...common.assets import asset_path
from ...rules.colours import Rgb
from .cache import remembered

# Text shrinks to no less than this share of its size; the tests check that all of it fits.
_SMALLEST_SHARE = 0.72
_PARAGRAPH_GAP = 0.25
_WIDTH_STEP = 16  # in pixels
_KERNED_ALONE = re.compile(r"[^ ’]+|[ ’]")
# A line may break after a space, and within a long word such as a file's path.
_UNBREAKABLE = re.compile(r"[^ ]{1,30} *")


class Typeface(Enum):
    REGULAR = "PTS55F.ttf"
    BOLD = "PTS75F.ttf"
    MONO = "PTM55F.ttf"


@remembered(48)
def font(typeface: Typeface, pixels: int) -> Font:
    return Font(asset_path("fonts", typeface.value), max(1, pixels))


@remembered(256)
def lettering(
    text: str,
    typeface: Typeface,
    pixels: int,
    colour: Rgb,
    room: tuple[int, int],
    wrap: bool,
    centred: bool,
) -> Surface:
    size = pixels
    while True:
        face = font(typeface, size)
        if wrap:
            sprite = _paragraphs(face, text, colour, room[0], centred)
        else:
            sprite = _line(face, text, colour)
        if fits(sprite, room, wrap) or size - 1 < pixels * _SMALLEST_SHARE:
            return sprite
        size -= 1


def _line(face: Font, text: str, colour: Rgb) -> Surface:
    """In pieces, because PT Sans kerns spaces and apostrophes until words run together."""
    sprite = Surface((max(1, text_width(face, text)), face.get_height()), pygame.SRCALPHA)
    left = 0
    for piece in _KERNED_ALONE.findall(text):
        if piece != " ":
            sprite.blit(face.render(piece, True, colour), (left, 0))
        left += face.size(piece)[0]
    return sprite


def text_width(face: Font, text: str) -> int:
    return sum(face.size(piece)[0] for piece in _KERNED_ALONE.findall(text))


def _paragraphs(face: Font, text: str, colour: Rgb, width: int, centred: bool) -> Surface:
    placed: list[tuple[Surface, int]] = []
    top, gap = 0, round(face.get_height() * _PARAGRAPH_GAP)
    for paragraph in text.split("\n"):
        for line in (_even_lines if centred else wrapped_lines)(face, paragraph, width):
            placed.append((_line(face, line, colour), top))
            top += face.get_linesize()
        top += gap
    sprite = Surface((width, max(1, top - gap)), pygame.SRCALPHA)
    for line, y in placed:
        sprite.blit(line, ((width - line.get_width()) // 2 if centred else 0, y))
    return sprite


def wrapped_lines(face: Font, paragraph: str, width: int) -> Iterator[str]:
    line = ""
    for piece in _UNBREAKABLE.findall(paragraph):
        if line and text_width(face, (line + piece).rstrip()) > width:
            yield line.rstrip()
            line = ""
        line += piece
    yield line.rstrip()


def _even_lines(face: Font, paragraph: str, width: int) -> list[str]:
    """As narrow as takes no more lines, so that no word is left alone under a full line."""
    lines = list(wrapped_lines(face, paragraph, width))
    if len(lines) > 1:
        for narrower in range(text_width(face, paragraph) // len(lines), width, _WIDTH_STEP):
            if len(even := list(wrapped_lines(face, paragraph, narrower))) == len(lines):
                return even
    return lines


def fits(sprite: Surface, room: tuple[int, int], wrap: bool) -> bool:
    return sprite.get_height() <= room[1] if wrap else sprite.get_width() <= room[0]

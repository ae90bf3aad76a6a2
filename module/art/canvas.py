"""Drawing in the units of a page, at whatever size the window really has."""

from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from ...drawing import theme
from ...drawing.shapes import Picture, Point, Shapes
from ...drawing.theme import Finish
from ...rules.colours import Rgb
from . import surfaces
from .lettering import Typeface, font, lettering, text_width
from .pictures import picture_sprite

PAGE = Rect(0, 0, 1280, 720)
UPRIGHT_PAGE = Rect(0, 0, 760, 900)

_LARGEST_REMEMBERED_PLATE = 100  # in height


class Style(NamedTuple):
    size: float = 19
    colour: Rgb = theme.TEXT
    typeface: Typeface = Typeface.REGULAR
    align: Literal["left", "centre", "right"] = "left"

    def coloured(self, colour: Rgb) -> "Style":
        return self._replace(colour=colour)

    @property
    def centred(self) -> "Style":
        return self._replace(align="centre")


BODY = Style()
SMALL = Style(16, theme.MUTED)
STRONG = Style(20, typeface=Typeface.BOLD)
CAPTION = Style(16, theme.AMBER, Typeface.BOLD)
HEADING = Style(40, typeface=Typeface.BOLD)
CODE = Style(18, typeface=Typeface.MONO)


def square_at(centre: Point, side: float) -> Rect:
    return Rect(round(centre[0] - side / 2), round(centre[1] - side / 2), side, side)


def page_filling(size: tuple[int, int]) -> Rect:
    """A page of the window's own shape, which holds all of `PAGE` or all of `UPRIGHT_PAGE`."""
    width, height = size
    scale = max(min(width / page.width, height / page.height) for page in (PAGE, UPRIGHT_PAGE))
    return Rect(0, 0, round(width / scale), round(height / scale))


def is_wide(size: tuple[int, int]) -> bool:
    """Whether `PAGE` suits a window of that size better than `UPRIGHT_PAGE` does."""
    return page_filling(size).width >= PAGE.width


class Canvas:
    """The page is scaled to fit the surface, and centred on it."""

    def __init__(self, surface: Surface, page: Rect = PAGE) -> None:
        self.surface = surface
        self.page = page
        width, height = surface.get_size()
        self.scale = min(width / page.width, height / page.height)
        self._left = round((width - page.width * self.scale) / 2 - page.x * self.scale)
        self._top = round((height - page.height * self.scale) / 2 - page.y * self.scale)

    def pixels(self, box: Rect) -> Rect:
        # The size is rounded on its own, so that equal boxes share one sprite.
        left, top = self.to_pixel(box.topleft)
        return Rect(left, top, self.length(box.width), self.length(box.height))

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return self._left + round(point[0] * self.scale), self._top + round(point[1] * self.scale)

    def to_page(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def sprite(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        place = sprite.get_rect(center=self.to_pixel(centre))
        if opacity >= 1:
            self.surface.blit(sprite, place)
        elif opacity > 0:
            sprite.set_alpha(round(255 * opacity))
            self.surface.blit(sprite, place)
            sprite.set_alpha(255)

    def plate(self, box: Rect, finish: Finish) -> None:
        area = self.pixels(box)
        is_small = box.height <= _LARGEST_REMEMBERED_PLATE
        paint = surfaces.small_plate if is_small else surfaces.plate
        self.surface.blit(paint(area.size, finish, self.scale), area)

    def shadow(self, box: Rect, blur: int = 24) -> None:
        area = self.pixels(box.inflate(blur, blur).move(0, blur // 3))
        self.surface.blit(surfaces.soft_box(area.size, self.length(blur), (0, 0, 0, 170)), area)

    def panel(self, box: Rect, finish: Finish = theme.PANEL) -> None:
        self.shadow(box, 16)
        self.plate(box, finish)

    def fill(self, box: Rect, colour: Rgb, radius: float = 0) -> None:
        corner = round(radius * self.scale)
        pygame.draw.rect(self.surface, colour, self.pixels(box), border_radius=corner)

    def outline(self, box: Rect, colour: Rgb, radius: float = 9, width: float = 3) -> None:
        area = self.pixels(box)
        ring = surfaces.outline(area.size, radius * self.scale, width * self.scale, colour)
        self.surface.blit(ring, area)

    def focus_ring(self, box: Rect) -> None:
        """Lined with black, so that it shows on a bright button too."""
        self.outline(box, (10, 12, 14), width=6)
        self.outline(box, theme.FOCUS)

    def scroll_bar(self, box: Rect, scroll: int, total: int) -> None:
        """Along the right of a box that shows a `total` height from `scroll` down."""
        if total > box.height:
            top = box.y + scroll * box.height // total
            bar = Rect(box.right - 6, top, 6, max(16, box.height**2 // total))
            self.fill(bar.clamp(box), theme.FAINT, 3)

    def picture(self, picture: Picture, box: Rect) -> None:
        area = self.pixels(box)
        self.surface.blit(picture_sprite(picture, area.size), area)

    def symbol(self, shapes: Shapes, centre: Point, side: float) -> None:
        pixels = self.length(side)
        self.sprite(picture_sprite(Picture(shapes), (pixels, pixels)), centre)

    def width_of(self, text: str, style: Style) -> float:
        return text_width(font(style.typeface, self.length(style.size)), text) / self.scale

    def text(self, text: str, box: Rect, style: Style = BODY) -> None:
        """One line, centred vertically in the box."""
        self._write(text, box, style, wrap=False, middle=True)

    def paragraph(self, text: str, box: Rect, style: Style = BODY, *, middle: bool = False) -> None:
        self._write(text, box, style, wrap=True, middle=middle)

    def _write(self, text: str, box: Rect, style: Style, *, wrap: bool, middle: bool) -> None:
        if not text:
            return
        area = self.pixels(box)
        size, centred = self.length(style.size), wrap and style.align == "centre"
        sprite = lettering(text, style.typeface, size, style.colour, area.size, wrap, centred)
        place = sprite.get_rect(center=area.center)
        if style.align == "left":
            place.left = area.left
        elif style.align == "right":
            place.right = area.right
        if not middle:
            place.top = area.top
        self.surface.blit(sprite, place)

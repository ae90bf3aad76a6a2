"""The operating system's window: opening it, full screen, and points against pixels."""

import os
import sys
import time
from contextlib import suppress

import pygame

from ...common.assets import asset_path
from ...common.errors import InputError
from ...drawing import icons, theme
from ...drawing.shapes import Picture, Point
from ..art.pictures import paint_picture
from .desktop import without_standard_error

MINIMUM_SIZE = (640, 360)

# SDL falls back on these when it finds no screen, and they would show nothing to anyone.
_BLIND_DRIVERS = ("dummy", "offscreen", "evdev")
# What a window may take of the desktop, leaving room for its frame and for a task bar.
_DESKTOP_SHARES = (0.98, 0.89)
_BOX_WIDTH, _BOX_MARGIN = 800, 30
_DISMISSALS = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.WINDOWCLOSE, pygame.QUIT)


class Display:
    def __init__(self, size: tuple[int, int]) -> None:
        """Raises `InputError` where there is no screen."""
        # Without these, Windows stretches a small picture over a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "fossoyeur")
        try:
            with without_standard_error():
                pygame.display.init()
            if self._has_no_screen():
                raise InputError("errors.no_display")
            if pygame.display.get_driver() == "x11":
                # X11 takes the pixels directly. Going through OpenGL costs 100 MB, and where
                # that is emulated, 20 ms a frame.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self.window = pygame.Window(
                "Fossoyeur", _within_desktop(size), resizable=True, allow_high_dpi=True
            )
            self.window.get_surface()
            density = self._density
            # Windows gives the desktop's size in pixels, and takes a window's in points.
            if density > 1 and pygame.display.get_driver() == "windows":
                self.window.size = _within_desktop(size, density)
                self.window.position = pygame.WINDOWPOS_CENTERED
        except pygame.error as error:
            raise InputError("errors.no_display") from error
        pygame.font.init()
        self.window.minimum_size = MINIMUM_SIZE
        self.window.set_icon(paint_picture(Picture(icons.emblem()), (64, 64)))
        self.fullscreen = False

    @staticmethod
    def _has_no_screen() -> bool:
        asked_for = os.environ.get("SDL_VIDEODRIVER")
        return pygame.display.get_driver() in _BLIND_DRIVERS and not asked_for

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def _density(self) -> float:
        """Pixels to a point."""
        return self.surface.get_width() / self.window.size[0]

    def to_pixel(self, point: Point) -> Point:
        """Mouse events come in points, which on a dense screen are several pixels each."""
        return point[0] * self._density, point[1] * self._density

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def flip(self) -> None:
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()
        pygame.quit()


def show_message_box(message: str) -> None:
    if os.environ.get("SDL_VIDEODRIVER") in _BLIND_DRIVERS:
        return
    with suppress(pygame.error, OSError):
        if sys.platform == "linux":
            _show_own_box(message)
        else:
            pygame.display.message_box("Fossoyeur", message, "error")


def _show_own_box(message: str) -> None:
    """SDL's box needs X11's old fonts, which many desktops lack. A key or a click closes this."""
    with without_standard_error():
        pygame.display.init()
    if pygame.display.get_driver() in _BLIND_DRIVERS:
        return
    pygame.font.init()
    lettering = pygame.Font(asset_path("fonts", "PTS55F.ttf"), 20)
    text = lettering.render(message, True, theme.DARK_TEXT, wraplength=_BOX_WIDTH)
    box = text.get_rect(topleft=(_BOX_MARGIN, _BOX_MARGIN))
    window = pygame.Window("Fossoyeur", box.inflate(2 * _BOX_MARGIN, 2 * _BOX_MARGIN).size)
    while not any(event.type in _DISMISSALS for event in pygame.event.get()):
        window.get_surface().fill(theme.AMBER)
        window.get_surface().blit(text, box)
        window.flip()
        time.sleep(0.1)
    pygame.quit()


def _within_desktop(size: tuple[int, int], density: float = 1) -> tuple[int, int]:
    if pygame.display.get_driver() in _BLIND_DRIVERS:
        return size
    sides = zip(pygame.display.get_desktop_sizes()[0], _DESKTOP_SHARES, size, strict=True)
    shrink = min(1, *(desktop / density * share / side for desktop, share, side in sides))
    return round(size[0] * shrink), round(size[1] * shrink)

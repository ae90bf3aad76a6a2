"""Key presses, read so that shortcuts work on French and Russian keyboards too."""

from typing import NamedTuple

import pygame

from ...rules.grid import Direction

_ARROWS = {
    pygame.K_UP: Direction.UP,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_LEFT: Direction.LEFT,
}
_CONFIRMING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
# By position, since French keyboards put other signs on the unshifted digit keys.
_DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)
}
_LETTERS = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)}


class Key(NamedTuple):
    code: int
    character: str  # a capital Latin letter, a digit, or nothing
    shift: bool
    control: bool
    alt: bool

    @staticmethod
    def of(event: pygame.Event) -> "Key":
        modifiers = getattr(event, "mod", 0)
        return Key(
            event.key,
            _character(event.key, getattr(event, "scancode", 0)),
            shift=bool(modifiers & pygame.KMOD_SHIFT),
            control=bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            alt=bool(modifiers & pygame.KMOD_ALT),
        )

    @property
    def direction(self) -> Direction | None:
        return _ARROWS.get(self.code)

    @property
    def confirms(self) -> bool:
        return self.code in _CONFIRMING

    @property
    def plain(self) -> str:
        """The character, unless it is part of a chord such as Ctrl+C."""
        return "" if self.control or self.alt else self.character


def _character(code: int, scancode: int) -> str:
    if scancode in _DIGITS:
        return _DIGITS[scancode]
    if code < 128:
        return chr(code).upper() if chr(code).isalnum() else ""
    # A key of another alphabet stands for the Latin letter printed beside it.
    return _LETTERS.get(scancode, "")

"""Key presses, read so that shortcuts work on French and Russian keyboards too."""

import sys
from collections.abc import Callable
from typing import NamedTuple

import pygame

from ...rules.grid import CELL_NAMES, COLUMN_NAMES, ROW_NAMES, Cell, Direction

_ARROWS = {
    pygame.K_UP: Direction.UP,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_LEFT: Direction.LEFT,
}
_CONFIRMING = (pygame.K_RETURN, pygame.K_SPACE)
_WITHOUT_NUM_LOCK = {
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_5: pygame.K_CLEAR,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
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
        code = _main_key(event.key, modifiers)
        return Key(
            code,
            _character(code, getattr(event, "scancode", 0)) if code == event.key else "",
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
    def pastes(self) -> bool:
        is_insert = self.shift and self.code == pygame.K_INSERT
        return is_insert or (self.control and not self.alt and self.character == "V")

    @property
    def plain(self) -> str:
        """The character, unless it is part of a chord such as Ctrl+C."""
        return "" if self.control or self.alt else self.character


class NameTyping:
    """Reads the name of a square or a cell from the keys: a letter, and then a digit."""

    column = ""  # the letter, while it waits for its digit

    def read(self, key: Key, take: Callable[[Cell], object]) -> bool:
        """Say whether the key was part of a name. A whole name goes to `take`."""
        if not key.plain:
            return False
        column, self.column = self.column, key.plain if key.plain in COLUMN_NAMES else ""
        if is_whole := bool(column) and key.plain in ROW_NAMES:
            take(CELL_NAMES.index(column + key.plain))
        return is_whole or bool(self.column)


def is_shift_held() -> bool:
    """For clicks, whose events do not say."""
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


def _main_key(code: int, modifiers: int) -> int:
    """The key of the main keyboard that one of the keypad stands for."""
    if code == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    # A Mac has no Num Lock, and its keypad always types digits.
    types_digits = modifiers & pygame.KMOD_NUM or sys.platform == "darwin"
    return code if types_digits else _WITHOUT_NUM_LOCK.get(code, code)


def _character(code: int, scancode: int) -> str:
    if scancode in _DIGITS:
        return _DIGITS[scancode]
    if code < 128:
        return chr(code).upper() if chr(code).isalnum() else ""
    # A key of another alphabet stands for the Latin letter printed beside it.
    return _LETTERS.get(scancode, "")

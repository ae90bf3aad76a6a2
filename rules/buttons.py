"""The sixteen buttons: the row gives a direction, the column a slide or a dig."""

import re
from dataclasses import dataclass

from ..common.errors import InputError, quoted
from .grid import CELL_NAMES, CELLS, DIRECTIONS, Cell, Direction, column_and_row

_STEPS_BY_COLUMN = (1, 2, 3, 0)
_CYRILLIC_NAME = re.compile(r"[а-яё][1-4]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Button:
    square: Cell
    direction: Direction
    steps: int  # 0 for a dig

    @property
    def name(self) -> str:
        return CELL_NAMES[self.square]

    @property
    def digs(self) -> bool:
        return self.steps == 0

    @staticmethod
    def parse(word: str) -> "Button":
        """The button with a name such as `B3` or `[B3]`, in either case. Raises `InputError`."""
        name = word.strip().strip("[]").upper()
        if name in _BY_NAME:
            return _BY_NAME[name]
        # Cyrillic В looks like B but shares its key with D, so no guess is safe.
        cyrillic = _CYRILLIC_NAME.fullmatch(name)
        raise InputError(
            "errors.button.cyrillic" if cyrillic else "errors.button.unknown", word=quoted(word)
        )

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Button.parse({self.name!r})"


def _button_on(square: Cell) -> Button:
    column, row = column_and_row(square)
    return Button(square, DIRECTIONS[row], _STEPS_BY_COLUMN[column])


BUTTONS = tuple(_button_on(square) for square in CELLS)
SLIDES = tuple(button for button in BUTTONS if not button.digs)
DIGS = tuple(button for button in BUTTONS if button.digs)  # indexed by direction

_BY_NAME = {button.name: button for button in BUTTONS}

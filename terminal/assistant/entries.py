"""A turn as the defuser reports it, which may be incomplete or impossible."""

from enum import StrEnum, auto
from typing import NamedTuple

from ...common.language import tr
from ...rules.buttons import BUTTONS, Button
from ...rules.grid import CELL_NAMES, PAWN_START, Cell
from ...rules.turns import Result


class Shown(StrEnum):
    """The colour of the squares after a dig."""

    RED = auto()
    GREEN = auto()


class Entry(NamedTuple):
    press: Button
    flash: Button | None = None
    shown: Shown | None = None
    white: Cell | None = None
    result: Result = Result.OPEN  # as reported; an entry may also end the round without saying so

    @property
    def reply(self) -> Button | None:
        """The flash. One that falls on the white square cannot be seen."""
        if self.flash is None and self.white is not None and BUTTONS[self.white].digs:
            return BUTTONS[self.white]
        return self.flash

    @property
    def wins(self) -> bool:
        return self.result is Result.SOLVED or self.white == PAWN_START

    def swapped(self) -> "Entry | None":
        """The entry with its white square and its flash exchanged."""
        if self.white is None or self.flash is None:
            return None
        return self._replace(white=self.flash.square, flash=BUTTONS[self.white])

    def typed(self) -> str:
        """The entry as one would type it."""
        words = (
            self.press.name,
            self.shown and tr(f"assist.typed.{self.shown}"),
            None if self.white is None else CELL_NAMES[self.white],
            self.flash and self.flash.name,
            None if self.result is Result.OPEN else tr(f"assist.typed.{self.result}"),
        )
        return " ".join(filter(None, words))

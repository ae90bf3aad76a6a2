"""A smaller casing, for a player who needs the room for notes."""

from pygame import Rect

from ...rules.grid import SIDE, Cell, column_and_row
from .casing import Casing

COMPACT_SIZE = (344, 456)
_PITCH = 54


class CompactCasing(Casing):
    def __init__(self, left: int, top: int) -> None:
        self.box = Rect((left, top), COMPACT_SIZE)
        self.countdown = self._at(24, 14, 138, 72)
        self.strikes = self._at(168, 14, 108, 72)
        self.light = self._at(276, 22, 56, 56)
        self.faceplate = self._at(12, 92, 276, 276)
        self.keypad = self._at(60, 140, SIDE * _PITCH, SIDE * _PITCH)
        self.rack = self._at(292, 92, 40, 276)
        self.readout = self._at(12, 374, 320, 68)

    def square(self, cell: Cell) -> Rect:
        column, row = column_and_row(cell)
        return Rect(self.keypad.x + column * _PITCH, self.keypad.y + row * _PITCH, _PITCH, _PITCH)

"""The parts of the bomb that never change, and where the others sit on it."""

import pygame
from pygame import Rect, Surface

from ...drawing import theme
from ...drawing.bomb_parts import SCREW, leads, legend_signs, wires
from ...drawing.shapes import BLACK
from ...rules.buttons import BUTTONS
from ...rules.grid import COLUMN_NAMES, ROW_NAMES, SIDE, Cell, column_and_row
from . import surfaces
from .cache import remembered
from .canvas import STRONG, Canvas, square_at

SIZE = (524, 640)
COMPACT_SIZE = (344, 456)


class Casing:
    _pitch = 88  # from one square to the next

    def __init__(self, left: int, top: int) -> None:
        self.box = Rect((left, top), SIZE)
        self.countdown = self._at(28, 24, 246, 86)
        self.strikes = self._at(284, 24, 148, 86)
        self.light = self._at(436, 29, 76, 76)
        self.faceplate = self._at(28, 122, 416, 416)
        self.keypad = self._at(76, 170, SIDE * self._pitch, SIDE * self._pitch)
        self.rack = self._at(454, 122, 46, 416)
        self.readout = self._at(28, 550, 472, 68)

    def square(self, cell: Cell) -> Rect:
        column, row = column_and_row(cell)
        pitch = self._pitch
        return Rect(self.keypad.x + column * pitch, self.keypad.y + row * pitch, pitch, pitch)

    def paint(self, canvas: Canvas, *, legends: bool, wired: bool = True) -> None:
        """With `legends`, rows and columns show what they do. `wired` fills an unused rack."""
        canvas.shadow(self.box, 36)
        canvas.plate(self.box, theme.CASING)
        self._paint_screws(canvas, self.box.inflate(-30, -28), 15)
        for well in (self.countdown, self.strikes, self.rack):
            canvas.plate(well, theme.WELL)
        canvas.plate(self.readout, theme.READOUT)
        canvas.plate(self.faceplate, theme.FACEPLATE)
        canvas.plate(self.keypad.inflate(14, 14), theme.WELL._replace(rim_bottom=(226, 231, 234)))
        canvas.symbol(SCREW, (self.faceplate.x + 21, self.faceplate.y + 21), 19)
        self._paint_coordinates(canvas, legends)
        if wired:
            canvas.picture(wires(), self.rack.inflate(-4, -5))

    def paint_label(self, canvas: Canvas, words: str) -> None:
        """A small plate on the lower edge, for the verification code."""
        label = self._at(142, 620, 240, 20)
        canvas.plate(label, theme.PAPER._replace(radius=4, rim=1))
        canvas.text(
            words, label.inflate(-8, 0), STRONG._replace(size=15).coloured(theme.DARK_TEXT).centred
        )

    def paint_charges(self, canvas: Canvas, sticks: int) -> None:
        """Sticks of dynamite strapped to both sides. Paint these first."""
        for side in (-1, 1):
            edge = self.box.right - 8 if side > 0 else self.box.left + 8
            bundle = Rect(0, self.box.y + 84, 52 * sticks, self.box.height - 140)
            bundle.centerx = edge + side * bundle.width // 2
            canvas.shadow(bundle, 30)
            for index in range(sticks):
                stick = Rect(bundle.x + 52 * index, bundle.y, 52, bundle.height)
                canvas.sprite(_stick(canvas.pixels(stick).size), stick.center)
            for y in (bundle.y + 70, bundle.bottom - 116):
                _paint_strap(canvas, Rect(bundle.x - 3, y, bundle.width + 6, 46))
            above = Rect(bundle.x, bundle.y - 66, bundle.width, 70)
            canvas.picture(leads(above.size, sticks, side), above)

    def _at(self, left: int, top: int, width: int, height: int) -> Rect:
        return Rect(left, top, width, height).move(self.box.topleft)

    def _paint_screws(self, canvas: Canvas, box: Rect, size: int) -> None:
        for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
            canvas.symbol(SCREW, corner, size)

    def _paint_coordinates(self, canvas: Canvas, legends: bool) -> None:
        style = STRONG._replace(size=22).coloured(theme.ENGRAVING).centred
        column_signs, row_signs = legend_signs()
        narrowing = (Casing._pitch - self._pitch) / 8
        for index in range(SIDE):
            x, y = self.square(index).centerx, self.faceplate.y + 22
            canvas.text(
                COLUMN_NAMES[index], square_at((x - (18 - narrowing) * legends, y), 30), style
            )
            if legends:
                size = 22 if BUTTONS[index].digs else 32 - 2 * narrowing
                canvas.symbol(column_signs[index], (x + 10 - narrowing / 2, y), size)
            x, y = self.faceplate.x + 22, self.square(index * SIDE).centery
            canvas.text(ROW_NAMES[index], square_at((x, y - 13 * legends), 30), style)
            if legends:
                canvas.symbol(row_signs[index], (x, y + 14), 22)


class CompactCasing(Casing):
    """For a player who needs the room for notes."""

    _pitch = 54

    def __init__(self, left: int, top: int) -> None:
        self.box = Rect((left, top), COMPACT_SIZE)
        self.countdown = self._at(24, 14, 138, 72)
        self.strikes = self._at(168, 14, 108, 72)
        self.light = self._at(276, 22, 56, 56)
        self.faceplate = self._at(12, 92, 276, 276)
        self.keypad = self._at(60, 140, SIDE * self._pitch, SIDE * self._pitch)
        self.rack = self._at(292, 92, 40, 276)
        self.readout = self._at(12, 374, 320, 68)


@remembered(1)
def _stick(size: surfaces.Size) -> Surface:
    shades = ((58, 12, 10), (176, 48, 36), (206, 78, 58), (158, 38, 28), (104, 22, 18), (44, 9, 8))
    across = pygame.transform.rotate(surfaces.gradient((1, size[0]), *shades), 90)
    return surfaces.rounded(pygame.transform.scale(across, size), size[0] / 4)


def _paint_strap(canvas: Canvas, box: Rect) -> None:
    canvas.plate(box, theme.Finish((44, 46, 50), (20, 21, 24), (92, 96, 102), BLACK, radius=4))

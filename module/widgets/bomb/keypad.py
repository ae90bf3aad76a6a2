"""The module's sixteen squares, pressed by mouse, by cursor or by name."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ....drawing import theme
from ....drawing.shapes import Point
from ....rules.buttons import BUTTONS, Button
from ....rules.colours import Rgb
from ....rules.grid import CELLS, COLUMN_NAMES, NEIGHBOURS, SIDE, Cell
from ...art.canvas import Canvas
from ...art.casing import Casing
from ...art.keycaps import paint_keycap
from ...window.keys import Key, NameTyping
from ...window.widget import Widget
from .lights import Blend, Lights

# Not white, which on the module always means something.
_HOVER = (96, 140, 170)
_RING_WIDTHS = {_HOVER: 2, theme.FOCUS: 4, theme.AMBER: 6}
_SUNK_MS = 150
_TYPED_COLUMN_MS = 4000


class Keypad(Widget):
    """Takes the input. Each square is a widget of its own, so that it repaints alone."""

    interactive = True

    def __init__(
        self,
        casing: Casing,
        lights: Lights,
        clock: Callable[[], int],
        press: Callable[[Button], None],
    ) -> None:
        super().__init__(casing.keypad, "keypad")
        self.lights = lights
        self.cursor: Cell = 0
        self.suggested: Collection[Cell] = ()
        self.squares = [_Square(self, casing, cell) for cell in CELLS]
        self._clock = clock
        self._press = press
        self._sunk: tuple[Cell | None, int] = (None, 0)
        self._typing = NameTyping()
        self._typed_at = 0

    @property
    def pointed(self) -> Cell | None:
        """The square under the mouse, or else under the keyboard's cursor."""
        if self.focused:
            return self.cursor
        return self._square_at(self.pointer) if self.pointer else None

    def is_sunk(self, cell: Cell, now: int) -> bool:
        return self._sunk[0] == cell and now < self._sunk[1]

    def ring(self, cell: Cell, now: int) -> Rgb | None:
        is_typed = self._typed_column(now) == COLUMN_NAMES[cell % SIDE]
        if is_typed or (self.focused and cell == self.cursor):
            return theme.FOCUS
        if cell in self.suggested:
            return theme.AMBER
        return _HOVER if self.pointer and self._square_at(self.pointer) == cell else None

    def pressed(self, point: Point, *, secondary: bool) -> None:
        cell = self._square_at(point)
        is_double_click = cell == self._sunk[0] and self._clock() < self.lights.ready_at
        if not secondary and not is_double_click:
            self.push(cell)

    def key(self, key: Key) -> bool:
        # The first such key only shows the cursor, so that it cannot press an unseen square.
        if self.focused and key.confirms:
            self.push(self.cursor)
        elif self.focused and key.direction is not None:
            neighbour = NEIGHBOURS[self.cursor][key.direction]
            self.cursor = self.cursor if neighbour is None else neighbour
        return key.confirms or key.direction is not None

    def typed(self, key: Key) -> bool:
        """Take a button's name, a letter and then a digit, wherever the focus is."""
        now = self._clock()
        self._typing.column, self._typed_at = self._typed_column(now), now
        return self._typing.read(key, self.push)

    def _typed_column(self, now: int) -> str:
        return self._typing.column if now < self._typed_at + _TYPED_COLUMN_MS else ""

    def _square_at(self, point: Point) -> Cell:
        column = min(SIDE - 1, max(0, int((point[0] - self.box.x) * SIDE // self.box.width)))
        row = min(SIDE - 1, max(0, int((point[1] - self.box.y) * SIDE // self.box.height)))
        return row * SIDE + column

    def push(self, cell: Cell) -> None:
        now = self._clock()
        if now >= self.lights.locked_until:
            self.cursor = cell
            self._sunk = (cell, now + _SUNK_MS)
            self._press(BUTTONS[cell])


class _Look(NamedTuple):
    blend: Blend
    sunk: bool
    ring: Rgb | None


class _Square(Widget):
    def __init__(self, keypad: Keypad, casing: Casing, cell: Cell) -> None:
        super().__init__(casing.square(cell))
        self._keypad = keypad
        self._cell = cell

    def look(self, now: int) -> _Look:
        keypad, cell = self._keypad, self._cell
        return _Look(
            keypad.lights.blend(cell, now), keypad.is_sunk(cell, now), keypad.ring(cell, now)
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        before, after, share = look.blend
        if share < 1:
            paint_keycap(canvas, self.box, before, sunk=look.sunk)
        paint_keycap(canvas, self.box, after, sunk=look.sunk, opacity=share)
        if look.ring is None:
            return
        around, width = self.box.inflate(-2, -2), _RING_WIDTHS[look.ring]
        if look.ring != _HOVER:
            canvas.outline(around, (10, 12, 14), radius=13, width=width + 3)
        canvas.outline(around, look.ring, radius=13, width=width)

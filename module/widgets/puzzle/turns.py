"""A puzzle's turns, all in view at once, and the sixteen buttons that add to them."""

from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

from pygame import Rect

from ....drawing import grids, symbols, theme
from ....drawing.shapes import Point, Shapes, placed
from ....rules.buttons import Button
from ....rules.colours import Rgb
from ....rules.grid import CELL_NAMES
from ....rules.turns import Observation, Result
from ...art.canvas import SMALL, STRONG, Canvas
from ...window.keys import Key
from ...window.widget import Widget
from ..buttons import PushButton

_INKS = theme.SCREEN_INKS
# A row at its full size. A long list is set smaller, and in columns.
_ROW_WIDTH, _ROW_HEIGHT = 300, 44
_LARGEST_SCALE = 1.25


class Listing(NamedTuple):
    turns: tuple[Observation, ...]
    room_for: int  # as many rows as the list may grow to
    lit: tuple[int, ...] = ()  # numbered from 1
    selected: int = 0


class TurnList(Widget):
    def __init__(
        self, box: Rect, read: Callable[[], Listing], select: Callable[[int], None] | None = None
    ) -> None:
        super().__init__(box, "turns")
        self.interactive = select is not None
        self._read = read
        self._select = select or (lambda number: None)

    def look(self, now: int) -> tuple[Listing, bool]:
        return self._read(), self.focused

    def paint(self, canvas: Canvas, look: tuple[Listing, bool]) -> None:
        listing, focused = look
        for number, row in enumerate(self._rows(listing.room_for), start=1):
            if number in listing.lit:
                canvas.fill(row.inflate(-2, -2), (92, 72, 30), radius=7)
            if number == listing.selected:
                canvas.outline(row.inflate(-2, -2), theme.FOCUS if focused else theme.MUTED, 7, 2)
            turn = listing.turns[number - 1] if number <= len(listing.turns) else None
            _paint_turn(canvas, row, number, turn)
        if focused and not listing.selected:
            canvas.outline(self.box, theme.FOCUS, width=2)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        listing = self._read()
        for number, row in enumerate(self._rows(listing.room_for), start=1):
            if row.collidepoint(point):
                self._select(0 if number == listing.selected else number)

    def key(self, key: Key) -> bool:
        listing, down = self._read(), key.direction.step[1] if key.direction is not None else 0
        if down:
            self._select(min(max(0, listing.selected + down), len(listing.turns)))
        return bool(down)

    def _rows(self, count: int) -> list[Rect]:
        def scale(columns: int) -> float:
            tallest = self.box.height / ceil(max(1, count) / columns) / _ROW_HEIGHT
            return min(_LARGEST_SCALE, tallest, self.box.width / columns / _ROW_WIDTH)

        columns = max(range(1, 5), key=scale)
        width, height = self.box.width // columns, int(_ROW_HEIGHT * scale(columns))
        places = (divmod(index, ceil(count / columns)) for index in range(count))
        return [
            Rect(self.box.x + x * width, self.box.y + y * height, width, height) for x, y in places
        ]


def _paint_turn(canvas: Canvas, row: Rect, number: int, turn: Observation | None) -> None:
    unit = row.height / _ROW_HEIGHT

    def sign(shapes: Shapes, left: float, side: float) -> None:
        canvas.symbol(shapes, (row.x + left * unit, row.centery), side * unit)

    def action(button: Button, token: Shapes, colour: Rgb, left: float) -> None:
        sign(token, left, 40)
        sign(action_sign(button, colour), left + 48, 58)

    style = SMALL._replace(size=max(13, 20 * unit), align="right")
    canvas.text(str(number), Rect(row.x, row.y, 32 * unit, row.height), style)
    if turn is None:
        return
    action(turn.press, grids.piece_token(_INKS), _INKS.piece, 62)
    if not turn.press.digs and turn.flash:
        action(turn.flash, grids.pawn_token(_INKS), _INKS.pawn, 192)
    elif turn.result is Result.STRIKE:
        sign(grids.pawn_token(_INKS), 192, 40)
        sign(symbols.spade(theme.BAD), 232, 28)
    elif turn.dug is None and turn.result is Result.OPEN:
        sign(symbols.cross(theme.BAD), 192, 24)
    else:
        sign(symbols.tick(theme.GOOD), 192, 26)
        cell = Rect(row.x + 216 * unit, row.y, 70 * unit, row.height)
        name = "D1" if turn.dug is None else CELL_NAMES[turn.dug]
        canvas.text(name, cell, STRONG._replace(size=max(13, 24 * unit)).coloured(theme.GOOD))


def action_sign(button: Button, colour: Rgb) -> Shapes:
    """Its direction, beside its count or its spade."""
    return (
        *placed(symbols.arrow(button.direction, colour), (-0.24, 0), 0.44),
        *placed(symbols.column_sign(button, colour), (0.25, 0), 0.46),
    )


class ActionButton(PushButton):
    """One of the module's sixteen buttons, marked with what it does."""

    def __init__(
        self,
        box: Rect,
        button: Button,
        press: Callable[[], object],
        enabled: Callable[[], bool],
        is_advised: Callable[[], bool],
    ) -> None:
        super().__init__(button.name, box, "", press, enabled=enabled)
        self.clicks = False
        self._button = button
        self._is_advised = is_advised

    def look(self, now: int) -> tuple[object, bool]:
        return super().look(now), self._is_advised()

    def paint(self, canvas: Canvas, look: Any) -> None:
        plain, is_advised = look
        super().paint(canvas, plain)
        ink = theme.AMBER if self._button.digs else theme.TEXT
        sign = action_sign(self._button, ink if plain.enabled or is_advised else theme.FAINT)
        canvas.symbol(sign, (self.box.centerx, self.box.centery + 7), min(58, self.box.height))
        name = Rect(self.box.x + 7, self.box.y + 2, 30, 18)
        canvas.text(self._button.name, name, SMALL._replace(size=14))
        if is_advised:
            canvas.outline(self.box, theme.AMBER, width=4)

"""A puzzle's turns, all in view at once, and the sixteen buttons that add to them."""

from collections.abc import Callable
from math import ceil
from typing import Any

from pygame import Rect

from ....drawing import grids, theme
from ....drawing.shapes import Point, Shapes
from ....drawing.symbols import action_sign
from ....game.puzzles.display import Listing
from ....game.puzzles.pictures import TurnSigns, button_sign
from ....rules.buttons import Button
from ....rules.turns import Observation
from ...art.canvas import SMALL, Canvas
from ...window.keys import Key
from ...window.widget import Widget
from ..buttons import PushButton

_INKS = theme.SCREEN_INKS
# A row at its full size. A long list is set smaller, and in columns.
_ROW_WIDTH, _ROW_HEIGHT = 244, 44
_LARGEST_SCALE = 1.25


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

    style = SMALL._replace(size=max(13, 20 * unit), align="right")
    canvas.text(str(number), Rect(row.x, row.y, 26 * unit, row.height), style)
    if turn is None:
        return
    signs = TurnSigns.of(turn)
    sign(grids.piece_token(_INKS), 50, 40)
    sign(signs.press, 96, 58)
    if signs.is_reply:
        sign(grids.pawn_token(_INKS), 162, 40)
    sign(signs.outcome, 208 if signs.is_reply else 179, 58)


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
        is_lit = plain.enabled or is_advised
        sign = button_sign(self._button) if is_lit else action_sign(self._button, theme.FAINT)
        canvas.symbol(sign, (self.box.centerx, self.box.centery + 7), min(58, self.box.height))
        name = Rect(self.box.x + 7, self.box.y + 2, 30, 18)
        canvas.text(self._button.name, name, SMALL._replace(size=14))
        if is_advised:
            canvas.outline(self.box, theme.AMBER, width=4)

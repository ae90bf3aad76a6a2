"""The turns of the round so far, the latest at the bottom."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols
from ...drawing.shapes import Point
from ...rules.buttons import Button
from ...rules.colours import Rgb
from ...rules.grid import CELL_NAMES
from ...rules.turns import Observation, Result
from ..art import theme
from ..art.canvas import CODE, SMALL, Canvas
from ..window.keys import Key
from ..window.widget import Widget

ROW = 27
_NUMBER, _PRESS, _RESULT, _REPLY = 0, 46, 146, 244
_SCROLLBAR = 8


class _Look(NamedTuple):
    first: int
    capacity: int
    total: int
    rows: tuple[Observation, ...]
    focused: bool


class TurnLog(Widget):
    """Scrolls by the wheel, by the arrow keys, or by a click on its upper or lower half."""

    interactive = True

    def __init__(self, box: Rect, seen: Callable[[], tuple[Observation, ...]]) -> None:
        super().__init__(box, "log")
        self._seen = seen
        self.covered = 0  # how much of its foot something else is lying on
        self._scrolled_back = 0
        self._known_total = 0

    @property
    def _capacity(self) -> int:
        return (self.box.height - self.covered) // ROW - 1

    def look(self, now: int) -> _Look:
        seen = self._seen()
        if len(seen) != self._known_total:
            self._known_total, self._scrolled_back = len(seen), 0
        first = max(0, len(seen) - self._capacity - self._scrolled_back)
        return _Look(
            first, self._capacity, len(seen), seen[first : first + self._capacity], self.focused
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        box = self.box
        paint_headings(canvas, box)
        if not look.rows:
            canvas.text(tr("game.no_turns"), row_box(box, 1), SMALL.centred)
        for place, seen in enumerate(look.rows):
            number = look.first + place + 1
            paint_row(canvas, row_box(box, place), number, seen, marked=number == look.total)
        paint_scrollbar(canvas, box, look.first, look.capacity, look.total)
        if look.focused:
            canvas.outline(box, theme.FOCUS, width=2)

    def scrolled(self, notches: int) -> None:
        most = max(0, self._known_total - self._capacity)
        self._scrolled_back = min(most, max(0, self._scrolled_back + notches))

    def pressed(self, point: Point, *, secondary: bool) -> None:
        self.scrolled(self._capacity // 2 * (1 if point[1] < self.box.centery else -1))

    def key(self, key: Key) -> bool:
        down = key.direction.step[1] if key.direction is not None else 0
        self.scrolled(-down)
        return bool(down)


def row_box(box: Rect, place: int) -> Rect:
    return Rect(box.x, box.y + (place + 1) * ROW, box.width - _SCROLLBAR - 4, ROW)


def paint_headings(canvas: Canvas, box: Rect) -> None:
    for left, key in ((_PRESS, "press"), (_RESULT, "result"), (_REPLY, "reply")):
        canvas.text(tr(f"window.log.{key}"), Rect(box.x + left, box.y, 76, ROW), SMALL)


def paint_scrollbar(canvas: Canvas, box: Rect, first: int, capacity: int, total: int) -> None:
    if total <= capacity:
        return
    track = Rect(box.right - _SCROLLBAR, box.y + ROW, 6, capacity * ROW)
    thumb = track.copy()
    thumb.height = max(12, track.height * capacity // total)
    thumb.y += (track.height - thumb.height) * first // (total - capacity)
    canvas.fill(track, (36, 44, 52), radius=3)
    canvas.fill(thumb, theme.MUTED, radius=3)


def paint_row(canvas: Canvas, row: Rect, number: int, seen: Observation, *, marked: bool) -> None:
    if marked:
        canvas.fill(row, (50, 62, 74), radius=5)
    number_box = Rect(row.x + _NUMBER, row.y, 34, ROW)
    canvas.text(str(number), number_box, SMALL._replace(align="right"))
    _paint_button(canvas, row.move(_PRESS, 0), seen.press, theme.SCREEN_INKS.piece)
    if seen.flash is not None:
        _paint_button(canvas, row.move(_REPLY, 0), seen.flash, theme.SCREEN_INKS.pawn)
    if not seen.press.digs:
        return
    sign_at = (row.x + _RESULT + 9, row.centery)
    if seen.result is Result.STRIKE:
        canvas.text(
            tr("window.readout.strike"),
            Rect(row.x + _RESULT, row.y, 90, ROW),
            SMALL.coloured(theme.BAD),
        )
        return
    if seen.dug is None and seen.result is Result.OPEN:
        canvas.symbol(symbols.cross(theme.BAD), sign_at, 16)
        return
    canvas.symbol(symbols.tick(theme.GOOD), sign_at, 18)
    if seen.dug is not None:
        cell = Rect(row.x + _RESULT + 24, row.y, 40, ROW)
        canvas.text(CELL_NAMES[seen.dug], cell, CODE.coloured(theme.GOOD))


def _paint_button(canvas: Canvas, row: Rect, button: Button, colour: Rgb) -> None:
    canvas.text(button.name, Rect(row.x, row.y, 30, ROW), CODE)
    canvas.symbol(symbols.arrow(button.direction, colour), (row.x + 40, row.centery), 17)
    canvas.symbol(symbols.column_sign(button, colour), (row.x + 59, row.centery), 19)

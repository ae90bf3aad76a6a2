"""The turns of the round so far, the latest at the bottom."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...drawing.shapes import Point
from ...rules.buttons import Button
from ...rules.colours import Rgb
from ...rules.grid import CELL_NAMES
from ...rules.turns import Observation, Result
from ..art.canvas import CODE, SMALL, Canvas
from ..window.keys import Key
from ..window.widget import Widget

ROW = 27
_NUMBER, _PRESS, _RESULT, _REPLY = 0, 46, 146, 244
_SCROLLBAR = 8


class _Look(NamedTuple):
    first: int
    total: int
    rows: tuple[Observation, ...]
    chosen: int
    lit: frozenset[int]
    focused: bool


class TurnLog(Widget):
    """A click or the arrow keys choose a turn, and the wheel scrolls. Turns count from 1."""

    interactive = True

    def __init__(
        self,
        box: Rect,
        seen: Callable[[], tuple[Observation, ...]],
        *,
        chosen: Callable[[], int | None] = lambda: None,
        choose: Callable[[int], object] = lambda turn: None,
        lit: Callable[[], frozenset[int]] = frozenset,
    ) -> None:
        """With no turn `chosen`, the latest is. `lit` are those that a proof uses."""
        super().__init__(box, "log")
        self._seen = seen
        self._chosen = chosen
        self._choose = choose
        self._lit = lit
        self._capacity = box.height // ROW - 1
        self._first = 0
        self._followed: object = None

    def look(self, now: int) -> _Look:
        seen, lit = self._seen(), self._lit()
        chosen = self._chosen() or len(seen)
        if self._followed != (len(seen), chosen, lit):
            self._followed = len(seen), chosen, lit
            for turn in (chosen, *sorted(lit, reverse=True)):
                self._first = max(min(self._first, turn - 1), turn - self._capacity)
        first = self._first = max(0, min(self._first, len(seen) - self._capacity))
        rows = seen[first : first + self._capacity]
        return _Look(first, len(seen), rows, chosen, lit, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        box = self.box
        paint_headings(canvas, box)
        if not look.rows:
            canvas.text(tr("game.no_turns"), row_box(box, 1), SMALL.centred)
        for place, seen in enumerate(look.rows):
            number, row = look.first + place + 1, row_box(box, place)
            paint_row(
                canvas, row, number, seen, marked=number == look.chosen, lit=number in look.lit
            )
        paint_scrollbar(canvas, box, look.first, self._capacity, look.total)
        if look.focused:
            canvas.outline(box, theme.FOCUS, width=2)

    def scrolled(self, notches: int) -> None:
        self._first -= notches

    def pressed(self, point: Point, *, secondary: bool) -> None:
        row = int(point[1] - self.box.y) // ROW
        if point[0] > self.box.right - 2 * _SCROLLBAR:
            self.scrolled(self._capacity // 2 * (1 if point[1] < self.box.centery else -1))
        elif row:
            self._go_to(self._first + row)

    def key(self, key: Key) -> bool:
        down = key.direction.step[1] if key.direction is not None else 0
        if down:
            self._go_to((self._chosen() or len(self._seen())) + down)
        return bool(down)

    def _go_to(self, turn: int) -> None:
        self._choose(min(max(1, turn), len(self._seen())))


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


def paint_row(
    canvas: Canvas, row: Rect, number: int, seen: Observation, *, marked: bool, lit: bool = False
) -> None:
    if marked:
        canvas.fill(row, (50, 62, 74), radius=5)
    if lit:
        canvas.outline(row, theme.AMBER, radius=5, width=2)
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

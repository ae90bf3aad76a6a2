"""The turns of a round, the latest at the bottom, with their verdicts in a review."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...drawing.shapes import Point
from ...drawing.verdicts import badge
from ...rules.buttons import Button
from ...rules.colours import Rgb
from ...rules.grid import CELL_NAMES
from ...rules.turns import Observation, Result
from ..art.canvas import CODE, SMALL, Canvas
from ..window.keys import Key
from ..window.widget import Widget

_ROW = 27
_PRESS, _RESULT, _REPLY = 46, 146, 244
_SCROLLBAR = 8


class _Look(NamedTuple):
    first: int
    total: int
    rows: tuple[Observation, ...]
    verdicts: tuple[str, ...]  # of all the turns, as far as they are known yet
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
        chosen: Callable[[], int | None],
        choose: Callable[[int], object],
        lit: Callable[[], frozenset[int]],
        verdicts: Callable[[], Sequence[str]] = tuple,
    ) -> None:
        """With no turn `chosen`, the latest is. `lit` are those that a proof uses."""
        super().__init__(box, "log")
        self._seen = seen
        self._chosen = chosen
        self._choose = choose
        self._lit = lit
        self._verdicts = verdicts
        self._capacity = box.height // _ROW - 1
        self._first = 0
        self._followed: object = None

    def look(self, now: int) -> _Look:
        seen, lit = self._seen(), self._lit()
        chosen = self._chosen() or len(seen)
        if self._followed != (len(seen), chosen, lit):
            self._followed = len(seen), chosen, lit
            # It scrolls to a chosen turn and its neighbours, or else to the start of a proof.
            proof = () if self._chosen() else sorted(lit, reverse=True)
            for turn in (chosen + 1, chosen - 1, *proof):
                self._first = max(min(self._first, turn - 1), turn - self._capacity)
        first = self._first = max(0, min(self._first, len(seen) - self._capacity))
        rows = seen[first : first + self._capacity]
        return _Look(first, len(seen), rows, tuple(self._verdicts()), chosen, lit, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        box = self.box
        for left, key in ((_PRESS, "press"), (_RESULT, "result"), (_REPLY, "reply")):
            canvas.text(tr(f"window.log.{key}"), Rect(box.x + left, box.y, 76, _ROW), SMALL)
        first_row = Rect(box.x, box.y + _ROW, box.width - _SCROLLBAR - 4, _ROW)
        if not look.rows:
            canvas.text(tr("game.no_turns"), first_row.move(0, _ROW), SMALL.centred)
        for place, seen in enumerate(look.rows):
            number, row = look.first + place + 1, first_row.move(0, place * _ROW)
            if number == look.chosen:
                canvas.fill(row, (50, 62, 74), radius=5)
            if number in look.lit:
                canvas.outline(row, theme.AMBER, radius=5, width=2)
            _paint_turn(canvas, row, number, seen)
            if number <= len(look.verdicts):
                canvas.symbol(badge(look.verdicts[number - 1]), (row.right - 18, row.centery), 22)
        rows = Rect(box.x, first_row.y, box.width - 2, self._capacity * _ROW)
        canvas.scroll_bar(rows, look.first * _ROW, look.total * _ROW)
        if look.focused:
            canvas.outline(box, theme.FOCUS, width=2)

    def scrolled(self, notches: int) -> None:
        self._first -= notches

    def pressed(self, point: Point, *, secondary: bool) -> None:
        row = int(point[1] - self.box.y) // _ROW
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


def _paint_turn(canvas: Canvas, row: Rect, number: int, seen: Observation) -> None:
    canvas.text(str(number), row.move_to(width=34), SMALL._replace(align="right"))
    _paint_button(canvas, row.move(_PRESS, 0), seen.press, theme.SCREEN_INKS.piece)
    if seen.flash is not None:
        _paint_button(canvas, row.move(_REPLY, 0), seen.flash, theme.SCREEN_INKS.pawn)
    if seen.press.digs:
        _paint_dig(canvas, Rect(row.x + _RESULT, row.y, 90, _ROW), seen)


def _paint_dig(canvas: Canvas, box: Rect, seen: Observation) -> None:
    sign_at = (box.x + 9, box.centery)
    if seen.result is Result.STRIKE:
        canvas.text(tr("window.readout.strike"), box, SMALL.coloured(theme.BAD))
    elif seen.dug is None and seen.result is Result.OPEN:
        canvas.symbol(symbols.cross(theme.BAD), sign_at, 16)
    else:
        canvas.symbol(symbols.tick(theme.GOOD), sign_at, 18)
        if seen.dug is not None:
            canvas.text(CELL_NAMES[seen.dug], box.move(24, 0), CODE.coloured(theme.GOOD))


def _paint_button(canvas: Canvas, row: Rect, button: Button, colour: Rgb) -> None:
    canvas.text(button.name, Rect(row.x, row.y, 30, _ROW), CODE)
    canvas.symbol(symbols.arrow(button.direction, colour), (row.x + 40, row.centery), 17)
    canvas.symbol(symbols.column_sign(button, colour), (row.x + 59, row.centery), 19)

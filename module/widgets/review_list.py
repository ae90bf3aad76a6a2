"""The turns of a round under review, each with its verdict."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...drawing import theme
from ...drawing.shapes import Point
from ...drawing.verdicts import badge
from ...rules.turns import Observation
from ..art.canvas import Canvas
from ..window.widget import Widget
from . import turn_log
from .turn_log import ROW


class Listing(NamedTuple):
    seen: tuple[Observation, ...]
    verdicts: list[str]  # as far as they are known yet
    selected: int
    lit: frozenset[int]  # the turns, from 1, that a proof uses


class _Look(NamedTuple):
    first: int
    total: int
    rows: tuple[tuple[Observation, str | None], ...]
    selected: int
    lit: frozenset[int]
    focused: bool


class ReviewList(Widget):
    interactive = True

    def __init__(
        self, box: Rect, read: Callable[[], Listing], select: Callable[[int], None]
    ) -> None:
        super().__init__(box, "turns")
        self._read = read
        self._select = select
        self._capacity = box.height // ROW - 1
        self._first = 0

    def look(self, now: int) -> _Look:
        seen, verdicts, selected, lit = self._read()
        # The list scrolls only as far as keeps a turn in view on each side of the selected one.
        first = max(min(self._first, selected - 1), selected + 2 - self._capacity)
        first = self._first = max(0, min(first, len(seen) - self._capacity))
        shown = range(first, min(len(seen), first + self._capacity))
        rows = tuple((seen[i], verdicts[i] if i < len(verdicts) else None) for i in shown)
        return _Look(first, len(seen), rows, selected, lit, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        turn_log.paint_headings(canvas, self.box)
        for place, (seen, verdict) in enumerate(look.rows):
            row, index = turn_log.row_box(self.box, place), look.first + place
            is_selected, is_lit = index == look.selected, index + 1 in look.lit
            turn_log.paint_row(canvas, row, index + 1, seen, marked=is_selected, lit=is_lit)
            if verdict is not None:
                canvas.symbol(badge(verdict), (row.right - 18, row.centery), 22)
        turn_log.paint_scrollbar(canvas, self.box, look.first, self._capacity, look.total)
        if look.focused:
            canvas.outline(self.box, theme.FOCUS, width=2)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        self._select(self._first + int(point[1] - self.box.y) // ROW - 1)

    def scrolled(self, notches: int) -> None:
        self._select(self._read().selected - notches)

"""A message that lies over any screen for a while."""

import math
from collections.abc import Sequence

from pygame import Rect

from ...drawing import theme
from ..art.canvas import BODY, Canvas
from .widget import Widget

_SHORTEST_MS = 1500
_MS_A_CHARACTER = 70
_ONE_LINE = 70
_LARGE, _SMALL = (900, 76), (640, 46)
_MARGIN = 6
_STEP = 12


class Notice(Widget):
    def __init__(self) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self._text = ""
        self._placed_for: object = None
        self._since = self._until = 0

    def keep_clear(self, page: Rect, widgets: Sequence[Widget]) -> bool:
        """Take the highest place that covers least of the controls. Say whether it is a new one."""
        controls = [widget.box for widget in widgets if widget.interactive]
        if self._placed_for == (self._text, page, controls):
            return False
        self._placed_for = self._text, page, controls
        width, height = _LARGE if len(self._text) > _ONE_LINE else _SMALL
        box = Rect(0, 0, min(width, page.width - 2 * _MARGIN), height)
        tops = range(page.top + _MARGIN, page.bottom - height, _STEP)
        places = (box.move_to(midtop=(page.centerx, top)) for top in tops)
        self.box = min(places, key=lambda place: _share_covered(place, controls))
        return True

    def show(self, text: str, now: int) -> None:
        self._text, self._since = text, now
        self._until = now + _SHORTEST_MS + _MS_A_CHARACTER * len(text)

    def dismiss(self, shown_before: float = math.inf) -> None:
        if self._since < shown_before:
            self._text = ""

    def look(self, now: int) -> str:
        return self._text if now < self._until else ""

    def covered(self, now: int) -> Rect:
        """The part of the screen that it hides at the moment."""
        return self.box if self.look(now) else Rect(0, 0, 0, 0)

    def paint(self, canvas: Canvas, look: str) -> None:
        if look:
            canvas.plate(self.box, theme.NOTICE)
            style = BODY._replace(size=18).centred
            canvas.paragraph(look, self.box.inflate(-32, -8), style, middle=True)


def _share_covered(place: Rect, controls: list[Rect]) -> float:
    """By shares, so that a strip of a large grid counts for less than half a button."""
    return sum(math.prod(place.clip(box).size) / math.prod(box.size) for box in controls if box)

"""A message that lies over the top of any screen for a while."""

import math

from pygame import Rect

from ..art import theme
from ..art.canvas import BODY, Canvas
from .widget import Widget

_SHORTEST_MS = 1500
_MS_A_CHARACTER = 70
_ONE_LINE = 70
_WIDTH = 900


class Notice(Widget):
    def __init__(self) -> None:
        super().__init__(Rect(190, 6, _WIDTH, 76))
        self._text = ""
        self._since = self._until = 0

    def fit(self, page: Rect) -> None:
        self.box.width = min(_WIDTH, page.width - 20)
        self.box.centerx = page.centerx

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
        text = self.look(now)
        if len(text) > _ONE_LINE:
            return self.box
        return self._one_line if text else Rect(0, 0, 0, 0)

    @property
    def _one_line(self) -> Rect:
        return Rect(self.box.centerx - 320, self.box.y, 640, 46)

    def paint(self, canvas: Canvas, look: str) -> None:
        if look:
            box = self.box if len(look) > _ONE_LINE else self._one_line
            canvas.plate(box, theme.NOTICE)
            canvas.paragraph(
                look, box.inflate(-32, -8), BODY._replace(size=18).centred, middle=True
            )

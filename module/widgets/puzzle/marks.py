"""The widgets that carry a sign for how a puzzle went."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from ....drawing.shapes import Shapes
from ....game.challenges.packs import Standing
from ....game.coach.scores import Medal
from ....game.endings import medal_shapes
from ....game.puzzles.pictures import mark_sign
from ....game.puzzles.progress import Mark
from ...art.canvas import Canvas
from ...window.app import App
from ...window.widget import Widget
from ..buttons import PushButton


class MarkedButton(PushButton):
    """With a small sign in its corner."""

    def __init__(
        self,
        name: str,
        box: Rect,
        face: Any,
        action: Callable[[], object],
        sign: Shapes,
        **options: Any,
    ) -> None:
        super().__init__(name, box, face, action, **options)
        self.sign = sign

    def paint(self, canvas: Canvas, look: Any) -> None:
        super().paint(canvas, look)
        if self.sign:
            side = min(30, self.box.height * 0.36)
            canvas.symbol(self.sign, (self.box.right - side * 0.8, self.box.y + side * 0.8), side)


class Award(Widget):
    """The sign of a level that has been won. A bomb's turns into its medal, once that is known."""

    def __init__(self, box: Rect, app: App, standing: Standing) -> None:
        super().__init__(box, "award")
        self._mark = standing.mark or Mark.SOLVED
        self._medal = app.worker.start(standing.medal, app.profile)

    def look(self, now: int) -> Medal | None:
        return self._medal.result() if self._medal.done() else None

    def paint(self, canvas: Canvas, look: Medal | None) -> None:
        if look is None:
            canvas.symbol(mark_sign(self._mark), self.box.center, self.box.height * 0.8)
        else:
            canvas.symbol(medal_shapes(look), self.box.center, self.box.height)

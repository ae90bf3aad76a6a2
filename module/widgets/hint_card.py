"""The coach's hint, in two steps: a nudge, then the press and its reason."""

from collections.abc import Callable

from pygame import Rect

from ...common.language import tr
from ...game.coach.hints import HintRequest, HintText
from ...rules.grid import Cell
from ..art import theme
from ..art.canvas import BODY, STRONG, Canvas
from ..window.app import App
from ..window.widget import Widget


class HintCard(Widget):
    def __init__(self, box: Rect, app: App, request: Callable[[], HintRequest | None]) -> None:
        super().__init__(box, "hint card")
        self._app = app
        self._request = request
        self._folded: HintRequest | None = None

    @property
    def is_open(self) -> bool:
        return self._request() not in (None, self._folded)

    @property
    def suggested(self) -> list[Cell]:
        hint = self.look(self._app.now)
        return [hint.press.square] if hint and hint.press else []

    def fold_or_unfold(self) -> None:
        """It lies over the log, which a player may want to read before pressing."""
        self._folded = self._request() if self.is_open else None

    def look(self, now: int) -> HintText | None:
        request = self._request()
        if request is None or request == self._folded:
            return None
        return self._app.worker.answer(HintRequest.answer, request) or HintText(
            tr("coach.thinking"), ""
        )

    def paint(self, canvas: Canvas, look: HintText | None) -> None:
        if look is None:
            return
        headline, words, _ = look
        canvas.plate(self.box, theme.NOTICE)
        inside = self.box.inflate(-26, -16)
        canvas.text(
            headline, Rect(inside.topleft, (inside.width, 28)), STRONG.coloured(theme.AMBER)
        )
        body = Rect(inside.x, inside.y + 32, inside.width, inside.height - 32)
        canvas.paragraph(words, body, BODY._replace(size=18))

"""The coach's hint, in two steps: a nudge, then the press and its reason."""

from pygame import Rect

from ...common.language import tr
from ...drawing.words import button_with_action
from ...game.coach.hints import Hint, hint_for
from ...game.session import Session
from ...rules.grid import Cell
from ...rules.rounds import PlayerView
from ..art import theme
from ..art.canvas import BODY, STRONG, Canvas
from ..window.app import App
from ..window.widget import Widget

_NUDGE, _PRESS = 1, 2


class HintCard(Widget):
    """A hint is for one turn: it closes as soon as the view is another."""

    def __init__(self, box: Rect, app: App, session: Session) -> None:
        super().__init__(box, "hint card")
        self._app = app
        self._session = session
        self._asked_at: PlayerView | None = None
        self._step = 0

    @property
    def is_open(self) -> bool:
        return self._step > 0 and self._asked_at is self._session.view

    @property
    def suggested(self) -> list[Cell]:
        hint = self._hint() if self.is_open and self._step == _PRESS else None
        return [hint.press.square] if hint else []

    def ask(self) -> None:
        """The next step; after the last, the card closes."""
        session = self._session
        if session.is_over or session.status.solved[session.module]:
            return
        if self.is_open:
            self._step = _PRESS if self._step == _NUDGE else 0
        else:
            self._asked_at, self._step = session.view, _NUDGE
            session.count_hint()

    def look(self, now: int) -> tuple[str, str] | None:
        if not self.is_open:
            return None
        hint = self._hint()
        if hint is None:
            return tr("coach.thinking"), ""
        if self._step == _NUDGE:
            return tr("coach.nudge_title"), hint.nudge
        return tr("coach.press", press=button_with_action(hint.press)), hint.reason

    def paint(self, canvas: Canvas, look: tuple[str, str] | None) -> None:
        if look is None:
            return
        headline, words = look
        canvas.plate(self.box, theme.NOTICE)
        inside = self.box.inflate(-26, -16)
        canvas.text(
            headline, Rect(inside.topleft, (inside.width, 28)), STRONG.coloured(theme.AMBER)
        )
        body = Rect(inside.x, inside.y + 32, inside.width, inside.height - 32)
        canvas.paragraph(words, body, BODY._replace(size=18))

    def _hint(self) -> Hint | None:
        return self._app.thinker.answer(hint_for, self._session.view, self._session.opponent)

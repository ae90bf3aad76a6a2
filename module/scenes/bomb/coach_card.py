"""Which of the coach's remarks is due, worked out on the thinking thread."""

from collections.abc import Callable

from ....common.language import tr
from ....game.remarks import Remark, remark_on_fact, remark_on_hint, remark_with_score
from ....game.views import View
from ....puzzles.model import Piece
from ....rules.grid import Edge
from ....rules.rounds import PlayerView
from ....rules.turns import Result
from ...window.app import App


class CoachCard:
    def __init__(self, app: App, view: Callable[[], View]) -> None:
        self._app = app
        self._view = view
        # A fact that was clicked, and the position in which it was.
        self._asked: tuple[PlayerView | None, Edge | Piece] | None = None

    def ask(self, question: Edge | Piece | None) -> None:
        self._asked = None if question is None else (self._view().known, question)

    def remark(self) -> Remark | None:
        view, answer = self._view(), self._app.worker.answer
        if view.truth and view.truth.result is not Result.OPEN:
            remark = answer(remark_with_score, view.truth, view.opponent)
        elif self._asked and self._asked[0] == view.known:
            remark = answer(remark_on_fact, view.known, view.opponent, self._asked[1])
        elif view.hint:
            remark = answer(remark_on_hint, view.hint)
        else:
            return None
        return remark or Remark(tr("coach.thinking"))

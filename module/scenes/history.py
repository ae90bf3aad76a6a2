"""The games that have been finished, each of which opens its review."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...common.errors import InputError
from ...common.language import tr
from ...drawing import theme
from ...game.descriptions import game_title, result_summary
from ...game.endings import result_score, result_sign
from ...game.history import result_names, rounds_of, with_score
from ...game.saves.results import GameResult, read_result
from ..art.canvas import SMALL, STRONG, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.widget import Live, Widget
from .parts import form

_GAMES_A_PAGE = 6
_SCORE_WIDTH = 190


class HistoryScene(form.FormScene):
    def __init__(self, app: App, back: Callable[[], None] | None = None) -> None:
        super().__init__(app, back)
        self._names = result_names(app.profile)
        self._pager = form.Pager(self, _GAMES_A_PAGE)

    def build(self) -> list[Widget]:
        results: list[GameResult] = []
        for name in self._pager.shown(self._names):
            with self.app.telling_errors():
                results.append(read_result(self.app.profile, name))
        rows = (widget for each in enumerate(results) for widget in self._row(*each))
        return [*rows, form.back_button(self.back), *self._pager.turners(form.foot_box(2))]

    def paint_backdrop(self, canvas: Canvas) -> None:
        lead = tr("score.history.lead" if self._names else "score.history.empty")
        form.paint_heading(canvas, tr("score.history"), lead)
        if total := len(self._names):
            first = self._pager.page * _GAMES_A_PAGE
            last = min(total, first + _GAMES_A_PAGE)
            place = tr("score.history.place", first=first + 1, last=last, total=total)
            canvas.text(place, form.foot_box(1), SMALL.centred)

    def _row(self, index: int, result: GameResult) -> list[Widget]:
        whole = form.row_box(index)
        main = whole.move_to(width=whole.width - _SCORE_WIDTH - 8)
        side = whole.move_to(width=_SCORE_WIDTH).move_to(right=whole.right)
        scoring = self.app.worker.start(with_score, self.app.profile, result)
        review, detail = partial(self._review, result), result_summary(result)
        return [
            PushButton(f"game {index}", main, game_title(result), review, detail=detail),
            Live(
                side,
                lambda: scoring.result() if scoring.done() else result,
                _paint_score,
                f"score {index}",
            ),
        ]

    def _review(self, result: GameResult) -> None:
        try:
            rounds = rounds_of(self.app.profile, result)
        except InputError as error:
            self.app.tell(error)
            return
        if rounds:
            self.app.go(Route.REVIEW, rounds, self.reopen)
        else:
            self.app.tell(tr("score.history.no_turns"))


def _paint_score(canvas: Canvas, box: Rect, result: GameResult) -> None:
    canvas.plate(box, theme.PANEL)
    canvas.symbol(result_sign(result), (box.x + 32, box.centery), 46)
    if score := result_score(result):
        accuracy, luck = score
        line = Rect(box.x + 62, box.y + 8, box.width - 68, 28)
        canvas.text(accuracy, line, STRONG._replace(size=24))
        canvas.text(luck, line.move(0, 25), SMALL)

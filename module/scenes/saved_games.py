"""The unfinished games, to carry on with or to give up."""

from functools import partial

from pygame import Rect

from ...common.errors import InputError
from ...common.language import tr
from ...game.descriptions import game_progress, game_title
from ...game.saves.games import Summary, readable_summaries
from ...game.session import Session
from ..art.canvas import Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game

_GAMES_A_PAGE = 6
_GIVE_UP_WIDTH = 150


class SavedGamesScene(form.FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = form.Pager(self, _GAMES_A_PAGE)
        self._doubted: tuple[int, str] | None = None  # the page and row being given up

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        names = self._pager.shown(self.app.profile.save_names())
        for index, (save, summary) in enumerate(readable_summaries(self.app.profile, names)):
            widgets += self._row(index, save, summary)
        return [*widgets, form.back_button(self.back), *self._pager.turners(form.foot_box(2))]

    def paint_backdrop(self, canvas: Canvas) -> None:
        lead = "window.saved.lead" if len(self.widgets) > 1 else "game.saved.none"
        form.paint_heading(canvas, tr("window.menu.continue"), tr(lead))

    def _row(self, index: int, save: str, summary: Summary) -> list[Widget]:
        whole = form.row_box(index)
        main = Rect(whole.x, whole.y, whole.width - _GIVE_UP_WIDTH - 8, whole.height)
        side = Rect(main.right + 8, whole.y, _GIVE_UP_WIDTH, whole.height)
        name = f"game {index}"
        # The question puts "Keep" under the mouse, so a double click gives nothing up.
        if self._doubted == (self._pager.page, name):
            question, detail = tr("window.saved.confirm"), game_progress(save, summary)
            return [
                PushButton(
                    name,
                    main,
                    question,
                    partial(self._give_up, save),
                    detail=detail,
                    primary=True,
                ),
                PushButton(
                    f"give up {index}", side, tr("window.saved.keep"), partial(self._doubt, None)
                ),
            ]
        title, resume = game_title(summary), partial(self._resume, save)
        return [
            PushButton(
                name,
                main,
                title,
                resume,
                detail=game_progress(save, summary),
                primary=index == 0 and not self._doubted,
            ),
            PushButton(
                f"give up {index}", side, tr("window.saved.give_up"), partial(self._doubt, name)
            ),
        ]

    def _doubt(self, name: str | None) -> None:
        self._doubted = (self._pager.page, name) if name else None
        self.rebuild()

    def _resume(self, save: str) -> None:
        try:
            show_game(self.app, Session.resume(self.app.profile, save))
        except InputError as error:
            self.app.tell(error)
            self.rebuild()

    def _give_up(self, save: str) -> None:
        with self.app.telling_errors():
            session = Session.resume(self.app.profile, save)
            session.give_up()
            if session.save_problem:
                self.app.tell(session.save_problem)
        self._doubt(None)

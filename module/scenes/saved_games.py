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
        self._confirming: tuple[int, str] | None = None  # the page and row being given up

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
        title, action = game_title(summary), partial(self._resume, save)
        side_words, side_action = tr("window.saved.give_up"), partial(self._ask_to_confirm, name)
        is_asking = self._confirming == (self._pager.page, name)
        # The question puts "Keep" under the mouse, so a double click gives nothing up.
        if is_asking:
            title, action = tr("window.saved.confirm"), partial(self._give_up, save)
            side_words, side_action = tr("window.saved.keep"), partial(self._ask_to_confirm, None)
        detail, primary = game_progress(save, summary), is_asking or not (index or self._confirming)
        return [
            PushButton(name, main, title, action, detail=detail, primary=primary),
            PushButton(f"give up {index}", side, side_words, side_action),
        ]

    def _ask_to_confirm(self, name: str | None) -> None:
        self._confirming = (self._pager.page, name) if name else None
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
        self._ask_to_confirm(None)

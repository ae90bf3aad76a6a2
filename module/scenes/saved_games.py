"""The unfinished games, to carry on with or to give up."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from ...common.errors import InputError
from ...common.language import tr
from ...game.descriptions import game_progress, game_title
from ...game.profile import save_paths
from ...game.session import Session
from ..art.canvas import Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Widget
from . import form
from .play import start_playing

_GAMES_A_PAGE = 6
_GIVE_UP_WIDTH = 150


class SavedGamesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = form.Pager(self, _GAMES_A_PAGE)
        self._doubted: tuple[int, str] | None = None  # the page and row being given up

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for index, session in enumerate(self._readable(self._pager.shown(save_paths()))):
            widgets += self._row(index, session)
        return [*widgets, form.back_button(self.back), *self._pager.turners(form.foot_box(2))]

    def paint_backdrop(self, canvas: Canvas) -> None:
        lead = "window.saved.lead" if len(self.widgets) > 1 else "game.saved.none"
        form.paint_heading(canvas, tr("window.menu.continue"), tr(lead))

    def _readable(self, paths: Sequence[Path]) -> list[Session]:
        sessions = []
        for path in paths:
            try:
                sessions.append(Session.resume(path))
            except InputError as error:
                self.app.tell(error)
        return sessions

    def _row(self, index: int, session: Session) -> list[Widget]:
        whole = form.row_box(index)
        main = Rect(whole.x, whole.y, whole.width - _GIVE_UP_WIDTH - 8, whole.height)
        side = Rect(main.right + 8, whole.y, _GIVE_UP_WIDTH, whole.height)
        name = f"game {index}"
        # The question puts "Keep" under the mouse, so a double click gives nothing up.
        if self._doubted == (self._pager.page, name):
            question, detail = tr("window.saved.confirm"), game_progress(session)
            return [
                PushButton(
                    name,
                    main,
                    question,
                    partial(self._give_up, session),
                    detail=detail,
                    primary=True,
                ),
                PushButton(
                    f"give up {index}", side, tr("window.saved.keep"), partial(self._doubt, None)
                ),
            ]
        title, resume = game_title(session), partial(start_playing, self.app, session)
        return [
            PushButton(
                name,
                main,
                title,
                resume,
                detail=game_progress(session),
                primary=index == 0 and not self._doubted,
            ),
            PushButton(
                f"give up {index}", side, tr("window.saved.give_up"), partial(self._doubt, name)
            ),
        ]

    def _doubt(self, name: str | None) -> None:
        self._doubted = (self._pager.page, name) if name else None
        self.rebuild()

    def _give_up(self, session: Session) -> None:
        session.give_up()
        if session.save_problem:
            self.app.tell(session.save_problem)
        self._doubt(None)

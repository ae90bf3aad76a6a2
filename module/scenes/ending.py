"""The end of a bomb, defused or exploded, with both grids shown at last."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing.words import duration_text
from ...rules.bomb import Outcome
from ..art import theme
from ..art.canvas import BODY, CAPTION, CODE, HEADING, SMALL, Canvas
from ..art.casing import Casing
from ..session import Session
from ..widgets.aftermath import paint_defused, paint_wreck
from ..widgets.blast import BLAST_MS, Blast
from ..widgets.buttons import PushButton
from ..widgets.grid_view import GridView, Showing, paint_legend
from ..widgets.widget import Widget
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.speaker import Sound
from . import toolbar

_COLUMN = Rect(600, 40, 640, 640)
_FIGURES = Rect(600, 164, 640, 84)
_GRIDS = Rect(600, 258, 640, 318)
# A key or click meant for the bomb must not skip this screen.
_DEAF_MS = 700


class EndingScene(Scene):
    def __init__(self, app: App, session: Session, start: Callable[[Session], None]) -> None:
        super().__init__(app)
        self._session = session
        self._start = start
        self._casing = Casing(40, 40)
        self._began = app.now
        self.defused = session.status.outcome is Outcome.DEFUSED
        app.play(Sound.DEFUSED if self.defused else Sound.EXPLOSION)
        app.stay_busy(BLAST_MS)

    def shortcut(self, key: Key) -> bool:
        return not self._is_listening() or toolbar.setting_shortcut(self.app, key)

    def build(self) -> list[Widget]:
        showing = Showing(self._session.revealed_round())
        own = Rect(_GRIDS.x + 36, _GRIDS.y + 38, 240, 240)
        widgets: list[Widget] = [
            GridView(own, lambda: showing, hidden=False),
            GridView(own.move(304, 0), lambda: showing, hidden=True),
            *self._buttons(),
        ]
        if not self.defused and not self.app.settings.reduced_flashing:
            widgets.append(Blast(self._casing.box, self._began))
        return widgets

    def paint_backdrop(self, canvas: Canvas) -> None:
        status = self._session.status
        (paint_defused if self.defused else paint_wreck)(canvas, self._casing, status)
        title = tr("window.ending.defused" if self.defused else "window.ending.exploded")
        style = HEADING._replace(size=62).coloured(theme.GOOD if self.defused else theme.BAD)
        canvas.text(title, Rect(_COLUMN.x - 2, _COLUMN.y, _COLUMN.width, 74), style)
        cause = tr(f"window.ending.cause.{status.outcome}")
        canvas.text(cause, Rect(_COLUMN.x, 114, _COLUMN.width, 34), BODY._replace(size=22))
        self._paint_figures(canvas)
        canvas.panel(_GRIDS)
        for left, key in ((62, "game.own_grid"), (366, "game.hidden_grid")):
            canvas.text(tr(key), Rect(_GRIDS.x + left, _GRIDS.y + 10, 210, 24), CAPTION.centred)
        paint_legend(canvas, Rect(_GRIDS.x + 170, _GRIDS.bottom - 36, 340, 30))
        code = Rect(_COLUMN.x, _GRIDS.bottom + 6, _COLUMN.width, 36)
        canvas.text(self._session.code, code, CODE.coloured(theme.MUTED).centred)

    def _paint_figures(self, canvas: Canvas) -> None:
        status = self._session.status
        figures = {
            "time": duration_text(status.played_ms),
            "turns": str(status.turn_count),
            "strikes": str(status.strikes),
            "modules": f"{sum(status.solved)} / {len(status.solved)}",
        }
        canvas.panel(_FIGURES)
        width = _FIGURES.width // len(figures)
        for index, (name, value) in enumerate(figures.items()):
            box = Rect(_FIGURES.x + index * width, _FIGURES.y + 8, width, 44)
            canvas.text(value, box, HEADING._replace(size=32).centred)
            canvas.text(tr(f"window.ending.{name}"), box.move(0, 32), SMALL.centred)

    def _buttons(self) -> list[Widget]:
        session = self._session
        actions = {
            "menu": self.app.go_home,
            "copy": partial(toolbar.copy_code, self.app, session.code),
            "again": lambda: self._start(session.again()),
            "new": lambda: self._start(session.another()),
        }
        return [
            PushButton(
                name,
                Rect(_COLUMN.x + index * 162, _COLUMN.bottom - 56, 154, 56),
                tr(f"window.ending.{name}"),
                partial(self._if_listening, action),
                primary=name == "new",
            )
            for index, (name, action) in enumerate(actions.items())
        ]

    def _is_listening(self) -> bool:
        return self.app.now >= self._began + _DEAF_MS

    def _if_listening(self, action: Callable[[], None]) -> None:
        if self._is_listening():
            action()

"""The last screen before a defuser's clock starts: is the expert holding the right manual?"""

from functools import partial

from pygame import Rect

from ....common.language import tr
from ....game.descriptions import game_title
from ....game.session import Session
from ...art import theme
from ...art.canvas import BODY, CODE, Canvas
from ...routes import Route
from ...widgets.buttons import PushButton
from ...window.app import App
from ...window.scene import Scene
from ...window.widget import Widget
from ..parts import form
from ..parts.game_routes import Exit, challenge_exit

_PANEL = Rect(form.COLUMN.topleft, (form.COLUMN.width, 290))


class ReadyScene(Scene):
    def __init__(self, app: App, session: Session, exit_: Exit | None) -> None:
        way_back = exit_ or challenge_exit(app, session.view)
        super().__init__(app, way_back and way_back.follow)
        self._session = session
        self._start = partial(app.go, Route.PLAY, session, exit_)

    def build(self) -> list[Widget]:
        start = PushButton(
            "start", form.foot_box(2), tr("window.ready.start"), self._start, primary=True
        )
        return [form.back_button(self.back), start]

    def paint_backdrop(self, canvas: Canvas) -> None:
        table = self._session.view.table
        form.paint_heading(canvas, tr("window.ready.title"), game_title(self._session.view))
        canvas.panel(_PANEL)
        line = Rect(_PANEL.x + 30, _PANEL.y + 24, _PANEL.width - 60, 40)
        canvas.text(tr("window.ready.read_out"), line, BODY._replace(size=22).centred)
        code = Rect(line.x, line.bottom + 6, line.width, 120)
        canvas.text(
            table.verification_code, code, CODE._replace(size=96).coloured(theme.AMBER).centred
        )
        words = tr("window.ready.mismatch", seed=table.seed)
        canvas.paragraph(words, Rect(line.x, code.bottom + 16, line.width, 70), BODY.centred)
        warning = Rect(_PANEL.x, _PANEL.bottom + 20, _PANEL.width, 112)
        form.paint_warning(canvas, warning, tr("window.setup.warning"))

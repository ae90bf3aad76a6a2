"""The last screen before a defuser's clock starts: the briefing, and the expert's manual."""

from functools import partial
from typing import ClassVar

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....drawing.shapes import BLACK, WHITE
from ....game.descriptions import defuser_briefing, defuser_terms, defuser_warning
from ....game.session import Session
from ....manual.edition import Edition
from ....manual.serving import PageServer
from ...art.canvas import BODY, CODE, SMALL, Canvas
from ...routes import Route
from ...widgets.buttons import PushButton
from ...window.app import App
from ...window.widget import Widget
from ..parts import form
from ..parts.game_routes import Exit, challenge_exit

_LEFT, _WIDTH = form.COLUMN.x, form.COLUMN.width
_BRIEFING = Rect(_LEFT, 118, _WIDTH, 128)
_PANEL = Rect(_LEFT, 256, _WIDTH, 276)
_WARNING = Rect(_LEFT, 542, _WIDTH, 78)
_QR_CODE = Rect(_PANEL.right - 268, _PANEL.y + 12, 252, 252)


class ReadyScene(form.FormScene):
    # It outlasts the screen, so that the expert can reload the page until the game closes.
    server: ClassVar[PageServer | None] = None

    def __init__(self, app: App, session: Session, exit_: Exit | None) -> None:
        way_back = exit_ or challenge_exit(app, session.view)
        super().__init__(app, way_back and way_back.follow)
        self._view = session.view
        self._start = partial(app.go, Route.PLAY, session, exit_)
        if self.server:
            self.server.show(Edition(self._view.table))

    def build(self) -> list[Widget]:
        words = tr("serve.button.stop" if self.server else "serve.button.start")
        phone = PushButton("phone", form.foot_box(1), words, self._toggle_server)
        start = PushButton(
            "start", form.foot_box(2), tr("window.ready.start"), self._start, primary=True
        )
        return [form.back_button(self.back), phone, start]

    def paint_backdrop(self, canvas: Canvas) -> None:
        view = self._view
        form.paint_heading(canvas, tr("window.ready.title"), defuser_terms(view))
        canvas.panel(_BRIEFING)
        words = defuser_briefing(view)
        canvas.paragraph(words, _BRIEFING.inflate(-40, -12), BODY, middle=True)
        canvas.panel(_PANEL)
        self._paint_code(canvas)
        form.paint_warning(canvas, _WARNING, defuser_warning(view))

    def _paint_code(self, canvas: Canvas) -> None:
        table = self._view.table
        width = (_QR_CODE.x if self.server else _PANEL.right) - _PANEL.x - 40
        line = Rect(_PANEL.x + 20, _PANEL.y + 16, width, 34)
        canvas.text(tr("window.ready.read_out"), line, BODY._replace(size=22).centred)
        code = Rect(line.x, line.bottom, width, 104)
        large = CODE._replace(size=88).coloured(theme.AMBER).centred
        canvas.text(table.verification_code, code, large)
        note = Rect(line.x, code.bottom, width, _PANEL.bottom - code.bottom - 12)
        if self.server is None:
            words = tr("window.ready.mismatch", seed=table.seed)
            canvas.paragraph(words, note, BODY.centred, middle=True)
            return
        canvas.text(
            self.server.url, Rect(note.topleft, (width, 30)), CODE._replace(size=22).centred
        )
        canvas.paragraph(
            tr("serve.scan"), note.move(0, 16).inflate(0, -32), SMALL.centred, middle=True
        )
        _paint_qr_code(canvas, self.server.qr_rows())

    def _toggle_server(self) -> None:
        if self.server:
            self.server.stop()
            ReadyScene.server = None
        else:
            with self.app.telling_errors():
                ReadyScene.server = PageServer(Edition(self._view.table))
        self.reopen()


def _paint_qr_code(canvas: Canvas, rows: list[list[bool]]) -> None:
    """In whole pixels, as a camera reads sharp squares best."""
    area = canvas.pixels(_QR_CODE)
    side = max(1, area.width // len(rows))
    left, top = (middle - side * len(rows) // 2 for middle in area.center)
    canvas.surface.fill(WHITE, area)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            canvas.surface.fill(BLACK, (left + x * side, top + y * side, side, side))

"""A document being made on the worker's thread, with a report and a button to open it."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from pygame import Rect

from ....common.errors import InputError, printable
from ....common.language import tr
from ....drawing import theme
from ...art.canvas import BODY, Canvas
from ...widgets.buttons import PushButton
from ...window.app import App
from ...window.desktop import open_document
from ...window.widget import Live, Widget
from . import form

_REPORT = Rect(form.row_box(5).topleft, (form.COLUMN.width, 90))


class DocumentJob:
    def __init__(self, app: App) -> None:
        self._app = app
        self._making: Future[Path] | None = None
        self._made: Path | None = None
        self.report = ""

    def widgets(self, button_box: Rect) -> list[Widget]:
        words = tr("window.document.open")
        return [
            Live(_REPORT, lambda: self.report, _paint_report),
            PushButton("open", button_box, words, self._open, enabled=lambda: bool(self._made)),
        ]

    def start(self, make: Callable[[], Path]) -> None:
        if self._making is None:
            self._made, self.report = None, tr("window.document.making")
            self._making = self._app.worker.start(make)

    def update(self) -> None:
        if self._making is None or not self._making.done():
            return
        try:
            self._made = self._making.result()
            self.report = tr("window.document.ready", path=printable(str(self._made)))
        except InputError as error:
            self.report = str(error)
        self._making = None

    def _open(self) -> None:
        if self._made is not None and not open_document(self._made):
            self._app.tell(tr("window.document.no_viewer"))


def _paint_report(canvas: Canvas, box: Rect, report: str) -> None:
    if report:
        canvas.plate(box, theme.PANEL)
        canvas.paragraph(report, box.inflate(-40, -12), BODY, middle=True)

"""Building the expert's manual from the menu."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from pygame import Rect

from ...common.errors import InputError, printable
from ...common.language import LANGUAGES, current_language, speaking, tr
from ...common.storage import home_folder, write_atomically
from ...manual.edition import Edition
from ...manual.formats import build_manual
from ...rules.rule_seeds import WallTable
from ..art import theme
from ..art.canvas import BODY, Canvas
from ..settings import Settings
from ..widgets.buttons import PushButton
from ..widgets.options import OptionRow
from ..widgets.widget import Live, Widget
from ..window.app import App
from ..window.desktop import open_document
from ..window.scene import Scene
from . import form
from .rows import rule_seed_row

_PAPERS = {"a4": "A4", "letter": "US Letter"}
_REPORT = Rect(form.row_box(5).topleft, (form.COLUMN.width, 90))


class ManualScene(Scene):
    def __init__(self, app: App, back: Callable[[], None] | None = None) -> None:
        super().__init__(app, back)
        self._language = current_language()
        self._format = "pdf"
        self._building: Future[Path] | None = None
        self._built: Path | None = None
        self._report = ""

    def build(self) -> list[Widget]:
        language = OptionRow(
            "language",
            form.row_box(0),
            (tr("window.manual.language"), ""),
            LANGUAGES,
            read=lambda: self._language,
            write=self._choose_language,
        )
        kind = OptionRow(
            "format",
            form.row_box(1),
            (tr("window.manual.format"), ""),
            {extension: tr(f"window.manual.{extension}") for extension in ("pdf", "html")},
            read=lambda: self._format,
            write=self._choose_format,
        )
        paper_words, ink_words = (tr("window.manual.paper"), ""), (tr("window.manual.ink"), "")
        inks = {False: tr("window.manual.colour"), True: tr("window.manual.ink_saver")}
        return [
            language,
            kind,
            OptionRow.for_setting(self.app, "paper", form.row_box(2), paper_words, _PAPERS),
            OptionRow.for_setting(self.app, "ink_saver", form.row_box(3), ink_words, inks),
            rule_seed_row(self.app, form.row_box(4)),
            Live(_REPORT, lambda: self._report, _paint_report),
            form.back_button(self.back),
            PushButton(
                "open",
                form.foot_box(1),
                tr("window.manual.open"),
                self._open,
                enabled=lambda: self._built is not None,
            ),
            PushButton(
                "build", form.foot_box(2), tr("window.manual.build"), self._start, primary=True
            ),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.manual.title"), tr("window.manual.lead"))

    def update(self, now: int) -> None:
        if self._building is None or not self._building.done():
            return
        try:
            self._built = self._building.result()
            self._report = tr("window.manual.written", path=printable(str(self._built)))
        except InputError as error:
            self._report = str(error)
        self._building = None

    def _choose_language(self, language: str) -> None:
        self._language = language

    def _choose_format(self, extension: str) -> None:
        self._format = extension

    def _start(self) -> None:
        if self._building is None:
            self._built, self._report = None, tr("window.manual.building")
            choices = self._language, self._format, self.app.settings
            self._building = self.app.thinker.start(_write_manual, *choices)

    def _open(self) -> None:
        if self._built is not None and not open_document(self._built):
            self.app.tell(tr("window.manual.no_viewer"))


def _write_manual(language: str, extension: str, settings: Settings) -> Path:
    edition = Edition(WallTable(settings.rule_seed), settings.ink_saver)
    path = home_folder().absolute() / f"manual-{language}-{settings.rule_seed}.{extension}"
    with speaking(language):
        write_atomically(path, build_manual(edition, path.suffix, paper=settings.paper))
    return path


def _paint_report(canvas: Canvas, box: Rect, report: str) -> None:
    if report:
        canvas.plate(box, theme.PANEL)
        canvas.paragraph(report, box.inflate(-40, -12), BODY, middle=True)

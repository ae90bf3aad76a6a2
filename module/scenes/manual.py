"""Building the expert's manual from the menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...common.disk import home_folder, write_atomically
from ...common.language import LANGUAGES, current_language, speaking, tr
from ...game.saves.settings import Settings
from ...manual.edition import Edition
from ...manual.formats import build_manual
from ...rules.rule_seeds import WallTable
from ..art.canvas import Canvas
from ..widgets.buttons import PushButton
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.document_job import DocumentJob
from .parts.setting_rows import paper_row, rule_seed_row


class ManualScene(form.FormScene):
    def __init__(self, app: App, back: Callable[[], None] | None = None) -> None:
        super().__init__(app, back)
        self._language = current_language()
        self._format = "pdf"
        self._job = DocumentJob(app)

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
        ink_words = tr("window.manual.ink"), ""
        inks = {False: tr("window.manual.colour"), True: tr("window.manual.ink_saver")}
        return [
            language,
            kind,
            paper_row(self.app, form.row_box(2)),
            OptionRow.for_setting(self.app, "ink_saver", form.row_box(3), ink_words, inks),
            rule_seed_row(self.app, form.row_box(4)),
            form.back_button(self.back),
            *self._job.widgets(form.foot_box(1)),
            PushButton(
                "build", form.foot_box(2), tr("window.manual.build"), self._start, primary=True
            ),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.manual.title"), tr("window.manual.lead"))

    def update(self, now: int) -> None:
        self._job.update()

    def _choose_language(self, language: str) -> None:
        self._language = language

    def _choose_format(self, extension: str) -> None:
        self._format = extension

    def _start(self) -> None:
        choices = self._language, self._format, self.app.settings
        self._job.start(partial(_write_manual, *choices))


def _write_manual(language: str, extension: str, settings: Settings) -> Path:
    edition = Edition(WallTable(settings.rule_seed), settings.ink_saver)
    path = home_folder().absolute() / f"manual-{language}-{settings.rule_seed}.{extension}"
    with speaking(language):
        write_atomically(path, build_manual(edition, path.suffix, paper=settings.paper))
    return path

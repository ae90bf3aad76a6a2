"""Publishing from the editor: the pack's own words, and the files to make."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from ....common.errors import InputError
from ....common.language import tr
from ....designer.analysis.checking import check
from ....designer.layouts import Pack
from ....rules.chance import fresh_seed
from ....rules.rule_seeds import WallTable
from ...art.canvas import Canvas
from ...widgets.buttons import PushButton, spread
from ...widgets.options import OptionRow
from ...widgets.text_field import TextField
from ...window.app import App
from ...window.widget import Widget
from ..parts import form
from ..parts.document_job import DocumentJob
from ..parts.setting_rows import paper_row
from .editor_files import EditorFiles

_PRODUCTS = ("book", "pdf", "png", "svg", "gif")
_SHEET = "sheet"
_SUBJECTS = ("module", _SHEET, "both")  # of a PNG or an SVG file; only the last shows a secret
_FIELD = Rect(form.COLUMN.topleft, (form.COLUMN.width, 46))
_ROW = Rect(form.COLUMN.x, 258, form.COLUMN.width, 62)
_BUTTONS = Rect(form.COLUMN.x, 402, form.COLUMN.width, 108)


class PublishScene(form.FormScene):
    def __init__(self, app: App, files: EditorFiles, back: Callable[[], None]) -> None:
        super().__init__(app, back)
        self._files = files
        self._job = DocumentJob(app)
        self._subject = _SHEET if files.editor.design.puzzle else "module"
        self._warnings: list[InputError] = []

    def build(self) -> list[Widget]:
        editor = self._files.editor
        boxes = (*spread(_FIELD, 2), _FIELD.move(0, 54))
        fields = (
            TextField(
                name,
                box,
                lambda name=name: editor.pack.text(name),
                partial(editor.write, name, of_pack=True),
                hint=tr(f"workshop.pack.{name}"),
                longest=1000 if name == "note" else 200,
            )
            for name, box in zip(("title", "author", "note"), boxes, strict=True)
        )
        subjects = {each: tr(f"workshop.subject.{each}") for each in _SUBJECTS}
        words = tr("workshop.subject_title"), ""
        subject = OptionRow("subject", _ROW, words, subjects, lambda: self._subject, self._choose)
        subject.detail_for = lambda each: tr(f"workshop.subject_detail.{each}")
        products = (
            PushButton(
                kind,
                box,
                tr(f"workshop.product.{kind}"),
                partial(self._start, kind),
                detail=tr(f"workshop.product.{kind}_detail"),
                primary=kind == "book",
            )
            for kind, box in zip(_PRODUCTS, spread(_BUTTONS, len(_PRODUCTS)), strict=True)
        )
        return [
            *fields,
            subject,
            paper_row(self.app, _ROW.move(0, 70)),
            *products,
            form.back_button(self.back),
            *self._job.widgets(form.foot_box(2)),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("workshop.button.publish"), tr("workshop.publish_lead"))

    def update(self, now: int) -> None:
        self._files.update()
        self._job.update()
        while self._warnings:
            self.app.tell(self._warnings.pop().cause)

    def leave(self) -> None:
        self._files.flush()

    def _choose(self, subject: str) -> None:
        self._subject = subject

    def _start(self, kind: str) -> None:
        editor = self._files.editor
        number, subject = editor.state.place + 1, _SHEET if kind == "pdf" else self._subject
        stem = editor.path.stem if editor.path else tr("workshop.file_stem")
        name = f"{stem}.pdf" if kind == "book" else f"{stem}-{number}.{kind}"
        path, product = self._files.folder / name, kind if kind in ("book", "gif") else subject
        self._job.start(partial(self._publish, product, editor.pack, number, path))

    def _publish(self, product: str, pack: Pack, number: int, path: Path) -> Path:
        """It runs on the worker's thread."""
        from ....designer.publish.publishing import Publisher, solvers_game

        entry, settings = pack.entry_with(number), self.app.settings
        for each in range(1, len(pack) + 1) if product == "book" else entry.layouts:
            if not check(pack.numbered(each)).ok:
                raise InputError("workshop.mend_first", name=pack.numbered(each).name(each))
        publisher = Publisher(
            self._warnings.append, paper=settings.paper, ink_saver=settings.ink_saver
        )
        if product == "book":
            publisher.book(pack, path)
        elif product == "gif":
            design, terms = pack.numbered(number), entry.settings.plan(())
            round_ = solvers_game(design, terms.opponent, fresh_seed())
            publisher.gif(round_, design.text("title"), path, WallTable(terms.rule_seed))
        elif product == _SHEET:
            publisher.sheet(pack, number, path)
        else:
            publisher.picture(pack, number, path, product)
        return path

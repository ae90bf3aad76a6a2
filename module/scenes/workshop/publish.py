"""Publishing from the editor: the pack's own words, and the files to make."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from ....common.errors import InputError
from ....common.language import tr
from ....designer.analysis.checking import check
from ....designer.layouts import Pack
from ....game.saves.settings import Settings
from ....manual.edition import Edition
from ....rules.chance import fresh_seed
from ....rules.rule_seeds import WallTable
from ...art.canvas import Canvas
from ...widgets.buttons import PushButton, spread
from ...widgets.text_field import TextField
from ...window.app import App
from ...window.scene import Scene
from ...window.widget import Widget
from ..parts import form
from ..parts.document_job import DocumentJob
from ..parts.setting_rows import paper_row
from .editor_files import EditorFiles

_EXTENSIONS = {"book": ".pdf", "png": ".png", "svg": ".svg", "gif": ".gif"}
_FIELD = Rect(form.COLUMN.topleft, (form.COLUMN.width, 46))
_PRODUCTS = Rect(form.COLUMN.x, 396, form.COLUMN.width, 108)


class PublishScene(Scene):
    def __init__(self, app: App, files: EditorFiles, back: Callable[[], None]) -> None:
        super().__init__(app, back)
        self._files = files
        self._job = DocumentJob(app)

    def build(self) -> list[Widget]:
        editor = self._files.editor
        fields = (
            TextField(
                name,
                _FIELD.move(0, 54 * row),
                lambda name=name: getattr(editor.pack, name),
                partial(editor.write, name, of_pack=True),
                hint=tr(f"workshop.pack.{name}"),
            )
            for row, name in enumerate(("title", "author", "note"))
        )
        products = (
            PushButton(
                kind,
                box,
                tr(f"workshop.product.{kind}"),
                partial(self._start, kind),
                detail=tr(f"workshop.product.{kind}_detail"),
                primary=kind == "book",
            )
            for kind, box in zip(_EXTENSIONS, spread(_PRODUCTS, len(_EXTENSIONS)), strict=True)
        )
        return [
            *fields,
            paper_row(self.app, form.row_box(2).move(0, 16)),
            *products,
            form.back_button(self.back),
            *self._job.widgets(form.foot_box(2)),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("workshop.button.publish"), tr("workshop.publish_lead"))

    def update(self, now: int) -> None:
        self._files.update()
        self._job.update()

    def leave(self) -> None:
        self._files.flush()

    def _start(self, kind: str) -> None:
        editor = self._files.editor
        place, stem = (
            editor.state.place,
            editor.path.stem if editor.path else tr("workshop.file_stem"),
        )
        name = stem if kind == "book" else f"{stem}-{place + 1}"
        path = self._files.folder / (name + _EXTENSIONS[kind])
        self._job.start(partial(_publish, kind, editor.pack, place, path, self.app.settings))


def _publish(kind: str, pack: Pack, place: int, path: Path, settings: Settings) -> Path:
    from ....designer.publish import publishing

    for number, design in enumerate(pack, start=1):
        if (kind == "book" or number == place + 1) and not check(design).ok:
            raise InputError("workshop.mend_first", name=design.name(number))
    design, table = pack[place], WallTable(settings.rule_seed)
    if kind == "book":
        publishing.save_book(pack, path, Edition(table, settings.ink_saver), settings.paper)
    elif kind == "gif":
        round_ = publishing.solvers_game(design, settings.opponent, fresh_seed())
        publishing.save_gif(round_, design.title, path, table)
    else:
        publishing.save_picture(design, path, "both", table)
    return path

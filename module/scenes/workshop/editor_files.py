"""The editor's dealings with files: new, open, save, and the draft behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....common.errors import shortened
from ....common.language import tr
from ....designer.editor.drafts import Drafts
from ....designer.editor.pack_editor import PackEditor
from ....rules.chance import Chance, fresh_seed
from ...routes import Route
from ...window.app import App
from ...window.desktop import layouts_folder
from ...window.scene import Scene


class EditorFiles:
    def __init__(self, app: App, editor: Scene, path: Path | None) -> None:
        self._app = app
        self._return = partial(app.show, editor)
        self._drafts = Drafts(app.profile.store)
        self._told: str | None = None
        self.editor = self._recovered_or_opened(path)

    @property
    def folder(self) -> Path:
        return self.editor.path.parent if self.editor.path else layouts_folder()

    def status(self) -> str:
        name = shortened(self.editor.path.name, 26) if self.editor.path else tr("workshop.untitled")
        return name if self.editor.is_saved else tr("workshop.unsaved", name=name)

    def update(self) -> None:
        self._drafts.keep(self.editor)
        while self._drafts.problems:
            problem = str(self._drafts.problems.pop())
            if problem != self._told:
                self._told = problem
                self._app.tell(problem)

    def flush(self) -> None:
        self._drafts.keep(self.editor)
        self._drafts.flush()

    def new(self) -> None:
        self._once_safe(lambda: self._take(PackEditor.new(Chance(fresh_seed()))))

    def open(self) -> None:
        choices = self.folder, self._open, self._return
        self._once_safe(partial(self._app.go, Route.FILE_CHOOSER, *choices))

    def open_dropped(self, path: Path) -> None:
        def open_() -> None:
            self._return()
            with self._app.telling_errors():
                self._open(path)

        self._once_safe(open_)

    def save(self, then: Callable[[], None] | None = None) -> None:
        if self.editor.path is None:
            self.save_as(then)
            return
        with self._app.telling_errors():
            self._save(self.editor.path, then)

    def save_as(self, then: Callable[[], None] | None = None) -> None:
        name = self.editor.path.name if self.editor.path else f"{tr('workshop.file_stem')}.txt"
        save = partial(self._save, then=then)
        self._app.go(Route.FILE_CHOOSER, self.folder, save, self._return, saving_as=name)

    def _recovered_or_opened(self, path: Path | None) -> PackEditor:
        if editor := self._drafts.recover(path):
            self._app.tell(tr("workshop.recovered"))
            return editor
        if self._drafts.has_others():
            self._app.tell(tr("workshop.other_draft"))
        if path is None:
            return PackEditor.new(Chance(fresh_seed()))
        return self._with_remark(PackEditor.opened_or_new(path, Chance(fresh_seed())))

    def _with_remark(self, editor: PackEditor) -> PackEditor:
        for remark in editor.remarks[:1]:
            self._app.tell(remark)
        return editor

    def _open(self, path: Path) -> None:
        self._take(self._with_remark(PackEditor.opened(path)))

    def _take(self, editor: PackEditor) -> None:
        self.editor = editor
        self._return()

    def _save(self, path: Path, then: Callable[[], None] | None) -> None:
        copy = self.editor.save(path)
        (then or self._return)()
        if copy:
            self._app.tell(tr("design.copy_kept", path=shortened(copy.name, 80)))

    def _once_safe(self, go_on: Callable[[], None]) -> None:
        """Go on at once, or after asking what to do with unsaved work."""
        if self.editor.is_saved:
            go_on()
            return
        answers = {
            "discard": (tr("workshop.discard"), go_on),
            "save": (tr("workshop.button.save"), partial(self.save, go_on)),
        }
        words = tr("workshop.unsaved_title"), tr("workshop.unsaved_question")
        self._app.go(Route.QUESTION, words, answers, self._return)

"""Choosing a layout file to open, or a name to save one under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from ...common.errors import file_error, printable, shortened
from ...common.language import tr
from ..art.canvas import SMALL, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton, spread
from ..widgets.text_field import TextField
from ..window.app import App
from ..window.keys import Key
from ..window.widget import Widget
from .parts import form

_EXTENSIONS = ("", ".txt", ".text", ".md", ".json", ".jsonl", ".log")
_ROWS, _COLUMNS = 8, 2
_PLACE = Rect(form.COLUMN.x, 84, form.COLUMN.width, 30)
_FIRST_ROW = Rect(form.COLUMN.x, 122, form.COLUMN.width, 46)
_NAME = Rect(form.COLUMN.x, 566, form.COLUMN.width, 50)


class FileChooser(form.FormScene):
    def __init__(
        self,
        app: App,
        folder: Path,
        choose: Callable[[Path], None],
        back: Callable[[], None],
        *,
        saving_as: str | None = None,
    ) -> None:
        """`choose` shows the next screen, or raises `InputError`."""
        super().__init__(app, back)
        self._folder = folder
        self._choose = choose
        self._is_saving = saving_as is not None
        self._name = saving_as or ""
        self._pager = form.Pager(self, _ROWS * _COLUMNS)

    @property
    def _title(self) -> str:
        return tr("workshop.button.save" if self._is_saving else "workshop.button.open")

    def build(self) -> list[Widget]:
        boxes = (b for row in range(_ROWS) for b in spread(_FIRST_ROW.move(0, 54 * row), _COLUMNS))
        entries = (
            PushButton(f"entry {path.name}", box, words, partial(self._pick, path))
            for box, (words, path) in zip(boxes, self._pager.shown(self._entries()), strict=False)
        )
        name = TextField(
            "name", _NAME, lambda: self._name, self._rename, hint=tr("workshop.file_name")
        )
        name.primary = True
        return [
            *entries,
            name,
            form.back_button(self.back),
            *self._pager.turners(form.foot_box(1)),
            PushButton("choose", form.foot_box(2), self._title, self._submit, primary=True),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, self._title)
        place = printable(str(self._folder))
        canvas.text(place if len(place) < 80 else f"…{place[-78:]}", _PLACE, SMALL)

    def shortcut(self, key: Key) -> bool:
        is_typing = self.focus is not None and self.focus.takes_text
        submits = is_typing and key.code == pygame.K_RETURN
        if submits:
            self._submit()
        return submits

    def dropped(self, path: Path) -> None:
        self._pick(path)

    def _entries(self) -> list[tuple[str, Path]]:
        try:
            found = [entry for entry in os.scandir(self._folder) if not entry.name.startswith(".")]
        except OSError as error:
            self.app.tell(file_error("errors.cannot_read", self._folder, error))
            found = []
        found.sort(key=lambda entry: entry.name.casefold())
        paths = [Path(entry) for entry in found]
        folders = [path for path in paths if os.path.isdir(path)]
        files = [p for p in paths if p.suffix.lower() in _EXTENSIONS and os.path.isfile(p)]
        above = [(tr("workshop.folder_above"), self._folder.parent)]
        return [
            *(above if self._folder.parent != self._folder else []),
            *((f"{shortened(path.name, 26)} /", path) for path in folders),
            *((shortened(path.name, 28), path) for path in files),
        ]

    def _rename(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        if name := self._name.strip():
            path = self._folder / os.path.expanduser(name)
            if os.path.isdir(path):
                self._name = ""
            elif self._is_saving and not path.suffix:
                path = path.with_name(f"{path.name}.txt")
            self._pick(path)

    def _pick(self, path: Path) -> None:
        if os.path.isdir(path):
            self._folder, self._pager.page = path.resolve(), 0
            self.rebuild()
        elif self._is_saving and os.path.exists(path):
            question = tr("workshop.replace_question", name=shortened(path.name, 60))
            back = self.reopen
            answers = {
                "replace": (tr("workshop.replace"), partial(self._finish, path)),
                "keep": (tr("window.saved.keep"), back),
            }
            self.app.go(Route.QUESTION, (self._title, question), answers, back)
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        with self.app.telling_errors():
            self._choose(path)

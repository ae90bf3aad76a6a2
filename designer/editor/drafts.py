"""Unsaved work, kept in the player's folder so that it survives a crash."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from ...common.disk import FolderStore
from ...common.errors import FileError, InputError
from ...common.jsontext import Fields, json_line, read_stored
from ...common.store import Store
from ...rules.grid import EDGES, edge_name
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ..files.pack_reading import read_pack
from ..files.pack_writing import pack_text
from ..layouts import GRIDS
from .pack_editor import EditorState, PackEditor

VERSION = 1

_FOLDER = "drafts"
_EDGES_BY_NAME = {edge_name(edge).lower(): edge for edge in EDGES}


def dump_draft(state: EditorState, path: Path | None) -> str:
    locks = [{"place": at, "grid": grid, "edge": edge_name(edge)} for at, grid, edge in state.locks]
    values = {
        "version": VERSION,
        "path": path and str(path),
        "place": state.place,
        "locks": sorted(locks, key=str),
        "pack": pack_text(state.pack),
    }
    return json_line(values) + "\n"


def load_draft(text: str) -> PackEditor:
    stored = read_stored(text, VERSION)
    pack = stored.parsed("pack", read_pack).pack
    places = range(len(pack))
    entries = (Fields(e if isinstance(e, dict) else {}, stored.line) for e in stored.items("locks"))
    locks = frozenset(
        (
            entry.number("place", places),
            entry.choice("grid", GRIDS),
            _EDGES_BY_NAME[entry.choice("edge", _EDGES_BY_NAME)],
        )
        for entry in entries
    )
    path = Path(stored.file_name("path")) if stored.has("path") else None
    return PackEditor(EditorState(pack, stored.number("place", places), locks), path, saved=False)


class Drafts:
    """Each copy of the program writes a draft of its own, on a thread, so no click waits for it."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store or FolderStore()
        self._name = f"{_FOLDER}/{os.urandom(6).hex()}.json"
        self._writer = ThreadPoolExecutor(1, "drafts")
        self._wanted: tuple[EditorState, Path | None] | None = None
        self._written: tuple[EditorState, Path | None] | None = None
        self.problems: list[InputError] = []

    def recover(self, of_file: Path | None = None) -> PackEditor | None:
        """The latest unsaved work, of that file if one is given. It becomes this copy's draft."""
        for name in self._store.names(_FOLDER, ".json"):
            try:
                editor = self._store.load(name, load_draft, 2 * LAYOUT_FILE_MEGABYTES)
            except InputError as error:
                self.problems.append(error)
                continue
            if of_file is None or editor.path == of_file.absolute():
                # The copy that wrote it may still be running, and will write it again.
                with suppress(FileError):
                    self._store.rename(name, self._name)
                self._wanted = self._written = editor.state, editor.path
                return editor
        return None

    def has_others(self) -> bool:
        return any(name != self._name for name in self._store.names(_FOLDER, ".json"))

    def keep(self, editor: PackEditor | None) -> None:
        """Make the draft hold the editor's unsaved work, or go if there is none."""
        wanted = None if editor is None or editor.is_saved else (editor.state, editor.path)
        if wanted != self._wanted:
            self._wanted = wanted
            self._writer.submit(self._write)

    def flush(self) -> None:
        self._writer.submit(self._write).result()

    def _write(self) -> None:
        wanted = self._wanted
        if wanted is self._written:
            return
        try:
            if wanted is None:
                self._store.delete(self._name)
            else:
                self._store.write(self._name, dump_draft(*wanted))
            self._written = wanted
        except InputError as error:
            self.problems.append(error)

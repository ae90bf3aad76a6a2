"""An adventure's saved games: an autosave for each game under way, and saves by name.

No two running copies ever write to one file. A game that is resumed moves to a new file, so if
another copy is still playing it, that copy simply writes the old file again.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..common.disk import home_folder, set_aside, write_atomically
from ..common.errors import InputError, file_error, quoted
from ..common.jsontext import Fields, json_line, read_objects
from ..common.textfile import read_text
from .words import split_words

T = TypeVar("T")

LARGEST_SAVE_MB = 32
LONGEST_NAME = 40

_AUTOSAVE = "auto-"
_NAMED = "named-"
_SUFFIX = ".json"


class SavedGames(Generic[T]):
    """The saves of one adventure, as one running copy sees them. Methods raise `InputError`.

    A save is one JSON object, to which the shelf adds `game` and `version`. `load` turns it back
    into a game; whatever it raises on nonsense counts as damage.
    """

    def __init__(self, game: str, version: int, load: Callable[[Fields], T]) -> None:
        self.folder = home_folder() / game
        self._game = game
        self._version = version
        self._load = load
        self._autosave = self._new_autosave()
        self._resumed_from: tuple[Path, int | None] | None = None
        # When each named save that this copy wrote or restored was last changed.
        self._own_names: dict[Path, int | None] = {}

    def autosave(self, values: dict[str, Any]) -> None:
        write_atomically(self._autosave, self._encoded(values))
        self._drop_resumed_file()

    def begin_another(self) -> None:
        """Leave the present autosave on the shelf, and write to a new one from now on."""
        self._autosave = self._new_autosave()
        self._resumed_from = None

    def discard_autosave(self) -> None:
        """For a game that is over."""
        self._drop_resumed_file()
        with suppress(OSError):
            self._autosave.unlink()

    def autosaves(self) -> list[Path]:
        """The games under way, latest first."""
        return self._listed(_AUTOSAVE)

    def resume(self, path: Path) -> T:
        """Carry on with one of `autosaves`. Its file goes once the next autosave is safe."""
        changed = _last_change(path)
        game = self.read(path)
        if path != self._autosave:
            self.begin_another()
            self._resumed_from = (path, changed)
        return game

    def names(self) -> list[str]:
        """The names of the saves, latest first."""
        return [_name_of(path) for path in self._listed(_NAMED)]

    def save_as(self, name: str, values: dict[str, Any]) -> str:
        """Returns the name used: `NAME-2` if `NAME` holds a save that is not this copy's own."""
        data = self._encoded(values)
        for path in self._paths_for(name):
            is_own = path in self._own_names and self._own_names[path] == _last_change(path)
            if is_own or reserve(path):
                try:
                    write_atomically(path, data)
                except InputError:
                    if not is_own:
                        with suppress(OSError):
                            path.unlink()
                    raise
                self._own_names[path] = _last_change(path)
                return _name_of(path)
        raise AssertionError("the names never run out")

    def restore(self, name: str) -> T:
        path = next(self._paths_for(name))
        if _last_change(path) is None:
            raise InputError("adventure.save.unknown", name=quoted(name))
        game = self.read(path)
        self._own_names[path] = _last_change(path)
        return game

    def read(self, path: Path) -> T:
        """The game in a file. A damaged file is kept aside, and a newer one left where it is."""
        try:
            return self.decode(read_text(path, megabytes=LARGEST_SAVE_MB))
        except InputError as error:
            error.at(source=str(path))
            raise (error if error.key == "errors.cannot_read" else set_aside(path, error)) from None

    def decode(self, text: str) -> T:
        fields = next(read_objects(text), None)
        if fields is None or fields.get("game") != self._game:
            raise InputError("adventure.save.foreign")
        fields.check_version(self._version)
        try:
            return self._load(fields)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise InputError("adventure.save.damaged") from error

    def _encoded(self, values: dict[str, Any]) -> bytes:
        return (json_line({"game": self._game, "version": self._version} | values) + "\n").encode()

    def _new_autosave(self) -> Path:
        return self.folder / f"{_AUTOSAVE}{os.urandom(6).hex()}{_SUFFIX}"

    def _drop_resumed_file(self) -> None:
        if self._resumed_from is not None:
            path, changed = self._resumed_from
            self._resumed_from = None
            if _last_change(path) == changed:
                with suppress(OSError):
                    path.unlink()

    def _listed(self, prefix: str) -> list[Path]:
        try:
            paths = sorted(self.folder.glob(f"{prefix}*{_SUFFIX}"))
        except OSError:
            return []
        return sorted(paths, key=lambda path: _last_change(path) or 0, reverse=True)

    def _paths_for(self, name: str) -> Iterator[Path]:
        # A name is found whatever its case and accents, and keeps the spelling first given.
        plain = "-".join(split_words(name))
        spelt = "-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())
        # Names are UTF-8 on disk in any locale.
        stored = os.fsdecode(spelt.encode())
        known = {"-".join(split_words(_name_of(path))): path for path in self._listed(_NAMED)}
        if plain not in known and not (spelt and 0 < len(plain) <= LONGEST_NAME):
            raise InputError("adventure.save.bad_name", limit=LONGEST_NAME)
        for number in count(1):
            ending = f"-{number}" if number > 1 else ""
            yield known.get(plain + ending, self.folder / f"{_NAMED}{stored}{ending}{_SUFFIX}")


def _name_of(path: Path) -> str:
    return os.fsencode(path.stem).decode(errors="replace").removeprefix(_NAMED)


def _last_change(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except (OSError, ValueError):
        return None


def reserve(path: Path) -> bool:
    """Create the file unless it exists, in one step, so that only one copy can get a name."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("errors.cannot_write", path, error) from error
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise file_error("errors.cannot_write", path, error) from error
    return True

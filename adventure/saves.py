"""An adventure's saved games: an autosave for each game under way, and saves by name.

No two running copies write to one autosave. A game that is resumed moves to a new one, so if
another copy is still playing it, that copy simply writes the old one again.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any, Generic, TypeVar

from ..common.errors import InputError, quoted
from ..common.jsontext import Fields, json_line, read_stored
from ..common.language import tr
from ..common.store import Store
from .story import Passage, Tone
from .words import split_words

T = TypeVar("T")
U = TypeVar("U")

LARGEST_SAVE_MB = 32
LONGEST_NAME = 40
SCRIPT_AUTOSAVES_KEPT = 20

_PERSON, _SCRIPT, _NAMED = "auto-", "script-", "named-"
_SUFFIX = ".json"
_START_SIZE = 4096


class SavedGames(Generic[T]):
    """The saves of one adventure, as one running copy sees them. Methods raise `InputError`.

    A save is one JSON object, to which `game` and `version` are added here. `load` turns it back
    into a game; whatever it raises on nonsense counts as damage. An `entry` is a name in the store.
    A script's autosaves are kept apart from a person's, and only the latest of them are kept.
    """

    def __init__(
        self,
        game: str,
        version: int,
        load: Callable[[Fields], T],
        store: Store,
        *,
        is_script: bool = False,
    ) -> None:
        self.store = store
        # Whether the last autosave failed.
        self.is_failing = False
        self._game = game
        self.ending = self._entry("", "ended")
        self._version = version
        self._load = load
        self._prefix = _SCRIPT if is_script else _PERSON
        # The text of each named save that this copy wrote or restored.
        self._own_names: dict[str, str | None] = {}
        self.begin_another()

    @property
    def autosave(self) -> str | None:
        """The entry that holds the present game, if any does yet."""
        if self._last_written:
            return self._autosave
        return self._resumed_from[0] if self._resumed_from else None

    def update_autosave(self, values: dict[str, Any]) -> list[Passage]:
        """Never raises. The player is told once that saving fails, and again when it works."""
        was_failing = self.is_failing
        try:
            self._write_autosave(values)
        except InputError as error:
            self.is_failing = True
            warning = Passage(tr("adventure.save.failing", error=error), Tone.BAD_NEWS)
            return [] if was_failing else [warning]
        self.is_failing = False
        return [Passage(tr("adventure.save.working"), Tone.ASIDE)] if was_failing else []

    def _write_autosave(self, values: dict[str, Any]) -> None:
        text = self._encoded(values)
        if text != self._last_written or self.is_failing:
            self.store.write(self._autosave, text)
            if not self._last_written:
                self._delete_outdated()
            self._last_written = text

    def begin_another(self) -> None:
        """Leave the present autosave as it is, and write to a new one from now on."""
        self._autosave = self._entry(self._prefix, os.urandom(6).hex())
        self._last_written = ""
        self._resumed_from: tuple[str, str | None] | None = None

    def discard_autosave(self) -> None:
        """For a game that is over."""
        self._delete_outdated()
        self._last_written = ""
        with suppress(InputError):
            self.store.delete(self._autosave)

    def keep_ending(self, values: dict[str, Any]) -> None:
        """In place of the last game that ended. It is not among `autosaves`."""
        with suppress(InputError):
            self.store.write(self.ending, self._encoded(values))

    def autosaves(self, *, anyones: bool = False) -> list[str]:
        """The games under way, latest first: a person's or a script's, and then `anyones`."""
        prefixes = dict.fromkeys((self._prefix, *((_PERSON, _SCRIPT) if anyones else ())))
        return [entry for prefix in prefixes for entry in self._listed(prefix)]

    def resume(self, entry: str) -> T:
        """Carry on with one of `autosaves`. It is deleted once the next autosave is safe."""
        game, text = self._read(entry)
        if entry != self._autosave:
            self.begin_another()
            # A script plays on in a copy of a person's game, and the other way round.
            if entry.startswith(f"{self._game}/{self._prefix}"):
                self._resumed_from = (entry, text)
        return game

    def names(self) -> list[str]:
        """The names of the saves, latest first."""
        return [_name_of(entry) for entry in self._listed(_NAMED)]

    def save_as(self, name: str, values: dict[str, Any]) -> str:
        """Returns the name used: `NAME-2` if `NAME` holds a save that is not this copy's own."""
        entry = next(
            each
            for each in self._entries_for(name)
            if not self.store.has(each) or self._still_holds(each, self._own_names.get(each))
        )
        text = self._encoded(values)
        self.store.write(entry, text)
        self._own_names[entry] = text
        return _name_of(entry)

    def restore(self, name: str) -> T:
        entry = next(self._entries_for(name))
        if not self.store.has(entry):
            raise InputError("adventure.save.unknown", name=quoted(name))
        game, self._own_names[entry] = self._read(entry)
        return game

    def read(self, entry: str) -> T:
        """A damaged save is kept aside, and one from a later release is left where it is."""
        return self._read(entry)[0]

    def read_start(self, entry: str, until: str, load: Callable[[Fields], U]) -> U:
        """The same, of only the values saved before the one called `until`. It is much quicker."""
        start, found, _ = self.store.read_start(entry, _START_SIZE).partition(f',"{until}":')
        with suppress(InputError):
            if found:
                return self._decoded(f"{start}}}", load)
        return self.store.load(entry, lambda text: self._decoded(text, load), LARGEST_SAVE_MB)

    def decode(self, text: str) -> T:
        return self._decoded(text, self._load)

    def _read(self, entry: str) -> tuple[T, str]:
        return self.store.load(entry, lambda text: (self.decode(text), text), LARGEST_SAVE_MB)

    def _decoded(self, text: str, load: Callable[[Fields], U]) -> U:
        fields = read_stored(text, self._version)
        if fields.get("game") != self._game:
            raise InputError("adventure.save.foreign")
        try:
            return load(fields)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise InputError("adventure.save.damaged") from error

    def _encoded(self, values: dict[str, Any]) -> str:
        return json_line({"game": self._game, "version": self._version} | values) + "\n"

    def _still_holds(self, entry: str, text: str | None) -> bool:
        with suppress(InputError):
            return text is not None and self.store.read(entry, LARGEST_SAVE_MB) == text
        return False

    def _delete_outdated(self) -> None:
        """The autosave that was resumed, unless another copy has played on, and old scripts'."""
        resumed, self._resumed_from = self._resumed_from, None
        with suppress(InputError):
            if resumed and self._still_holds(*resumed):
                self.store.delete(resumed[0])
            if self._prefix == _SCRIPT:
                for entry in self._listed(_SCRIPT)[SCRIPT_AUTOSAVES_KEPT:]:
                    self.store.delete(entry)

    def _entry(self, prefix: str, name: str) -> str:
        return f"{self._game}/{prefix}{name}{_SUFFIX}"

    def _listed(self, prefix: str) -> list[str]:
        start = f"{self._game}/{prefix}"
        return [entry for entry in self.store.names(self._game, _SUFFIX) if entry.startswith(start)]

    def _entries_for(self, name: str) -> Iterator[str]:
        # A name is found whatever its case and accents, and keeps the spelling first given.
        plain = "-".join(split_words(name))
        spelt = "-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())
        # Names are UTF-8 on disk in any locale.
        stored = os.fsdecode(spelt.encode())
        known = {"-".join(split_words(_name_of(entry))): entry for entry in self._listed(_NAMED)}
        if plain not in known and not (spelt and 0 < len(plain) <= LONGEST_NAME):
            raise InputError("adventure.save.bad_name", limit=LONGEST_NAME)
        for number in count(1):
            ending = f"-{number}" if number > 1 else ""
            yield known.get(plain + ending, self._entry(_NAMED, stored + ending))


def _name_of(entry: str) -> str:
    name = entry.rpartition("/")[2].removeprefix(_NAMED).removesuffix(_SUFFIX)
    return os.fsencode(name).decode(errors="replace")

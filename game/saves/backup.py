"""Everything that a player has stored, as one file. See docs/file-formats.md."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from ...common.errors import FileError, InputError, quoted
from ...common.jsontext import read_objects
from ...common.language import tr
from ...common.store import MEGABYTE, Store
from ..profile import SAVES, Profile
from ..puzzles import attempts, progress
from . import settings
from .results import RECORDS, RESULTS

VERSION = 1
LIMIT_MEGABYTES = 64
MOST_FILES = 200_000

_FORMAT = "fossoyeur backup"
# The folders that are copied, each with the ending of its texts.
_FOLDERS = {
    SAVES: ".jsonl",
    RECORDS: ".jsonl",
    RESULTS: ".json",
    "packs": ".txt",
    "puzzles": ".json",
    attempts.FOLDER: ".json",
    "labyrinth": ".json",
    "dungeon": ".json",
    "drafts": ".json",
    "layouts": ".txt",
}
_TUTORIAL_SETTINGS = ("tutorial_lesson", "tutorial_done")
# What every system allows as the name of a plain file.
_PORTABLE = r'(?!\.|(?i:con|prn|aux|nul|com\d|lpt\d)\s*\.)[^\x00-\x1f\x7f/\\:*?"<>|]{1,150}'


class ImportCounts(NamedTuple):
    added: int
    known: int

    @property
    def sentence(self) -> str:
        return tr("backup.imported", added=self.added, known=self.known)


def backup_name(profile: Profile) -> str:
    return f"fossoyeur-{profile.today}.json"


def export_backup(profile: Profile) -> str:
    """A text that cannot be read adds to the profile's problems. Raises `InputError`."""
    store, files = profile.store, {}
    for name in _stored_names(store):
        try:
            files[name] = store.peek(name, str, LIMIT_MEGABYTES)
        except InputError as problem:
            profile.problems.append(problem)
    text = json.dumps({"format": _FORMAT, "version": VERSION, "files": files}, indent=1) + "\n"
    if len(text) > LIMIT_MEGABYTES * MEGABYTE or len(files) > MOST_FILES:
        raise InputError("backup.too_much", megabytes=LIMIT_MEGABYTES, files=MOST_FILES)
    return text


def _stored_names(store: Store) -> Iterator[str]:
    """From the oldest on in each folder, so that an import keeps their order."""
    if store.has(settings.FILE_NAME):
        yield settings.FILE_NAME
    for folder in _FOLDERS:
        yield from filter(_is_copied, reversed(store.names(folder, "")))


def _is_copied(name: str) -> bool:
    """Texts kept aside as damaged are copied too, since a browser has no other way to them."""
    folder, _, leaf = name.rpartition("/")
    if folder not in _FOLDERS:
        return name == settings.FILE_NAME
    return bool(re.fullmatch(rf"{_PORTABLE}\{_FOLDERS[folder]}(\.damaged-\d{{1,6}})?", leaf))


def import_backup(profile: Profile, text: str) -> ImportCounts:
    """Add what the store lacks. Raises `InputError`, after which it is safe to import again."""
    files = _read_files(text)
    games = _names_for_finished_games(profile.store, files)
    added = sum(_add(profile, games.get(name, name), each) for name, each in files.items())
    return ImportCounts(added, len(files) - added)


def _read_files(text: str) -> dict[str, str]:
    stored = next(read_objects(text), None) if _FORMAT in text.lower() else None
    if stored is None or not isinstance(files := stored.get("files"), dict):
        raise InputError("backup.foreign")
    stored.check_version(VERSION)
    if len(files) > MOST_FILES:
        raise InputError("backup.too_much", megabytes=LIMIT_MEGABYTES, files=MOST_FILES)
    for name, each in files.items():
        if not (_is_copied(name) and isinstance(each, str)) or re.search("[\ud800-\udfff]", each):
            raise InputError("backup.bad_entry", name=quoted(name))
    return files


def _names_for_finished_games(store: Store, files: dict[str, str]) -> dict[str, str]:
    """A game's record and result share a name, which changes if it went another way here."""
    renamed = {}
    for record, text in files.items():
        if game := re.fullmatch(rf"{RECORDS}/(.+)\.jsonl", record):
            save, result = f"{SAVES}/{game[1]}.jsonl", f"{RESULTS}/{game[1]}.json"
            if store.has(save) or _differs(store, record, text):
                renamed |= {name: _other_name(name, text) for name in (record, result)}
    return renamed


def _add(profile: Profile, name: str, text: str) -> bool:
    store, folder = profile.store, name.rpartition("/")[0]
    if name in _MERGERS:
        try:
            return _MERGERS[name](profile, text)
        except InputError as problem:
            profile.problems.append(problem.at(source=name))
            return False
    # A result differs only by a score that is worked out again, and a puzzle has one attempt.
    keeps_both = folder not in (RESULTS, attempts.FOLDER) and _differs(store, name, text)
    name = _other_name(name, text) if keeps_both else name
    was_finished_here = folder == SAVES and store.has(RECORDS + name.removeprefix(SAVES))
    if store.has(name) or was_finished_here:
        return False
    store.write(name, text)
    return True


def _merge_progress(profile: Profile, text: str) -> bool:
    theirs, ours = progress.load_progress(text), progress.read_progress(profile)
    return progress.change_progress(profile, lambda stored: stored.merged(theirs)) != ours


def _merge_settings(profile: Profile, text: str) -> bool:
    """Settings that were chosen here stay, but a lesson once taken is not asked for again."""
    theirs, _ = settings.parse_settings(text)
    file = settings.SettingsFile(profile.store)
    ours, values = file.current, asdict(theirs)
    if profile.store.has(settings.FILE_NAME):
        values = {name: max(getattr(ours, name), values[name]) for name in _TUTORIAL_SETTINGS}
    file.change(**values)
    profile.problems += filter(None, [file.problem])
    return file.current != ours


_MERGERS = {progress.FILE_NAME: _merge_progress, settings.FILE_NAME: _merge_settings}


def _differs(store: Store, name: str, text: str) -> bool:
    try:
        return store.read(name, LIMIT_MEGABYTES) not in (None, text)
    except FileError:
        raise
    except InputError:
        return True


def _other_name(name: str, text: str) -> str:
    """It follows from the text, so importing a file twice adds nothing the second time."""
    tag = hashlib.sha256(text.encode()).hexdigest()[:6]
    return re.sub(r"(?=\.\w+(\.damaged-\d+)?$)", f"_{tag}", name, count=1)

"""The player's folder, and writing to it without ever leaving half a file."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import InputError, file_error
from .store import MEGABYTE, Store

_DRAFT_NAME = re.compile(r"\.[0-9a-f]{12}\.tmp")
# No write takes this long, so an older draft was left by a program that was killed.
_ABANDONED_AFTER_NS = 60 * 10**9
# File systems round times, and a network drive has a clock of its own.
_CLOCK_SLACK_NS = 10 * 10**9

_tidied: set[Path] = set()


def home_folder() -> Path:
    if chosen := os.environ.get("FOSSOYEUR_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("fossoyeur", appauthor=False)


def write_atomically(path: Path, data: bytes, *, make_folder: bool = True) -> None:
    """Leave `path` holding all of `data` or, if this raises `InputError`, what it held before."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            # A device or a pipe must be written to, and never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise file_error("errors.cannot_write", path, error) from error


def _replace(path: Path, data: bytes) -> None:
    _tidy(path.parent)
    draft = path.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows has only a read-only mark, with which the draft could not be cleared away.
        if os.name == "posix":
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _tidy(folder: Path) -> None:
    """Clear away abandoned drafts, once in a run for each folder that is written to."""
    if folder in _tidied:
        return
    _tidied.add(folder)
    with suppress(OSError):
        for name in filter(_DRAFT_NAME.fullmatch, os.listdir(folder)):
            if abs(time.time_ns() - (folder / name).stat().st_mtime_ns) > _ABANDONED_AFTER_NS:
                (folder / name).unlink()


class FolderStore(Store):
    """Each text is a UTF-8 file under a folder: by default, the player's."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or home_folder()

    def read(self, name: str, megabytes: int) -> str | None:
        limit = megabytes * MEGABYTE
        with self._reaching(name, "errors.cannot_read") as path:
            try:
                with open(path, "rb") as file:
                    # Asking for the whole limit would allocate it, for every small file.
                    data = file.read(min(os.fstat(file.fileno()).st_size, limit) + 1)
            except (FileNotFoundError, NotADirectoryError):
                return None
        if len(data) > limit:
            raise InputError("errors.too_large", megabytes=megabytes)
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise InputError("errors.not_utf8").at(line=line) from None

    def read_start(self, name: str, size: int) -> str:
        with suppress(OSError, ValueError), open(self.place(name), "rb", buffering=0) as file:
            return file.read(size).decode(errors="ignore")
        return ""

    def write(self, name: str, text: str) -> None:
        write_atomically(self.root / name, text.encode())

    def delete(self, name: str) -> None:
        with self._reaching(name, "errors.cannot_write") as path, suppress(FileNotFoundError):
            os.unlink(path)

    def rename(self, name: str, new_name: str) -> None:
        with self._reaching(name, "errors.cannot_write") as path:
            os.rename(path, self.place(new_name))

    def has(self, name: str) -> bool:
        return os.path.lexists(self.place(name))

    def names(self, folder: str, suffix: str) -> list[str]:
        dated = []
        with suppress(OSError, ValueError), os.scandir(self.root / folder) as entries:
            for entry in entries:
                if entry.name.endswith(suffix):
                    with suppress(OSError):
                        dated.append((_written_ns(entry), f"{folder}/{entry.name}"))
        return [name for _, name in sorted(dated, reverse=True)]

    def place(self, name: str) -> str:
        return os.path.join(self.root, *name.split("/"))

    @contextmanager
    def _reaching(self, name: str, key: str) -> Iterator[str]:
        path = self.place(name)
        try:
            yield path
        except (OSError, ValueError) as error:
            raise file_error(key, path, error) from error


def _written_ns(entry: os.DirEntry[str]) -> int:
    """A date in the future comes from a wrong clock, and would beat every later save.

    Such a file is dated back for good, by so much that it follows all others and still keeps
    its order among its like.
    """
    written = entry.stat().st_mtime_ns
    if written > time.time_ns() + _CLOCK_SLACK_NS:
        written = min(written // 2, time.time_ns() - _ABANDONED_AFTER_NS)
        with suppress(OSError):
            os.utime(entry.path, ns=(written, written))
    return written

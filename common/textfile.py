"""Reading and writing the text files that people edit. What the game stores is in store.py."""

import json
import os
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

from .disk import write_atomically
from .errors import InputError, complain, file_error, quoted
from .language import current_language, stated_encoding, tr
from .store import MEGABYTE

STANDARD_STREAM = "-"

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Offered the code pages of every language at once, chardet takes French for Russian.
_CODE_PAGES = {"en": ("cp1252",), "fr": ("cp1252",), "ru": ("cp1251", "cp866")}


def source_name(path: str | os.PathLike[str]) -> str:
    return tr("errors.standard_input") if path == STANDARD_STREAM else os.fspath(path)


def read_text(
    path: str | os.PathLike[str],
    *,
    megabytes: int,
    encoding: str | None = None,
    warn: Callable[[InputError], object] = complain,
) -> str:
    """The text of a file, or of standard input for `-`, with plain line ends.

    Raises `InputError` past `megabytes`. `warn` is told if the text may have been misread.
    """
    data = _read_bytes(path, megabytes)
    stated = encoding or stated_encoding.get()
    encoding = stated or _detected(data)
    try:
        text = _plain(data.decode(encoding, errors="replace"))
    except (LookupError, ValueError):
        raise InputError("errors.encoding.unknown", name=quoted(encoding)) from None
    if not stated and encoding not in _UNICODE:
        warn(InputError("errors.encoding.guessed", encoding=encoding).at(source=source_name(path)))
    elif "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        warning = InputError("errors.encoding.misfit", encoding=encoding)
        warn(warning.at(source=source_name(path), line=line))
    return text


def unicode_text(data: bytes) -> str:
    """As `read_text`, where there is no chardet: a code page raises `InputError`."""
    try:
        return _plain(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("errors.encoding.not_unicode").at(line=line) from None


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").removesuffix("\x1a")


def _read_bytes(path: str | os.PathLike[str], megabytes: int) -> bytes:
    limit = megabytes * MEGABYTE
    try:
        if path == STANDARD_STREAM:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise file_error("errors.cannot_read", source_name(path), error) from error
    if len(data) > limit:
        raise InputError("errors.too_large", megabytes=megabytes).at(source=source_name(path))
    return data


def _detected(data: bytes) -> str:
    import chardet

    offered = _UNICODE + _CODE_PAGES[current_language()]
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=offered,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def write_keeping_copy(path: Path, text: str, *, may_replace: bytes | None = None) -> Path | None:
    """Write UTF-8 text. Raises `InputError`.

    What the file held is kept in a copy, whose path is returned, unless it is the same text or
    `may_replace`.
    """
    data = text.encode(errors="replace")
    try:
        held = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise file_error("errors.cannot_read", path, error) from error
    copy = None
    if held not in (b"", data, may_replace):
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        copy = next(name for name in names if not name.exists())
        write_atomically(copy, held, make_folder=False)
    write_atomically(path, data, make_folder=False)
    return copy

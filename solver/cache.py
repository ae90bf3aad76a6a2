"""Keeping an array between runs. A cache that is missing, damaged or unwritable is no error."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..common.disk import home_folder, write_atomically
from ..common.errors import InputError
from .arrays import Array

_CHECKSUM_BYTES = 4
_STORED = np.dtype("<u2")


def cache_folder() -> Path:
    if os.environ.get("FOSSOYEUR_HOME"):
        return home_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("fossoyeur", appauthor=False)


def load(name: str, count: int) -> Array | None:
    """The `count` 16-bit numbers saved under a name, or None unless they are all intact."""
    numbers = np.empty(count, _STORED)
    try:
        with open(cache_folder() / name, "rb") as file:
            checksum = file.read(_CHECKSUM_BYTES)
            is_whole = file.readinto(numbers.data) == numbers.nbytes and not file.read(1)
    except OSError:
        return None
    return numbers if is_whole and checksum == _checksum(name, numbers) else None


def save(name: str, numbers: Array) -> None:
    stored = np.ascontiguousarray(numbers, _STORED)
    # Unlike `+`, `join` lets other threads run while it copies, provided that it is given bytes.
    pieces = [piece.tobytes() for piece in np.array_split(stored.ravel(), 32)]
    with suppress(InputError):
        write_atomically(cache_folder() / name, b"".join([_checksum(name, stored), *pieces]))


def _checksum(name: str, numbers: Array) -> bytes:
    """It covers the name, which holds the version, so a renamed file does not pass."""
    return zlib.crc32(numbers.data, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_BYTES)

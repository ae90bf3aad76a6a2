"""The value table of every maze: loaded from the cache, or solved as mazes are asked for.

Advice never waits for the whole table. It is the same before and after `warm_up`, only slower. A
cache that is missing, damaged or unwritable is no error.
"""

import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..common.disk import home_folder, write_atomically
from ..common.errors import InputError
from ..rules.grid import CELLS
from .mazes import (
    MIRROR,
    Array,
    built_once,
    maze_table,
    routes_to_pawn_start,
    routes_to_player_start,
    transformed,
)
from .values import solve

# Raise the number whenever `values.solve` changes its results.
CACHE_NAME = "values-1.bin"

_PAIRS = len(CELLS) ** 2
_BATCH = 256  # small enough for the processor's cache
_MIRRORED_PAIRS = np.array([MIRROR[you] * 16 + MIRROR[pawn] for you in CELLS for pawn in CELLS])


class ValueTable:
    """A maze and its mirror image have the same values, so only one is solved and stored."""

    def __init__(self) -> None:
        masks = maze_table().masks
        self._twins = np.searchsorted(masks, transformed(masks, MIRROR))
        self._stored = np.flatnonzero(np.arange(len(masks)) <= self._twins)
        self._values = np.zeros((len(masks), _PAIRS), np.uint16)
        self._solved = np.zeros(len(masks), bool)
        self._completing = threading.Lock()
        self.is_complete = self._load()

    def covering(self, trees: Array) -> Array:
        """The table as [tree, piece * 16 + pawn], with at least these trees solved."""
        if not self.is_complete:
            self._solve(trees)
        return self._values

    def complete(self) -> None:
        with self._completing:
            if not self.is_complete:
                self._solve(self._stored)
                save_numbers(CACHE_NAME, self._values.take(self._stored, axis=0))
                self.is_complete = True

    def _solve(self, trees: Array) -> None:
        # Threads need no lock here: if two solve one tree, they write the same numbers.
        missing = np.unique(np.minimum(trees, self._twins[trees])[~self._solved[trees]])
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            self._fill(batch, solve(batch).reshape(-1, _PAIRS))

    def _load(self) -> bool:
        saved = load_numbers(CACHE_NAME, len(self._stored) * _PAIRS)
        if saved is None:
            return False
        rows = saved.reshape(-1, _PAIRS)
        for start in range(0, len(rows), _BATCH):
            self._fill(self._stored[start : start + _BATCH], rows[start : start + _BATCH])
        return True

    def _fill(self, trees: Array, rows: Array) -> None:
        twins = self._twins[trees]
        self._values[trees] = rows
        self._values[twins] = rows.take(_MIRRORED_PAIRS, axis=1)
        self._solved[trees] = self._solved[twins] = True


@built_once
def value_table() -> ValueTable:
    return ValueTable()


def warm_up() -> None:
    """Build or load everything, and save it for next time. Any thread may call this."""
    routes_to_pawn_start()
    routes_to_player_start()
    value_table().complete()


_CHECKSUM_BYTES = 4
_STORED = np.dtype("<u2")


def cache_folder() -> Path:
    if os.environ.get("FOSSOYEUR_HOME"):
        return home_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("fossoyeur", appauthor=False)


def load_numbers(name: str, count: int) -> Array | None:
    """The `count` 16-bit numbers saved under a name, or None unless they are all intact."""
    numbers = np.empty(count, _STORED)
    try:
        with open(cache_folder() / name, "rb") as file:
            checksum = file.read(_CHECKSUM_BYTES)
            is_whole = file.readinto(numbers.data) == numbers.nbytes and not file.read(1)
    except OSError:
        return None
    return numbers if is_whole and checksum == _checksum(name, numbers) else None


def save_numbers(name: str, numbers: Array) -> None:
    stored = np.ascontiguousarray(numbers, _STORED)
    # Unlike `+`, `join` lets other threads run while it copies, provided that it is given bytes.
    pieces = [piece.tobytes() for piece in np.array_split(stored.ravel(), 32)]
    with suppress(InputError):
        write_atomically(cache_folder() / name, b"".join([_checksum(name, stored), *pieces]))


def _checksum(name: str, numbers: Array) -> bytes:
    """It covers the name, which holds the version, so a renamed file does not pass."""
    return zlib.crc32(numbers.data, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_BYTES)

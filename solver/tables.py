"""The value table of every maze: loaded from the cache, or solved as mazes are asked for.

Advice never waits for the whole table. It is the same before and after `warm_up`, only slower. A
cache that is missing, damaged or unwritable is no error.
"""

import os
import threading
import zlib
from collections.abc import Callable, Iterable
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
from .values import in_batches, solve, solve_against_mirror

# Raise the number whenever `values.solve` changes its results.
CACHE_NAME = "values-1.bin"

_PAIRS = len(CELLS) ** 2
_CHECKSUM_BYTES = 4
_STORED = np.dtype("<u2")
_MIRRORED_PAIRS = np.array([MIRROR[you] * 16 + MIRROR[pawn] for you in CELLS for pawn in CELLS])


class ValueTable:
    """A maze and its mirror image have the same values, so only one is solved and stored."""

    def __init__(self, solve: Callable[[Array], Array], dtype: type) -> None:
        masks = maze_table().masks
        self._solve = solve
        self._twins = np.searchsorted(masks, transformed(masks, MIRROR))
        self._stored = np.flatnonzero(np.arange(len(masks)) <= self._twins)
        self._values = np.zeros((len(masks), _PAIRS), dtype)
        self._solved = np.zeros(len(masks), bool)
        self._completing = threading.Lock()
        self.is_complete = False

    def covering(self, trees: Array) -> Array:
        """The table as [tree, piece * 16 + pawn], with at least these trees solved."""
        if not self.is_complete:
            self._solve_missing(trees)
        return self._values

    def load(self, name: str) -> None:
        saved = load_numbers(name, len(self._stored) * _PAIRS)
        if saved is not None:
            rows = saved.reshape(-1, _PAIRS)
            for trees, part in zip(in_batches(self._stored), in_batches(rows), strict=True):
                self._fill(trees, part)
            self.is_complete = True

    def complete(self, name: str) -> None:
        """Solve every maze, and save the table under that name."""
        with self._completing:
            if not self.is_complete:
                self._solve_missing(self._stored)
                save_numbers(name, (self._values[trees] for trees in in_batches(self._stored)))
                self.is_complete = True

    def _solve_missing(self, trees: Array) -> None:
        # Threads need no lock here: if two solve one tree, they write the same numbers.
        missing = np.unique(np.minimum(trees, self._twins[trees])[~self._solved[trees]])
        for batch in in_batches(missing):
            self._fill(batch, self._solve(batch).reshape(-1, _PAIRS))

    def _fill(self, trees: Array, rows: Array) -> None:
        twins = self._twins[trees]
        self._values[trees] = rows
        self._values[twins] = rows.take(_MIRRORED_PAIRS, axis=1)
        self._solved[trees] = self._solved[twins] = True


@built_once
def value_table() -> ValueTable:
    table = ValueTable(solve, np.uint16)
    table.load(CACHE_NAME)
    return table


@built_once
def mirror_table() -> ValueTable:
    """In whole turns. Few games need it, so it is never built whole or saved."""
    return ValueTable(solve_against_mirror, np.uint8)


def warm_up() -> None:
    """Build or load everything, and save it for next time. Any thread may call this."""
    routes_to_pawn_start()
    routes_to_player_start()
    value_table().complete(CACHE_NAME)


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
    return numbers if is_whole and checksum == _checksum(name, [numbers.data]) else None


def save_numbers(name: str, parts: Iterable[Array]) -> None:
    # Unlike `+`, `join` lets other threads run while it copies, provided that it is given bytes.
    pieces = [part.astype(_STORED).tobytes() for part in parts]
    with suppress(InputError):
        write_atomically(cache_folder() / name, b"".join([_checksum(name, pieces), *pieces]))


def _checksum(name: str, pieces: Iterable[bytes | memoryview]) -> bytes:
    """It covers the name, which holds the version, so a renamed file does not pass."""
    checksum = zlib.crc32(name.encode())
    for piece in pieces:
        checksum = zlib.crc32(piece, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)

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
    """A maze and its mirror image have the same values, so only one is solved and stored.

    Until the table is complete, it takes memory only for the mazes that have been asked for.
    """

    def __init__(self, solve: Callable[[Array], Array], dtype: type) -> None:
        masks = maze_table().masks
        self._solve = solve
        self._dtype = dtype
        self._twins = np.searchsorted(masks, transformed(masks, MIRROR))
        self._stored = np.flatnonzero(np.arange(len(masks)) <= self._twins)
        self._solved: dict[int, bytes] = {}
        self._whole: Array | None = None
        self._completing = threading.Lock()

    @property
    def is_complete(self) -> bool:
        return self._whole is not None

    def rows(self, trees: Array) -> Array:
        """[place in `trees`, piece * 16 + pawn]"""
        if self._whole is not None:
            return self._whole.take(trees, axis=0)
        stored = np.minimum(trees, self._twins[trees])
        wanted, solved = stored.tolist(), self._solved
        # Threads need no lock here: if two solve one tree, they write the same numbers.
        for batch in in_batches(np.array(sorted({tree for tree in wanted if tree not in solved}))):
            found = self._solve(batch).astype(self._dtype)
            solved.update(zip(batch.tolist(), (row.tobytes() for row in found), strict=True))
        rows = np.frombuffer(b"".join(solved[tree] for tree in wanted), self._dtype)
        rows = rows.reshape(-1, _PAIRS)
        return np.where((stored == trees)[:, None], rows, rows.take(_MIRRORED_PAIRS, axis=1))

    def load(self, name: str) -> None:
        saved = load_numbers(name, len(self._stored) * _PAIRS)
        if saved is not None:
            self._fill(in_batches(saved.reshape(-1, _PAIRS)))

    def complete(self, name: str) -> None:
        """Solve every maze, and save the table under that name."""
        with self._completing:
            if not self.is_complete:
                batches = in_batches(self._stored)
                self._fill(self._solve(trees).reshape(-1, _PAIRS) for trees in batches)
                save_numbers(name, map(self.rows, batches))

    def _fill(self, parts: Iterable[Array]) -> None:
        """`parts` are the rows of the stored trees, in batches."""
        whole = np.empty((len(self._twins), _PAIRS), self._dtype)
        for trees, rows in zip(in_batches(self._stored), parts, strict=True):
            whole[trees] = rows
            whole[self._twins[trees]] = rows.take(_MIRRORED_PAIRS, axis=1)
        self._whole, self._solved = whole, {}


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

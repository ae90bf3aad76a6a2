"""The value table of every maze: loaded from the cache, or solved as mazes are asked for.

Advice never waits for the whole table. It is the same before and after `warm_up`, only slower.
"""

import threading

import numpy as np

from ..rules.grid import CELLS
from . import cache
from .arrays import Array, built_once
from .forest import forest, routes_to_pawn_start, routes_to_player_start
from .prior import MIRROR, transformed
from .values import solve

# Raise the number whenever `values.solve` changes its results.
CACHE_NAME = "values-1.bin"

_PAIRS = len(CELLS) ** 2
_BATCH = 256  # small enough for the processor's cache
_MIRRORED_PAIRS = np.array([MIRROR[you] * 16 + MIRROR[pawn] for you in CELLS for pawn in CELLS])


class ValueTable:
    """A maze and its mirror image have the same values, so only one is solved and stored."""

    def __init__(self) -> None:
        masks = forest().masks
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
                cache.save(CACHE_NAME, self._values.take(self._stored, axis=0))
                self.is_complete = True

    def _solve(self, trees: Array) -> None:
        # Threads need no lock here: if two solve one tree, they write the same numbers.
        missing = np.unique(np.minimum(trees, self._twins[trees])[~self._solved[trees]])
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            self._fill(batch, solve(batch).reshape(-1, _PAIRS))

    def _load(self) -> bool:
        saved = cache.load(CACHE_NAME, len(self._stored) * _PAIRS)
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

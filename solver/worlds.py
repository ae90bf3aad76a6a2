"""The mazes that an unseen grid may still be, and where both pieces stand in each.

The player keeps these for the hidden grid, and an honest opponent for the player's.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..rules.buttons import Button
from ..rules.grid import PAWN_START, PLAYER_START
from .mazes import Array, built_once, maze_table


class Sample(NamedTuple):
    """Worlds that count equally: a likely one may appear several times."""

    trees: Array
    you: Array
    pawn: Array


@dataclass(frozen=True, eq=False)
class Worlds:
    """Presses are public, so each maze fixes both positions. Only digs rule mazes out."""

    trees: Array
    you: Array  # the player's piece, whoever keeps these
    pawn: Array

    def __len__(self) -> int:
        return len(self.trees)

    @property
    def weights(self) -> Array:
        return maze_table().weights.take(self.trees)

    def after_press(self, slide: Button) -> "Worlds":
        you = maze_table().reached(self.trees, self.you, self.pawn, slide)
        return Worlds(self.trees, you, self.pawn)

    def after_reply(self, slide: Button) -> "Worlds":
        pawn = maze_table().reached(self.trees, self.pawn, self.you, slide)
        return Worlds(self.trees, self.you, pawn)

    def dug_by_player(self, dig: Button) -> Array:
        return maze_table().reached(self.trees, self.you, self.pawn, dig)

    def dug_by_pawn(self, dig: Button) -> Array:
        return maze_table().reached(self.trees, self.pawn, self.you, dig)

    def where(self, possible: Array) -> "Worlds":
        if possible.all():
            return self
        kept = np.flatnonzero(possible)
        return Worlds(self.trees.take(kept), self.you.take(kept), self.pawn.take(kept))

    def spread(self, size: int) -> tuple[Array, int]:
        """The places of `size` worlds at even steps of weight, and the total weight.

        Even steps need no random numbers, and err less than independent draws.
        """
        running = self.weights.cumsum()
        total = int(running[-1])
        marks = np.arange(1, 2 * size, 2, dtype=np.int64) * total // (2 * size)
        return np.searchsorted(running, marks, side="right"), total

    def sample(self, places: Array) -> Sample:
        return Sample(self.trees.take(places), self.you.take(places), self.pawn.take(places))


@built_once
def all_worlds() -> Worlds:
    count = len(maze_table().masks)
    you, pawn = (np.full(count, cell, np.uint8) for cell in (PLAYER_START, PAWN_START))
    return Worlds(np.arange(count, dtype=np.int32), you, pawn)


Start = TypeVar("Start")
Step = TypeVar("Step")
State = TypeVar("State")

# Enough for some undoing, and for going back and forth between a bomb's modules.
_KEPT = 64


class HistoryCache(Generic[Start, Step, State]):
    """Folds steps into a state, going on from the longest beginning that it has seen lately."""

    def __init__(
        self, begin: Callable[[Start], State], advance: Callable[[State, Step], State]
    ) -> None:
        self._begin = begin
        self._advance = advance
        self._recent: deque[tuple[Start, tuple[Step, ...], State]] = deque(maxlen=_KEPT)

    def state_after(self, start: Start, steps: tuple[Step, ...]) -> State:
        done, state = self._nearest(start, steps)
        for count in range(done + 1, len(steps) + 1):
            state = self._advance(state, steps[count - 1])
            self._recent.appendleft((start, steps[:count], state))
        return state

    def _nearest(self, start: Start, steps: tuple[Step, ...]) -> tuple[int, State]:
        done, nearest = 0, None
        # A copy, since another thread may add to it meanwhile.
        for its_start, its_steps, state in self._recent.copy():
            count = len(its_steps)
            if done < count <= len(steps) and its_steps == steps[:count] and its_start == start:
                done, nearest = count, state
        return done, self._begin(start) if nearest is None else nearest

"""The mazes that an unseen grid may still be, and where both pieces stand in each.

The player keeps these for the hidden grid, and an honest opponent for the player's.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..rules.buttons import Button
from ..rules.grid import PAWN_START, PLAYER_START
from .mazes import Array, built_once, maze_table
from .par import stored_turns

SAMPLE_SIZE = 256
_WEIGHT_BITS = 30  # of the total, so that sums fit in 32 bits


class Sample(NamedTuple):
    """Worlds that count equally: a likely one may appear several times."""

    trees: Array
    you: Array
    pawn: Array


@dataclass(frozen=True, eq=False)
class Candidates:
    """The mazes that are still possible. Slides leave them alone, so their samples are kept."""

    trees: Array
    weights: Array  # whole numbers above 0, in proportion to the chances

    @cached_property
    def total(self) -> int:
        return int(self.weights.sum())

    @cached_property
    def spread(self) -> Array:
        """The places of a sample, at even steps of weight."""
        return _evenly_spread(self.weights)

    @cached_property
    def spread_by_length(self) -> Array:
        """The same with the mazes in order of the turns that they take, which errs much less."""
        order = np.argsort(stored_turns()[0].take(self.trees), kind="stable")
        return order.take(_evenly_spread(self.weights.take(order)))


@dataclass(frozen=True, eq=False)
class Worlds:
    """Presses are public, so each maze fixes both positions. Only digs rule mazes out."""

    candidates: Candidates
    you: Array  # the player's piece, whoever keeps these
    pawn: Array

    def __len__(self) -> int:
        return len(self.trees)

    @property
    def trees(self) -> Array:
        return self.candidates.trees

    @property
    def weights(self) -> Array:
        return self.candidates.weights

    @property
    def sample(self) -> Sample:
        return self.at(self.candidates.spread)

    def after_press(self, slide: Button) -> "Worlds":
        return replace(self, you=maze_table().reached(self.trees, self.you, self.pawn, slide))

    def after_reply(self, slide: Button) -> "Worlds":
        return replace(self, pawn=maze_table().reached(self.trees, self.pawn, self.you, slide))

    def dug_by_player(self, dig: Button) -> Array:
        return maze_table().reached(self.trees, self.you, self.pawn, dig)

    def dug_by_pawn(self, dig: Button) -> Array:
        return maze_table().reached(self.trees, self.pawn, self.you, dig)

    def where(self, possible: Array) -> "Worlds":
        if possible.all():
            return self
        kept = np.flatnonzero(possible)
        trees, you, pawn = self.at(kept)
        return Worlds(Candidates(trees, self.weights.take(kept)), you, pawn)

    def reweighed(self, likelihoods: Array) -> "Worlds":
        """No weight falls to 0, so what is certain never rests on a guess about the opponent."""
        weights = self.weights.astype(np.int64) * likelihoods
        weights >>= max(0, int(weights.sum()).bit_length() - _WEIGHT_BITS)
        candidates = Candidates(self.trees, np.maximum(weights, 1).astype(np.int32))
        return replace(self, candidates=candidates)

    def at(self, places: Array) -> Sample:
        return Sample(self.trees.take(places), self.you.take(places), self.pawn.take(places))


def _evenly_spread(weights: Array) -> Array:
    """Even steps need no random numbers, and err less than independent draws."""
    running = weights.cumsum()
    marks = np.arange(1, 2 * SAMPLE_SIZE, 2, dtype=np.int64) * int(running[-1]) // (2 * SAMPLE_SIZE)
    return np.searchsorted(running, marks, side="right")


@built_once
def all_worlds() -> Worlds:
    count = len(maze_table().masks)
    you, pawn = (np.full(count, cell, np.uint8) for cell in (PLAYER_START, PAWN_START))
    return Worlds(Candidates(np.arange(count, dtype=np.int32), maze_table().weights), you, pawn)


Start = TypeVar("Start")
Step = TypeVar("Step")
State = TypeVar("State")

# Enough for some undoing, and for going back and forth between a bomb's modules.
_KEPT = 32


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

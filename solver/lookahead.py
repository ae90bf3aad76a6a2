"""Playing every pair of presses on a sample of worlds.

A press's *regret* in a world is the turns that it costs a player who sees that world, over the best
press there. The least total regret of one press for all worlds is the price of not seeing.
The last axis of every array runs over the sample.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import SLIDES
from ..rules.grid import CELLS, DIRECTIONS, PAWN_START
from .mazes import DIGGING, PRESSES, SLIDING, Array, maze_table
from .tables import value_table
from .values import TURN
from .worlds import Sample

_COUNTS = len(SLIDES) // len(DIRECTIONS)
# Near the golden section of the 108 tickets, so that any run of worlds gets an even mix of replies.
_REPLY_STRIDE = 67


class Ply(NamedTuple):
    """Every press from some positions."""

    reached: Array  # [..., press, world]: where a slide stops, or what a dig opens
    # [..., press, world]. Floats multiply faster than integers, and are exact here: any sum of
    # these is a whole number below 2**24.
    regrets: Array
    values: Array  # [..., world]: the turns needed with the best press


class Lookahead(NamedTuple):
    sample: Sample
    first: Ply
    # Several slides often stop on the same cells in every world, and are followed only once.
    distinct: list[int]  # the places in `PRESSES` of those followed
    same_as: list[int]  # [slide]: a place in `distinct`
    after: Sample  # [distinct slide, world]: the positions once the pawn has replied
    second: Ply  # from there


def look_ahead(sample: Sample, reply_odds: Array) -> Lookahead:
    """`reply_odds` holds the weight of each direction in the pawn's reply to a slide."""
    trees, you, pawn = sample
    first = every_press(trees, you, pawn)
    distinct, same_as = _distinct_rows(first.reached[SLIDING])
    slid = first.reached.take(distinct, axis=0)
    replies = _replies(tuple(reply_odds.tolist()), len(trees))
    situations = maze_table().situations(trees, pawn, slid).astype(np.int32)
    pawns = maze_table().by_situation.take(situations * len(PRESSES) + replies)
    after = Sample(trees, slid, pawns)
    return Lookahead(sample, first, distinct, same_as, after, every_press(*after))


def worth_of_replies(sample: Sample) -> Array:
    """[direction]: the total turns left if the pawn slides that way."""
    trees, you, pawn = sample
    pawns = maze_table().reached_by_all(trees, pawn, you)[SLIDING]
    values = value_table().covering(trees).take(trees * len(CELLS) ** 2 + you * 16 + pawns)
    return values.reshape(len(DIRECTIONS), -1).sum(axis=1, dtype=np.int64) // _COUNTS


def every_press(trees: Array, you: Array, pawn: Array) -> Ply:
    table = value_table().covering(trees)
    reached = maze_table().reached_by_all(trees, you, pawn)
    rows = trees.astype(np.intp) * len(CELLS) ** 2 + pawn
    costs = np.empty(reached.shape, np.uint16)
    costs[..., SLIDING, :] = table.take(rows[..., None, :] + reached[..., SLIDING, :] * 16)
    misses = reached[..., DIGGING, :] != PAWN_START
    best = costs[..., SLIDING, :].min(axis=-2) * misses.all(axis=-2)
    # A dig that does not win leaves everything where it was, a turn later.
    costs[..., DIGGING, :] = (best[..., None, :] + TURN) * misses
    costs -= best[..., None, :]
    return Ply(reached, costs.astype(np.float32), best + TURN)


def _distinct_rows(rows: Array) -> tuple[list[int], list[int]]:
    keys = [row.tobytes() for row in rows]
    distinct = list(dict.fromkeys(keys))
    return [keys.index(key) for key in distinct], [distinct.index(key) for key in keys]


@lru_cache(maxsize=512)
def _replies(odds: tuple[int, ...], count: int) -> Array:
    """A reply for each world, as a place in `PRESSES`."""
    tickets = np.repeat(np.arange(len(SLIDES)), np.repeat(odds, _COUNTS))
    return tickets.take(np.arange(count) * _REPLY_STRIDE % len(tickets))

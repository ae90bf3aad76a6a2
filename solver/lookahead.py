"""Pricing every press: play it on a sample of worlds, and ask a network about what it leads to.

A *branch* is what the player may know a turn later. A slide has one, in which each world gets one
of the likely replies. A dig has one for each thing that it may show, apart from a win.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..rules.buttons import SLIDES
from ..rules.grid import PAWN_START
from ..rules.turns import Observation
from .belief import Belief
from .mazes import BLOCKED, DIGGING, MIRRORED_SLIDES, PRESSES, SLIDING, Array, maze_table
from .measures import ONE, SIGHTED_TURNS, measures_of, own_measures
from .mirror import MIRROR_OPPONENT
from .own_grid import DIG_ODDS, OwnGrid, own_moves
from .replies import sample_replies
from .worlds import Sample

# About what one more turn for a player who sees the grid costs one who does not.
_BLIND_OVER_SIGHTED = 1.2


class Branches(NamedTuple):
    """Each field has an entry for each branch."""

    presses: Array  # places in `PRESSES`, in rising order
    dug: Array  # what the press shows; `BLOCKED` for a slide
    chances: Array  # given the press, out of `ONE`
    measures: list[Array]
    turns_left: Array  # by the network

    def prices(self) -> Array:
        """[press]: the turns that the round should still take, the press included."""
        weighted = np.bincount(self.presses, self.chances * self.turns_left, len(PRESSES))
        return ONE + weighted.astype(np.int64) // ONE

    def safe_prices(self, grid: OwnGrid) -> Array:
        """The same, but infinite for a dig that is useless or that risks a strike."""
        risky = np.array([grid.risks_strike(press) for press in PRESSES])
        return np.where(self.useful_presses(grid) & ~risky, self.prices(), np.inf)

    def branch_of(self, seen: Observation) -> int | None:
        """None if no world of the sample would have shown that."""
        dug = BLOCKED if seen.dug is None else seen.dug
        found = np.flatnonzero((self.presses == PRESSES.index(seen.press)) & (self.dug == dug))
        return int(found[0]) if len(found) else None

    def luck_until(self, later: "Branches", branch: int) -> float:
        """The turns saved between a branch and the real position, mostly by the reply.

        It goes by the value table, whose errors do not lean either way, so it averages zero.
        """
        turns = later.measures[SIGHTED_TURNS][:, 0]
        # The branches of any one dig share out the present position, apart from its wins.
        of_one_dig = later.presses == DIGGING.start
        present = ONE + later.chances[of_one_dig] @ (turns[of_one_dig] - ONE) / ONE
        expected = self.measures[SIGHTED_TURNS][branch, 0]
        return float(_BLIND_OVER_SIGHTED * (expected - present) / ONE)

    def useful_presses(self, grid: OwnGrid) -> Array:
        """[press]: false for a dig that can neither win, show anything nor steer the opponent."""
        useful = np.ones(len(PRESSES), bool)
        useful[self.presses[self.chances == ONE]] = grid.dig_may_steer
        useful[SLIDING] = True
        return useful


def look_ahead(belief: Belief, network: Callable[[Array], Array]) -> Branches:
    table, (trees, you, pawn) = maze_table(), belief.sample
    reached = table.reached_by_all(trees, you, pawn)

    # Slides that end on the same cells in every world are followed once, unless mirrored.
    is_mirror = belief.grid.opponent == MIRROR_OPPONENT
    distinct, same_as = _distinct_rows(MIRRORED_SLIDES if is_mirror else reached[SLIDING])
    slid = Sample(trees, reached.take(distinct, axis=0), pawn)
    replies = sample_replies(belief.grid, belief.opponents_worlds, slid)
    pawns = table.reached_by(trees, pawn, slid.you, replies)
    positions = Sample(trees, np.vstack([you, slid.you]), np.vstack([pawn, pawns]))

    shown = _tallies(reached[DIGGING], BLOCKED + 1)
    shown[:, PAWN_START] = 0
    digs, dug = np.nonzero(shown)
    members = np.ones((len(SLIDES) + len(digs), ONE), bool)
    members[len(SLIDES) :] = reached[DIGGING].take(digs, axis=0) == dug[:, None]
    rows = np.concatenate([same_as + 1, np.zeros_like(digs)])
    own = np.empty((len(rows), own_measures(belief.grid).shape[-1]), np.int64)
    own[SLIDING] = _own_after_slides(belief.grid, _tallies(replies, len(SLIDES))[same_as])
    own[len(SLIDES) :] = _own_after_dig(belief.grid)
    measures = measures_of(positions, rows, members, own, is_mirror)
    return Branches(
        presses=np.concatenate([np.arange(len(SLIDES)), len(SLIDES) + digs]),
        dug=np.concatenate([np.full(len(SLIDES), BLOCKED), dug]),
        chances=members.sum(axis=1),
        measures=measures,
        turns_left=np.maximum(network(np.concatenate(measures, axis=1)), ONE),
    )


def _own_after_slides(grid: OwnGrid, reply_counts: Array) -> Array:
    stops = own_moves(grid.maze, grid.dig_rule).stops
    you = stops[grid.you, grid.pawn]
    by_reply = own_measures(grid)[grid.remembered, you[:, None], stops[grid.pawn, you]]
    return (reply_counts[:, None] @ by_reply)[:, 0] // ONE


def _own_after_dig(grid: OwnGrid) -> Array:
    chance = grid.chance_to_remember * ONE // DIG_ODDS
    either = own_measures(grid)[[grid.remembered, grid.pawn], grid.you, grid.pawn]
    return np.array([ONE - chance, chance], np.int64) @ either // ONE


def _distinct_rows(rows: Array) -> tuple[list[int], Array]:
    """The first of each set of equal rows, and for every row the place of its set."""
    keys = [row.tobytes() for row in rows]
    distinct = list(dict.fromkeys(keys))
    return [keys.index(key) for key in distinct], np.array([distinct.index(key) for key in keys])


def _tallies(labels: Array, count: int) -> Array:
    """[row, label]: in how many worlds each of `count` labels occurs."""
    bins = labels + np.arange(0, len(labels) * count, count)[:, None]
    return np.bincount(bins.ravel(), minlength=len(labels) * count).reshape(len(labels), -1)

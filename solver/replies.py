"""The player's model of the opponent: which replies to expect, and what a reply gives away.

The player sees the own grid, so it knows all that an honest opponent has learnt about it. The one
thing that it lacks to foresee a reply is the hidden maze, and only the warden's depend on that.
"""

from functools import cache, lru_cache

import numpy as np

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.classic import PeekingView, classic_odds
from .mazes import MIRRORED_SLIDES, SLIDING, Array, maze_table, paths_from
from .mirror import MIRROR_OPPONENT
from .opponents import LEVELS, Level, attacking_costs, best_digs
from .own_grid import CLASSIC, OwnGrid
from .worlds import Sample, Worlds

_PLANNED = len(SLIDES)  # in place of a slide that is picked by chance
_TICKETS_AN_IDLE_SLIDE = 20  # if all slides were idle
# Shares no factor with the number of tickets, so any run of worlds gets an even mix of replies.
_STRIDE = 67
_RANKS = 16  # more than there are slides
_CHUNK = 4096  # worlds at a time, which keeps the arrays in the processor's cache


def sample_replies(grid: OwnGrid, opponents_worlds: Worlds | None, slid: Sample) -> Array:
    """[slide, world]: one reply for each, as a place in `SLIDES`, in their true proportions."""
    count = len(slid.trees)
    if grid.opponent == CLASSIC:
        odds = tuple(int(grid.reply_odds[reply.direction]) for reply in SLIDES)
        return np.broadcast_to(_dealt(odds, count), slid.you.shape)
    if grid.opponent == MIRROR_OPPONENT:
        return np.broadcast_to(MIRRORED_SLIDES[:, None], slid.you.shape)
    level = LEVELS[grid.opponent]
    idle = level.idle_slides * _TICKETS_AN_IDLE_SLIDE // 100
    dealt = _dealt((idle,) * len(SLIDES) + ((_TICKETS_AN_IDLE_SLIDE - idle) * len(SLIDES),), count)
    if opponents_worlds is not None:
        # The press seldom changes where the pawn can go on the own grid, so it is left out.
        ranks = _ranks(level, opponents_worlds, None)[:, None]
        keys = ranks + _RANKS * _clearances(slid) if level.blocks else ranks
        planned = (keys * _RANKS + _tie_breaks(count)).argmin(axis=-2)
        dealt = np.where(dealt == _PLANNED, planned, dealt)
    return np.broadcast_to(dealt, slid.you.shape)


def strike_chance(grid: OwnGrid, opponents_worlds: Worlds | None, press: Button) -> float:
    """The chance that the reply to a press is a strike, if the press does not win."""
    if not grid.risks_strike(press):
        return 0
    if grid.opponent == MIRROR_OPPONENT:
        return 1
    if grid.opponent == CLASSIC:
        odds = dict(classic_odds(PeekingView(grid.maze, grid.pawn, grid.remembered), digging=True))
    else:
        idle = LEVELS[grid.opponent].idle_digs
        planned = DIGS if opponents_worlds is None else best_digs(opponents_worlds)
        odds = {
            dig: idle / len(DIGS) + (100 - idle) * (dig in planned) / len(planned) for dig in DIGS
        }
    return sum(odds[reply] for reply in odds if grid.is_struck_by(reply)) / sum(odds.values())


def blocking_likelihoods(
    level: Level, opponents_worlds: Worlds, press: Button, reply: Button, slid: Worlds
) -> Array:
    """[world]: how likely a blocking opponent is to give this reply, out of 1,200."""
    ranks = _ranks(level, opponents_worlds, press).astype(np.uint8)[:, None]
    planned = (100 - level.idle_slides) * len(SLIDES)
    shares = np.array([0] + [planned // ties for ties in range(1, len(SLIDES) + 1)], np.int16)
    parts = []
    for start in range(0, len(slid), _CHUNK):
        part = slice(start, start + _CHUNK)
        keys = ranks + _RANKS * _clearances(
            Sample(slid.trees[part], slid.you[part], slid.pawn[part])
        )
        is_best = keys == keys.min(axis=0)
        parts.append(is_best.sum(axis=0, dtype=np.uint8) * is_best[SLIDES.index(reply)])
    return level.idle_slides + shares.take(np.concatenate(parts))


def _ranks(level: Level, opponents_worlds: Worlds, press: Button | None) -> Array:
    """[slide]: how many others the opponent prefers for its attack."""
    costs = attacking_costs(opponents_worlds, press)
    usable = np.array([costs[s] if s.steps <= level.stride else np.inf for s in SLIDES])
    return (usable < usable[:, None]).sum(axis=1)


def _clearances(positions: Sample) -> Array:
    """[..., slide, world]: how far each reply leaves the pawn from the piece's route to D1."""
    trees, you, pawn = positions
    pawns = maze_table().reached_by_all(trees, pawn, you)[..., SLIDING, :]
    return np.bitwise_count(paths_from(trees, pawns) & ~paths_from(trees, you)[..., None, :])


@lru_cache(maxsize=512)
def _dealt(odds: tuple[int, ...], count: int) -> Array:
    tickets = np.repeat(np.arange(len(odds)), odds)
    return tickets.take(np.arange(count) * _STRIDE % len(tickets))


@cache
def _tie_breaks(count: int) -> Array:
    """[slide, world]: a fixed, shuffled order of the slides for each world."""
    chance = Chance("ties")
    return np.array([chance.shuffled(range(len(SLIDES))) for _ in range(count)]).T

"""Steering the classic opponent.

Its odds depend on where its pawn stands on the own grid, and where it last dug with success. The
player's slides can hem it in, and the player's digs make it dig. Left alone, it may never press
the one direction that would clear the way on the hidden grid.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES
from ..rules.grid import CELLS, DIRECTIONS, Cell, Direction
from ..rules.maze import Maze
from .arrays import Array
from .forest import PRESSES, SLIDING
from .measures import ONE, Influence
from .own_grid import SLIDE_ODDS, OwnGrid, slide_odds
from .values import TURN

_DIRECTION_OF_SLIDE = np.array([slide.direction for slide in SLIDES])
# By the weight of a direction: high for one that is seldom or never pressed.
_RARITY = 4 * ONE // (np.arange(SLIDE_ODDS + 1) + 3)


class Habits(NamedTuple):
    """How the opponent slides. The fields are those of `Situation`."""

    steered: int
    narrowness: int
    up_odds: int
    right_odds: int


_NARROWNESS = Habits._fields.index("narrowness")


def influence_of(grid: OwnGrid, worth: Array) -> tuple[Influence, Habits]:
    """`worth` holds the total turns left in the sample if the pawn slides in each direction."""
    worth = worth - worth.sum() // len(DIRECTIONS)
    tendencies, known = _tendencies(grid.maze, grid.opponent, grid.remembered)
    habits = np.concatenate([(tendencies @ worth // (SLIDE_ODDS * TURN))[None], known])
    passing, lasting = habits[:, : len(CELLS)], habits[:, len(CELLS) :]

    pawns, threats = grid.after_slides()
    odds = tendencies[grid.pawn].take(_DIRECTION_OF_SLIDE)
    total = max(1, int(odds.sum()))
    if_remembered = lasting - lasting[:, grid.remembered, None]
    by_slides = passing.take(pawns, axis=1) @ odds // total - passing[:, grid.pawn, None]
    by_digs = if_remembered[:, grid.pawn, None] * grid.chance_to_remember(ONE) // ONE
    by_press = np.concatenate([by_slides, by_digs.repeat(len(DIGS), axis=1)], axis=1)
    steering, narrowing, upward, rightward = by_press
    threat, opening = np.zeros((2, len(PRESSES)), np.int64)
    threat[SLIDING] = ONE * (threats @ odds) // total
    opening[SLIDING] = if_remembered[_NARROWNESS].take(pawns) @ odds // total
    influence = Influence(threat, steering, narrowing, upward, rightward, opening)
    return influence, Habits(*lasting[:, grid.remembered].tolist())


@lru_cache(maxsize=64)
def _tendencies(maze: Maze, opponent: str, remembered: Cell) -> tuple[Array, Array]:
    """The odds with the pawn on each cell, then with each cell remembered, as [case, direction].

    Beside them, as [field, case], are the fields of `Habits` after the first.
    """
    all_odds = slide_odds(maze, opponent)
    # A remembered cell lasts while the pawn wanders, so its odds are those of the whole grid.
    odds = np.concatenate([all_odds[remembered], all_odds.sum(axis=1) // len(CELLS)])
    chances = odds * ONE // SLIDE_ODDS
    narrowness = _RARITY.take(odds).sum(axis=1)
    return odds, np.array([narrowness, chances[:, Direction.UP], chances[:, Direction.RIGHT]])

"""The grid that the player can track exactly: its threats, and how the opponent will reply."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.classic import PeekingView, classic_odds
from ..rules.grid import CELLS, DIRECTIONS, PAWN_START, PLAYER_START, Cell
from ..rules.maze import Maze
from ..rules.turns import DigRule, dig, is_threat, slide
from .mazes import Array
from .mirror import MIRROR_OPPONENT, mirrored

CLASSIC = "classic"
SLIDE_ODDS = 36  # what the weights of the four directions add up to
DIG_ODDS = 8  # the same for the four digs


class OwnGrid(NamedTuple):
    maze: Maze
    opponent: str
    dig_rule: DigRule
    you: Cell = PLAYER_START
    pawn: Cell = PAWN_START
    remembered: Cell = PAWN_START  # by the classic opponent

    @property
    def threatened(self) -> bool:
        return is_threat(self.maze, self.you, self.pawn, self.dig_rule)

    def risks_strike(self, press: Button) -> bool:
        """Whether this press, unless it wins, could be answered by a strike."""
        if self.opponent == MIRROR_OPPONENT:
            return press.digs and self.is_struck_by(mirrored(press))
        return press.digs and self.threatened

    def is_struck_by(self, reply: Button) -> bool:
        return self.pawn_digs(reply) == PLAYER_START

    def pawn_digs(self, reply: Button) -> Cell | None:
        return dig(self.maze, self.pawn, self.you, reply, self.dig_rule)

    def after(self, press: Button, reply: Button) -> "OwnGrid":
        if press.digs:
            return self if self.pawn_digs(reply) is None else self._replace(remembered=self.pawn)
        you = slide(self.maze, self.you, self.pawn, press)
        return self._replace(you=you, pawn=slide(self.maze, self.pawn, you, reply))

    @property
    def reply_odds(self) -> Array:
        """[direction]: the weights of the opponent's reply to a slide."""
        return slide_odds(self.maze, self.opponent)[self.remembered, self.pawn]

    @property
    def chance_to_remember(self) -> int:
        """Out of `DIG_ODDS`, that a dig now makes the classic opponent remember its cell."""
        odds = remembering_odds(self.maze, self.opponent, self.dig_rule)
        return int(odds[self.remembered, self.you, self.pawn])

    @property
    def dig_may_steer(self) -> bool:
        """Whether a dig now may change the odds of the opponent's slides."""
        return self.pawn != self.remembered and self.chance_to_remember > 0


class OwnMoves(NamedTuple):
    stops: Array  # [mover, rival, slide]: where the slide ends
    pawn_digs: Array  # [piece, pawn, dig]: whether it is not blocked
    threats: Array  # [piece, pawn]


@lru_cache(maxsize=16)
def slide_odds(maze: Maze, opponent: str) -> Array:
    """[remembered cell, pawn's cell, direction]: the weights of the reply to a slide.

    Only the classic opponent's follow from the own grid. The others' are given as even.
    """
    if opponent != CLASSIC:
        return np.full((len(CELLS), len(CELLS), len(DIRECTIONS)), SLIDE_ODDS // len(DIRECTIONS))

    def odds(remembered: Cell, pawn: Cell) -> list[int]:
        weights = [0] * len(DIRECTIONS)
        for reply, weight in classic_odds(PeekingView(maze, pawn, remembered), digging=False):
            weights[reply.direction] = weight
        return weights

    # Each cell adds its own part to the weights, so a row and a column give all the rest.
    by_memory = np.array([odds(cell, PAWN_START) for cell in CELLS])
    by_pawn = np.array([odds(PAWN_START, cell) for cell in CELLS])
    return by_memory[:, None] + (by_pawn - by_pawn[PAWN_START])


@lru_cache(maxsize=16)
def remembering_odds(maze: Maze, opponent: str, dig_rule: DigRule) -> Array:
    """[remembered cell, piece, pawn]: the weight of the digs that would make it remember anew."""
    by_memory = [dict(classic_odds(PeekingView(maze, PAWN_START, cell), True)) for cell in CELLS]
    odds = np.array([[weights.get(reply, 0) for reply in DIGS] for weights in by_memory])
    chances = own_moves(maze, dig_rule).pawn_digs @ odds.T * DIG_ODDS // odds.sum(axis=1)
    return chances.transpose(2, 0, 1) * (opponent == CLASSIC)


@lru_cache(maxsize=16)
def own_moves(maze: Maze, dig_rule: DigRule) -> OwnMoves:
    stops = np.empty((len(CELLS), len(CELLS), len(SLIDES)), np.uint8)
    for mover in CELLS:
        # Most rivals are out of the way, so the rules are asked only about the others.
        free = [slide(maze, mover, mover, button) for button in SLIDES]
        stops[mover] = free
        for rival in set(free):
            stops[mover, rival] = [slide(maze, mover, rival, button) for button in SLIDES]
    cases = product(CELLS, CELLS, DIGS)
    dug = np.array([dig(maze, pawn, you, reply, dig_rule) for you, pawn, reply in cases], float)
    dug = dug.reshape(len(CELLS), len(CELLS), len(DIGS))
    return OwnMoves(stops, ~np.isnan(dug), (dug == PLAYER_START).any(axis=2))

"""The grid that the player can track exactly: its threats, and how the opponent will reply."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import SLIDES, Button
from ..rules.classic import PeekingView, classic_odds
from ..rules.grid import CELLS, DIRECTIONS, PAWN_START, PLAYER_START, Cell
from ..rules.maze import Maze
from ..rules.turns import DigRule, dig, is_threat, slide
from .mazes import Array
from .values import DRIFT

CLASSIC = "classic"
SLIDE_ODDS = 36  # what the weights of the four directions add up to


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

    def chance_to_remember(self, certain: int) -> int:
        """The chance, out of `certain`, that a dig now makes the opponent remember its cell."""
        odds = classic_odds(PeekingView(self.maze, self.pawn, self.remembered), digging=True)
        hits = sum(weight for reply, weight in odds if self.pawn_digs(reply) is not None)
        return certain * hits // sum(weight for _, weight in odds)

    def after_slides(self) -> tuple[Array, Array]:
        """[press, reply]: where the pawn would stand, and whether it would be a threat."""
        stops, threats = _moves(self.maze, self.dig_rule)
        you = stops[self.you, self.pawn]
        pawn = stops[self.pawn, you]
        return pawn, threats[you[:, None], pawn]


@lru_cache(maxsize=16)
def slide_odds(maze: Maze, opponent: str) -> Array:
    """[remembered cell, pawn's cell, direction]: the weights of the reply to a slide."""
    if opponent != CLASSIC:
        # Its choices follow from the maze that the player cannot see, so the table's guess stands.
        guess = np.array(DRIFT) * (SLIDE_ODDS // sum(DRIFT))
        return np.tile(guess, (len(CELLS), len(CELLS), 1))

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
def _moves(maze: Maze, dig_rule: DigRule) -> tuple[Array, Array]:
    """[mover, rival, slide]: where it stops. [piece, pawn]: whether that is a threat."""
    stops = np.empty((len(CELLS), len(CELLS), len(SLIDES)), np.uint8)
    threats = np.zeros((len(CELLS), len(CELLS)), bool)
    for mover in CELLS:
        # Most rivals are out of the way, so the rules are asked only about the others.
        free = [slide(maze, mover, mover, button) for button in SLIDES]
        stops[mover] = free
        for rival in set(free):
            stops[mover, rival] = [slide(maze, mover, rival, button) for button in SLIDES]
    for pawn in maze.exits[PLAYER_START]:
        if pawn is not None:
            threats[:, pawn] = [is_threat(maze, you, pawn, dig_rule) for you in CELLS]
    return stops, threats

"""All that the player can know about a round, worked out from what it has been shown."""

from dataclasses import dataclass, replace

import numpy as np

from ..common.errors import InputError
from ..rules.buttons import BUTTONS, DIGS, Button
from ..rules.grid import CELLS, EDGES, NEIGHBOURS, PAWN_START, Cell, Edge
from ..rules.honest import Exchange
from ..rules.maze import Maze
from ..rules.turns import DigRule, Observation, Result
from .mazes import BLOCKED, Array, maze_table
from .opponents import LEVELS, worlds_after
from .own_grid import CLASSIC, OwnGrid
from .replies import blocking_likelihoods, strike_chance
from .worlds import Sample, Worlds, all_worlds


@dataclass(frozen=True, eq=False)
class Belief:
    """It holds every hidden maze that fits the digs, weighed as the generator deals it.

    Against the warden, a maze is also weighed by how well it explains the warden's slides.
    """

    grid: OwnGrid
    worlds: Worlds
    opponents_worlds: Worlds | None  # what an opponent that plans takes the own grid to be
    turn_count: int = 0
    turns_since_news: int = 0  # since a dig last ruled out a maze
    result: Result = Result.OPEN

    @staticmethod
    def start(own: Maze, opponent: str = CLASSIC, dig_rule: DigRule = DigRule.MANUAL) -> "Belief":
        plans = opponent in LEVELS and LEVELS[opponent].plans
        grid, worlds = OwnGrid(own, opponent, dig_rule), all_worlds()
        return Belief(grid, worlds, worlds if plans else None)

    def after(self, observation: Observation) -> "Belief":
        """The belief a turn later. Raises `InputError` if that turn cannot have happened.

        A green dig with no flash means that the flash fell on the white square.
        """
        if self.result is not Result.OPEN:
            raise InputError("errors.turn.after_end")
        if observation.result is not Result.OPEN:
            return self._ended(observation.press, observation.result)
        press, dug, reply = observation.press, observation.dug, _reply_in(observation)
        if press.digs:
            _require(dug != PAWN_START and not self.grid.is_struck_by(reply))
            fits = self.worlds.dug_by_player(press) == (BLOCKED if dug is None else dug)
            later = self._next(self.worlds.where(fits))
        else:
            _require(dug is None)
            later = self._next(self._worlds_after_slides(press, reply))
        theirs = self.opponents_worlds
        if theirs is not None:
            pawn_dug = self.grid.pawn_digs(reply) if press.digs else None
            theirs = worlds_after(theirs, Exchange(press, reply, pawn_dug))
        return replace(later, grid=self.grid.after(press, reply), opponents_worlds=theirs)

    @property
    def weight(self) -> int:
        return self.worlds.candidates.total

    @property
    def candidates(self) -> int:
        return len(self.worlds)

    @property
    def you(self) -> Cell:
        """On the own grid."""
        return self.grid.you

    @property
    def pawn(self) -> Cell:
        """On the own grid."""
        return self.grid.pawn

    @property
    def threatened(self) -> bool:
        """Whether a dig that does not win could be answered by a strike."""
        return self.grid.threatened

    @property
    def sample(self) -> Sample:
        return self.worlds.at(self.worlds.candidates.spread_by_length)

    def allows(self, hidden: Maze) -> bool:
        return hidden.is_perfect and maze_table().tree_of(hidden) in self.worlds.trees

    def wall_odds(self) -> dict[Edge, float]:
        """The chance of a wall on each inner edge of the hidden grid."""
        masks, weights = maze_table().masks.take(self.worlds.trees), self.worlds.weights
        walls = ~masks
        return {
            edge: int(weights @ (walls >> bit & 1)) / self.weight for bit, edge in enumerate(EDGES)
        }

    def piece_odds(self) -> tuple[float, ...]:
        """The chance that the player's piece is on each cell of the hidden grid."""
        return self.odds_by_cell(self.worlds.you)

    def pawn_odds(self) -> tuple[float, ...]:
        return self.odds_by_cell(self.worlds.pawn)

    def white_odds(self, button: Button) -> tuple[float, ...]:
        """The chance that a press digs each cell. All are 0 for a slide."""
        if not button.digs:
            return (0.0,) * len(CELLS)
        return self.odds_by_cell(self.worlds.dug_by_player(button))

    def dig_odds(self, button: Button) -> float:
        """The chance that a press is a dig that is not blocked."""
        return self.odds(self.worlds.dug_by_player(button) != BLOCKED) if button.digs else 0.0

    def win_odds(self, button: Button) -> float:
        return self.odds(self.worlds.dug_by_player(button) == PAWN_START) if button.digs else 0.0

    def strike_odds(self, button: Button) -> float:
        chance = strike_chance(self.grid, self.opponents_worlds, button)
        return chance and chance * (1 - self.win_odds(button))

    def sure_win(self) -> Button | None:
        """The dig that wins in every maze left, if there is one."""
        if self.worlds.you[0] not in NEIGHBOURS[PAWN_START]:
            return None
        wins = (dig for dig in DIGS if (self.worlds.dug_by_player(dig) == PAWN_START).all())
        return next(wins, None)

    def odds(self, happens: Array) -> float:
        """The chance of something that is true or false of each world."""
        return int(self.worlds.weights @ happens) / self.weight

    def odds_by_cell(self, cells: Array) -> tuple[float, ...]:
        """The chance of each cell, given one for each world."""
        totals = np.bincount(cells, self.worlds.weights, len(CELLS))[: len(CELLS)]
        return tuple((totals / self.weight).tolist())

    def _ended(self, press: Button, result: Result) -> "Belief":
        _require(press.digs and (result is Result.SOLVED or self.threatened))
        won = self.worlds.dug_by_player(press) == PAWN_START
        worlds = self.worlds.where(won if result is Result.SOLVED else ~won)
        return replace(self._next(worlds), result=result)

    def _worlds_after_slides(self, press: Button, reply: Button) -> Worlds:
        worlds, theirs = self.worlds.after_press(press), self.opponents_worlds
        if theirs is not None and (level := LEVELS[self.grid.opponent]).blocks:
            worlds = worlds.reweighed(blocking_likelihoods(level, theirs, press, reply, worlds))
        return worlds.after_reply(reply)

    def _next(self, worlds: Worlds) -> "Belief":
        _require(len(worlds) > 0)
        return replace(
            self,
            worlds=worlds,
            turn_count=self.turn_count + 1,
            turns_since_news=self.turns_since_news + 1 if len(worlds) == self.candidates else 0,
        )


def _reply_in(observation: Observation) -> Button:
    press, dug, reply, _ = observation
    if reply is None and dug is not None and BUTTONS[dug].digs:
        reply = BUTTONS[dug]
    if reply is None:
        raise InputError("errors.turn.no_reply", press=press)
    if reply.digs != press.digs:
        raise InputError("errors.turn.wrong_type", press=press, reply=reply)
    return reply


def _require(possible: bool) -> None:
    if not possible:
        raise InputError("errors.belief.impossible")

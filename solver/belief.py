"""All that the player can know about a round, worked out from what it has been shown."""

from dataclasses import dataclass, replace

import numpy as np

from ..common.errors import InputError
from ..rules.buttons import BUTTONS, DIGS, Button
from ..rules.grid import CELLS, EDGES, PAWN_START, Cell, Edge
from ..rules.maze import Maze
from ..rules.turns import DigRule, Observation, Result
from .mazes import BLOCKED, Array, maze_table
from .own_grid import CLASSIC, OwnGrid
from .worlds import Sample, Worlds, all_worlds

SAMPLE_SIZE = 256


@dataclass(frozen=True, eq=False)
class Belief:
    """Exact: it holds every hidden maze that fits the digs, weighed as the generator deals it."""

    grid: OwnGrid
    worlds: Worlds
    sampled: Array  # places in `worlds`, which stay the same until a dig rules some out
    weight: int  # of all the worlds, out of `CERTAIN`
    turn_count: int = 0
    turns_since_news: int = 0  # since a dig last ruled out a maze
    result: Result = Result.OPEN

    @staticmethod
    def start(own: Maze, opponent: str = CLASSIC, dig_rule: DigRule = DigRule.MANUAL) -> "Belief":
        worlds = all_worlds()
        return Belief(OwnGrid(own, opponent, dig_rule), worlds, *worlds.spread(SAMPLE_SIZE))

    def after(self, observation: Observation) -> "Belief":
        """The belief a turn later. Raises `InputError` if that turn cannot have happened.

        A green dig with no flash means that the flash fell on the white square.
        """
        if self.result is not Result.OPEN:
            raise InputError("errors.turn.after_end")
        if observation.result is not Result.OPEN:
            return self._ended(observation.press, observation.result)
        press, dug, reply = observation.press, observation.dug, _reply_in(observation)
        grid = self.grid.after(press, reply)
        if not press.digs:
            _require(dug is None)
            return self._next(grid, self.worlds.after_press(press).after_reply(reply))
        _require(dug != PAWN_START and not self.grid.is_struck_by(reply))
        fits = self.worlds.dug_by_player(press) == (BLOCKED if dug is None else dug)
        return self._next(grid, self.worlds.where(fits))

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
        return self.worlds.sample(self.sampled)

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
        return self._odds_by_cell(self.worlds.you)

    def pawn_odds(self) -> tuple[float, ...]:
        return self._odds_by_cell(self.worlds.pawn)

    def white_odds(self, button: Button) -> tuple[float, ...]:
        """The chance that a press digs each cell. All are 0 for a slide."""
        if not button.digs:
            return (0.0,) * len(CELLS)
        return self._odds_by_cell(self.worlds.dug_by_player(button))

    def dig_odds(self, button: Button) -> float:
        """The chance that a press is a dig that is not blocked."""
        return self._odds(self.worlds.dug_by_player(button) != BLOCKED) if button.digs else 0.0

    def win_odds(self, button: Button) -> float:
        return self._odds(self.worlds.dug_by_player(button) == PAWN_START) if button.digs else 0.0

    def sure_win(self) -> Button | None:
        """The dig that wins in every maze left, if there is one."""
        wins = (dig for dig in DIGS if (self.worlds.dug_by_player(dig) == PAWN_START).all())
        return next(wins, None)

    def _odds(self, happens: Array) -> float:
        return int(self.worlds.weights @ happens) / self.weight

    def _odds_by_cell(self, cells: Array) -> tuple[float, ...]:
        totals = np.bincount(cells, self.worlds.weights, len(CELLS))[: len(CELLS)]
        return tuple((totals / self.weight).tolist())

    def _ended(self, press: Button, result: Result) -> "Belief":
        _require(press.digs and (result is Result.SOLVED or self.threatened))
        won = self.worlds.dug_by_player(press) == PAWN_START
        worlds = self.worlds.where(won if result is Result.SOLVED else ~won)
        return replace(self._next(self.grid, worlds), result=result)

    def _next(self, grid: OwnGrid, worlds: Worlds) -> "Belief":
        _require(len(worlds) > 0)
        turn_count = self.turn_count + 1
        if len(worlds) < self.candidates:
            return Belief(grid, worlds, *worlds.spread(SAMPLE_SIZE), turn_count)
        quiet = self.turns_since_news + 1
        return Belief(grid, worlds, self.sampled, self.weight, turn_count, quiet)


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

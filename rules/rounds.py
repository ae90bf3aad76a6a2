"""A round: one layout, played until a win or a strike."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..common.errors import InputError
from .buttons import Button
from .maze import Layout, Maze
from .turns import DigRule, Observation, Positions, Result, Turn, play_turn


class PlayerView(NamedTuple):
    """All that the player has been shown in a round."""

    own: Maze
    seen: tuple[Observation, ...] = ()


@dataclass(frozen=True)
class Round:
    layout: Layout
    turns: tuple[Turn, ...] = ()
    dig_rule: DigRule = DigRule.MANUAL

    @property
    def positions(self) -> Positions:
        return self.positions_after(len(self.turns))

    def positions_after(self, turn_count: int) -> Positions:
        return self.turns[turn_count - 1].after if turn_count else Positions()

    @property
    def result(self) -> Result:
        return self.turns[-1].result if self.turns else Result.OPEN

    @cached_property
    def player_view(self) -> PlayerView:
        return PlayerView(self.layout.own, tuple(turn.observation for turn in self.turns))

    def play(self, press: Button, reply: Button | None = None) -> "Round":
        """The round one turn later. Raises `InputError` if that turn cannot happen."""
        if self.result is not Result.OPEN:
            raise InputError("errors.turn.after_end")
        turn = play_turn(self.layout, self.positions, press, reply, self.dig_rule)
        return Round(self.layout, (*self.turns, turn), self.dig_rule)

    def first(self, turn_count: int) -> "Round":
        """The round as it stood after that many turns."""
        return Round(self.layout, self.turns[:turn_count], self.dig_rule)

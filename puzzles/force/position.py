"""A `force` puzzle in play, against the best defence."""

from dataclasses import dataclass, field, replace
from typing import Self

from ...rules.buttons import Button
from ...rules.maze import Maze
from ...rules.turns import Observation, Positions, Result
from ..model import Step
from ..search.position import Position, View
from .defence import defend, dig_reply
from .reasoner import reason
from .refutation import refute, refute_strike
from .search import Search
from .situation import Situation


@dataclass(frozen=True, kw_only=True)
class ForcePosition(Position):
    search: Search = field(repr=False, compare=False)
    situation: Situation = field(repr=False, compare=False)

    @property
    def view(self) -> View:
        (belief, own), walls, passages = self.situation
        threat = self.search.is_threat(own)
        return View(*own, belief.yours, belief.pawns, walls, passages, frozenset(), threat)

    def _can_win(self) -> bool:
        return self.search.wins(self.situation.state, self.presses_left)

    def _played(self, press: Button) -> tuple[Self, Observation]:
        state, seen = defend(self.search, self.situation.state, press, self.presses_left - 1)
        return replace(self, situation=self.situation.after(state, seen)), seen

    def _next_steps(self) -> list[Step]:
        return reason(self.search, self.situation, self.presses_left)

    def _failure(self, seen: Observation) -> tuple[Button | None, Maze, Positions, str]:
        state = self.situation.state
        if seen.result is Result.STRIKE:
            reply = dig_reply(self.search, state)
            (cells, mazes), sentence = refute_strike(state, seen.press)
        else:
            reply = seen.flash
            (cells, mazes), sentence = refute(self.search, state, self.presses_left)
        return reply, state.belief.maker.fog.maze(mazes), Positions(*state.own, *cells), sentence

"""A `plan` puzzle in play, against the mirror."""

from dataclasses import dataclass, field, replace
from typing import Self

from ...rules.buttons import Button
from ...rules.grid import PAWN_START, Cell
from ...rules.maze import Layout, Maze
from ...rules.turns import Observation, Positions, Result, is_threat, play_turn
from ...solver.mirror import mirrored
from ..model import Step
from ..search.paths import way_between
from ..search.position import Position, View
from ..search.steps import say
from .reasoner import reason
from .search import Search, State


@dataclass(frozen=True, kw_only=True)
class PlanPosition(Position):
    search: Search = field(repr=False, compare=False)
    at: Positions
    graves: frozenset[Cell]

    @property
    def state(self) -> State:
        return state_of(self.at, self.graves)

    @property
    def view(self) -> View:
        you, pawn, you_hidden, pawn_hidden = self.at
        edges = self.puzzle.walls, self.puzzle.passages
        threat = is_threat(self.puzzle.own, you, pawn)
        return View(you, pawn, (you_hidden,), (pawn_hidden,), *edges, self.graves, threat)

    def _can_win(self) -> bool:
        return self.search.wins(self.state, self.presses_left)

    def _played(self, press: Button) -> tuple[Self, Observation]:
        layout = Layout(self.puzzle.own, self.search.hidden.maze)
        turn = play_turn(layout, self.at, press, mirrored(press))
        return replace(self, at=turn.after, graves=self.graves - {turn.dug}), turn.observation

    def _next_steps(self) -> list[Step]:
        steps = reason(self.search, self.state, self.presses_left)
        first = next(index for index, step in enumerate(steps) if step.press)
        return steps[: first + 1]

    def _failure(self, seen: Observation) -> tuple[Button | None, Maze, Positions, str]:
        reply = None if seen.result is Result.SOLVED else mirrored(seen.press)
        return reply, self.search.hidden.maze, self.at, self._why_lost(seen)

    def _why_lost(self, seen: Observation) -> str:
        if seen.result is Result.SOLVED:
            return say("search.wrong.too_soon", cell=min(self.graves))
        if seen.result is Result.STRIKE:
            return say("search.wrong.strike", own_cell=self.at.pawn)
        if self.presses_left == 0:
            return say("search.wrong.out_of_presses")
        before = self.before
        assert before is not None
        if self.state == before.state:
            return say("search.wrong.wasted")
        if self.search.wins(self.state._replace(own=None), self.presses_left):
            return say("search.wrong.strike_ahead")
        fewest = self.search.hidden.fewest(self.graves).get(self.state.hidden)
        if fewest is None:
            return say("search.wrong.stuck")
        too_slow = say("search.wrong.too_slow", count=fewest)
        if self._is_blocked() and not before._is_blocked():
            return f"{say('search.wrong.dragged', cell=self.at.pawn_hidden)} {too_slow}"
        return too_slow

    def _is_blocked(self) -> bool:
        """Whether the pawn stands on a cell that is still to be dug, or on the way to one."""
        _, _, you, pawn = self.at
        maze = self.search.hidden.maze
        return any(pawn in way_between(maze, you, goal) for goal in (*self.graves, PAWN_START))


def state_of(at: Positions, graves: frozenset[Cell]) -> State:
    return State((at.you_hidden, at.pawn_hidden), graves, (at.you, at.pawn))

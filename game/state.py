"""A game in progress: a bomb, the way it is being played, and the player's notes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from ..rules.bomb import Bomb, BombPlan
from .notes import Notes


class Mode(StrEnum):
    PRACTICE = "practice"
    SOLO = "solo"
    DEFUSER = "defuser"

    @property
    def has_aids(self) -> bool:
        """Whether the opening colours, the wall table, the log and the coach are within reach."""
        return self is not Mode.DEFUSER


@dataclass(frozen=True)
class Game:
    mode: Mode
    bomb: Bomb
    # By module and round, so that undoing a strike brings its notes back.
    notes: Mapping[tuple[int, int], Notes] = field(default_factory=dict)
    module: int = 0  # the one in front of the player
    hints: int = 0  # how often the coach was asked
    daily: date | None = None  # the day whose puzzle this is
    mission: str | None = None

    @staticmethod
    def new(
        mode: Mode, plan: BombPlan, *, daily: date | None = None, mission: str | None = None
    ) -> "Game":
        if mode is Mode.PRACTICE:
            plan = replace(plan, seconds=0, strike_limit=0)
        return Game(mode, Bomb.armed(plan), daily=daily, mission=mission)

    @property
    def current_notes(self) -> Notes:
        return self.notes.get(self._current_round, Notes())

    def with_notes(self, notes: Notes) -> "Game":
        return replace(self, notes={**self.notes, self._current_round: notes})

    @property
    def _current_round(self) -> tuple[int, int]:
        return self.module, len(self.bomb.modules[self.module]) - 1

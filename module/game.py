"""A game in progress: a bomb, the way it is being played, and the player's notes."""

from dataclasses import dataclass, replace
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
    notes: tuple[Notes, ...]  # one for each module
    module: int = 0  # the one in front of the player
    hints: int = 0  # how often the coach was asked
    daily: date | None = None  # the day whose puzzle this is

    @staticmethod
    def new(mode: Mode, plan: BombPlan, daily: date | None = None) -> "Game":
        if mode is Mode.PRACTICE:
            plan = replace(plan, seconds=0, strike_limit=0)
        return Game(mode, Bomb.armed(plan), (Notes(),) * len(plan.layouts), daily=daily)

    def with_notes(self, notes: Notes) -> "Game":
        before, after = self.notes[: self.module], self.notes[self.module + 1 :]
        return replace(self, notes=(*before, notes, *after))

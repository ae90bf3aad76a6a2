"""A game in progress: a bomb, the way it is being played, and the player's notes."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..rules.bomb import Bomb, BombPlan
from .notes import Notes


class Mode(StrEnum):
    PRACTICE = "practice"
    SOLO = "solo"
    DEFUSER = "defuser"

    @property
    def has_aids(self) -> bool:
        """Whether the opening colours, the wall table and the log stay within reach."""
        return self is not Mode.DEFUSER


@dataclass(frozen=True)
class Game:
    mode: Mode
    bomb: Bomb
    notes: tuple[Notes, ...]  # one for each module
    module: int = 0  # the one in front of the player

    @staticmethod
    def new(mode: Mode, plan: BombPlan) -> "Game":
        if mode is Mode.PRACTICE:
            plan = replace(plan, seconds=0, strike_limit=0)
        return Game(mode, Bomb.armed(plan), (Notes(),) * len(plan.layouts))

    def with_notes(self, notes: Notes) -> "Game":
        before, after = self.notes[: self.module], self.notes[self.module + 1 :]
        return replace(self, notes=(*before, notes, *after))

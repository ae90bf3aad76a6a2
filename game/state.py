"""A game in progress: a bomb, the way it is being played, and the player's notes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..rules.bomb import Bomb, BombPlan
from .challenges.challenge import Challenge
from .notepad import Notepad


class Aid(StrEnum):
    """Something that only some modes allow."""

    REFERENCE = "reference"  # the rules, the wall table, the opening colours, the log, the notepad
    COACH = "coach"
    REVEAL = "reveal"
    UNDO = "undo"


class Mode(StrEnum):
    PRACTICE = "practice"
    SOLO = "solo"
    DEFUSER = "defuser"

    def allows(self, aid: Aid) -> bool:
        if aid in (Aid.REVEAL, Aid.UNDO):
            return self is Mode.PRACTICE
        return self is not Mode.DEFUSER


@dataclass(frozen=True)
class GameState:
    mode: Mode
    bomb: Bomb
    # By module and round, so that undoing a strike brings its notes back.
    notepads: Mapping[tuple[int, int], Notepad] = field(default_factory=dict)
    module: int = 0  # the one in front of the player
    hints: int = 0  # how often the coach was asked
    challenge: Challenge | None = None
    chores: bool = False  # whether the notepad does them

    @staticmethod
    def new(mode: Mode, plan: BombPlan, challenge: Challenge | None = None) -> "GameState":
        if mode is Mode.PRACTICE:
            plan = replace(plan, seconds=0, strike_limit=0, turn_limit=0, variant="")
        elif plan.variant:
            mode = Mode.DEFUSER  # a variant needs an expert
        return GameState(mode, Bomb.armed(plan), challenge=challenge)

    @property
    def notepad(self) -> Notepad:
        return self.notepads.get(self._current_round, Notepad())

    def with_notepad(self, notepad: Notepad) -> "GameState":
        return replace(self, notepads={**self.notepads, self._current_round: notepad})

    def with_chores_done(self) -> "GameState":
        known = self.bomb.modules[self.module][-1].player_view
        return self.with_notepad(self.notepad.with_chores(known)) if self.chores else self

    @property
    def _current_round(self) -> tuple[int, int]:
        return self.module, len(self.bomb.modules[self.module]) - 1

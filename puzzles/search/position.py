"""A puzzle in play. A press gives a new position, so a list of them is the undo history."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from ...common.errors import InputError
from ...rules.buttons import Button
from ...rules.grid import Cell, Edge
from ...rules.maze import Maze
from ...rules.turns import Observation, Positions, Result
from ..model import Puzzle, Step


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    STRIKE = "strike"
    TOO_SOON = "too_soon"  # D1 was dug before a grave
    OUT_OF_PRESSES = "out_of_presses"

    @property
    def is_lost(self) -> bool:
        return self not in (Status.OPEN, Status.WON)


class View(NamedTuple):
    """What a screen may show."""

    you: Cell
    pawn: Cell
    you_hidden: tuple[Cell, ...]  # every cell that it may be on
    pawn_hidden: tuple[Cell, ...]
    walls: frozenset[Edge]  # shown at the start, or met in play
    passages: frozenset[Edge]
    graves: frozenset[Cell]  # still to be dug
    threat: bool  # whether the pawn is placed to dig A4


class Refutation(NamedTuple):
    """Why a press threw the win away."""

    turn: int  # numbered from 1
    press: Button
    reply: Button | None
    maze: Maze  # a hidden maze that fits all that was seen, and in which the press fails
    at: Positions  # in that maze, after the turn
    sentence: str


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    puzzle: Puzzle
    presses_left: int
    turns: tuple[Observation, ...] = ()  # made in play, after the puzzle's own
    before: Self | None = field(default=None, repr=False, compare=False)

    @property
    def status(self) -> Status:
        result = self.turns[-1].result if self.turns else Result.OPEN
        if result is Result.SOLVED:
            return Status.TOO_SOON if self.view.graves else Status.WON
        if result is Result.STRIKE:
            return Status.STRIKE
        return Status.OPEN if self.presses_left else Status.OUT_OF_PRESSES

    @property
    def is_winnable(self) -> bool:
        """Whether the puzzle is won, or the presses that are left can still be sure to win it."""
        return self._can_win() if self.status is Status.OPEN else self.status is Status.WON

    def press(self, button: Button) -> Self:
        """The position after the press and its reply. Raises `InputError` once play is over."""
        if self.status is not Status.OPEN:
            raise InputError("search.error.over")
        moved, seen = self._played(button)
        turns = (*self.turns, seen)
        return replace(moved, presses_left=self.presses_left - 1, turns=turns, before=self)

    def hint(self) -> Step | None:
        """The idea behind a best press. Its sentence leaves the button to `Step.press`."""
        if self.status is not Status.OPEN or not self.is_winnable:
            return None
        *reasons, step = self._next_steps()
        for reason in reversed(reasons):
            step = reason._replace(
                sentence=f"{reason.sentence} {step.sentence}",
                edges=tuple(dict.fromkeys(reason.edges + step.edges)),
                cells=tuple(dict.fromkeys(reason.cells + step.cells)),
                own_cells=tuple(dict.fromkeys(reason.own_cells + step.own_cells)),
                walls=reason.walls + step.walls,
                passages=reason.passages + step.passages,
                press=step.press,
            )
        return step

    def refutation(self) -> Refutation | None:
        """Of the first wrong press, if there has been one."""
        if self.is_winnable or self.before is None:
            return None
        if not self.before.is_winnable:
            return self.before.refutation()
        seen = self.turns[-1]
        reply, maze, at, sentence = self._failure(seen)
        return Refutation(len(self.turns), seen.press, reply, maze, at, sentence)

    @property
    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def _can_win(self) -> bool: ...

    @abstractmethod
    def _played(self, press: Button) -> tuple[Self, Observation]:
        """A copy with the pieces moved, and what the module showed."""

    @abstractmethod
    def _next_steps(self) -> list[Step]:
        """The steps that lead to a best press, which the last of them holds."""

    @abstractmethod
    def _failure(self, seen: Observation) -> tuple[Button | None, Maze, Positions, str]:
        """The reply, maze, cells and sentence that refute the last press."""

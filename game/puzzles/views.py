"""What a face is given to draw of a puzzle. It holds no answer that the player has not earned."""

from enum import StrEnum
from typing import NamedTuple

from ...puzzles.model import Puzzle, Step
from ...rules.grid import Cell, Edge
from ...rules.maze import Maze
from ...rules.turns import Observation, Positions
from ..challenges.challenge import Challenge
from ..notes import Counter, Grid, Sheet
from .progress import Mark


class Stage(StrEnum):
    OPEN = "open"
    WRONG = "wrong"  # a refutation is showing, and the slip waits to be taken back
    SOLVED = "solved"
    SHOWN = "shown"  # the player gave up


class Board(NamedTuple):
    """Both grids at one moment."""

    you: Cell
    pawn: Cell
    you_hidden: tuple[Cell, ...]  # every cell that it may be on
    pawn_hidden: tuple[Cell, ...]
    walls: frozenset[Edge]
    passages: frozenset[Edge]
    graves: frozenset[Cell] = frozenset()  # still to be dug
    threat: bool = False  # whether the pawn is placed to dig A4
    turns: tuple[Observation, ...] = ()  # those that have just led here

    @property
    def last(self) -> Observation | None:
        return self.turns[-1] if self.turns else None

    def cells_of(self, grid: Grid, counter: Counter) -> tuple[Cell, ...]:
        if grid is Grid.HIDDEN:
            return self.you_hidden if counter is Counter.YOU else self.pawn_hidden
        return (self.you if counter is Counter.YOU else self.pawn,)

    @staticmethod
    def of(maze: Maze, at: Positions) -> "Board":
        """With the whole of a hidden maze."""
        hidden = (at.you_hidden,), (at.pawn_hidden,), frozenset(maze.inner_walls), maze.passages
        return Board(at.you, at.pawn, *hidden)


class Page(NamedTuple):
    """A step of a hint, a refutation or the solution, with the board that it speaks of."""

    step: Step
    board: Board


class PuzzleView(NamedTuple):
    puzzle: Puzzle
    challenge: Challenge | None
    grade: int
    colours_only: bool  # whether the own grid shows its colours in place of its walls
    stage: Stage
    board: Board
    turns: tuple[Observation, ...]  # the puzzle's own, and then those of the player
    presses_left: int | None
    pencil: Sheet
    pages: tuple[Page, ...]
    can_undo: bool
    rating: int | None  # the player's, if this puzzle counts for it
    rating_change: int
    # The rest comes once it is finished.
    mark: Mark | None = None
    themes: tuple[str, ...] = ()  # their titles
    history: tuple[Board, ...] = ()  # in `deduce`, what is proved before and after each turn
    reward: str = ""
    following: Challenge | None = None

    @property
    def is_finished(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.SHOWN)

"""The exact search: the turns are played in all 100,352 perfect mazes at once.

The time taken depends only on the number of turns, so no puzzle can make the search long.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ...rules.buttons import Button
from ...rules.formats.maze_numbers import PERFECT_MAZES
from ...rules.grid import CELL_NAMES, NEIGHBOURS, Cell, Edge, edge_between
from ...rules.maze import Maze
from ...rules.turns import Observation, Positions
from ..maze_sets import Mazes, MazeTable
from ..model import PASSAGE, WALL, Piece, Puzzle

ALL_MAZES: Mazes = (1 << PERFECT_MAZES) - 1


@cache
def _table() -> MazeTable:
    return MazeTable()


@cache
def mazes_with(edge: Edge, *, is_wall: bool) -> Mazes:
    return _table().open[edge] ^ (ALL_MAZES if is_wall else 0)


def first_maze(mazes: Mazes) -> Maze:
    return _table().maze(mazes)


class Places(NamedTuple):
    """For each cell that a piece may be on, the mazes in which it is."""

    you: dict[Cell, Mazes]
    pawn: dict[Cell, Mazes]

    @staticmethod
    def at(start: Positions, mazes: Mazes = ALL_MAZES) -> "Places":
        return Places({start.you_hidden: mazes}, {start.pawn_hidden: mazes})

    def after(self, turn: Observation) -> "Places":
        if turn.press.digs or turn.flash is None:
            return self
        you = _slid(self.you, self.pawn, turn.press)
        return Places(you, _slid(self.pawn, you, turn.flash))

    def digging(self, press: Button, dug: Cell | None) -> Mazes:
        """The mazes in which a dig has this result."""
        fitting = 0
        for cell, mazes in self.you.items():
            ahead, free = _step(cell, mazes, self.pawn, press)
            if dug is None:
                fitting |= mazes ^ free
            elif ahead == dug:
                return free
        return fitting

    def answers(self, ask: Piece | Edge) -> dict[str, Mazes]:
        if not isinstance(ask, Piece):
            return {WALL: mazes_with(ask, is_wall=True), PASSAGE: mazes_with(ask, is_wall=False)}
        cells = self.you if ask is Piece.YOU else self.pawn
        return {CELL_NAMES[cell]: cells[cell] for cell in sorted(cells)}


def played(places: Places, turns: Sequence[Observation]) -> tuple[Places, dict[int, Mazes]]:
    """The places at the end, and by its turn's number the mazes that fit each dig."""
    digs = {}
    for number, turn in enumerate(turns, 1):
        if turn.press.digs:
            digs[number] = places.digging(turn.press, turn.dug)
        places = places.after(turn)
    return places, digs


def shown_edges(puzzle: Puzzle) -> dict[Edge, Mazes]:
    edges = sorted(puzzle.walls | puzzle.passages)
    return {edge: mazes_with(edge, is_wall=edge in puzzle.walls) for edge in edges}


def common(sets: Iterable[Mazes], mazes: Mazes = ALL_MAZES) -> Mazes:
    for each in sets:
        mazes &= each
    return mazes


def possible_answers(puzzle: Puzzle) -> dict[str, Mazes]:
    """Each answer that some maze gives, with the mazes that fit every clue and give it."""
    assert puzzle.ask is not None
    shown = common(shown_edges(puzzle).values())
    places, digs = played(Places.at(puzzle.start, shown), puzzle.turns)
    fitting = common(digs.values(), shown)
    answers = ((answer, mazes & fitting) for answer, mazes in places.answers(puzzle.ask).items())
    return {answer: mazes for answer, mazes in answers if mazes}


def _step(
    cell: Cell, mazes: Mazes, rival: dict[Cell, Mazes], button: Button
) -> tuple[Cell | None, Mazes]:
    """The next cell, and those of the mazes in which the way to it is free."""
    ahead = NEIGHBOURS[cell][button.direction]
    if ahead is None:
        return None, 0
    free = mazes & mazes_with(edge_between(cell, ahead), is_wall=False)
    return ahead, free ^ free & rival.get(ahead, 0)


def _slid(piece: dict[Cell, Mazes], rival: dict[Cell, Mazes], button: Button) -> dict[Cell, Mazes]:
    ends: dict[Cell, Mazes] = {}
    for cell, moving in piece.items():
        for _ in range(button.steps):
            ahead, free = _step(cell, moving, rival, button)
            if ahead is None or not free:
                break
            if free != moving:
                ends[cell] = ends.get(cell, 0) | moving ^ free
            cell, moving = ahead, free
        ends[cell] = ends.get(cell, 0) | moving
    return ends

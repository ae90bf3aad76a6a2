"""A puzzle for a designer's own mazes: one from the bank, turned or mirrored until it fits them.

A puzzle shows so little that many mazes fit it, so this is far quicker than making a new one.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from ...common.errors import InputError
from ...rules.buttons import BUTTONS, DIGS, Button
from ...rules.chance import Chance
from ...rules.grid import EDGES, SIDE, Cell, Edge, column_and_row, edge_between
from ...rules.maze import Layout
from ...rules.turns import Positions, Result, play_turn
from ..bank import Entry, entries
from ..model import GRADES, Kind, Piece, Puzzle, Solution
from .solving import solve


class Symmetry(NamedTuple):
    flips_across: bool
    flips_down: bool
    swaps_axes: bool

    def cell(self, cell: Cell) -> Cell:
        column, row = column_and_row(cell)
        column = SIDE - 1 - column if self.flips_across else column
        row = SIDE - 1 - row if self.flips_down else row
        return row + SIDE * column if self.swaps_axes else column + SIDE * row

    def edge(self, edge: Edge) -> Edge:
        return edge_between(*map(self.cell, edge))

    def button(self, button: Button) -> Button:
        across, down = button.direction.step
        across, down = -across if self.flips_across else across, -down if self.flips_down else down
        step = (down, across) if self.swaps_axes else (across, down)
        return next(b for b in BUTTONS if (b.direction.step, b.steps) == (step, button.steps))


SYMMETRIES = tuple(Symmetry(*flags) for flags in product((False, True), repeat=3))


def puzzle_on(layout: Layout, grade: int, seed: int | str = 0) -> tuple[Puzzle, Solution]:
    """A puzzle whose turns were played in these perfect mazes, as near that grade as there is."""
    for puzzle in _fitting(layout, grade, Chance("adapting", seed, layout.hidden.letters)):
        with suppress(InputError):
            return puzzle, solve(puzzle)
    raise InputError("errors.maze.imperfect")


def _fitting(layout: Layout, grade: int, chance: Chance) -> Iterator[Puzzle]:
    open_before = {
        symmetry: {edge for edge in EDGES if symmetry.edge(edge) in layout.hidden.passages}
        for symmetry in SYMMETRIES
    }
    for nearest in sorted(GRADES, key=lambda other: abs(other - grade)):
        for entry in chance.shuffled(entries(Kind.DEDUCE, nearest)):
            puzzle = _decoded(entry)
            for symmetry, passages in open_before.items():
                has_edges = puzzle.passages <= passages and puzzle.walls.isdisjoint(passages)
                if has_edges and (turned := _replayed(puzzle, symmetry, layout)):
                    yield turned


@cache
def _decoded(entry: Entry) -> Puzzle:
    return entry.puzzle


def _replayed(puzzle: Puzzle, symmetry: Symmetry, layout: Layout) -> Puzzle | None:
    """None if a dig goes otherwise in these mazes. The pawn's digs are changed to harmless ones."""
    you, pawn = map(symmetry.cell, (puzzle.start.you_hidden, puzzle.start.pawn_hidden))
    start = at = Positions(you_hidden=you, pawn_hidden=pawn)
    turns = []
    for press, dug, flash, _ in puzzle.turns:
        assert flash is not None
        white = None if dug is None else symmetry.cell(dug)
        replies = (flash, *DIGS) if press.digs else (symmetry.button(flash),)
        played = (play_turn(layout, at, symmetry.button(press), reply) for reply in replies)
        harmless = (turn for turn in played if turn.result is Result.OPEN and turn.dug == white)
        turn = next((turn for turn in harmless if turn.reply and turn.reply.square != white), None)
        if turn is None:
            return None
        at = turn.after
        turns.append(turn.observation)
    walls, passages = (frozenset(map(symmetry.edge, e)) for e in (puzzle.walls, puzzle.passages))
    ask = puzzle.ask
    ask = ask if ask is None or isinstance(ask, Piece) else symmetry.edge(ask)
    return Puzzle(Kind.DEDUCE, layout.own, start, walls, passages, tuple(turns), ask)

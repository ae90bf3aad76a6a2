"""The whole truth about a game at one moment."""

from typing import NamedTuple

from .announcements import Ammo, Condition
from .grid import Cell, Edge, is_inside
from .maze import Maze


class Piece(NamedTuple):
    # None for a player who is dead or out.
    at: Cell | None
    condition: Condition
    ammo: Ammo


class Fate(NamedTuple):
    """Where bodies appear: on these cells in turn, and after them by a draw from the seed."""

    seed: int = 0
    respawns: tuple[Cell, ...] = ()


class State(NamedTuple):
    maze: Maze
    fate: Fate
    pieces: tuple[Piece, ...]
    # Where the treasure lies, or None while `carrier` has it.
    treasure: Cell | None
    carrier: int | None = None
    broken: frozenset[Edge] = frozenset()
    # Where each body so far has appeared.
    bodies: tuple[Cell, ...] = ()
    round: int = 1
    turn: int = 0
    has_moved: bool = False
    has_acted: bool = False
    is_over: bool = False
    winner: int | None = None

    @property
    def is_carrier_outside(self) -> bool:
        cell = None if self.carrier is None else self.pieces[self.carrier].at
        return cell is not None and not is_inside(cell, self.maze.size)


def opening_state(maze: Maze, fate: Fate) -> State:
    pieces = tuple(Piece(each.start, Condition.ALIVE, each.kit) for each in maze.entrants)
    return State(maze, fate, pieces, maze.treasure)

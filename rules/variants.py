"""The defuser's variants: what the casing shows besides the squares. No turn is changed.

Every variant has a serial number, which the manual turns into the walls on the hidden grid's two
middle lines. Those lines cut the grid into four quarters. In `scrap`, the defuser may unfold two
quarters. In `lookout`, the own grid is drawn for the defuser and its colours are never shown.
"""

from collections.abc import Collection
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .buttons import Button
from .chance import Chance
from .grid import CELL_NAMES, CELLS, EDGES, SIDE, Cell, Edge, column_and_row
from .maze import Maze
from .rounds import Round

SCRAPS_A_ROUND = 2

_HALF = SIDE // 2


def has_scraps(variant: str) -> bool:
    return variant in ("scrap", "both")


def has_lookout(variant: str) -> bool:
    return variant in ("lookout", "both")


def quarter_of(cell: Cell) -> Cell:
    """A quarter goes by its top left cell."""
    column, row = column_and_row(cell)
    return cell - column % _HALF - row % _HALF * SIDE


QUARTERS = tuple(cell for cell in CELLS if quarter_of(cell) == cell)
_CROSSINGS = [edge for edge in EDGES if quarter_of(edge[0]) != quarter_of(edge[1])]
# The upright line between columns B and C, then the level one between rows 2 and 3.
MIDDLE_LINES = tuple(
    tuple(edge for edge in _CROSSINGS if edge[1] - edge[0] == step) for step in (1, SIDE)
)


def quarter_name(quarter: Cell) -> str:
    """The corner of the grid that lies in it, such as `D1`."""
    column, row = (SIDE - 1 if along else 0 for along in column_and_row(quarter))
    return CELL_NAMES[row * SIDE + column]


def quarter_edges(quarter: Cell) -> tuple[Edge, ...]:
    return tuple(edge for edge in EDGES if quarter_of(edge[0]) == quarter_of(edge[1]) == quarter)


@cache
def serial_tables() -> tuple[dict[str, tuple[Edge, ...]], ...]:
    """For each middle line, the walls that each number stands for, in the order of the numbers.

    Manuals are printed from these tables, so they must never change. The digits of every number
    add up to a multiple of ten, so a number with one digit misheard is in neither table.
    """
    digits = range(1, 10)
    valid = [f"{a}{b}{c}" for a in digits for b in digits for c in digits if (a + b + c) % 10 == 0]
    numbers = iter(Chance("serial").shuffled(valid))
    tables = []
    for line in MIDDLE_LINES:
        # A whole line of walls would cut the maze in two.
        patterns = (walls for count in range(len(line)) for walls in combinations(line, count))
        tables.append(dict(sorted((next(numbers), walls) for walls in patterns)))
    return tuple(tables)


def serial_number(hidden: Maze) -> str:
    halves = (
        number
        for line, table in zip(MIDDLE_LINES, serial_tables(), strict=True)
        for number, walls in table.items()
        if walls == _walls_among(line, hidden)
    )
    return "-".join(halves)


class Scrap(NamedTuple):
    quarter: Cell
    walls: tuple[Edge, ...] | None  # None while it is folded


class Lookout(NamedTuple):
    """The own grid. The pawn shows only after a dig, so the defuser follows it between digs."""

    maze: Maze
    you: Cell
    pawn_last_seen: Cell
    replies_since: tuple[Button, ...]


class Clues(NamedTuple):
    """All that a variant shows the defuser of one module."""

    serial: str
    scraps: tuple[Scrap, ...]
    wall_counts: tuple[int, ...]  # of each scrap, which show even while it is folded
    unfolds_left: int
    lookout: Lookout | None


def clues_of(variant: str, round_: Round, unfolded: Collection[Cell]) -> Clues | None:
    """None in the original game."""
    if not variant:
        return None
    hidden = round_.layout.hidden
    scraps = tuple(
        Scrap(each, _walls_among(quarter_edges(each), hidden) if each in unfolded else None)
        for each in (QUARTERS if has_scraps(variant) else ())
    )
    counts = tuple(len(_walls_among(quarter_edges(each.quarter), hidden)) for each in scraps)
    left = SCRAPS_A_ROUND - len(unfolded) if scraps else 0
    lookout = _lookout(round_) if has_lookout(variant) else None
    return Clues(serial_number(hidden), scraps, counts, left, lookout)


def _lookout(round_: Round) -> Lookout:
    digs = (number for number, turn in enumerate(round_.turns, start=1) if turn.press.digs)
    last_dig = max(digs, default=0)
    replies = tuple(turn.reply for turn in round_.turns[last_dig:] if turn.reply)
    pawn = round_.positions_after(last_dig).pawn
    return Lookout(round_.layout.own, round_.positions.you, pawn, replies)


def _walls_among(edges: tuple[Edge, ...], maze: Maze) -> tuple[Edge, ...]:
    return tuple(edge for edge in edges if edge not in maze.passages)

"""The hidden map, as it is before play."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from .announcements import Ammo, Briefing
from .grid import Cell, Direction, Edge, beside, edge_of, inside_cells, is_inside, is_on_board

SIZES = range(2, 13)
PLAYER_COUNTS = range(1, 7)
DEFAULT_KIT = Ammo(3, 2, 2)


class Entrant(NamedTuple):
    name: str
    start: Cell
    kit: Ammo = DEFAULT_KIT


@dataclass(frozen=True)
class Maze:
    size: int
    # The inner ones; the outer wall is implied.
    walls: frozenset[Edge]
    pillars: frozenset[Cell]
    arsenals: frozenset[Cell]
    treasure: Cell
    # In order of play.
    entrants: tuple[Entrant, ...]
    round_limit: int | None
    is_generated: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.entrants)

    @property
    def briefing(self) -> Briefing:
        return Briefing(
            size=self.size,
            names=self.names,
            kits=tuple(entrant.kit for entrant in self.entrants),
            round_limit=self.round_limit,
            pillars=len(self.pillars),
            arsenals=len(self.arsenals),
            is_generated=self.is_generated,
        )

    def plain_cells(self) -> list[Cell]:
        special = self.pillars | self.arsenals
        return [cell for cell in inside_cells(self.size) if cell not in special]

    def has_wall(self, cell: Cell, direction: Direction, broken: Set[Edge] = frozenset()) -> bool:
        edge = edge_of(cell, direction)
        is_outer = is_inside(cell, self.size) != is_inside(beside(cell, direction), self.size)
        return (is_outer or edge in self.walls) and edge not in broken

    def line_of_fire(
        self, cell: Cell, direction: Direction, broken: Set[Edge] = frozenset()
    ) -> Iterator[Cell]:
        """The cell itself, and those beyond it as far as a wall or the edge of the world."""
        while is_on_board(cell, self.size):
            yield cell
            if self.has_wall(cell, direction, broken):
                return
            cell = beside(cell, direction)


def default_round_limit(size: int) -> int:
    return 10 * size * size

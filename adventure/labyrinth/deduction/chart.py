"""What a fragment shows for certain, in plain cells and edges."""

from typing import NamedTuple

from ..master.grid import Cell, Direction, Edge, inside_cells, is_inside
from .board import spots
from .elimination import Fragment
from .knowledge import Knowledge
from .trail import Trail


class Chart(NamedTuple):
    """Cells are counted as if the fragment lay in the first of its possible places."""

    size: int
    # From that place to each of them.
    shifts: list[Cell]
    trails: list[Trail]
    visited: set[Cell]
    pillars: set[Cell]
    arsenals: set[Cell]
    # Where the treasure was first found, and where it now lies or is carried.
    treasure_start: set[Cell]
    treasure: Cell | None
    players: dict[int, Cell]
    walls: set[Edge]
    gaps: set[Edge]
    bombed: set[Edge]

    def is_surely_inside(self, cell: Cell) -> bool:
        return all(is_inside(each, self.size) for each in self._places(cell))

    def is_surely_outside(self, cell: Cell) -> bool:
        return not any(is_inside(each, self.size) for each in self._places(cell))

    def known_cells(self) -> set[Cell]:
        return self.visited | set(filter(self.is_surely_inside, inside_cells(self.size)))

    def _places(self, cell: Cell) -> list[Cell]:
        return [(cell[0] + across, cell[1] + down) for across, down in self.shifts]


def chart_of(fragment: Fragment, knowledge: Knowledge) -> Chart:
    board, layout = knowledge.board, fragment[0]
    trails = sorted(layout.starts, key=lambda trail: trail.number)

    def cells(mask: int) -> set[Cell]:
        return set(map(board.cell, spots(mask)))

    def edges(mask: int) -> set[Edge]:
        return {
            Edge(*board.cell(spot), Direction.DOWN if spot % board.stride % 2 else Direction.RIGHT)
            for spot in spots(mask & board.edges)
        }

    players = {
        player: board.cell(layout.starts[trail] + trail.here)
        for player, trail in knowledge.current.items()
        if trail in layout.starts
    }
    treasure = next((at for who, at in players.items() if who == knowledge.public.carrier), None)
    if knowledge.dropped_at and knowledge.dropped_at.trail in layout.starts:
        treasure = board.cell(
            layout.starts[knowledge.dropped_at.trail] + knowledge.dropped_at.offset
        )
    starts = [board.cell(each.starts[trails[0]]) for each in fragment]
    return Chart(
        size=board.size,
        shifts=[(x - starts[0][0], y - starts[0][1]) for x, y in starts],
        trails=trails,
        visited={board.cell(layout.starts[t] + offset) for t in trails for offset in t.path},
        pillars=cells(layout.pillars),
        arsenals=cells(layout.arsenals),
        treasure_start=cells(layout.treasure_start),
        treasure=treasure,
        players=players,
        walls=edges(layout.walls),
        gaps=edges(layout.crossed | layout.shot_through),
        bombed=edges(layout.bombed),
    )

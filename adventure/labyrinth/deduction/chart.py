"""What a fragment shows for certain, in plain cells and edges."""

from typing import NamedTuple

from ..master.grid import Cell, Direction, Edge, inside_cells, is_inside, minus, plus
from .board import spots
from .elimination import Fragment
from .knowledge import Knowledge
from .trail import Trail


class Chart(NamedTuple):
    """Cells are counted from an origin, whose own place in the maze may be unknown."""

    size: int
    # The cells of the maze on which the origin can lie.
    origins: list[Cell]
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
        return all(is_inside(plus(cell, origin), self.size) for origin in self.origins)

    def is_surely_outside(self, cell: Cell) -> bool:
        return not any(is_inside(plus(cell, origin), self.size) for origin in self.origins)

    def possible_cells(self) -> set[Cell]:
        """Those that may be inside the maze."""
        return {minus(cell, origin) for cell in inside_cells(self.size) for origin in self.origins}

    def known_cells(self) -> set[Cell]:
        return self.visited | set(filter(self.is_surely_inside, self.possible_cells()))

    def is_outer_wall(self, edge: Edge) -> bool:
        return any(map(self.is_surely_inside, edge.cells)) and any(
            map(self.is_surely_outside, edge.cells)
        )

    def is_blown(self, edge: Edge) -> bool:
        if edge in self.gaps and (edge in self.walls or self.is_outer_wall(edge)):
            return True
        return edge in self.bombed


def chart_of(fragment: Fragment, knowledge: Knowledge, trail: Trail, offset: int = 0) -> Chart:
    """The origin is the cell at an offset on one of the fragment's trails."""
    board, layout = knowledge.board, fragment[0]
    trails = sorted(layout.starts, key=lambda each: each.number)
    origins = list(dict.fromkeys(board.cell(each.starts[trail] + offset) for each in fragment))

    def cell(spot: int) -> Cell:
        return minus(board.cell(spot), origins[0])

    def cells(mask: int) -> set[Cell]:
        return set(map(cell, spots(mask)))

    def edges(mask: int) -> set[Edge]:
        return {
            Edge(*cell(spot), Direction.DOWN if spot % board.stride % 2 else Direction.RIGHT)
            for spot in spots(mask & board.edges)
        }

    players = {
        player: cell(layout.starts[life] + life.here)
        for player, life in knowledge.current.items()
        if life in layout.starts
    }
    treasure = next((at for who, at in players.items() if who == knowledge.public.carrier), None)
    if knowledge.dropped_at and knowledge.dropped_at.trail in layout.starts:
        treasure = cell(layout.starts[knowledge.dropped_at.trail] + knowledge.dropped_at.offset)
    return Chart(
        size=board.size,
        origins=origins,
        trails=trails,
        visited={cell(layout.starts[each] + step) for each in trails for step in each.path},
        pillars=cells(layout.pillars),
        arsenals=cells(layout.arsenals),
        treasure_start=cells(layout.treasure_start),
        treasure=treasure,
        players=players,
        walls=edges(layout.walls),
        gaps=edges(layout.crossed | layout.shot_through),
        bombed=edges(layout.bombed),
    )

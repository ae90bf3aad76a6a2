"""The checks on a map: whether it can be played at all, and whether it is fair."""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ..master.grid import DIRECTIONS, Cell, Edge, beside, edge_of, inside_cells, is_inside
from ..master.maze import PLAYER_COUNTS, Maze

AMMO_COUNTS = range(1_000_000)
ROUND_LIMITS = range(1_000_001)
LONGEST_NAME = 24


class Flaw(NamedTuple):
    error: InputError
    cell: Cell | None = None


def flaws(maze: Maze) -> Iterator[Flaw]:
    """The readers see to it that the size is allowed, and that everything lies inside."""
    if len(maze.entrants) not in PLAYER_COUNTS:
        yield Flaw(player_count_error())
    special = maze.pillars | maze.arsenals
    for cell in sorted((maze.pillars & maze.arsenals) | (special & {maze.treasure})):
        yield Flaw(InputError("labyrinth_maps.shared_cell"), cell)
    for name, start, _ in maze.entrants:
        if start in special or start == maze.treasure:
            yield Flaw(InputError("labyrinth_maps.bad_start", name=quoted(name)), start)
    yield from map(Flaw, name_errors(maze.names))
    if len(maze.plain_cells()) <= len(maze.entrants):
        yield Flaw(InputError("labyrinth_maps.crowded"))


def player_count_error() -> InputError:
    return InputError("labyrinth_maps.players", most=PLAYER_COUNTS[-1])


def name_errors(names: Sequence[str]) -> Iterator[InputError]:
    for index, name in enumerate(names):
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            yield InputError("labyrinth_maps.bad_name", name=quoted(name), longest=LONGEST_NAME)
        elif name in names[:index]:
            yield InputError("labyrinth_maps.same_name", name=quoted(name))


NEAREST_START = 3
WIDEST_SPREAD = 2


def unfairness(maze: Maze) -> Iterator[str]:
    """The key of a sentence for each way in which the map is unfair."""
    if not is_connected(maze.size, maze.walls, maze.pillars):
        yield "labyrinth_maps.unfair.cut_off"
    if not maze.arsenals or any(entrant.kit.bombs == 0 for entrant in maze.entrants):
        yield "labyrinth_maps.unfair.no_way_out"
    if not is_interior(maze.treasure, maze.size):
        yield "labyrinth_maps.unfair.treasure_by_wall"
    steps = steps_from(maze.treasure, maze.size, maze.walls, maze.pillars)
    starts = [entrant.start for entrant in maze.entrants]
    walks = [steps.get(start, -1) for start in starts]
    if min(walks) < NEAREST_START or max(walks) - min(walks) > WIDEST_SPREAD:
        yield "labyrinth_maps.unfair.distances"
    if any(can_hit(maze, one, other) for one, other in combinations(starts, 2)):
        yield "labyrinth_maps.unfair.in_sight"


def is_interior(cell: Cell, size: int) -> bool:
    return 0 < cell[0] < size - 1 and 0 < cell[1] < size - 1


def can_hit(maze: Maze, one: Cell, other: Cell) -> bool:
    """A shot reaches every cell that knives do."""
    return any(other in maze.line_of_fire(one, direction) for direction in DIRECTIONS)


def is_connected(size: int, walls: Set[Edge], pillars: Set[Cell]) -> bool:
    """Whether every cell, a pillar too, can be reached without passing through a pillar."""
    first = next(cell for cell in inside_cells(size) if cell not in pillars)
    return len(steps_from(first, size, walls, pillars)) == size * size


def steps_from(start: Cell, size: int, walls: Set[Edge], pillars: Set[Cell]) -> dict[Cell, int]:
    """The walk to each cell that can be reached. A pillar is entered but never left."""
    steps = {start: 0}
    queue = [start]
    for cell in queue:
        for direction in DIRECTIONS:
            there = beside(cell, direction)
            if there in steps or not is_inside(there, size) or edge_of(cell, direction) in walls:
                continue
            steps[there] = steps[cell] + 1
            if there not in pillars:
                queue.append(there)
    return steps

"""What any map must obey, however it was made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ..master.grid import Cell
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
        yield Flaw(InputError("labyrinth_maps.players", most=PLAYER_COUNTS[-1]))
    special = maze.pillars | maze.arsenals
    for cell in sorted((maze.pillars & maze.arsenals) | (special & {maze.treasure})):
        yield Flaw(InputError("labyrinth_maps.shared_cell"), cell)
    for name, start, _ in maze.entrants:
        if start in special or start == maze.treasure:
            yield Flaw(InputError("labyrinth_maps.bad_start", name=quoted(name)), start)
    yield from map(Flaw, name_errors(maze.names))
    if len(maze.plain_cells()) <= len(maze.entrants):
        yield Flaw(InputError("labyrinth_maps.crowded"))


def name_errors(names: Sequence[str]) -> Iterator[InputError]:
    for index, name in enumerate(names):
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            yield InputError("labyrinth_maps.bad_name", name=quoted(name), longest=LONGEST_NAME)
        elif name in names[:index]:
            yield InputError("labyrinth_maps.same_name", name=quoted(name))

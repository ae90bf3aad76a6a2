"""Fair maps from a seed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ....common.errors import InputError
from ....rules.chance import Chance
from ..master.announcements import Ammo
from ..master.grid import Cell, Edge, inner_edges, inside_cells
from ..master.maze import Entrant, Maze, default_round_limit
from .checks import NEAREST_START, WIDEST_SPREAD, can_hit, is_connected, is_interior, steps_from

_LAYOUT_TRIES = 40
_START_TRIES = 30


class MapSettings(NamedTuple):
    size: int
    walls: int
    pillars: int
    arsenals: int


_BY_PLAYERS = {
    1: MapSettings(5, 12, 2, 1),
    2: MapSettings(5, 12, 2, 1),
    3: MapSettings(6, 18, 3, 2),
    4: MapSettings(6, 18, 3, 2),
    5: MapSettings(7, 25, 4, 2),
    6: MapSettings(7, 25, 4, 3),
}


def default_settings(players: int, size: int | None = None) -> MapSettings:
    """The usual map for so many players, or one of another size that is as dense."""
    usual = _BY_PLAYERS[players]
    if size is None or size == usual.size:
        return usual
    cells = size * size
    arsenals = max(1, usual.arsenals * size // usual.size)
    return MapSettings(size, len(inner_edges(size)) * 3 // 10, cells // 12, arsenals)


def generate(settings: MapSettings, players: Sequence[tuple[str, Ammo]], seed: int) -> Maze:
    """A map for the players, named and armed in order of play. Raises `InputError`."""
    _refuse_impossible(settings, [kit for _, kit in players])
    chance = Chance(seed, "labyrinth map")
    for _ in range(_LAYOUT_TRIES):
        layout = _layout(settings, chance)
        if layout is None:
            continue
        for _ in range(_START_TRIES):
            treasure = chance.choice(layout.plain_cells())
            if starts := _starts(layout, treasure, len(players), chance):
                entrants = tuple(
                    Entrant(name, start, kit)
                    for (name, kit), start in zip(players, starts, strict=True)
                )
                return replace(layout, treasure=treasure, entrants=entrants)
    raise InputError("labyrinth_maps.impossible")


def _refuse_impossible(settings: MapSettings, kits: list[Ammo]) -> None:
    if settings.arsenals < 1 or any(kit.bombs < 1 for kit in kits):
        raise InputError("labyrinth_maps.needs_way_out")
    cells = settings.size * settings.size
    most_walls = len(inner_edges(settings.size)) - (cells - 1)
    if settings.walls > most_walls:
        raise InputError("labyrinth_maps.too_many_walls", size=settings.size, most=most_walls)
    if settings.pillars + settings.arsenals + len(kits) >= cells:
        raise InputError("labyrinth_maps.impossible")


def _layout(settings: MapSettings, chance: Chance) -> Maze | None:
    """Pillars and then walls go in at random, save those that would cut something off."""
    size = settings.size
    pillars: set[Cell] = set()
    walls: set[Edge] = set()
    cells = chance.shuffled(inside_cells(size))
    for cell in cells:
        if len(pillars) < settings.pillars and is_connected(size, walls, pillars | {cell}):
            pillars.add(cell)
    if len(pillars) < settings.pillars:
        return None
    for edge in chance.shuffled(inner_edges(size)):
        if len(walls) < settings.walls and is_connected(size, walls | {edge}, pillars):
            walls.add(edge)
    if len(walls) < settings.walls:
        return None
    free = [cell for cell in reversed(cells) if cell not in pillars]
    return Maze(
        size=size,
        walls=frozenset(walls),
        pillars=frozenset(pillars),
        arsenals=frozenset(free[: settings.arsenals]),
        treasure=free[-1],
        entrants=(),
        round_limit=default_round_limit(size),
        is_generated=True,
    )


def _starts(layout: Maze, treasure: Cell, count: int, chance: Chance) -> list[Cell] | None:
    if not is_interior(treasure, layout.size):
        return None
    steps = steps_from(treasure, layout.size, layout.walls, layout.pillars)
    cells = chance.shuffled(layout.plain_cells())
    # Giving up here, and not looking further, keeps every pair of start and treasure as likely.
    if steps[cells[0]] < NEAREST_START:
        return None
    starts: list[Cell] = []
    for cell in cells:
        walks = [steps[each] for each in (*starts, cell)]
        is_fair = min(walks) >= NEAREST_START and max(walks) - min(walks) <= WIDEST_SPREAD
        if is_fair and not any(can_hit(layout, cell, start) for start in starts):
            starts.append(cell)
            if len(starts) == count:
                return chance.shuffled(starts)
    return None

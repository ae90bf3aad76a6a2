"""A map as JSON, as worked cases and saves hold it."""

from typing import Any

from ....common.errors import InputError, located, quoted
from ....common.jsontext import Fields, json_line
from ..master.announcements import Ammo
from ..master.grid import Cell, Direction, Edge, inner_edges, is_inside
from ..master.maze import DEFAULT_KIT, PLAYER_COUNTS, SIZES, Entrant, Maze, default_round_limit
from .checks import AMMO_COUNTS, ROUND_LIMITS, flaws

VERSION = 1


def maze_values(maze: Maze, respawns: tuple[Cell, ...]) -> dict[str, Any]:
    players = [{"name": name, "start": start, "ammo": kit} for name, start, kit in maze.entrants]
    return {
        "map": {
            "size": maze.size,
            "walls": sorted(maze.walls),
            "pillars": sorted(maze.pillars),
            "arsenals": sorted(maze.arsenals),
            "treasure": maze.treasure,
            "players": players,
        },
        "respawns": respawns,
        "round_limit": maze.round_limit or 0,
    }


def read_case(case: Fields) -> tuple[Maze, tuple[Cell, ...]]:
    """The map, and the cells where bodies are to appear. Raises `InputError`."""
    inner = case.get("map")
    if isinstance(inner, dict):
        fields = Fields(inner, case.line)
    elif case.has("size"):
        fields = case
    else:
        raise InputError("labyrinth_maps.no_map")
    size = fields.number("size", SIZES)
    has_limit = case.has("round_limit")
    limit = case.number("round_limit", ROUND_LIMITS) if has_limit else default_round_limit(size)
    with located(line=fields.line):
        maze = Maze(
            size=size,
            walls=_walls(fields, size),
            pillars=frozenset(_cells(fields, "pillars", size)),
            arsenals=frozenset(_cells(fields, "arsenals", size)),
            treasure=_cell(fields.items("treasure"), size, "treasure"),
            entrants=_entrants(fields, size),
            round_limit=limit or None,
        )
        for error, cell in flaws(maze):
            raise error.at(part=None if cell is None else str(list(cell)))
        return maze, tuple(_cells(case, "respawns", size))


def _entrants(fields: Fields, size: int) -> tuple[Entrant, ...]:
    players = fields.items("players")
    if len(players) not in PLAYER_COUNTS or not all(isinstance(each, dict) for each in players):
        raise fields.error("players", "labyrinth_maps.players", most=PLAYER_COUNTS[-1])
    return tuple(_entrant(Fields(player, fields.line), size) for player in players)


def _entrant(player: Fields, size: int) -> Entrant:
    ammo = player.items("ammo") if player.has("ammo") else list(DEFAULT_KIT)
    if len(ammo) != 3 or not all(type(count) is int and count in AMMO_COUNTS for count in ammo):
        raise player.error("ammo", "labyrinth_maps.bad_kit", found=_shown(ammo))
    return Entrant(player.text("name"), _cell(player.items("start"), size, "start"), Ammo(*ammo))


def _walls(fields: Fields, size: int) -> frozenset[Edge]:
    allowed = set(inner_edges(size))
    walls: set[Edge] = set()
    for item in fields.items("walls") if fields.has("walls") else []:
        match item:
            case [int(x), int(y), str(side)] if (x, y, side.lower()) in allowed:
                walls.add(Edge(int(x), int(y), Direction(side.lower())))
            case _:
                raise fields.error("walls", "labyrinth_maps.bad_wall", found=_shown(item))
    return frozenset(walls)


def _cells(fields: Fields, name: str, size: int) -> list[Cell]:
    return [_cell(item, size, name) for item in fields.items(name)] if fields.has(name) else []


def _cell(item: Any, size: int, part: str) -> Cell:
    match item:
        case [x, y] if type(x) is int and type(y) is int and is_inside((x, y), size):
            return x, y
        case _:
            error = InputError("labyrinth_maps.bad_cell", found=_shown(item), last=size - 1)
            raise error.at(part=part)


def _shown(value: Any) -> str:
    return quoted(json_line(value))

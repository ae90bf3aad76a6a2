"""A mission laid out: for each zone, its rooms and where its set pieces and outer doors are."""

from contextlib import suppress
from dataclasses import dataclass, field

from ....rules.chance import Chance
from .floor import Box, Floor, NoSpaceError, Point, Room, opposite
from .mission import Mission
from .outline import Node
from .sizes import Size

_SET_PIECE = (6, 6)
# The kinds of room that a set piece may have, in the order in which they are entered.
_PARTS = ("porch", "trial", "lair")

_ROOM_SIDES = (4, 6, 6, 8, 8, 10)
_CAVERN_SIDES = (8, 8, 10, 12)
_ROOMS_FOR_TWO_LOOPS = 6


@dataclass
class Zone:
    theme: Node
    floor: Floor
    # Its ordinary rooms, from the stock and by id. One arrives in the first.
    rooms: dict[str, Node]
    # By the name of an obstacle or a lair.
    set_pieces: dict[str, list[Room]] = field(default_factory=dict)
    # The anchors of the bolted doors, by the zone that has the bolt.
    shortcuts: dict[int, str] = field(default_factory=dict)


def is_natural(theme: Node) -> bool:
    return theme.code("rooms").startswith("cavern")


def lay_out(mission: Mission, size: Size, chance: Chance) -> list[Zone]:
    zones: list[Zone] = []
    for number in range(size.zones):
        heading = None
        if number:
            gate = mission.gates[number - 1]
            heading = zones[gate.zone].set_pieces[gate.obstacle.head][0].heading
        rooms = chance.choice(size.rooms_a_zone)
        while len(zones) == number:
            with suppress(NoSpaceError):
                zone = _ordinary_rooms(mission.themes[number], rooms, heading, chance)
                _add_ways_out(zone, number, mission, chance)
                zones.append(zone)
    return zones


def _ordinary_rooms(theme: Node, how_many: int, heading: Point | None, chance: Chance) -> Zone:
    """`heading` is the one on which the zone is entered, unless the game starts there."""
    sides = _CAVERN_SIDES if is_natural(theme) else _ROOM_SIDES
    first, *others = chosen = chance.shuffled(theme.each("room"))[:how_many]
    landing = Room(first.name, Box(0, 0, chance.choice(sides[1:]), chance.choice(sides[1:])))
    if heading:
        landing.heading = heading
        landing.free_walls.remove(opposite(heading))
    floor = Floor(landing, chance, winding=is_natural(theme), cornered=heading is None)
    for room in others:
        floor.grow(room.name, (chance.choice(sides), chance.choice(sides)))
    floor.close_loop()
    if how_many >= _ROOMS_FOR_TWO_LOOPS and chance.below(2):
        with suppress(NoSpaceError):
            floor.close_loop()
    return Zone(theme, floor, {room.name: room for room in chosen})


def _add_ways_out(zone: Zone, number: int, mission: Mission, chance: Chance) -> None:
    ordinary = list(zone.floor.rooms)
    pieces = [gate.obstacle for gate in mission.gates if gate.zone == number]
    pieces += [lair for lair, where in mission.lairs if where == number]
    for piece in pieces:
        names = [f"{piece.head}-{part}" for part in _PARTS if piece.each(part)]
        zone.set_pieces[piece.head] = zone.floor.add_set_piece(names, _SET_PIECE)
    if number:
        zone.shortcuts[number] = zone.floor.take_wall(ordinary[:0:-1])
    for later, back_to in mission.shortcuts.items():
        if back_to == number:
            zone.shortcuts[later] = zone.floor.take_wall(chance.shuffled(ordinary))

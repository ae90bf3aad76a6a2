"""Puts the stock's pieces into a layout: who and what is in each room, with the blanks filled."""

from collections import defaultdict
from dataclasses import dataclass

from ....rules.chance import Chance
from ..plan.reading.placing import DETAIL
from .floor import WALLS, Point, Room, aside, opposite
from .mission import Gate, Mission, power_of
from .outline import Node, Values, Words, field, filled, filled_words
from .stock import drawn, piece
from .zones import Zone

EXIT = "way-out"

# So much weaker than a vial that whoever has drunk it comes to no harm (rule 8.3).
_LAIR_MARGIN = 5
_NEAR_THE_START = 3


@dataclass(frozen=True)
class Obstacle:
    """A gate as it stands in this dungeon."""

    gate: Gate
    name: str
    filled: Node
    # The ordinary room that it is reached from, its own first room, and where it leads.
    host: str
    porch: str
    beyond: str
    # By answer, the room that holds what it needs.
    supplies: dict[str, str]


class FilledDungeon:
    def __init__(self, mission: Mission, zones: list[Zone], title: Values, chance: Chance) -> None:
        self.mission = mission
        self.zones = zones
        self._chance = chance
        # What is added to each ordinary room.
        self.additions: dict[str, list[Node]] = defaultdict(list)
        self._prizes = iter(chance.shuffled(piece("frame").body("prizes")))
        self.spare_life = self._place(piece("frame").body("spare-life"), 0, among=_NEAR_THE_START)
        opening = {"spare-life": self.where(self.spare_life), "second-zone": (self._landing(1),)}
        self.frame = self._fill(piece("frame"), {**title, **opening})
        self.obstacles = [self._obstacle(gate, at + 1) for at, gate in enumerate(mission.gates)]
        self.lairs = [(self._lair(lair, zone), zone) for lair, zone in mission.lairs]
        for pastime, zone in mission.pastimes:
            self._place(self._fill(pastime, self._prize()).body("supply"), zone)
        self._place(self.frame.body("meter"), 0)
        for number in range(len(zones)):
            self._place(self._resident(number), number)

    def where(self, room: str) -> Words:
        """Such as `in the laundry`."""
        return next(zone.rooms[room] for zone in self.zones if room in zone.rooms).field("where")

    def _fill(self, node: Node, values: Values) -> Node:
        draws = drawn(node, self._chance)
        values = {**values, **{name: filled_words(draws[name], values) for name in draws}}
        return node._replace(children=filled(node.children, values, self._chance))

    def _prize(self) -> Values:
        prize = next(self._prizes)
        return {"prize": (prize.head,), "prize-id": (prize.name,)}

    def _landing(self, zone: int) -> str:
        return next(iter(self.zones[zone].rooms)) if zone < len(self.zones) else EXIT

    def _emptiest(self, zone: int, among: int | None = None, but: tuple[str, ...] = ()) -> str:
        rooms = [room for room in list(self.zones[zone].rooms)[:among] if room not in but]
        return min(self._chance.shuffled(rooms), key=self._fullness)

    def _fullness(self, room: str) -> int:
        """Details do not count, so that adding one to the stock changes no dungeon."""
        return sum(node.keyword != DETAIL for node in self.additions[room])

    def _place(self, things: tuple[Node, ...], zone: int, among: int | None = None) -> str:
        room = self._emptiest(zone, among)
        self.additions[room] += things
        return room

    def _obstacle(self, gate: Gate, onward: int) -> Obstacle:
        name = gate.obstacle.head
        row = self.zones[gate.zone].set_pieces[name]
        host = _host(row)
        beyond = self._landing(onward)
        supplies: dict[str, str] = {}
        for answer, zone in gate.supplies.items():
            taken = (host, self._landing(zone), *supplies.values())
            supplies[answer] = self._emptiest(zone, but=taken)
        landing = f"{beyond}.{WALLS[opposite(row[0].heading)]}"
        values = {
            **self._geometry(row),
            **{answer: self.where(room) for answer, room in supplies.items()},
            "power": gate.obstacle.field("power"),
            "beyond": (beyond,),
            "landing": (landing,),
            "side-landing": (f"{landing}@1",),
        }
        obstacle = self._fill(gate.obstacle, values)
        for answer in obstacle.each("answer"):
            if answer.name in supplies:
                self.additions[supplies[answer.name]] += answer.body("supply")
        return Obstacle(gate, name, obstacle, host, row[0].id, beyond, supplies)

    def _geometry(self, row: list[Room]) -> Values:
        ahead: Point = row[0].heading
        side = aside(ahead, self._chance.choice((-1, 1)))
        return {
            "far": (row[-1].anchor(ahead),),
            "side": (row[0].anchor(side),),
            "ahead": (WALLS[ahead],),
            "aside": (WALLS[side],),
            "on-the-left": (WALLS[aside(ahead, -1)],),
            "on-the-right": (WALLS[aside(ahead, 1)],),
            "behind": (WALLS[opposite(ahead)],),
        }

    def _lair(self, lair: Node, zone: int) -> Node:
        row = self.zones[zone].set_pieces[lair.head]
        # Its creature is too strong at the first visit, but not after a later vial, if any.
        vials = [power_of(gate.obstacle) for gate in self.mission.gates]
        vial = next(filter(None, vials[zone + 1 :]), max(vials))
        values = {"might": (_in_short_form(vial // _LAIR_MARGIN),), "host": self.where(_host(row))}
        return self._fill(lair, {**self._geometry(row), **self._prize(), **values})

    def _resident(self, zone: int) -> tuple[Node, ...]:
        """The zone's own inhabitant, who knows all about its set pieces."""
        pieces = [each.filled for each in self.obstacles if zone in _zones_of(each.gate)]
        pieces += [lair for lair, where in self.lairs if where == zone]
        topics = [topic for each in pieces for topic in each.each("topic")]
        rumours = [field("rumour", *topic.field("text")) for topic in topics]
        topics += self._directions(zone)
        (resident,) = self.zones[zone].theme.body("resident")
        return (resident._replace(children=(*resident.children, *rumours, *topics)),)

    def _directions(self, zone: int) -> tuple[Node, ...]:
        hosts = [each.host for each in self.obstacles if each.gate.zone == zone]
        if not hosts:
            return piece("signposts").body("side-zone")
        values = {"host": self.where(hosts[0])}
        return filled(piece("signposts").body("through-zone"), values, self._chance)


def _host(row: list[Room]) -> str:
    assert row[0].parent
    return row[0].parent.id


def _zones_of(gate: Gate) -> tuple[int, ...]:
    """Where it is talked of: where it stands, and where it can last be prepared for."""
    return gate.zone, max(gate.supplies.values(), default=gate.zone)


def _in_short_form(amount: int) -> str:
    """As `400e9`."""
    thousands = (len(str(amount)) - len(str(amount).rstrip("0"))) // 3
    return f"{amount // 1000**thousands}e{3 * thousands}"

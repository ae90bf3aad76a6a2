"""A filled dungeon as the text of a plan."""

from collections.abc import Iterator

from ....rules.chance import Chance
from ..plan.reading.source import VERSION
from . import stock
from .filling import EXIT, FilledDungeon, Obstacle
from .floor import WALLS, Floor, Loop, Point, Room, heading_of, opposite
from .outline import COMMENT, Node, Words, field, filled_words, written
from .zones import Zone, is_natural

_ROUGH_ONE_IN = 4
_SMALLEST_ROUGH = 8
_LAMP = Node("lamp scenery")
_STEPS = {(1, 0): "right", (0, 1): "down", (-1, 0): "left", (0, -1): "up"}
_BESIDE = {(1, 0): "right of", (0, 1): "below", (-1, 0): "left of", (0, -1): "above"}
# Half of the shortest wall that has room for two doors.
_HALF_WALL = 2


def write_plan(contents: FilledDungeon, chance: Chance) -> str:
    nodes = [*contents.frame.body("heading")]
    for number, zone in enumerate(contents.zones):
        nodes += _Sheet(contents, number, zone, chance).statements()
    sheet = len(contents.zones) + 1
    for obstacle in contents.obstacles:
        if annex := obstacle.filled.body("annex"):
            nodes += [Node(f"sheet {sheet}", (field("name", *annex[0].field("name")),)), *annex]
            sheet += 1
    nodes += [Node(f"sheet {sheet}", contents.frame.body("last-sheet"))]
    nodes += [Node(f"room {EXIT} 6x6 exit lit", contents.frame.body("exit"))]
    nodes += contents.frame.body("first-hint")
    for obstacle in contents.obstacles:
        nodes += _hints(obstacle, contents.where(obstacle.host))
    return f"dungeon {VERSION}\n{written(nodes)}"


class _Sheet:
    def __init__(self, contents: FilledDungeon, number: int, zone: Zone, chance: Chance) -> None:
        self._contents = contents
        self._number = number
        self._zone = zone
        self._chance = chance
        self._passages = chance.shuffled(zone.theme.each("passage"))
        self._plain_passages = 0

    def statements(self) -> Iterator[Node]:
        contents, zone = self._contents, self._zone
        yield Node(f"sheet {self._number + 1}", (field("name", *zone.theme.field("name")),))
        for room in zone.floor.rooms:
            if not room.is_set_piece:
                yield from self._ordinary_room(room)
        for loop in zone.floor.loops:
            yield self._passage(_course_of(loop))
        if self._number:
            yield from self._shortcut()
        pieces = [each.filled for each in contents.obstacles] + [lair for lair, _ in contents.lairs]
        for piece in pieces:
            if piece.head in zone.set_pieces:
                yield from self._set_piece(piece)

    def _ordinary_room(self, room: Room) -> Iterator[Node]:
        model = self._zone.rooms[room.id]
        keyword, *settings = self._zone.theme.code("rooms").split()
        body = [child for child in model.children if child.head != "where"]
        if "lit" not in settings:
            body.append(_LAMP)
        body += self._contents.additions[room.id]
        if self._number and self._zone.shortcuts[self._number].startswith(f"{room.id}."):
            body += self._bolt()
        left, top, right, bottom = room.box
        is_roomy = min(right - left, bottom - top) >= _SMALLEST_ROUGH
        is_rough = is_natural(self._zone.theme)
        is_rough = is_rough or (is_roomy and self._chance.below(_ROUGH_ONE_IN) == 0)
        shape = _shape_of(room, self._chance, is_rough=is_rough)
        yield from self._room(room, keyword, shape, [*settings, *model.head.split()[2:]], body)

    def _set_piece(self, piece: Node) -> Iterator[Node]:
        yield from piece.each(COMMENT)
        for room in self._zone.set_pieces[piece.head]:
            (part,) = piece.each(room.id.rpartition("-")[2])
            settings = part.head.split()[1:]
            body = list(part.children)
            if {"dark", "lit"}.isdisjoint(settings):
                body.append(_LAMP)
            shape = _shape_of(room, self._chance, is_rough=False)
            yield from self._room(room, "room", shape, settings, body)
        yield from piece.body("ways")

    def _room(
        self, room: Room, keyword: str, shape: str, settings: list[str], body: list[Node]
    ) -> Iterator[Node]:
        passage = ""
        if room.steps:
            approach = self._passage(_course_to(room))
            passage = approach.name
            yield approach
        position = _position_of(room, self._zone.floor, passage)
        yield Node(" ".join([keyword, room.id, shape, position, *settings]), tuple(body))

    def _passage(self, course: str) -> Node:
        keyword, *settings = self._zone.theme.code("passages").split()
        if self._passages:
            model = self._passages.pop()
        else:
            self._plain_passages += 1
            model = Node(f"passage {self._zone.theme.head}-way-{self._plain_passages}")
        return Node(" ".join([keyword, model.name, course, *settings]), model.children)

    def _bolt(self) -> list[Node]:
        door = self._bolted_door().name
        event = (field("if", f"locked {door}"), field("do", f"unlock {door}"))
        return [Node("on enter", (*event, field("text", *self._bolted_door().field("drawn"))))]

    def _bolted_door(self) -> Node:
        return self._contents.frame.body("shortcuts")[self._number - 1]

    def _shortcut(self) -> Iterator[Node]:
        door, number = self._bolted_door(), self._number
        earlier = self._contents.zones[self._contents.mission.shortcuts[number]]
        ends = f"{self._zone.shortcuts[number]} {earlier.shortcuts[number]}"
        yield from self._contents.frame.body("above-shortcut")
        body = tuple(child for child in door.children if child.head != "drawn")
        yield Node(f"door {door.name} {ends} locked", body)


def _hints(obstacle: Obstacle, host: Words) -> Iterator[Node]:
    """Where the obstacle is, and then, a step at a time, what to do about it."""
    piece, passed = obstacle.filled, f"visited {obstacle.beyond}"
    if obstacle.beyond == EXIT:
        passed = "won"
    found = field("until", f"visited {obstacle.porch} or {passed}")
    signposts = (
        field("step", *filled_words(step.words, {"host": host}))
        for step in stock.piece("signposts").body("hint")
    )
    yield Node(f"hint find-{obstacle.name}", (found, *signposts))
    steps = [piece.field("nudge"), *(answer.field("hint") for answer in piece.each("answer"))]
    body = (field("until", passed), *(field("step", *words) for words in steps))
    yield Node(f"hint pass-{obstacle.name}", body)


def _shape_of(room: Room, chance: Chance, *, is_rough: bool) -> str:
    """A rough room has its corners cut off, each wall keeping its middle."""
    width, height = room.box.right - room.box.left, room.box.bottom - room.box.top
    if not is_rough:
        return f"{width}x{height}"
    top, right, bottom, left = (
        1 + chance.below(side // 2 - _HALF_WALL) for side in (width, height, width, height)
    )
    corners = (
        (top, 0),
        (width - top, 0),
        (width, right),
        (width, height - right),
        (width - bottom, height),
        (bottom, height),
        (0, height - left),
        (0, left),
    )
    return " ".join(f"{x},{y}" for x, y in corners)


def _position_of(room: Room, floor: Floor, passage: str) -> str:
    if room.parent is None:
        left, top = floor.corner()
        return f"at={-left},{-top}"
    return f"after {passage}" if room.steps else f"{_BESIDE[room.heading]} {room.parent.id}"


def _course_to(room: Room) -> str:
    assert room.parent
    return _course(room.parent, room.steps)


def _course_of(loop: Loop) -> str:
    wall = WALLS[opposite(heading_of(loop.steps[-1]))]
    return f"{_course(loop.start, loop.steps)} to {loop.end.id}.{wall}"


def _course(start: Room, steps: tuple[Point, ...]) -> str:
    return " ".join(["from", start.anchor(heading_of(steps[0])), *map(_step, steps)])


def _step(step: Point) -> str:
    x, y = step
    return f"{x:+},{y:+}" if x and y else f"{_STEPS[heading_of(step)]} {abs(x + y)}"

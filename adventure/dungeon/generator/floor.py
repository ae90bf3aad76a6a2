"""The shape of one sheet: rooms grown from one another, by a shared wall or along a passage.

Everything is in whole metres, and every way is in the middle of a wall.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise, product
from typing import NamedTuple

from ....rules.chance import Chance

Point = tuple[int, int]

WALLS: dict[Point, str] = {(1, 0): "right", (0, 1): "bottom", (-1, 0): "left", (0, -1): "top"}

_TRIES = 40
_WALL_GAP = 1
_PASSAGE_CLEARANCE = 2
# Farther than any corner of a set piece is from its door, so that whoever dies in one of them
# never comes back to life in another (rule 9.3).
_CLEARANCE = 8
_STUB = 4
_LONGEST_LOOP = 70
_NO_PASSAGE = ()
# A passage's legs, as multiples of "ahead" and "aside".
_SQUARE_COURSES = (
    ((1, 0),),
    ((1, 0), (0, 1)),
    ((1, 0), (0, 1), (1, 0)),
    ((1, 0), (1, 1), (0, 1)),
    *[_NO_PASSAGE] * 3,
)
_WINDING_COURSES = (
    ((1, 0), (0, 1)),
    ((1, 0), (1, 1), (0, 1)),
    ((1, 0), (1, 1), (1, 0)),
    ((2, 0), (-1, 1), (0, 1)),
    *[_NO_PASSAGE] * 2,
)


class NoSpaceError(Exception):
    """There is no room for what is wanted. Another draw will do better."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def is_near(self, other: "Box", gap: int) -> bool:
        return (
            self.left - gap < other.right
            and other.left - gap < self.right
            and self.top - gap < other.bottom
            and other.top - gap < self.bottom
        )


@dataclass(eq=False)
class Room:
    id: str
    box: Box
    # The room that it was grown from, and the steps from there; none if they share a wall.
    parent: "Room | None" = None
    steps: tuple[Point, ...] = ()
    # The direction in which it is entered.
    heading: Point = (1, 0)
    is_set_piece: bool = False
    free_walls: list[Point] = field(default_factory=lambda: list(WALLS))

    def doorway(self, wall: Point) -> Point:
        left, top, right, bottom = self.box
        return (
            (left + right + wall[0] * (right - left)) // 2,
            (top + bottom + wall[1] * (bottom - top)) // 2,
        )

    def anchor(self, wall: Point) -> str:
        return f"{self.id}.{WALLS[wall]}"


class Loop(NamedTuple):
    start: Room
    end: Room
    steps: tuple[Point, ...]


def opposite(heading: Point) -> Point:
    return -heading[0], -heading[1]


def aside(heading: Point, hand: int) -> Point:
    return -heading[1] * hand, heading[0] * hand


def heading_of(step: Point) -> Point:
    return (step[0] > 0) - (step[0] < 0), (step[1] > 0) - (step[1] < 0)


class Floor:
    def __init__(self, first: Room, chance: Chance, *, winding: bool, cornered: bool) -> None:
        """A `cornered` sheet has nothing above its first room, or to the left of it (rule 1.3)."""
        self.rooms = [first]
        self.loops: list[Loop] = []
        self._legs: list[Box] = []
        self._chance = chance
        self._courses = _WINDING_COURSES if winding else _SQUARE_COURSES
        self._cornered = cornered

    def grow(self, name: str, size: Point) -> Room:
        return self._attach([name], size, is_set_piece=False)[0]

    def add_set_piece(self, names: Sequence[str], size: Point) -> list[Room]:
        """Rooms in a row, which nothing else will join."""
        return self._attach(names, size, is_set_piece=True)

    def take_wall(self, rooms: Sequence[Room]) -> str:
        """The anchor of a door to another sheet, in the first of the rooms that can have one."""
        for room in rooms:
            if room.free_walls:
                return room.anchor(room.free_walls.pop(self._chance.below(len(room.free_walls))))
        raise NoSpaceError

    def close_loop(self) -> None:
        """Join two rooms that are not neighbours, by the shortest clear passage."""
        routes = [
            (_length(points), points, start, out, end, into)
            for start, end in combinations(self.rooms, 2)
            if end.parent is not start
            for out, into in product(start.free_walls, end.free_walls)
            for points in _routes(start.doorway(out), out, end.doorway(into), into)
        ]
        for length, points, start, out, end, into in sorted(routes, key=lambda route: route[0]):
            if length <= _LONGEST_LOOP and self._is_clear(points, start, end):
                start.free_walls.remove(out)
                end.free_walls.remove(into)
                self._legs += map(_leg_box, pairwise(points))
                self.loops.append(Loop(start, end, _steps(points)))
                return
        raise NoSpaceError

    def corner(self) -> Point:
        """The top-left corner of all that is drawn."""
        boxes = [*(room.box for room in self.rooms), *self._legs]
        return min(box.left for box in boxes), min(box.top for box in boxes)

    def _attach(self, names: Sequence[str], size: Point, *, is_set_piece: bool) -> list[Room]:
        walls = [
            (room, wall) for room in self.rooms if not room.is_set_piece for wall in room.free_walls
        ]
        for _ in range(_TRIES if walls else 0):
            host, wall = self._chance.choice(walls)
            points = self._course(host.doorway(wall), wall)
            row = _row(names, size, host, points, wall)
            for room in row:
                room.is_set_piece = is_set_piece
            if all(map(self._has_room, row)) and self._is_clear(points, host, *row):
                host.free_walls.remove(wall)
                self.rooms += row
                self._legs += map(_leg_box, pairwise(points))
                return row
        raise NoSpaceError

    def _course(self, start: Point, ahead: Point) -> list[Point]:
        side = aside(ahead, self._chance.choice((-1, 1)))
        points = [start]
        for forwards, sideways in self._chance.choice(self._courses):
            length = 4 + self._chance.below(4 if forwards and sideways else 9)
            x, y = points[-1]
            across, down = (forwards * ahead[axis] + sideways * side[axis] for axis in (0, 1))
            points.append((x + length * across, y + length * down))
        return points

    def _has_room(self, new: Room) -> bool:
        for room in self.rooms:
            gap = _CLEARANCE if room.is_set_piece and new.is_set_piece else _WALL_GAP
            if new.box.is_near(room.box, 0 if room is new.parent else gap):
                return False
        return self._is_on_sheet(new.box) and not any(new.box.is_near(leg, 0) for leg in self._legs)

    def _is_clear(self, points: Sequence[Point], start: Room, end: Room, *beyond: Room) -> bool:
        legs = list(map(_leg_box, pairwise(points)))
        for index, leg in enumerate(legs):
            met = [start] * (index == 0) + [end] * (index == len(legs) - 1)
            rooms = (room.box for room in (*self.rooms, end, *beyond) if room not in met)
            is_blocked = any(leg.is_near(box, 0) for box in (*rooms, *self._legs))
            if is_blocked or not self._is_on_sheet(leg):
                return False
        return True

    def _is_on_sheet(self, box: Box) -> bool:
        return not self._cornered or (box.left >= 0 and box.top >= 0)


def _row(
    names: Sequence[str], size: Point, host: Room, points: list[Point], wall: Point
) -> list[Room]:
    steps, door = _steps(points), points[-1]
    heading = heading_of(steps[-1]) if steps else wall
    row: list[Room] = []
    for name in names:
        left = door[0] + (heading[0] - 1) * size[0] // 2
        top = door[1] + (heading[1] - 1) * size[1] // 2
        room = Room(name, Box(left, top, left + size[0], top + size[1]), host, steps, heading)
        room.free_walls.remove(opposite(heading))
        row.append(room)
        host, steps, door = room, (), room.doorway(heading)
    return row


def _routes(start: Point, out: Point, end: Point, into: Point) -> Iterator[list[Point]]:
    """The square-cornered courses that leave one wall and meet the other head on."""
    near = (start[0] + _STUB * out[0], start[1] + _STUB * out[1])
    far = (end[0] + _STUB * into[0], end[1] + _STUB * into[1])
    for elbow in ((near[0], far[1]), (far[0], near[1])):
        points = list(dict.fromkeys((start, near, elbow, far, end)))
        headings = list(map(heading_of, _steps(points)))
        if (headings[0], headings[-1]) != (out, opposite(into)):
            continue
        if any(after == opposite(before) for before, after in pairwise(headings)):
            continue
        bends = [points[at + 1] for at, pair in enumerate(pairwise(headings)) if pair[0] != pair[1]]
        course = [start, *bends, end]
        if all(abs(x) + abs(y) >= _STUB and not (x and y) for x, y in _steps(course)):
            yield course


def _steps(points: Sequence[Point]) -> tuple[Point, ...]:
    return tuple((x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(points))


def _length(points: Sequence[Point]) -> int:
    return sum(abs(x) + abs(y) for x, y in _steps(points))


def _leg_box(leg: tuple[Point, Point]) -> Box:
    (x1, y1), (x2, y2) = leg
    gap = _PASSAGE_CLEARANCE
    return Box(min(x1, x2) - gap, min(y1, y2) - gap, max(x1, x2) + gap, max(y1, y2) + gap)

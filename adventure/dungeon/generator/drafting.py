"""The statements that draw a floor. Each place is set by its neighbour, and so is easy to move."""

from ....rules.chance import Chance
from .floor import WALLS, Floor, Loop, Point, Room, heading_of, opposite

_STEPS = {(1, 0): "right", (0, 1): "down", (-1, 0): "left", (0, -1): "up"}
_BESIDE = {(1, 0): "right of", (0, 1): "below", (-1, 0): "left of", (0, -1): "above"}
# Half of the shortest wall that has room for two doors.
_HALF_WALL = 2


def shape_of(room: Room, chance: Chance, *, is_rough: bool) -> str:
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


def position_of(room: Room, floor: Floor, passage: str) -> str:
    if room.parent is None:
        left, top = floor.corner()
        return f"at={-left},{-top}"
    return f"after {passage}" if room.steps else f"{_BESIDE[room.heading]} {room.parent.id}"


def course_to(room: Room) -> str:
    assert room.parent
    return _course(room.parent, room.steps)


def course_of(loop: Loop) -> str:
    wall = WALLS[opposite(heading_of(loop.steps[-1]))]
    return f"{_course(loop.start, loop.steps)} to {loop.end.id}.{wall}"


def _course(start: Room, steps: tuple[Point, ...]) -> str:
    return " ".join(["from", start.anchor(heading_of(steps[0])), *map(_step, steps)])


def _step(step: Point) -> str:
    x, y = step
    return f"{x:+},{y:+}" if x and y else f"{_STEPS[heading_of(step)]} {abs(x + y)}"

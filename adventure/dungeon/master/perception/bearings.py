"""Positions as seen from the door by which the player came in (rules 3.5, 4.1, 4.2)."""

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.shapes import Point
from ..commands import SIDE_ANGLES, Side
from ..observation import Position

_AGAINST_WALL = numbers("sight").against_wall
_OFF_CENTRE = 0.5


def side_at(angle: float) -> Side:
    return min(SIDE_ANGLES, key=lambda side: abs(shapes.turn(angle, SIDE_ANGLES[side])))


def bearing(eye: Spot, point: Point) -> float:
    if shapes.distance(eye.point, point) < shapes.TOUCHING:
        return 0
    return shapes.turn(eye.heading, shapes.heading_to(eye.point, point))


class Frame:
    """A place as it lies before someone at its entry."""

    def __init__(self, place: Place, entry: Spot) -> None:
        self._place = place
        self._entry = entry
        self._forward = shapes.ahead((0, 0), entry.heading, 1)
        self._bounds = shapes.bounds([self.offsets(corner) for corner in place.points])

    def offsets(self, point: Point) -> Point:
        """How far to the right of the entry, and how far ahead of it."""
        dx, dy = point[0] - self._entry.point[0], point[1] - self._entry.point[1]
        fx, fy = self._forward
        return round(dy * fx - dx * fy, 3), round(dx * fx + dy * fy, 3)

    def size(self) -> Point:
        left, near, right, far = self._bounds
        return right - left, far - near

    def position(self, point: Point, radius: float, notable: bool) -> Position | None:
        """Ordinary things have one only by a wall."""
        if self._place.form is not Form.AREA:
            return None
        against = shapes.distance_to_walls(point, self._place.points) - radius <= _AGAINST_WALL
        if not (notable or against):
            return None
        left, near, right, far = self._bounds
        across, along = self.offsets(point)
        row = ("near", "middle", "far")[_third(along, near, far)]
        return Position(row, ("left", "centre", "right")[_third(across, left, right)], against)

    def nearness(self, point: Point) -> tuple[float, float]:
        """Rule 4.4: the nearest first, and of two the one further right."""
        return round(shapes.distance(self._entry.point, point), 2), -self.offsets(point)[0]

    def wall(self, doorway: Spot) -> Side:
        return side_at(shapes.turn(self._entry.heading, doorway.heading + 180))

    def hand(self, doorway: Spot) -> Side | None:
        if self.wall(doorway) in (Side.LEFT, Side.RIGHT):
            return None
        left, _, right, _ = self._bounds
        centre = 0 if self.wall(doorway) is Side.BEHIND else (left + right) / 2
        across = self.offsets(doorway.point)[0] - centre
        return None if abs(across) < _OFF_CENTRE else Side.RIGHT if across > 0 else Side.LEFT

    def order_of_doors(self, points: list[Point]) -> list[float]:
        """Rule 4.1: how far each is along the wall on the right; in a passage, from the entry."""
        place, entry = self._place, self._entry
        if place.form is not Form.AREA:
            return [shapes.distance(entry.point, point) for point in points]
        outline = shapes.closed(place.points)
        perimeter = shapes.length_of(outline)
        far_behind = shapes.ahead(entry.point, entry.heading, -perimeter)
        behind = shapes.clear_run(place.points, entry.point, far_behind)
        origin = shapes.locate(behind, outline).along
        return [round(origin - shapes.locate(at, outline).along, 2) % perimeter for at in points]


def _third(value: float, low: float, high: float) -> int:
    return min(2, max(0, int(3 * (value - low) / (high - low))))

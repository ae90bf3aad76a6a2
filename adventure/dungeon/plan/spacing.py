"""Where a thing lies when the plan does not say."""

from collections import Counter

from . import shapes
from .model import Form, Place
from .points import inner_point, outward
from .shapes import Point

# Shares of a place's width and height. Doors are usually in the middle of a wall.
_IN_THE_OPEN = ((0.5, 0.5), (0.3, 0.3), (0.7, 0.7), (0.7, 0.3), (0.3, 0.7), (0.5, 0.3), (0.5, 0.7))
_ALONG_A_WALL = (0.25, 0.75, 0.1, 0.9)
_ALONG_A_LINE = (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2)
_OFF_THE_WALL = 0.4


class Spacer:
    def __init__(self) -> None:
        self._used: Counter[tuple[str, bool]] = Counter()

    def next_point(self, place: Place, by_wall: bool) -> Point:
        by_wall = place.form is Form.AREA and (by_wall or place.fabric.packed)
        index = self._used[place.id, by_wall]
        self._used[place.id, by_wall] += 1
        if place.form is Form.SHAFT:
            return place.points[0]
        if place.form is Form.LINE:
            share = _ALONG_A_LINE[index % len(_ALONG_A_LINE)]
            return shapes.point_along(place.points, share * shapes.length_of(place.points))[0]
        point = _by_a_wall(place, index) if by_wall else _in_the_open(place, index)
        return point if shapes.encloses(place.points, point) else inner_point(place)


def _by_a_wall(area: Place, index: int) -> Point:
    lap, side = divmod(index, len(area.points))
    wall = area.points[side], area.points[(side + 1) % len(area.points)]
    along = _ALONG_A_WALL[lap % len(_ALONG_A_WALL)] * shapes.distance(*wall)
    return shapes.ahead(shapes.towards(*wall, along), outward(wall), -_OFF_THE_WALL)


def _in_the_open(area: Place, index: int) -> Point:
    left, top, right, bottom = shapes.bounds(area.points)
    across, down = _IN_THE_OPEN[index % len(_IN_THE_OPEN)]
    return shapes.snapped(left + across * (right - left), top + down * (bottom - top))

"""Points of a place where one can stand."""

from collections.abc import Iterator

from . import shapes
from .plan import Form, Place, Spot
from .shapes import Point, Segment

HEADINGS = {"right": 0.0, "down": 90.0, "left": 180.0, "up": 270.0}


def outward(wall: Segment) -> float:
    return shapes.turned(shapes.heading_to(*wall), -90)


def middle(wall: Segment) -> Point:
    return shapes.towards(*wall, shapes.distance(*wall) / 2)


def footing(place: Place, point: Point) -> Point:
    """Where a traveller stands for that point: in a passage, on its centre line."""
    return shapes.locate(point, place.points).point if place.form is Form.LINE else point


def is_inside(place: Place, point: Point) -> bool:
    if place.form is Form.AREA:
        return shapes.contains(place.points, point)
    return place.form is Form.LINE and shapes.locate(point, place.points).gap <= place.width / 2


def inner_point(place: Place) -> Point:
    """A point well inside, whatever the shape."""
    if place.form is Form.LINE:
        return shapes.point_along(place.points, shapes.length_of(place.points) / 2)[0]
    if place.form is Form.SHAFT:
        return place.points[0]
    left, top, right, bottom = shapes.bounds(place.points)
    centre = shapes.snapped((left + right) / 2, (top + bottom) / 2)
    if shapes.encloses(place.points, centre) and shapes.distance_to_walls(centre, place.points):
        return centre
    wall = max(shapes.walls(place.points), key=lambda wall: shapes.distance(*wall))
    beyond = shapes.ahead(middle(wall), outward(wall), -(right - left + bottom - top))
    return middle((middle(wall), shapes.clear_run(place.points, middle(wall), beyond)))


def spot_at(place: Place, point: Point) -> Spot:
    """Standing at that point with no door behind: up the plan, or along the passage."""
    if place.form is not Form.LINE:
        return Spot(place.id, point, 270)
    along = shapes.locate(point, place.points).along
    return Spot(place.id, *shapes.point_along(place.points, along))


def rim(above: Place, mouth: Point, width: float) -> Point:
    """A point at the edge of a pit, on firm ground."""
    beside = around_point(above, mouth, width / 2)
    return next(beside, footing(above, mouth))


def around_point(place: Place, centre: Point, radius: float) -> Iterator[Point]:
    if place.form is Form.LINE:
        along = shapes.locate(centre, place.points).along
        for mark in (along - radius, along + radius):
            if 0 <= mark <= shapes.length_of(place.points):
                yield shapes.point_along(place.points, mark)[0]
        return
    first = shapes.heading_to(centre, inner_point(place))
    for quarter in range(4):
        point = shapes.ahead(centre, first + 90 * quarter, radius)
        if shapes.encloses(place.points, point):
            yield point

"""Plane geometry. Results are rounded, so that no platform's last bit decides anything."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, Point]

# Points nearer than this are the same point.
TOUCHING = 0.01


def snapped(x: float, y: float) -> Point:
    return round(x, 5) + 0.0, round(y, 5) + 0.0


def distance(first: Point, second: Point) -> float:
    dx, dy = second[0] - first[0], second[1] - first[1]
    return round(math.sqrt(dx * dx + dy * dy), 4)


def heading_to(origin: Point, target: Point) -> float:
    angle = math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0]))
    return round(angle % 360, 3) % 360


def turn(before: float, after: float) -> float:
    """The change of heading, over -180 and up to 180; positive to the right."""
    return round(180 - (180 - after + before) % 360, 2)


def turned(heading: float, angle: float) -> float:
    return round((heading + angle) % 360, 3) % 360


def ahead(origin: Point, heading: float, length: float) -> Point:
    angle = math.radians(heading)
    across, down = round(math.cos(angle), 9), round(math.sin(angle), 9)
    return snapped(origin[0] + across * length, origin[1] + down * length)


def towards(origin: Point, target: Point, length: float) -> Point:
    """The point `length` along the way to the target, and no farther than it."""
    whole = distance(origin, target)
    if length >= whole:
        return target
    if length <= 0:
        return origin
    dx, dy, share = target[0] - origin[0], target[1] - origin[1], length / whole
    return snapped(origin[0] + dx * share, origin[1] + dy * share)


def side_of(point: Point, start: Point, end: Point) -> float:
    """How far the point is to the right of the line; negative on its left."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    cross = dx * (point[1] - start[1]) - dy * (point[0] - start[0])
    return round(cross / (math.sqrt(dx * dx + dy * dy) or 1), 4)


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    if share <= 0:
        return start
    if share >= 1:
        return end
    return snapped(start[0] + dx * share, start[1] + dy * share)


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    return distance(point, nearest_on_segment(point, start, end))


def crossing(first: Segment, second: Segment) -> Point | None:
    """Where two segments that are not parallel meet, if they do."""
    (ax, ay), (bx, by) = first
    (cx, cy), (dx, dy) = second
    spread = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if abs(spread) < 1e-9:
        return None
    along_first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / spread
    along_second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / spread
    if -1e-6 <= along_first <= 1 + 1e-6 and -1e-6 <= along_second <= 1 + 1e-6:
        return snapped(ax + (bx - ax) * along_first, ay + (by - ay) * along_first)
    return None


def closed(polygon: Sequence[Point]) -> tuple[Point, ...]:
    return (*polygon, polygon[0])


def walls(polygon: Sequence[Point]) -> Iterator[Segment]:
    return pairwise(closed(polygon))


def signed_area(polygon: Sequence[Point]) -> float:
    """Positive when the corners run clockwise on the plan."""
    return math.fsum(a[0] * b[1] - b[0] * a[1] for a, b in walls(polygon)) / 2


def bounds(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def length_of(line: Sequence[Point]) -> float:
    return round(math.fsum(distance(*segment) for segment in pairwise(line)), 4)


class Location(NamedTuple):
    """The point of a line that is nearest to another."""

    gap: float
    point: Point
    along: float


def locate(point: Point, line: Sequence[Point]) -> Location:
    best = Location(math.inf, line[0], 0.0)
    covered = 0.0
    for start, end in pairwise(line):
        foot = nearest_on_segment(point, start, end)
        if (gap := distance(point, foot)) < best.gap:
            best = Location(gap, foot, round(covered + distance(start, foot), 4))
        covered += distance(start, end)
    return best


def point_along(line: Sequence[Point], along: float) -> tuple[Point, float]:
    """The point so far along the line, and the line's heading as it leaves that point."""
    for start, end in pairwise(line):
        if along < distance(start, end) - TOUCHING / 10:
            return towards(start, end, along), heading_to(start, end)
        along -= distance(start, end)
    return line[-1], heading_to(line[-2], line[-1])


def distance_to_walls(point: Point, polygon: Sequence[Point]) -> float:
    return min(distance_to_segment(point, *wall) for wall in walls(polygon))


def encloses(polygon: Sequence[Point], point: Point) -> bool:
    """Whether the point is inside. For one on a wall the answer may be either."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in walls(polygon):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def contains(polygon: Sequence[Point], point: Point) -> bool:
    return encloses(polygon, point) or distance_to_walls(point, polygon) < TOUCHING


def inner_corners(polygon: Sequence[Point]) -> list[Point]:
    """The corners that jut into a clockwise polygon. A convex one has none."""
    return [
        corner
        for index, corner in enumerate(polygon)
        if side_of(polygon[(index + 1) % len(polygon)], polygon[index - 1], corner) < 0
    ]


def clear_run(polygon: Sequence[Point], origin: Point, target: Point) -> Point:
    """How far one gets on a straight course before leaving the polygon."""
    met = [point for wall in walls(polygon) if (point := crossing((origin, target), wall))]
    reached = origin
    for point in [*sorted(met, key=lambda point: distance(origin, point)), target]:
        if not contains(polygon, ((reached[0] + point[0]) / 2, (reached[1] + point[1]) / 2)):
            break
        reached = point
    return reached

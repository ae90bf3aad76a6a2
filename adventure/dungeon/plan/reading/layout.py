"""The shape of each place, from its size or its steps and from the places before it."""

from itertools import combinations, pairwise
from typing import NamedTuple

from ..model import shapes
from ..model.plan import Form, Place
from ..model.points import HEADINGS, inner_point, middle, outward
from ..model.shapes import TOUCHING, Point
from ..problems import PlanError
from . import values
from .anchors import Anchor, read_anchor, wall_at, wall_facing
from .draft import Draft
from .syntax import Statement

MOST_CORNERS = 60

_SIDES = {"right": 0.0, "below": 90.0, "left": 180.0, "above": 270.0}
_SHORTEST_LEG = 0.5


class Layout(NamedTuple):
    points: tuple[Point, ...]
    # The places that it was drawn from or to, each with the point where they meet, if it is known.
    neighbours: tuple[tuple[Place, Point | None], ...] = ()


def area_layout(draft: Draft, statement: Statement) -> Layout:
    corners = _corners(statement)
    shift = statement.setting("shift", values.number, 0.0)
    left, top, right, bottom = shapes.bounds(corners)
    beside = _beside(draft, statement)
    if beside is None:
        x, y = statement.setting("at", values.point, (left, top))
        return Layout(_moved(corners, x - left, y - top))
    neighbour, (x, y), heading = beside
    width, height = right - left, bottom - top
    x, y = {
        0: (x, y - height / 2 + shift),
        90: (x - width / 2 + shift, y),
        180: (x - width, y - height / 2 + shift),
        270: (x - width / 2 + shift, y - height),
    }[round(heading / 90) % 4 * 90]
    meeting = neighbour.points[-1] if neighbour.form is Form.LINE else None
    return Layout(_moved(corners, x - left, y - top), ((neighbour, meeting),))


def _moved(points: list[Point], dx: float, dy: float) -> tuple[Point, ...]:
    return tuple(shapes.snapped(x + dx, y + dy) for x, y in points)


def _corners(statement: Statement) -> list[Point]:
    sizes = [word for word in statement.words if values.is_size(word)]
    if sizes:
        statement.words.remove(sizes[0])
        width, height = values.size(sizes[0])
        return [(0, 0), (width, 0), (width, height), (0, height)]
    corners = [values.point(word) for word in statement.words if values.is_point(word)]
    statement.words = [word for word in statement.words if not values.is_point(word)]
    if len(corners) > 1 and corners[0] == corners[-1]:
        corners.pop()
    if len(corners) < 3:
        raise PlanError("needs_shape")
    _refuse_tangle(shapes.closed(corners))
    if abs(shapes.signed_area(corners)) < _SHORTEST_LEG**2:
        raise PlanError("needs_shape")
    return corners if shapes.signed_area(corners) > 0 else corners[::-1]


def _refuse_tangle(points: tuple[Point, ...]) -> None:
    if len(points) > MOST_CORNERS + 1:
        raise PlanError("too_many_corners", most=MOST_CORNERS)
    legs = list(pairwise(points))
    for first, second in pairwise(legs):
        if abs(shapes.turn(shapes.heading_to(*first), shapes.heading_to(*second))) > 178:
            raise PlanError("crosses_itself")
    for (index, first), (other, second) in combinations(enumerate(legs), 2):
        ring = index == 0 and other == len(legs) - 1 and first[0] == second[1]
        if other > index + 1 and not ring and shapes.crossing(first, second):
            raise PlanError("crosses_itself")
    if any(shapes.distance(*leg) < 10 * TOUCHING for leg in legs):
        raise PlanError("no_length")


def _beside(draft: Draft, statement: Statement) -> tuple[Place, Point, float] | None:
    """The neighbour, the point of it to lie against, and the direction from there."""
    statement.expect((*_SIDES, "after"))
    words = statement.words
    index = next((at for at, word in enumerate(words) if word in (*_SIDES, "after")), None)
    if index is None:
        return None
    relation = words.pop(index)
    if words[index : index + 1] == ["of"]:
        words.pop(index)
    if index == len(words):
        raise PlanError("needs_place", word=relation)
    neighbour = draft.place(words.pop(index))
    if (neighbour.form is Form.LINE) != (relation == "after"):
        raise PlanError("wrong_sort", name=neighbour.id)
    if relation == "after":
        return neighbour, neighbour.points[-1], shapes.heading_to(*neighbour.points[-2:])
    return neighbour, middle(wall_facing(neighbour, _SIDES[relation])), _SIDES[relation]


class _Step(NamedTuple):
    point: Point
    is_offset: bool

    def after(self, origin: Point) -> Point:
        if self.is_offset:
            return shapes.snapped(origin[0] + self.point[0], origin[1] + self.point[1])
        return self.point


def line_layout(draft: Draft, statement: Statement) -> Layout:
    start = _anchor_after(draft, statement, "from")
    end = _anchor_after(draft, statement, "to")
    steps = _steps(statement)
    if start is None and steps and not steps[0].is_offset:
        start = Anchor(None, steps.pop(0).point)
    if start is None or not (steps or end):
        raise PlanError("needs_course")
    points = [start.point or _departure(start, steps, end)]
    for step in steps:
        points.append(step.after(points[-1]))
    if end:
        points += _arrival(points, start, end)
    course = _straightened(points)
    if len(course) < 2:
        raise PlanError("no_length")
    _refuse_tangle(course)
    if course[0] == course[-1]:
        raise PlanError("crosses_itself")
    ends = ((start, course[0]), (end, course[-1]))
    return Layout(course, tuple((at.place, point) for at, point in ends if at and at.place))


def _anchor_after(draft: Draft, statement: Statement, word: str) -> Anchor | None:
    if word not in statement.words:
        return None
    index = statement.words.index(word)
    if index + 1 == len(statement.words):
        raise PlanError("needs_place", word=word)
    _, name = statement.words.pop(index), statement.words.pop(index)
    return read_anchor(draft, name)


def _steps(statement: Statement) -> list[_Step]:
    statement.expect((*HEADINGS, "from"))
    steps, others = [], []
    words = iter(statement.words)
    for word in words:
        if word in HEADINGS:
            offset = shapes.ahead((0, 0), HEADINGS[word], values.length(next(words, "")))
            steps.append(_Step(offset, True))
        elif values.is_point(word):
            # Two signs make an offset, so that `-4,7` is still a point.
            signed = all(part[0] in "+-" for part in word.replace(";", ",").split(","))
            steps.append(_Step(values.point(word), signed or word[0] == "+"))
        elif word != "then":
            others.append(word)
    statement.words = others
    return steps


def _departure(start: Anchor, steps: list[_Step], end: Anchor | None) -> Point:
    place = start.place
    assert place
    if place.form is Form.LINE:
        return place.points[-1]
    if steps and steps[0].is_offset:
        return middle(wall_facing(place, shapes.heading_to((0, 0), steps[0].point)))
    goal = steps[0].point if steps else None
    if goal is None:
        assert end
        goal = end.point or inner_point(end.place or place)
    return middle(wall_at(place, goal))


def _arrival(points: list[Point], start: Anchor, end: Anchor) -> list[Point]:
    """The points still needed. An area is met squarely."""
    here = points[-1]
    if end.place is None or end.place.form is Form.LINE:
        return [end.point or shapes.locate(here, end.place.points if end.place else ()).point]
    wall = wall_at(end.place, end.point or here)
    target = end.point or shapes.nearest_on_segment(here, *wall)
    if end.point is None and min(shapes.distance(target, corner) for corner in wall) < TOUCHING:
        target = middle(wall)
    gap = -shapes.side_of(here, *wall)
    if gap < _SHORTEST_LEG:
        return [target]
    if len(points) == 1 and start.place and start.place.form is Form.AREA:
        leaving = outward(wall_at(start.place, here))
        if abs(shapes.turn(leaving, outward(wall))) > 135:
            halfway = shapes.ahead(here, outward(wall), -gap / 2)
            return [halfway, shapes.ahead(target, outward(wall), gap / 2), target]
    return [shapes.ahead(target, outward(wall), gap), target]


def _straightened(points: list[Point]) -> tuple[Point, ...]:
    kept = points[:1]
    for point in points[1:]:
        if shapes.distance(kept[-1], point) < TOUCHING:
            continue
        onwards = shapes.heading_to(kept[-1], point)
        if len(kept) > 1 and abs(shapes.turn(shapes.heading_to(*kept[-2:]), onwards)) < 0.05:
            kept.pop()
        kept.append(point)
    return tuple(kept)

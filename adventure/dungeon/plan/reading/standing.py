"""Standing points (rule 2.1): where a traveller may come back to life."""

from collections import defaultdict
from collections.abc import Iterator

from ..model import shapes
from ..model.plan import Form, Spot
from ..model.points import around_point, footing, is_inside, middle, rim
from ..model.shapes import Point
from ..model.things import Boundary, Thing
from .draft import Draft

_MARGIN = 1.0


def standing_points(draft: Draft, start: Spot) -> dict[str, list[Point]]:
    found: dict[str, list[Point]] = defaultdict(list)
    for name, point in _all_points(draft, start):
        found[name].append(point)
    return {name: list(dict.fromkeys(points)) for name, points in found.items()}


def _all_points(draft: Draft, start: Spot) -> Iterator[tuple[str, Point]]:
    yield start.place, start.point
    for link in draft.links.values():
        yield from ((end.place, end.point) for end in link.ends)
    for place in draft.places.values():
        yield from ((place.id, point) for point in place.standing_points)
        if place.form is Form.LINE:
            yield from ((place.id, end) for end in (place.points[0], place.points[-1]))
        if shaft := place.shaft:
            yield shaft.top.place, rim(draft.places[shaft.top.place], shaft.top.point, place.width)
            if shaft.foot:
                yield shaft.foot.place, shaft.foot.point
    for thing in draft.things.values():
        if thing.creature and draft.places[thing.place].form is not Form.SHAFT:
            for boundary in filter(None, (thing.creature.trigger, thing.creature.stop)):
                yield from _outside(draft, thing, boundary)


def _outside(draft: Draft, thing: Thing, boundary: Boundary) -> Iterator[tuple[str, Point]]:
    home = draft.places[thing.place]
    if boundary.radius:
        around = around_point(home, thing.point, boundary.radius + _MARGIN)
        yield from ((home.id, point) for point in around)
    if boundary.line:
        foot = shapes.nearest_on_segment(thing.point, *boundary.line)
        for near in (foot, middle(boundary.line)):
            point = shapes.ahead(near, shapes.heading_to(*boundary.line) - 90, _MARGIN)
            if is_inside(home, point):
                yield home.id, footing(home, point)
    if boundary.stretch:
        name, first, last = boundary.stretch
        along = first - _MARGIN if first >= 0 else last + _MARGIN
        yield name, shapes.point_along(draft.places[name].points, along)[0]

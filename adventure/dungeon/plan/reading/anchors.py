"""Points of a place as a plan names them: `hall.top@2`, `corridor@12`, `at=centre`."""

from typing import NamedTuple

from ..model import shapes
from ..model.plan import Form, Place, Spot
from ..model.points import middle, outward
from ..model.shapes import TOUCHING, Point, Segment
from ..problems import PlanError, closest
from . import values
from .draft import Draft

# The heading on which one leaves by each wall.
WALLS = {"right": 0.0, "bottom": 90.0, "left": 180.0, "top": 270.0}
_ROWS = {"top": 0.0, "": 0.5, "bottom": 1.0}
_COLUMNS = {"left": 0.0, "": 0.5, "right": 1.0}
_SHARES = {
    "-".join(filter(None, (row, column))) or "centre": (across, down)
    for row, down in _ROWS.items()
    for column, across in _COLUMNS.items()
}
_MARKS = {"start": 0.0, "centre": 0.5, "middle": 0.5, "end": 1.0}


class Anchor(NamedTuple):
    """A place, a point of it, or a bare point."""

    place: Place | None
    point: Point | None


def read_anchor(draft: Draft, word: str) -> Anchor:
    if values.is_point(word):
        return Anchor(None, values.point(word))
    whole, _, mark = word.partition("@")
    name, _, part = whole.partition(".")
    place = draft.place(name)
    if place.form is Form.SHAFT:
        raise PlanError("wrong_sort", name=name)
    if not part and not mark:
        return Anchor(place, None)
    if place.form is Form.LINE:
        return Anchor(place, point_in(place, mark or values.one_of(_MARKS)(part)))
    start, end = sorted(wall_facing(place, WALLS[values.one_of(WALLS)(part)]), key=sum)
    whole_length = shapes.distance(start, end)
    along = float(values.exact(mark, 0, whole_length)) if mark else whole_length / 2
    return Anchor(place, shapes.towards(start, end, along))


def wall_facing(area: Place, heading: float) -> Segment:
    """The wall that looks most nearly that way; of several, the outermost."""
    far_off = shapes.ahead(area.points[0], heading, 10 * values.FARTHEST)
    return min(
        shapes.walls(area.points),
        key=lambda wall: (
            round(abs(shapes.turn(heading, outward(wall)))),
            shapes.distance(middle(wall), far_off),
        ),
    )


def wall_at(area: Place, point: Point) -> Segment:
    """The nearest wall; at a corner, the one that the point lies most squarely before."""
    return min(
        shapes.walls(area.points),
        key=lambda wall: (shapes.distance_to_segment(point, *wall), shapes.side_of(point, *wall)),
    )


def outline(place: Place) -> tuple[Point, ...]:
    return shapes.closed(place.points) if place.form is Form.AREA else place.points


def threshold(place: Place, point: Point, otherwise: float = 0) -> Spot:
    """Where one stands on coming in at that point, facing inwards."""
    if place.form is Form.AREA:
        return Spot(place.id, point, shapes.turned(outward(wall_at(place, point)), 180))
    for end, next_point in (place.points[:2], place.points[:-3:-1]):
        if shapes.distance(point, end) < TOUCHING:
            return Spot(place.id, end, shapes.heading_to(end, next_point))
    return Spot(place.id, point, otherwise)


def point_in(place: Place, word: str, margin: float = 0.4) -> Point:
    """The point that an `at=` names. A named side or corner keeps `margin` from the walls."""
    if place.form is Form.LINE:
        return _point_on_line(place, word)
    left, top, right, bottom = shapes.bounds(place.points)
    word = word.replace("center", "centre").replace("middle", "centre")
    if word in _SHARES:
        across, down = _SHARES[word]
        margin = min(margin, (right - left) / 2, (bottom - top) / 2)
        x = margin + across * (right - left - 2 * margin)
        y = margin + down * (bottom - top - 2 * margin)
    elif values.is_point(word):
        x, y = values.point(word)
    else:
        raise PlanError("not_a_point", word=word, meant=closest(word, _SHARES))
    point = shapes.snapped(left + x, top + y)
    if not shapes.contains(place.points, point):
        raise PlanError("outside", word=word, name=place.id)
    return point


def _point_on_line(line: Place, word: str) -> Point:
    whole = shapes.length_of(line.points)
    if word in _MARKS:
        along, aside = _MARKS[word] * whole, 0.0
    else:
        along, aside = values.point(word) if values.is_point(word) else (values.number(word), 0.0)
    if not 0 <= along <= whole + TOUCHING or abs(aside) > line.width / 2:
        raise PlanError("outside", word=word, name=line.id)
    point, heading = shapes.point_along(line.points, along)
    return shapes.ahead(point, heading + 90, aside)

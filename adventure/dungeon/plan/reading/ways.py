"""Doors, openings and junctions: those that the layout implies, and those that are written."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

from ..model import shapes
from ..model.plan import Form, Link, LinkKind, Place, PlaceKind, Spot
from ..model.points import middle
from ..model.shapes import TOUCHING, Point
from ..model.things import Appearance
from ..problems import PlanError
from .anchors import Anchor, outline, read_anchor, threshold
from .appearance import read_presence, read_signs, way_look
from .draft import Draft, valid_id
from .layout import Layout
from .nearness import near_pairs
from .scripts import read_events
from .syntax import Statement

KEYWORDS = ("door", "opening", "window", "grille", "gap")

_NARROWEST = 0.5
# How much rock may lie between the side of a passage and the wall that a door goes through.
_THICKEST_WALL = 1.0

_Ends = tuple[Spot, Spot]


class WayBuilder:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        # The ways that nobody wrote, by their two places.
        self._implied: dict[frozenset[str], list[_Ends]] = defaultdict(list)
        self._sealed: set[frozenset[str]] = set()
        self._count = 0

    def attach(self, place: Place, layout: Layout, sealed: bool) -> None:
        """Join a new place to those that it was laid out from."""
        for neighbour, point in layout.neighbours:
            if sealed:
                self._sealed.add(frozenset((place.id, neighbour.id)))
                continue
            point = point or _shared_wall(neighbour, place)
            if point is None or _gap(place, point) > TOUCHING:
                raise PlanError("do_not_touch", name=neighbour.id, other=place.id)
            self._imply(neighbour, place, point)

    def find_meetings(self) -> None:
        for first, second in near_pairs(self._draft.places.values()):
            if frozenset((first.id, second.id)) not in self._sealed:
                with self._draft.report.at(self._draft.origins[second.id]):
                    for point in _meetings(first, second):
                        self._imply(first, second, point)

    def _imply(self, first: Place, second: Place, point: Point) -> None:
        known = self._implied[frozenset((first.id, second.id))]
        if all(shapes.distance(ends[0].point, point) > _NARROWEST for ends in known):
            self._draft.check_limit("ways", self._count)
            self._count += 1
            known.append(_ends(first, point, second, point))

    def read(self, statement: Statement) -> None:
        draft = self._draft
        kind = LinkKind(statement.keyword)
        locked, breakable, one_way = map(statement.flag, ("locked", "breakable", "one-way"))
        presence = read_presence(statement)
        words = [word for word in statement.words if word not in ("to", "from", "and", "between")]
        if len(words) < 2:
            raise PlanError("needs_two_places", word=statement.keyword)
        # With three words or more, the first is an id unless it is a place.
        named = len(words) > 2 and words[0].partition("@")[0].partition(".")[0] not in draft.places
        if named:
            draft.register(statement, valid_id(words.pop(0)))
        statement.words = words[2:]
        ends = self._placed(kind, read_anchor(draft, words[0]), read_anchor(draft, words[1]))
        if not named:
            draft.register(statement, draft.unused_id(f"{ends[0].place}-{ends[1].place}"))
        draft.check_limit("ways", len(draft.links))
        look, signs = way_look(statement, kind), read_signs(statement)
        draft.links[statement.id] = Link(
            statement.id, kind, ends, look, signs, locked, breakable, one_way, presence
        )
        read_events(draft, statement, alone=True)
        statement.finish()

    def _placed(self, kind: LinkKind, first: Anchor, second: Anchor) -> _Ends:
        if not first.place or not second.place or first.place is second.place:
            raise PlanError("needs_two_places", word=kind.value)
        implied = self._implied[frozenset((first.place.id, second.place.id))]
        if implied and not first.point and not second.point:
            ends = implied.pop(0)
            return ends if ends[0].place == first.place.id else (ends[1], ends[0])
        here, there = _door_points(first, second, bool(implied))
        replaced = min(implied, key=lambda ends: shapes.distance(ends[0].point, here), default=None)
        between_areas = first.place.form is second.place.form is Form.AREA
        moves_door = between_areas and kind in (LinkKind.DOOR, LinkKind.OPENING)
        if replaced and (moves_door or shapes.distance(replaced[0].point, here) < _NARROWEST):
            implied.remove(replaced)
        return _ends(first.place, here, second.place, there)

    def finish(self) -> None:
        """Make links of the implied ways that nothing replaced."""
        draft = self._draft
        for ends in (ends for pair in self._implied.values() for ends in pair):
            kind = _usual_kind(*(draft.places[end.place] for end in ends))
            name = draft.unused_id(f"{ends[0].place}-{ends[1].place}")
            statement = Statement(draft.reading, draft.origins[ends[1].place], [kind.value])
            draft.register(statement, name)
            look = way_look(statement, kind) if statement.fields else Appearance(kind.value)
            draft.links[name] = Link(name, kind, ends, look)


def _usual_kind(first: Place, second: Place) -> LinkKind:
    if PlaceKind.ROOM in (first.kind, second.kind):
        return LinkKind.DOOR
    joins = first.form is second.form is Form.LINE and first.sheet == second.sheet
    return LinkKind.JUNCTION if joins else LinkKind.OPENING


def _ends(first: Place, here: Point, second: Place, there: Point) -> _Ends:
    """In the middle of a passage, one comes in facing away from the other end."""
    far = threshold(second, there, _across(second, there))
    near = threshold(first, here, shapes.turned(far.heading, 180))
    return near, threshold(second, there, shapes.turned(near.heading, 180))


def _across(place: Place, point: Point) -> float:
    line = outline(place)
    return shapes.turned(shapes.point_along(line, shapes.locate(point, line).along)[1], 90)


def _gap(place: Place, point: Point) -> float:
    return shapes.locate(point, outline(place)).gap


def _meetings(first: Place, second: Place) -> Iterator[Point]:
    for line, other in ((first, second), (second, first)):
        if line.form is Form.LINE:
            ends = (line.points[0], line.points[-1])
            yield from (end for end in ends if _gap(other, end) < TOUCHING)
    if first.form is second.form is Form.LINE:
        for legs in product(pairwise(first.points), pairwise(second.points)):
            if point := shapes.crossing(*legs):
                yield point


def _shared_wall(first: Place, second: Place, slack: float = TOUCHING) -> Point | None:
    """The middle of the longest stretch along which the first runs beside the second."""
    stretches = []
    for wall, other in product(pairwise(outline(first)), pairwise(outline(second))):
        if all(abs(shapes.side_of(corner, *wall)) <= slack for corner in other):
            start, end = (shapes.nearest_on_segment(corner, *wall) for corner in other)
            stretches.append((shapes.distance(start, end), middle((start, end))))
    longest = max(stretches, key=lambda stretch: stretch[0], default=None)
    return longest[1] if longest and longest[0] >= _NARROWEST else None


def _door_points(first: Anchor, second: Anchor, joined: bool) -> tuple[Point, Point]:
    one, other = first.place, second.place
    assert one and other
    if one.sheet != other.sheet:
        if first.point and second.point:
            return first.point, second.point
        if not joined:
            raise PlanError("say_where", name=one.id, other=other.id)
    lines = [place for place in (one, other) if place.form is Form.LINE]
    slack = sum(line.width / 2 for line in lines) + (_THICKEST_WALL if lines else TOUCHING)
    near = first.point or second.point or _shared_wall(one, other, slack)
    if near is None:
        ends = [end for line in lines for end in (line.points[0], line.points[-1])]
        near = min(ends or one.points, key=lambda end: _gap(one, end) + _gap(other, end))
    here = first.point or shapes.locate(near, outline(one)).point
    there = second.point or shapes.locate(here, outline(other)).point
    if shapes.distance(here, there) > slack or not (lines or _shared_wall(one, other)):
        raise PlanError("do_not_touch", name=one.id, other=other.id)
    return here, there

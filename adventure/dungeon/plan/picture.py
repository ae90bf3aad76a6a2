"""The master's map: every sheet of a plan, with all its secrets, as a picture."""

import math
import os
from collections.abc import Iterator
from pathlib import Path

from ....common.disk import write_atomically
from ....common.language import current_language, tr
from ....drawing.formats import PICTURE_FORMATS, picture_file
from ....drawing.shapes import Disc, Label, Line, Picture, Polygon, Shape, Tile, mix, placed
from .model import shapes
from .model.figures import TEMPERATURE
from .model.plan import Form, Link, LinkKind, Place, PlaceKind, Plan
from .model.points import inner_point
from .model.things import Presence, Thing
from .problems import PlanError

INK = (45, 40, 38)
PAPER = (250, 247, 238)
FLOORS = {
    PlaceKind.ROOM: (255, 255, 255),
    PlaceKind.PASSAGE: (232, 232, 228),
    PlaceKind.CAVERN: (205, 198, 190),
    PlaceKind.CAVE: (205, 198, 190),
    PlaceKind.TUNNEL: (214, 190, 156),
    PlaceKind.OPEN: (226, 232, 200),
}
MARKS = {
    "start": (30, 140, 70),
    "door": (160, 110, 50),
    "locked": (200, 30, 30),
    "secret": (150, 70, 190),
    "window": (70, 160, 220),
    "shaft": (20, 20, 20),
    "valuable": (225, 170, 0),
    "game": (0, 160, 160),
    "threat": (200, 30, 30),
    "creature": (40, 90, 200),
    "thing": (150, 145, 140),
}
_SQUARE_MARKS = ("door", "locked", "secret", "window")

# The picture's unit is a pixel of the PNG.
_NARROWEST = 1300
_WIDEST = 3200
_MARGIN = 40
_LARGEST_SCALE = 22
_LEAST_SCALE = 12  # unless the picture would be too large
_TALLEST_SHEET = 2400
_MOST_PIXELS = 10_000_000
_LETTERING = 13


def save_map(plan: Plan, path: str | os.PathLike[str], sheet: int | None = None) -> None:
    """Write a PNG or an SVG file, by the extension. Raises `InputError` if it cannot."""
    path = Path(path)
    if path.suffix.lower() not in PICTURE_FORMATS:
        raise PlanError("map_format").at(source=str(path))
    picture = map_picture(plan, sheet)
    scale = min(1, math.sqrt(_MOST_PIXELS / (picture.width * picture.height)))
    data = picture_file(picture, path.suffix, plan.title.of(current_language()), scale, PAPER)
    write_atomically(path, data, make_folder=False)


def map_picture(plan: Plan, sheet: int | None = None) -> Picture:
    """The sheets one below another, each at its own scale, under a key."""
    drawn = sorted({place.sheet for place in plan.places.values()})
    if sheet is not None and sheet not in drawn:
        raise PlanError("no_such_sheet", number=sheet)
    places: dict[int, list[Place]] = {number: [] for number in drawn if sheet in (None, number)}
    for place in plan.places.values():
        if place.sheet in places:
            places[place.sheet].append(place)
    widest = max(right - left for left, _, right, _ in map(_extent, places.values()))
    width = min(_WIDEST, max(_NARROWEST, widest * _LEAST_SCALE + 2 * _MARGIN))
    figures, top = list(_key(width)), 1.5 * _MARGIN
    for on_sheet in places.values():
        drawing = _Sheet(plan, on_sheet, width)
        figures += placed(drawing.figures(), (0, top))
        top += drawing.height
    return Picture(tuple(figures), 0, 0, width, top)


def _extent(places: list[Place]) -> tuple[float, float, float, float]:
    left, top, right, bottom = shapes.bounds([point for at in places for point in at.points])
    return left - 2, top - 2, right + 2, bottom + 2


def _key(width: float) -> Iterator[Shape]:
    room = (_NARROWEST - 2 * _MARGIN) / len(MARKS)
    for index, name in enumerate(MARKS):
        middle = width / 2 + room * (index + 0.5 - len(MARKS) / 2)
        yield _mark(name, (middle, 18), 5)
        yield Label((middle, 38), tr(f"dungeon_plan.key.{name}"), _LETTERING, INK)


def _mark(name: str, centre: shapes.Point, radius: float) -> Shape:
    if name in _SQUARE_MARKS:
        return Tile(centre, 2 * radius, MARKS[name])
    return Disc(centre, radius, MARKS[name])


class _Sheet:
    def __init__(self, plan: Plan, places: list[Place], paper: float) -> None:
        self._plan = plan
        self._places = places
        self._number = places[0].sheet
        self._paper = paper
        left, top, right, bottom = _extent(places)
        width, height = right - left, bottom - top
        self._scale = min(_LARGEST_SCALE, (paper - 2 * _MARGIN) / width, _TALLEST_SHEET / height)
        self._origin = ((left + right - paper / self._scale) / 2, top)
        self.height = height * self._scale + 3 * _MARGIN
        self._taken: list[tuple[float, float, float]] = []

    def _at(self, point: shapes.Point) -> shapes.Point:
        x, y = ((point[axis] - self._origin[axis]) * self._scale for axis in (0, 1))
        return x, y + 1.75 * _MARGIN

    def figures(self) -> Iterator[Shape]:
        yield from self._heading()
        lines = [place for place in self._places if place.form is Form.LINE]
        # All walls first, so that passages run into each other.
        for wall in (3, 0):
            for line in lines:
                width = max(3, line.width * self._scale) + wall
                yield Line(tuple(map(self._at, line.points)), width, INK if wall else _floor(line))
        for area in (place for place in self._places if place.form is Form.AREA):
            corners = tuple(map(self._at, area.points))
            yield Polygon(corners, _floor(area))
            yield Line(shapes.closed(corners), 2 if area.fabric.walls else 0.7, INK)
        for place in self._places:
            yield from self._contents(place)
        if self._plan.places[self._plan.start.place].sheet == self._number:
            yield _mark("start", self._at(self._plan.start.point), 6)
        yield from self._labels()

    def _heading(self) -> Iterator[Shape]:
        name = self._plan.sheets[self._number].of(current_language()).partition(",")[0]
        title = tr("dungeon_plan.sheet", number=self._number)
        yield Line(((_MARGIN, 0), (self._paper - _MARGIN, 0)), 1, MARKS["thing"])
        yield Label((self._paper / 2, 28), f"{title} · {name[:80]}" if name else title, 22, INK)
        metres = 10 ** math.floor(math.log10(250 / self._scale))
        end = _MARGIN + metres * self._scale
        yield Line(((_MARGIN, 24), (end, 24)), 2, INK)
        yield Label(((_MARGIN + end) / 2, 38), tr("dungeon_plan.metres", length=metres), 12, INK)

    def _contents(self, place: Place) -> Iterator[Shape]:
        plan = self._plan
        if place.shaft:
            colour = MARKS["shaft" if place.shaft.surface is None else "window"]
            side, centre = max(8, place.width * self._scale), self._at(place.points[0])
            if place.shaft.ladder:
                yield Tile(centre, side, colour)
            else:
                yield Disc(centre, side / 2, colour)
        for link in (plan.links[name] for name in place.links):
            beyond = plan.places[link.end_beyond(place.id).place]
            drawn_there = beyond.form is Form.AREA and beyond.sheet == place.sheet
            if link.kind is not LinkKind.JUNCTION and (place.form is Form.AREA or not drawn_there):
                yield self._doorway(link, place)
        for shaft in (plan.places[name].shaft for name in place.shafts):
            if shaft and shaft.foot and shaft.foot.place == place.id:
                yield Disc(self._at(shaft.foot.point), 6, MARKS["shaft"])
                yield Disc(self._at(shaft.foot.point), 4, PAPER)
        things = [plan.things[name] for name in place.things]
        for thing in sorted(things, key=lambda thing: thing.valuable):
            if name := _mark_of(thing):
                size = 2 if name == "thing" else 3 if thing.parent else 4.5
                x, y = self._at(thing.point)
                yield _mark(name, (x + 6, y + 4) if thing.parent else (x, y), size)

    def _doorway(self, link: Link, place: Place) -> Shape:
        centre, half = self._at(link.end_in(place.id).point), min(6, max(3, self._scale / 2))
        if link.presence is not Presence.PLAIN:
            return _mark("secret", centre, half)
        if link.kind is LinkKind.OPENING and not link.locked:
            return Disc(centre, half, _floor(place))
        name = "locked" if link.locked else "door" if link.kind is LinkKind.DOOR else "window"
        return _mark(name, centre, half)

    def _labels(self) -> Iterator[Shape]:
        plan = self._plan
        for place in self._places:
            if place.shaft:
                depth = "∞" if place.shaft.depth is None else f"{place.shaft.depth:g}"
                below = f" › {place.shaft.foot.place}" if place.shaft.foot else ""
                x, y = self._at(place.points[0])
                clear = max(4, place.width * self._scale / 2) + 8
                yield self._label((x, y + clear), f"{place.id} {depth}{below}", 11)
            else:
                x, y = self._at(inner_point(place))
                yield self._label((x, y - 12), place.id, _LETTERING)
        for place in self._places:
            for link in (plan.links[name] for name in place.links):
                beyond = plan.places[link.end_beyond(place.id).place]
                if beyond.sheet != self._number:
                    x, y = self._at(link.end_in(place.id).point)
                    yield self._label((x, y + 14), f"› {beyond.id} ({beyond.sheet})", 11)

    def _label(self, centre: shapes.Point, text: str, size: float) -> Label:
        """Moved up or down, if need be, to keep clear of the labels before it."""
        x, half = centre[0], 0.28 * size * len(text)
        x = min(max(x, half), self._paper - half)
        near = [at for other, at, reach in self._taken[-200:] if abs(other - x) < half + reach]
        heights = (centre[1] + step * _LETTERING for step in (0, 1, -1, 2, -2, 3))
        y = next((y for y in heights if all(abs(y - at) >= size for at in near)), centre[1])
        self._taken.append((x, y, half))
        return Label((x, y), text, size, INK)


def _floor(place: Place) -> tuple[int, int, int]:
    tints = (
        (place.is_exit, MARKS["start"]),
        (place.temperature >= TEMPERATURE.hot_from, (255, 110, 0)),
        (place.temperature <= TEMPERATURE.cold_from or place.fabric.flooded, MARKS["window"]),
        (place.radiation or place.airless, MARKS["secret"]),
        (place.risk, MARKS["threat"]),
    )
    tint = next((colour for applies, colour in tints if applies), None)
    return mix(FLOORS[place.kind], tint, 0.25) if tint else FLOORS[place.kind]


def _mark_of(thing: Thing) -> str:
    if thing.creature:
        return "threat" if thing.creature.is_threat else "creature"
    if thing.game or thing.valuable:
        return "game" if thing.game else "valuable"
    return "" if thing.junk or thing.parent or thing.scenery else "thing"

"""The guided game's map in shapes. Points are in metres from the player."""

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ....common.language import tr
from ....drawing.shapes import (
    WHITE,
    Disc,
    Label,
    Line,
    Picture,
    Polygon,
    Shape,
    Shapes,
    Tile,
    placed,
)
from ....drawing.symbols import cross
from ....rules.colours import Rgb
from ...panels import Drawing, Link
from ..master.observation import SHAFTS, WINDOWS, Chart, ChartedPlace, ChartedWay, WayKind
from ..narrator.names import title_of
from ..plan.model.plan import Form, PlaceKind
from ..plan.model.shapes import Point, ahead, bounds, closed, length_of, point_along

_WALL: Rgb = (48, 44, 42)
_FLOOR: Rgb = (255, 253, 247)
_HERE: Rgb = (255, 236, 186)
_GRASS: Rgb = (222, 232, 204)
_FAINT: Rgb = (150, 160, 130)
_DOOR: Rgb = (176, 132, 78)
_BLUE: Rgb = (24, 98, 190)
_UNTRIED: Rgb = (226, 150, 30)
_LOCKED: Rgb = (196, 50, 40)

# The sides of the smallest map, and of the largest on which every name can still be read.
_SMALLEST, _LEGIBLE = 18, 40
# Marks and letters are this share of the map's side, whatever its scale.
_MARK = 1 / 34
_PASSAGE_WIDTH = 1.3


def map_sheets(chart: Chart, nicknames: Mapping[str, str]) -> tuple[Drawing, ...]:
    """The map around the player and, once that cannot show it all, the whole level."""

    def moved(point: Point) -> Point:
        return round(point[0] - chart.point[0], 2), round(point[1] - chart.point[1], 2)

    places = [
        replace(place, points=tuple(map(moved, place.points)))
        for place in chart.places
        if place.sheet == chart.sheet and place.form is not Form.SHAFT
    ]
    ways = [replace(way, point=moved(way.point)) for way in chart.ways if way.sheet == chart.sheet]
    seen = replace(chart, places=tuple(places), ways=tuple(ways))
    whole = _square_around([at for place in places for at in place.points])
    near = _square_around(
        [at for place in places if place.id == chart.place for at in place.points]
    )
    if near.width < _LEGIBLE:
        near = Picture((), -_LEGIBLE / 2, -_LEGIBLE / 2, _LEGIBLE, _LEGIBLE)
    frames = {"map": near, "level": whole} if whole.width > near.width else {"map": whole}
    return tuple(
        _drawing(tr(f"dungeon_panels.{name}"), frame, seen, nicknames)
        for name, frame in frames.items()
    )


def _square_around(points: list[Point]) -> Picture:
    left, top, right, bottom = bounds([(0, 0), *points])
    side = max(_SMALLEST, 1.12 * max(right - left, bottom - top))
    return Picture((), (left + right - side) / 2, (top + bottom - side) / 2, side, side)


def _drawing(title: str, frame: Picture, chart: Chart, nicknames: Mapping[str, str]) -> Drawing:
    mark = frame.width * _MARK
    places = [place for place in chart.places if _is_in(frame, place.points)]
    shapes = list(_places(places, chart.place, mark))
    for way in (way for way in chart.ways if _is_in(frame, (way.point,))):
        # On a map of a large level, marks of the usual size would bury the rooms.
        shapes += placed(_way_symbol(way), way.point, min(mark, 1.4 if way.explored else 3.5))
    links: list[Link] = []
    for place in places:
        if name := nicknames.get(place.id) or title_of(place.name):
            centre, room = _room_for_a_name(place)
            shapes += _name(name, centre, room, mark) if place.form is Form.AREA else ()
            line = tr("dungeon_panels.line.travel", place=name)
            links += [Link(centre, max(min(room), mark), line)] * (place.id != chart.place)
    picture = frame._replace(shapes=tuple(shapes))
    player = placed(_arrow(chart.heading), (0, 0), mark * 1.5)
    return Drawing(title, picture, tr("dungeon_panels.legend"), links=tuple(links), overlay=player)


def _is_in(frame: Picture, points: tuple[Point, ...]) -> bool:
    left, top, right, bottom = bounds(points)
    is_across = left <= frame.left + frame.width and right >= frame.left
    return is_across and top <= frame.top + frame.height and bottom >= frame.top


def _places(places: list[ChartedPlace], here: str, mark: float) -> Iterator[Shape]:
    """Every passage's walls come before any floor, so that junctions stay open."""
    wall, passage = min(mark * 0.2, 0.5), max(_PASSAGE_WIDTH, mark * 0.3)
    lines = [place for place in places if place.form is Form.LINE]
    yield from (Line(place.points, passage + 2 * wall, _WALL) for place in lines)
    yield from (Line(p.points, passage, _HERE if p.id == here else _FLOOR) for p in lines)
    areas = [place for place in places if place.form is Form.AREA]
    for place in sorted(areas, key=lambda place: place.kind is not PlaceKind.OPEN):
        is_open = place.kind is PlaceKind.OPEN
        yield Polygon(place.points, _GRASS if is_open else _HERE if place.id == here else _FLOOR)
        yield Line(closed(place.points), wall, _FAINT if is_open else _WALL)


def _way_symbol(way: ChartedWay) -> Shapes:
    if way.known_locked:
        return Disc((0, 0), 0.55, WHITE), *placed(cross(_LOCKED), (0, 0), 0.85)
    if way.kind in SHAFTS:
        return Disc((0, 0), 0.5, _WALL), Disc((0, 0), 0.3, _DOOR if way.explored else _UNTRIED)
    if way.kind in WINDOWS:
        return Tile((0, 0), 0.6, _BLUE), Tile((0, 0), 0.36, WHITE)
    if not way.explored:
        return Disc((0, 0), 0.55, _UNTRIED), Label((0, 0), "?", 0.95, _WALL)
    return (Tile((0, 0), 0.8, _DOOR if way.kind is WayKind.DOOR else _FLOOR, 0.1),)


def _arrow(heading: float) -> Shapes:
    def arrowhead(reach: float) -> tuple[Point, ...]:
        corners = ((0, 1), (140, 1), (180, 0.35), (220, 1))
        return tuple(ahead((0, 0), heading + angle, reach * share) for angle, share in corners)

    return Disc((0, 0), 0.55, WHITE), Disc((0, 0), 0.48, _BLUE), Polygon(arrowhead(0.38), WHITE)


def _room_for_a_name(place: ChartedPlace) -> tuple[Point, Point]:
    """The middle of a place, and its width and height."""
    if place.form is Form.LINE:
        return point_along(place.points, length_of(place.points) / 2)[0], (0, 0)
    left, top, right, bottom = bounds(place.points)
    return ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)


def _name(name: str, centre: Point, room: Point, mark: float) -> Shapes:
    """Wrapped and made smaller to fit the place, or left out if it would be too small to read."""
    if abs(centre[0]) < room[0] / 3 and abs(centre[1]) < 1.6 * mark:
        # The player stands at the origin, and would hide it.
        centre = centre[0], centre[1] - room[1] / 4
    for size in (mark, mark * 0.85, mark * 0.72):
        letters = max(1, int(room[0] / size / 0.52))
        rows = textwrap.wrap(name, letters, break_long_words=False)
        if max(map(len, rows), default=0) <= letters and len(rows) * size * 1.1 <= room[1]:
            top = centre[1] - (len(rows) - 1) * size * 0.55
            return tuple(
                Label((centre[0], top + number * size * 1.1), row, size, _WALL)
                for number, row in enumerate(rows)
            )
    return ()

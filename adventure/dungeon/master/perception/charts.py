"""What the player has seen, kept for the map of a guided game."""

from collections.abc import Iterator

from ...plan.model import shapes
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.shapes import Point
from ..core import objects
from ..core.turn import Turn
from ..observation import Chart, ChartedPlace, ChartedWay, Light, View, WayKind
from .light import TOUCH
from .visibility import AFAR, mouth_of
from .ways import kind_of

_STUB = 2


def record(turn: Turn, view: View | None = None) -> None:
    """Add where the player stands, and whatever a description of it shows."""
    place, spot, extents = turn.place, turn.spot, turn.memory.extents
    known = extents.get(place.id)
    if place.form is Form.LINE:
        along = shapes.locate(spot.point, place.points).along
        marks = [along - TOUCH, along + TOUCH, *(known or ())]
        if view and view.view_ahead:
            marks.append(_end_of_view(turn, view.view_ahead.distance))
        extents[place.id] = (min(marks), max(marks))
        _note_branches(turn)
    elif place.form is Form.SHAFT or known == () or (view and view.size):
        extents[place.id] = ()
    else:
        reach = AFAR if view and view.light is not Light.DARK and not view.fabric.packed else TOUCH
        x, y = spot.point
        corners = [(x - reach, y - reach), (x + reach, y + reach)]
        corners += [(known[0], known[1]), (known[2], known[3])] if known else []
        extents[place.id] = shapes.bounds(corners)


def _note_branches(turn: Turn) -> None:
    node, edges, _ = turn.index.network.fork(turn.spot.place, turn.spot.point)
    for edge in edges if node else ():
        stub = shapes.towards(turn.spot.point, edge.end.point, _STUB)
        turn.memory.forks[edge.id] = Spot(edge.place, stub)


def _untried_branches(turn: Turn) -> Iterator[ChartedWay]:
    for name, stub in turn.memory.forks.items():
        line, extent = turn.plan.places[stub.place], turn.memory.extents.get(stub.place)
        if not (extent and extent[0] <= shapes.locate(stub.point, line.points).along <= extent[1]):
            yield ChartedWay(name, WayKind.BRANCH, line.sheet, stub.point, False, False)


def _end_of_view(turn: Turn, distance: float) -> float:
    place, spot = turn.place, turn.spot
    for edge in turn.index.network.fork(place.id, spot.point).edges:
        if edge.place == place.id and abs(shapes.turn(spot.heading, edge.heading)) < 45:
            last = [each for each in edge.in_line() if each.place == place.id][-1]
            end = shapes.towards(spot.point, last.end.point, distance)
            return shapes.locate(end, place.points).along
    return shapes.locate(spot.point, place.points).along


def charted_places(turn: Turn) -> tuple[ChartedPlace, ...]:
    places = ((turn.plan.places[name], seen) for name, seen in turn.memory.extents.items())
    return tuple(
        ChartedPlace(at.id, at.kind, at.form, at.sheet, at.name, _seen_part(at, seen))
        for at, seen in places
    )


def _seen_part(place: Place, extent: tuple[float, ...]) -> tuple[Point, ...]:
    if not extent:
        return place.points
    if place.form is Form.LINE:
        first, last = extent
        line = place.points
        corners = [at for at in line[1:-1] if first < shapes.locate(at, line).along < last]
        return (shapes.point_along(line, first)[0], *corners, shapes.point_along(line, last)[0])
    whole = shapes.bounds(place.points)
    left, top = (max(extent[index], whole[index]) for index in (0, 1))
    right, bottom = (min(extent[index], whole[index]) for index in (2, 3))
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _charted_ways(turn: Turn) -> Iterator[ChartedWay]:
    memory = turn.memory
    for name in memory.extents:
        place = turn.plan.places[name]
        for gate in turn.index.gates[name] if place.form is not Form.SHAFT else ():
            if gate.way in memory.ways_seen and not gate.is_junction:
                locked = objects.is_known_locked(turn, gate.way)
                point, explored = mouth_of(gate)[0].point, gate.way in memory.ways_passed
                yield ChartedWay(gate.way, kind_of(gate), place.sheet, point, locked, explored)


def chart(turn: Turn) -> Chart:
    ways = {(way.id, way.sheet): way for way in (*_charted_ways(turn), *_untried_branches(turn))}
    places, spot = charted_places(turn), turn.spot
    return Chart(places, (*ways.values(),), spot.place, turn.place.sheet, spot.point, spot.heading)

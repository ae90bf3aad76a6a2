"""Moves with no goal: along a passage, across a space or by a wall (rules 2.6, 3.3, 3.4)."""

import math

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, PlaceKind, Spot
from ...plan.model.shapes import TOUCHING, Point
from .. import clock
from ..commands import Side
from ..core import objects
from ..core.network import Edge, bend_of
from ..core.turn import Refusal, Turn
from ..events import Stop, Why
from ..hazards import falls
from ..observation import Bend
from ..perception.light import Sight, is_dark
from ..perception.noticing import Unnoticed
from ..perception.visibility import gates_around, mouth_of
from ..perception.ways import doors_at_end
from .walking import Walk

_ON_THE_RIM = 0.05


def _first_rim(turn: Turn, goal: Point) -> tuple[Point, Gate] | None:
    """Where a straight course meets a pit. From its very rim, one walks round it."""
    start, met = turn.spot.point, []
    for gate in turn.index.gates[turn.spot.place]:
        if gate.is_mouth and not objects.has_door(gate) and objects.is_there(turn, gate):
            centre, radius = mouth_of(gate)
            aside = abs(shapes.side_of(centre.point, start, goal))
            straight = shapes.distance(start, centre.point)
            if shapes.distance_to_segment(centre.point, start, goal) < radius < straight + TOUCHING:
                along = math.sqrt(max(0, straight**2 - aside**2))
                met.append((along - math.sqrt(max(0, radius**2 - aside**2)), gate))
    if not met:
        return None
    length, gate = min(met, key=lambda each: each[0])
    return shapes.towards(start, goal, length), gate


def _straight(turn: Turn, walk: Walk, goal: Point, run: bool) -> bool:
    """Rule 6.5: a walker stops at a pit's rim, and whoever runs in the dark does not."""
    start, rim = turn.spot.point, _first_rim(turn, goal)
    if rim is None:
        return walk.to_point(goal)
    point, gate = rim
    if not walk.to_point(point):
        return False
    if run and is_dark(turn) and gate.shaft and walk.left > TOUCHING:
        walk.stop = Stop.INTERRUPTED
        clock.finish_second(turn)
        falls.fall(turn, gate.shaft, gate)
        return False
    if shapes.distance(start, point) < _ON_THE_RIM:
        return walk.to_point(goal)
    walk.stop = Stop.RIM
    return False


def along_branch(turn: Turn, first: Edge, most: float | None, run: bool) -> None:
    walked = []
    edge: Edge | None = first
    # A passage may be a ring, with nothing in it to stop at.
    while edge and edge not in walked:
        walked.append(edge)
        edge = _to_next_stop(turn, edge, most, run)
        if most is not None or not (turn.past_bends and _is_uneventful(turn)):
            return


def _is_uneventful(turn: Turn) -> bool:
    if turn.interrupted or turn.just_alerted:
        return False
    return not Unnoticed(turn).spots_something(Sight(turn))


def _to_next_stop(turn: Turn, first: Edge, most: float | None, run: bool) -> Edge | None:
    """Returns the way on, if the walk ends at a bend of the same passage with no door at it."""
    with Walk(turn, run=run, most=most, roaming=not _is_blind_run(turn, run)) as walk:
        if first.place != turn.spot.place:
            turn.course.spot = turn.spot._replace(heading=first.heading)
            if not walk.to_spot(Spot(first.place, turn.spot.point)):
                return None
        for edge in first.in_line():
            if not _straight(turn, walk, edge.end.point, run):
                return None
            if stop := _reason_to_stop(turn, edge):
                walk.stop, walk.bend = stop
                is_a_mere_bend = walk.stop is Stop.BEND and not doors_at_end(turn, edge)
                onwards = [each for each in edge.onwards() if each.place == edge.place]
                return onwards[0] if is_a_mere_bend and onwards else None
    return None


def _is_blind_run(turn: Turn, run: bool) -> bool:
    return run and is_dark(turn)


def _reason_to_stop(turn: Turn, edge: Edge) -> tuple[Stop, Bend | None] | None:
    onwards = edge.onwards()
    if len(onwards) > 1:
        return Stop.JUNCTION, None
    if onwards and not edge.straight_on():
        return Stop.BEND, bend_of(shapes.turn(edge.heading, onwards[0].heading))
    if doors_at_end(turn, edge):
        return Stop.DOOR, None
    if not onwards:
        return Stop.DEAD_END, None
    return (Stop.NOTICED, None) if onwards[0].place != edge.place else None


def across(turn: Turn, heading: float, most: float | None, run: bool) -> None:
    place, start = turn.place, turn.spot.point
    if place.kind is PlaceKind.OPEN and most is None:
        most = MOVEMENT.longest_in_the_open
    left, top, right, bottom = shapes.bounds(place.points)
    beyond = shapes.ahead(start, heading, right - left + bottom - top)
    wall = shapes.clear_run(place.points, start, beyond)
    if shapes.distance(start, wall) < _ON_THE_RIM:
        raise Refusal(Why.NO_WAY)
    with Walk(turn, run=run, most=most, roaming=not _is_blind_run(turn, run)) as walk:
        if _straight(turn, walk, wall, run):
            walk.stop = Stop.WALL
    if turn.spot.place == place.id:
        turn.course.spot = turn.spot._replace(heading=shapes.turned(heading, 0))


def by_the_wall(turn: Turn, side: Side, most: float | None) -> None:
    """With the wall on the right hand, one goes anticlockwise, as the doors are numbered."""
    place = turn.place
    assert place.form is Form.AREA
    outline = shapes.closed(place.points if side is Side.LEFT else place.points[::-1])
    perimeter = shapes.length_of(outline)
    _, foot, origin = shapes.locate(turn.spot.point, outline)
    doors = [gate.here.point for gate in gates_around(turn, place.id) if gate.link]
    marks = [(point, Stop.CORNER) for point in place.points] + [(at, Stop.DOOR) for at in doors]

    def distance_round(mark: tuple[Point, Stop]) -> float:
        return (shapes.locate(mark[0], outline).along - origin - _ON_THE_RIM) % perimeter

    with Walk(turn, most=most, roaming=True) as walk:
        if not walk.to_point(foot):
            return
        for point, stop in sorted(marks, key=distance_round):
            if not walk.to_point(point):
                return
            # In a room the corners are soon turned, and stopping at each would be dull.
            if stop is Stop.DOOR or place.kind is PlaceKind.OPEN:
                walk.stop = stop
                return
        walk.stop = Stop.CORNER

"""The doors, branches and shafts of a place, as the player is told of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from ...plan.model import shapes
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, LinkKind, PlaceKind, Spot
from ...plan.model.text import NO_TEXT, Text
from ...plan.model.things import Appearance
from ..core import objects
from ..core.geometry import gap, reported
from ..core.network import Edge, bend_of, straight_ahead
from ..core.target import Target
from ..core.turn import Turn
from ..observation import DOORWAYS, Ahead, Bend, ViewAhead, WayKind, WayView
from .bearings import Frame, bearing, side_at
from .light import Sight
from .visibility import AFAR, gates_around, mouth_of, sees_gate, signs_in


class Viewpoint(NamedTuple):
    """Where a place is looked at from. `is_remote` is through a door or a tracker."""

    eye: Spot
    entry: Spot
    entry_way: str
    sight: Sight
    is_remote: bool = False


def kind_of(gate: Gate) -> WayKind:
    if gate.link:
        return WayKind(gate.link.kind)
    assert gate.shaft
    if gate.is_mouth:
        return WayKind(gate.shaft.kind)
    return WayKind.LADDER if gate.has_ladder else WayKind.OVERHEAD


def ways_from(turn: Turn, viewpoint: Viewpoint, frame: Frame) -> dict[str, Target]:
    """Those in sight or remembered: doors in the order of their numbers, then the branches."""
    eye = viewpoint.eye
    around = list(gates_around(turn, eye.place))
    own = [gate for gate in around if gate.here.place == eye.place]
    order = frame.order_of_doors([gate.here.point for gate in own])
    own = [own[index] for index in sorted(range(len(own)), key=order.__getitem__)]
    others = [gate for gate in around if gate.here.place != eye.place]
    visible = {gate for gate in own + others if sees_gate(turn, viewpoint.sight, eye, gate)}
    known = set() if viewpoint.is_remote else turn.world.seen
    perceived = [g for g in own if g in visible or g.way in known or g.way == viewpoint.entry_way]
    perceived += [gate for gate in others if gate in visible]
    # A room's doors keep their numbers in the dark. Elsewhere, gaps in the count would only puzzle.
    gates = own if turn.plan.places[eye.place].kind is PlaceKind.ROOM else perceived
    numbers = _counted([gate for gate in gates if gate.way != viewpoint.entry_way], _series)
    doors = sorted((g for g in own if g.link), key=lambda gate: frame.nearness(gate.here.point))
    ranks = _counted(doors, lambda gate: frame.wall(gate.here))
    ways: dict[str, Target] = {}
    for gate in perceived:
        if gate.way not in ways:
            number, alone = numbers.get(gate.way, (0, True))
            rank, alone_in_wall = ranks.get(gate.way, (0, True))
            view = _gate_view(
                turn,
                viewpoint,
                frame,
                gate,
                number=0 if alone and kind_of(gate) not in DOORWAYS else number,
                rank=0 if alone_in_wall else rank,
                remembered=gate not in visible,
            )
            centre, radius = mouth_of(gate)
            ways[gate.way] = Target(view, centre, gate=gate, radius=radius)
    return ways | _branches(turn, eye)


def _series(gate: Gate) -> Hashable:
    kind = kind_of(gate)
    return WayKind.DOOR if kind in DOORWAYS else kind


def _counted(gates: list[Gate], series: Callable[[Gate], Hashable]) -> dict[str, tuple[int, bool]]:
    """The number of each within its series, and whether it is alone there."""
    groups: dict[Hashable, list[str]] = defaultdict(list)
    for gate in gates:
        groups[series(gate)].append(gate.way)
    return {
        name: (number, len(names) == 1)
        for names in groups.values()
        for number, name in enumerate(names, 1)
    }


def _gate_view(
    turn: Turn,
    viewpoint: Viewpoint,
    frame: Frame,
    gate: Gate,
    *,
    number: int,
    rank: int,
    remembered: bool,
) -> WayView:
    eye, was_passed = viewpoint.eye, gate.link and gate.way in turn.memory.ways_passed
    centre, radius = mouth_of(gate)
    angle, wall, hand = bearing(eye, centre.point), None, None
    if gate.link:
        outwards = shapes.turn(eye.heading, gate.here.heading + 180)
        angle = outwards if gap(eye, centre) < 0.5 else angle
        in_area = turn.plan.places[eye.place].form is Form.AREA
        wall = frame.wall(gate.here) if in_area else side_at(outwards)
        hand = frame.hand(gate.here) if in_area else None
    return WayView(
        gate.way,
        kind_of(gate),
        gate.built.look,
        number=number,
        is_back=gate.way == viewpoint.entry_way,
        distance=reported(max(0, gap(eye, centre) - radius)),
        bearing=angle,
        bend=bend_of(angle),
        wall=wall,
        hand=hand,
        rank=rank,
        position=None if gate.link else frame.position(centre.point, radius, notable=True),
        is_open=gate.way in turn.world.opened if objects.has_door(gate) else None,
        known_locked=objects.is_known_locked(turn, gate.way),
        remembered=remembered,
        leads_to=turn.plan.places[gate.there.place].name if was_passed else NO_TEXT,
        clues=() if gate.way == viewpoint.entry_way else _clues_at(turn, gate),
    )


def _clues_at(turn: Turn, gate: Gate) -> tuple[Text, ...]:
    """A shaft's clues are for its rim, and not for its foot."""
    if gate.shaft and not gate.is_mouth:
        return ()
    beyond = signs_in(turn, gate.there.place, "clue")
    return (gate.link.signs.clue, *beyond) if gate.link and gate.link.signs.clue else beyond


def _branches(turn: Turn, eye: Spot) -> dict[str, Target]:
    if turn.plan.places[eye.place].form is not Form.LINE:
        return {}
    ways = []
    for edge in turn.index.network.fork(eye.place, eye.point).edges:
        place, angle = turn.plan.places[edge.place], shapes.turn(eye.heading, edge.heading)
        bend = bend_of(angle)
        view = WayView(
            edge.id,
            WayKind.BRANCH,
            Appearance(place.kind.value),
            is_back=bend is Bend.BACK,
            bearing=angle,
            bend=bend,
        )
        if place.id != eye.place:
            name = place.name if place.id in turn.memory.visited else NO_TEXT
            view = replace(view, leads_to=name, clues=signs_in(turn, place.id, "clue"))
        ways.append(Target(view, eye, edge=edge))
    ways.sort(key=lambda way: (way.way_view.is_back, -way.view.bearing))
    return {way.id: way for way in ways}


def doors_at_end(turn: Turn, edge: Edge) -> list[Gate]:
    return [
        gate
        for name in dict.fromkeys(each.place for each in edge.end.edges)
        for gate in turn.index.gates[name]
        if any(gate.link is door for door in edge.end.doors)
        and gap(gate.here, Spot(name, edge.end.point)) < 0.1
        and objects.is_there(turn, gate)
    ]


def view_ahead_from(turn: Turn, viewpoint: Viewpoint) -> ViewAhead | None:
    eye = viewpoint.eye
    if turn.plan.places[eye.place].form is not Form.LINE:
        return None
    edges = turn.index.network.fork(eye.place, eye.point).edges
    first = straight_ahead(eye.heading, edges)
    if first is None:
        return None
    for edge in first.in_line():
        end = Spot(edge.place, edge.end.point)
        distance, onwards = gap(eye, end), edge.onwards()
        if edge.straight_on() and (len(onwards) == 1 or distance > AFAR):
            continue
        if not viewpoint.sight.sees(eye, end):
            break
        return _end_of_view(turn, edge, distance)
    return ViewAhead(Ahead.OUT_OF_SIGHT, reported(_depth_of_view(viewpoint)))


def _end_of_view(turn: Turn, edge: Edge, distance: float) -> ViewAhead:
    onwards = edge.onwards()
    doors = [] if onwards else doors_at_end(turn, edge)
    kinds = [gate.link.kind for gate in doors if gate.link]
    if LinkKind.OPENING in kinds:
        return ViewAhead(Ahead.OPENING, reported(distance))
    if distance > AFAR:
        return ViewAhead(Ahead.DEAD_END_OR_TURN, reported(distance))
    if len(onwards) == 1:
        bend = bend_of(shapes.turn(edge.heading, onwards[0].heading))
        return ViewAhead(Ahead.BEND, reported(distance), bend)
    ending = Ahead.DOOR if LinkKind.DOOR in kinds else Ahead.DEAD_END
    return ViewAhead(Ahead.JUNCTION if onwards else ending, reported(distance))


def _depth_of_view(viewpoint: Viewpoint) -> float:
    eye, sight = viewpoint.eye, viewpoint.sight
    return min(sight.range_in(eye.place), sight.reach_of(sight.light_at(eye)))

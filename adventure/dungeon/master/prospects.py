"""What ends the view along a passage (3.1)."""

from ..plan import shapes
from ..plan.gates import Gate
from ..plan.model import Form, LinkKind, Spot
from . import objects
from .geometry import gap, reported
from .observation import Ahead, Prospect
from .perception import AFAR
from .scene import Scene
from .tracks import Edge, bend_of, straight_ahead
from .ways import Vantage


def doors_at_end(scene: Scene, edge: Edge) -> list[Gate]:
    return [
        gate
        for name in dict.fromkeys(each.place for each in edge.end.edges)
        for gate in scene.atlas.gates[name]
        if any(gate.link is door for door in edge.end.doors)
        and gap(gate.here, Spot(name, edge.end.point)) < 0.1
        and objects.is_there(scene, gate)
    ]


def prospect_from(scene: Scene, vantage: Vantage) -> Prospect | None:
    eye = vantage.eye
    if scene.plan.places[eye.place].form is not Form.LINE:
        return None
    edges = scene.atlas.tracks.fork(eye.place, eye.point).edges
    first = straight_ahead(eye.heading, edges)
    if first is None:
        return None
    for edge in first.in_line():
        end = Spot(edge.place, edge.end.point)
        distance, onwards = gap(eye, end), edge.onwards()
        if edge.straight_on() and (len(onwards) == 1 or distance > AFAR):
            continue
        if not vantage.sight.sees(eye, end):
            break
        return _end_of_view(scene, edge, distance)
    return Prospect(Ahead.OUT_OF_SIGHT, reported(_depth_of_view(vantage)))


def _end_of_view(scene: Scene, edge: Edge, distance: float) -> Prospect:
    onwards = edge.onwards()
    doors = [] if onwards else doors_at_end(scene, edge)
    kinds = [gate.link.kind for gate in doors if gate.link]
    if LinkKind.OPENING in kinds:
        return Prospect(Ahead.OPENING, reported(distance))
    if distance > AFAR:
        return Prospect(Ahead.DEAD_END_OR_TURN, reported(distance))
    if len(onwards) == 1:
        bend = bend_of(shapes.turn(edge.heading, onwards[0].heading))
        return Prospect(Ahead.BEND, reported(distance), bend)
    ending = Ahead.DOOR if LinkKind.DOOR in kinds else Ahead.DEAD_END
    return Prospect(Ahead.JUNCTION if onwards else ending, reported(distance))


def _depth_of_view(vantage: Vantage) -> float:
    eye, sight = vantage.eye, vantage.sight
    return min(sight.range_in(eye.place), sight.reach_of(sight.light_at(eye)))

"""The chase (8.6)."""

from ..plan import shapes
from ..plan.model import Form, Spot
from ..plan.things import Thing
from . import threats
from .events import Closing, Deed, Did
from .geometry import Route, path_within, reported, span
from .scene import Scene
from .survey import portrait

_CONTACT = 1e-3


def top_speed(scene: Scene, thing: Thing) -> float:
    """8.2."""
    return float(threats.nature(thing).speed or scene.body.speed + threats.RULES.lead)


def pursue(scene: Scene) -> None:
    """One second of every chase."""
    chases = scene.state.moods.chases
    for name in list(chases):
        if name in scene.just_alerted or name not in chases:
            continue
        thing, chase = scene.plan.things[name], chases[name]
        way = _open_way(scene, thing)
        stride = top_speed(scene, thing)
        if way is None:
            give_up(scene, thing)
        elif way.length <= stride + _CONTACT:
            threats.strike(scene, thing)
        elif _is_outrun(thing, way.length - stride - chase.first_gap):
            give_up(scene, thing)
        else:
            chases[name] = chase._replace(spot=_advanced(scene, chase.spot, way, stride))


def _open_way(scene: Scene, thing: Thing) -> Route | None:
    if threats.is_past_stop_line(scene, thing, scene.spot):
        return None
    return threats.way_to_player(scene, scene.state.moods.chases[thing.id].spot)


def _is_outrun(thing: Thing, widening: float) -> bool:
    return threats.nature(thing).stop is None and widening >= threats.RULES.escape - _CONTACT


def give_up(scene: Scene, thing: Thing) -> None:
    moods = scene.state.moods
    del moods.chases[thing.id]
    if threats.is_in_trigger_area(scene, thing, scene.spot):
        moods.outrun.add(thing.id)
    scene.tell(Did(Deed.GAVE_UP, portrait(scene, thing.id)))


def _advanced(scene: Scene, spot: Spot, way: Route, stride: float) -> Spot:
    goal = scene.spot
    for gate in way.gates:
        length = span(scene.atlas, spot, gate.here)
        if length > stride:
            goal = gate.here
            break
        spot, stride = gate.there, stride - length
    if scene.plan.places[spot.place].form is Form.SHAFT:
        return spot._replace(depth=spot.depth + (stride if goal.depth > spot.depth else -stride))
    path = [spot.point, *path_within(scene.atlas, spot, goal.point)]
    return Spot(spot.place, shapes.point_along(path, stride)[0])


def report(scene: Scene) -> None:
    """At the end of a turn: who has lost the trail, and how near the others are."""
    for name in list(scene.state.moods.chases):
        thing = scene.plan.things[name]
        way = _open_way(scene, thing)
        if way is None:
            give_up(scene, thing)
        elif name not in scene.just_alerted:
            scene.tell(Closing(portrait(scene, name), reported(way.length)))

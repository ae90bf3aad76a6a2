"""The trackers, which show what lies past a door, a corner or a wall (11.5)."""

from ..plan import shapes
from ..plan.figures import numbers
from ..plan.model import Form, LinkKind, Spot
from ..plan.points import arrival, holds
from ..plan.vocabulary import TRACKERS
from . import clock, commands, objects
from .doors import glimpse
from .events import Happened, Notice
from .geometry import gap
from .refusals import Why
from .scene import Break, Refusal, Scene
from .targets import Target, distance_to, find, walk_up
from .tracks import is_straight, straight_ahead
from .walking import RULES, Walk

_DOOR_TRACKER = numbers("valuables").door_tracker
# Where a picture is taken from, and the way that it looks in by.
_Lens = tuple[Spot, str]


def track(scene: Scene, command: commands.Track) -> None:
    trackers = [objects.original(scene, name) for name in objects.carried(scene, *TRACKERS)]
    if not trackers:
        raise Refusal(Why.NO_TRACKER)
    radius = max(tracker.radius for tracker in trackers)
    target = find(scene, command.target) if command.target else None
    if target and target.gate:
        lens = _past_way(scene, target, radius, command.walk_up)
    elif target and target.thing:
        if target.view.look.kind != "sieve":
            raise Refusal(Why.TRACK_WHAT)
        lens = None
    elif target or (command.angle is None and command.distance is None):
        lens = _round_corner(scene, target, radius, command.walk_up)
    elif not radius:
        raise Refusal(Why.TRACK_WHAT)
    elif not abs(command.angle or 0) <= RULES.widest_angle:
        raise Refusal(Why.BAD_ANGLE, amount=RULES.widest_angle)
    else:
        lens = _through_walls(scene, command.angle or 0, command.distance, radius)
    clock.elapse(scene)
    scene.tell(glimpse(scene, *lens, by_tracker=True) if lens else Happened(Notice.NO_PICTURE))


def _is_in_range(distance: float, radius: float) -> bool:
    return distance < _DOOR_TRACKER or distance <= radius


def _past_way(scene: Scene, target: Target, radius: float, may_walk: bool) -> _Lens | None:
    gate = target.gate
    assert gate
    if not _is_in_range(distance_to(scene, target), radius):
        if not may_walk:
            raise Refusal(Why.TOO_FAR_TO_TRACK, target.view)
        walk_up(scene, target, described=False)
    if gate.link:
        return None if gate.link.kind is LinkKind.GRILLE else (gate.there, gate.way)
    shaft = gate.shaft.shaft if gate.shaft else None
    if shaft is None or shaft.depth is None or objects.is_locked(scene, gate.way):
        return None
    if not gate.is_mouth:
        return shaft.top, gate.way
    return shaft.foot or gate.there._replace(depth=shaft.depth), gate.way


def _round_corner(scene: Scene, branch: Target | None, radius: float, may_walk: bool) -> _Lens:
    spot = scene.spot
    if scene.place.form is not Form.LINE:
        raise Refusal(Why.TRACK_WHAT)
    edges = scene.atlas.tracks.fork(spot.place, spot.point).edges
    chosen = branch.edge if branch else None
    if chosen and not is_straight(spot.heading, chosen.heading):
        return Spot(chosen.place, spot.point, chosen.heading), ""
    ahead = straight_ahead(spot.heading, edges)
    if ahead is None:
        turns = [edge for edge in edges if not is_straight(spot.heading + 180, edge.heading)]
        if len(turns) != 1:
            raise Refusal(Why.TRACK_WHAT)
        return Spot(turns[0].place, spot.point, turns[0].heading), ""
    *_, last = ahead.in_line()
    corner = Spot(last.place, last.end.point, last.heading)
    if not _is_in_range(gap(spot, corner), radius):
        if not may_walk:
            raise Refusal(Why.TOO_FAR_TO_TRACK)
        with Walk(scene) as walk:
            if not walk.to_spot(corner, _DOOR_TRACKER / 2):
                raise Break
    onwards = last.onwards()
    if len(onwards) == 1:
        return Spot(onwards[0].place, corner.point, onwards[0].heading), ""
    return corner, ""


def _through_walls(
    scene: Scene, angle: float, distance: float | None, radius: float
) -> _Lens | None:
    """At the chosen distance; with none, the first other place in that direction."""
    here, heading = scene.place, shapes.turned(scene.spot.heading, angle)
    places = [place for place in scene.plan.places.values() if place.sheet == here.sheet]
    if distance is None:
        places.remove(here)
    for length in range(1, min(int(radius), 200) + 1) if distance is None else [distance]:
        point = shapes.ahead(scene.spot.point, heading, length)
        for place in places if length <= radius else ():
            if holds(place, point):
                spot = arrival(place, point)
                return (spot if place.form is Form.LINE else spot._replace(heading=heading)), ""
    return None

"""The torch, the meters and the trackers (rules 6.4, 11.1 and 11.5)."""

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT, numbers
from ...plan.model.kinds import METERS, TRACKERS
from ...plan.model.plan import Form, LinkKind, Spot
from ...plan.model.points import is_inside, spot_at
from ...plan.model.things import Disposition
from .. import clock, commands
from ..core import objects
from ..core.geometry import gap
from ..core.network import is_straight, straight_ahead
from ..core.target import Target
from ..core.turn import Refusal, Turn, TurnEnded
from ..events import Deed, Did, Happened, Measured, Notice, Why
from ..moving.doors import glimpse, look_beyond
from ..moving.walking import Walk
from ..observation import Light
from ..targets import distance_to, find, the_only, things_here, walk_up
from .light import Sight
from .survey import view_of

_DOOR_TRACKER = numbers("valuables").door_tracker

# Where a picture is taken from, and the way that it looks in by.
_CameraSpot = tuple[Spot, str]


def switch_torch(turn: Turn, command: commands.Torch) -> None:
    torches = objects.carried(turn, "torch")
    if not torches:
        raise Refusal(Why.NO_TORCH)
    if command.on == turn.body.torch_on:
        raise Refusal(Why.ALREADY_SO, view_of(turn, torches[0]))
    clock.elapse(turn)
    turn.body.torch_on = not turn.body.torch_on
    deed = Deed.SWITCHED_ON if turn.body.torch_on else Deed.SWITCHED_OFF
    turn.tell(Did(deed, view_of(turn, torches[0])))


def measure(turn: Turn, command: commands.Measure) -> None:
    meters = [kind for kind in METERS if command.meter in (None, kind) and objects.has(turn, kind)]
    if not meters:
        raise Refusal(Why.NO_METER)
    target = _subject(turn, command.target)
    creature = target.creature
    if creature is None or target.spot is None or target.thing_view.dead:
        raise Refusal(Why.NOT_ALIVE, target.view)
    if target.view.remembered or Sight(turn).light_at(target.spot, turn.spot) is Light.DARK:
        raise Refusal(Why.TOO_DARK, target.view)
    for meter in meters:
        clock.elapse(turn)
        if meter == "power-meter":
            turn.tell(Measured(power=creature.power))
        elif creature.unreadable or not target.view.look.alive:
            turn.tell(Measured())
        else:
            malice = creature.malice if creature.disposition is Disposition.EVIL else None
            turn.tell(Measured(None, creature.disposition, malice))


def _subject(turn: Turn, name: str | None) -> Target:
    """A meter works through an open door, a window or a grille too (rule 11.1)."""
    afar = [each for survey in look_beyond(turn) for each in survey.things if each.creature]
    if name:
        return next((each for each in afar if each.id == name), None) or find(turn, name)
    around = [each for each in things_here(turn) if each.creature]
    return the_only([each for each in around if not each.view.remembered] or afar, Why.NOBODY_HERE)


def track(turn: Turn, command: commands.Track) -> None:
    trackers = [objects.original(turn, name) for name in objects.carried(turn, *TRACKERS)]
    if not trackers:
        raise Refusal(Why.NO_TRACKER)
    tracker = max(trackers, key=lambda each: each.radius)
    radius = tracker.radius
    target = find(turn, command.target) if command.target else None
    if target and target.gate:
        camera = _past_way(turn, target, radius)
    elif target and target.thing:
        if target.view.look.kind != "sieve":
            raise Refusal(Why.TRACK_WHAT)
        camera = None
    elif target or (command.angle is None and command.distance is None):
        camera = _round_corner(turn, target, radius)
    elif not radius:
        raise Refusal(Why.TRACK_WHAT)
    elif not abs(command.angle or 0) <= MOVEMENT.widest_angle:
        raise Refusal(Why.BAD_ANGLE, amount=MOVEMENT.widest_angle)
    else:
        camera = _through_walls(turn, command.angle or 0, command.distance, radius)
    clock.elapse(turn)
    turn.tell(glimpse(turn, *camera, tracker.look) if camera else Happened(Notice.NO_PICTURE))


def _is_in_range(distance: float, radius: float) -> bool:
    return distance < _DOOR_TRACKER or distance <= radius


def _past_way(turn: Turn, target: Target, radius: float) -> _CameraSpot | None:
    gate = target.gate
    assert gate
    if not _is_in_range(distance_to(turn, target), radius):
        walk_up(turn, target, is_incidental=True)
    if gate.link:
        return None if gate.link.kind is LinkKind.GRILLE else (gate.there, gate.way)
    shaft = gate.shaft.shaft if gate.shaft else None
    if shaft is None or shaft.depth is None or objects.is_locked(turn, gate.way):
        return None
    if not gate.is_mouth:
        return shaft.top, gate.way
    return shaft.foot or gate.there._replace(depth=shaft.depth), gate.way


def _round_corner(turn: Turn, branch: Target | None, radius: float) -> _CameraSpot:
    spot = turn.spot
    if turn.place.form is not Form.LINE:
        raise Refusal(Why.TRACK_WHAT)
    edges = turn.index.network.fork(spot.place, spot.point).edges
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
        with Walk(turn) as walk:
            if not walk.to_spot(corner, _DOOR_TRACKER / 2):
                raise TurnEnded
    onwards = last.onwards()
    if len(onwards) == 1:
        return Spot(onwards[0].place, corner.point, onwards[0].heading), ""
    return corner, ""


def _through_walls(
    turn: Turn, angle: float, distance: float | None, radius: float
) -> _CameraSpot | None:
    """At the chosen distance; with none, the first other place in that direction."""
    here, heading = turn.place, shapes.turned(turn.spot.heading, angle)
    places = [place for place in turn.plan.places.values() if place.sheet == here.sheet]
    if distance is None:
        places.remove(here)
    for length in range(1, min(int(radius), 200) + 1) if distance is None else [distance]:
        point = shapes.ahead(turn.spot.point, heading, length)
        for place in places if length <= radius else ():
            if is_inside(place, point):
                spot = spot_at(place, point)
                return (spot if place.form is Form.LINE else spot._replace(heading=heading)), ""
    return None

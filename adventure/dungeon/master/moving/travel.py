"""Moves through many places: flight, and travel by known ways (8.6 and 14.4)."""

from ...plan.checking.reach import needs_pads
from ...plan.model.gates import Gate
from .. import commands
from ..core import objects
from ..core.geometry import gap, route
from ..core.turn import Refusal, Scene
from ..creatures import threats
from ..events import Happened, Notice, Why
from ..hazards import risk_zones, temperature
from . import steering
from .arrival import pass_gate
from .doors import open_gate
from .walking import Walk

# In metres of detour: what a traveller will pay to keep clear of a known danger.
_DANGER_TOLL = 5000
_LONGEST_FLIGHT = 50


def _can_use(scene: Scene, gate: Gate) -> bool:
    if not objects.is_passable(scene, gate):
        return False
    return not needs_pads(scene.plan, gate) or objects.has(scene, "pads")


def _go_by(scene: Scene, walk: Walk, gate: Gate) -> bool:
    if not _can_use(scene, gate) or not walk.to_spot(gate.here):
        return False
    if objects.is_shut(scene, gate):
        open_gate(scene, gate, None)
    return not walk.is_ended() and walk.through(gate)


def travel(scene: Scene, command: commands.Travel) -> None:
    memory, goal = scene.memory, command.place
    if goal == scene.spot.place:
        raise Refusal(Why.ALREADY_THERE)

    def toll(gate: Gate) -> float | None:
        beyond = scene.plan.places[gate.there.place]
        known = gate.way in memory.ways_passed or gate.is_junction
        if not (known and beyond.id in memory.visited and _can_use(scene, gate)):
            return None
        if beyond.id == goal:
            return 0
        return None if beyond.is_exit else _DANGER_TOLL * _is_known_danger(scene, beyond.id)

    way = route(scene.atlas, scene.spot, goal, toll) if goal in memory.visited else None
    if way is None:
        raise Refusal(Why.NO_ROUTE)
    # What a place has to say was heard on the way out, so only danger stops the journey, or
    # the text of a timer, which may be the only warning of it.
    with Walk(scene, run=command.run, until=lambda: scene.alarmed or scene.forewarned) as walk:
        for gate in way.gates:
            if not _go_by(scene, walk, gate):
                break


def _is_known_danger(scene: Scene, name: str) -> bool:
    place = scene.plan.places[name]
    if place.risk or place.airless or temperature.is_harmful(scene, place.temperature):
        return True
    is_deep_water = place.shaft is not None and place.shaft.surface is not None
    met = (thing for thing in scene.atlas.creatures[name] if thing.id in scene.world.seen)
    return bool(place.radiation) or is_deep_water or any(threats.can_harm(scene, t) for t in met)


def flee(scene: Scene, _: commands.Flee) -> None:
    chases = scene.state.moods.chases
    if scene.state.luck.encounter:
        _slip_away(scene)
    elif not chases or scene.place.shaft:
        steering.back(scene, commands.Back(run=True))
    else:
        with Walk(scene, run=True, until=lambda: _is_safe(scene)) as walk:
            _retrace(scene, walk)
        if not walk.covered and not scene.owed:
            raise Refusal(Why.NO_WAY_BACK)


def _is_safe(scene: Scene) -> bool:
    # A creature that joins in does not stop the flight, so it need not wait for the next action.
    scene.just_alerted.clear()
    return not scene.state.moods.chases


def _retrace(scene: Scene, walk: Walk) -> None:
    for _ in range(_LONGEST_FLIGHT):
        gate = _way_back(scene)
        if gate is None:
            walk.to_spot(scene.course.entry)
            return
        if not _go_by(scene, walk, gate):
            return
        if scene.place.shaft:
            return


def _way_back(scene: Scene) -> Gate | None:
    """The way by which the player came, unless that is where a pursuer is coming from."""
    course, here = scene.course, scene.spot.place
    routes = (threats.way_to_player(scene, at.spot) for at in scene.state.moods.chases.values())
    barred = {way.gates[-1].way for way in routes if way and way.gates}
    for name in (course.came_by.get(here), course.entry_way):
        for gate in scene.atlas.gates[here]:
            if gate.way == name and name not in barred and _can_use(scene, gate):
                return gate
    return None


def _slip_away(scene: Scene) -> None:
    """14.4: across the boundary, or to the last standing point."""
    course, leaving_by = scene.course, scene.state.luck.leaving_by
    risk_zones.clear(scene)
    scene.tell(Happened(Notice.ESCAPED))
    ways_out = [gate for gate in scene.atlas.gates[course.spot.place] if gate.way == leaving_by]
    if ways_out:
        pass_gate(scene, min(ways_out, key=lambda gate: gap(gate.here, course.spot)))
        return
    if course.passed and course.passed[-1].place == course.spot.place:
        course.spot, course.inside = course.passed[-1], ""
    scene.owe("halt")

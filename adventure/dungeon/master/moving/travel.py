"""Moves through many places: flight, and travel by known ways (rules 8.6 and 14.4)."""

from ...plan.model.gates import Gate, needs_pads
from ...plan.model.script import Act
from .. import commands
from ..core import objects
from ..core.geometry import gap, route
from ..core.turn import Refusal, Turn
from ..creatures import threats
from ..events import Happened, Notice, Why
from ..hazards import risk_zones, temperature
from ..scripts import reactions
from . import steering
from .arrival import pass_gate
from .doors import open_gate
from .walking import Walk

# The longest detour, in metres, that is taken to keep clear of a known danger.
_DANGER_COST = 5000
_LONGEST_FLIGHT = 50
_MISHAPS = (Act.UNDRESS, Act.TELEPORT, Act.WOUND, Act.KILL)


def _can_use(turn: Turn, gate: Gate) -> bool:
    if not objects.is_passable(turn, gate):
        return False
    return not needs_pads(turn.plan, gate) or objects.has(turn, "pads")


def _go_by(turn: Turn, walk: Walk, gate: Gate) -> bool:
    if not _can_use(turn, gate) or not walk.to_spot(gate.here):
        return False
    if objects.is_shut(turn, gate):
        open_gate(turn, gate, None)
    return not walk.is_ended() and walk.through(gate)


def travel(turn: Turn, command: commands.Travel) -> None:
    memory, goal = turn.memory, command.place
    if goal == turn.spot.place:
        raise Refusal(Why.ALREADY_THERE)

    def cost(gate: Gate) -> float | None:
        beyond = turn.plan.places[gate.there.place]
        if not (_is_known(turn, gate) and beyond.id in memory.visited and _can_use(turn, gate)):
            return None
        if beyond.id == goal:
            return 0
        return None if beyond.is_exit else _DANGER_COST * _is_known_danger(turn, beyond.id)

    way = route(turn.index, turn.spot, goal, cost) if goal in memory.visited else None
    if way is None:
        raise Refusal(Why.NO_ROUTE)
    # The player has read these places' texts before, so they do not stop the journey. Danger
    # does, and so does a timer's text, which may be the only warning of a danger.
    with Walk(turn, run=command.run, until=lambda: turn.alarmed or turn.timer_spoke) as walk:
        for gate in way.gates:
            if not _go_by(turn, walk, gate):
                break


def _is_known(turn: Turn, gate: Gate) -> bool:
    """A way that has been walked, or a shortcut that has been seen and since unlocked."""
    is_unlocked = gate.way in turn.world.locks and gate.way in turn.world.seen
    return gate.is_junction or is_unlocked or gate.way in turn.memory.ways_passed


def _is_known_danger(turn: Turn, name: str) -> bool:
    place = turn.plan.places[name]
    if any(effect.act in _MISHAPS for effect in reactions.effects_of_entering(turn, name)):
        return True
    is_stifling = place.airless and not objects.has(turn, "endless-canister")
    if place.risk or is_stifling or temperature.is_harmful(turn, place.temperature):
        return True
    is_deep_water = place.shaft is not None and place.shaft.surface is not None
    met = (thing for thing in turn.index.creatures[name] if thing.id in turn.world.seen)
    return bool(place.radiation) or is_deep_water or any(threats.can_harm(turn, t) for t in met)


def flee(turn: Turn, _: commands.Flee) -> None:
    chases = turn.state.creatures.chases
    if turn.state.luck.encounter:
        _escape_encounter(turn)
    elif not chases or turn.place.shaft:
        steering.back(turn, commands.Back(run=True))
    else:
        with Walk(turn, run=True, until=lambda: _is_safe(turn)) as walk:
            _retrace(turn, walk)
        if not walk.covered and not turn.pending_description:
            raise Refusal(Why.NO_WAY_BACK)


def _is_safe(turn: Turn) -> bool:
    # A creature that joins in does not stop the flight, so it need not wait for the next action.
    turn.just_alerted.clear()
    return not turn.state.creatures.chases


def _retrace(turn: Turn, walk: Walk) -> None:
    for _ in range(_LONGEST_FLIGHT):
        gate = _way_back(turn)
        if gate is None:
            walk.to_spot(turn.course.entry)
            return
        if not _go_by(turn, walk, gate) or turn.place.shaft:
            return


def _way_back(turn: Turn) -> Gate | None:
    """The way by which the player came, unless that is where a pursuer is coming from."""
    course, here = turn.course, turn.spot.place
    routes = (threats.way_to_player(turn, at.spot) for at in turn.state.creatures.chases.values())
    barred = {way.gates[-1].way for way in routes if way and way.gates}
    for name in (course.came_by.get(here), course.entry_way):
        for gate in turn.index.gates[here]:
            if gate.way == name and name not in barred and _can_use(turn, gate):
                return gate
    return None


def _escape_encounter(turn: Turn) -> None:
    """Rule 14.4: across the boundary, or to the last standing point."""
    course, leaving_by = turn.course, turn.state.luck.leaving_by
    risk_zones.clear(turn)
    turn.tell(Happened(Notice.ESCAPED))
    ways_out = [gate for gate in turn.index.gates[course.spot.place] if gate.way == leaving_by]
    if ways_out:
        pass_gate(turn, min(ways_out, key=lambda gate: gap(gate.here, course.spot)))
        return
    if course.passed and course.passed[-1].place == course.spot.place:
        course.spot, course.inside = course.passed[-1], ""
    turn.describe_here("halt")

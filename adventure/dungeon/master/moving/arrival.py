"""Leaving one place and entering another."""

from ...plan.model.gates import Gate
from ...plan.model.plan import Spot
from ...plan.model.script import Act, Cue
from ..core import objects
from ..core.turn import ReachedExit, Turn, TurnEnded
from ..creatures import threats
from ..events import Event, Happened, Notice
from ..hazards import air, risk_zones, temperature
from ..perception import charts, noticing
from ..scripts import reactions

LATEST_POINTS = 24


def pass_gate(
    turn: Turn, gate: Gate, *, describing: bool = True, told: Event | None = None
) -> None:
    """Step through from right before it, and if nothing prevents that, announce `told`.

    Without `describing`, the player is told only of the place where the whole move ends.
    """
    risk_zones.catch_unless_fleeing(turn)
    left = turn.spot.place
    cues = ((left, Cue.LEAVE), (gate.way, Cue.PASS), (gate.there.place, Cue.ENTER))
    if gate.here.place == gate.way:
        cues = (cues[0], cues[2])
    if any(reactions.is_replaced(turn, owner, cue) for owner, cue in cues):
        raise TurnEnded
    risk_zones.before_leaving(turn, gate.there.place, gate.way)
    if told:
        turn.tell(told)
    course = turn.course
    if course.came_by.get(left) != gate.way:
        course.came_by[gate.there.place] = gate.way
    turn.memory.ways_passed.add(gate.way)
    turn.memory.ways_seen.add(gate.way)
    turn.world.seen.add(gate.way)
    heading = turn.spot.heading if gate.is_junction else gate.there.heading
    charts.record(turn)
    relocate(turn, gate.there._replace(heading=heading), gate.way)
    if gate.link and gate.link.one_way:
        turn.world.opened.pop(gate.way, None)
    for owner, cue in cues[:-1]:
        reactions.follow(turn, owner, cue)
    arrive(turn, describing)


def relocate(turn: Turn, spot: Spot, way: str = "") -> None:
    """Put the player at a spot, and reset the place that they leave."""
    left, entered, course = turn.place, turn.plan.places[spot.place], turn.course
    if left is not entered:
        _reset_place(turn, way)
    if left.sheet != entered.sheet:
        threats.reset_on_leaving_sheet(turn)
        course.sheet_entry = spot
    if not left.zone or left.zone != entered.zone:
        risk_zones.clear(turn)
    course.spot = course.entry = spot
    course.entry_way, course.inside, course.wall = way, "", None
    course.felt.clear()
    remember_standing_point(turn, spot)
    turn.state.luck.game_on_offer = ""
    turn.state.creatures.outrun.clear()
    if left.surgery != entered.surgery:
        turn.tell(Happened(Notice.MEDICINE_SMELL if entered.surgery else Notice.MEDICINE_FADES))


def remember_standing_point(turn: Turn, spot: Spot) -> None:
    passed = turn.course.passed
    if spot.depth == 0 and turn.plan.places[spot.place].shaft is None and spot not in passed[-1:]:
        passed.append(spot)
        del passed[:-LATEST_POINTS]


def _reset_place(turn: Turn, way_out: str) -> None:
    """Rule 11.8. The door that the player goes through stays open behind them."""
    world, place = turn.world, turn.place
    for name in (*place.things, *place.links, *place.shafts, place.id):
        if name != way_out:
            world.opened.pop(name, None)
    world.moved.clear()
    world.borrowed.clear()
    for name, item in list(world.items.items()):
        if item.spot and item.spot.place == place.id and not objects.original(turn, name).valuable:
            del world.items[name]


def arrive(turn: Turn, describing: bool = True, *, with_events: bool = True) -> None:
    """All that follows from being in a new place."""
    name = turn.spot.place
    turn.describe_here("return" if name in turn.world.visited else "first")
    charts.record(turn)
    turn.memory.visited.add(name)
    try:
        if with_events and reactions.candidates(turn, name, Cue.ENTER):
            # A door that this arrival unbolts must not be listed as locked just before.
            effects = reactions.effects_of_entering(turn, name)
            turn.memory.found_locked -= {each.name for each in effects if each.act is Act.UNLOCK}
            if describing:
                noticing.describe(turn)
            reactions.follow(turn, name, Cue.ENTER)
    finally:
        # Only now, so that an event can tell a first visit by `not visited`.
        turn.world.visited.add(name)
    if turn.place.is_exit:
        raise ReachedExit
    air.sense(turn)
    temperature.sense(turn)
    threats.watch(turn)

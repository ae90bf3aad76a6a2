"""Leaving one place and entering another."""

from ...plan.model.gates import Gate
from ...plan.model.plan import Spot
from ...plan.model.script import Cue
from ..core import objects
from ..core.turn import Break, ReachedExit, Scene
from ..creatures import threats
from ..events import Event, Happened, Notice
from ..hazards import air, risk_zones, temperature
from ..perception import charts, noticing
from ..scripts import reactions

LATEST_POINTS = 24


def pass_gate(
    scene: Scene, gate: Gate, *, lingering: bool = True, told: Event | None = None
) -> None:
    """Step through from right before it, and if nothing prevents that, announce `told`.

    One who is not `lingering` hurries on, and is told of the place only where the move ends.
    """
    risk_zones.lose_the_chance_to_flee(scene)
    left = scene.spot.place
    cues = ((left, Cue.LEAVE), (gate.way, Cue.PASS), (gate.there.place, Cue.ENTER))
    if gate.here.place == gate.way:
        cues = (cues[0], cues[2])
    if any(reactions.is_replaced(scene, owner, cue) for owner, cue in cues):
        raise Break
    risk_zones.before_leaving(scene, gate)
    if told:
        scene.tell(told)
    course = scene.course
    if course.came_by.get(left) != gate.way:
        course.came_by[gate.there.place] = gate.way
    scene.memory.ways_passed.add(gate.way)
    scene.memory.ways_seen.add(gate.way)
    scene.world.seen.add(gate.way)
    heading = scene.spot.heading if gate.is_junction else gate.there.heading
    charts.record(scene)
    relocate(scene, gate.there._replace(heading=heading), gate.way)
    if gate.link and gate.link.one_way:
        scene.world.opened.pop(gate.way, None)
    for owner, cue in cues[:-1]:
        reactions.follow(scene, owner, cue)
    settle_in(scene, lingering)


def relocate(scene: Scene, spot: Spot, way: str = "") -> None:
    """Put the player at a spot, and let the place that they leave right itself."""
    left, entered, course = scene.place, scene.plan.places[spot.place], scene.course
    if left is not entered:
        _tidy(scene, way)
    if left.sheet != entered.sheet:
        threats.forget_sheet(scene)
        course.sheet_entry = spot
    if not (left.risk and entered.risk and left.risk.zone == entered.risk.zone):
        risk_zones.clear(scene)
    course.spot = course.entry = spot
    course.entry_way, course.inside, course.wall = way, "", None
    course.felt.clear()
    note_standing_point(scene, spot)
    scene.state.luck.game_on_offer = ""
    scene.state.moods.outrun.clear()
    if left.surgery != entered.surgery:
        scene.tell(Happened(Notice.MEDICINE_SMELL if entered.surgery else Notice.MEDICINE_FADES))


def note_standing_point(scene: Scene, spot: Spot) -> None:
    passed = scene.course.passed
    if spot.depth == 0 and scene.plan.places[spot.place].shaft is None and spot not in passed[-1:]:
        passed.append(spot)
        del passed[:-LATEST_POINTS]


def _tidy(scene: Scene, way_out: str) -> None:
    """11.8. The door that the player goes through stays open behind them."""
    world, place = scene.world, scene.place
    for name in (*place.things, *place.links, *place.shafts, place.id):
        if name != way_out:
            world.opened.pop(name, None)
    world.moved.clear()
    world.borrowed.clear()
    for name, item in list(world.items.items()):
        if item.spot and item.spot.place == place.id and not objects.original(scene, name).valuable:
            del world.items[name]


def settle_in(scene: Scene, lingering: bool = True, *, with_events: bool = True) -> None:
    """All that follows from being in a new place."""
    name = scene.spot.place
    scene.owe("return" if name in scene.world.visited else "first")
    charts.record(scene)
    scene.memory.visited.add(name)
    try:
        if with_events and reactions.candidates(scene, name, Cue.ENTER):
            if lingering:
                noticing.describe(scene)
            reactions.follow(scene, name, Cue.ENTER)
    finally:
        # Only now, so that an event can tell a first visit by `not visited`.
        scene.world.visited.add(name)
    if scene.place.is_exit:
        raise ReachedExit
    air.sense(scene)
    temperature.sense(scene)
    threats.watch(scene)

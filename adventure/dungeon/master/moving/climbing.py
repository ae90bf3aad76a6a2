"""Ladders, pads, diving and jumping (2.7, 2.8, 3.8 and 15.2)."""

from ...plan.checking.reach import needs_pads
from ...plan.model.gates import Gate
from .. import commands
from ..core import objects
from ..core.turn import Refusal, Scene
from ..events import Deed, Did, Stop, Why
from ..hazards import air, falls
from ..hazards.falls import end_gate, shaft_of
from ..observation import WayKind, WayView
from ..targets import Target, demand_a_hold, find, is_at_hand, reach, the_only, ways_here
from .arrival import pass_gate
from .doors import open_gate, refuse_if_locked
from .walking import Walk


def _shafts_here(scene: Scene, down: bool | None) -> list[Target]:
    """Those that lead that way. One at the player's feet is meant before any other."""
    shafts = [
        way
        for way in ways_here(scene)
        if way.gate and way.gate.shaft and down in (None, way.gate.is_mouth)
    ]
    at_hand = [way for way in shafts if is_at_hand(scene, way)]
    return at_hand if len(at_hand) == 1 else shafts


def climb(scene: Scene, command: commands.Climb) -> None:
    if scene.place.shaft and command.target in (None, commands.WALL, scene.spot.place):
        down = _onwards(scene) if command.down is None else command.down
        move_in_shaft(scene, down, command.distance)
        return
    if command.target == commands.WALL:
        raise Refusal(Why.NO_GRIP)
    if command.target:
        target = find(scene, command.target)
    else:
        target = the_only(_shafts_here(scene, command.down), Why.NOTHING_TO_CLIMB)
    gate = target.gate
    if gate is None or gate.shaft is None:
        is_sieve = target.view.look.kind == "sieve"
        raise Refusal(Why.IMPASSABLE if is_sieve else Why.NO_GRIP, target.view)
    if command.down not in (None, gate.is_mouth):
        raise Refusal(Why.NO_WAY, target.view)
    enter_shaft(scene, target)
    move_in_shaft(scene, gate.is_mouth, command.distance)


def _onwards(scene: Scene) -> bool:
    """Whether an unqualified `climb` means down: it goes on, or else turns back."""
    shaft = shaft_of(scene.place)
    if scene.spot.depth == shaft.surface or (scene.spot.depth == shaft.limit and not shaft.foot):
        return False
    return scene.course.entry.depth == 0


def enter_shaft(scene: Scene, target: Target, *, to_stay: bool = False) -> None:
    gate = target.gate
    assert gate
    if needs_pads(scene.plan, gate) and not objects.has(scene, "pads"):
        raise Refusal(Why.NEEDS_PADS, target.view)
    _get_ready(scene, target, gate)
    pass_gate(scene, gate, lingering=to_stay, told=Did(Deed.PASSED, target.view))
    scene.interrupted = bool(scene.just_alerted)


def _get_ready(scene: Scene, target: Target, gate: Gate) -> None:
    reach(scene, target)
    if objects.is_shut(scene, gate):
        open_gate(scene, gate, target.view)
    refuse_if_locked(scene, gate.way, target.view)


def move_in_shaft(scene: Scene, down: bool, most: float | None = None) -> None:
    place, depth = scene.place, scene.spot.depth
    shaft, way_out = shaft_of(place), end_gate(scene, place, top=not down)
    goal = shaft.limit if down else 0
    stop = Stop.BOTTOM if shaft.depth else Stop.LIMIT
    surface = shaft.surface
    at_surface = surface is not None and (depth < surface if down else depth > surface)
    if at_surface and (down or not (surface and objects.has(scene, "pads"))):
        goal, stop, way_out = surface or 0, Stop.SURFACE, None
    if goal == depth and way_out is None:
        raise Refusal(Why.AT_BOTTOM if shaft.depth else Why.DESCENT_LIMIT)
    demand_a_hold(scene, goal)
    if way_out and not down:
        refuse_if_locked(scene, way_out.way, None)
    with Walk(scene, most=most, roaming=True) as walk:
        arrived = walk.to_depth(goal)
        if arrived and (down or way_out is None):
            walk.stop = stop
    air.sense(scene)
    if arrived and way_out:
        if objects.is_shut(scene, way_out):
            open_gate(scene, way_out, None)
        pass_gate(scene, way_out)


def jump(scene: Scene, command: commands.Jump) -> None:
    if scene.place.shaft and command.target in (None, scene.spot.place):
        landing = falls.landing_in(scene, scene.place).depth
        if landing is not None and scene.spot.depth >= landing:
            raise Refusal(Why.NOWHERE_TO_JUMP)
        if not command.confirmed:
            raise Refusal(Why.CONFIRM_JUMP)
        falls.fall(scene, scene.place)
        return
    if command.target:
        target = find(scene, command.target)
    else:
        target = the_only(_shafts_here(scene, down=True), Why.NOWHERE_TO_JUMP)
    gate = target.gate
    if gate is None or gate.shaft is None or not gate.is_mouth:
        raise Refusal(Why.NOWHERE_TO_JUMP, target.view)
    if isinstance(target.view, WayView) and target.view.kind is WayKind.POOL:
        enter_shaft(scene, target, to_stay=True)
        return
    if not command.confirmed:
        raise Refusal(Why.CONFIRM_JUMP, target.view)
    _get_ready(scene, target, gate)
    falls.fall(scene, gate.shaft, gate)

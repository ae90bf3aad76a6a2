"""Ladders, pads, diving and jumping (rules 2.3, 2.4, 3.8 and 15.2)."""

from ...plan.model.gates import Gate, needs_pads
from .. import commands
from ..core import objects
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Stop, Why
from ..hazards import air, falls
from ..hazards.falls import end_gate, shaft_of
from ..observation import WayKind, WayView
from ..targets import find, is_at_hand, reach, require_a_grip, the_only, ways_here
from .arrival import pass_gate
from .doors import open_gate, refuse_if_locked
from .walking import Walk


def _shafts_here(turn: Turn, down: bool | None) -> list[Target]:
    """Those that lead that way. One at the player's feet is meant before any other."""
    shafts = [
        way
        for way in ways_here(turn)
        if way.gate and way.gate.shaft and down in (None, way.gate.is_mouth)
    ]
    at_hand = [way for way in shafts if is_at_hand(turn, way)]
    return at_hand if len(at_hand) == 1 else shafts


def climb(turn: Turn, command: commands.Climb) -> None:
    if turn.place.shaft and command.target in (None, commands.WALL, turn.spot.place):
        down = _onwards(turn) if command.down is None else command.down
        move_in_shaft(turn, down, command.distance)
        return
    if command.target == commands.WALL:
        raise Refusal(Why.NO_GRIP)
    if command.target:
        target = find(turn, command.target)
    else:
        target = the_only(_shafts_here(turn, command.down), Why.NOTHING_TO_CLIMB)
    gate = target.gate
    if gate is None or gate.shaft is None:
        is_sieve = target.view.look.kind == "sieve"
        raise Refusal(Why.IMPASSABLE if is_sieve else Why.NO_GRIP, target.view)
    if command.down not in (None, gate.is_mouth):
        raise Refusal(Why.NO_WAY, target.view)
    enter_shaft(turn, target)
    move_in_shaft(turn, gate.is_mouth, command.distance)


def _onwards(turn: Turn) -> bool:
    """Whether an unqualified `climb` means down: it goes on, or else turns back."""
    shaft = shaft_of(turn.place)
    if turn.spot.depth == shaft.surface or (turn.spot.depth == shaft.limit and not shaft.foot):
        return False
    return turn.course.entry.depth == 0


def enter_shaft(turn: Turn, target: Target, *, to_stay: bool = False) -> None:
    gate = target.gate
    assert gate
    if needs_pads(turn.plan, gate) and not objects.has(turn, "pads"):
        raise Refusal(Why.NEEDS_PADS, target.view)
    _get_ready(turn, target, gate)
    pass_gate(turn, gate, describing=to_stay, told=Did(Deed.PASSED, target.view))
    turn.interrupted = bool(turn.just_alerted)


def _get_ready(turn: Turn, target: Target, gate: Gate) -> None:
    reach(turn, target)
    if objects.is_shut(turn, gate):
        open_gate(turn, gate, target.view)
    refuse_if_locked(turn, gate.way, target.view)


def move_in_shaft(turn: Turn, down: bool, most: float | None = None) -> None:
    place, depth = turn.place, turn.spot.depth
    shaft, way_out = shaft_of(place), end_gate(turn, place, top=not down)
    goal = shaft.limit if down else 0
    stop = Stop.BOTTOM if shaft.depth else Stop.LIMIT
    surface = shaft.surface
    at_surface = surface is not None and (depth < surface if down else depth > surface)
    if at_surface and (down or not (surface and objects.has(turn, "pads"))):
        goal, stop, way_out = surface or 0, Stop.SURFACE, None
    if goal == depth and way_out is None:
        raise Refusal(Why.AT_BOTTOM if shaft.depth else Why.DESCENT_LIMIT)
    require_a_grip(turn, goal)
    if way_out and not down:
        refuse_if_locked(turn, way_out.way, None)
    with Walk(turn, most=most, roaming=True) as walk:
        arrived = walk.to_depth(goal)
        if arrived and (down or way_out is None):
            walk.stop = stop
    air.sense(turn)
    if arrived and way_out:
        if objects.is_shut(turn, way_out):
            open_gate(turn, way_out, None)
        pass_gate(turn, way_out)


def jump(turn: Turn, command: commands.Jump) -> None:
    if turn.place.shaft and command.target in (None, turn.spot.place):
        landing = falls.landing_in(turn, turn.place).depth
        if landing is not None and turn.spot.depth >= landing:
            raise Refusal(Why.NOWHERE_TO_JUMP)
        if not command.confirmed:
            raise Refusal(Why.CONFIRM_JUMP)
        falls.fall(turn, turn.place)
        return
    if command.target:
        target = find(turn, command.target)
    else:
        target = the_only(_shafts_here(turn, down=True), Why.NOWHERE_TO_JUMP)
    gate = target.gate
    if gate is None or gate.shaft is None or not gate.is_mouth:
        raise Refusal(Why.NOWHERE_TO_JUMP, target.view)
    if isinstance(target.view, WayView) and target.view.kind is WayKind.POOL:
        enter_shaft(turn, target, to_stay=True)
        return
    if not command.confirmed:
        raise Refusal(Why.CONFIRM_JUMP, target.view)
    _get_ready(turn, target, gate)
    falls.fall(turn, gate.shaft, gate)

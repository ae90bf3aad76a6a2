"""Opening doors, and going through them (rules 4.5, 4.6 and 8.4)."""

from collections.abc import Iterator

from ...plan.model.gates import Gate
from ...plan.model.plan import SEEN_THROUGH, Spot
from ...plan.model.script import Cue
from ...plan.model.things import Appearance
from .. import clock
from ..core import objects
from ..core.target import Target
from ..core.turn import Refusal, Turn, TurnEnded
from ..creatures import threats
from ..events import Deed, Did, Glimpsed, Seen, Stop, Why
from ..perception.light import Sight
from ..perception.survey import Survey
from ..perception.ways import Viewpoint
from ..scripts import reactions
from ..targets import is_at_hand, perform, reach, ways_here
from .arrival import pass_gate
from .walking import Walk


def refuse_if_locked(turn: Turn, name: str, view: Seen | None) -> None:
    if objects.is_locked(turn, name):
        turn.memory.found_locked.add(name)
        raise Refusal(Why.LOCKED, view)


def open_gate(turn: Turn, gate: Gate, view: Seen | None) -> None:
    """Open a door or a hatch that is at hand. With no view, it is done in passing."""

    def act() -> None:
        refuse_if_locked(turn, gate.way, view)
        if gate.against_one_way:
            raise Refusal(Why.LOCKED, view)
        clock.elapse(turn)
        turn.world.opened[gate.way] = (1,)
        if view:
            turn.tell(Did(Deed.OPENED, view))

    perform(turn, gate.way, Cue.OPEN, act)
    if objects.is_shut(turn, gate):
        raise TurnEnded
    threats.hear_door(turn, gate)


def glimpse(turn: Turn, spot: Spot, way: str = "", tracker: Appearance | None = None) -> Glimpsed:
    viewpoint = Viewpoint(spot, spot, way, Sight(turn, all_seeing=bool(tracker)), is_remote=True)
    return Glimpsed(Survey(turn, viewpoint).view(), tracker)


def look_beyond(turn: Turn) -> Iterator[Survey]:
    """The places that show through the open doors, windows and grilles in sight."""
    for way in ways_here(turn):
        gate = way.gate
        if gate and gate.link and not way.view.remembered and not objects.is_shut(turn, gate):
            yield Survey(turn, Viewpoint(gate.there, gate.there, gate.way, Sight(turn), True))


def go_through(turn: Turn, target: Target, run: bool = False) -> None:
    gate = target.gate
    assert gate and gate.link
    if objects.is_passable(turn, gate):
        _walk_to_door(turn, target, gate, run)
    elif objects.is_shut(turn, gate):
        reach(turn, target)
    elif not reactions.is_replaced(turn, gate.way, Cue.PASS):
        is_barred = gate.link.kind in SEEN_THROUGH or gate.against_one_way
        raise Refusal(Why.IMPASSABLE if is_barred else Why.LOCKED, target.view)
    if not turn.interrupted and objects.is_shut(turn, gate):
        open_gate(turn, gate, target.view)
        # Only a creature's attack stops the player here, and not the text of a door's event.
        turn.interrupted = bool(turn.just_alerted)
    if not turn.interrupted and objects.is_passable(turn, gate):
        pass_gate(turn, gate, told=Did(Deed.PASSED, target.view))


def _walk_to_door(turn: Turn, target: Target, gate: Gate, run: bool) -> None:
    far = not is_at_hand(turn, target)
    if far and reactions.is_replaced(turn, gate.way, Cue.APPROACH):
        raise TurnEnded
    with Walk(turn, run=run, is_incidental=True) as walk:
        if walk.to_spot(gate.here) and not turn.interrupted:
            walk.stop, walk.target = Stop.DOOR, target.view
    if far and not turn.interrupted:
        reactions.follow(turn, gate.way, Cue.APPROACH)

"""Opening doors, and going through them (4.5, 4.6 and 8.4)."""

from collections.abc import Iterator

from ...plan.model.gates import Gate
from ...plan.model.plan import SEEN_THROUGH, Spot
from ...plan.model.script import Cue
from .. import clock
from ..core import objects
from ..core.turn import Break, Refusal, Scene
from ..creatures import threats
from ..events import Deed, Did, Glimpsed, Seen, Stop, Why
from ..perception.light import Sight
from ..perception.survey import Survey
from ..perception.ways import Vantage
from ..scripts import reactions
from ..targets import Target, is_at_hand, perform, reach
from .arrival import pass_gate
from .walking import Walk


def refuse_if_locked(scene: Scene, name: str, view: Seen | None) -> None:
    if objects.is_locked(scene, name):
        scene.memory.found_locked.add(name)
        raise Refusal(Why.LOCKED, view)


def open_gate(scene: Scene, gate: Gate, view: Seen | None) -> None:
    """Open a door or a hatch that is at hand. With no view, it is done in passing."""

    def turn_the_handle() -> None:
        refuse_if_locked(scene, gate.way, view)
        if gate.against_one_way:
            raise Refusal(Why.LOCKED, view)
        clock.elapse(scene)
        scene.world.opened[gate.way] = (1,)
        if view:
            scene.tell(Did(Deed.OPENED, view))

    perform(scene, gate.way, Cue.OPEN, turn_the_handle)
    if objects.is_shut(scene, gate):
        raise Break
    threats.hear_door(scene, gate)


def glimpse(scene: Scene, spot: Spot, way: str = "", *, by_tracker: bool = False) -> Glimpsed:
    vantage = Vantage(spot, spot, way, Sight(scene, all_seeing=by_tracker), by_proxy=True)
    return Glimpsed(Survey(scene, vantage).view(), by_tracker)


def look_beyond(scene: Scene) -> Iterator[Survey]:
    """The places that show through the open doors, windows and grilles in sight."""
    for view, gate, _ in Survey(scene).ways.values():
        if gate and gate.link and not view.remembered and not objects.is_shut(scene, gate):
            yield Survey(scene, Vantage(gate.there, gate.there, gate.way, Sight(scene), True))


def go_through(scene: Scene, target: Target, run: bool = False) -> None:
    gate = target.gate
    assert gate and gate.link
    if objects.is_passable(scene, gate):
        _come_to_threshold(scene, target, gate, run)
    elif objects.is_shut(scene, gate):
        reach(scene, target)
    elif not reactions.is_replaced(scene, gate.way, Cue.PASS):
        is_barred = gate.link.kind in SEEN_THROUGH or gate.against_one_way
        raise Refusal(Why.IMPASSABLE if is_barred else Why.LOCKED, target.view)
    if not scene.interrupted and objects.is_shut(scene, gate):
        open_gate(scene, gate, target.view)
        # A door's own words on opening are no reason to stay on the threshold.
        scene.interrupted = bool(scene.just_alerted)
    if not scene.interrupted and objects.is_passable(scene, gate):
        pass_gate(scene, gate, told=Did(Deed.PASSED, target.view))


def _come_to_threshold(scene: Scene, target: Target, gate: Gate, run: bool) -> None:
    far = not is_at_hand(scene, target)
    if far and reactions.is_replaced(scene, gate.way, Cue.APPROACH):
        raise Break
    with Walk(scene, run=run, described=False) as walk:
        if walk.to_spot(gate.here) and not scene.interrupted:
            walk.stop, walk.target = Stop.DOOR, target.view
    if far and not scene.interrupted:
        reactions.follow(scene, gate.way, Cue.APPROACH)

"""Dropping, throwing and storing what is carried (11.3, 11.6 and 11.8)."""

from ..plan import shapes
from ..plan.model import Form, Place, Spot
from ..plan.points import footing
from ..plan.script import Cue
from ..plan.vocabulary import KINDS
from . import clock, commands, falls, objects, reactions, threats, valuables
from .events import Deed, Did, Sounded
from .geometry import reported_depth
from .handling import unfasten
from .observation import WayKind
from .refusals import Why
from .scene import Break, Refusal, Scene
from .state import Item, Where
from .targets import Target, find, find_carried, perform, reach
from .walking import RULES
from .ways import kind_of


def spend_on(scene: Scene, item: Target) -> None:
    """The time of a deed, during which an event may yet take the item away."""
    clock.elapse(scene)
    if item.id not in objects.carried(scene):
        raise Break


def store(scene: Scene, command: commands.Store) -> None:
    item, thing = find_carried(scene, command.item)
    if not thing.valuable:
        raise Refusal(Why.NOT_VALUABLE, item.view)
    if not valuables.can_store(scene):
        raise Refusal(Why.NO_REDUCER)
    if scene.world.items[item.id].where is Where.STORED:
        raise Refusal(Why.ALREADY_STORED, item.view)
    if not scene.body.self_reducer and valuables.reducers_in_hand(scene) == [item.id]:
        raise Refusal(Why.REDUCER_IN_ITSELF, item.view)
    spend_on(scene, item)
    if valuables.can_store(scene):
        scene.world.items[item.id] = Item(Where.STORED)
        scene.tell(Did(Deed.STORED, item.view))


def drop(scene: Scene, command: commands.Drop) -> None:
    target = find(scene, command.target) if command.target else None
    if target and target.spot is None and target.view.look.kind == "reducer":
        store(scene, commands.Store(command.item))
    else:
        _let_go(scene, command.item, target, Cue.DROP)


def throw(scene: Scene, command: commands.Throw) -> None:
    _let_go(scene, command.item, find(scene, command.target) if command.target else None, Cue.THROW)


def _let_go(scene: Scene, name: str, target: Target | None, cue: Cue) -> None:
    item, thing = find_carried(scene, name)
    if target and target.spot is None:
        raise Refusal(Why.ALREADY_CARRIED, target.view)
    if target and target.gate and kind_of(target.gate) is WayKind.OVERHEAD:
        raise Refusal(Why.OUT_OF_REACH, target.view)
    if target:
        reach(scene, target, RULES.arms_length if cue is Cue.DROP else RULES.earshot)
    owner = target.id if target else scene.spot.place
    # Down a pit, one verb is as good as the other.
    other = Cue.THROW if cue is Cue.DROP else Cue.DROP
    is_pit = target and target.gate and target.gate.shaft
    heard = other if is_pit and not reactions.is_written(scene, owner, cue) else cue

    def act() -> None:
        if target and target.view.look.kind == "sieve":
            raise Refusal(Why.IMPASSABLE, target.view)
        parent = _receptacle(scene, target) if target else ""
        spend_on(scene, item)
        deed = Deed.DROPPED if cue is Cue.DROP else Deed.THREW
        scene.tell(Did(deed, item.view, target.view if target else None))
        if shaft := _shaft_below(scene, target):
            _send_down(scene, item, shaft)
        else:
            valuables.part_with(scene, item.id, _landing(scene, target, cue), parent)
        victim = target.thing if target and cue is Cue.THROW else None
        if victim and objects.is_living(scene, victim):
            threats.set_on(scene, victim)

    perform(scene, owner, heard, act, item=thing)


def _receptacle(scene: Scene, target: Target) -> str:
    thing = target.thing
    if thing is None or thing.creature or target.id in scene.world.items:
        return ""
    if thing.closable and thing.id not in scene.world.opened:
        scene.world.opened[thing.id] = unfasten(scene, target, None)
    takes_things = thing.container or thing.fixed or "blaze" in KINDS[thing.look.kind].traits
    return thing.id if takes_things else ""


def _shaft_below(scene: Scene, target: Target | None) -> Place | None:
    gate = target.gate if target else None
    if gate and gate.is_mouth and not objects.is_shut(scene, gate):
        return gate.shaft
    shaft = scene.place.shaft
    return scene.place if shaft and scene.spot.depth != shaft.depth and target is None else None


def _send_down(scene: Scene, item: Target, place: Place) -> None:
    """The sound tells the depth. Whatever has no bottom keeps the thing for ever."""
    shaft, landing = falls.shaft_of(place), falls.landing_in(scene, place)
    bottom = Spot(place.id, place.points[0], 0, shaft.depth) if shaft.depth else None
    valuables.part_with(scene, item.id, shaft.foot or bottom)
    start = scene.spot.depth if scene.place is place else 0
    if landing.depth is None:
        scene.tell(Sounded(item.thing_view, landing.ground, 0, None))
    elif landing.depth >= start:
        height = landing.depth - start
        seconds = falls.seconds_to_fall(height)
        scene.tell(Sounded(item.thing_view, landing.ground, seconds, reported_depth(height)))


def _landing(scene: Scene, target: Target | None, cue: Cue) -> Spot:
    spot, place = scene.spot, scene.place
    if target and target.spot and not target.edge:
        return target.gate.here if target.gate else target.spot
    if cue is Cue.DROP or place.form is Form.SHAFT or place.fabric.packed:
        return spot
    heading = target.edge.heading if target and target.edge else spot.heading
    far = shapes.ahead(spot.point, heading, RULES.throw)
    if place.form is Form.LINE:
        return spot._replace(point=footing(place, far))
    return spot._replace(point=shapes.clear_run(place.points, spot.point, far))

"""Taking, dropping, throwing and storing things (rules 11.3, 11.6 and 11.8)."""

from ...plan.model import shapes
from ...plan.model.kinds import KINDS
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.points import footing
from ...plan.model.script import Cue
from ...plan.model.things import Disposition, Thing
from .. import clock, commands
from ..core import objects
from ..core.geometry import in_line_of_sight, reported_depth
from ..core.state import Item, Where
from ..core.turn import Break, Refusal, Scene
from ..creatures import threats
from ..events import Deed, Did, Sounded, Why
from ..hazards import falls
from ..moving.walking import RULES
from ..observation import ThingView, WayKind
from ..perception.survey import Survey, is_portable, portrait
from ..perception.ways import kind_of
from ..scripts import reactions
from ..targets import Target, find, find_carried, perform, reach
from . import valuables
from .handling import lay_hands_on, unfasten


def demand_access(scene: Scene, target: Target) -> None:
    """What shows through the glass of a shut jar is still out of reach."""
    holder = target.view.parent if isinstance(target.view, ThingView) else ""
    has_lid = holder and "rusty-lid" in objects.original(scene, holder).look.details
    if has_lid and objects.is_locked(scene, objects.plan_id(holder)):
        raise Refusal(Why.RUSTED_LID, portrait(scene, holder))


def _demand_portable(scene: Scene, target: Target) -> Thing:
    thing = target.thing
    if thing is None or thing.fixed:
        raise Refusal(Why.FIXED, target.view)
    if not is_portable(thing):
        why = Why.IS_ALIVE if objects.is_living(scene, thing) else Why.TOO_HEAVY
        raise Refusal(why, target.view)
    demand_access(scene, target)
    if not (thing.valuable and valuables.stores_by_habit(scene)):
        valuables.demand_a_hand(scene, thing)
    return thing


def take(scene: Scene, command: commands.Take) -> None:
    target = find(scene, command.target)
    if target.spot is None:
        _unstore(scene, target)
        return
    if not reactions.is_written(scene, target.id, Cue.TAKE):
        _demand_portable(scene, target)
    reach(scene, target)

    def act() -> None:
        thing = _demand_portable(scene, target)
        clock.elapse(scene)
        lay_hands_on(scene, target)
        is_loose = target.id in scene.world.items
        _spill(scene, target)
        in_hand = valuables.has_a_hand_for(scene, thing)
        if not (in_hand or (thing.valuable and valuables.can_store(scene))):
            # An event filled the hands in the meantime.
            valuables.demand_a_hand(scene, thing)
        valuables.lift(scene, target.id, Where.HELD if in_hand else Where.STORED)
        scene.tell(Did(Deed.TOOK, target.view))
        if not in_hand:
            scene.tell(Did(Deed.STORED, target.view))
        if not is_loose:
            offend_owners(scene, thing)

    perform(scene, target.id, Cue.TAKE, act)


def _spill(scene: Scene, target: Target) -> None:
    """Valuables stay behind when what they lay in is carried off."""
    for view in Survey(scene).within(target.id):
        inner = objects.original(scene, view.id)
        if inner.valuable and not objects.is_locked(scene, objects.plan_id(target.id)):
            if view.id not in scene.world.items:
                valuables.enter_in_ledger(scene, inner)
            scene.world.items[view.id] = Item(Where.LYING, target.spot)


def _unstore(scene: Scene, target: Target) -> None:
    assert target.thing
    if scene.world.items[target.id].where is Where.HELD:
        raise Refusal(Why.ALREADY_CARRIED, target.view)
    valuables.demand_a_hand(scene, target.thing)
    clock.elapse(scene)
    if target.id in scene.world.items and valuables.has_a_hand_for(scene, target.thing):
        scene.world.items[target.id] = Item(Where.HELD)
        scene.tell(Did(Deed.UNSTORED, target.view))


def offend_owners(scene: Scene, taken: Thing) -> None:
    """10.4. Nobody misses junk, and the kind do not mind."""
    for thing in () if taken.junk else scene.atlas.creatures[taken.place]:
        creature = threats.nature(thing)
        minds = creature.malice or (
            creature.intelligent and creature.disposition is not Disposition.KIND
        )
        present = objects.is_living(scene, thing) and objects.is_exposed(scene, thing)
        sees = present and in_line_of_sight(scene.atlas, objects.post_of(thing), scene.spot)
        if minds and sees and thing.id not in scene.state.moods.calmed:
            threats.set_on(scene, thing)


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

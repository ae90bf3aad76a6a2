"""Taking things, and whom that offends (10.4, 11.3 and 17.8)."""

from ..plan.script import Cue
from ..plan.things import Disposition, Thing
from . import clock, commands, objects, reactions, threats, valuables
from .events import Deed, Did
from .geometry import in_line_of_sight
from .handling import lay_hands_on
from .observation import ThingView
from .refusals import Why
from .scene import Refusal, Scene
from .state import Item, Where
from .survey import Survey, is_portable, portrait
from .targets import Target, find, perform, reach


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

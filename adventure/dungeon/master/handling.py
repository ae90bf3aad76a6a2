"""Touching, opening, moving and taking things (4.3, 11.3, 11.8, 16.2 and 17.8)."""

from ..plan.reach import SEEN_THROUGH
from ..plan.script import Cue
from ..plan.things import Disposition, Presence, Thing
from ..plan.vocabulary import numbers
from . import body, clock, commands, objects, temperature, threats, valuables
from .doors import glimpse, open_gate, refuse_if_locked
from .events import Cause, Deed, Did, Found, Happened, Notice, Seen
from .geometry import in_line_of_sight
from .noticing import remember
from .observation import ThingView
from .refusals import Why
from .scene import Killed, Refusal, Scene
from .state import Item, Where
from .survey import Survey, is_portable, portrait
from .targets import Target, find, perform, reach

_SKIN_DIVISOR = numbers("poison").skin_divisor


def poison(scene: Scene, thing: Thing, *, swallowed: bool) -> None:
    """16.2."""
    if thing.poison is None:
        return
    # Multiplying the power, and not dividing the limit, keeps both exact.
    share = 1 if swallowed else _SKIN_DIVISOR
    signs = thing.signs
    death = Killed(Cause.POISON, thing.look, thing.poison // share, signs.clue, signs.epitaph)
    body.inflict(scene, body.harm_from(scene.body.power * share, thing.poison), death)


def lay_hands_on(scene: Scene, target: Target) -> None:
    """What the skin learns from a thing, and from the fire that it lies in."""
    thing = target.thing
    if thing is None:
        return
    if holder := target.thing_view.parent:
        container = objects.original(scene, holder)
        if not container.closable:
            temperature.touch(scene, container, portrait(scene, holder))
    if not thing.valuable:
        temperature.touch(scene, thing, target.view)
    if thing.look.kind != "vial":
        poison(scene, thing, swallowed=False)


def touch(scene: Scene, command: commands.Touch) -> None:
    target = find(scene, command.target)
    reach(scene, target)

    def act() -> None:
        clock.elapse(scene)
        scene.tell(Did(Deed.TOUCHED, target.view))
        lay_hands_on(scene, target)
        thing = target.thing
        if thing and thing.creature and thing.creature.ambush and threats.is_on_watch(scene, thing):
            threats.rouse(scene, thing)

    perform(scene, target.id, Cue.TOUCH, act)


def tell_found(scene: Scene, found: tuple[Seen, ...], source: Seen | None, searched: bool) -> None:
    remember(scene, found)
    if found or searched:
        scene.tell(Found(found, source, searched))


def open_(scene: Scene, command: commands.Open) -> None:
    target = find(scene, command.target)
    gate = target.gate
    if gate and objects.is_shut(scene, gate):
        reach(scene, target)
        open_gate(scene, gate, target.view)
        if gate.link:
            scene.tell(glimpse(scene, gate.there, gate.way))
        return
    if gate and objects.has_door(gate):
        raise Refusal(Why.ALREADY_OPEN, target.view)
    _reach_if_worthwhile(scene, target, Cue.OPEN, bool(target.thing and target.thing.closable))

    def act() -> None:
        doors = unfasten(scene, target, command.compartment)
        clock.elapse(scene)
        scene.world.opened[objects.plan_id(target.id)] = doors
        scene.tell(Did(Deed.OPENED, target.view))
        inside = Survey(scene).within(target.id)
        shown = (each for each in inside if command.compartment in (None, each.compartment))
        tell_found(scene, tuple(shown), target.view, searched=False)

    perform(scene, target.id, Cue.OPEN, act)


def _reach_if_worthwhile(scene: Scene, target: Target, cue: Cue, feasible: bool) -> None:
    """A plain refusal costs no time, so the player does not walk up to hear it."""
    if feasible or (objects.plan_id(target.id), cue) in scene.atlas.reactions:
        reach(scene, target)


def unfasten(scene: Scene, target: Target, compartment: int | None) -> tuple[int, ...]:
    """The doors of a container that are open once that one is, or once all are."""
    thing = target.thing
    if thing is None or not thing.closable:
        raise Refusal(Why.NOT_OPENABLE, target.view)
    if "rusty-lid" in thing.look.details and objects.is_locked(scene, thing.id):
        raise Refusal(Why.RUSTED_LID, target.view)
    refuse_if_locked(scene, thing.id, target.view)
    every = range(1, thing.look.compartments + 1)
    if compartment is not None and compartment not in every:
        raise Refusal(Why.NO_SUCH_COMPARTMENT, target.view, len(every))
    before = scene.world.opened.get(thing.id, ())
    doors = tuple(door for door in every if door in before or compartment in (None, door))
    if doors == before:
        raise Refusal(Why.ALREADY_OPEN, target.view)
    return doors


def close(scene: Scene, command: commands.Close) -> None:
    target = find(scene, command.target)
    _reach_if_worthwhile(scene, target, Cue.CLOSE, bool(target.view.is_open))

    def act() -> None:
        if not target.view.is_open:
            why = Why.NOT_OPENABLE if target.view.is_open is None else Why.ALREADY_CLOSED
            raise Refusal(why, target.view)
        clock.elapse(scene)
        scene.world.opened.pop(objects.plan_id(target.id), None)
        scene.tell(Did(Deed.CLOSED, target.view))

    perform(scene, target.id, Cue.CLOSE, act)


def uncover(scene: Scene, parent: str) -> None:
    """Bring out what is hidden in or behind a thing; with no parent, in the place itself."""
    for thing in scene.atlas.contents[scene.spot.place]:
        if thing.parent == parent and thing.presence is Presence.HIDDEN:
            scene.world.revealed.add(thing.id)


def move(scene: Scene, command: commands.Move) -> None:
    target = find(scene, command.target)
    thing = target.thing
    movable = thing is not None and not (thing.fixed or objects.is_living(scene, thing))
    _reach_if_worthwhile(scene, target, Cue.MOVE, movable)

    def act() -> None:
        if thing is None or not movable:
            raise Refusal(Why.IS_ALIVE if target.view.look.alive else Why.FIXED, target.view)
        clock.elapse(scene)
        scene.world.moved.add(thing.id)
        scene.tell(Did(Deed.MOVED, target.view))
        lay_hands_on(scene, target)
        uncover(scene, thing.id)

    perform(scene, target.id, Cue.MOVE, act)


def force(scene: Scene, command: commands.Force) -> None:
    """4.5, 4.6, 7.3 and 11.6: power breaks nothing, unless the plan allows it."""
    target = find(scene, command.target)
    thing, link = target.thing, target.gate.link if target.gate else None
    name = objects.plan_id(target.id)
    if link and link.breakable and objects.is_locked(scene, name):
        reach(scene, target)
        clock.elapse(scene)
        scene.world.locks[name] = False
        scene.tell(Did(Deed.BROKE, target.view))
    elif thing and thing.poison is not None and not thing.valuable:
        touch(scene, commands.Touch(target.id))
    elif target.view.is_open is False:
        open_(scene, commands.Open(target.id))
    elif (link and link.kind in SEEN_THROUGH) or (thing and (thing.valuable or thing.fixed)):
        raise Refusal(Why.UNBREAKABLE, target.view)
    else:
        scene.tell(Happened(Notice.NOTHING_HAPPENS))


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
        raise Refusal(
            Why.IS_ALIVE if objects.is_living(scene, thing) else Why.TOO_HEAVY, target.view
        )
    demand_access(scene, target)
    if not (thing.valuable and valuables.stores_by_habit(scene)):
        valuables.demand_a_hand(scene, thing)
    return thing


def take(scene: Scene, command: commands.Take) -> None:
    target = find(scene, command.target)
    if target.spot is None:
        _unstore(scene, target)
        return
    if (objects.plan_id(target.id), Cue.TAKE) not in scene.atlas.reactions:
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

"""Touching, opening, moving and forcing things (4.3, 11.8, 16.2 and 17.8)."""

from ...plan.model.figures import numbers
from ...plan.model.plan import SEEN_THROUGH
from ...plan.model.script import Cue
from ...plan.model.things import Presence, Thing
from .. import clock, commands
from ..core import body, objects
from ..core.turn import Killed, Refusal, Scene
from ..creatures import threats
from ..events import Cause, Deed, Did, Found, Happened, Notice, Seen, Why
from ..hazards import temperature
from ..moving.doors import glimpse, open_gate, refuse_if_locked
from ..perception.noticing import remember
from ..perception.survey import Survey, portrait
from ..scripts import reactions
from ..targets import Target, find, perform, reach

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
    if feasible or reactions.is_written(scene, target.id, cue):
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
    # Following a trail is moving it, and to hear where it leads the player need not walk back.
    has_effects = any(each.effects for each in reactions.candidates(scene, target.id, Cue.MOVE))
    if has_effects or not (thing and thing.scenery):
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

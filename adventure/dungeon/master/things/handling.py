"""Touching, opening, moving and forcing things (rules 4.3, 11.8, 16.2 and 17.4)."""

from ...plan.model.figures import numbers
from ...plan.model.plan import SEEN_THROUGH
from ...plan.model.script import Cue
from ...plan.model.things import Presence, Thing
from .. import clock, commands
from ..core import body, objects
from ..core.target import Target
from ..core.turn import Killed, Refusal, Turn
from ..creatures import threats
from ..events import Cause, Deed, Did, Found, Happened, Notice, Seen, Why
from ..hazards import temperature
from ..moving.doors import glimpse, open_gate, refuse_if_locked
from ..perception.noticing import remember
from ..perception.survey import Survey, view_of
from ..scripts import reactions
from ..targets import find, perform, reach

_SKIN_DIVISOR = numbers("poison").skin_divisor


def poison(turn: Turn, thing: Thing, *, swallowed: bool) -> None:
    """Rule 16.2."""
    if thing.poison is None:
        return
    # Multiplying the power, and not dividing the limit, keeps both exact.
    share = 1 if swallowed else _SKIN_DIVISOR
    death = Killed(Cause.POISON, thing.look, thing.poison // share, thing.signs)
    body.inflict(turn, body.harm_from(turn.body.power * share, thing.poison), death)


def suffer_touch(turn: Turn, target: Target) -> None:
    """The heat, cold or poison of a thing that is touched, and of the fire that it lies in."""
    thing = target.thing
    if thing is None:
        return
    if holder := target.thing_view.parent:
        container = objects.original(turn, holder)
        if not container.closable:
            temperature.touch(turn, container, view_of(turn, holder))
    if not thing.valuable:
        temperature.touch(turn, thing, target.view)
    if thing.look.kind != "vial":
        poison(turn, thing, swallowed=False)


def touch(turn: Turn, command: commands.Touch) -> None:
    target = find(turn, command.target)
    reach(turn, target)

    def act() -> None:
        clock.elapse(turn)
        turn.tell(Did(Deed.KNOCKED if command.knocks else Deed.TOUCHED, target.view))
        suffer_touch(turn, target)
        thing = target.thing
        if thing and thing.creature and thing.creature.ambush and threats.is_on_watch(turn, thing):
            threats.rouse(turn, thing)

    perform(turn, target.id, Cue.TOUCH, act)


def tell_found(turn: Turn, found: tuple[Seen, ...], source: Seen | None, searched: bool) -> None:
    remember(turn, found)
    if found or searched:
        turn.tell(Found(found, source, searched))


def open_(turn: Turn, command: commands.Open) -> commands.Command | None:
    target = find(turn, command.target)
    gate = target.gate
    if gate and objects.is_shut(turn, gate):
        reach(turn, target)
        open_gate(turn, gate, target.view)
        if gate.link:
            turn.tell(glimpse(turn, gate.there, gate.way))
        return None
    if gate and objects.has_door(gate):
        raise Refusal(Why.ALREADY_OPEN, target.view)
    thing = target.thing
    is_doorless = thing and thing.container and not thing.closable
    if is_doorless and not reactions.is_written(turn, target.id, Cue.OPEN):
        # A table's drawer, say, whose contents are always within reach.
        return commands.Search(target.id)
    _reach_if_worthwhile(turn, target, Cue.OPEN, bool(thing and thing.closable))

    def act() -> None:
        doors = doors_after_opening(turn, target, command.compartment)
        clock.elapse(turn)
        turn.world.opened[objects.plan_id(target.id)] = doors
        turn.tell(Did(Deed.OPENED, target.view))
        inside = Survey(turn).within(target.id)
        shown = (each for each in inside if command.compartment in (None, each.compartment))
        tell_found(turn, tuple(shown), target.view, searched=False)

    perform(turn, target.id, Cue.OPEN, act)
    return None


def _reach_if_worthwhile(turn: Turn, target: Target, cue: Cue, feasible: bool) -> None:
    """A plain refusal costs no time, so the player does not walk up to hear it."""
    if feasible or reactions.is_written(turn, target.id, cue):
        reach(turn, target)


def doors_after_opening(turn: Turn, target: Target, compartment: int | None) -> tuple[int, ...]:
    """The doors of a container that are open once that one is, or once all are."""
    thing = target.thing
    if thing is None or not thing.closable:
        raise Refusal(Why.NOT_OPENABLE, target.view)
    if "rusty-lid" in thing.look.details and objects.is_locked(turn, thing.id):
        raise Refusal(Why.RUSTED_LID, target.view)
    refuse_if_locked(turn, thing.id, target.view)
    every = range(1, thing.look.compartments + 1)
    if compartment is not None and compartment not in every:
        raise Refusal(Why.NO_SUCH_COMPARTMENT, target.view, len(every))
    before = turn.world.opened.get(thing.id, ())
    doors = tuple(door for door in every if door in before or compartment in (None, door))
    if doors == before:
        raise Refusal(Why.ALREADY_OPEN, target.view)
    return doors


def close(turn: Turn, command: commands.Close) -> None:
    target = find(turn, command.target)
    _reach_if_worthwhile(turn, target, Cue.CLOSE, bool(target.view.is_open))

    def act() -> None:
        if not target.view.is_open:
            why = Why.NOT_OPENABLE if target.view.is_open is None else Why.ALREADY_CLOSED
            raise Refusal(why, target.view)
        clock.elapse(turn)
        turn.world.opened.pop(objects.plan_id(target.id), None)
        turn.tell(Did(Deed.CLOSED, target.view))

    perform(turn, target.id, Cue.CLOSE, act)


def uncover(turn: Turn, parent: str) -> None:
    """Bring out what is hidden in or behind a thing; with no parent, in the place itself."""
    for thing in turn.index.contents[turn.spot.place]:
        if thing.parent == parent and thing.presence is Presence.HIDDEN:
            turn.world.revealed.add(thing.id)


def move(turn: Turn, command: commands.Move) -> commands.Command | None:
    target = find(turn, command.target)
    is_a_shut_door = target.gate and objects.is_shut(turn, target.gate)
    if is_a_shut_door and not reactions.is_written(turn, target.id, Cue.MOVE):
        return commands.Open(target.id)
    thing = target.thing
    movable = thing is not None and not (thing.fixed or objects.is_living(turn, thing))
    # `follow` is read as moving scenery. If that only shows a text, it works from a distance.
    has_effects = any(each.effects for each in reactions.candidates(turn, target.id, Cue.MOVE))
    if has_effects or not (thing and thing.scenery):
        _reach_if_worthwhile(turn, target, Cue.MOVE, movable)

    def act() -> None:
        if thing is None or not movable:
            raise Refusal(Why.IS_ALIVE if target.view.look.alive else Why.FIXED, target.view)
        clock.elapse(turn)
        turn.world.moved.add(thing.id)
        turn.tell(Did(Deed.MOVED, target.view))
        suffer_touch(turn, target)
        uncover(turn, thing.id)

    perform(turn, target.id, Cue.MOVE, act)
    return None


def force(turn: Turn, command: commands.Force) -> None:
    """Rules 4.5, 4.6, 7.3 and 11.6: power breaks nothing, unless the plan allows it."""
    target = find(turn, command.target)
    thing, link = target.thing, target.gate.link if target.gate else None
    name = objects.plan_id(target.id)
    if link and link.breakable and objects.is_locked(turn, name):
        reach(turn, target)
        clock.elapse(turn)
        turn.world.locks[name] = False
        turn.tell(Did(Deed.BROKE, target.view))
    elif thing and thing.poison is not None and not thing.valuable:
        touch(turn, commands.Touch(target.id))
    elif target.view.is_open is False:
        open_(turn, commands.Open(target.id))
    elif (link and link.kind in SEEN_THROUGH) or (thing and (thing.valuable or thing.fixed)):
        raise Refusal(Why.UNBREAKABLE, target.view)
    else:
        turn.tell(Happened(Notice.NOTHING_HAPPENS))

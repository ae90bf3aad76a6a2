"""Eating, drinking, dressing, waiting and sleeping (rules 5.1, 5.4, 11.2 and 16.4)."""

from ...plan.model.kinds import KINDS
from ...plan.model.script import GAINS, Cue
from ...plan.model.things import Thing
from .. import clock, commands
from ..core import objects
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Happened, Notice, Rested, Why
from ..hazards import temperature
from ..perception.light import is_day
from ..perception.survey import Survey
from ..scripts import effects, reactions
from ..targets import find, perform, reach
from . import valuables
from .carrying import provoke_owners, require_access
from .handling import poison


def drink(turn: Turn, command: commands.Drink) -> None:
    _swallow(turn, find(turn, command.target), Cue.DRINK)


def eat(turn: Turn, command: commands.Eat) -> None:
    _swallow(turn, find(turn, command.target), Cue.EAT)


def _suits(thing: Thing, cue: Cue) -> bool:
    return thing.drinkable if cue is Cue.DRINK else thing.edible


def _require_consumable(turn: Turn, target: Target, cue: Cue) -> Thing:
    thing = target.thing
    unfit = Why.NOT_DRINKABLE if cue is Cue.DRINK else Why.NOT_EDIBLE
    if thing is None or thing.creature:
        raise Refusal(unfit, target.view)
    require_access(turn, target)
    if not thing.effects and thing.poison is None:
        if "medicine" in KINDS[thing.look.kind].traits:
            raise Refusal(Why.MEDICINE, target.view)
        if thing.spoiled:
            raise Refusal(Why.SPOILED, target.view)
    has_effect = bool(thing.effects) and not (thing.edible or thing.drinkable)
    if not (_suits(thing, cue) or has_effect):
        raise Refusal(unfit, target.view)
    return thing


def _swallow(turn: Turn, target: Target, cue: Cue) -> None:
    has_events = reactions.is_written(turn, target.id, cue)
    if target.thing and target.thing.container and not has_events:
        inside = [view.id for view in Survey(turn).within(target.id)]
        fit = [name for name in inside if _suits(objects.original(turn, name), cue)]
        if len(fit) == 1 and target.thing.look.kind in ("jar", "carboy"):
            target = find(turn, fit[0])
    look = target.view.look
    from_tap = cue is Cue.DRINK and ("tap" in look.details or look.material == "water")
    from_tap = from_tap and not (target.thing and target.thing.drinkable)
    if not (from_tap or has_events):
        _require_consumable(turn, target, cue)
    reach(turn, target)

    def act() -> None:
        if from_tap:
            clock.elapse(turn)
            turn.tell(Did(Deed.DRANK_WATER, target.view))
        else:
            _consume(turn, target, _require_consumable(turn, target, cue), cue)

    perform(turn, target.id, cue, act)


def _consume(turn: Turn, target: Target, thing: Thing, cue: Cue) -> None:
    clock.elapse(turn)
    turn.tell(Did(Deed.DRANK if cue is Cue.DRINK else Deed.ATE, target.view))
    # Whatever raises an attribute goes in the ledger like a vial, or it could be had for ever.
    is_precious = thing.valuable or any(effect.act in GAINS for effect in thing.effects)
    is_loose = target.id in turn.world.items
    if is_loose:
        valuables.part_with(turn, target.id)
    elif not (thing.fixed or is_precious):
        turn.world.borrowed.add(thing.id)
    was_spent = thing.id in turn.world.ledger and not thing.valuable
    if is_precious and not (is_loose and thing.valuable):
        valuables.enter_in_ledger(turn, thing)
    poison(turn, thing, swallowed=True)
    if not is_loose and not thing.fixed:
        provoke_owners(turn, thing)
    if thing.effects and not was_spent:
        effects.apply(turn, thing.effects, thing.id)
    elif thing.look.kind == "vial" and thing.poison is None:
        turn.tell(Happened(Notice.NOTHING_HAPPENS))


def dress(turn: Turn, command: commands.Dress) -> None:
    if turn.body.clothed == command.on:
        raise Refusal(Why.ALREADY_SO)
    clock.elapse(turn)
    turn.body.clothed = command.on
    turn.tell(Happened(Notice.DRESSED if command.on else Notice.UNDRESSED))
    temperature.sense(turn)


def wait(turn: Turn, command: commands.Wait) -> None:
    seconds = clock.DURATIONS.usual_wait if command.seconds is None else command.seconds
    if seconds > clock.DURATIONS.longest_wait:
        raise Refusal(Why.WAIT_TOO_LONG, amount=clock.DURATIONS.longest_wait)
    perform(turn, turn.spot.place, Cue.WAIT, lambda: _rest(turn, seconds, asleep=False))


def sleep(turn: Turn, command: commands.Sleep) -> None:
    """Rule 5.4."""
    phase, last = turn.state.options.phase, turn.body.last_sleep
    seconds = phase if command.seconds is None else command.seconds
    if seconds > phase:
        raise Refusal(Why.SLEEP_TOO_LONG, amount=phase)
    is_rationed = is_day(turn.state) or not turn.guided
    if is_rationed and last is not None and turn.state.clock < last + 2 * phase:
        raise Refusal(Why.NOT_SLEEPY, amount=last + 2 * phase - turn.state.clock)

    def act() -> None:
        turn.body.last_sleep = turn.state.clock
        _rest(turn, seconds, asleep=True)

    perform(turn, turn.spot.place, Cue.SLEEP, act)


def _rest(turn: Turn, seconds: int, asleep: bool) -> None:
    began, slot = turn.state.clock, len(turn.events)
    try:
        clock.elapse(turn, seconds, until=lambda: turn.woken if asleep else turn.interrupted)
    finally:
        if passed := turn.state.clock - began:
            turn.events.insert(slot, Rested(passed, asleep, interrupted=passed < seconds))

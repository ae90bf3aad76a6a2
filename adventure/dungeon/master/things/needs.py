"""Eating, drinking, dressing, waiting and sleeping (5.1, 5.4, 11.2 and 16.4)."""

from ...plan.model.kinds import KINDS
from ...plan.model.script import GAINS, Cue
from ...plan.model.things import Thing
from .. import clock, commands
from ..core import objects
from ..core.turn import Refusal, Scene
from ..events import Deed, Did, Happened, Notice, Rested, Why
from ..hazards import temperature
from ..perception.survey import Survey
from ..scripts import effects, reactions
from ..targets import Target, find, perform, reach
from . import valuables
from .carrying import demand_access, offend_owners
from .handling import poison


def drink(scene: Scene, command: commands.Drink) -> None:
    _swallow(scene, find(scene, command.target), Cue.DRINK)


def eat(scene: Scene, command: commands.Eat) -> None:
    _swallow(scene, find(scene, command.target), Cue.EAT)


def _suits(thing: Thing, cue: Cue) -> bool:
    return thing.drinkable if cue is Cue.DRINK else thing.edible


def _demand_wholesome(scene: Scene, target: Target, cue: Cue) -> Thing:
    thing = target.thing
    unfit = Why.NOT_DRINKABLE if cue is Cue.DRINK else Why.NOT_EDIBLE
    if thing is None or thing.creature:
        raise Refusal(unfit, target.view)
    demand_access(scene, target)
    if not thing.effects and thing.poison is None:
        if "medicine" in KINDS[thing.look.kind].traits:
            raise Refusal(Why.MEDICINE, target.view)
        if thing.spoiled:
            raise Refusal(Why.SPOILED, target.view)
    has_effect = bool(thing.effects) and not (thing.edible or thing.drinkable)
    if not (_suits(thing, cue) or has_effect):
        raise Refusal(unfit, target.view)
    return thing


def _swallow(scene: Scene, target: Target, cue: Cue) -> None:
    has_events = reactions.is_written(scene, target.id, cue)
    if target.thing and target.thing.container and not has_events:
        inside = [view.id for view in Survey(scene).within(target.id)]
        fit = [name for name in inside if _suits(objects.original(scene, name), cue)]
        if len(fit) == 1 and target.thing.look.kind in ("jar", "carboy"):
            target = find(scene, fit[0])
    look = target.view.look
    from_tap = cue is Cue.DRINK and ("tap" in look.details or look.material == "water")
    from_tap = from_tap and not (target.thing and target.thing.drinkable)
    if not (from_tap or has_events):
        _demand_wholesome(scene, target, cue)
    reach(scene, target)

    def act() -> None:
        if from_tap:
            clock.elapse(scene)
            scene.tell(Did(Deed.DRANK_WATER, target.view))
        else:
            _consume(scene, target, _demand_wholesome(scene, target, cue), cue)

    perform(scene, target.id, cue, act)


def _consume(scene: Scene, target: Target, thing: Thing, cue: Cue) -> None:
    clock.elapse(scene)
    scene.tell(Did(Deed.DRANK if cue is Cue.DRINK else Deed.ATE, target.view))
    # Whatever raises an attribute goes in the ledger like a vial, or it could be had for ever.
    is_precious = thing.valuable or any(effect.act in GAINS for effect in thing.effects)
    is_loose = target.id in scene.world.items
    if is_loose:
        valuables.part_with(scene, target.id)
    elif not (thing.fixed or is_precious):
        scene.world.borrowed.add(thing.id)
    was_spent = thing.id in scene.world.ledger and not thing.valuable
    if is_precious and not (is_loose and thing.valuable):
        valuables.enter_in_ledger(scene, thing)
    poison(scene, thing, swallowed=True)
    if not is_loose and not thing.fixed:
        offend_owners(scene, thing)
    if thing.effects and not was_spent:
        effects.apply(scene, thing.effects, thing.id)
    elif thing.look.kind == "vial" and thing.poison is None:
        scene.tell(Happened(Notice.NOTHING_HAPPENS))


def dress(scene: Scene, command: commands.Dress) -> None:
    if scene.body.clothed == command.on:
        raise Refusal(Why.ALREADY_SO)
    clock.elapse(scene)
    scene.body.clothed = command.on
    scene.tell(Happened(Notice.DRESSED if command.on else Notice.UNDRESSED))
    temperature.sense(scene)


def wait(scene: Scene, command: commands.Wait) -> None:
    seconds = clock.DURATIONS.usual_wait if command.seconds is None else command.seconds
    if seconds > clock.DURATIONS.longest_wait:
        raise Refusal(Why.WAIT_TOO_LONG, amount=clock.DURATIONS.longest_wait)
    perform(scene, scene.spot.place, Cue.WAIT, lambda: _rest(scene, seconds, asleep=False))


def sleep(scene: Scene, command: commands.Sleep) -> None:
    """5.4."""
    phase, last = scene.state.options.phase, scene.body.last_sleep
    seconds = phase if command.seconds is None else command.seconds
    if seconds > phase:
        raise Refusal(Why.SLEEP_TOO_LONG, amount=phase)
    if last is not None and scene.state.clock < last + 2 * phase:
        raise Refusal(Why.NOT_SLEEPY, amount=last + 2 * phase - scene.state.clock)

    def act() -> None:
        scene.body.last_sleep = scene.state.clock
        _rest(scene, seconds, asleep=True)

    perform(scene, scene.spot.place, Cue.SLEEP, act)


def _rest(scene: Scene, seconds: int, asleep: bool) -> None:
    began, slot = scene.state.clock, len(scene.events)
    try:
        clock.elapse(scene, seconds, until=lambda: scene.woken if asleep else scene.interrupted)
    finally:
        if passed := scene.state.clock - began:
            scene.events.insert(slot, Rested(passed, asleep, interrupted=passed < seconds))

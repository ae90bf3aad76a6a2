"""Choosing a plan's events, and setting them off."""

from collections.abc import Iterable

from ...plan.model.script import Cue, Effect, Reaction
from ...plan.model.things import Thing
from ..core import objects
from ..core.turn import Turn
from ..events import Told
from . import effects
from .conditions import holds


def candidates(turn: Turn, owner: str, cue: Cue, item: Thing | None = None) -> list[Reaction]:
    """The owner's events for that cue that are not spent, then the whole plan's."""
    index = turn.index.reactions
    owner = objects.plan_id(owner).partition(".copy")[0]
    return [
        reaction
        for reaction in (*index.get((owner, cue), ()), *(index.get(("", cue), ()) if owner else ()))
        if reaction.id not in turn.world.spent and _concerns(reaction, item)
    ]


def is_written(turn: Turn, owner: str, cue: Cue) -> bool:
    """Whether the owner has any event of its own for that cue, spent or not."""
    return (objects.plan_id(owner), cue) in turn.index.reactions


def _concerns(reaction: Reaction, item: Thing | None) -> bool:
    if reaction.subject:
        return item is not None and objects.is_a(item, reaction.subject)
    return item is None or reaction.cue is not Cue.USE


def first_holding(turn: Turn, reactions: Iterable[Reaction]) -> Reaction | None:
    return next((each for each in reactions if holds(turn, each.condition)), None)


def effects_of_entering(turn: Turn, place: str) -> tuple[Effect, ...]:
    """What the plan would do if the player entered the place now."""
    reaction = first_holding(turn, candidates(turn, place, Cue.ENTER))
    return reaction.effects if reaction else ()


def fire(turn: Turn, reaction: Reaction) -> None:
    if reaction.once:
        turn.world.spent.add(reaction.id)
    if reaction.text:
        turn.tell(Told(reaction.text))
        turn.interrupted = True
        if reaction.cue is Cue.TIMER:
            turn.woken = turn.timer_spoke = True
    effects.apply(turn, reaction.effects, reaction.owner, reaction.epitaph)


def say_otherwise(turn: Turn, reactions: Iterable[Reaction]) -> bool:
    text = next((each.otherwise for each in reactions if each.otherwise), None)
    if text:
        turn.tell(Told(text))
    return text is not None


def respond(turn: Turn, reactions: list[Reaction]) -> bool:
    """Set off the first that holds, or say why not. Returns whether the plan had any answer."""
    if reaction := first_holding(turn, reactions):
        fire(turn, reaction)
        return True
    return say_otherwise(turn, reactions)


def react(turn: Turn, owner: str, cue: Cue) -> bool:
    return respond(turn, candidates(turn, owner, cue))


def is_replaced(turn: Turn, owner: str, cue: Cue) -> bool:
    """Set off an `instead` event, if it is the first that holds."""
    reaction = first_holding(turn, candidates(turn, owner, cue))
    if reaction and reaction.instead:
        fire(turn, reaction)
    return bool(reaction and reaction.instead)


def follow(turn: Turn, owner: str, cue: Cue) -> bool:
    """The events that come after an action which none replaced."""
    reactions = candidates(turn, owner, cue)
    reaction = first_holding(turn, (each for each in reactions if not each.instead))
    if reaction:
        fire(turn, reaction)
    return bool(reaction) or say_otherwise(turn, reactions)


def run_timers(turn: Turn) -> None:
    timers = turn.world.timers
    for name in [name for name, due in timers.items() if due <= turn.state.clock]:
        timers.pop(name, None)
        for (_, cue), reactions in turn.index.reactions.items():
            if cue is Cue.TIMER:
                spent = turn.world.spent
                respond(turn, [r for r in reactions if r.subject == name and r.id not in spent])

"""Choosing a plan's events, and setting them off."""

from collections.abc import Iterable

from ...plan.model.script import Cue, Reaction
from ...plan.model.things import Thing
from ..core import objects
from ..core.turn import Scene
from ..events import Told
from . import effects
from .conditions import holds


def candidates(scene: Scene, owner: str, cue: Cue, item: Thing | None = None) -> list[Reaction]:
    """The owner's events for that cue that are not spent, then the whole plan's."""
    index = scene.atlas.reactions
    owner = objects.plan_id(owner).partition(".copy")[0]
    return [
        reaction
        for reaction in (*index.get((owner, cue), ()), *(index.get(("", cue), ()) if owner else ()))
        if reaction.id not in scene.world.spent and _concerns(reaction, item)
    ]


def is_written(scene: Scene, owner: str, cue: Cue) -> bool:
    """Whether the owner has any event of its own for that cue, spent or not."""
    return (objects.plan_id(owner), cue) in scene.atlas.reactions


def _concerns(reaction: Reaction, item: Thing | None) -> bool:
    if reaction.subject:
        return item is not None and objects.is_a(item, reaction.subject)
    return item is None or reaction.cue is not Cue.USE


def first_holding(scene: Scene, reactions: Iterable[Reaction]) -> Reaction | None:
    return next((each for each in reactions if holds(scene, each.condition)), None)


def fire(scene: Scene, reaction: Reaction) -> None:
    if reaction.once:
        scene.world.spent.add(reaction.id)
    if reaction.text:
        scene.tell(Told(reaction.text))
        scene.interrupted = True
        if reaction.cue is Cue.TIMER:
            scene.woken = scene.forewarned = True
    effects.apply(scene, reaction.effects, reaction.owner, reaction.epitaph)


def say_otherwise(scene: Scene, reactions: Iterable[Reaction]) -> bool:
    text = next((each.otherwise for each in reactions if each.otherwise), None)
    if text:
        scene.tell(Told(text))
    return text is not None


def respond(scene: Scene, reactions: list[Reaction]) -> bool:
    """Set off the first that holds, or say why not. Returns whether the plan had any answer."""
    if reaction := first_holding(scene, reactions):
        fire(scene, reaction)
        return True
    return say_otherwise(scene, reactions)


def react(scene: Scene, owner: str, cue: Cue) -> bool:
    return respond(scene, candidates(scene, owner, cue))


def is_replaced(scene: Scene, owner: str, cue: Cue) -> bool:
    """Set off an `instead` event, if it is the first that holds."""
    reaction = first_holding(scene, candidates(scene, owner, cue))
    if reaction and reaction.instead:
        fire(scene, reaction)
    return bool(reaction and reaction.instead)


def follow(scene: Scene, owner: str, cue: Cue) -> bool:
    """The events that come after an action which none replaced."""
    reactions = candidates(scene, owner, cue)
    reaction = first_holding(scene, (each for each in reactions if not each.instead))
    if reaction:
        fire(scene, reaction)
    return bool(reaction) or say_otherwise(scene, reactions)


def next_timer(scene: Scene) -> int | None:
    timers = scene.world.timers
    return min(timers.values()) - scene.state.clock if timers else None


def run_timers(scene: Scene) -> None:
    timers = scene.world.timers
    for name in [name for name, due in timers.items() if due <= scene.state.clock]:
        timers.pop(name, None)
        for (_, cue), reactions in scene.atlas.reactions.items():
            if cue is Cue.TIMER:
                spent = scene.world.spent
                respond(scene, [r for r in reactions if r.subject == name and r.id not in spent])

"""Finds what a command names, walks up to it, and runs the plan's events round the action."""

from collections.abc import Callable, Sequence

from ..plan.model.figures import MOVEMENT
from ..plan.model.script import Cue
from ..plan.model.things import Thing
from . import clock
from .core import objects
from .core.geometry import gap
from .core.target import Target
from .core.turn import Refusal, Turn, TurnEnded
from .events import Why
from .moving.walking import Walk
from .perception.survey import Survey, view_of
from .scripts import reactions

# A plan's event may allow an action that would be refused for one of these reasons.
_OVERRULED = (
    Why.FIXED,
    Why.TOO_HEAVY,
    Why.IS_ALIVE,
    Why.NOT_OPENABLE,
    Why.NOT_EDIBLE,
    Why.NOT_DRINKABLE,
    Why.SPOILED,
    Why.MEDICINE,
    Why.NO_MEALS,
    Why.NOT_ALIVE,
)
_CLOSE_UP = 0.5
_SLACK = 1e-3


def find(turn: Turn, name: str) -> Target:
    item = turn.world.items.get(name)
    if item and item.where in objects.CARRIED:
        return Target(view_of(turn, name), thing=objects.original(turn, name))
    survey = Survey(turn)
    if objects.plan_id(name) in turn.plan.things:
        if found := survey.thing(name):
            return found
    elif name in survey.ways:
        return survey.ways[name]
    raise Refusal(Why.NOT_HERE)


def find_carried(turn: Turn, name: str) -> tuple[Target, Thing]:
    target = find(turn, name)
    if target.spot or target.thing is None:
        raise Refusal(Why.NOT_CARRIED, target.view)
    return target, target.thing


def things_here(turn: Turn) -> list[Target]:
    return Survey(turn).things


def ways_here(turn: Turn) -> list[Target]:
    return list(Survey(turn).ways.values())


def the_only(candidates: Sequence[Target], if_none: Why) -> Target:
    if len(candidates) > 1:
        raise Refusal(Why.WHICH, options=tuple(each.view for each in candidates))
    if not candidates:
        raise Refusal(if_none)
    return candidates[0]


def distance_to(turn: Turn, target: Target) -> float:
    return max(0, gap(turn.spot, target.spot) - target.radius) if target.spot else 0


def is_at_hand(turn: Turn, target: Target, within: float = MOVEMENT.arms_length) -> bool:
    return distance_to(turn, target) <= within + _SLACK


def reach(turn: Turn, target: Target, within: float = MOVEMENT.arms_length) -> None:
    """Walk up to it, unless it is at hand. The turn ends if something comes between."""
    if not is_at_hand(turn, target, within):
        walk_up(turn, target, within if within > MOVEMENT.arms_length else None, is_incidental=True)


def walk_up(
    turn: Turn,
    target: Target,
    within: float | None = None,
    *,
    run: bool = False,
    most: float | None = None,
    is_incidental: bool = False,
) -> None:
    assert target.spot
    if turn.place.shaft:
        require_a_grip(turn, target.spot.depth)
    if reactions.is_replaced(turn, target.id, Cue.APPROACH):
        raise TurnEnded
    short_by = target.radius + (_CLOSE_UP if within is None else within)
    with Walk(turn, run=run, most=most, is_incidental=is_incidental) as walk:
        arrived = walk.to_spot(target.spot, short_by)
        walk.target = target.view if arrived else None
    if not arrived or turn.interrupted:
        raise TurnEnded
    reactions.follow(turn, target.id, Cue.APPROACH)


def require_a_grip(turn: Turn, depth: float) -> None:
    """Rule 3.8: the dry part of a pit is climbed with pads alone."""
    shaft = turn.place.shaft
    assert shaft
    swum = shaft.surface is not None and min(depth, turn.spot.depth) >= shaft.surface
    if not (shaft.ladder or swum or objects.has(turn, "pads")):
        raise Refusal(Why.NEEDS_PADS)


def perform(
    turn: Turn,
    owner: str,
    cue: Cue,
    action: Callable[[], object],
    *,
    item: Thing | None = None,
    seconds: int = clock.DURATIONS.action,
) -> None:
    """Do a deed with the plan's events around it.

    An event that comes after the deed may have conditions that held before it, or hold after it.
    """
    written = reactions.candidates(turn, owner, cue, item)
    chosen = reactions.first_holding(turn, written)
    done = False
    if not (chosen and chosen.instead):
        try:
            action()
            done = True
        except Refusal as refusal:
            overruled = refusal.event.why in _OVERRULED
            if not (chosen and overruled):
                if not chosen and reactions.say_otherwise(turn, written) and overruled:
                    return
                raise
    if not done and seconds:
        clock.elapse(turn, seconds)
    chosen = chosen or reactions.first_holding(turn, (e for e in written if not e.instead))
    if chosen:
        reactions.fire(turn, chosen)
    else:
        reactions.say_otherwise(turn, written)

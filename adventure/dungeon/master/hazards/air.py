"""Breath and canisters (rule 16.1)."""

from ...plan.model.figures import numbers
from ..core import objects
from ..core.turn import Killed, Turn
from ..events import BreathWarning, Cause, Happened, Notice
from ..perception.survey import is_submerged

_RULES = numbers("air")
BREATH: int = _RULES.breath


def _lacks_air(turn: Turn) -> bool:
    place = turn.place
    return place.airless or is_submerged(place, turn.spot)


def canister_air(turn: Turn) -> int | None:
    """The seconds left in all canisters; None with an endless one."""
    if objects.has(turn, "endless-canister"):
        return None
    canisters = (objects.original(turn, name) for name in objects.carried(turn, "canister"))
    return max(0, sum(canister.air or 0 for canister in canisters) - turn.body.canister_used)


def sense(turn: Turn) -> None:
    if _lacks_air(turn) != turn.body.without_air:
        turn.body.without_air = not turn.body.without_air
        turn.tell(Happened(Notice.NO_AIR if turn.body.without_air else Notice.AIR_AGAIN))


def next_change(turn: Turn) -> int | None:
    if not _lacks_air(turn) or (left := canister_air(turn)) is None:
        return None
    used = turn.body.breath_used
    return left or min(mark - used for mark in (*_RULES.warnings, BREATH + 1) if mark > used)


def breathe(turn: Turn, seconds: int) -> None:
    body = turn.body
    sense(turn)
    if not body.without_air:
        body.breath_used = 0
        body.canister_used = max(0, body.canister_used - seconds * _RULES.refill)
    elif left := canister_air(turn):
        body.canister_used += seconds
        if left <= seconds:
            turn.alarm(Happened(Notice.CANISTER_EMPTY))
    elif left is not None:
        body.breath_used += seconds
        if body.breath_used in _RULES.warnings:
            turn.alarm(BreathWarning(BREATH - body.breath_used))
        elif body.breath_used > BREATH:
            raise Killed(
                Cause.AIR,
                signs=turn.place.signs,
                is_safe=lambda spot: not turn.plan.places[spot.place].airless,
            )

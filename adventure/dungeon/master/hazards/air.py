"""Breath and canisters (16.1)."""

from ...plan.model.figures import numbers
from ...plan.model.plan import Form
from ..core import objects
from ..core.turn import Killed, Scene
from ..events import BreathWarning, Cause, Happened, Notice
from ..perception.survey import is_submerged

_RULES = numbers("air")
BREATH: int = _RULES.breath


def _lacks_air(scene: Scene) -> bool:
    place = scene.place
    return place.airless or (place.form is Form.SHAFT and is_submerged(place, scene.spot))


def canister_air(scene: Scene) -> int | None:
    """The seconds left in all canisters; None with an endless one."""
    if objects.has(scene, "endless-canister"):
        return None
    canisters = (objects.original(scene, name) for name in objects.carried(scene, "canister"))
    return max(0, sum(canister.air or 0 for canister in canisters) - scene.body.canister_used)


def sense(scene: Scene) -> None:
    if _lacks_air(scene) != scene.body.without_air:
        scene.body.without_air = not scene.body.without_air
        scene.tell(Happened(Notice.NO_AIR if scene.body.without_air else Notice.AIR_AGAIN))


def next_change(scene: Scene) -> int | None:
    if not _lacks_air(scene) or (left := canister_air(scene)) is None:
        return None
    used = scene.body.breath_used
    return left or min(mark - used for mark in (*_RULES.warnings, BREATH + 1) if mark > used)


def breathe(scene: Scene, seconds: int) -> None:
    body = scene.body
    sense(scene)
    if not body.without_air:
        body.breath_used = 0
        body.canister_used = max(0, body.canister_used - seconds * _RULES.refill)
    elif left := canister_air(scene):
        body.canister_used += seconds
        if left <= seconds:
            scene.alarm(Happened(Notice.CANISTER_EMPTY))
    elif left is not None:
        body.breath_used += seconds
        if body.breath_used in _RULES.warnings:
            scene.alarm(BreathWarning(BREATH - body.breath_used))
        elif body.breath_used > BREATH:
            places, signs = scene.plan.places, scene.place.signs
            raise Killed(
                Cause.AIR,
                clue=signs.clue,
                epitaph=signs.epitaph,
                is_safe=lambda spot: not places[spot.place].airless,
            )

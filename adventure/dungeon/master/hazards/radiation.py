"""Invisible rays (16.3)."""

from ...plan.model.figures import numbers
from ...plan.reading import values
from ..core import body
from ..core.body import Harm
from ..core.turn import Killed, Scene
from ..events import Cause

_HARMS_UP_TO = values.power(numbers("radiation").harms_up_to)


def _doses(scene: Scene) -> tuple[int, int] | None:
    return scene.place.radiation if scene.body.power <= _HARMS_UP_TO else None


def next_change(scene: Scene) -> int | None:
    doses, taken = _doses(scene), scene.body.irradiated
    return min((dose - taken for dose in doses if dose > taken), default=1) if doses else None


def absorb(scene: Scene, seconds: int) -> None:
    doses = _doses(scene)
    if doses is None:
        return
    before = scene.body.irradiated
    scene.body.irradiated += seconds
    wounding, deadly = doses
    places, signs = scene.plan.places, scene.place.signs
    death = Killed(
        Cause.RADIATION,
        None,
        _HARMS_UP_TO,
        signs.clue,
        signs.epitaph,
        lambda spot: places[spot.place].radiation is None,
    )
    if scene.body.irradiated >= deadly:
        raise death
    if before < wounding <= scene.body.irradiated:
        body.inflict(scene, Harm.WOUND, death)

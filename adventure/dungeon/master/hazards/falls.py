"""Falls (rules 15.1 and 15.2)."""

import math
from typing import NamedTuple

from ...plan.model.figures import numbers
from ...plan.model.gates import Gate
from ...plan.model.plan import Place, Shaft
from ...plan.reading import values
from .. import clock
from ..core import body, objects
from ..core.body import Harm
from ..core.geometry import gap
from ..core.turn import Killed, Turn
from ..events import Cause, Fell
from ..moving.arrival import pass_gate
from . import air

_RULES = numbers("falls")
_BANDS = [
    (band["up_to"], values.power(band["kills"]), values.power(band["wounds"]))
    for band in _RULES.bands
]
_UNDERFOOT = 1.5


class Landing(NamedTuple):
    """`depth` is None if there is no bottom. `ground` is `hard`, `soft`, `splash` or `never`."""

    depth: float | None
    ground: str
    cushioned: bool


def shaft_of(place: Place) -> Shaft:
    assert place.shaft
    return place.shaft


def end_gate(turn: Turn, place: Place, *, top: bool) -> Gate | None:
    """The gate that leads out of a shaft at one end."""
    return next((g for g in turn.index.gates[place.id] if (g.here.depth == 0) == top), None)


def landing_in(turn: Turn, place: Place) -> Landing:
    shaft = shaft_of(place)
    if shaft.surface is not None:
        deep = (shaft.depth or math.inf) - shaft.surface >= _RULES.cushion
        return Landing(shaft.surface, "splash", deep or shaft.soft)
    if shaft.depth is None:
        return Landing(None, "never", False)
    floor = shaft.foot or place.at_depth(shaft.depth)
    below = turn.plan.places[floor.place]
    if below.fabric.flooded:
        return Landing(shaft.depth, "splash", True)
    on_something_soft = any(
        placed.thing.soft and not placed.parent and gap(placed.spot, floor) <= _UNDERFOOT
        for placed in objects.things_in(turn, below.id, junk=False)
    )
    soft = shaft.soft or below.soft or on_something_soft
    return Landing(shaft.depth, "soft" if soft else "hard", soft)


def seconds_to_fall(height: float) -> int:
    return max(1, round(math.sqrt(2 * height / _RULES.gravity)))


def harm_of(power: int, landing: Landing, start: float = 0) -> tuple[Harm, int | None]:
    """What the fall does, and the power up to which it kills."""
    if landing.depth is None:
        return Harm.DEATH, None
    height = landing.depth - start
    row = next(index for index, band in enumerate(_BANDS) if height <= band[0]) - landing.cushioned
    if height < _RULES.harmless_under or row < 0:
        return Harm.NONE, None
    _, kills, wounds = _BANDS[row]
    if power <= kills:
        return Harm.DEATH, kills
    return (Harm.WOUND if power <= wounds else Harm.NONE), kills


def fall(turn: Turn, place: Place, mouth: Gate | None = None) -> None:
    """From the rim, through that gate; or from where the player hangs in the shaft."""
    shaft, landing = shaft_of(place), landing_in(turn, place)
    if mouth:
        pass_gate(turn, mouth, describing=False)
    start = turn.spot.depth
    height = None if landing.depth is None else math.ceil(landing.depth - start)
    turn.tell(Fell(height, landing.cushioned))
    occasion, turn.pending_description = turn.pending_description or "halt", ""
    clock.elapse(turn, clock.DURATIONS.fall)
    harm, limit = harm_of(turn.body.power, landing, start)
    top = end_gate(turn, place, top=True)
    cause = Cause.BOTTOMLESS if landing.depth is None else Cause.FALL
    death = Killed(cause, shaft.look, limit, place.signs, rim=top and top.there)
    body.inflict(turn, harm, death)
    turn.course.spot = turn.spot._replace(depth=landing.depth or 0)
    foot = end_gate(turn, place, top=False)
    if foot and shaft.surface is None:
        pass_gate(turn, foot)
    else:
        turn.describe_here(occasion)
        air.sense(turn)

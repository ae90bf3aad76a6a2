"""Heat and cold (rules 15.3 to 15.6)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...plan.model.figures import TEMPERATURE
from ...plan.model.plan import Spot
from ...plan.model.things import Thing
from ...plan.reading import values
from ..core import body, objects
from ..core.body import Harm
from ..core.geometry import gap
from ..core.turn import Killed, Turn
from ..events import Cause, Felt, Seen
from ..observation import BodyPart, Feeling
from ..perception.survey import Survey, view_of
from ..perception.visibility import feeling_of, mouth_of

_ORDINARY_POWER = values.power(TEMPERATURE.ordinary["up_to"])
_HARDY_POWER = values.power(TEMPERATURE.hardy["up_to"])
# In `Course.felt`: the player has been told that it is too hot or too cold here.
_WARNED = "!"


class Limits(NamedTuple):
    wound: int
    death: int


@lru_cache(maxsize=256)
def limits(power: int, exposure: str) -> Limits:
    """Rule 15.3. `exposure` is `heat`, or for cold `clothed` or `bare`."""
    if power <= _ORDINARY_POWER:
        return Limits(*TEMPERATURE.ordinary[exposure])
    steps = 0
    while power > _HARDY_POWER * 10**steps:
        steps += 1
    if exposure == "heat":
        return Limits(*(limit * 2**steps for limit in TEMPERATURE.hardy[exposure]))
    lowered = (limit - steps * TEMPERATURE.cold_step for limit in TEMPERATURE.hardy[exposure])
    return Limits(*(max(TEMPERATURE.coldest, limit) for limit in lowered))


def _exposure(degrees: int, clothed: bool) -> str:
    if degrees > 0:
        return "heat"
    return "clothed" if clothed else "bare"


def _limits_for(turn: Turn, degrees: int, clothed: bool) -> Limits:
    return limits(turn.body.power, _exposure(degrees, clothed))


def _fire_around(turn: Turn) -> Thing | None:
    return turn.plan.things[turn.course.inside] if turn.course.inside else None


def _around(turn: Turn) -> int:
    fire = _fire_around(turn)
    return fire.temperature if fire and fire.temperature is not None else turn.place.temperature


def is_harmful(turn: Turn, degrees: int) -> bool:
    if feeling_of(degrees) is None:
        return False
    return abs(degrees) >= abs(_limits_for(turn, degrees, turn.body.clothed).wound)


def next_change(turn: Turn) -> int | None:
    return 1 if turn.body.towards_wound or is_harmful(turn, _around(turn)) else None


def sense(turn: Turn) -> None:
    """Warn once, when the temperature all around begins to do harm."""
    degrees, felt = _around(turn), turn.course.felt
    if not is_harmful(turn, degrees):
        felt.discard(_WARNED)
    elif _WARNED not in felt:
        felt.add(_WARNED)
        turn.alarm(Felt(Feeling.HOT if degrees > 0 else Feeling.COLD, harmful=True))


def endure(turn: Turn, seconds: int) -> None:
    """Rule 15.4. Harm is only ever counted a second at a time."""
    player, degrees = turn.body, _around(turn)
    if not is_harmful(turn, degrees):
        if player.towards_wound or player.towards_death:
            player.mild_seconds += seconds
            if player.mild_seconds >= TEMPERATURE.clears_after:
                player.towards_wound = player.towards_death = Fraction(0)
                player.mild_seconds = 0
        return
    wound, death = _limits_for(turn, degrees, player.clothed)
    player.mild_seconds = 0
    player.towards_wound += Fraction(degrees, wound) ** 2
    if abs(degrees) >= abs(death):
        player.towards_death += Fraction(degrees, death) ** 2
    if player.towards_death >= TEMPERATURE.kills_at:
        raise _death(turn, degrees, _fire_around(turn))
    if player.towards_wound >= TEMPERATURE.wounds_at:
        player.towards_wound = Fraction(0)
        body.inflict(turn, Harm.WOUND, _death(turn, degrees, _fire_around(turn)))


def _death(turn: Turn, degrees: int, source: Thing | None) -> Killed:
    return Killed(
        Cause.HEAT if degrees > 0 else Cause.COLD,
        source.look if source else None,
        _deadly_up_to(degrees, turn.body.clothed),
        (source or turn.place).signs,
        lambda spot: not is_harmful(turn, turn.plan.places[spot.place].temperature),
    )


def _deadly_up_to(degrees: int, clothed: bool) -> int | None:
    exposure = _exposure(degrees, clothed)
    tiers = (_ORDINARY_POWER, *(_HARDY_POWER * 10**step for step in range(30)))
    deadly = [power for power in tiers if abs(degrees) >= abs(limits(power, exposure).death)]
    return deadly[-1] if 0 < len(deadly) < len(tiers) else None


def touch(turn: Turn, thing: Thing, view: Seen, part: BodyPart = BodyPart.ARM) -> None:
    """Rule 15.5."""
    degrees, feeling = thing.temperature, feeling_of(thing.temperature)
    if degrees is None or feeling is None:
        return
    if abs(degrees) >= abs(_limits_for(turn, degrees, clothed=False).death):
        body.inflict(turn, Harm.WOUND, _death(turn, degrees, thing), part)
    else:
        turn.tell(Felt(feeling, view))


class Source(NamedTuple):
    id: str
    spot: Spot
    feeling: Feeling


def sources_unfelt(turn: Turn) -> list[Source]:
    """The things and ways of this place that will be felt from close by (rule 15.6)."""
    place, felt = turn.place, turn.course.felt
    found = [
        (thing.id, objects.post_of(thing), thing.temperature)
        for thing in turn.index.contents[place.id]
        if thing.temperature is not None and not thing.closable and objects.is_exposed(turn, thing)
    ]
    found += [
        (gate.way, mouth_of(gate)[0], turn.plan.places[gate.there.place].temperature)
        for gate in turn.index.gates[place.id]
        if gate.way != turn.course.entry_way and objects.is_there(turn, gate)
    ]
    usual = feeling_of(place.temperature)
    return [
        Source(name, spot, feeling)
        for name, spot, degrees in found
        if (feeling := feeling_of(degrees)) and feeling is not usual and name not in felt
    ]


def feel_nearby(turn: Turn, sources: list[Source]) -> bool:
    near = [source for source in sources if gap(source.spot, turn.spot) <= TEMPERATURE.felt_within]
    for source in near:
        sources.remove(source)
        turn.course.felt.add(source.id)
        way = Survey(turn).ways.get(source.id)
        thing = view_of(turn, source.id) if source.id in turn.plan.things else None
        if way or thing or not turn.events or turn.events[-1] != Felt(source.feeling):
            turn.tell(Felt(source.feeling, way.view if way else thing))
    return bool(near)

"""Heat and cold (15.3 to 15.6)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...plan.model.figures import numbers
from ...plan.model.plan import Spot
from ...plan.model.things import Thing
from ...plan.reading import values
from ..core import body, objects
from ..core.body import Harm
from ..core.geometry import gap
from ..core.turn import Killed, Scene
from ..events import Cause, Felt, Seen
from ..observation import BodyPart, Feeling
from ..perception.survey import Survey, portrait
from ..perception.visibility import feeling_of, mouth_of

_RULES = numbers("temperature")
_ORDINARY_POWER = values.power(_RULES.ordinary["up_to"])
_HARDY_POWER = values.power(_RULES.hardy["up_to"])
# In `Course.felt`: the player has been told that it is too hot or too cold here.
_WARNED = "!"


class Limits(NamedTuple):
    wound: int
    death: int


@lru_cache(maxsize=256)
def limits(power: int, exposure: str) -> Limits:
    """15.3. `exposure` is `heat`, or for cold `clothed` or `bare`."""
    if power <= _ORDINARY_POWER:
        return Limits(*_RULES.ordinary[exposure])
    steps = 0
    while power > _HARDY_POWER * 10**steps:
        steps += 1
    if exposure == "heat":
        return Limits(*(limit * 2**steps for limit in _RULES.hardy[exposure]))
    lowered = (limit - steps * _RULES.cold_step for limit in _RULES.hardy[exposure])
    return Limits(*(max(_RULES.coldest, limit) for limit in lowered))


def _exposure(degrees: int, clothed: bool) -> str:
    if degrees > 0:
        return "heat"
    return "clothed" if clothed else "bare"


def _limits_for(scene: Scene, degrees: int, clothed: bool) -> Limits:
    return limits(scene.body.power, _exposure(degrees, clothed))


def _fire_around(scene: Scene) -> Thing | None:
    return scene.plan.things[scene.course.inside] if scene.course.inside else None


def _around(scene: Scene) -> int:
    fire = _fire_around(scene)
    return fire.temperature if fire and fire.temperature is not None else scene.place.temperature


def is_harmful(scene: Scene, degrees: int) -> bool:
    if feeling_of(degrees) is None:
        return False
    return abs(degrees) >= abs(_limits_for(scene, degrees, scene.body.clothed).wound)


def next_change(scene: Scene) -> int | None:
    return 1 if scene.body.towards_wound or is_harmful(scene, _around(scene)) else None


def sense(scene: Scene) -> None:
    """Warn once, when the temperature all around begins to do harm."""
    degrees, felt = _around(scene), scene.course.felt
    if not is_harmful(scene, degrees):
        felt.discard(_WARNED)
    elif _WARNED not in felt:
        felt.add(_WARNED)
        scene.alarm(Felt(Feeling.HOT if degrees > 0 else Feeling.COLD, harmful=True))


def endure(scene: Scene, seconds: int) -> None:
    """15.4. Harm is only ever counted a second at a time."""
    flesh, degrees = scene.body, _around(scene)
    if not is_harmful(scene, degrees):
        if flesh.towards_wound or flesh.towards_death:
            flesh.mild_seconds += seconds
            if flesh.mild_seconds >= _RULES.clears_after:
                flesh.towards_wound = flesh.towards_death = Fraction(0)
                flesh.mild_seconds = 0
        return
    wound, death = _limits_for(scene, degrees, flesh.clothed)
    flesh.mild_seconds = 0
    flesh.towards_wound += Fraction(degrees, wound) ** 2
    if abs(degrees) >= abs(death):
        flesh.towards_death += Fraction(degrees, death) ** 2
    if flesh.towards_death >= _RULES.kills_at:
        raise _death(scene, degrees, _fire_around(scene))
    if flesh.towards_wound >= _RULES.wounds_at:
        flesh.towards_wound = Fraction(0)
        body.inflict(scene, Harm.WOUND, _death(scene, degrees, _fire_around(scene)))


def _death(scene: Scene, degrees: int, source: Thing | None) -> Killed:
    signs, places = (source or scene.place).signs, scene.plan.places
    return Killed(
        Cause.HEAT if degrees > 0 else Cause.COLD,
        source.look if source else None,
        _deadly_up_to(degrees, scene.body.clothed),
        signs.clue,
        signs.epitaph,
        lambda spot: not is_harmful(scene, places[spot.place].temperature),
    )


def _deadly_up_to(degrees: int, clothed: bool) -> int | None:
    exposure = _exposure(degrees, clothed)
    tiers = (_ORDINARY_POWER, *(_HARDY_POWER * 10**step for step in range(30)))
    deadly = [power for power in tiers if abs(degrees) >= abs(limits(power, exposure).death)]
    return deadly[-1] if 0 < len(deadly) < len(tiers) else None


def touch(scene: Scene, thing: Thing, view: Seen, part: BodyPart = BodyPart.ARM) -> None:
    """15.5."""
    degrees, feeling = thing.temperature, feeling_of(thing.temperature)
    if degrees is None or feeling is None:
        return
    if abs(degrees) >= abs(_limits_for(scene, degrees, clothed=False).death):
        body.inflict(scene, Harm.WOUND, _death(scene, degrees, thing), part)
    else:
        scene.tell(Felt(feeling, view))


class Source(NamedTuple):
    id: str
    spot: Spot
    feeling: Feeling


def sources_unfelt(scene: Scene) -> list[Source]:
    """The things and ways of this place that will be felt from close by (15.6)."""
    place, felt = scene.place, scene.course.felt
    found = [
        (thing.id, objects.post_of(thing), thing.temperature)
        for thing in scene.atlas.contents[place.id]
        if thing.temperature is not None and not thing.closable and objects.is_exposed(scene, thing)
    ]
    found += [
        (gate.way, mouth_of(gate)[0], scene.plan.places[gate.there.place].temperature)
        for gate in scene.atlas.gates[place.id]
        if gate.way != scene.course.entry_way and objects.is_there(scene, gate)
    ]
    usual = feeling_of(place.temperature)
    return [
        Source(name, spot, feeling)
        for name, spot, degrees in found
        if (feeling := feeling_of(degrees)) and feeling is not usual and name not in felt
    ]


def feel_nearby(scene: Scene, sources: list[Source]) -> bool:
    near = [source for source in sources if gap(source.spot, scene.spot) <= _RULES.felt_within]
    for source in near:
        sources.remove(source)
        scene.course.felt.add(source.id)
        way = Survey(scene).ways.get(source.id)
        thing = portrait(scene, source.id) if source.id in scene.plan.things else None
        if way or thing or not scene.events or scene.events[-1] != Felt(source.feeling):
            scene.tell(Felt(source.feeling, way.view if way else thing))
    return bool(near)

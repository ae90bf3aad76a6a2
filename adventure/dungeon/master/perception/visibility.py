"""Which things and ways are perceived from a spot, and the signs that they give."""

from collections.abc import Iterator

from ...plan.model.figures import numbers
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, Spot
from ...plan.model.text import Text
from ...plan.model.things import Signs, Thing
from ..core import objects
from ..core.body import is_immune
from ..core.geometry import gap
from ..core.objects import Placed
from ..core.turn import Scene
from ..observation import Feeling, Light
from .light import Sight

AFAR: float = numbers("sight").afar
_HEAT = numbers("temperature")


def things_around(scene: Scene, place: str, *, junk: bool = True) -> Iterator[Placed]:
    for name in scene.atlas.in_view[place]:
        for placed in objects.things_in(scene, name, junk=junk and name == place):
            if name == place or not placed.thing.scenery:
                yield placed


def gates_around(scene: Scene, place: str) -> Iterator[Gate]:
    """The doors and shafts that might be seen from the place. Inside a shaft there are none."""
    if scene.plan.places[place].form is Form.SHAFT:
        return
    for name in scene.atlas.in_view[place]:
        for gate in scene.atlas.gates[name]:
            if not gate.is_junction and objects.is_there(scene, gate):
                yield gate


def is_strewn(scene: Scene, placed: Placed) -> bool:
    """Whether it is all over its place, and so always at hand."""
    if not placed.thing.junk or placed.parent or placed.id in scene.world.items:
        return False
    return scene.plan.places[placed.spot.place].form is not Form.SHAFT


def sees_thing(scene: Scene, sight: Sight, eye: Spot, placed: Placed) -> bool:
    if placed.thing.scenery or is_strewn(scene, placed):
        in_filling = placed.thing.in_filling and placed.thing.junk
        if in_filling or sight.light_at(eye) is not Light.DARK:
            return True
    return sight.sees(eye, placed.spot)


def mouth_of(gate: Gate) -> tuple[Spot, float]:
    """The middle of a way, and its radius."""
    if gate.shaft and gate.shaft.shaft and gate.is_mouth:
        return gate.shaft.shaft.top, gate.shaft.width / 2
    return gate.here, 0


def sees_gate(scene: Scene, sight: Sight, eye: Spot, gate: Gate) -> bool:
    in_passage = gate.link and scene.plan.places[eye.place].form is Form.LINE
    if in_passage and gap(eye, gate.here) > AFAR:
        return False
    return sight.sees(eye, *mouth_of(gate))


def feeling_of(temperature: int | None) -> Feeling | None:
    """15.6."""
    if temperature is None or _HEAT.cold_from < temperature < _HEAT.hot_from:
        return None
    return Feeling.HOT if temperature >= _HEAT.hot_from else Feeling.COLD


def is_active(scene: Scene, thing: Thing) -> bool:
    return objects.exists(scene, thing) and thing.id not in scene.state.moods.dead


def is_worth_a_warning(scene: Scene, thing: Thing) -> bool:
    """A clue is dropped once its creature is dead, calmed, or known and outgrown."""
    creature, moods = thing.creature, scene.state.moods
    if creature is None or not creature.is_threat:
        return thing.id not in moods.dead
    outgrown = is_immune(scene.body.power, creature.power)
    known = thing.id in scene.world.seen
    return not (thing.id in moods.dead or thing.id in moods.calmed or (outgrown and known))


def signs_in(scene: Scene, place: str, sign: str) -> tuple[Text, ...]:
    """The sounds, smells or clues of a place and of all that is in it, seen or not."""
    signs = _own_signs(scene, place, sign)
    signs += [thing.signs for thing in scene.atlas.contents[place] if _gives(scene, thing, sign)]
    return tuple(dict.fromkeys(text for each in signs if (text := getattr(each, sign))))


def _own_signs(scene: Scene, place: str, sign: str) -> list[Signs]:
    """A place's clue is for those who have not been there, and a zone's for those outside it."""
    there, risk_here = scene.plan.places[place], scene.place.risk
    if sign == "clue" and place in scene.world.visited and place != scene.spot.place:
        return []
    if there.risk is None or (sign == "clue" and risk_here and risk_here.zone == there.risk.zone):
        return [there.signs]
    return [there.signs, there.risk.signs]


def _gives(scene: Scene, thing: Thing, sign: str) -> bool:
    if not (getattr(thing.signs, sign) and is_active(scene, thing)):
        return False
    if sign == "sound":
        return thing.id not in scene.state.moods.calmed
    return sign != "clue" or is_worth_a_warning(scene, thing)

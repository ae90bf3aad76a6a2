"""Which things and ways are perceived from a spot, and the signs that they give."""

from collections.abc import Iterator

from ...plan.model.figures import TEMPERATURE, numbers
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, Spot
from ...plan.model.text import Text
from ...plan.model.things import Signs, Thing
from ..core import objects
from ..core.body import is_immune
from ..core.geometry import gap
from ..core.objects import Placed
from ..core.turn import Turn
from ..observation import Feeling, Light
from .light import Sight

AFAR: float = numbers("sight").afar


def things_around(turn: Turn, place: str, *, junk: bool = True) -> Iterator[Placed]:
    for name in turn.index.in_view[place]:
        for placed in objects.things_in(turn, name, junk=junk and name == place):
            if name == place or not placed.thing.scenery:
                yield placed


def gates_around(turn: Turn, place: str) -> Iterator[Gate]:
    """The doors and shafts that might be seen from the place. Inside a shaft there are none."""
    if turn.plan.places[place].form is Form.SHAFT:
        return
    for name in turn.index.in_view[place]:
        for gate in turn.index.gates[name]:
            if not gate.is_junction and objects.is_there(turn, gate):
                yield gate


def is_all_over(turn: Turn, placed: Placed) -> bool:
    """Whether it is all over its place, and so always at hand."""
    if not placed.thing.junk or placed.parent or placed.id in turn.world.items:
        return False
    return turn.plan.places[placed.spot.place].form is not Form.SHAFT


def sees_thing(turn: Turn, sight: Sight, eye: Spot, placed: Placed) -> bool:
    if placed.thing.scenery or is_all_over(turn, placed):
        in_filling = placed.thing.in_filling and placed.thing.junk
        if in_filling or sight.light_at(eye) is not Light.DARK:
            return True
    return sight.sees(eye, placed.spot)


def mouth_of(gate: Gate) -> tuple[Spot, float]:
    """The middle of a way, and its radius."""
    if gate.shaft and gate.shaft.shaft and gate.is_mouth:
        return gate.shaft.shaft.top, gate.shaft.width / 2
    return gate.here, 0


def sees_gate(turn: Turn, sight: Sight, eye: Spot, gate: Gate) -> bool:
    in_passage = gate.link and turn.plan.places[eye.place].form is Form.LINE
    if in_passage and gap(eye, gate.here) > AFAR:
        return False
    return sight.sees(eye, *mouth_of(gate))


def feeling_of(temperature: int | None) -> Feeling | None:
    """Rule 15.6."""
    if temperature is None or TEMPERATURE.cold_from < temperature < TEMPERATURE.hot_from:
        return None
    return Feeling.HOT if temperature >= TEMPERATURE.hot_from else Feeling.COLD


def is_active(turn: Turn, thing: Thing) -> bool:
    return objects.exists(turn, thing) and thing.id not in turn.state.creatures.dead


def is_worth_a_warning(turn: Turn, thing: Thing) -> bool:
    """A clue is dropped once its creature is dead, calmed, or known and outgrown."""
    creature, creatures = thing.creature, turn.state.creatures
    if creature is None or not creature.is_threat:
        return thing.id not in creatures.dead
    outgrown = is_immune(turn.body.power, creature.power)
    known = thing.id in turn.world.seen
    return not (thing.id in creatures.dead or thing.id in creatures.calmed or (outgrown and known))


def signs_in(turn: Turn, place: str, sign: str) -> tuple[Text, ...]:
    """The sounds, smells or clues of a place and of all that is in it, seen or not."""
    signs = _own_signs(turn, place, sign)
    signs += [thing.signs for thing in turn.index.contents[place] if _gives(turn, thing, sign)]
    return tuple(dict.fromkeys(text for each in signs if (text := getattr(each, sign))))


def _own_signs(turn: Turn, place: str, sign: str) -> list[Signs]:
    """A place's clue is for those who have not been there, and a zone's for those outside it."""
    there = turn.plan.places[place]
    if sign == "clue" and place in turn.world.visited and place != turn.spot.place:
        return []
    if there.risk is None or (sign == "clue" and there.zone == turn.place.zone):
        return [there.signs]
    return [there.signs, there.risk.signs]


def _gives(turn: Turn, thing: Thing, sign: str) -> bool:
    if not (getattr(thing.signs, sign) and is_active(turn, thing)):
        return False
    if sign == "sound":
        return thing.id not in turn.state.creatures.calmed
    return sign != "clue" or is_worth_a_warning(turn, thing)

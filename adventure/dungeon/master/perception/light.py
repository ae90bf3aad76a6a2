"""Day and night, what shines, and what can be seen (rule 5.2 and section 6)."""

import math
from typing import NamedTuple

from ...plan.model.figures import numbers
from ...plan.model.plan import Lighting, PlaceKind, Spot
from ...plan.model.things import Thing
from ..core import objects
from ..core.geometry import gap, in_line_of_sight
from ..core.state import State, Where
from ..core.turn import Turn
from ..observation import BodyPart, Light

_RULES = numbers("sight")
TOUCH: float = _RULES.touch
# In a packed place, things show only when nearer than arm's length (rule 2.6).
_PACKED_SIGHT = TOUCH - 0.001


class _Source(NamedTuple):
    spot: Spot
    radius: float
    light: Light


def is_day(state: State) -> bool:
    return not state.options.nights or state.clock // state.options.phase % 2 == 0


def phase_left(state: State) -> int:
    return state.options.phase - state.clock % state.options.phase


def torch_works(turn: Turn) -> bool:
    """Rule 6.4."""
    state = turn.state
    return state.body.torch_on and (is_day(state) or state.options.light != "classic")


def has_general_light(turn: Turn, name: str) -> bool:
    if name in turn.world.lights:
        return turn.world.lights[name]
    lighting = turn.plan.places[name].lighting
    if lighting is Lighting.CAVE:
        return turn.state.options.light == "bright_days" and is_day(turn.state)
    return lighting is Lighting.ALWAYS or (lighting is Lighting.ORDINARY and is_day(turn.state))


class Sight:
    """The light of one moment. `all_seeing` is a tracker's, which ignores darkness (rule 11.5)."""

    def __init__(self, turn: Turn, *, all_seeing: bool = False) -> None:
        self._turn = turn
        self._all_seeing = all_seeing
        self._sources: dict[str, list[_Source] | None] = {}
        self._blinded = BodyPart.EYES in turn.body.wounds and not all_seeing
        self._in_hand = self._carried_light()

    def _carried_light(self) -> tuple[float, Light]:
        turn, best = self._turn, (-1.0, Light.DARK)
        for name, item in turn.world.items.items():
            if item.where in objects.CARRIED:
                look = objects.original(turn, name).look
                if look.kind == "torch" and torch_works(turn):
                    return _RULES.torch, Light.TORCH
                if look.glow and item.where is Where.HELD:
                    best = _RULES.glow, Light.GLOW
        return best

    def range_in(self, place: str) -> float:
        there = self._turn.plan.places[place]
        if there.fabric.packed:
            return _PACKED_SIGHT
        return TOUCH if self._blinded else there.sight or _RULES.farthest

    @staticmethod
    def reach_of(light: Light) -> float:
        return {Light.GENERAL: math.inf, Light.DARK: TOUCH}.get(light) or getattr(_RULES, light)

    def light_at(self, spot: Spot, eye: Spot | None = None) -> Light:
        """What lights the spot, for someone at `eye` or at the spot itself."""
        sources = self._sources_of(spot.place)
        if sources is None:
            return Light.GENERAL
        lights = [source.light for source in sources if gap(source.spot, spot) <= source.radius]
        if Light.LAMP in lights:
            return Light.LAMP
        radius, in_hand = self._in_hand
        if radius >= (gap(eye, spot) if eye else 0):
            return in_hand
        return lights[0] if lights else Light.DARK

    def is_even(self, place: str) -> bool:
        """Whether a traveller has light either everywhere in the place, or nowhere."""
        return not self._sources_of(place) or self._in_hand[0] > 0

    def sees(self, eye: Spot, target: Spot, radius: float = 0) -> bool:
        """`radius` is the target's own, since its edge is enough to notice it by."""
        distance = gap(eye, target) - radius
        if distance > self.range_in(eye.place):
            return False
        if distance > TOUCH and self.light_at(target, eye) is Light.DARK:
            return False
        return in_line_of_sight(self._turn.index, eye, target)

    def _sources_of(self, place: str) -> list[_Source] | None:
        """None where there is general light."""
        if place not in self._sources:
            lit = self._all_seeing or has_general_light(self._turn, place)
            self._sources[place] = None if lit else self._own(place) + self._spill(place)
        return self._sources[place]

    def _own(self, place: str) -> list[_Source]:
        turn = self._turn
        if turn.world.lights.get(place) is False:
            return []
        light_sources = [
            (thing, objects.post_of(thing))
            for thing in turn.index.light_sources[place]
            if objects.is_exposed(turn, thing)
        ]
        light_sources += [
            (objects.original(turn, name), item.spot)
            for name, item in turn.world.items.items()
            if item.spot and item.spot.place == place
        ]
        return [source for thing, spot in light_sources if (source := self._shining(thing, spot))]

    def _shining(self, thing: Thing, spot: Spot) -> _Source | None:
        """Rule 6.2."""
        if thing.look.kind == "lamp" and not is_day(self._turn.state):
            in_room = self._turn.plan.places[spot.place].kind is PlaceKind.ROOM
            return _Source(spot, math.inf if in_room else _RULES.lamp, Light.LAMP)
        return _Source(spot, _RULES.glow, Light.GLOW) if thing.look.glow else None

    def _spill(self, place: str) -> list[_Source]:
        """Rule 6.3."""
        turn = self._turn
        return [
            _Source(gate.here, _RULES.spill, Light.SPILL)
            for gate in turn.index.gates[place]
            if objects.is_there(turn, gate)
            and not objects.is_shut(turn, gate)
            and self._is_lit_by_itself(gate.there)
        ]

    def _is_lit_by_itself(self, spot: Spot) -> bool:
        return has_general_light(self._turn, spot.place) or any(
            gap(source.spot, spot) <= source.radius for source in self._own(spot.place)
        )


def is_dark(turn: Turn) -> bool:
    return Sight(turn).light_at(turn.spot) is Light.DARK

"""Day and night, what shines, and what can be seen (sections 5.2 and 6)."""

import math
from typing import NamedTuple

from ...plan.model.figures import numbers
from ...plan.model.plan import Lighting, PlaceKind, Spot
from ...plan.model.things import Thing
from ..core import objects
from ..core.geometry import gap, in_line_of_sight
from ..core.state import State, Where
from ..core.turn import Scene
from ..observation import BodyPart, Light

_RULES = numbers("sight")
TOUCH: float = _RULES.touch
# In a packed place, things show only when nearer than arm's length (2.11).
_PACKED_SIGHT = TOUCH - 0.001


class _Source(NamedTuple):
    spot: Spot
    radius: float
    light: Light


def is_day(state: State) -> bool:
    return not state.options.nights or state.clock // state.options.phase % 2 == 0


def phase_left(state: State) -> int:
    return state.options.phase - state.clock % state.options.phase


def torch_works(scene: Scene) -> bool:
    """6.4."""
    state = scene.state
    return state.body.torch_on and (is_day(state) or state.options.light != "classic")


def has_general_light(scene: Scene, name: str) -> bool:
    if name in scene.world.lights:
        return scene.world.lights[name]
    lighting = scene.plan.places[name].lighting
    if lighting is Lighting.CAVE:
        return scene.state.options.light == "bright_days" and is_day(scene.state)
    return lighting is Lighting.ALWAYS or (lighting is Lighting.ORDINARY and is_day(scene.state))


class Sight:
    """The light of one moment. `all_seeing` is a tracker's, which ignores darkness (11.5)."""

    def __init__(self, scene: Scene, *, all_seeing: bool = False) -> None:
        self._scene = scene
        self._all_seeing = all_seeing
        self._sources: dict[str, list[_Source] | None] = {}
        blinded = BodyPart.EYES in scene.body.wounds and not all_seeing
        self._farthest: float = TOUCH if blinded else _RULES.farthest
        self._in_hand = self._carried_light()

    def _carried_light(self) -> tuple[float, Light]:
        scene, best = self._scene, (-1.0, Light.DARK)
        for name, item in scene.world.items.items():
            if item.where in objects.CARRIED:
                look = objects.original(scene, name).look
                if look.kind == "torch" and torch_works(scene):
                    return _RULES.torch, Light.TORCH
                if look.glow and item.where is Where.HELD:
                    best = _RULES.glow, Light.GLOW
        return best

    def range_in(self, place: str) -> float:
        packed = self._scene.plan.places[place].fabric.packed
        return _PACKED_SIGHT if packed else self._farthest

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
        return in_line_of_sight(self._scene.atlas, eye, target)

    def _sources_of(self, place: str) -> list[_Source] | None:
        """None where there is general light."""
        if place not in self._sources:
            lit = self._all_seeing or has_general_light(self._scene, place)
            self._sources[place] = None if lit else self._own(place) + self._spill(place)
        return self._sources[place]

    def _own(self, place: str) -> list[_Source]:
        scene = self._scene
        if scene.world.lights.get(place) is False:
            return []
        shiners = [
            (thing, objects.post_of(thing))
            for thing in scene.atlas.shiners[place]
            if objects.is_exposed(scene, thing)
        ]
        shiners += [
            (objects.original(scene, name), item.spot)
            for name, item in scene.world.items.items()
            if item.spot and item.spot.place == place
        ]
        return [source for thing, spot in shiners if (source := self._shining(thing, spot))]

    def _shining(self, thing: Thing, spot: Spot) -> _Source | None:
        """6.2."""
        if thing.look.kind == "lamp" and not is_day(self._scene.state):
            in_room = self._scene.plan.places[spot.place].kind is PlaceKind.ROOM
            return _Source(spot, math.inf if in_room else _RULES.lamp, Light.LAMP)
        return _Source(spot, _RULES.glow, Light.GLOW) if thing.look.glow else None

    def _spill(self, place: str) -> list[_Source]:
        """6.3."""
        scene = self._scene
        return [
            _Source(gate.here, _RULES.spill, Light.SPILL)
            for gate in scene.atlas.gates[place]
            if objects.is_there(scene, gate)
            and not objects.is_shut(scene, gate)
            and self._is_lit_by_itself(gate.there)
        ]

    def _is_lit_by_itself(self, spot: Spot) -> bool:
        return has_general_light(self._scene, spot.place) or any(
            gap(source.spot, spot) <= source.radius for source in self._own(spot.place)
        )


def is_dark(scene: Scene) -> bool:
    return Sight(scene).light_at(scene.spot) is Light.DARK

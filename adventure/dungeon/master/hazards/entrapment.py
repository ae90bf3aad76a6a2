"""Whether there is any way out (9.5)."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...plan.checking.reach import effects_of, needs_pads, places_of, unlocked_by
from ...plan.model.gates import Gate
from ...plan.model.plan import Plan
from ...plan.model.script import Act, Cue, Effect, Fact
from ...plan.model.things import Presence
from ..core import objects
from ..core.body import Harm
from ..core.turn import Scene
from . import falls


class _Hope(NamedTuple):
    """Effects that might free the player. `source` is the event or the thing that has them."""

    source: str
    items: tuple[str, ...]
    effects: tuple[Effect, ...]


@lru_cache(maxsize=4)
def _hopes(plan: Plan) -> dict[str, list[_Hope]]:
    found: dict[str, list[_Hope]] = defaultdict(list)
    for reaction in plan.reactions:
        items = [reaction.subject] if reaction.subject and reaction.cue is not Cue.TIMER else []
        musts = (group[0] for group in reaction.condition if len(group) == 1)
        items += [must.names[0] for must in musts if must.fact is Fact.HAS and not must.negated]
        for place in places_of(plan, reaction.owner):
            found[place].append(_Hope(reaction.id, tuple(items), reaction.effects))
    for thing in plan.things.values():
        if effects := tuple(effects_of(thing)):
            found[thing.place].append(_Hope(thing.id, (), effects))
    return found


def is_trapped(scene: Scene, place: str) -> bool:
    """Whether neither the start nor the Exit can be reached, by any means at hand or in reach."""
    return not _Escape(scene).exists_from(place)


class _Escape:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._reached: dict[str, None] = {}
        self._gained = {"pads"} if objects.has(scene, "pads") else set()

    def exists_from(self, place: str) -> bool:
        starts = [place]
        while starts:
            if self._flood(starts):
                return True
            known = len(self._gained)
            starts = [name for name in self._gather() if name not in self._reached]
            if len(self._gained) > known:
                starts += self._reached
        return False

    def _flood(self, starts: list[str]) -> bool:
        """It heads for the start first, so the usual answer comes quickly."""
        scene = self._scene
        queue = [(0, name) for name in starts]
        self._reached.update(dict.fromkeys(starts))
        while queue:
            _, name = heapq.heappop(queue)
            if name == scene.plan.start.place or scene.plan.places[name].is_exit:
                return True
            for gate in scene.atlas.gates[name]:
                beyond = gate.there.place
                if beyond not in self._reached and self._can_pass(gate):
                    self._reached[beyond] = None
                    heapq.heappush(queue, (scene.atlas.remoteness[beyond], beyond))
        return False

    def _can_pass(self, gate: Gate) -> bool:
        scene, gained = self._scene, self._gained
        findable = gate.built.presence is Presence.HIDDEN or f"reveal {gate.way}" in gained
        if gate.against_one_way or not (findable or objects.is_there(scene, gate)):
            return False
        yields = f"unlock {gate.way}" in gained or (gate.link and gate.link.breakable)
        way_down = gate.here.place == gate.way and gate.here.depth > 0
        if objects.is_locked(scene, gate.way) and not (yields or way_down):
            return False
        if "pads" in gained or way_down or not needs_pads(scene.plan, gate):
            return True
        if not (gate.is_mouth and gate.shaft):
            return False
        harm, _ = falls.harm_of(scene.body.power, falls.landing_in(scene, gate.shaft))
        return harm is not Harm.DEATH

    def _gather(self) -> Iterator[str]:
        """Take up all that the places reached could yield. Gives the goals of teleports."""
        scene = self._scene
        spent = scene.world.spent | scene.state.luck.played
        if self._is_available("pads"):
            self._gained.add("pads")
        carried_from = [objects.original(scene, name).place for name in objects.carried(scene)]
        for place in dict.fromkeys(("", *self._reached, *carried_from)):
            for hope in _hopes(scene.plan).get(place, ()):
                if place and place not in self._reached and not self._is_carried(hope):
                    continue
                if hope.source not in spent and all(map(self._is_available, hope.items)):
                    self._gained.update(unlocked_by(hope.effects))
                    yield from (each.name for each in hope.effects if each.act is Act.TELEPORT)

    def _is_carried(self, hope: _Hope) -> bool:
        owners = (objects.plan_id(name) for name in objects.carried(self._scene))
        return any(hope.source == owner or hope.source.startswith(f"{owner}.") for owner in owners)

    def _is_available(self, name: str) -> bool:
        scene = self._scene
        loose = (
            objects.original(scene, each)
            for each, item in scene.world.items.items()
            if item.spot is None or item.spot.place in self._reached
        )
        in_place = (
            thing
            for place in self._reached
            for thing in scene.atlas.contents[place]
            if thing.id not in scene.world.ledger and thing.id not in scene.world.removed
        )
        return any(objects.is_a(thing, name) for things in (loose, in_place) for thing in things)

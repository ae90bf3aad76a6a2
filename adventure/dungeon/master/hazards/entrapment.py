"""Whether there is any way out (rule 9.5)."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...plan.checking.reach import effects_of, places_of, unlocked_by
from ...plan.model.gates import Gate, needs_pads
from ...plan.model.plan import Plan
from ...plan.model.script import Act, Cue, Effect, Fact
from ...plan.model.things import Presence
from ..core import objects
from ..core.body import Harm
from ..core.turn import Turn
from . import falls


class _Remedy(NamedTuple):
    """Effects that might free the player. `source` is the event or the thing that has them."""

    source: str
    items: tuple[str, ...]
    effects: tuple[Effect, ...]


@lru_cache(maxsize=4)
def _remedies(plan: Plan) -> dict[str, list[_Remedy]]:
    found: dict[str, list[_Remedy]] = defaultdict(list)
    for reaction in plan.reactions:
        items = [reaction.subject] if reaction.subject and reaction.cue is not Cue.TIMER else []
        musts = (group[0] for group in reaction.condition if len(group) == 1)
        items += [must.names[0] for must in musts if must.fact is Fact.HAS and not must.negated]
        for place in places_of(plan, reaction.owner):
            found[place].append(_Remedy(reaction.id, tuple(items), reaction.effects))
    for thing in plan.things.values():
        if effects := tuple(effects_of(thing)):
            found[thing.place].append(_Remedy(thing.id, (), effects))
    return found


def is_trapped(turn: Turn, place: str) -> bool:
    """Whether neither the start nor the Exit can be reached, by any means at hand or in reach."""
    return not _Escape(turn).exists_from(place)


class _Escape:
    """A search that alternates between walking, and gaining what the places reached can give."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._reached: dict[str, None] = {}
        self._gained = {"pads"} if objects.has(turn, "pads") else set()

    def exists_from(self, place: str) -> bool:
        starts = [place]
        while starts:
            if self._search(starts):
                return True
            known = len(self._gained)
            starts = [name for name in self._gather() if name not in self._reached]
            if len(self._gained) > known:
                starts += self._reached
        return False

    def _search(self, starts: list[str]) -> bool:
        """It heads for the start first, so the usual answer comes quickly."""
        turn = self._turn
        queue = [(0, name) for name in starts]
        self._reached.update(dict.fromkeys(starts))
        while queue:
            _, name = heapq.heappop(queue)
            if name == turn.plan.start.place or turn.plan.places[name].is_exit:
                return True
            for gate in turn.index.gates[name]:
                beyond = gate.there.place
                if beyond not in self._reached and self._can_pass(gate):
                    self._reached[beyond] = None
                    heapq.heappush(queue, (turn.index.distance_rank[beyond], beyond))
        return False

    def _can_pass(self, gate: Gate) -> bool:
        turn, gained = self._turn, self._gained
        findable = gate.built.presence is Presence.HIDDEN or f"reveal {gate.way}" in gained
        if gate.against_one_way or not (findable or objects.is_there(turn, gate)):
            return False
        yields = f"unlock {gate.way}" in gained or (gate.link and gate.link.breakable)
        way_down = gate.here.place == gate.way and gate.here.depth > 0
        if objects.is_locked(turn, gate.way) and not (yields or way_down):
            return False
        if "pads" in gained or way_down or not needs_pads(turn.plan, gate):
            return True
        if not (gate.is_mouth and gate.shaft):
            return False
        harm, _ = falls.harm_of(turn.body.power, falls.landing_in(turn, gate.shaft))
        return harm is not Harm.DEATH

    def _gather(self) -> Iterator[str]:
        """Gain all that the places reached can give. Yields the places that teleports lead to."""
        turn = self._turn
        spent = turn.world.spent | turn.state.luck.played
        if self._is_available("pads"):
            self._gained.add("pads")
        carried_from = [objects.original(turn, name).place for name in objects.carried(turn)]
        for place in dict.fromkeys(("", *self._reached, *carried_from)):
            for remedy in _remedies(turn.plan).get(place, ()):
                if place and place not in self._reached and not self._is_carried(remedy):
                    continue
                if remedy.source not in spent and all(map(self._is_available, remedy.items)):
                    self._gained.update(unlocked_by(remedy.effects))
                    yield from (each.name for each in remedy.effects if each.act is Act.TELEPORT)

    def _is_carried(self, remedy: _Remedy) -> bool:
        owners = (objects.plan_id(name) for name in objects.carried(self._turn))
        return any(f"{remedy.source}.".startswith(f"{owner}.") for owner in owners)

    def _is_available(self, name: str) -> bool:
        turn = self._turn
        loose = (
            objects.original(turn, each)
            for each, item in turn.world.items.items()
            if item.spot is None or item.spot.place in self._reached
        )
        in_place = (
            thing
            for place in self._reached
            for thing in turn.index.contents[place]
            if thing.id not in turn.world.ledger and thing.id not in turn.world.removed
        )
        return any(objects.is_a(thing, name) for things in (loose, in_place) for thing in things)

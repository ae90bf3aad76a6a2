"""Every way of passing from one place into another, in one direction each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from .plan import Link, LinkKind, Place, Plan, Shaft, Spot
from .points import rim


class Gate(NamedTuple):
    """A link or a shaft, taken in one direction. `way` is its id."""

    way: str
    here: Spot
    there: Spot
    link: Link | None = None
    shaft: Place | None = None

    @property
    def built(self) -> Link | Shaft:
        """The link or the shaft, as the plan has it."""
        way = self.link or (self.shaft and self.shaft.shaft)
        assert way
        return way

    @property
    def is_junction(self) -> bool:
        return self.link is not None and self.link.kind is LinkKind.JUNCTION

    @property
    def is_mouth(self) -> bool:
        """Whether it leads down into a shaft."""
        return self.there.place == self.way and self.there.depth == 0

    @property
    def has_ladder(self) -> bool:
        return isinstance(self.built, Shaft) and self.built.ladder

    @property
    def against_one_way(self) -> bool:
        return self.link is not None and self.link.one_way and self.here is self.link.ends[1]


def gates_of(plan: Plan) -> dict[str, list[Gate]]:
    """The gates that lead out of each place."""
    gates: dict[str, list[Gate]] = defaultdict(list)
    for link in plan.links.values():
        for here, there in (link.ends, link.ends[::-1]):
            gates[here.place].append(Gate(link.id, here, there, link=link))
    for place in plan.places.values():
        shaft = place.shaft
        if shaft is None:
            continue
        edge = rim(plan.places[shaft.top.place], shaft.top.point, place.width)
        pairs = [(shaft.top._replace(point=edge), place.at_depth(0))]
        if shaft.foot:
            pairs.append((shaft.foot, place.at_depth(shaft.limit)))
        for outside, inside in pairs:
            gates[outside.place].append(Gate(place.id, outside, inside, shaft=place))
            gates[place.id].append(Gate(place.id, inside, outside, shaft=place))
    return {name: gates[name] for name in plan.places}


def needs_pads(plan: Plan, gate: Gate) -> bool:
    """Whether this end of a shaft can be climbed only with pads (rule 3.8)."""
    shaft = gate.shaft.shaft if gate.shaft else None
    if shaft is None or shaft.ladder:
        return False
    if gate.here.depth == gate.there.depth == 0:
        return shaft.surface != 0
    is_flooded_below = shaft.foot and plan.places[shaft.foot.place].fabric.flooded
    return shaft.surface is None or not is_flooded_below


def connected_to(
    starts: Iterable[str], neighbours: Mapping[str, list[str]], allowed: Callable[[str], bool]
) -> list[str]:
    """The allowed places that are joined to the starts through allowed places, nearest first."""
    reached = [name for name in dict.fromkeys(starts) if allowed(name)]
    known = set(reached)
    for name in reached:
        for other in neighbours.get(name, ()):
            if other not in known and allowed(other):
                known.add(other)
                reached.append(other)
    return reached

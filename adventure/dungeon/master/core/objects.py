"""Where things are, and which doors are open, locked or there at all.

What the player carries off keeps its id. If the plan's own thing comes back meanwhile, it is shown
as `id#2`. `original` finds the plan's thing behind either.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ...plan.model.gates import Gate
from ...plan.model.plan import SEEN_THROUGH, LinkKind, Spot
from ...plan.model.things import Presence, Thing
from .state import Where
from .turn import Turn

CARRIED = (Where.HELD, Where.STORED)


class Placed(NamedTuple):
    id: str
    thing: Thing
    spot: Spot
    parent: str = ""


def plan_id(name: str) -> str:
    return name.partition("#")[0]


def original(turn: Turn, name: str) -> Thing:
    return turn.plan.things[plan_id(name)]


def shown_id(turn: Turn, thing: Thing) -> str:
    """The id of the plan's own thing, which no loose copy has."""
    items = turn.world.items
    if thing.id not in items:
        return thing.id
    return next(name for copy in count(2) if (name := f"{thing.id}#{copy}") not in items)


def post_of(thing: Thing) -> Spot:
    return Spot(thing.place, thing.point, 0, thing.depth)


def is_a(thing: Thing, name: str) -> bool:
    """Whether a plan means this thing by that id or kind. Copies made by `count=` share an id."""
    return name in (thing.id, thing.look.kind) or thing.id.startswith(f"{name}.copy")


def carried(turn: Turn, *names: str) -> list[str]:
    """The ids of what is held or stored; with names, only of those ids or kinds."""
    return [
        name
        for name, item in turn.world.items.items()
        if item.where in CARRIED
        and (not names or any(is_a(original(turn, name), each) for each in names))
    ]


def has(turn: Turn, kind: str) -> bool:
    return any(original(turn, name).look.kind == kind for name in carried(turn))


def exists(turn: Turn, thing: Thing) -> bool:
    """Whether the plan's own thing is where the plan put it, even if hidden or shut away."""
    world, name = turn.world, thing.id
    if name in world.ledger or name in world.borrowed or name in world.removed:
        return False
    return thing.presence is not Presence.ABSENT or name in world.revealed


def is_hidden(turn: Turn, thing: Thing) -> bool:
    return thing.presence is Presence.HIDDEN and thing.id not in turn.world.revealed


def is_exposed(turn: Turn, thing: Thing) -> bool:
    """Whether the plan's own thing is there for anyone to see."""
    if not exists(turn, thing) or is_hidden(turn, thing):
        return False
    if not thing.parent:
        return True
    parent = turn.plan.things[thing.parent]
    if parent.creature or parent.game:
        return thing.id in turn.world.revealed
    return shows_contents(turn, parent, thing.compartment) and is_exposed(turn, parent)


def shows_contents(turn: Turn, container: Thing, compartment: int = 1) -> bool:
    if not container.closable or "rusty-lid" in container.look.details:
        return True
    return compartment in turn.world.opened.get(container.id, ())


def things_in(turn: Turn, place: str, *, junk: bool = True) -> Iterator[Placed]:
    """All that is exposed in a place, each container before its contents."""
    chases, things = turn.state.creatures.chases, turn.plan.things
    for thing in turn.index.contents[place]:
        if (junk or not thing.junk) and thing.id not in chases and is_exposed(turn, thing):
            parent = things[thing.parent] if thing.parent else None
            holder = shown_id(turn, parent) if parent and parent.container else ""
            yield Placed(shown_id(turn, thing), thing, post_of(thing), holder)
    for name, chase in chases.items():
        if chase.spot.place == place:
            yield Placed(name, things[name], chase.spot)
    for name, item in turn.world.items.items():
        if item.spot and item.spot.place == place:
            parent = things[item.parent] if item.parent else None
            if parent is None or not is_exposed(turn, parent):
                yield Placed(name, original(turn, name), item.spot)
            elif shows_contents(turn, parent):
                yield Placed(name, original(turn, name), item.spot, shown_id(turn, parent))


def is_living(turn: Turn, thing: Thing) -> bool:
    return thing.look.alive and thing.id not in turn.state.creatures.dead


def is_there(turn: Turn, gate: Gate) -> bool:
    """Whether the way is there to be seen. The way out of a shaft always is."""
    if gate.here.place == gate.way:
        return True
    if gate.way in turn.world.removed:
        return False
    return gate.built.presence is Presence.PLAIN or gate.way in turn.world.revealed


def is_locked(turn: Turn, name: str) -> bool:
    """A window or a grille counts as locked, until it is broken or an event opens it."""
    if name in turn.world.locks:
        return turn.world.locks[name]
    plan = turn.plan
    if link := plan.links.get(name):
        return link.locked or link.kind in SEEN_THROUGH
    holder = plan.things.get(name) or plan.places[name].shaft
    return bool(holder and holder.locked)


def is_known_locked(turn: Turn, name: str) -> bool:
    return name in turn.memory.found_locked and is_locked(turn, name)


def has_door(gate: Gate) -> bool:
    if gate.link:
        return gate.link.kind is LinkKind.DOOR
    return gate.has_ladder and gate.here.depth == gate.there.depth == 0


def is_shut(turn: Turn, gate: Gate) -> bool:
    return has_door(gate) and gate.way not in turn.world.opened


def is_passable(turn: Turn, gate: Gate) -> bool:
    return is_there(turn, gate) and not gate.against_one_way and not is_locked(turn, gate.way)

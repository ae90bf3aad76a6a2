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
from .turn import Scene

CARRIED = (Where.HELD, Where.STORED)


class Placed(NamedTuple):
    id: str
    thing: Thing
    spot: Spot
    parent: str = ""


def plan_id(name: str) -> str:
    return name.partition("#")[0]


def original(scene: Scene, name: str) -> Thing:
    return scene.plan.things[plan_id(name)]


def shown_id(scene: Scene, thing: Thing) -> str:
    """The id of the plan's own thing, which no loose copy has."""
    items = scene.world.items
    if thing.id not in items:
        return thing.id
    return next(name for copy in count(2) if (name := f"{thing.id}#{copy}") not in items)


def post_of(thing: Thing) -> Spot:
    return Spot(thing.place, thing.point, 0, thing.depth)


def is_a(thing: Thing, name: str) -> bool:
    """Whether a plan means this thing by that id or kind. Those of a `count` answer to one id."""
    return name in (thing.id, thing.look.kind) or thing.id.startswith(f"{name}.copy")


def carried(scene: Scene, *names: str) -> list[str]:
    """The ids of what is held or stored; with names, only of those ids or kinds."""
    return [
        name
        for name, item in scene.world.items.items()
        if item.where in CARRIED
        and (not names or any(is_a(original(scene, name), each) for each in names))
    ]


def has(scene: Scene, kind: str) -> bool:
    things = scene.plan.things
    return any(
        item.where in CARRIED and things[plan_id(name)].look.kind == kind
        for name, item in scene.world.items.items()
    )


def exists(scene: Scene, thing: Thing) -> bool:
    """Whether the plan's own thing is at its post, be it hidden or shut away."""
    world, name = scene.world, thing.id
    if name in world.ledger or name in world.borrowed or name in world.removed:
        return False
    return thing.presence is not Presence.ABSENT or name in world.revealed


def is_hidden(scene: Scene, thing: Thing) -> bool:
    return thing.presence is Presence.HIDDEN and thing.id not in scene.world.revealed


def is_exposed(scene: Scene, thing: Thing) -> bool:
    """Whether the plan's own thing is there for anyone to see."""
    if not exists(scene, thing) or is_hidden(scene, thing):
        return False
    if not thing.parent:
        return True
    parent = scene.plan.things[thing.parent]
    if parent.creature or parent.game:
        return thing.id in scene.world.revealed
    return shows_contents(scene, parent, thing.compartment) and is_exposed(scene, parent)


def shows_contents(scene: Scene, container: Thing, compartment: int = 1) -> bool:
    if not container.closable or "rusty-lid" in container.look.details:
        return True
    return compartment in scene.world.opened.get(container.id, ())


def things_in(scene: Scene, place: str, *, junk: bool = True) -> Iterator[Placed]:
    """All that is exposed in a place, each container before its contents."""
    chases, things = scene.state.moods.chases, scene.plan.things
    for thing in scene.atlas.contents[place]:
        if (junk or not thing.junk) and thing.id not in chases and is_exposed(scene, thing):
            parent = things[thing.parent] if thing.parent else None
            holder = shown_id(scene, parent) if parent and parent.container else ""
            yield Placed(shown_id(scene, thing), thing, post_of(thing), holder)
    for name, chase in chases.items():
        if chase.spot.place == place:
            yield Placed(name, things[name], chase.spot)
    for name, item in scene.world.items.items():
        if item.spot and item.spot.place == place:
            parent = things[item.parent] if item.parent else None
            if parent is None or not is_exposed(scene, parent):
                yield Placed(name, original(scene, name), item.spot)
            elif shows_contents(scene, parent):
                yield Placed(name, original(scene, name), item.spot, shown_id(scene, parent))


def is_living(scene: Scene, thing: Thing) -> bool:
    return thing.look.alive and thing.id not in scene.state.moods.dead


def is_there(scene: Scene, gate: Gate) -> bool:
    """Whether the way is there to be seen. Nobody is shut inside a shaft that has gone."""
    if gate.here.place == gate.way:
        return True
    if gate.way in scene.world.removed:
        return False
    return gate.built.presence is Presence.PLAIN or gate.way in scene.world.revealed


def is_locked(scene: Scene, name: str) -> bool:
    """A window or a grille counts as locked, until it is broken or an event opens it."""
    if name in scene.world.locks:
        return scene.world.locks[name]
    plan = scene.plan
    if link := plan.links.get(name):
        return link.locked or link.kind in SEEN_THROUGH
    holder = plan.things.get(name) or plan.places[name].shaft
    return bool(holder and holder.locked)


def is_known_locked(scene: Scene, name: str) -> bool:
    return name in scene.memory.found_locked and is_locked(scene, name)


def has_door(gate: Gate) -> bool:
    if gate.link:
        return gate.link.kind is LinkKind.DOOR
    at_the_top = gate.here.depth == gate.there.depth == 0
    return at_the_top and bool(gate.shaft and gate.shaft.shaft and gate.shaft.shaft.ladder)


def is_shut(scene: Scene, gate: Gate) -> bool:
    return has_door(gate) and gate.way not in scene.world.opened


def is_passable(scene: Scene, gate: Gate) -> bool:
    return is_there(scene, gate) and not gate.against_one_way and not is_locked(scene, gate.way)

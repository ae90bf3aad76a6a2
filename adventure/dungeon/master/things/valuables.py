"""What the player carries, the ledger, and restoration (sections 11 and 12.5)."""

from ...plan.model.figures import numbers
from ...plan.model.plan import Spot
from ...plan.model.things import Appearance, Thing
from ..core import objects
from ..core.objects import original
from ..core.state import Item, LedgerEntry, Where
from ..core.turn import Refusal, Scene
from ..events import Deed, Did, Happened, Notice, Seen, Why
from ..perception.survey import portrait

HANDS: int = numbers("valuables").hands


def held(scene: Scene, *, valuable: bool) -> list[str]:
    return [
        name
        for name, item in scene.world.items.items()
        if item.where is Where.HELD and original(scene, name).valuable == valuable
    ]


def reducers_in_hand(scene: Scene) -> list[str]:
    return [n for n in held(scene, valuable=True) if original(scene, n).look.kind == "reducer"]


def can_store(scene: Scene) -> bool:
    return scene.body.self_reducer or bool(reducers_in_hand(scene))


def stores_by_habit(scene: Scene) -> bool:
    """A guided player, or one whose reducer is already in use, need not be told to store."""
    in_use = any(item.where is Where.STORED for item in scene.world.items.values())
    return scene.body.self_reducer or in_use or (scene.guided and can_store(scene))


def has_a_hand_for(scene: Scene, thing: Thing) -> bool:
    """11.3."""
    return len(held(scene, valuable=thing.valuable)) < (HANDS if thing.valuable else 1)


def demand_a_hand(scene: Scene, thing: Thing) -> None:
    if has_a_hand_for(scene, thing):
        return
    if thing.valuable:
        reducer = next((portrait(scene, name) for name in reducers_in_hand(scene)), None)
        raise Refusal(Why.HANDS_FULL, reducer, HANDS)
    raise Refusal(Why.HOLDING_ONE, portrait(scene, held(scene, valuable=False)[0]))


def enter_in_ledger(scene: Scene, thing: Thing) -> None:
    """11.9."""
    scene.world.ledger[thing.id] = LedgerEntry(scene.plan.places[thing.place].sheet, *thing.point)


def lift(scene: Scene, name: str, where: Where = Where.HELD) -> None:
    """Take up a thing, wherever it was."""
    world, thing = scene.world, original(scene, name)
    if world.items.pop(name, None) is None:
        if thing.valuable:
            enter_in_ledger(scene, thing)
        else:
            world.borrowed.add(thing.id)
    world.items[name] = Item(where)
    world.seen.add(thing.id)
    for other, item in world.items.items():
        if item.where is Where.SHRUNK and item.parent == name:
            world.items[other] = Item(Where.STORED)


def _would_pile_up(scene: Scene, name: str, spot: Spot) -> bool:
    """An ordinary thing thrown down a pit waits there to be found, but one copy is enough."""
    thing = original(scene, name)
    return not (thing.valuable or spot.place == scene.spot.place) and any(
        item.spot and item.spot.place == spot.place and original(scene, other) is thing
        for other, item in scene.world.items.items()
    )


def part_with(scene: Scene, name: str, spot: Spot | None = None, parent: str = "") -> None:
    """Put a carried thing down, or with no spot lose it. The last reducer takes its contents."""
    items = scene.world.items
    del items[name]
    if spot and not _would_pile_up(scene, name, spot):
        items[name] = Item(Where.LYING, spot._replace(heading=0), parent)
    for other, item in list(items.items()):
        stranded = item.where is Where.STORED and not can_store(scene)
        if stranded and name in items:
            items[other] = Item(Where.SHRUNK, parent=name)
        elif stranded or (item.where is Where.SHRUNK and item.parent not in items):
            del items[other]


def receive(scene: Scene, thing: Thing, giver: Seen | None = None) -> None:
    """A gift or a prize goes into the hand, else into the reducer, else onto the floor."""
    name = objects.shown_id(scene, thing)
    has_room = has_a_hand_for(scene, thing)
    stored = not has_room and thing.valuable and can_store(scene)
    lift(scene, name, Where.STORED if stored else Where.HELD)
    if not (has_room or stored):
        scene.world.items[name] = Item(Where.LYING, scene.spot._replace(heading=0))
    deed = Deed.RECEIVED if has_room or stored else Deed.RECEIVED_AT_FEET
    scene.tell(Did(deed, portrait(scene, name), giver))


def hand_over_once(scene: Scene, names: tuple[str, ...], giver: Seen | None) -> None:
    """11.7: once until a restoration."""
    for thing in (scene.plan.things[name] for name in names):
        if thing.id not in scene.world.ledger and thing.id not in scene.world.removed:
            receive(scene, thing, giver)
            enter_in_ledger(scene, thing)


def lose_all(scene: Scene) -> tuple[Appearance, ...]:
    """9.2. Returns the valuables that vanished."""
    lost = []
    for name in objects.carried(scene):
        thing = original(scene, name)
        if not (thing.valuable and scene.body.self_reducer):
            del scene.world.items[name]
            if thing.valuable:
                lost.append(thing.look)
    return tuple(lost)


def reset_games(scene: Scene) -> None:
    """13.3."""
    luck, world = scene.state.luck, scene.world
    for game in filter(None, (scene.plan.things[name].game for name in luck.played)):
        world.locks.pop(game.door, None)
        world.opened.pop(game.door, None)
        for prize in game.prizes:
            world.ledger.pop(prize, None)
    luck.played.clear()
    luck.resets += 1


def restore(scene: Scene) -> None:
    """12.5."""
    reset_games(scene)
    scene.world.ledger.clear()
    scene.tell(Happened(Notice.RESTORATION))

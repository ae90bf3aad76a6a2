"""What the player carries, the ledger, and restoration (section 11 and rule 12.5)."""

from ...plan.model.figures import numbers
from ...plan.model.plan import Spot
from ...plan.model.things import Appearance, Thing
from ..core import objects
from ..core.objects import original
from ..core.state import Item, LedgerEntry, Where
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Happened, Notice, Seen, Why
from ..perception.survey import view_of

HANDS: int = numbers("valuables").hands


def held(turn: Turn, *, valuable: bool) -> list[str]:
    return [
        name
        for name, item in turn.world.items.items()
        if item.where is Where.HELD and original(turn, name).valuable == valuable
    ]


def reducers_in_hand(turn: Turn) -> list[str]:
    return [n for n in held(turn, valuable=True) if original(turn, n).look.kind == "reducer"]


def can_store(turn: Turn) -> bool:
    return turn.body.self_reducer or bool(reducers_in_hand(turn))


def stores_automatically(turn: Turn) -> bool:
    """A guided player, or one whose reducer is already in use, need not be told to store."""
    in_use = any(item.where is Where.STORED for item in turn.world.items.values())
    return turn.body.self_reducer or in_use or (turn.guided and can_store(turn))


def has_a_hand_for(turn: Turn, thing: Thing) -> bool:
    """Rule 11.3."""
    return len(held(turn, valuable=thing.valuable)) < (HANDS if thing.valuable else 1)


def require_a_free_hand(turn: Turn, thing: Thing) -> None:
    if has_a_hand_for(turn, thing):
        return
    if thing.look.kind == "reducer" and not can_store(turn):
        raise Refusal(Why.NO_HAND_FOR_REDUCER)
    if thing.valuable:
        reducer = next((view_of(turn, name) for name in reducers_in_hand(turn)), None)
        raise Refusal(Why.HANDS_FULL, reducer, HANDS)
    raise Refusal(Why.HOLDING_ONE, view_of(turn, held(turn, valuable=False)[0]))


def enter_in_ledger(turn: Turn, thing: Thing) -> None:
    """Rule 11.9."""
    turn.world.ledger[thing.id] = LedgerEntry(turn.plan.places[thing.place].sheet, *thing.point)


def pick_up(turn: Turn, name: str, where: Where = Where.HELD) -> None:
    world, thing = turn.world, original(turn, name)
    if world.items.pop(name, None) is None:
        if thing.valuable:
            enter_in_ledger(turn, thing)
        else:
            world.borrowed.add(thing.id)
    world.items[name] = Item(where)
    world.seen.add(thing.id)
    for other, item in world.items.items():
        if item.where is Where.SHRUNK and item.parent == name:
            world.items[other] = Item(Where.STORED)


def _would_pile_up(turn: Turn, name: str, spot: Spot) -> bool:
    """An ordinary thing thrown down a pit waits there to be found, but one copy is enough."""
    thing = original(turn, name)
    return not (thing.valuable or spot.place == turn.spot.place) and any(
        item.spot and item.spot.place == spot.place and original(turn, other) is thing
        for other, item in turn.world.items.items()
    )


def part_with(turn: Turn, name: str, spot: Spot | None = None, parent: str = "") -> None:
    """Put a carried thing down, or with no spot lose it. The last reducer takes its contents."""
    items = turn.world.items
    del items[name]
    if spot and not _would_pile_up(turn, name, spot):
        items[name] = Item(Where.LYING, spot._replace(heading=0), parent)
    for other, item in list(items.items()):
        stranded = item.where is Where.STORED and not can_store(turn)
        if stranded and name in items:
            items[other] = Item(Where.SHRUNK, parent=name)
        elif stranded or (item.where is Where.SHRUNK and item.parent not in items):
            del items[other]


def receive(turn: Turn, thing: Thing, giver: Seen | None = None) -> None:
    """A gift or a prize goes into the hand, else into the reducer, else onto the floor."""
    name = objects.shown_id(turn, thing)
    has_room = has_a_hand_for(turn, thing)
    stored = not has_room and thing.valuable and can_store(turn)
    pick_up(turn, name, Where.STORED if stored else Where.HELD)
    if not (has_room or stored):
        turn.world.items[name] = Item(Where.LYING, turn.spot._replace(heading=0))
    deed = Deed.RECEIVED if has_room or stored else Deed.RECEIVED_AT_FEET
    turn.tell(Did(deed, view_of(turn, name), giver))


def hand_over_once(turn: Turn, names: tuple[str, ...], giver: Seen | None) -> None:
    """Rule 11.7: once until a restoration."""
    for thing in (turn.plan.things[name] for name in names):
        if thing.id not in turn.world.ledger and thing.id not in turn.world.removed:
            receive(turn, thing, giver)
            enter_in_ledger(turn, thing)


def lose_all(turn: Turn) -> tuple[Appearance, ...]:
    """Rule 9.2. Returns the valuables that vanished."""
    lost = []
    for name in objects.carried(turn):
        thing = original(turn, name)
        if not (thing.valuable and turn.body.self_reducer):
            del turn.world.items[name]
            if thing.valuable:
                lost.append(thing.look)
    return tuple(lost)


def reset_games(turn: Turn) -> None:
    """Rule 13.3."""
    luck, world = turn.state.luck, turn.world
    for game in filter(None, (turn.plan.things[name].game for name in luck.played)):
        world.locks.pop(game.door, None)
        world.opened.pop(game.door, None)
        for prize in game.prizes:
            world.ledger.pop(prize, None)
    luck.played.clear()
    luck.resets += 1


def restore(turn: Turn) -> None:
    """Rule 12.5."""
    reset_games(turn)
    turn.world.ledger.clear()
    turn.tell(Happened(Notice.RESTORATION))

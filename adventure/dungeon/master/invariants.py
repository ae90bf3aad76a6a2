"""What must be true between any two turns. A restored game is held to it too."""

from collections.abc import Iterator

from ..plan.model.plan import Form, Plan, Spot
from ..plan.model.points import is_inside
from .core import objects
from .core.state import Where
from .core.turn import Turn
from .creatures.meals import is_prize
from .hazards import air
from .things import valuables

# How many numbers say what has been seen of a place.
_EXTENTS = {Form.AREA: (0, 4), Form.LINE: (2,), Form.SHAFT: (0,)}


def broken_invariants(turn: Turn) -> list[str]:
    """The names of those that fail. The later ones make sense only if every id is the plan's."""
    failed = [name for name, is_true in _of_names(turn) if not is_true]
    return failed or [name for name, is_true in _of_rules(turn) if not is_true]


def _is_in_plan(plan: Plan, spot: Spot) -> bool:
    place = plan.places.get(spot.place)
    if place is None:
        return False
    if place.shaft:
        return 0 <= spot.depth <= place.shaft.limit and spot.point == place.points[0]
    return spot.depth == 0 and is_inside(place, spot.point)


def _of_names(turn: Turn) -> Iterator[tuple[str, bool]]:
    plan, state, memory = turn.plan, turn.state, turn.memory
    world, course, creatures, luck = state.world, state.course, state.creatures, state.luck
    spots = [course.spot, course.entry, course.sheet_entry, *course.passed, *memory.forks.values()]
    spots += [chase.spot for chase in creatures.chases.values()]
    spots += [item.spot for item in world.items.values() if item.spot]
    yield "every spot is in its place", all(_is_in_plan(plan, spot) for spot in spots)
    things = [*map(objects.plan_id, world.items), *world.ledger, *filter(None, [course.inside])]
    things += [item.parent for item in world.items.values() if item.spot and item.parent]
    yield "every thing is the plan's", all(name in plan.things for name in things)
    pursuers = (plan.things.get(name) for name in creatures.chases)
    yield "only creatures give chase", all(thing and thing.creature for thing in pursuers)
    games = (plan.things.get(name) for name in (*luck.played, *filter(None, [luck.game_on_offer])))
    yield "only games are played", all(thing and thing.game for thing in games)
    yield "every prize is on the table of meals", all(map(is_prize, luck.prizes))
    extents = memory.extents.items()
    yield "every place charted is the plan's", all(_fits(plan, *extent) for extent in extents)


def _fits(plan: Plan, place: str, extent: tuple[float, ...]) -> bool:
    return place in plan.places and len(extent) in _EXTENTS[plan.places[place].form]


def _of_rules(turn: Turn) -> Iterator[tuple[str, bool]]:
    state = turn.state
    body, luck = state.body, state.luck
    yield "the player is alive", body.lives >= 1 and body.power >= 1 and 0 < body.speed < 10**6
    yield "the clock is not negative", state.clock >= 0
    yield "breath is not overdrawn", 0 <= body.breath_used <= air.BREATH
    yield "no wound outlasts its time", all(until >= state.clock for until in body.wounds.values())
    yield from _of_items(turn)
    yield "the dead give no chase", state.creatures.dead.isdisjoint(state.creatures.chases)
    yield "an encounter is in a risk zone", not luck.encounter or turn.place.risk is not None
    yield "risk builds up only in a zone", not luck.zone_seconds or turn.place.risk is not None
    yield "a prize on offer exists", not luck.prize_on_offer or bool(luck.prizes)


def _of_items(turn: Turn) -> Iterator[tuple[str, bool]]:
    items = turn.world.items
    precious, ordinary = (len(valuables.held(turn, valuable=sort)) for sort in (True, False))
    yield "no more is held than fits the hands", precious <= valuables.HANDS and ordinary <= 1
    stored = [name for name, item in items.items() if item.where is Where.STORED]
    yield "only valuables are stored", all(objects.original(turn, n).valuable for n in stored)
    yield "nothing is stored without a reducer", not stored or valuables.can_store(turn)
    placed = ((item.where is Where.LYING) == (item.spot is not None) for item in items.values())
    yield "only what lies has a spot", all(placed)

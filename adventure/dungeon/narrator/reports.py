"""Status, inventory and ledger."""

from collections.abc import Iterator

from ....common.language import tr
from ..master.observation import Observation, Status, ThingView
from . import quantities
from .grammar.nouns import Noun
from .names import noun_of
from .prose import joined, say
from .references import counted, with_label


def status_report(status: Status) -> str:
    return "\n".join(_status_lines(status))


def time_report(status: Status) -> str:
    clock = quantities.clock(status.clock)
    if not status.options.nights:
        return say("dungeon.status.endless_day", clock=clock)
    key = "dungeon.status.day" if status.is_day else "dungeon.status.night"
    return say(key, clock=clock, left=quantities.duration(status.phase_left))


def self_report(status: Status) -> str:
    state = "wounded" if status.wounds else "strong" if status.power > 10**9 else "well"
    naked = "" if status.clothed else say("dungeon.status.unclothed")
    return joined([say(f"dungeon.self.{state}"), naked])


def inventory_report(observation: Observation) -> str:
    lines = []
    if observation.carried:
        things = counted(map(_held, observation.carried))
        lines.append(say("dungeon.inventory.carried", things=things))
    if observation.stored:
        where = "self" if observation.status.self_reducer else "reducer"
        things = counted(map(_held, observation.stored))
        lines.append(say(f"dungeon.inventory.{where}", things=things))
    return joined(lines) or say("dungeon.inventory.empty")


def ledger_report(status: Status) -> str:
    if not status.ledger:
        return say("dungeon.ledger.empty")
    things = counted(with_label(noun_of(look), look) for look in status.ledger)
    return say("dungeon.ledger.listed", things=things)


def _held(thing: ThingView) -> Noun:
    noun = with_label(noun_of(thing.look), thing.look)
    return noun.tagged(tr("dungeon.inventory.alight", thing=noun)) if thing.shining else noun


def _status_lines(status: Status) -> Iterator[str]:
    yield say("dungeon.status.main", lives=status.lives, power=quantities.exact_power(status.power))
    running, swimming = map(quantities.speed, (status.running, status.swimming))
    yield say("dungeon.status.speeds", running=running, swimming=swimming, climbing=swimming)
    yield joined([say("dungeon.status.breath", seconds=status.breath), _canister(status)])
    yield time_report(status)
    for part, seconds in status.wounds:
        wound = tr(f"dungeon.status.wound_{part}")
        yield say("dungeon.status.wound", wound=wound, left=quantities.duration(seconds))
    if not status.clothed:
        yield say("dungeon.status.unclothed")
    if status.self_reducer:
        yield say("dungeon.status.self_reducer")
    for food, points in status.meal_points:
        if points:
            yield say("dungeon.meal.points", food=tr(f"dungeon.food.{food}"), points=points)
    if status.deaths:
        yield say("dungeon.status.deaths", deaths=status.deaths)
    if status.first_victory is not None:
        yield say("dungeon.status.victory", clock=quantities.clock(status.first_victory))


def _canister(status: Status) -> str:
    if status.canister_air is None:
        return say("dungeon.status.endless_air")
    return say("dungeon.status.air", seconds=status.canister_air) if status.canister_air else ""

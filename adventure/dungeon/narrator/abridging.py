"""Leaves out the events that go without saying, such as crossing a room to open a cupboard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...words import fold
from ..master import events as told
from ..master.events import Deed, Event, Notice, Stop, has_deed, has_stop
from ..master.observation import SHAFTS, Light, View, WayKind, WayView
from .names import kind_noun
from .prose import plan_text

A_FEW_STEPS = 20


def abridged(events: Sequence[Event]) -> Iterator[Event]:
    events = list(_without_lamplight_after_a_win(events))
    for before, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
        if isinstance(event, told.Moved) and _is_on_the_way(event, following):
            if event.distance >= A_FEW_STEPS:
                yield replace(event, stop=Stop.ARRIVED, target=None)
        elif isinstance(event, told.Described) and has_stop([before], Stop.BEND):
            yield _without_the_bend(event)
        elif isinstance(event, told.Described) and isinstance(following, told.Won):
            if event.view.text:
                yield replace(event, view=replace(event.view, ways=()))
        elif isinstance(event, told.Examined) and isinstance(following, told.Glimpsed):
            yield _without_clues_in(event, following.view)
        elif isinstance(event, told.PhaseChanged) and any(map(_tells_the_light, events)):
            yield replace(event, light=Light.GENERAL)
        elif not (_is_part_of_passing(event, following) or _repeats_the_plan(event, before)):
            yield event


def _without_lamplight_after_a_win(events: Sequence[Event]) -> Iterator[Event]:
    """The ending may just have spoken of daylight."""
    has_won = False
    for event in events:
        has_won |= isinstance(event, told.Won)
        if has_won and isinstance(event, told.Described) and event.view.light is Light.LAMP:
            event = replace(event, view=replace(event.view, light=Light.GENERAL))
        yield event


def _is_part_of_passing(event: Event, following: Event | None) -> bool:
    """Opening a door on the way through it, or getting into a shaft on the way down it."""
    if isinstance(event, told.Did) and event.deed is Deed.PASSED:
        return getattr(event.thing, "kind", None) in SHAFTS
    return has_deed([event], Deed.OPENED) and has_deed([following], Deed.PASSED)


def _without_clues_in(event: told.Examined, beyond: View) -> told.Examined:
    if not isinstance(event.thing, WayView):
        return event
    repeated = {beyond.clue, *(thing.clue for thing in beyond.things)}
    clues = tuple(clue for clue in event.thing.clues if clue not in repeated)
    return replace(event, thing=replace(event.thing, clues=clues))


def _tells_the_light(event: Event) -> bool:
    return isinstance(event, told.Described) and event.occasion != "halt"


def _repeats_the_plan(event: Event, before: Event | None) -> bool:
    """A journey, or a door's appearing, that the plan's own words have just told of."""
    if event == told.Happened(Notice.TELEPORTED):
        return isinstance(before, told.Told)
    if not (isinstance(event, told.Found) and isinstance(before, told.Told)) or event.searched:
        return False
    text = fold(plan_text(before.text))
    heads = (fold(kind_noun(seen.look.kind).form("bare")) for seen in event.things)
    return all(isinstance(seen, WayView) for seen in event.things) and all(h in text for h in heads)


def _is_on_the_way(move: told.Moved, following: Event | None) -> bool:
    """Whether the move needs no telling of where it ends, since what follows makes that plain."""
    is_last = following is None or isinstance(following, told.Described)
    was_asked_for = move.target is not None and not move.is_incidental
    return move.stop in (Stop.ARRIVED, Stop.DOOR) and not (is_last or was_asked_for)


def _without_the_bend(event: told.Described) -> told.Described:
    """The move has told of the only way on."""
    ways = tuple(way for way in event.view.ways if way.kind is not WayKind.BRANCH)
    return replace(event, view=replace(event.view, ways=ways))

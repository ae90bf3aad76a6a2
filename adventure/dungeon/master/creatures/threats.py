"""When a creature strikes or gives chase, and what follows (rules 8.3 to 8.6)."""

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, PlaceKind, Spot
from ...plan.model.points import footing
from ...plan.model.script import Cue
from ...plan.model.things import Boundary, Creature, Thing
from ..core import body, chance, objects
from ..core.body import Harm
from ..core.geometry import Route, gap, in_line_of_sight, path_within, reported, route, span
from ..core.state import Chase
from ..core.turn import Killed, Turn
from ..events import Cause, Closing, Deed, Did
from ..perception.survey import view_of
from ..perception.visibility import is_active
from ..scripts import reactions

_RULES = numbers("threats")
_TOLERANCE = 1e-3


def creature_of(thing: Thing) -> Creature:
    assert thing.creature
    return thing.creature


def is_dangerous(thing: Thing) -> bool:
    return creature_of(thing).is_dangerous


def is_within(turn: Turn, boundary: Boundary, thing: Thing, spot: Spot, margin: float) -> bool:
    """Whether the spot is on the creature's side. The line itself is, with a positive margin."""
    places = turn.plan.places
    if boundary.stretch and spot.place == boundary.stretch[0]:
        along = shapes.locate(spot.point, places[spot.place].points).along
        return boundary.stretch[1] - margin < along < boundary.stretch[2] + margin
    if places[spot.place].sheet == places[thing.place].sheet:
        if boundary.radius is not None:
            return gap(objects.post_of(thing), spot) < boundary.radius + margin
        if boundary.line:
            return shapes.side_of(spot.point, *boundary.line) > -margin
    return spot.place in boundary.places


def is_past_stop_line(turn: Turn, thing: Thing, spot: Spot) -> bool:
    stop = creature_of(thing).stop
    return stop is not None and not is_within(turn, stop, thing, spot, -_TOLERANCE)


def is_in_trigger_area(turn: Turn, thing: Thing, spot: Spot, before: Spot | None = None) -> bool:
    """Rule 8.4. With `before`, a fixed creature also gets whoever passed within reach since."""
    creature, post = creature_of(thing), objects.post_of(thing)
    if is_past_stop_line(turn, thing, spot):
        return False
    at_home = spot.place == thing.place
    if trigger := creature.trigger:
        by_name = trigger.radius is None and trigger.line is None
        close = by_name or at_home or in_line_of_sight(turn.index, post, spot)
        return close and is_within(turn, trigger, thing, spot, _TOLERANCE)
    distance = gap(post, spot)
    if creature.reach is not None:
        if before and before.depth == spot.depth == post.depth:
            distance = shapes.distance_to_segment(post.point, before.point, spot.point)
        near = distance <= creature.reach
    elif turn.plan.places[thing.place].kind is PlaceKind.ROOM and not creature.ambush:
        return at_home
    elif objects.is_hidden(turn, thing) or distance < _RULES.unseen:
        return distance < _RULES.unseen and spot.place in turn.index.in_view[thing.place]
    else:
        near = distance <= _RULES.in_view
    return near and in_line_of_sight(turn.index, post, spot)


def is_on_watch(turn: Turn, thing: Thing) -> bool:
    creatures, name = turn.state.creatures, thing.id
    if not (creature_of(thing).lethal or name in creatures.provoked) or not is_active(turn, thing):
        return False
    if creatures.resting.get(name, 0) > turn.state.clock:
        return False
    off_watch = (creatures.calmed, creatures.given_up, creatures.spared, creatures.chases)
    return not any(name in each for each in off_watch)


def can_harm(turn: Turn, thing: Thing) -> bool:
    outmatched = body.is_immune(turn.body.power, creature_of(thing).power)
    return is_dangerous(thing) and is_on_watch(turn, thing) and not outmatched


def watch(turn: Turn, before: Spot | None = None) -> None:
    """Let every threat act that the player's position, or their last step, sets off."""
    creatures = turn.state.creatures
    for thing in turn.index.watchers[turn.spot.place]:
        if not is_on_watch(turn, thing):
            continue
        if creature_of(thing).ambush and thing.id not in creatures.provoked:
            triggered = before is not None and _turns_away(turn, thing, before)
        else:
            triggered = is_in_trigger_area(turn, thing, turn.spot, before)
        if not triggered:
            creatures.outrun.discard(thing.id)
        elif thing.id not in creatures.outrun:
            rouse(turn, thing)


def _turns_away(turn: Turn, thing: Thing, before: Spot) -> bool:
    """Rule 8.5."""
    post = objects.post_of(thing)
    return (
        gap(post, before) <= _RULES.in_view
        and gap(post, turn.spot) > gap(post, before) + _TOLERANCE
        and in_line_of_sight(turn.index, post, before)
        and not is_past_stop_line(turn, thing, turn.spot)
    )


def hear_door(turn: Turn, gate: Gate) -> None:
    """Rule 8.4: opening a room's door sets off what lives there."""
    if turn.plan.places[gate.there.place].kind is not PlaceKind.ROOM:
        return
    for thing in turn.index.creatures[gate.there.place]:
        creature = creature_of(thing)
        waits = creature.ambush or creature.trigger or creature.reach is not None
        if not waits and is_dangerous(thing) and is_on_watch(turn, thing):
            rouse(turn, thing)


def way_to_player(turn: Turn, spot: Spot) -> Route | None:
    """Rule 8.6: pursuers open unlocked doors, and keep to their sheet and out of shafts."""
    sheet = turn.plan.places[spot.place].sheet

    def cost(gate: Gate) -> float | None:
        usable = gate.link and turn.plan.places[gate.there.place].sheet == sheet
        return 0 if usable and objects.is_passable(turn, gate) else None

    return route(turn.index, spot, turn.spot, cost)


def rouse(turn: Turn, thing: Thing) -> None:
    """A fixed threat strikes at once. A mobile one is announced, and waits for the next action."""
    creatures = turn.state.creatures
    if creature_of(thing).reach is not None:
        strike(turn, thing)
        return
    post = objects.post_of(thing)
    post = post._replace(point=footing(turn.plan.places[thing.place], thing.point))
    way = None if is_past_stop_line(turn, thing, turn.spot) else way_to_player(turn, post)
    if way and thing.id not in creatures.chases:
        _reveal(turn, thing)
        creatures.chases[thing.id] = Chase(post, way.length)
        turn.just_alerted.add(thing.id)
        if not body.is_immune(turn.body.power, creature_of(thing).power):
            turn.meet_danger(thing.signs.clue)
        turn.alarm(Did(Deed.ALERTED, view_of(turn, thing.id)))


def _reveal(turn: Turn, thing: Thing) -> None:
    turn.world.revealed.add(thing.id)
    turn.world.seen.add(thing.id)


def provoke(turn: Turn, thing: Thing) -> None:
    """Rule 10.4."""
    creatures = turn.state.creatures
    creatures.calmed.discard(thing.id)
    if thing.id not in creatures.provoked:
        creatures.provoked.add(thing.id)
        turn.tell(Did(Deed.PROVOKED, view_of(turn, thing.id)))


def set_on(turn: Turn, thing: Thing) -> None:
    """Provoke a creature. A dangerous one that can move gives chase."""
    provoke(turn, thing)
    if is_dangerous(thing) and creature_of(thing).reach is None and is_on_watch(turn, thing):
        rouse(turn, thing)


def _harm_by(turn: Turn, creature: Creature) -> Harm:
    harm = body.harm_from(turn.body.power, creature.power)
    if harm is Harm.NONE or not creature.is_dangerous:
        return Harm.NONE
    if not creature.lethal and creature.malice <= _RULES.wounding_up_to:
        return Harm.WOUND
    if creature.outcomes[0] < 100:
        return body.by_outcomes(creature.outcomes, chance.roll(turn, 100), harm)
    return harm


def strike(turn: Turn, thing: Thing) -> None:
    """The creature reaches the player (rule 8.3)."""
    creature, creatures = creature_of(thing), turn.state.creatures
    creatures.chases.pop(thing.id, None)
    creatures.resting[thing.id] = turn.state.clock + _RULES.rest
    _reveal(turn, thing)
    if reactions.is_replaced(turn, thing.id, Cue.CONTACT):
        return
    reactions.follow(turn, thing.id, Cue.CONTACT)
    harm = _harm_by(turn, creature)
    if harm is Harm.NONE:
        if body.is_immune(turn.body.power, creature.power):
            creatures.given_up.add(thing.id)
        turn.tell(Did(Deed.HARMLESS, view_of(turn, thing.id)))
        turn.woken = True
    cause = Cause.CREATURE if thing.look.alive else Cause.TRAP
    death = Killed(cause, thing.look, creature.power, thing.signs)
    death.is_safe = lambda spot: not is_in_trigger_area(turn, thing, spot)
    body.inflict(turn, harm, death)


def end_rests(turn: Turn) -> None:
    resting = turn.state.creatures.resting
    for name in [name for name, until in resting.items() if until <= turn.state.clock]:
        del resting[name]


def reset_on_leaving_sheet(turn: Turn) -> None:
    """Rules 8.8 and 10.4: the player has left the sheet."""
    creatures = turn.state.creatures
    for each in (creatures.dead, creatures.provoked, creatures.given_up, creatures.outrun):
        each.clear()
    creatures.resting.clear()


def top_speed(turn: Turn, thing: Thing) -> float:
    """Rule 8.2."""
    return float(creature_of(thing).speed or turn.body.speed + _RULES.lead)


def next_contact(turn: Turn) -> int | None:
    """The seconds for which every chase just goes on, if the player stays on the spot."""
    spans = []
    for name, chase in turn.state.creatures.chases.items():
        thing = turn.plan.things[name]
        way, speed = _open_way(turn, thing), top_speed(turn, thing)
        if name in turn.just_alerted:
            continue
        if way is None or _is_outrun(thing, way.length - speed - chase.first_gap):
            return 1
        spans.append(int(way.length / speed) - 1)
    return min(spans, default=None)


def pursue(turn: Turn, seconds: int) -> None:
    chases = turn.state.creatures.chases
    for name in list(chases):
        if name in turn.just_alerted or name not in chases:
            continue
        thing, chase = turn.plan.things[name], chases[name]
        way = _open_way(turn, thing)
        stride = top_speed(turn, thing) * seconds
        if way is None:
            _end_chase(turn, thing)
        elif way.length <= stride + _TOLERANCE:
            strike(turn, thing)
        elif _is_outrun(thing, way.length - stride - chase.first_gap):
            _end_chase(turn, thing)
        else:
            chases[name] = chase._replace(spot=_advanced(turn, chase.spot, way, stride))


def _open_way(turn: Turn, thing: Thing) -> Route | None:
    if is_past_stop_line(turn, thing, turn.spot):
        return None
    return way_to_player(turn, turn.state.creatures.chases[thing.id].spot)


def _is_outrun(thing: Thing, widening: float) -> bool:
    return creature_of(thing).stop is None and widening >= _RULES.escape - _TOLERANCE


def _end_chase(turn: Turn, thing: Thing) -> None:
    creatures = turn.state.creatures
    del creatures.chases[thing.id]
    if is_in_trigger_area(turn, thing, turn.spot):
        creatures.outrun.add(thing.id)
    turn.tell(Did(Deed.GAVE_UP, view_of(turn, thing.id)))


def _advanced(turn: Turn, spot: Spot, way: Route, stride: float) -> Spot:
    goal = turn.spot
    for gate in way.gates:
        length = span(turn.index, spot, gate.here)
        if length > stride:
            goal = gate.here
            break
        spot, stride = gate.there, stride - length
    if turn.plan.places[spot.place].form is Form.SHAFT:
        return spot._replace(depth=spot.depth + (stride if goal.depth > spot.depth else -stride))
    path = [spot.point, *path_within(turn.index, spot, goal.point)]
    return Spot(spot.place, shapes.point_along(path, stride)[0])


def report(turn: Turn) -> None:
    """At the end of a turn: which pursuers give up, and how near the others are."""
    for name in list(turn.state.creatures.chases):
        thing = turn.plan.things[name]
        way = _open_way(turn, thing)
        if way is None:
            _end_chase(turn, thing)
        elif name not in turn.just_alerted:
            turn.tell(Closing(view_of(turn, name), reported(way.length)))

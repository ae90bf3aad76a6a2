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
from ..core.turn import Killed, Scene
from ..events import Cause, Closing, Deed, Did
from ..perception.survey import portrait
from ..perception.visibility import is_active
from ..scripts import reactions

RULES = numbers("threats")
_HAIR = 1e-3


def nature(thing: Thing) -> Creature:
    assert thing.creature
    return thing.creature


def is_dangerous(thing: Thing) -> bool:
    return nature(thing).is_dangerous


def is_within(scene: Scene, boundary: Boundary, thing: Thing, spot: Spot, margin: float) -> bool:
    """Whether the spot is on the creature's side. The line itself is, with a positive margin."""
    places = scene.plan.places
    if boundary.stretch and spot.place == boundary.stretch[0]:
        along = shapes.locate(spot.point, places[spot.place].points).along
        return boundary.stretch[1] - margin < along < boundary.stretch[2] + margin
    if places[spot.place].sheet == places[thing.place].sheet:
        if boundary.radius is not None:
            return gap(objects.post_of(thing), spot) < boundary.radius + margin
        if boundary.line:
            return shapes.side_of(spot.point, *boundary.line) > -margin
    return spot.place in boundary.places


def is_past_stop_line(scene: Scene, thing: Thing, spot: Spot) -> bool:
    stop = nature(thing).stop
    return stop is not None and not is_within(scene, stop, thing, spot, -_HAIR)


def is_in_trigger_area(scene: Scene, thing: Thing, spot: Spot, before: Spot | None = None) -> bool:
    """8.4. With `before`, a fixed creature also gets whoever passed within reach since."""
    creature, post = nature(thing), objects.post_of(thing)
    if is_past_stop_line(scene, thing, spot):
        return False
    at_home = spot.place == thing.place
    if trigger := creature.trigger:
        by_name = trigger.radius is None and trigger.line is None
        close = by_name or at_home or in_line_of_sight(scene.atlas, post, spot)
        return close and is_within(scene, trigger, thing, spot, _HAIR)
    distance = gap(post, spot)
    if creature.reach is not None:
        if before and before.depth == spot.depth == post.depth:
            distance = shapes.distance_to_segment(post.point, before.point, spot.point)
        near = distance <= creature.reach
    elif scene.plan.places[thing.place].kind is PlaceKind.ROOM and not creature.ambush:
        return at_home
    elif objects.is_hidden(scene, thing) or distance < RULES.unseen:
        return distance < RULES.unseen and spot.place in scene.atlas.in_view[thing.place]
    else:
        near = distance <= RULES.in_view
    return near and in_line_of_sight(scene.atlas, post, spot)


def is_on_watch(scene: Scene, thing: Thing) -> bool:
    moods, name = scene.state.moods, thing.id
    if not (nature(thing).lethal or name in moods.provoked) or not is_active(scene, thing):
        return False
    if moods.resting.get(name, 0) > scene.state.clock:
        return False
    return not any(
        name in each for each in (moods.calmed, moods.given_up, moods.spared, moods.chases)
    )


def can_harm(scene: Scene, thing: Thing) -> bool:
    outmatched = body.is_immune(scene.body.power, nature(thing).power)
    return is_dangerous(thing) and is_on_watch(scene, thing) and not outmatched


def watch(scene: Scene, before: Spot | None = None) -> None:
    """Let every threat act that the player's position, or their last step, sets off."""
    moods = scene.state.moods
    for thing in scene.atlas.watchers[scene.spot.place]:
        if not is_on_watch(scene, thing):
            continue
        if nature(thing).ambush and thing.id not in moods.provoked:
            triggered = before is not None and _turns_away(scene, thing, before)
        else:
            triggered = is_in_trigger_area(scene, thing, scene.spot, before)
        if not triggered:
            moods.outrun.discard(thing.id)
        elif thing.id not in moods.outrun:
            rouse(scene, thing)


def _turns_away(scene: Scene, thing: Thing, before: Spot) -> bool:
    """8.5."""
    post = objects.post_of(thing)
    return (
        gap(post, before) <= RULES.in_view
        and gap(post, scene.spot) > gap(post, before) + _HAIR
        and in_line_of_sight(scene.atlas, post, before)
        and not is_past_stop_line(scene, thing, scene.spot)
    )


def hear_door(scene: Scene, gate: Gate) -> None:
    """8.4: opening a room's door sets off what lives there."""
    if scene.plan.places[gate.there.place].kind is not PlaceKind.ROOM:
        return
    for thing in scene.atlas.creatures[gate.there.place]:
        creature = nature(thing)
        waits = creature.ambush or creature.trigger or creature.reach is not None
        if not waits and is_dangerous(thing) and is_on_watch(scene, thing):
            rouse(scene, thing)


def way_to_player(scene: Scene, spot: Spot) -> Route | None:
    """8.6: pursuers open unlocked doors, and keep to their sheet and out of shafts."""
    sheet = scene.plan.places[spot.place].sheet

    def toll(gate: Gate) -> float | None:
        usable = gate.link and scene.plan.places[gate.there.place].sheet == sheet
        return 0 if usable and objects.is_passable(scene, gate) else None

    return route(scene.atlas, spot, scene.spot, toll)


def rouse(scene: Scene, thing: Thing) -> None:
    """A fixed threat strikes at once. A mobile one is announced, and waits for the next action."""
    moods = scene.state.moods
    if nature(thing).reach is not None:
        strike(scene, thing)
        return
    post = objects.post_of(thing)
    post = post._replace(point=footing(scene.plan.places[thing.place], thing.point))
    way = None if is_past_stop_line(scene, thing, scene.spot) else way_to_player(scene, post)
    if way and thing.id not in moods.chases:
        _come_out(scene, thing)
        moods.chases[thing.id] = Chase(post, way.length)
        scene.just_alerted.add(thing.id)
        scene.alarm(Did(Deed.ALERTED, portrait(scene, thing.id)))


def _come_out(scene: Scene, thing: Thing) -> None:
    scene.world.revealed.add(thing.id)
    scene.world.seen.add(thing.id)


def provoke(scene: Scene, thing: Thing) -> None:
    """10.4."""
    moods = scene.state.moods
    moods.calmed.discard(thing.id)
    if thing.id not in moods.provoked:
        moods.provoked.add(thing.id)
        scene.tell(Did(Deed.PROVOKED, portrait(scene, thing.id)))


def set_on(scene: Scene, thing: Thing) -> None:
    """Provoke a creature, which comes for the player if it is of that sort."""
    provoke(scene, thing)
    if is_dangerous(thing) and nature(thing).reach is None and is_on_watch(scene, thing):
        rouse(scene, thing)


def _harm_by(scene: Scene, creature: Creature) -> Harm:
    harm = body.harm_from(scene.body.power, creature.power)
    if harm is Harm.NONE or not creature.is_dangerous:
        return Harm.NONE
    if not creature.lethal and creature.malice <= RULES.wounding_up_to:
        return Harm.WOUND
    if creature.outcomes[0] < 100:
        return body.by_outcomes(creature.outcomes, chance.roll(scene, 100), harm)
    return harm


def strike(scene: Scene, thing: Thing) -> None:
    """The creature reaches the player (8.3)."""
    creature, moods = nature(thing), scene.state.moods
    moods.chases.pop(thing.id, None)
    moods.resting[thing.id] = scene.state.clock + RULES.rest
    _come_out(scene, thing)
    if reactions.is_replaced(scene, thing.id, Cue.CONTACT):
        return
    reactions.follow(scene, thing.id, Cue.CONTACT)
    harm = _harm_by(scene, creature)
    if harm is Harm.NONE:
        if body.is_immune(scene.body.power, creature.power):
            moods.given_up.add(thing.id)
        scene.tell(Did(Deed.HARMLESS, portrait(scene, thing.id)))
        scene.woken = True
    death = Killed(
        Cause.CREATURE if thing.look.alive else Cause.TRAP,
        thing.look,
        creature.power,
        thing.signs.clue,
        thing.signs.epitaph,
        lambda spot: not is_in_trigger_area(scene, thing, spot),
    )
    body.inflict(scene, harm, death)


def next_waking(scene: Scene) -> int | None:
    clock = scene.state.clock
    return min((until - clock for until in scene.state.moods.resting.values()), default=None)


def end_rests(scene: Scene) -> None:
    resting = scene.state.moods.resting
    for name in [name for name, until in resting.items() if until <= scene.state.clock]:
        del resting[name]


def forget_sheet(scene: Scene) -> None:
    """8.8 and 10.4: the player has left the sheet."""
    moods = scene.state.moods
    for each in (moods.dead, moods.provoked, moods.given_up, moods.outrun, moods.resting):
        each.clear()


_CONTACT = 1e-3


def top_speed(scene: Scene, thing: Thing) -> float:
    """8.2."""
    return float(nature(thing).speed or scene.body.speed + RULES.lead)


def pursue(scene: Scene) -> None:
    """One second of every chase."""
    chases = scene.state.moods.chases
    for name in list(chases):
        if name in scene.just_alerted or name not in chases:
            continue
        thing, chase = scene.plan.things[name], chases[name]
        way = _open_way(scene, thing)
        stride = top_speed(scene, thing)
        if way is None:
            give_up(scene, thing)
        elif way.length <= stride + _CONTACT:
            strike(scene, thing)
        elif _is_outrun(thing, way.length - stride - chase.first_gap):
            give_up(scene, thing)
        else:
            chases[name] = chase._replace(spot=_advanced(scene, chase.spot, way, stride))


def _open_way(scene: Scene, thing: Thing) -> Route | None:
    if is_past_stop_line(scene, thing, scene.spot):
        return None
    return way_to_player(scene, scene.state.moods.chases[thing.id].spot)


def _is_outrun(thing: Thing, widening: float) -> bool:
    return nature(thing).stop is None and widening >= RULES.escape - _CONTACT


def give_up(scene: Scene, thing: Thing) -> None:
    moods = scene.state.moods
    del moods.chases[thing.id]
    if is_in_trigger_area(scene, thing, scene.spot):
        moods.outrun.add(thing.id)
    scene.tell(Did(Deed.GAVE_UP, portrait(scene, thing.id)))


def _advanced(scene: Scene, spot: Spot, way: Route, stride: float) -> Spot:
    goal = scene.spot
    for gate in way.gates:
        length = span(scene.atlas, spot, gate.here)
        if length > stride:
            goal = gate.here
            break
        spot, stride = gate.there, stride - length
    if scene.plan.places[spot.place].form is Form.SHAFT:
        return spot._replace(depth=spot.depth + (stride if goal.depth > spot.depth else -stride))
    path = [spot.point, *path_within(scene.atlas, spot, goal.point)]
    return Spot(spot.place, shapes.point_along(path, stride)[0])


def report(scene: Scene) -> None:
    """At the end of a turn: who has lost the trail, and how near the others are."""
    for name in list(scene.state.moods.chases):
        thing = scene.plan.things[name]
        way = _open_way(scene, thing)
        if way is None:
            give_up(scene, thing)
        elif name not in scene.just_alerted:
            scene.tell(Closing(portrait(scene, name), reported(way.length)))

"""Looking, listening, smelling and searching."""

from ...plan.model.script import Act, Cue
from ...plan.model.things import NO_SIGNS, Presence, Signs
from .. import clock, commands
from ..core import objects
from ..core.geometry import reported_depth
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Examined, Seen, Sensed, Why
from ..hazards.falls import shaft_of
from ..moving.doors import glimpse
from ..observation import ThingView
from ..scripts import reactions
from ..targets import find, perform, reach
from ..things.handling import doors_after_opening, tell_found, uncover
from .light import Sight
from .noticing import remember
from .survey import Survey, view_of
from .visibility import feeling_of, signs_in


def look(turn: Turn, _: commands.Look) -> None:
    turn.describe_here("look")


def examine(turn: Turn, command: commands.Examine) -> None:
    target = find(turn, command.target)
    if target.view.remembered:
        reach(turn, target)
        target = find(turn, command.target)

    def act() -> None:
        gate, thing = target.gate, target.thing
        contents = Survey(turn).within(target.id) if thing else ()
        depth = None
        if gate and gate.is_mouth and not objects.is_shut(turn, gate):
            depth, contents = _down_the_shaft(turn, target)
        remember(turn, contents if thing else ())
        turn.tell(Examined(target.view, contents, feeling_of(thing and thing.temperature), depth))
        if gate and gate.link and not objects.is_shut(turn, gate):
            turn.tell(glimpse(turn, gate.there, gate.way))

    perform(turn, target.id, Cue.EXAMINE, act, seconds=0)


def _down_the_shaft(turn: Turn, target: Target) -> tuple[int | None, tuple[ThingView, ...]]:
    """The depth and what lies there, if the bottom is lit."""
    assert target.gate and target.gate.shaft
    place, sight = target.gate.shaft, Sight(turn)
    shaft, rim = shaft_of(place), target.gate.there
    if shaft.depth is None or shaft.depth > sight.range_in(place.id):
        return None, ()
    if not sight.sees(rim, place.at_depth(shaft.depth)):
        return None, ()
    lying = (at for at in objects.things_in(turn, place.id) if sight.sees(rim, at.spot))
    return reported_depth(shaft.depth), tuple(view_of(turn, at.id) for at in lying if not at.parent)


def listen(turn: Turn, command: commands.Listen) -> None:
    _sense(turn, command.target, "sound", Cue.LISTEN)


def smell(turn: Turn, command: commands.Smell) -> None:
    _sense(turn, command.target, "smell", Cue.SMELL)


def _sense(turn: Turn, name: str | None, sense: str, cue: Cue) -> None:
    target = find(turn, name) if name else None
    owner = target.id if target else turn.spot.place
    if reactions.is_replaced(turn, owner, cue):
        return
    own, place = _origin_of_signs(turn, target)
    texts = (getattr(own, sense), *(signs_in(turn, place, sense) if place else ()))
    texts = tuple(filter(None, texts))
    medicine = sense == "smell" and bool(place) and turn.plan.places[place].surgery
    slot = len(turn.events)
    if not reactions.follow(turn, owner, cue) or texts or medicine:
        turn.events.insert(slot, Sensed(sense, texts, target.view if target else None, medicine))


def _origin_of_signs(turn: Turn, target: Target | None) -> tuple[Signs, str]:
    """The target's own signs, and the place whose signs come through it."""
    if target and target.thing:
        return NO_SIGNS if target.thing_view.dead else target.thing.signs, ""
    if target and target.gate:
        return target.gate.link.signs if target.gate.link else NO_SIGNS, target.gate.there.place
    return NO_SIGNS, target.edge.place if target and target.edge else turn.spot.place


def search(turn: Turn, command: commands.Search) -> None:
    target = find(turn, command.target) if command.target else None
    seconds = clock.DURATIONS.search
    if target and target.thing and (target.thing_view.parent or not target.thing.junk):
        reach(turn, target)
        perform(turn, target.id, Cue.SEARCH, lambda: _search_thing(turn, target), seconds=seconds)
    else:
        owner = target.id if target and target.gate else turn.spot.place
        perform(turn, owner, Cue.SEARCH, lambda: _search_place(turn), seconds=seconds)


def look_behind(turn: Turn, command: commands.LookBehind) -> commands.Command | None:
    """A plan tells of what is behind a thing in its event for moving it, or for searching it."""
    target = find(turn, command.target)
    if target.thing is None or target.spot is None:
        return commands.Examine(target.id)
    moving = reactions.first_holding(turn, reactions.candidates(turn, target.id, Cue.MOVE))
    if moving and any(effect.act is Act.REVEAL for effect in moving.effects):
        hidden = {effect.name for effect in moving.effects if effect.act is Act.REVEAL}
        if hidden - turn.world.revealed:
            return commands.Move(target.id)
    if reactions.is_written(turn, target.id, Cue.SEARCH):
        return commands.Search(target.id)
    if objects.is_living(turn, target.thing):
        return commands.Examine(target.id)
    reach(turn, target)
    clock.elapse(turn)
    uncover(turn, target.thing.id)
    found = [view for view in Survey(turn).within(target.id) if not view.junk]
    if found := tuple(view for view in found if view.id not in turn.world.seen):
        tell_found(turn, found, target.view, searched=True)
    else:
        turn.tell(Did(Deed.LOOKED_UNDER if command.under else Deed.LOOKED_BEHIND, target.view))
    return None


def _search_thing(turn: Turn, target: Target) -> None:
    thing = target.thing
    assert thing
    if objects.is_living(turn, thing):
        raise Refusal(Why.IS_ALIVE, target.view)
    shut = thing.closable and len(turn.world.opened.get(thing.id, ())) < thing.look.compartments
    doors = doors_after_opening(turn, target, None) if shut else None
    if doors and reactions.is_replaced(turn, thing.id, Cue.OPEN):
        return
    clock.work_for(turn, clock.DURATIONS.search)
    if doors:
        turn.world.opened[thing.id] = doors
    uncover(turn, thing.id)
    tell_found(turn, Survey(turn).within(target.id), target.view, searched=True)
    if doors:
        reactions.follow(turn, thing.id, Cue.OPEN)


def _search_place(turn: Turn) -> None:
    """It brings out hidden things and ways, and all that a filling holds."""
    clock.work_for(turn, clock.DURATIONS.search)
    place, world = turn.place, turn.world
    known = set(world.seen)
    uncover(turn, "")
    for gate in turn.index.gates[place.id]:
        if gate.built.presence is Presence.HIDDEN:
            world.revealed.add(gate.way)
            world.seen.add(gate.way)
    for placed in objects.things_in(turn, place.id):
        if placed.thing.in_filling or placed.thing.presence is Presence.HIDDEN:
            world.seen.add(placed.thing.id)
    survey = Survey(turn)
    found: list[Seen] = [
        view
        for view in (each.thing_view for each in survey.things)
        if not (view.parent or view.scenery)
        and (view.in_filling or view.junk or objects.plan_id(view.id) not in known)
    ]
    found += [way.view for name, way in survey.ways.items() if way.gate and name not in known]
    tell_found(turn, tuple(found), None, searched=True)

"""Looking, listening, smelling and searching."""

from ...plan.model.plan import Spot
from ...plan.model.script import Cue
from ...plan.model.things import NO_SIGNS, Presence, Signs
from .. import clock, commands
from ..core import objects
from ..core.geometry import reported_depth
from ..core.turn import Refusal, Scene
from ..events import Examined, Seen, Sensed, Why
from ..hazards.falls import shaft_of
from ..moving.doors import glimpse
from ..observation import ThingView
from ..scripts import reactions
from ..targets import Target, find, perform, reach
from ..things.handling import tell_found, uncover, unfasten
from .light import Sight
from .noticing import remember
from .survey import Survey, portrait
from .visibility import feeling_of, signs_in


def look(scene: Scene, _: commands.Look) -> None:
    scene.owe("look")


def examine(scene: Scene, command: commands.Examine) -> None:
    target = find(scene, command.target)
    if target.view.remembered:
        reach(scene, target)
        target = find(scene, command.target)

    def act() -> None:
        gate, thing = target.gate, target.thing
        contents = Survey(scene).within(target.id) if thing else ()
        depth = None
        if gate and gate.is_mouth and not objects.is_shut(scene, gate):
            depth, contents = _down_the_shaft(scene, target)
        remember(scene, contents if thing else ())
        scene.tell(Examined(target.view, contents, feeling_of(thing and thing.temperature), depth))
        if gate and gate.link and not objects.is_shut(scene, gate):
            scene.tell(glimpse(scene, gate.there, gate.way))

    perform(scene, target.id, Cue.EXAMINE, act, seconds=0)


def _down_the_shaft(scene: Scene, target: Target) -> tuple[int | None, tuple[ThingView, ...]]:
    """The depth and what lies there, if the bottom is lit."""
    assert target.gate and target.gate.shaft
    place, sight = target.gate.shaft, Sight(scene)
    shaft, rim = shaft_of(place), target.gate.there
    if shaft.depth is None or shaft.depth > sight.range_in(place.id):
        return None, ()
    if not sight.sees(rim, Spot(place.id, rim.point, 0, shaft.depth)):
        return None, ()
    lying = (at for at in objects.things_in(scene, place.id) if sight.sees(rim, at.spot))
    return reported_depth(shaft.depth), tuple(
        portrait(scene, at.id) for at in lying if not at.parent
    )


def listen(scene: Scene, command: commands.Listen) -> None:
    _sense(scene, command.target, "sound", Cue.LISTEN)


def smell(scene: Scene, command: commands.Smell) -> None:
    _sense(scene, command.target, "smell", Cue.SMELL)


def _sense(scene: Scene, name: str | None, sense: str, cue: Cue) -> None:
    target = find(scene, name) if name else None
    owner = target.id if target else scene.spot.place
    if reactions.is_replaced(scene, owner, cue):
        return
    own, place = _origin_of_signs(scene, target)
    texts = (getattr(own, sense), *(signs_in(scene, place, sense) if place else ()))
    texts = tuple(filter(None, texts))
    medicine = sense == "smell" and bool(place) and scene.plan.places[place].surgery
    slot = len(scene.events)
    if not reactions.follow(scene, owner, cue) or texts or medicine:
        scene.events.insert(slot, Sensed(sense, texts, target.view if target else None, medicine))


def _origin_of_signs(scene: Scene, target: Target | None) -> tuple[Signs, str]:
    """The target's own signs, and the place whose signs come through it."""
    if target and target.thing:
        return NO_SIGNS if target.thing_view.dead else target.thing.signs, ""
    if target and target.gate:
        return target.gate.link.signs if target.gate.link else NO_SIGNS, target.gate.there.place
    return NO_SIGNS, target.edge.place if target and target.edge else scene.spot.place


def search(scene: Scene, command: commands.Search) -> None:
    target = find(scene, command.target) if command.target else None
    seconds = clock.DURATIONS.search
    if target and target.thing and (target.thing_view.parent or not target.thing.junk):
        reach(scene, target)
        perform(scene, target.id, Cue.SEARCH, lambda: _search_thing(scene, target), seconds=seconds)
    else:
        owner = target.id if target and target.gate else scene.spot.place
        perform(scene, owner, Cue.SEARCH, lambda: _search_place(scene), seconds=seconds)


def _search_thing(scene: Scene, target: Target) -> None:
    thing = target.thing
    assert thing
    if objects.is_living(scene, thing):
        raise Refusal(Why.IS_ALIVE, target.view)
    shut = thing.closable and len(scene.world.opened.get(thing.id, ())) < thing.look.compartments
    doors = unfasten(scene, target, None) if shut else None
    if doors and reactions.is_replaced(scene, thing.id, Cue.OPEN):
        return
    clock.labour(scene, clock.DURATIONS.search)
    if doors:
        scene.world.opened[thing.id] = doors
    uncover(scene, thing.id)
    tell_found(scene, Survey(scene).within(target.id), target.view, searched=True)
    if doors:
        reactions.follow(scene, thing.id, Cue.OPEN)


def _search_place(scene: Scene) -> None:
    """It brings out hidden things and ways, and all that a filling holds."""
    clock.labour(scene, clock.DURATIONS.search)
    place, world = scene.place, scene.world
    known = set(world.seen)
    uncover(scene, "")
    for gate in scene.atlas.gates[place.id]:
        if gate.built.presence is Presence.HIDDEN:
            world.revealed.add(gate.way)
            world.seen.add(gate.way)
    for placed in objects.things_in(scene, place.id):
        if placed.thing.in_filling or placed.thing.presence is Presence.HIDDEN:
            world.seen.add(placed.thing.id)
    survey = Survey(scene)
    found: list[Seen] = [
        view
        for view, placed in survey.things
        if not view.parent
        and not view.scenery
        and (view.in_filling or view.junk or placed.thing.id not in known)
    ]
    found += [way.view for name, way in survey.ways.items() if way.gate and name not in known]
    tell_found(scene, tuple(found), None, searched=True)

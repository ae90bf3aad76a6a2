"""Death, revival, starting over and the Exit (1.5 and section 9)."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.points import arrival, inner_point
from .. import clock, commands
from ..core import body
from ..core.body import Harm
from ..core.state import fresh_state
from ..core.turn import Killed, Refusal, Scene
from ..creatures import threats
from ..events import Cause, Died, Happened, Notice, Released, Revived, Why, Won
from ..moving.arrival import relocate, settle_in
from ..options import Options
from ..perception import noticing
from ..scripts import effects
from ..things import valuables
from . import risk_zones
from .entrapment import is_trapped
from .falls import end_gate

_CUSTODY = numbers("zones").custody


def _show_the_scene(scene: Scene) -> None:
    """A place just entered is described, even if the player does not stay."""
    if scene.owed != "halt":
        noticing.describe(scene)
    scene.owed, scene.second_begun = "", 0


def die(scene: Scene, death: Killed) -> None:
    _show_the_scene(scene)
    state, flesh = scene.state, scene.body
    state.deaths += 1
    flesh.lives -= 1
    scene.tell(
        Died(death.cause, flesh.lives, death.by, death.kills_up_to, death.clue, death.epitaph)
    )
    if not flesh.lives:
        start_over(scene, state.options)
        return
    scene.tell(Revived(valuables.lose_all(scene)))
    flesh.wounds.clear()
    flesh.clothed, flesh.without_air = True, False
    flesh.breath_used = flesh.canister_used = flesh.irradiated = flesh.mild_seconds = 0
    flesh.towards_wound = flesh.towards_death = Fraction(0)
    moods = state.moods
    moods.chases.clear()
    moods.resting.clear()
    risk_zones.clear(scene)
    relocate(scene, _revival_spot(scene, death))
    moods.spared = {
        thing.id
        for thing in scene.atlas.watchers[scene.spot.place]
        if threats.is_in_trigger_area(scene, thing, scene.spot)
    }
    scene.reprieved = True
    settle_in(scene, with_events=False)


def _standing_spot(scene: Scene, place: Place, point: shapes.Point) -> Spot:
    """In a doorway, one faces into the place."""
    ends = (gate.here for gate in scene.atlas.gates[place.id] if gate.link and not gate.is_junction)
    return next((end for end in ends if end.point == point), arrival(place, point))


def _nearest_first(scene: Scene) -> Iterator[Spot]:
    here = scene.spot.point
    points = [
        (shapes.distance(here, point), place, point)
        for place in scene.plan.places.values()
        if place.sheet == scene.place.sheet and not place.is_exit
        for point in place.standing_points
    ]
    for _, place, point in sorted(points, key=lambda each: each[0]):
        yield _standing_spot(scene, place, point)


def _revival_spot(scene: Scene, death: Killed) -> Spot:
    """9.3 and 9.5. Nobody is brought back where there is no way out."""
    is_free: Callable[[str], bool] = cache(lambda place: not is_trapped(scene, place))
    passed, nearest = scene.course.passed[::-1], list(_nearest_first(scene))
    top = end_gate(scene, scene.place, top=True) if scene.place.shaft else None
    rims = [spot for spot in (death.rim, top and top.there) if spot]
    if death.cause is Cause.ENTRAPMENT:
        choices = [*rims, *(at for at in nearest if at.place in scene.world.visited), *passed]
    elif scene.state.options.respawn == "boundary" and death.cause is not Cause.ENCOUNTER:
        choices = [*rims, *passed, *nearest]
    else:
        choices = [*rims, *nearest, scene.course.sheet_entry, *passed]
    for spot in choices:
        place = scene.plan.places[spot.place]
        on_firm_ground = place.form is not Form.SHAFT and not place.is_exit
        if on_firm_ground and death.is_safe(spot) and is_free(spot.place):
            return spot
    return scene.plan.start


def give_up(scene: Scene, _: commands.GiveUp) -> None:
    if not is_trapped(scene, scene.spot.place):
        raise Refusal(Why.NOT_TRAPPED)
    signs = scene.place.signs
    raise Killed(Cause.ENTRAPMENT, clue=signs.clue, epitaph=signs.epitaph)


def start_over(scene: Scene, options: Options) -> None:
    """9.1. The count of deaths and victories is the player's, and carries on."""
    old, new = scene.state, fresh_state(scene.plan, options)
    new.run, new.deaths = old.run + 1, old.deaths
    new.victories, new.first_victory = old.victories, old.first_victory
    scene.state = new
    scene.tell(Happened(Notice.STARTED_OVER))
    settle_in(scene)


def win(scene: Scene) -> None:
    """1.5."""
    _show_the_scene(scene)
    state = scene.state
    first, state.rewarded = not state.rewarded, True
    state.victories += 1
    if state.first_victory is None:
        state.first_victory = state.clock
    scene.tell(Won(first, state.clock, state.deaths, scene.plan.ending))
    valuables.reset_games(scene)
    state.moods.chases.clear()
    relocate(scene, scene.plan.start)
    if first:
        effects.apply(scene, scene.plan.reward)
    settle_in(scene, with_events=False)


def teleport(scene: Scene, name: str) -> None:
    _show_the_scene(scene)
    place = scene.plan.places[name]
    if place.shaft:
        depth = place.shaft.limit if place.shaft.surface is None else place.shaft.surface
        spot = Spot(name, place.points[0], 0, depth)
    elif name == scene.plan.start.place:
        spot = scene.plan.start
    else:
        spot = _standing_spot(scene, place, (*place.standing_points, inner_point(place))[0])
    scene.state.moods.chases.clear()
    scene.tell(Happened(Notice.TELEPORTED))
    relocate(scene, spot)
    settle_in(scene)


def be_caught(scene: Scene) -> None:
    """14.4."""
    risk = scene.place.risk
    assert risk
    risk_zones.clear(scene)
    scene.second_begun = 0
    harm, death = risk_zones.outcome(scene, risk)
    if harm is not Harm.DEATH:
        scene.in_custody = True
        try:
            clock.elapse(scene, _CUSTODY)
        finally:
            scene.in_custody = False
        scene.tell(Released(risk.look, _CUSTODY))
    body.inflict(scene, harm, death)

"""Death, revival, starting over and the Exit (rule 1.4 and section 9)."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.points import inner_point, spot_at
from .. import clock, commands
from ..core import body
from ..core.body import Harm
from ..core.state import fresh_state
from ..core.turn import Caught, Killed, Refusal, Turn, TurnEnded
from ..creatures import threats
from ..events import Cause, Died, Happened, Notice, Released, Revived, Why, Won
from ..moving.arrival import arrive, relocate
from ..options import Options
from ..perception import noticing
from ..scripts import effects
from ..things import valuables
from . import risk_zones
from .entrapment import is_trapped
from .falls import end_gate

_CUSTODY = numbers("zones").custody


def _describe_arrival(turn: Turn) -> None:
    """A place just entered is described, even if the player does not stay."""
    if turn.pending_description != "halt":
        noticing.describe(turn)
    turn.pending_description, turn.second_begun = "", 0


def die(turn: Turn, death: Killed) -> None:
    _describe_arrival(turn)
    state, player = turn.state, turn.body
    state.deaths += 1
    player.lives -= 1
    clue, epitaph = death.signs.clue, death.signs.epitaph
    turn.tell(Died(death.cause, player.lives, death.by, death.kills_up_to, clue, epitaph))
    if not player.lives:
        start_over(turn, state.options)
        return
    turn.tell(Revived(valuables.lose_all(turn)))
    player.wounds.clear()
    player.clothed, player.without_air = True, False
    player.breath_used = player.canister_used = player.irradiated = player.mild_seconds = 0
    player.towards_wound = player.towards_death = Fraction(0)
    creatures = state.creatures
    creatures.chases.clear()
    creatures.resting.clear()
    risk_zones.clear(turn)
    relocate(turn, _revival_spot(turn, death))
    creatures.spared = {
        thing.id
        for thing in turn.index.watchers[turn.spot.place]
        if threats.is_in_trigger_area(turn, thing, turn.spot)
    }
    turn.just_revived = True
    arrive(turn, with_events=False)


def _standing_spot(turn: Turn, place: Place, point: shapes.Point) -> Spot:
    """In a doorway, one faces into the place."""
    ends = (gate.here for gate in turn.index.gates[place.id] if gate.link and not gate.is_junction)
    return next((end for end in ends if end.point == point), spot_at(place, point))


def _nearest_first(turn: Turn) -> Iterator[Spot]:
    here = turn.spot.point
    points = [
        (shapes.distance(here, point), place, point)
        for place in turn.plan.places.values()
        if place.sheet == turn.place.sheet and not place.is_exit
        for point in place.standing_points
    ]
    for _, place, point in sorted(points, key=lambda each: each[0]):
        yield _standing_spot(turn, place, point)


def _revival_spot(turn: Turn, death: Killed) -> Spot:
    """Rules 9.3 and 9.5. Nobody is brought back where there is no way out."""
    is_free: Callable[[str], bool] = cache(lambda place: not is_trapped(turn, place))
    passed, nearest = turn.course.passed[::-1], list(_nearest_first(turn))
    top = end_gate(turn, turn.place, top=True) if turn.place.shaft else None
    rims = [spot for spot in (death.rim, top and top.there) if spot]
    if death.cause is Cause.ENTRAPMENT:
        choices = [*rims, *(at for at in nearest if at.place in turn.world.visited), *passed]
    elif turn.state.options.respawn == "boundary" and death.cause is not Cause.ENCOUNTER:
        choices = [*rims, *passed, *nearest]
    else:
        choices = [*rims, *nearest, turn.course.sheet_entry, *passed]
    named = (turn.plan.places[name] for name in turn.place.revive_in if name in turn.world.visited)
    planned = [_standing_spot(turn, at, point) for at in named for point in at.standing_points]
    for spot in (*planned, *choices):
        place = turn.plan.places[spot.place]
        on_firm_ground = place.form is not Form.SHAFT and not place.is_exit
        if on_firm_ground and death.is_safe(spot) and is_free(spot.place):
            return spot
    return turn.plan.start


def give_up(turn: Turn, _: commands.GiveUp) -> None:
    if not is_trapped(turn, turn.spot.place):
        raise Refusal(Why.NOT_TRAPPED)
    raise Killed(Cause.ENTRAPMENT, signs=turn.place.signs)


def start_over(turn: Turn, options: Options) -> None:
    """Rule 9.1. The count of deaths and victories is the player's, and carries on."""
    old, new = turn.state, fresh_state(turn.plan, options)
    new.run, new.deaths = old.run + 1, old.deaths
    new.victories, new.first_victory = old.victories, old.first_victory
    turn.state = new
    turn.tell(Happened(Notice.STARTED_OVER))
    arrive(turn)


def win(turn: Turn) -> None:
    """Rule 1.4."""
    _describe_arrival(turn)
    state = turn.state
    first, state.rewarded = not state.rewarded, True
    state.victories += 1
    if state.first_victory is None:
        state.first_victory = state.clock
    turn.tell(Won(first, state.clock, state.deaths, turn.plan.ending))
    valuables.reset_games(turn)
    state.creatures.chases.clear()
    relocate(turn, turn.plan.start)
    if first:
        effects.apply(turn, turn.plan.reward)
    arrive(turn, with_events=False)


def teleport(turn: Turn, name: str) -> None:
    _describe_arrival(turn)
    try:
        risk_zones.before_leaving(turn, name)
    except Caught:
        be_caught(turn)
    except TurnEnded:
        # The player was quick enough to flee, and is leaving in any case.
        risk_zones.clear(turn)
        turn.tell(Happened(Notice.ESCAPED))
    place = turn.plan.places[name]
    if place.shaft:
        depth = place.shaft.limit if place.shaft.surface is None else place.shaft.surface
        spot = place.at_depth(depth)
    elif name == turn.plan.start.place:
        spot = turn.plan.start
    else:
        spot = _standing_spot(turn, place, (*place.standing_points, inner_point(place))[0])
    turn.state.creatures.chases.clear()
    turn.tell(Happened(Notice.TELEPORTED))
    relocate(turn, spot)
    arrive(turn)


def be_caught(turn: Turn) -> None:
    """Rule 14.4."""
    risk = turn.place.risk
    assert risk
    risk_zones.clear(turn)
    turn.second_begun = 0
    harm, death = risk_zones.outcome(turn, risk)
    if harm is not Harm.DEATH:
        turn.in_custody = True
        try:
            clock.elapse(turn, _CUSTODY)
        finally:
            turn.in_custody = False
        turn.tell(Released(risk.look, _CUSTODY))
    body.inflict(turn, harm, death)

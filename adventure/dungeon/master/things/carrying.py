"""Taking, dropping, throwing and storing things (rules 11.3, 11.6 and 11.8)."""

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT
from ...plan.model.kinds import KINDS
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.points import footing
from ...plan.model.script import Cue
from ...plan.model.things import Disposition, Thing
from .. import clock, commands
from ..core import objects
from ..core.geometry import in_line_of_sight, reported_depth
from ..core.state import Item, Where
from ..core.target import Target
from ..core.turn import Refusal, Turn, TurnEnded
from ..creatures import threats
from ..events import Deed, Did, Sounded, Why
from ..hazards import falls
from ..observation import ThingView, WayKind
from ..perception.survey import Survey, is_portable, view_of
from ..perception.ways import kind_of
from ..scripts import reactions
from ..targets import find, find_carried, perform, reach
from . import valuables
from .handling import doors_after_opening, suffer_touch


def require_access(turn: Turn, target: Target) -> None:
    """What shows through the glass of a shut jar is still out of reach."""
    holder = target.view.parent if isinstance(target.view, ThingView) else ""
    has_lid = holder and "rusty-lid" in objects.original(turn, holder).look.details
    if has_lid and objects.is_locked(turn, objects.plan_id(holder)):
        raise Refusal(Why.RUSTED_LID, view_of(turn, holder))


def _require_portable(turn: Turn, target: Target) -> Thing:
    thing = target.thing
    if thing is None or thing.fixed:
        raise Refusal(Why.FIXED, target.view)
    if not is_portable(thing):
        why = Why.IS_ALIVE if objects.is_living(turn, thing) else Why.TOO_HEAVY
        raise Refusal(why, target.view)
    require_access(turn, target)
    if not (thing.valuable and valuables.stores_automatically(turn)):
        valuables.require_a_free_hand(turn, thing)
    return thing


def take(turn: Turn, command: commands.Take) -> None:
    target = find(turn, command.target)
    if target.spot is None:
        _unstore(turn, target)
        return
    if not reactions.is_written(turn, target.id, Cue.TAKE):
        _require_portable(turn, target)
    reach(turn, target)

    def act() -> None:
        thing = _require_portable(turn, target)
        clock.elapse(turn)
        suffer_touch(turn, target)
        is_loose = target.id in turn.world.items
        _leave_valuables(turn, target)
        in_hand = valuables.has_a_hand_for(turn, thing)
        if not (in_hand or (thing.valuable and valuables.can_store(turn))):
            # An event filled the hands in the meantime.
            valuables.require_a_free_hand(turn, thing)
        valuables.pick_up(turn, target.id, Where.HELD if in_hand else Where.STORED)
        turn.tell(Did(Deed.TOOK, target.view))
        if not in_hand:
            turn.tell(Did(Deed.STORED, target.view))
        if not is_loose:
            provoke_owners(turn, thing)

    perform(turn, target.id, Cue.TAKE, act)


def _leave_valuables(turn: Turn, target: Target) -> None:
    """Valuables stay behind when what they lay in is carried off."""
    for view in Survey(turn).within(target.id):
        inner = objects.original(turn, view.id)
        if inner.valuable and not objects.is_locked(turn, objects.plan_id(target.id)):
            if view.id not in turn.world.items:
                valuables.enter_in_ledger(turn, inner)
            turn.world.items[view.id] = Item(Where.LYING, target.spot)


def _unstore(turn: Turn, target: Target) -> None:
    assert target.thing
    if turn.world.items[target.id].where is Where.HELD:
        raise Refusal(Why.ALREADY_CARRIED, target.view)
    if not valuables.has_a_hand_for(turn, target.thing):
        raise Refusal(Why.WORKS_STORED, target.view)
    clock.elapse(turn)
    if target.id in turn.world.items and valuables.has_a_hand_for(turn, target.thing):
        turn.world.items[target.id] = Item(Where.HELD)
        turn.tell(Did(Deed.UNSTORED, target.view))


def provoke_owners(turn: Turn, taken: Thing) -> None:
    """Rule 10.4. Taking junk provokes nobody, and kind creatures are never provoked."""
    for thing in () if taken.junk else turn.index.creatures[taken.place]:
        creature = threats.creature_of(thing)
        is_unkind = creature.intelligent and creature.disposition is not Disposition.KIND
        minds = creature.malice or is_unkind
        present = objects.is_living(turn, thing) and objects.is_exposed(turn, thing)
        sees = present and in_line_of_sight(turn.index, objects.post_of(thing), turn.spot)
        if minds and sees and thing.id not in turn.state.creatures.calmed:
            threats.set_on(turn, thing)


def spend_time_on(turn: Turn, item: Target) -> None:
    """Pass the time of an action. It ends there if an event takes the item away meanwhile."""
    clock.elapse(turn)
    if item.id not in objects.carried(turn):
        raise TurnEnded


def store(turn: Turn, command: commands.Store) -> None:
    item, thing = find_carried(turn, command.item)
    if not thing.valuable:
        raise Refusal(Why.NOT_VALUABLE, item.view)
    if not valuables.can_store(turn):
        raise Refusal(Why.NO_REDUCER)
    if turn.world.items[item.id].where is Where.STORED:
        raise Refusal(Why.ALREADY_STORED, item.view)
    if not turn.body.self_reducer and valuables.reducers_in_hand(turn) == [item.id]:
        raise Refusal(Why.REDUCER_IN_ITSELF, item.view)
    spend_time_on(turn, item)
    if valuables.can_store(turn):
        turn.world.items[item.id] = Item(Where.STORED)
        turn.tell(Did(Deed.STORED, item.view))


def drop(turn: Turn, command: commands.Drop) -> None:
    target = find(turn, command.target) if command.target else None
    if target and target.spot is None and target.view.look.kind == "reducer":
        store(turn, commands.Store(command.item))
    else:
        _let_go(turn, command.item, target, Cue.DROP)


def throw(turn: Turn, command: commands.Throw) -> None:
    _let_go(turn, command.item, find(turn, command.target) if command.target else None, Cue.THROW)


def _let_go(turn: Turn, name: str, target: Target | None, cue: Cue) -> None:
    item, thing = find_carried(turn, name)
    if target and target.spot is None:
        raise Refusal(Why.ALREADY_CARRIED, target.view)
    if target and target.gate and kind_of(target.gate) is WayKind.OVERHEAD:
        raise Refusal(Why.OUT_OF_REACH, target.view)
    if target:
        reach(turn, target, MOVEMENT.arms_length if cue is Cue.DROP else MOVEMENT.earshot)
    owner = target.id if target else turn.spot.place
    # A pit's event for `drop` also answers `throw`, and the other way round.
    other = Cue.THROW if cue is Cue.DROP else Cue.DROP
    is_pit = target and target.gate and target.gate.shaft
    heard = other if is_pit and not reactions.is_written(turn, owner, cue) else cue

    def act() -> None:
        if target and target.view.look.kind == "sieve":
            raise Refusal(Why.IMPASSABLE, target.view)
        parent = _receptacle(turn, target) if target else ""
        spend_time_on(turn, item)
        deed = Deed.DROPPED if cue is Cue.DROP else Deed.THREW
        turn.tell(Did(deed, item.view, target.view if target else None))
        if shaft := _shaft_below(turn, target):
            _send_down(turn, item, shaft)
        else:
            valuables.part_with(turn, item.id, _landing(turn, target, cue), parent)
        victim = target.thing if target and cue is Cue.THROW else None
        if victim and objects.is_living(turn, victim):
            threats.set_on(turn, victim)

    perform(turn, owner, heard, act, item=thing)


def _receptacle(turn: Turn, target: Target) -> str:
    thing = target.thing
    if thing is None or thing.creature or target.id in turn.world.items:
        return ""
    if thing.closable and thing.id not in turn.world.opened:
        turn.world.opened[thing.id] = doors_after_opening(turn, target, None)
    takes_things = thing.container or thing.fixed or "blaze" in KINDS[thing.look.kind].traits
    return thing.id if takes_things else ""


def _shaft_below(turn: Turn, target: Target | None) -> Place | None:
    gate = target.gate if target else None
    if gate and gate.is_mouth and not objects.is_shut(turn, gate):
        return gate.shaft
    shaft = turn.place.shaft
    return turn.place if shaft and turn.spot.depth != shaft.depth and target is None else None


def _send_down(turn: Turn, item: Target, place: Place) -> None:
    """The sound tells the depth. In a bottomless pit the thing is lost."""
    shaft, landing = falls.shaft_of(place), falls.landing_in(turn, place)
    bottom = place.at_depth(shaft.depth) if shaft.depth else None
    valuables.part_with(turn, item.id, shaft.foot or bottom)
    start = turn.spot.depth if turn.place is place else 0
    if landing.depth is None:
        turn.tell(Sounded(landing.ground, 0, None))
    elif landing.depth >= start:
        height = landing.depth - start
        seconds = falls.seconds_to_fall(height)
        turn.tell(Sounded(landing.ground, seconds, reported_depth(height)))


def _landing(turn: Turn, target: Target | None, cue: Cue) -> Spot:
    spot, place = turn.spot, turn.place
    if target and target.spot and not target.edge:
        return target.gate.here if target.gate else target.spot
    if cue is Cue.DROP or place.form is Form.SHAFT or place.fabric.packed:
        return spot
    heading = target.edge.heading if target and target.edge else spot.heading
    far = shapes.ahead(spot.point, heading, MOVEMENT.throw)
    if place.form is Form.LINE:
        return spot._replace(point=footing(place, far))
    return spot._replace(point=shapes.clear_run(place.points, spot.point, far))

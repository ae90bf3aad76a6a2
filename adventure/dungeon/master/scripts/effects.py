"""What a plan's effects do."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...plan.model.script import GAINS, Act, Effect
from ...plan.model.text import NO_TEXT, Text
from ..core import body, objects
from ..core.body import Harm
from ..core.turn import Killed, Teleported, Turn
from ..events import Cause, Deed, Did, Gained, Happened, Notice
from ..observation import BodyPart
from ..perception.survey import view_of
from ..things import valuables

# These end the turn, so they are applied after the other effects, in this order.
_LAST = {Act.KILL: 1, Act.TELEPORT: 2}
_FASTEST = 100_000


def apply(turn: Turn, effects: Iterable[Effect], owner: str = "", epitaph: Text = NO_TEXT) -> None:
    for effect in sorted(effects, key=lambda effect: _LAST.get(effect.act, 0)):
        if effect.act in (Act.WOUND, Act.KILL):
            _hurt(turn, effect, owner, epitaph)
        elif effect.act is Act.GIVE:
            _give(turn, effect, owner)
        else:
            _HANDLERS[effect.act](turn, effect)


def _hurt(turn: Turn, effect: Effect, owner: str, epitaph: Text) -> None:
    plan = turn.plan
    culprit = plan.things.get(owner) or plan.links.get(owner)
    signs = (culprit or plan.places.get(owner) or turn.place).signs
    limit = None if effect.amount is None else int(effect.amount)
    signs = replace(signs, epitaph=epitaph or signs.epitaph)
    look = culprit.look if culprit else None
    death = Killed(Cause.EVENT, look, limit, signs, lambda spot: spot.place != owner)
    if effect.act is Act.WOUND:
        body.inflict(turn, Harm.WOUND, death, BodyPart(effect.name or BodyPart.BODY))
    else:
        harm = Harm.DEATH if limit is None else body.harm_from(turn.body.power, limit)
        body.inflict(turn, harm, death)


def _give(turn: Turn, effect: Effect, owner: str) -> None:
    thing, giver = turn.plan.things[effect.name], turn.plan.things.get(owner)
    is_had = thing.id in turn.world.ledger if thing.valuable else objects.carried(turn, thing.id)
    if is_had:
        return
    turn.world.removed.discard(thing.id)
    valuables.receive(turn, thing, view_of(turn, owner) if giver and giver.look.alive else None)


def _take(turn: Turn, effect: Effect) -> None:
    for name in objects.carried(turn, effect.name)[:1]:
        turn.tell(Did(Deed.LOST, view_of(turn, name)))
        valuables.part_with(turn, name)


def _count(turn: Turn, effect: Effect) -> None:
    flags = turn.world.flags
    amount = 1 if effect.amount is None else int(effect.amount)
    flags[effect.name] = amount + (flags.get(effect.name, 0) if effect.act is Act.ADD else 0)


def _turn_lock(turn: Turn, effect: Effect) -> None:
    world, name = turn.world, effect.name
    world.locks[name] = effect.act is Act.LOCK
    if effect.act is Act.LOCK:
        world.opened.pop(name, None)
    elif effect.act is Act.OPEN:
        thing = turn.plan.things.get(name)
        world.opened[name] = tuple(range(1, 1 + (thing.look.compartments if thing else 1)))


def _reveal(turn: Turn, effect: Effect) -> None:
    turn.world.removed.discard(effect.name)
    turn.world.revealed.add(effect.name)


def _remove(turn: Turn, effect: Effect) -> None:
    turn.world.removed.add(effect.name)
    turn.state.creatures.chases.pop(effect.name, None)
    if turn.course.inside == effect.name:
        turn.course.inside = ""
    for name in list(turn.world.items):
        if objects.plan_id(name) == effect.name and name in turn.world.items:
            valuables.part_with(turn, name)


def _gain(turn: Turn, effect: Effect) -> None:
    assert effect.amount is not None
    amount = effect.amount if effect.act is Act.SPEED else int(effect.amount)
    total = getattr(turn.body, effect.act) + amount
    if effect.act is Act.SPEED and total > _FASTEST:
        return
    setattr(turn.body, effect.act, total)
    turn.tell(Gained(effect.act.value, amount, total))


def _become_reducer(turn: Turn, _: Effect) -> None:
    if not turn.body.self_reducer:
        turn.body.self_reducer = True
        turn.tell(Happened(Notice.SELF_REDUCER))


def _teleport(_: Turn, effect: Effect) -> None:
    raise Teleported(effect.name)


def _provoke(turn: Turn, effect: Effect) -> None:
    creatures = turn.state.creatures
    creatures.provoked.add(effect.name)
    creatures.calmed.discard(effect.name)


def _calm(turn: Turn, effect: Effect) -> None:
    creatures = turn.state.creatures
    creatures.calmed.add(effect.name)
    creatures.provoked.discard(effect.name)
    creatures.chases.pop(effect.name, None)


def _clothe(turn: Turn, effect: Effect) -> None:
    clothed = effect.act is Act.DRESS
    if turn.body.clothed != clothed:
        turn.body.clothed = clothed
        turn.tell(Happened(Notice.DRESSED if clothed else Notice.UNDRESSED))


def _switch_light(turn: Turn, effect: Effect) -> None:
    turn.world.lights[effect.name] = effect.act is Act.LIGHT


def _start_timer(turn: Turn, effect: Effect) -> None:
    turn.world.timers[effect.name] = turn.state.clock + int(effect.amount or 1)


def _reset_games(turn: Turn, _: Effect) -> None:
    valuables.reset_games(turn)
    turn.tell(Happened(Notice.GAMES_RESET))


_HANDLERS: dict[Act, Callable[[Turn, Effect], object]] = {
    **dict.fromkeys((Act.SET, Act.ADD), _count),
    **dict.fromkeys((Act.UNLOCK, Act.LOCK, Act.OPEN), _turn_lock),
    **dict.fromkeys(GAINS, _gain),
    **dict.fromkeys((Act.DRESS, Act.UNDRESS), _clothe),
    **dict.fromkeys((Act.LIGHT, Act.DARKEN), _switch_light),
    Act.CLEAR: lambda turn, effect: turn.world.flags.pop(effect.name, None),
    Act.REVEAL: _reveal,
    Act.REMOVE: _remove,
    Act.TAKE: _take,
    Act.SELF_REDUCER: _become_reducer,
    Act.HEAL: lambda turn, _: body.cure(turn),
    Act.TELEPORT: _teleport,
    Act.PROVOKE: _provoke,
    Act.CALM: _calm,
    Act.START: _start_timer,
    Act.STOP: lambda turn, effect: turn.world.timers.pop(effect.name, None),
    Act.RESET_GAMES: _reset_games,
    Act.RESTORE: lambda turn, _: valuables.restore(turn),
}

"""What a plan's effects do."""

from collections.abc import Callable, Iterable

from ...plan.model.script import GAINS, Act, Effect
from ...plan.model.text import NO_TEXT, Text
from ..core import body, objects
from ..core.body import Harm
from ..core.turn import Killed, Scene, Teleported
from ..events import Cause, Deed, Did, Gained, Happened, Notice
from ..observation import BodyPart
from ..perception.survey import portrait
from ..things import valuables

# Nothing could follow these, so they wait for the others.
_LAST = {Act.KILL: 1, Act.TELEPORT: 2}
_FASTEST = 100_000


def apply(
    scene: Scene, effects: Iterable[Effect], owner: str = "", epitaph: Text = NO_TEXT
) -> None:
    for effect in sorted(effects, key=lambda effect: _LAST.get(effect.act, 0)):
        if effect.act in (Act.WOUND, Act.KILL):
            _hurt(scene, effect, owner, epitaph)
        elif effect.act is Act.GIVE:
            _give(scene, effect, owner)
        else:
            _HANDLERS[effect.act](scene, effect)


def _hurt(scene: Scene, effect: Effect, owner: str, epitaph: Text) -> None:
    plan = scene.plan
    culprit = plan.things.get(owner) or plan.links.get(owner)
    signs = (culprit or plan.places.get(owner) or scene.place).signs
    limit = None if effect.amount is None else int(effect.amount)
    death = Killed(
        Cause.EVENT,
        culprit.look if culprit else None,
        limit,
        signs.clue,
        epitaph or signs.epitaph,
        lambda spot: spot.place != owner,
    )
    if effect.act is Act.WOUND:
        body.inflict(scene, Harm.WOUND, death, BodyPart(effect.name or BodyPart.BODY))
    else:
        harm = Harm.DEATH if limit is None else body.harm_from(scene.body.power, limit)
        body.inflict(scene, harm, death)


def _give(scene: Scene, effect: Effect, owner: str) -> None:
    thing, giver = scene.plan.things[effect.name], scene.plan.things.get(owner)
    is_had = thing.id in scene.world.ledger if thing.valuable else objects.carried(scene, thing.id)
    if is_had:
        return
    scene.world.removed.discard(thing.id)
    valuables.receive(scene, thing, portrait(scene, owner) if giver and giver.look.alive else None)


def _take(scene: Scene, effect: Effect) -> None:
    for name in objects.carried(scene, effect.name)[:1]:
        scene.tell(Did(Deed.LOST, portrait(scene, name)))
        valuables.part_with(scene, name)


def _count(scene: Scene, effect: Effect) -> None:
    flags = scene.world.flags
    amount = 1 if effect.amount is None else int(effect.amount)
    flags[effect.name] = amount + (flags.get(effect.name, 0) if effect.act is Act.ADD else 0)


def _turn_lock(scene: Scene, effect: Effect) -> None:
    world, name = scene.world, effect.name
    world.locks[name] = effect.act is Act.LOCK
    if effect.act is Act.LOCK:
        world.opened.pop(name, None)
    elif effect.act is Act.OPEN:
        thing = scene.plan.things.get(name)
        world.opened[name] = tuple(range(1, 1 + (thing.look.compartments if thing else 1)))


def _reveal(scene: Scene, effect: Effect) -> None:
    scene.world.removed.discard(effect.name)
    scene.world.revealed.add(effect.name)


def _remove(scene: Scene, effect: Effect) -> None:
    scene.world.removed.add(effect.name)
    scene.state.moods.chases.pop(effect.name, None)
    if scene.course.inside == effect.name:
        scene.course.inside = ""
    for name in list(scene.world.items):
        if objects.plan_id(name) == effect.name and name in scene.world.items:
            valuables.part_with(scene, name)


def _gain(scene: Scene, effect: Effect) -> None:
    assert effect.amount is not None
    amount = effect.amount if effect.act is Act.SPEED else int(effect.amount)
    total = getattr(scene.body, effect.act) + amount
    if effect.act is Act.SPEED and total > _FASTEST:
        return
    setattr(scene.body, effect.act, total)
    scene.tell(Gained(effect.act.value, amount, total))


def _become_reducer(scene: Scene, _: Effect) -> None:
    if not scene.body.self_reducer:
        scene.body.self_reducer = True
        scene.tell(Happened(Notice.SELF_REDUCER))


def _teleport(_: Scene, effect: Effect) -> None:
    raise Teleported(effect.name)


def _provoke(scene: Scene, effect: Effect) -> None:
    moods = scene.state.moods
    moods.provoked.add(effect.name)
    moods.calmed.discard(effect.name)


def _calm(scene: Scene, effect: Effect) -> None:
    moods = scene.state.moods
    moods.calmed.add(effect.name)
    moods.provoked.discard(effect.name)
    moods.chases.pop(effect.name, None)


def _clothe(scene: Scene, effect: Effect) -> None:
    clothed = effect.act is Act.DRESS
    if scene.body.clothed != clothed:
        scene.body.clothed = clothed
        scene.tell(Happened(Notice.DRESSED if clothed else Notice.UNDRESSED))


def _switch_light(scene: Scene, effect: Effect) -> None:
    scene.world.lights[effect.name] = effect.act is Act.LIGHT


def _start_timer(scene: Scene, effect: Effect) -> None:
    scene.world.timers[effect.name] = scene.state.clock + int(effect.amount or 1)


def _reset_games(scene: Scene, _: Effect) -> None:
    valuables.reset_games(scene)
    scene.tell(Happened(Notice.GAMES_RESET))


_HANDLERS: dict[Act, Callable[[Scene, Effect], object]] = {
    **dict.fromkeys((Act.SET, Act.ADD), _count),
    **dict.fromkeys((Act.UNLOCK, Act.LOCK, Act.OPEN), _turn_lock),
    **dict.fromkeys(GAINS, _gain),
    **dict.fromkeys((Act.DRESS, Act.UNDRESS), _clothe),
    **dict.fromkeys((Act.LIGHT, Act.DARKEN), _switch_light),
    Act.CLEAR: lambda scene, effect: scene.world.flags.pop(effect.name, None),
    Act.REVEAL: _reveal,
    Act.REMOVE: _remove,
    Act.TAKE: _take,
    Act.SELF_REDUCER: _become_reducer,
    Act.HEAL: lambda scene, _: body.cure(scene),
    Act.TELEPORT: _teleport,
    Act.PROVOKE: _provoke,
    Act.CALM: _calm,
    Act.START: _start_timer,
    Act.STOP: lambda scene, effect: scene.world.timers.pop(effect.name, None),
    Act.RESET_GAMES: _reset_games,
    Act.RESTORE: lambda scene, _: valuables.restore(scene),
}

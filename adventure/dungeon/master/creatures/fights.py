"""The player's attacks (8.7)."""

import math

from ...plan.model.script import Cue
from ...plan.model.things import Thing
from .. import clock, commands
from ..core import body, objects
from ..core.body import Harm
from ..core.turn import Killed, Refusal, Scene
from ..events import Cause, Deed, Did, Why
from ..perception.survey import portrait
from ..scripts import reactions
from ..targets import Target, perform, reach
from . import threats
from .talking import someone


def attack(scene: Scene, command: commands.Attack) -> None:
    chases = scene.state.moods.chases
    pursuer = command.target or (next(iter(chases)) if len(chases) == 1 else None)
    if pursuer in chases:
        target = _stand_fast(scene, scene.plan.things[pursuer])
    else:
        target = someone(scene, command.target, lambda creature: creature.malice)
        if target.view.look.alive or reactions.candidates(scene, target.id, Cue.ATTACK):
            _close_in(scene, target)
    perform(scene, target.id, Cue.ATTACK, lambda: _fight(scene, target))


def _stand_fast(scene: Scene, thing: Thing) -> Target:
    """Meet a pursuer as it arrives."""
    way = threats.way_to_player(scene, scene.state.moods.chases[thing.id].spot)
    scene.just_alerted.add(thing.id)
    clock.elapse(scene, math.floor((way.length if way else 0) / threats.top_speed(scene, thing)))
    return Target(portrait(scene, thing.id), scene.spot, thing)


def _close_in(scene: Scene, target: Target) -> None:
    """A charge is not halted by the very creature that it is aimed at."""
    moods = scene.state.moods
    if target.thing and target.thing.creature and target.thing.creature.reach is None:
        moods.spared.add(target.id)
    reach(scene, target)


def _fight(scene: Scene, target: Target) -> None:
    thing, moods = target.thing, scene.state.moods
    if thing is None or not objects.is_living(scene, thing):
        raise Refusal(Why.NOT_ALIVE, target.view)
    creature = threats.nature(thing)
    moods.spared.add(thing.id)
    clock.elapse(scene)
    harm = body.harm_from(scene.body.power, creature.power)
    if harm is Harm.DEATH:
        scene.tell(Did(Deed.WITHSTOOD, target.view))
        threats.provoke(scene, thing)
        if threats.is_dangerous(thing):
            threats.strike(scene, thing)
        return
    moods.dead.add(thing.id)
    moods.chases.pop(thing.id, None)
    moods.provoked.discard(thing.id)
    scene.tell(Did(Deed.KILLED, target.view))
    if threats.is_dangerous(thing):
        body.inflict(scene, harm, Killed(Cause.FIGHT, thing.look))
    reactions.react(scene, thing.id, Cue.DEFEAT)

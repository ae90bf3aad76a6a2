"""The player's attacks (rule 8.7)."""

import math

from ...plan.model.script import Cue
from ...plan.model.things import Thing
from .. import clock, commands
from ..core import body, objects
from ..core.body import Harm
from ..core.target import Target
from ..core.turn import Killed, Refusal, Turn
from ..events import Cause, Deed, Did, Why
from ..perception.survey import view_of
from ..scripts import reactions
from ..targets import perform, reach
from . import threats
from .talking import someone


def attack(turn: Turn, command: commands.Attack) -> None:
    chases = turn.state.creatures.chases
    pursuer = command.target or (next(iter(chases)) if len(chases) == 1 else None)
    if pursuer in chases:
        target = _wait_for_pursuer(turn, turn.plan.things[pursuer])
    else:
        target = someone(turn, command.target, lambda creature: creature.malice)
        if target.view.look.alive or reactions.candidates(turn, target.id, Cue.ATTACK):
            _charge(turn, target)
    perform(turn, target.id, Cue.ATTACK, lambda: _fight(turn, target))


def _wait_for_pursuer(turn: Turn, thing: Thing) -> Target:
    """Meet a pursuer as it arrives."""
    way = threats.way_to_player(turn, turn.state.creatures.chases[thing.id].spot)
    turn.just_alerted.add(thing.id)
    clock.elapse(turn, math.floor((way.length if way else 0) / threats.top_speed(turn, thing)))
    return Target(view_of(turn, thing.id), turn.spot, thing)


def _charge(turn: Turn, target: Target) -> None:
    """A charge is not halted by the very creature that it is aimed at."""
    if target.creature and target.creature.reach is None:
        turn.state.creatures.spared.add(target.id)
    reach(turn, target)


def _fight(turn: Turn, target: Target) -> None:
    thing, creatures = target.thing, turn.state.creatures
    if thing is None or not objects.is_living(turn, thing):
        raise Refusal(Why.NOT_ALIVE, target.view)
    creature = threats.creature_of(thing)
    creatures.spared.add(thing.id)
    clock.elapse(turn)
    harm = body.harm_from(turn.body.power, creature.power)
    if harm is Harm.DEATH:
        turn.tell(Did(Deed.WITHSTOOD, target.view))
        threats.provoke(turn, thing)
        if threats.is_dangerous(thing):
            threats.strike(turn, thing)
        return
    creatures.dead.add(thing.id)
    creatures.chases.pop(thing.id, None)
    creatures.provoked.discard(thing.id)
    turn.tell(Did(Deed.KILLED, target.view))
    if threats.is_dangerous(thing):
        body.inflict(turn, harm, Killed(Cause.FIGHT, thing.look))
    reactions.react(turn, thing.id, Cue.DEFEAT)

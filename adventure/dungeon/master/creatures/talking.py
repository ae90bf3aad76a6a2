"""Talk and gifts (rules 10.5 and 11.7)."""

from collections.abc import Callable

from ...plan.model.figures import MOVEMENT
from ...plan.model.plan import Form
from ...plan.model.script import Cue, Reaction, Topic
from ...plan.model.things import Creature, Thing
from .. import clock, commands
from ..core import objects
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Happened, Notice, Replied, Told, TopicsOffered, Why
from ..perception.survey import view_of
from ..scripts import effects, reactions
from ..scripts.conditions import holds
from ..scripts.phrases import is_spoken, likeness
from ..targets import (
    distance_to,
    find,
    find_carried,
    perform,
    reach,
    the_only,
    things_here,
    ways_here,
)
from ..things import valuables
from ..things.carrying import spend_time_on
from . import threats


def someone(turn: Turn, name: str | None, suits: Callable[[Creature], object]) -> Target:
    """The creature named, else the only one that suits, else the only one at all."""
    if name:
        return find(turn, name)
    living = [t for t in things_here(turn) if t.thing and objects.is_living(turn, t.thing)]
    suitable = [each for each in living if each.creature and suits(each.creature)]
    return the_only(suitable or living, Why.NOBODY_HERE)


def require_willing(turn: Turn, target: Target) -> tuple[Thing, Creature]:
    thing = target.thing
    if thing is None or not objects.is_living(turn, thing):
        raise Refusal(Why.NOT_ALIVE, target.view)
    if target.thing_view.hostile:
        raise Refusal(Why.SULKING, target.view)
    return thing, threats.creature_of(thing)


def _stock_reply(turn: Turn, target: Target, creature: Creature, occasion: str) -> None:
    manner = creature.disposition.value if creature.intelligent else "mute"
    turn.tell(Replied(target.thing_view, occasion, manner))


def talk(turn: Turn, command: commands.Talk) -> None:
    target = someone(turn, command.target, lambda creature: creature.intelligent)
    has_events = reactions.first_holding(turn, reactions.candidates(turn, target.id, Cue.TALK))
    if not has_events:
        require_willing(turn, target)
    reach(turn, target, MOVEMENT.shout)
    talks = turn.state.creatures.talks

    def act() -> None:
        thing, creature = require_willing(turn, target)
        clock.elapse(turn, clock.DURATIONS.talk)
        count = talks.get(thing.id, 0)
        talks[thing.id] = min(count + 1, len(creature.greeting))
        if creature.greeting:
            greeting = creature.greeting[min(count, len(creature.greeting) - 1)]
            turn.tell(Told(greeting, target.thing_view))
        elif not has_events:
            _stock_reply(turn, target, creature, "greeting")
        valuables.hand_over_once(turn, creature.gifts, target.view)

    perform(turn, target.id, Cue.TALK, act, seconds=clock.DURATIONS.talk)
    if target.creature:
        talks.setdefault(objects.plan_id(target.id), 0)
        if topics := view_of(turn, target.id).topics:
            turn.tell(TopicsOffered(target.thing_view, topics))


def _topic(turn: Turn, creature: Creature, words: str) -> Topic | None:
    """The best fit, and the first of equals. A secret has to be named in full."""
    fits = [
        (fit, topic)
        for topic in creature.topics
        if (fit := likeness(topic.words, words)) > topic.secret and holds(turn, topic.condition)
    ]
    return max(fits, key=lambda each: each[0])[1] if fits else None


def ask(turn: Turn, command: commands.Ask) -> None:
    target = someone(turn, command.target, lambda creature: creature.intelligent)
    thing, creature = require_willing(turn, target)
    reach(turn, target, MOVEMENT.shout)
    clock.elapse(turn, clock.DURATIONS.talk)
    turn.state.creatures.talks.setdefault(thing.id, 0)
    if topic := _topic(turn, creature, command.about):
        _answer(turn, target, topic)
    elif not reactions.respond(turn, _listening_for(turn, [thing.id], command.about)):
        _say_unknown_topic(turn, target, creature)


def _say_unknown_topic(turn: Turn, target: Target, creature: Creature) -> None:
    if creature.shrug:
        turn.tell(Told(creature.shrug, target.thing_view))
    else:
        _stock_reply(turn, target, creature, "topic")


def _answer(turn: Turn, target: Target, topic: Topic) -> None:
    if topic.text:
        turn.tell(Told(topic.text, target.thing_view))
    effects.apply(turn, topic.effects, objects.plan_id(target.id))


def _listening_for(turn: Turn, owners: list[str], words: str | None) -> list[Reaction]:
    """The owners' events for those words; with None, their events for anything else."""
    return [
        reaction
        for owner in owners
        for reaction in reactions.candidates(turn, owner, Cue.SAY)
        if (not reaction.words if words is None else is_spoken(reaction.words, words))
    ]


def _overhears(turn: Turn, target: Target, is_addressed_to_another: bool) -> bool:
    if target.view.look.alive:
        return not is_addressed_to_another
    return turn.place.form is not Form.LINE or distance_to(turn, target) <= MOVEMENT.earshot


def say(turn: Turn, command: commands.Say) -> None:
    addressed = [find(turn, command.target)] if command.target else []
    around = [*things_here(turn), *ways_here(turn)]
    around = [each for each in around if _overhears(turn, each, bool(addressed))]
    hearers = [each for each in addressed + around if not (each.thing and each.thing_view.dead)]
    owners = [*(each.id for each in hearers), turn.spot.place, *objects.carried(turn)]
    clock.elapse(turn, clock.DURATIONS.talk)
    if reactions.respond(turn, _listening_for(turn, owners, command.words)):
        return
    is_an_answer = command.occasion == "topic"
    if is_an_answer and reactions.respond(turn, _listening_for(turn, owners, None)):
        return
    talkers = [
        (each, each.creature)
        for each in hearers
        if each.creature and each.view.look.alive and not each.thing_view.hostile
    ]
    for hearer, creature in talkers:
        if topic := _topic(turn, creature, command.words):
            _answer(turn, hearer, topic)
            return
    meant = (each for each in talkers if each[1].intelligent or each[0].id == command.target)
    if (listener := next(meant, None)) and not is_an_answer:
        _stock_reply(turn, *listener, command.occasion)
    elif listener:
        _say_unknown_topic(turn, *listener)
    else:
        turn.tell(Happened(Notice.NO_ANSWER))


def give(turn: Turn, command: commands.Give) -> None:
    """Only the plan's own barter takes the thing from the player."""
    item, thing = find_carried(turn, command.item)
    target = someone(turn, command.target, lambda creature: creature.intelligent)
    written = reactions.candidates(turn, target.id, Cue.GIVE, thing)
    if not written or (target.thing and target.thing_view.dead):
        require_willing(turn, target)
    creature = target.creature
    # A creature that is fixed takes the thing from the edge of its reach.
    reach(turn, target, MOVEMENT.arms_length + ((creature and creature.reach) or 0))
    spend_time_on(turn, item)
    reaction = reactions.first_holding(turn, written)
    if reaction and not reaction.instead:
        valuables.part_with(turn, item.id)
        turn.tell(Did(Deed.GAVE, item.view, target.view))
    if reaction:
        reactions.fire(turn, reaction)
    elif not reactions.say_otherwise(turn, written):
        _stock_reply(turn, target, require_willing(turn, target)[1], "gift")

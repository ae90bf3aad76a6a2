"""Talk and gifts (10.6 and 11.7)."""

from collections.abc import Callable

from ...plan.model.plan import Form
from ...plan.model.script import Cue, Reaction, Topic
from ...plan.model.things import Creature, Thing
from .. import clock, commands
from ..core import objects
from ..core.turn import Refusal, Scene
from ..events import Deed, Did, Happened, Notice, Replied, Told, TopicsOffered, Why
from ..moving.walking import RULES
from ..perception.survey import portrait
from ..scripts import effects, reactions
from ..scripts.conditions import holds
from ..scripts.phrases import is_spoken, likeness
from ..targets import (
    Target,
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
from ..things.carrying import spend_on
from . import threats


def someone(scene: Scene, name: str | None, suits: Callable[[Creature], object]) -> Target:
    """The creature named, else the only one that suits, else the only one at all."""
    if name:
        return find(scene, name)
    living = [t for t in things_here(scene) if t.thing and objects.is_living(scene, t.thing)]
    suitable = [each for each in living if each.thing and suits(threats.nature(each.thing))]
    return the_only(suitable or living, Why.NOBODY_HERE)


def willing(scene: Scene, target: Target) -> tuple[Thing, Creature]:
    thing = target.thing
    if thing is None or not objects.is_living(scene, thing):
        raise Refusal(Why.NOT_ALIVE, target.view)
    if target.thing_view.hostile:
        raise Refusal(Why.SULKING, target.view)
    return thing, threats.nature(thing)


def _stock_reply(scene: Scene, target: Target, creature: Creature, occasion: str) -> None:
    manner = creature.disposition.value if creature.intelligent else "mute"
    scene.tell(Replied(target.thing_view, occasion, manner))


def _come_within_earshot(scene: Scene, target: Target) -> None:
    reach(scene, target, RULES.shout)


def talk(scene: Scene, command: commands.Talk) -> None:
    target = someone(scene, command.target, lambda creature: creature.intelligent)
    has_events = reactions.first_holding(scene, reactions.candidates(scene, target.id, Cue.TALK))
    if not has_events:
        willing(scene, target)
    _come_within_earshot(scene, target)
    talks = scene.state.moods.talks

    def act() -> None:
        thing, creature = willing(scene, target)
        clock.elapse(scene, clock.DURATIONS.talk)
        count = talks.get(thing.id, 0)
        talks[thing.id] = min(count + 1, len(creature.greeting))
        if creature.greeting:
            greeting = creature.greeting[min(count, len(creature.greeting) - 1)]
            scene.tell(Told(greeting, target.thing_view))
        elif not has_events:
            _stock_reply(scene, target, creature, "greeting")
        valuables.hand_over_once(scene, creature.gifts, target.view)

    perform(scene, target.id, Cue.TALK, act, seconds=clock.DURATIONS.talk)
    if target.thing and target.thing.creature:
        talks.setdefault(target.thing.id, 0)
        if topics := portrait(scene, target.id).topics:
            scene.tell(TopicsOffered(target.thing_view, topics))


def _topic(scene: Scene, creature: Creature, words: str) -> Topic | None:
    """The best fit, and the first of equals. A secret has to be named in full."""
    fits = [
        (fit, topic)
        for topic in creature.topics
        if (fit := likeness(topic.words, words)) > topic.secret and holds(scene, topic.condition)
    ]
    return max(fits, key=lambda each: each[0])[1] if fits else None


def ask(scene: Scene, command: commands.Ask) -> None:
    target = someone(scene, command.target, lambda creature: creature.intelligent)
    thing, creature = willing(scene, target)
    _come_within_earshot(scene, target)
    clock.elapse(scene, clock.DURATIONS.talk)
    scene.state.moods.talks.setdefault(thing.id, 0)
    if topic := _topic(scene, creature, command.about):
        _answer(scene, target, topic)
    elif not reactions.respond(scene, _listening_for(scene, [thing.id], command.about)):
        _shrug(scene, target, creature)


def _shrug(scene: Scene, target: Target, creature: Creature) -> None:
    if creature.shrug:
        scene.tell(Told(creature.shrug, target.thing_view))
    else:
        _stock_reply(scene, target, creature, "topic")


def _answer(scene: Scene, target: Target, topic: Topic) -> None:
    if topic.text:
        scene.tell(Told(topic.text, target.thing_view))
    effects.apply(scene, topic.effects, objects.plan_id(target.id))


def _listening_for(scene: Scene, owners: list[str], words: str | None) -> list[Reaction]:
    """The owners' events for those words; with None, their events for anything else."""
    return [
        reaction
        for owner in owners
        for reaction in reactions.candidates(scene, owner, Cue.SAY)
        if (not reaction.words if words is None else is_spoken(reaction.words, words))
    ]


def say(scene: Scene, command: commands.Say) -> None:
    addressed = [find(scene, command.target)] if command.target else []
    in_passage = scene.place.form is Form.LINE
    around = [
        each
        for each in (*things_here(scene), *ways_here(scene))
        if not in_passage or distance_to(scene, each) <= RULES.earshot or each.view.look.alive
    ]
    hearers = [each for each in addressed + around if not (each.thing and each.thing_view.dead)]
    owners = [*(each.id for each in hearers), scene.spot.place, *objects.carried(scene)]
    clock.elapse(scene, clock.DURATIONS.talk)
    if reactions.respond(scene, _listening_for(scene, owners, command.words)):
        return
    if reactions.respond(scene, _listening_for(scene, owners, None)):
        return
    talkers = [
        (each, each.thing.creature)
        for each in hearers
        if each.thing
        and each.thing.creature
        and each.view.look.alive
        and not each.thing_view.hostile
    ]
    for hearer, creature in talkers:
        if topic := _topic(scene, creature, command.words):
            _answer(scene, hearer, topic)
            return
    if listener := next((talker for talker in talkers if talker[1].intelligent), None):
        _shrug(scene, *listener)
    else:
        scene.tell(Happened(Notice.NO_ANSWER))


def give(scene: Scene, command: commands.Give) -> None:
    """Only the plan's own barter takes the thing from the player."""
    item, thing = find_carried(scene, command.item)
    target = someone(scene, command.target, lambda creature: creature.intelligent)
    written = reactions.candidates(scene, target.id, Cue.GIVE, thing)
    if not written or (target.thing and target.thing_view.dead):
        willing(scene, target)
    creature = target.thing.creature if target.thing else None
    # A creature that is fixed takes the thing from the edge of its reach.
    reach(scene, target, RULES.arms_length + ((creature and creature.reach) or 0))
    spend_on(scene, item)
    reaction = reactions.first_holding(scene, written)
    if reaction and not reaction.instead:
        valuables.part_with(scene, item.id)
        scene.tell(Did(Deed.GAVE, item.view, target.view))
    if reaction:
        reactions.fire(scene, reaction)
    elif not reactions.say_otherwise(scene, written):
        _stock_reply(scene, target, willing(scene, target)[1], "gift")

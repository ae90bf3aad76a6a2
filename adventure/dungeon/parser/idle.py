"""Answers what the rules have no action for: verbs such as `sing`, and things only described."""

from collections.abc import Sequence

from ..master import commands
from ..master.events import Seen
from ..narrator.references import name_of, plain_name
from ..plan.model.plan import Form
from . import handling, movement, speech
from .phrases import has, split_at, without
from .preferences import is_creature, is_way
from .readings import Attempt, Remark, Result, SceneryError
from .rephrasing import GOING
from .sentence import Sentence
from .vocabulary import IDLE

LOOKING = ("look", "examine", "look_in", "search", "seek", "question", "read")
# A plan may have an event for using a thing in one of these ways.
_WAYS_TO_USE = ("sit", "dig", "cut", "wash", "mend", "wind", "fill", "call")
# These have a second answer, which names the creature that they are aimed at.
_SOCIAL = ("thank", "apologise", "praise", "tease", "threaten", "assist", "wave", "free")
_FOR_CREATURES = ("talk", "ask", "tell", "measure", "attack", "give", "dine", "throw")
_ANSWERS_ABOUT_SCENERY = {
    **dict.fromkeys(("take", "retrieve", "undress", "dress", "store"), "taken"),
    **dict.fromkeys(("eat", "drink"), "eaten"),
    **dict.fromkeys(("touch", "knock"), "touched"),
    "force": "harmed",
    **dict.fromkeys((*GOING, "go_around", "jump"), "reached"),
    **dict.fromkeys(("look_under", "look_behind", "search"), "searched"),
}


def idle(sentence: Sentence) -> Result | Remark:
    name, scope, words = sentence.verb.removeprefix(IDLE), sentence.scope, sentence.words
    named = scope.matches(words) or scope.matches(without(words, "ahead", "down", "title"))
    is_a_gait = name in ("hide", "sit") and has(words, "through", "into")
    if is_a_gait and (any(map(is_way, named)) or scope.ways_to(words)):
        return movement.go(sentence)  # "duck through the door"
    scope.used.update(words if named else ())
    if not named and (topic := speech.about_a_topic(sentence)):
        return topic  # "I'd like to make a claim"
    if answer := _to_a_creature(sentence, name, named):
        return answer
    answer = Remark(f"dungeon_parser.idle.{name}")
    if name in _WAYS_TO_USE:
        if len(named) == 1 and named[0].look.name and not is_way(named[0]):
            return Attempt(commands.Use(named[0].id), answer)
        if not named and all(map(scope.matches, split_at(words, "with"))):
            used = handling.use(sentence)
            return Attempt(used, answer) if isinstance(used, commands.Use) else used
    return answer


def _to_a_creature(sentence: Sentence, name: str, named: list[Seen]) -> Result | Remark | None:
    scope, words = sentence.scope, sentence.words
    if name == "call" and scope.has_company and has(sentence.clause.whole, "self"):
        return commands.Say(sentence.clause.typed, occasion="order")  # "come with me"
    if name in ("shout", "call") and any(map(is_creature, named)):
        return speech.talk(sentence)
    if name == "shout" and not (sentence.is_bare or has(words[:1], "down", "into", "through")):
        return speech.say(sentence)
    company = list(filter(is_creature, named or scope.view.things))
    if len(company) != 1:
        return None
    told = Remark(f"dungeon_parser.social.{name}", {"creature": plain_name(company[0])})
    if named and name == "kiss":
        return Attempt(commands.Touch(company[0].id), told)
    if named and name == "wake":
        return commands.Talk(company[0].id)
    return told if name in _SOCIAL else None


def in_its_manner(result: Result, sentence: Sentence) -> Result:
    """To shake a thing is to touch it, but is told as shaking unless something comes of it."""
    manner, only = sentence.clause.manner, result
    if isinstance(result, Sequence) and len(result) == 1:
        only = result[0]
    if not manner or not isinstance(only, commands.Touch | commands.Give):
        return result
    name = getattr(only, "item", only.target)
    (thing,) = (seen for seen in sentence.scope.everything if seen.id == name)
    return Attempt(only, Remark(f"dungeon_parser.manner.{manner}", {"thing": name_of(thing)}))


def about_scenery(sentence: Sentence, error: SceneryError) -> Result | Remark:
    """The answer to a verb whose object is only a word in the prose."""
    verb, owner = sentence.verb, error.owner
    sentence.use_all_words()
    if verb in ("listen", "smell"):
        sense = commands.Listen if verb == "listen" else commands.Smell
        return sense(owner.id if owner else None)
    if not verb or (verb in (*LOOKING, "switch_on", "count") and verb != "search"):
        return error.remark
    if not error.is_at_hand and verb in GOING:
        is_one_way = sentence.view.form is Form.LINE
        return commands.Go(past_bends=True) if is_one_way else Remark("dungeon_parser.no_trail")
    if not error.is_at_hand or verb in _FOR_CREATURES:
        return Remark("dungeon_parser.scenery.elsewhere", error.remark.values)
    kind = _ANSWERS_ABOUT_SCENERY.get(verb, "used")
    return Remark(f"dungeon_parser.scenery.{kind}", error.remark.values)

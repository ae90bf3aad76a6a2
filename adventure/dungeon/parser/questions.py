"""Reads questions, which are for whoever is there, or else for the master."""

from collections.abc import Callable

from ..master import commands
from ..master.events import Seen
from ..narrator.names import title_of
from . import senses, speech
from .phrases import Words, has, is_instrumental, is_just, meaningful, without
from .preferences import (
    is_container,
    is_creature,
    is_junk,
    is_portable,
    is_readable,
    is_scenery,
    is_shaft,
    is_shut,
    is_way,
)
from .readings import Attempt, Remark, Request, Result, SceneryError
from .selectors import is_selector
from .sentence import Sentence

OF_THE_PLACE = ("surroundings", "anyone")
_OF_ONESELF = ("status", "time", "inventory", "exits")
# Past these limits, a word that is also in the prose is there by chance.
_SHORTEST_NOUN = 4
_MOST_NOUNS = 2


def question(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    asked = meaningful(without(words, "question", "existing", "whether"))
    exactly = scope.matches(asked) or scope.described(asked)
    named = exactly or _named_in_passing(sentence, asked)
    is_of_a_thing = exactly and (scope.is_held(exactly[0]) or is_container(exactly[0]))
    is_personal = has(words, "you", "who") or (scope.interlocutor and not is_of_a_thing)
    subject = sentence.with_words(without(asked, "quality", "anyone"))
    if topic := speech.about_a_topic(sentence) or speech.about_a_topic(subject):
        return topic
    if not asked and has(words, "into"):
        scope.used.update(words)
        return senses.look_in(sentence.with_words(()).with_verb("look_in"))
    if not has(words, "you") and (report := report_named(sentence)):
        return report
    is_for_the_master = named and (has(words, "might") or sentence.verb != "question")
    if scope.has_company and is_personal and not is_for_the_master:
        return commands.Ask(scope.interlocutor, sentence.clause.typed)
    scope.used.update(words)
    if has(words, "how") and has(words, "overcoming") and not scope.has_company:
        return Request("hint")
    if named:
        return _about_a_thing(sentence, named)
    if answer := _about_the_place(sentence, asked):
        return answer
    if scope.has_company:
        return commands.Ask(None, sentence.clause.typed)
    is_of_the_rules = not has(words, "where") and (has(words, "how") or len(asked) <= 2)
    return Request("question", sentence.clause.typed if is_of_the_rules else "")


def _about_the_place(sentence: Sentence, asked: Words) -> Result | None:
    scope = sentence.scope
    if has(asked, "odour", "noise"):
        return commands.Smell() if has(asked, "odour") else commands.Listen()
    if has(sentence.words, "where", "how") and scope.places_named(without(asked, "leading")):
        return [Remark("dungeon_parser.been_there")]
    if has(asked, "might") and has(sentence.words, "i"):
        return Request("status")
    is_of_the_hour = has(asked, "day", "night") and has(sentence.words, "when")
    if is_of_the_hour or (is_just(asked, "day", "night") and not scope.has_company):
        return Request("time")
    vocabulary = scope.vocabulary
    verbs = (vocabulary.verb_at([word.text], exactly=True) for word in asked)
    if report := next((each.verb for each in verbs if each and each.verb in _OF_ONESELF), None):
        return Request(report)
    if is_just(without(asked, "quality"), *OF_THE_PLACE):
        return commands.Look()
    return _about_the_prose(sentence, asked)


def _about_the_prose(sentence: Sentence, asked: Words) -> Result | None:
    scope = sentence.scope
    nouns = [word for word in asked if not word.roles and len(word.text) >= _SHORTEST_NOUN]
    for noun in reversed(nouns) if len(nouns) <= _MOST_NOUNS else ():
        ways = list(filter(is_way, scope.mentioning((noun,))))
        if has(sentence.words, "where") and len(ways) == 1:
            return Request("where", among=(ways[0].id,))
        if isinstance(error := scope.error_about((noun,)), SceneryError):
            raise error
    is_sought = has(sentence.clause.whole, "where", "existing")
    if is_sought and len(nouns) == 1 and not scope.has_company:
        raise scope.error_about(tuple(nouns))
    return None


def _named_in_passing(sentence: Sentence, asked: Words) -> list[Seen]:
    """As in `is the fire door hot?` and `what does it say?`."""
    scope = sentence.scope
    if has(sentence.words, "i", "where") and not has(asked, "leading", "under", "behind"):
        named = (seen for word in asked if not word.roles for seen in scope.matches((word,)))
        return list(filter(scope.is_held, named))[:1]
    shafts = list(filter(is_shaft, scope.everything))
    is_of_a_drop = has(asked, "depth", "down", "safety")
    if shafts and is_of_a_drop and not any(map(scope.names_a_thing, asked)):
        return shafts
    words = without(asked, "locked", "opening", "might", "behind", "leading", "writing")
    runs = (words[at : at + size] for size in (3, 2, 1) for at in range(len(words) - size + 1))
    for run in runs:
        if not all(map(is_selector, run)) and (found := scope.matches(run)):
            return found
    if has(asked, "writing") and not scope.mention_of(without(asked, "writing")):
        return scope.latest or list(filter(is_readable, scope.everything))
    return []


def _about_a_thing(sentence: Sentence, named: list[Seen]) -> Result:
    scope, words = sentence.scope, sentence.words
    thing = scope.one_of(named)
    if is_way(thing) and has(sentence.clause.whole, "leading", "behind"):
        return Request("beyond", title_of(scope.name_beyond(thing)))
    if has(words, "where") and not is_scenery(thing):
        return Request("where", among=(thing.id,))
    if has(words, "locked", "opening") and is_shut(thing) and not thing.known_locked:
        return [Remark("dungeon_parser.try_it")]
    is_behind = has(words, "leading") and is_instrumental(words[-1])
    if has(words, "leading") and is_scenery(thing) and not is_behind:
        return Attempt(commands.Move(thing.id), commands.Examine(thing.id))  # as `follow` does
    if is_behind or has(sentence.clause.whole, "under", "behind"):
        return commands.LookBehind(thing.id, under=has(words, "under"))
    if has(words, "might") and is_creature(thing):
        return commands.Measure(thing.id)
    is_bare = all(each.parent != thing.id for each in scope.view.things)
    if has(words, "into", "link") and is_container(thing) and is_bare and not is_shut(thing):
        return [commands.Examine(thing.id), Remark("dungeon_parser.nothing_in_sight")]
    if has(words, "safety") and not is_creature(thing):
        return [commands.Examine(thing.id), Remark("dungeon_parser.judge_for_yourself")]
    return commands.Examine(thing.id)


def report_named(sentence: Sentence) -> Request | None:
    """As in `check my inventory`, `show the map` and `what are the exits?`."""
    scope, vocabulary = sentence.scope, sentence.scope.vocabulary
    words = meaningful(without(sentence.words, "self", "question", "quality"))
    named = vocabulary.verb_at([word.text for word in words], exactly=sentence.verb == "question")
    if not named or len(named.places) != len(words) or named.verb not in vocabulary.reports:
        return None
    if scope.matches(words) or has(words, "surroundings", "door"):
        return None
    sentence.use_all_words()
    return Request(named.verb)


def seek(sentence: Sentence) -> Result:
    """To look for what is in plain sight is to ask where it is. Anything else is a search."""
    scope = sentence.scope
    named = sentence.named() or scope.ways_to(sentence.words)
    sentence.use_all_words()
    if has(sentence.words, "i") and (topic := speech.about_a_topic(sentence)):
        return topic
    if is_just(sentence.words, "way"):
        return Request("exits")
    if not named:
        return commands.Search()
    thing = scope.one_of(named)
    if is_way(thing) or is_creature(thing) or (is_portable(thing) and not is_junk(thing)):
        return Request("where", among=(thing.id,))
    return commands.Search(thing.id)


READERS: dict[str, Callable[[Sentence], Result]] = {"question": question, "seek": seek}

"""Reads questions, which are for whoever is there, or else for the master."""

from collections.abc import Callable

from ..master import commands
from . import speech
from .phrases import has, meaningful, without
from .preferences import is_container, is_creature, is_junk, is_portable, is_way
from .readings import Request, Result
from .selectors import is_selector
from .sentence import Sentence
from .vocabulary import vocabulary_of


def question(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    asked = meaningful(without(words, "question"))
    names = tuple(
        word for word in asked if scope.is_name(word.text) or is_selector(word) or word.is_a("it")
    )
    exactly = scope.matches(asked) or scope.described(asked)
    named = exactly or (scope.matches(names) if not has(words, "i", "where") else [])
    is_of_a_thing = exactly and (scope.is_held(exactly[0]) or is_container(exactly[0]))
    is_personal = has(words, "you", "who") or (scope.interlocutor and not is_of_a_thing)
    if scope.has_company and (topic := speech.about_a_topic(sentence)):
        return topic
    if not has(words, "you") and (report := report_named(sentence)):
        return report
    if scope.has_company and (is_personal or not named):
        return commands.Ask(scope.interlocutor, sentence.clause.typed)
    scope.used.update(words)
    if has(words, "where"):
        found = exactly or scope.ways_to(asked)
        return Request("where", among=(found[0].id,)) if len(found) == 1 else Request("question")
    if named and has(words, "under", "behind"):
        return commands.LookBehind(scope.one_of(named).id, under=has(words, "under"))
    if named:
        return commands.Examine(scope.one_of(named).id)
    is_of_the_rules = has(words, "how") or len(asked) <= 2
    return Request("question", sentence.clause.typed if is_of_the_rules else "")


def report_named(sentence: Sentence) -> Request | None:
    """As in `check my inventory`, `show the map` and `what are the exits?`."""
    scope, vocabulary = sentence.scope, vocabulary_of(sentence.scope.language)
    words = meaningful(without(sentence.words, "self", "question"))
    named = vocabulary.verb_at([word.text for word in words], exactly=sentence.verb == "question")
    if not named or len(named.places) != len(words) or named.verb not in vocabulary.reports:
        return None
    if scope.matches(words) or has(words, "surroundings", "compartment"):
        return None
    scope.used.update(sentence.words)
    return Request(named.verb)


def seek(sentence: Sentence) -> Result:
    """To look for what is in plain sight is to ask where it is. Anything else is a search."""
    scope = sentence.scope
    named = scope.matches(sentence.words) or scope.ways_to(sentence.words)
    scope.used.update(sentence.words)
    if not named:
        return commands.Search()
    thing = scope.one_of(named)
    if is_way(thing) or is_creature(thing) or (is_portable(thing) and not is_junk(thing)):
        return Request("where", among=(thing.id,))
    return commands.Search(thing.id)


READERS: dict[str, Callable[[Sentence], Result]] = {"question": question, "seek": seek}

"""Reads questions, which are for whoever is there, or else for the master."""

from collections.abc import Callable

from ..master import commands
from . import speech
from .phrases import has, meaningful, without
from .readings import Request, Result
from .selectors import is_selector
from .sentence import Sentence


def question(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    asked = meaningful(without(words, "question"))
    names = tuple(
        word for word in asked if scope.is_name(word.text) or is_selector(word) or word.is_a("it")
    )
    exactly = scope.matches(asked) or scope.described(asked)
    named = exactly or (scope.matches(names) if not has(words, "i", "where") else [])
    is_personal = scope.interlocutor or has(words, "you")
    if scope.has_company and (topic := speech.about_a_topic(sentence)):
        return topic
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


def seek(sentence: Sentence) -> Result:
    """`look for the torch` says where it is if it is in sight, and otherwise searches."""
    scope = sentence.scope
    named = scope.matches(sentence.words) or scope.ways_to(sentence.words)
    if has(sentence.words[:1], "into") or (
        named and scope.language != "en" and getattr(named[0], "container", False)
    ):
        return commands.Search(sentence.target_id())
    scope.used.update(sentence.words)
    return Request("where", among=(scope.one_of(named).id,)) if named else commands.Search()


READERS: dict[str, Callable[[Sentence], Result]] = {"question": question, "seek": seek}

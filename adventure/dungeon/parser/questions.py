"""Reads questions, which are for whoever is there, or else for the master."""

from collections.abc import Callable

from ..master import commands
from ..master.events import Seen
from ..narrator.names import title_of
from . import speech
from .phrases import Words, has, meaningful, without
from .preferences import (
    is_container,
    is_creature,
    is_junk,
    is_portable,
    is_readable,
    is_shut,
    is_way,
)
from .readings import Remark, Request, Result, SceneryError
from .selectors import is_selector
from .sentence import Sentence
from .vocabulary import vocabulary_of


def question(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    asked = meaningful(without(words, "question"))
    exactly = scope.matches(asked) or scope.described(asked)
    named = exactly or _named_in_passing(sentence, asked)
    is_of_a_thing = exactly and (scope.is_held(exactly[0]) or is_container(exactly[0]))
    is_personal = has(words, "you", "who") or (scope.interlocutor and not is_of_a_thing)
    if scope.has_company and (topic := speech.about_a_topic(sentence)):
        return topic
    if not has(words, "you") and (report := report_named(sentence)):
        return report
    if scope.has_company and is_personal and not (named and has(words, "might")):
        return commands.Ask(scope.interlocutor, sentence.clause.typed)
    scope.used.update(words)
    if named:
        return _about_a_thing(sentence, named)
    for noun in reversed(asked):
        if not noun.roles and isinstance(error := scope.complaint((noun,)), SceneryError):
            raise error
    if scope.has_company:
        return commands.Ask(None, sentence.clause.typed)
    if has(words, "where") and len(ways := scope.ways_to(asked)) == 1:
        return Request("where", among=(ways[0].id,))
    is_of_the_rules = not has(words, "where") and (has(words, "how") or len(asked) <= 2)
    return Request("question", sentence.clause.typed if is_of_the_rules else "")


def _named_in_passing(sentence: Sentence, asked: Words) -> list[Seen]:
    """As in `is the fire door hot?` and `what does it say?`."""
    scope = sentence.scope
    if has(sentence.words, "i", "where") and not has(asked, "leading", "under", "behind"):
        return []
    words = without(asked, "might", "behind", "leading", "writing")
    runs = (words[at : at + size] for size in (3, 2, 1) for at in range(len(words) - size + 1))
    for run in runs:
        if not all(map(is_selector, run)) and (found := scope.matches(run)):
            return found
    if has(asked, "writing") and not scope.mention_of(without(asked, "writing")):
        latest = [seen for seen in scope.everything if seen.id in scope.mentioned[:1]]
        return latest or list(filter(is_readable, scope.everything))
    return []


def _about_a_thing(sentence: Sentence, named: list[Seen]) -> Result:
    scope, words = sentence.scope, sentence.words
    thing = scope.one_of(named)
    if is_way(thing) and has(words, "leading", "behind"):
        return Request("beyond", title_of(scope.name_beyond(thing)))
    if has(words, "where"):
        return Request("where", among=(thing.id,))
    if has(words, "under", "behind"):
        return commands.LookBehind(thing.id, under=has(words, "under"))
    if has(words, "might") and is_creature(thing):
        return commands.Measure(thing.id)
    is_bare = all(each.parent != thing.id for each in scope.view.things)
    if has(words, "into", "link") and is_container(thing) and is_bare and not is_shut(thing):
        return [commands.Examine(thing.id), Remark("dungeon_parser.nothing_in_sight")]
    return commands.Examine(thing.id)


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

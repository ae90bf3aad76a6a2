"""Reads the verbs of looking, listening, smelling and searching."""

from collections.abc import Callable
from functools import partial

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from . import speech
from .phrases import has
from .preferences import (
    Preference,
    is_container,
    is_in_front,
    is_junk,
    is_readable,
    is_shut,
    is_shut_furniture,
    is_way,
)
from .readings import Request, Result
from .selectors import DIRECTIONS
from .sentence import Sentence


def look(sentence: Sentence) -> Result:
    return commands.Look() if sentence.is_bare else examine(sentence)


def examine(sentence: Sentence) -> Result:
    scope = sentence.scope
    is_ones_own = sentence.is_only("self", "clothes", "body") and not has(sentence.words, "theirs")
    if is_ones_own and not scope.mentioning(sentence.words):
        return Request("self")
    if sentence.is_only("surroundings", "all", "corner", "end", *DIRECTIONS):
        return commands.Look()
    if sentence.is_only("wall", "floor", "ceiling", "up", "down", "far", *DIRECTIONS):
        return Request("fabric")
    if sentence.is_only("surroundings", "end", "up", "down"):
        return commands.Look()
    return _examined(sentence)


def _examined(sentence: Sentence, *preferences: Preference) -> Result:
    things = sentence.targets(*preferences, everything=lambda seen: not is_junk(seen))
    return [commands.Examine(seen.id) for seen in things]


def _containers(sentence: Sentence) -> list[Seen]:
    """`look inside` on its own is about the container or the way that was last spoken of."""
    scope = sentence.scope
    for name in scope.mentioned[:2] if sentence.is_bare else ():
        for seen in (*scope.view.ways, *filter(is_container, scope.view.things)):
            if seen.id == name:
                return [seen]
    return sentence.targets(is_container, everything=is_container)


def look_in(sentence: Sentence) -> Result:
    if sentence.is_only("surroundings", "corner"):
        return commands.Look()
    return [
        commands.Open(seen.id) if is_shut_furniture(seen) else commands.Examine(seen.id)
        for seen in _containers(sentence)
    ]


def look_behind(sentence: Sentence) -> Result:
    things = _containers(sentence)
    is_under = sentence.verb == "look_under"
    return [
        commands.Open(seen.id)
        if is_way(seen) and is_shut(seen) and not is_under
        else commands.LookBehind(seen.id, is_under)
        for seen in things
    ]


def read(sentence: Sentence) -> Result:
    return _examined(sentence, is_readable)


def count(sentence: Sentence) -> Result:
    """To count things is to look at them, and to count to ten is to speak."""
    is_aloud = sentence.is_bare or has(sentence.words, "number")
    return speech.say(sentence) if is_aloud else examine(sentence)


def _of_each(
    make: Callable[[str | None], Command], preferences: tuple[Preference, ...], sentence: Sentence
) -> Result:
    """A sense may be turned on the whole place, or on one thing or several."""
    if sentence.is_bare or sentence.is_only("surroundings", "floor", "wall", "ceiling", "corner"):
        return make(None)
    return [make(seen.id) for seen in sentence.targets(*preferences, everything=preferences[0])]


READERS: dict[str, Callable[[Sentence], Result]] = {
    "look": look,
    "examine": examine,
    "look_in": look_in,
    "look_behind": look_behind,
    "look_under": look_behind,
    "read": read,
    "count": count,
    "search": partial(_of_each, commands.Search, (is_container,)),
    "listen": partial(_of_each, commands.Listen, (is_way, is_in_front)),
    "smell": partial(_of_each, commands.Smell, (is_way, is_in_front)),
}

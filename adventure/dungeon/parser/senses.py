"""Reads the verbs of looking, listening, smelling and searching."""

from collections.abc import Callable

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..master.observation import ThingView
from .phrases import has
from .preferences import (
    is_container,
    is_in_front,
    is_junk,
    is_way,
)
from .readings import Request, Result
from .sentence import Sentence
from .steering import DIRECTIONS


def look(sentence: Sentence) -> Result:
    if sentence.is_bare or sentence.is_only("surroundings"):
        return commands.Look()
    return examine(sentence)


def examine(sentence: Sentence) -> Result:
    if sentence.is_only("self", "clothes"):
        return Request("self")
    if sentence.is_only("wall", "floor", "ceiling", "up", "down"):
        return Request("fabric")
    if sentence.is_only("surroundings", "all", "corner", *DIRECTIONS):
        return commands.Look()
    things = sentence.plural() or sentence.targets(everything=lambda seen: not is_junk(seen))
    return [commands.Examine(seen.id) for seen in things]


def look_in(sentence: Sentence) -> Result:
    target = sentence.target(is_container)
    if isinstance(target, ThingView) and target.is_open is False:
        return commands.Open(target.id)
    return commands.Examine(target.id)


def read(sentence: Sentence) -> Result:
    def is_written(seen: Seen) -> bool:
        return bool(seen.look.label) or seen.look.kind == "note"

    things = sentence.plural() or [sentence.target(is_written)]
    return [commands.Examine(seen.id) for seen in things]


def _with_a_sense(make: Callable[[str | None], Command]) -> Callable[[Sentence], Result]:
    def reader(sentence: Sentence) -> Result:
        if has(sentence.words, "all", "and") and not sentence.is_bare:
            return [make(seen.id) for seen in sentence.targets(is_way, everything=is_way)]
        return make(sentence.target_id(is_way, is_in_front))

    return reader


READERS: dict[str, Callable[[Sentence], Result]] = {
    "look": look,
    "examine": examine,
    "look_in": look_in,
    "read": read,
    "search": lambda sentence: commands.Search(sentence.target_id(is_container)),
    "listen": _with_a_sense(commands.Listen),
    "smell": _with_a_sense(commands.Smell),
}

"""Checks a reading against its words, so that none that carries meaning is dropped.

A word is accounted for if it is known filler, names or picks out something that the reading acts
on, was taken up by the verb's reader, or plays a part that this sort of command has a use for.
The interpreter asks about any other, whatever the readers have done.
"""

from collections.abc import Sequence

from ..master import commands as do
from ..master.events import Seen
from .phrases import RELATIONS, Word, Words
from .readings import Attempt, Reading, Remark, Request
from .selectors import DIRECTIONS, is_selector
from .sentence import Sentence

_SURROUNDINGS = ("surroundings", "floor", "wall", "ceiling", "corner", "end", "up", "down")
_AROUND_HERE = (*_SURROUNDINGS, *DIRECTIONS, "all", "around", "through", "over", "under")
_COURSE = (*_SURROUNDINGS, *DIRECTIONS, "onward", "number", "near", "far", "other", "plan", "self")
_ONESELF = ("self", "clothes", "body")
_PICKING = ("it", "them", "person", "all", "except", "any", "one")
# For each sort of command, the parts that its words may play besides naming things.
_PARTS: dict[object, tuple[str, ...]] = {
    do.Movement: (*_COURSE, "through", "over", "until"),
    do.GoAround | do.Rotate | do.FollowWall: ("around", "it"),
    do.Back | do.Flee | do.Head: ("away",),
    do.Look | do.Listen | do.Smell | do.Search: _AROUND_HERE,
    do.Examine | do.Open | do.Touch: ("through", "over", "up", "down", "back", "around", "body"),
    do.LookBehind | do.Take: ("under", "back", "up", "down", "floor", "surroundings"),
    do.Track | do.Measure: (*_COURSE, "through", "around"),
    do.Move | do.Force: ("away", "over", "around", "up", "down", *DIRECTIONS),
    do.Drop | do.Throw | do.Use: (*_SURROUNDINGS, "ahead", "back", "through", "over", "away"),
    do.Give | do.Store: ("back", "over", "away"),
    do.Drink | do.Eat: ("up", "down"),
    do.Open: ("door",),
    do.Dress: ("clothes", "self", "all", "back"),
    do.Dine: ("meal", "ordinary", "fish", "speciality", "self"),
    do.Guess: ("number", "ordinal", "left", "right", "body"),
    do.Wait | do.Sleep: ("number", "until", "day", "night", "floor", "around"),
    do.Decline | do.Flee: ("yes", "no"),
    Request: (*_SURROUNDINGS, *DIRECTIONS, *_ONESELF, "onward", "far", "all", "number", "it"),
}
_FIELDS = {"metres": ("distance", "within"), "degrees": ("angle",), "seconds": ("seconds",)}


def unused_words(sentence: Sentence, readings: Sequence[Reading]) -> Words:
    readings = [each.command if isinstance(each, Attempt) else each for each in readings]
    if any(map(_uses_every_word, readings)):
        return ()
    scope, clause = sentence.scope, sentence.clause
    ids = {getattr(each, name, None) for each in readings for name in ("target", "item")}
    things = [seen for seen in (*scope.everything, *scope.memory.beyond.values()) if seen.id in ids]
    parts = [
        part
        for sort, listed in _PARTS.items()
        if any(isinstance(reading, sort) for reading in readings)  # pyright: ignore
        for part in listed
    ]
    unused = [
        word
        for word in clause.words
        if not (_is_filler(word) or word.is_a(*parts) or word in scope.used)
        and not _refers_to(word, things, sentence)
    ]
    for measure, fields in _FIELDS.items():
        if all(getattr(each, name, None) is None for each in readings for name in fields):
            unused += clause.quantity_words.get(measure, ())
    return tuple(unused)


def _uses_every_word(reading: Reading) -> bool:
    """Speech and text are passed on as typed, and a remark does nothing."""
    is_text = isinstance(reading, Request) and bool(reading.text)
    return is_text or isinstance(reading, do.Say | do.Ask | Remark)


def _is_filler(word: Word) -> bool:
    return word.is_small and (word.is_a("link") or not word.is_a(*RELATIONS))


def _refers_to(word: Word, things: Sequence[Seen], sentence: Sentence) -> bool:
    if things and (word.stands_for or is_selector(word) or word.is_a(*_PICKING)):
        return True
    namings = [sentence.scope.naming(seen) for seen in things]
    return any(naming.has(word) or word.text in naming.small for naming in namings)

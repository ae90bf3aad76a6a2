"""Reads the verbs of handling things."""

from collections.abc import Callable
from contextlib import suppress

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from . import devices, movement, speech
from .phrases import has, meaningful, split_at, without
from .preferences import (
    has_trait,
    is_container,
    is_creature,
    is_drinkable,
    is_in_front,
    is_locked,
    is_portable,
    is_shut,
    is_shut_furniture,
    is_valuable,
    is_way,
)
from .readings import Result, UnreadError
from .selectors import number_in
from .sentence import Sentence
from .steering import DIRECTIONS
from .vocabulary import vocabulary_of


def open_(sentence: Sentence) -> Result:
    if compartment := _compartment(sentence):
        return compartment
    things = sentence.targets(is_shut, is_in_front, everything=is_shut_furniture)
    return [commands.Open(seen.id) for seen in things]


def _compartment(sentence: Sentence) -> Command | None:
    """`open door 3 of the cupboard`, or `open compartment 3` if only one thing has any."""
    words = sentence.words
    at = next((at for at, word in enumerate(words) if word.is_a("compartment")), None)
    if at is None or any(map(is_way, sentence.scope.matches(words))):
        return None
    beside = [word for word in (*words[at + 1 : at + 2], *words[:at][-1:]) if word.value]
    beside = beside or [word for word in words if word.is_a("ordinal")]
    rest = tuple(word for word in words if word is not words[at] and word not in beside[:1])
    cupboards = [seen for seen in sentence.scope.view.things if seen.look.compartments > 1]
    if meaningful(rest):
        cupboards = sentence.scope.matches(rest, is_container)
    if not cupboards:
        return None
    return commands.Open(sentence.scope.one_of(cupboards).id, number_in(beside[:1]))


def unlock(sentence: Sentence) -> Result:
    scope = sentence.scope
    lock, key = split_at(sentence.words, "with")
    if not meaningful(key) or scope.matches(sentence.words):
        return commands.Open(sentence.target(is_locked, is_in_front).id)
    locks = scope.matches(lock, lambda seen: not scope.is_held(seen), is_locked)
    # With no one lock named, the master tries the key on whatever it fits.
    return commands.Use(scope.find(key, scope.is_held).id, locks[0].id if len(locks) == 1 else None)


def open_with(sentence: Sentence) -> Result:
    before, after = split_at(sentence.words, "with")
    if meaningful(before) and meaningful(after) and not sentence.scope.matches(sentence.words):
        return unlock(sentence)
    return open_(sentence)


def take(sentence: Sentence) -> Result:
    scope = sentence.scope
    named = scope.matches(sentence.words, is_portable)
    is_a_turning = not sentence.is_bare and sentence.names_nothing(*DIRECTIONS, "corner")
    if is_a_turning or (named and all(map(is_way, named))):
        return movement.go(sentence)
    if sentence.is_only("meal"):
        return commands.Dine()

    def is_loose(seen: Seen) -> bool:
        is_stored = sentence.verb == "retrieve" and seen in scope.observation.stored
        return is_portable(seen) and (is_stored or not scope.is_held(seen))

    if not (named or sentence.is_bare or has(sentence.words, "and", "all")):
        return commands.Take(sentence.pair(is_loose, is_container)[0].id)
    has_a_free_hand = all(thing.valuable for thing in scope.observation.carried)
    ordinary = [t for t in scope.view.things if is_loose(t) and not (t.valuable or t.junk)]

    def is_worth_taking(seen: Seen) -> bool:
        return is_loose(seen) and (is_valuable(seen) or seen in ordinary[:has_a_free_hand])

    return [commands.Take(s.id) for s in sentence.targets(is_loose, everything=is_worth_taking)]


def drop(sentence: Sentence) -> Result:
    is_held = sentence.scope.is_held
    if sentence.is_only("clothes"):
        return commands.Dress(on=sentence.verb == "put")
    if has(sentence.words, "all", "and"):
        return [commands.Drop(seen.id) for seen in sentence.targets(is_held, everything=is_held)]
    item, target = sentence.pair(is_held, is_container)
    return commands.Drop(item.id, target and target.id)


def store(sentence: Sentence) -> Result:
    if has(sentence.words, "into") and not has(sentence.words, "all"):
        return drop(sentence)
    loose = [t for t in sentence.scope.observation.carried if t.look.kind != "reducer"]

    def is_storable(seen: Seen) -> bool:
        return seen in loose and is_valuable(seen)

    wanted = sentence.with_words(split_at(sentence.words, "into")[0])
    return [commands.Store(s.id) for s in wanted.targets(is_storable, everything=is_storable)]


def throw(sentence: Sentence) -> Result:
    item, target = sentence.pair(sentence.scope.is_held, lambda s: is_way(s) or is_creature(s))
    return commands.Throw(item.id, target and target.id)


def drink(sentence: Sentence) -> Result:
    things = sentence.targets(is_drinkable, everything=lambda seen: seen.look.kind == "vial")
    return [commands.Drink(seen.id) for seen in things]


def eat(sentence: Sentence) -> Result:
    named = sentence.scope.matches(sentence.words)
    is_a_dish = has(sentence.words, "with", "meal", "speciality", "fish") and not named
    is_a_meal = sentence.is_bare or is_a_dish or any(map(is_creature, named))
    if is_a_meal and sentence.scope.has_company:
        return speech.dine(sentence)
    return commands.Eat(sentence.target(lambda seen: has_trait(seen, "edible")).id)


def dress(sentence: Sentence) -> Result:
    is_on = sentence.verb == "dress"
    if sentence.is_bare or sentence.is_only("clothes", "self", "all"):
        return commands.Dress(is_on)
    if not is_on:
        return take(sentence)
    if not sentence.target(sentence.scope.is_held).look.name:
        raise UnreadError("dungeon_parser.not_worn")
    return use(sentence)


def use(sentence: Sentence) -> Result:
    scope = sentence.scope
    if "metres" in sentence.clause.quantities:
        return devices.track(sentence)
    item, target = sentence.pair(scope.is_held, lambda seen: not scope.is_held(seen))
    return commands.Use(item.id, target and target.id)


def write(sentence: Sentence) -> Result:
    """Drawing or signing is using whatever is named. Nothing else can be marked."""
    words = sentence.words
    for start in range(len(words)):
        rest = sentence.with_words(words[start:])
        with suppress(UnreadError):
            if not rest.is_bare and not is_way(rest.pair(sentence.scope.is_held, is_way)[0]):
                return use(rest)
    for pen in vocabulary_of(sentence.scope.language).words_for("pen"):
        if held := [t for t in sentence.scope.held if pen in sentence.scope.naming(t).words]:
            return commands.Use(held[0].id)
    raise UnreadError("dungeon_parser.idle.mark")


def knock(sentence: Sentence) -> Result:
    target = sentence.target(is_way, is_in_front)
    return [commands.Touch(target.id), *([commands.Listen(target.id)] if is_way(target) else [])]


def _with_tool(make: Callable[[str], Command]) -> Callable[[Sentence], Result]:
    """`break the window with the bar` is breaking the window: tools make no difference."""

    def reader(sentence: Sentence) -> Result:
        if sentence.is_only("wall", "floor", "ceiling"):
            raise UnreadError("dungeon_parser.solid")
        if not sentence.scope.matches(sentence.words):
            words = split_at(sentence.words, "with")[0]
            sentence = sentence.with_words(without(words, "up", "down"))
        return make(sentence.target().id)

    return reader


READERS: dict[str, Callable[[Sentence], Result]] = {
    "touch": _with_tool(commands.Touch),
    "knock": knock,
    "force": _with_tool(commands.Force),
    "move": _with_tool(commands.Move),
    "open": open_with,
    "close": lambda sentence: commands.Close(sentence.target(lambda s: bool(s.is_open)).id),
    "unlock": unlock,
    "take": take,
    "retrieve": take,
    "drop": drop,
    "put": drop,
    "store": store,
    "throw": throw,
    "drink": drink,
    "eat": eat,
    "dress": dress,
    "undress": dress,
    "use": use,
    "write": write,
}

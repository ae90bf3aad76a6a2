"""Reads the verbs of handling things."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..plan.model.kinds import METERS
from . import devices, movement, speech
from .phrases import has, meaningful, phrases_in, split_at, without
from .preferences import (
    Preference,
    is_container,
    is_creature,
    is_drinkable,
    is_edible,
    is_in_front,
    is_junk,
    is_locked,
    is_open,
    is_portable,
    is_shut,
    is_shut_furniture,
    is_valuable,
    is_way,
)
from .readings import Attempt, Remark, Result, UnreadError
from .selectors import DIRECTIONS, number_in
from .sentence import Sentence


def open_(sentence: Sentence) -> Result:
    if compartment := _compartment(sentence):
        return compartment
    things = sentence.targets(is_shut, is_in_front, everything=is_shut_furniture)
    return [commands.Open(seen.id) for seen in things]


def _compartment(sentence: Sentence) -> Command | None:
    """`open door 3 of the cupboard`, or `open compartment 3` if only one thing has any."""
    words = sentence.words
    at = next((at for at, word in enumerate(words) if word.is_a("door")), None)
    if at is None or any(map(is_way, sentence.scope.matches(words))):
        return None
    beside = [word for word in (*words[at + 1 : at + 2], *words[:at][-1:]) if word.value]
    beside = beside or [word for word in words if word.is_a("ordinal")]
    rest = tuple(word for word in words if word is not words[at] and word not in beside[:1])
    cupboards = [seen for seen in sentence.view.things if seen.look.compartments > 1]
    if meaningful(rest):
        cupboards = sentence.scope.matches(rest, is_container)
    if not cupboards:
        return None
    sentence.scope.used.update(beside[:1])
    return commands.Open(sentence.scope.one_of(cupboards).id, number_in(beside[:1]))


def unlock(sentence: Sentence) -> Result:
    scope = sentence.scope
    lock, key = split_at(sentence.words, "with")
    if not meaningful(key) or (meaningful(lock) and sentence.named()):
        return commands.Open(sentence.target(is_locked, is_in_front).id)
    locks = scope.matches(lock, lambda seen: not scope.is_held(seen), is_locked)
    if not locks and meaningful(without(lock, "door_part")):
        raise scope.error_about(lock)
    scope.used.update(lock)
    locks = locks or list(filter(is_locked, scope.everything))
    # With no one lock named, the master tries the key on whatever it fits.
    use = commands.Use(scope.find(key, scope.is_held).id, locks[0].id if len(locks) == 1 else None)
    otherwise = commands.Open(use.target) if use.target else Remark("dungeon_parser.no_fit")
    return Attempt(use, otherwise)


def open_with(sentence: Sentence) -> Result:
    before, after = split_at(sentence.words, "with")
    if meaningful(before) and meaningful(after) and not sentence.named():
        return unlock(sentence)
    return open_(sentence)


def take(sentence: Sentence) -> Result:
    scope = sentence.scope
    if has(sentence.words[-1:], "back") and not sentence.named():
        sentence = sentence.with_words(sentence.words[:-1])
    words, named = sentence.words, sentence.named(is_portable)
    is_a_turning = meaningful(words) and sentence.names_nothing(*DIRECTIONS, "corner")
    meant = named or scope.ways_to(words, in_full=not has(words, "way"))
    if is_a_turning or (meant and all(map(is_way, meant))):
        return movement.go(sentence)
    if sentence.is_only("meal"):
        return commands.Dine()

    def is_loose(seen: Seen) -> bool:
        is_stored = sentence.verb == "retrieve" and seen in scope.observation.stored
        return is_portable(seen) and (is_stored or not scope.is_held(seen))

    if not (named or sentence.is_bare or has(words, "and", "all", "number")):
        return _taken(sentence.pair(is_loose, is_container)[0])
    ordinary = [t for t in scope.view.things if is_loose(t) and not (t.valuable or t.junk)]
    # `all the fruit` is tried in full, so that the master says why only one can be carried.
    if has(words, "except") or not meaningful(without(words, "all", "surroundings", "floor")):
        has_a_free_hand = all(thing.valuable for thing in scope.observation.carried)
        ordinary = ordinary[:1] if has_a_free_hand else []

    def is_worth_taking(seen: Seen) -> bool:
        return is_loose(seen) and (is_valuable(seen) or seen in ordinary)

    return list(map(_taken, sentence.targets(is_loose, everything=is_worth_taking)))


def _taken(seen: Seen) -> Command:
    return commands.Go(seen.id) if is_way(seen) else commands.Take(seen.id)


def drop(sentence: Sentence) -> Result:
    if sentence.is_only("clothes"):
        return commands.Dress(on=sentence.verb == "put")
    if sentence.verb == "put" and has(sentence.words[-1:], "worn"):
        return dress(sentence.with_verb("dress"))
    return [commands.Drop(*ids) for ids in _items_and_target(sentence, is_container)]


def _items_and_target(sentence: Sentence, suits: Preference) -> list[tuple[str, str | None]]:
    """One thing in hand or several, each with where it is to go."""
    scope = sentence.scope
    items, where = split_at(sentence.words, "link", "into", "through", "down")
    is_several = has(items, "all", "and", "them") or len(scope.matches(items, scope.is_held)) > 1
    if not is_several or (where and sentence.named()):
        named = sentence.named_by_any_word()
        is_in_hand = sentence.is_bare or any(map(scope.is_held, named)) or scope.language == "fr"
        item, target = sentence.pair(scope.is_held if is_in_hand else is_portable, suits)
        return [(item.id, target and target.id)]
    target = sentence.with_words(where).target_id(suits)
    things = sentence.with_words(items).targets(scope.is_held, everything=scope.is_held)
    return [(seen.id, target) for seen in things if seen.id != target] or [(things[0].id, None)]


def swap(sentence: Sentence) -> Result:
    """Put one thing down and take another, or hand it over to whoever has the other."""
    scope = sentence.scope
    given, wanted = split_at(sentence.words, "in_exchange")
    others = [seen for seen in scope.matches(wanted, is_portable) if not scope.is_held(seen)]
    if others and is_portable(others[0]):
        item = scope.find(given, scope.is_held)
        return [commands.Drop(item.id), commands.Take(scope.find(wanted, is_portable).id)]
    if not scope.has_company or any(map(is_creature, others)):
        return speech.give(sentence)
    scope.used.update(wanted)
    return speech.give(sentence.with_words(given))


def store(sentence: Sentence) -> Result:
    if has(sentence.words, "into") and not has(sentence.words, "all"):
        return drop(sentence)
    loose = [t for t in sentence.scope.observation.carried if t.look.kind != "reducer"]

    def is_storable(seen: Seen) -> bool:
        return seen in loose and is_valuable(seen)

    items, reducer = split_at(sentence.words, "into")
    if meaningful(reducer):
        sentence.scope.find(reducer)
    wanted = sentence.with_words(items)
    return [commands.Store(s.id) for s in wanted.targets(is_storable, everything=is_storable)]


def throw(sentence: Sentence) -> Result:
    if has(sentence.words[:1], "person") and meaningful(sentence.words[1:]):
        return speech.give(sentence)  # to throw him a bone is not to throw it at him
    pairs = _items_and_target(sentence, lambda seen: is_way(seen) or is_creature(seen))
    return [commands.Throw(*ids) for ids in pairs]


def drink(sentence: Sentence) -> Result:
    drunk, *vessel = phrases_in(sentence.words)
    if vessel and not sentence.scope.matches(drunk) and sentence.scope.matches(vessel[0]):
        sentence.scope.used.update(drunk)  # whatever is in it
        sentence = sentence.with_words(vessel[0])
    things = sentence.targets(is_drinkable, everything=lambda seen: seen.look.kind == "vial")
    return [commands.Drink(seen.id) for seen in things]


def eat(sentence: Sentence) -> Result:
    named = sentence.named()
    is_a_dish = has(sentence.words, "with", "meal", "speciality", "fish") and not named
    is_a_meal = sentence.is_bare or is_a_dish or any(map(is_creature, named))
    if is_a_meal and sentence.scope.has_company:
        return speech.dine(sentence)

    return [commands.Eat(seen.id) for seen in sentence.targets(is_edible, everything=is_edible)]


def have(sentence: Sentence) -> Result:
    named = sentence.named(is_drinkable)
    if sentence.scope.has_company and speech.is_for_a_meal(sentence.words):
        return speech.dine(sentence)
    if any(map(is_drinkable, named)):
        return drink(sentence)
    is_food = not named or any(map(is_edible, named))
    return eat(sentence) if is_food else take(sentence)


def dress(sentence: Sentence) -> Result:
    is_on = sentence.verb == "dress"
    if sentence.is_bare or sentence.is_only("clothes", "self", "all"):
        return commands.Dress(is_on)
    if not is_on:
        return take(sentence)
    thing = sentence.target(sentence.scope.is_held)
    if not thing.look.name:
        raise UnreadError("dungeon_parser.not_worn")
    key = "not_worn" if is_valuable(thing) else "not_your_size"
    return Attempt(commands.Use(thing.id), Remark(f"dungeon_parser.{key}"))


def use(sentence: Sentence) -> Result:
    scope = sentence.scope
    if "metres" in sentence.clause.quantities:
        return devices.track(sentence)
    if has(sentence.words, "all") and any(map(is_way, sentence.without("all").named())):
        return open_(sentence)  # "try all the doors"
    tool, subject = split_at(sentence.words, "link", "about")
    is_a_meter = any(seen.look.kind in METERS for seen in scope.matches(tool, scope.is_held))
    if is_a_meter and meaningful(subject) and scope.glimpsed(subject):
        return devices.measure(sentence)
    item, target = sentence.pair(scope.is_held, lambda seen: not scope.is_held(seen))
    return commands.Use(item.id, target and target.id)


def write(sentence: Sentence) -> Result:
    """Drawing or signing is using whatever is named. Nothing else can be marked."""
    words = sentence.words
    for start in range(len(words)):
        rest = sentence.with_words(words[start:])
        with suppress(UnreadError):
            if not rest.is_bare and not is_way(rest.pair(sentence.scope.is_held, is_way)[0]):
                # What comes before the thing is what is written in it.
                sentence.scope.used.update(words[:start])
                return use(rest)
    for pen in sentence.scope.vocabulary.words_for("pen"):
        if held := [t for t in sentence.scope.held if pen in sentence.scope.naming(t).words]:
            sentence.scope.used.update(words)
            return commands.Use(held[0].id)
    raise UnreadError("dungeon_parser.idle.mark")


def knock(sentence: Sentence) -> Result:
    if sentence.is_only("wall", "floor", "ceiling"):
        raise UnreadError("dungeon_parser.solid")
    target = sentence.target(is_way, is_in_front)
    knocking = commands.Touch(target.id, knocks=True)
    return [knocking, commands.Listen(target.id)] if is_way(target) else [knocking]


def touch(sentence: Sentence) -> Result:
    """`shake the statue's hand` and `put my hand through the sofa` are touching those."""
    scope = sentence.scope
    if has(sentence.words, "body") and not sentence.named():
        rest = sentence.without("body")
        if not rest.is_bare:
            return _on_each(commands.Touch, rest)
        owners = scope.mentioning(sentence.words) or list(filter(is_creature, scope.view.things))
        if owners:
            return commands.Touch(scope.one_of(owners).id)
    return _on_each(commands.Touch, sentence)


def close(sentence: Sentence) -> Result:
    if has(sentence.words, "all", "and", "them"):
        return _on_each(commands.Close, sentence, is_open)
    return _on_each(commands.Close, sentence, is_open, sentence.scope.is_latest)


def set_(sentence: Sentence) -> Result:
    """A lever has only one other position, whatever it is called: `set it to summer`."""
    thing, position = split_at(sentence.words, "goal", "into")
    while not position and len(thing) > 1 and not sentence.scope.matches(thing):
        thing, position = thing[:-1], thing[-1:]  # the verb has taken up the `to`
    if meaningful(thing) and not sentence.scope.matches(position):
        sentence.scope.used.update(position)
        sentence = sentence.with_words(thing)
    elif meaningful(thing):
        return drop(sentence)
    return _on_each(commands.Move, sentence)


def _on_each(
    make: Callable[[str], Command], sentence: Sentence, *preferences: Preference
) -> Result:
    if sentence.is_only("wall", "floor", "ceiling"):
        raise UnreadError("dungeon_parser.solid")
    if not sentence.named():
        sentence = sentence.without("up", "down", *DIRECTIONS)
    everything = preferences[0] if preferences else lambda seen: not is_junk(seen)
    return [make(seen.id) for seen in sentence.targets(*preferences, everything=everything)]


READERS: dict[str, Callable[[Sentence], Result]] = {
    "touch": touch,
    "knock": knock,
    "force": partial(_on_each, commands.Force),
    "move": partial(_on_each, commands.Move),
    "set": set_,
    "open": open_with,
    "close": close,
    "unlock": unlock,
    "take": take,
    "retrieve": take,
    "drop": drop,
    "put": drop,
    "store": store,
    "swap": swap,
    "throw": throw,
    "drink": drink,
    "eat": eat,
    "have": have,
    "dress": dress,
    "undress": dress,
    "use": use,
    "write": write,
}

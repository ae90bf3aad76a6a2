"""Reads the verbs of looking at things and handling them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..master.observation import ThingView, WayKind, WayView
from ..plan.vocabulary import KINDS
from . import devices, movement, speech
from .naming import BY_SYNONYM
from .phrases import has, meaningful, split_at, without
from .readings import Request, UnreadError
from .scope import is_creature, is_way
from .selectors import number_in
from .sentence import Sentence
from .steering import DIRECTIONS
from .vocabulary import vocabulary_of

Result = Command | Request | Sequence[Command]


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
    things = _all_of_a_plural(sentence) or sentence.targets(
        everything=lambda seen: not _is_junk(seen)
    )
    return [commands.Examine(seen.id) for seen in things]


def look_in(sentence: Sentence) -> Result:
    target = sentence.target(_is_container)
    if isinstance(target, ThingView) and target.is_open is False:
        return commands.Open(target.id)
    return commands.Examine(target.id)


def read(sentence: Sentence) -> Result:
    def is_written(seen: Seen) -> bool:
        return bool(seen.look.label) or seen.look.kind == "note"

    things = _all_of_a_plural(sentence) or [sentence.target(is_written)]
    return [commands.Examine(seen.id) for seen in things]


def _all_of_a_plural(sentence: Sentence) -> list[Seen]:
    """`read the cards` is to read every one, where `read the card` needs a question."""
    scope, content = sentence.scope, meaningful(sentence.words)
    named = scope.matches(sentence.words)
    if len(content) != 1 or len(named) < 2 or any(map(is_way, named)):
        return []
    is_singular = any(
        content[0].text in name for seen in named for name in scope.naming(seen).shown
    )
    is_same_word = all(scope.naming(seen).fit(content) != BY_SYNONYM for seen in named)
    return named if is_same_word and not is_singular else []


def open_(sentence: Sentence) -> Result:
    if compartment := _compartment(sentence):
        return compartment
    things = sentence.targets(_is_shut, _is_onward, everything=_is_shut_furniture)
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
        cupboards = sentence.scope.matches(rest, _is_container)
    if not cupboards:
        return None
    return commands.Open(sentence.scope.one_of(cupboards).id, number_in(beside[:1]))


def unlock(sentence: Sentence) -> Result:
    scope = sentence.scope
    lock, key = split_at(sentence.words, "with")
    if not meaningful(key) or scope.matches(sentence.words):
        return commands.Open(sentence.target(_is_locked, _is_onward).id)
    locks = scope.matches(lock, lambda seen: not scope.is_held(seen), _is_locked)
    # With no one lock named, the master tries the key on whatever it fits.
    return commands.Use(scope.find(key, scope.is_held).id, locks[0].id if len(locks) == 1 else None)


def open_with(sentence: Sentence) -> Result:
    before, after = split_at(sentence.words, "with")
    if meaningful(before) and meaningful(after) and not sentence.scope.matches(sentence.words):
        return unlock(sentence)
    return open_(sentence)


def take(sentence: Sentence) -> Result:
    scope = sentence.scope
    named = scope.matches(sentence.words, _is_portable)
    is_a_turning = not sentence.is_bare and sentence.names_nothing(*DIRECTIONS, "corner")
    if is_a_turning or (named and all(map(is_way, named))):
        return movement.go(sentence)
    if sentence.is_only("meal"):
        return commands.Dine()

    def is_loose(seen: Seen) -> bool:
        is_stored = sentence.verb == "retrieve" and seen in scope.observation.stored
        return _is_portable(seen) and (is_stored or not scope.is_held(seen))

    if not (named or sentence.is_bare or has(sentence.words, "and", "all")):
        return commands.Take(sentence.pair(is_loose, _is_container)[0].id)
    has_a_free_hand = all(thing.valuable for thing in scope.observation.carried)
    ordinary = [t for t in scope.view.things if is_loose(t) and not (t.valuable or t.junk)]

    def is_worth_taking(seen: Seen) -> bool:
        return is_loose(seen) and (_is_valuable(seen) or seen in ordinary[:has_a_free_hand])

    return [commands.Take(s.id) for s in sentence.targets(is_loose, everything=is_worth_taking)]


def drop(sentence: Sentence) -> Result:
    is_held = sentence.scope.is_held
    if sentence.is_only("clothes"):
        return commands.Dress(on=sentence.verb == "put")
    if has(sentence.words, "all", "and"):
        return [commands.Drop(seen.id) for seen in sentence.targets(is_held, everything=is_held)]
    item, target = sentence.pair(is_held, _is_container)
    return commands.Drop(item.id, target and target.id)


def store(sentence: Sentence) -> Result:
    if has(sentence.words, "into") and not has(sentence.words, "all"):
        return drop(sentence)
    loose = [t for t in sentence.scope.observation.carried if t.look.kind != "reducer"]

    def is_storable(seen: Seen) -> bool:
        return seen in loose and _is_valuable(seen)

    wanted = sentence.with_words(split_at(sentence.words, "into")[0])
    return [commands.Store(s.id) for s in wanted.targets(is_storable, everything=is_storable)]


def throw(sentence: Sentence) -> Result:
    item, target = sentence.pair(sentence.scope.is_held, lambda s: is_way(s) or is_creature(s))
    return commands.Throw(item.id, target and target.id)


def drink(sentence: Sentence) -> Result:
    things = sentence.targets(_is_drinkable, everything=lambda seen: seen.look.kind == "vial")
    return [commands.Drink(seen.id) for seen in things]


def eat(sentence: Sentence) -> Result:
    has_host = any(map(is_creature, sentence.scope.view.things))
    named = sentence.scope.matches(sentence.words)
    is_a_dish = has(sentence.words, "with", "meal", "speciality", "fish") and not named
    if has_host and (sentence.is_bare or is_a_dish or any(map(is_creature, named))):
        return speech.dine(sentence)
    return commands.Eat(sentence.target(lambda seen: _has_trait(seen, "edible")).id)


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
    """Drawing or signing is using whatever is named. Naming nothing here marks nothing (11.8)."""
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
    target = sentence.target(is_way, _is_onward)
    return [commands.Touch(target.id), *([commands.Listen(target.id)] if is_way(target) else [])]


def _with_tool(make: Callable[[str], Command]) -> Callable[[Sentence], Result]:
    """`break the window with the bar` is breaking the window: tools make no difference (7.3)."""

    def reader(sentence: Sentence) -> Result:
        if sentence.is_only("wall", "floor", "ceiling"):
            raise UnreadError("dungeon_parser.solid")
        if not sentence.scope.matches(sentence.words):
            words = split_at(sentence.words, "with")[0]
            sentence = sentence.with_words(without(words, "up", "down"))
        return make(sentence.target().id)

    return reader


def _with_a_sense(make: Callable[[str | None], Command]) -> Callable[[Sentence], Result]:
    def reader(sentence: Sentence) -> Result:
        if has(sentence.words, "all", "and") and not sentence.is_bare:
            return [make(seen.id) for seen in sentence.targets(is_way, everything=is_way)]
        return make(sentence.target_id(is_way, _is_onward))

    return reader


def _has_trait(seen: Seen, trait: str) -> bool:
    return seen.look.kind in KINDS and trait in KINDS[seen.look.kind].traits


def _is_drinkable(seen: Seen) -> bool:
    return _has_trait(seen, "drinkable") or "tap" in seen.look.details


def _is_portable(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.portable


def _is_valuable(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.valuable


def _is_junk(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.junk


def _is_container(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.container


def _is_shut(seen: Seen) -> bool:
    return seen.is_open is False


def _is_shut_furniture(seen: Seen) -> bool:
    return _is_shut(seen) and not is_way(seen)


def _is_locked(seen: Seen) -> bool:
    return seen.known_locked


def _is_onward(seen: Seen) -> bool:
    return not (isinstance(seen, WayView) and (seen.is_back or seen.kind is WayKind.BRANCH))


READERS: dict[str, Callable[[Sentence], Result]] = {
    "look": look,
    "examine": examine,
    "look_in": look_in,
    "read": read,
    "search": lambda sentence: commands.Search(sentence.target_id(_is_container)),
    "listen": _with_a_sense(commands.Listen),
    "smell": _with_a_sense(commands.Smell),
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

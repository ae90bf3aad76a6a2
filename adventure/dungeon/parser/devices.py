"""Reads the verbs of the torch, the trackers and the meters."""

from collections.abc import Callable, Sequence

from ..master import commands
from ..master.commands import Command
from ..plan.model.kinds import METERS, TRACKERS
from .naming import LOOSELY
from .phrases import has, is_just, meaningful
from .preferences import is_creature, is_onward, is_torch, is_way
from .readings import Attempt, Remark, Request, Result, UnreadError
from .selectors import DIRECTIONS, directions_in, number_in
from .sentence import Sentence
from .steering import angle_and_rest


def switch(sentence: Sentence) -> Result:
    scope = sentence.scope
    named = sentence.named(is_torch)
    if has(sentence.words, "around"):
        sentence.use_all_words()
        return commands.Look()
    if not named and is_just(sentence.words, "lighting"):
        if not any(map(is_torch, scope.held)):
            raise UnreadError("dungeon_parser.no_switch")
        sentence.use_all_words()
        return commands.Torch(on=sentence.verb == "switch_on")
    if not (named or sentence.is_bare or sentence.is_only("surroundings")):
        # To shine the torch at something is to look at it.
        item, target = sentence.pair(is_torch, is_way)
        if target or not is_torch(item):
            return commands.Examine((target or item).id)
        sentence.use_all_words()
        return commands.Look()
    sentence.use_all_words()
    if named and "tap" in named[0].look.details:
        return commands.Examine(scope.one_of(named).id)
    if named and named[0].is_open is not None:
        raise UnreadError("dungeon_parser.no_switch")
    if named and not is_torch(named[0]):
        return Attempt(commands.Use(scope.one_of(named).id), Remark("dungeon_parser.no_switch"))
    return commands.Torch(on=sentence.verb == "switch_on")


def track(sentence: Sentence) -> Result:
    sentence = _without_device(sentence, TRACKERS)[0]
    distance = sentence.metres
    is_measured = distance is not None or "degrees" in sentence.clause.quantities
    if (sentence.is_bare and not is_measured) or sentence.is_only("corner"):
        return commands.Track()
    number = number_in(meaningful(sentence.words))
    is_aimed = directions_in(sentence.words) or sentence.clause.quantities
    if is_aimed and sentence.names_nothing(*DIRECTIONS, "number", "wall"):
        if distance is None and number is not None:
            distance, sentence = number, sentence.without("number")
        if distance is not None or not sentence.named(is_way):
            return commands.Track(angle=angle_and_rest(sentence)[0], distance=distance)
    ways = sentence.targets(is_way, is_onward, everything=lambda s: is_way(s) and is_onward(s))
    return [commands.Track(way.id, distance=distance) for way in ways]


def measure(sentence: Sentence) -> Command | Request:
    sentence, meter = _without_device(sentence, METERS)
    if sentence.is_only("self"):
        return Request("status")
    scope = sentence.scope
    beyond = [thing for thing in scope.glimpsed(sentence.words) if thing.creature]
    at_hand = scope.view.things if sentence.is_bare else sentence.named()
    if beyond and not any(map(is_creature, at_hand)):
        return commands.Measure(scope.one_of(beyond).id, meter)
    return commands.Measure(sentence.target_id(is_creature), meter)


def _without_device(sentence: Sentence, kinds: Sequence[str]) -> tuple[Sentence, str | None]:
    """Takes `with the meter` or `the power of` out of the words, and says which device it is."""
    scope = sentence.scope
    devices = [thing for thing in scope.held if thing.look.kind in kinds]
    others = [scope.naming(seen) for seen in scope.everything if seen not in devices]
    own = [
        word
        for word in meaningful(sentence.words)
        if any(scope.naming(device).has(word) for device in devices)
        and not any(naming.fit([word]) > LOOSELY for naming in others)
    ]
    named = {d.look.kind for d in devices if own and all(map(scope.naming(d).has, own))}
    rest = tuple(word for word in sentence.words if word not in own)
    scope.used.update(own)
    return sentence.with_words(rest), named.pop() if len(named) == 1 else None


READERS: dict[str, Callable[[Sentence], Result]] = {
    "switch_on": switch,
    "switch_off": switch,
    "track": track,
    "measure": measure,
}

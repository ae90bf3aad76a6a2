"""Dungeon's commands as verbs and names to pick from, for a player without a keyboard.

Every verb is offered with every name, so the choice says nothing of what would work.
"""

from collections.abc import Iterator, Sequence

from ....common.language import tr
from ...panels import Phrase, Verb, plain_verb
from ...words import capitalised
from ..master.observation import Observation, ThingView, WayKind
from ..narrator.grammar.nouns import Noun
from ..narrator.names import first_of
from ..narrator.places import worth_listing
from ..narrator.references import name_of, oriented


def dungeon_verbs(observation: Observation, *, is_guided: bool) -> tuple[Verb, ...]:
    view = oriented(observation.view)
    by_position = observation.status.options.doors == "positional"
    things = [*worth_listing(view), *(thing for thing in view.things if thing.scenery)]
    here = list(map(name_of, things))
    company = [name_of(thing) for thing in things if thing.creature]
    held = list(map(name_of, observation.held))
    onward = (way for way in view.ways if not (way.is_back or way.kind is WayKind.BRANCH))
    ways = [name_of(way, by_position=by_position) for way in onward]
    around, at_hand = [*here, *ways], [*here, *held]
    verbs = (
        _verb("examine", [*around, *held]),
        _verb("take", here),
        _verb("talk", company),
        Verb(tr("dungeon_panels.verb.ask"), (tuple(_questions(things)),)),
        _verb("read", at_hand),
        _verb("open", [*around, *held]),
        _verb("search", at_hand),
        _verb("listen", around),
        _verb("approach", around),
        _verb("avoid", around),
        _verb("move", here),
        _verb("touch", at_hand),
        _verb("drink", at_hand),
        _verb("eat", at_hand),
        _verb("use", at_hand),
        _verb("give", held, company),
        _verb("put", held, around),
        _verb("throw", held, around),
        _verb("drop", held),
        _verb("measure", company),
        _verb("attack", company),
    )
    plain = tr("dungeon_panels.verbs.plain").split("\n")
    plain += tr("dungeon_panels.verbs.guided").split("\n") * is_guided
    open_ended = tr("dungeon_panels.verbs.open_ended").split("\n")
    return (
        *verbs,
        *(plain_verb(label, is_open_ended=True) for label in open_ended),
        *map(plain_verb, plain),
    )


def _verb(name: str, *steps: Sequence[Noun]) -> Verb:
    keys = (f"dungeon_panels.line.{name}", f"dungeon_panels.line.{name}_to")
    return Verb(tr(f"dungeon_panels.verb.{name}"), tuple(map(_phrases, keys, steps)))


def _phrases(key: str, nouns: Sequence[Noun]) -> tuple[Phrase, ...]:
    return tuple(
        Phrase(capitalised(f"{noun:bare}"), tr(key, thing=noun)) for noun in dict.fromkeys(nouns)
    )


def _questions(things: Sequence[ThingView]) -> Iterator[Phrase]:
    for host in things:
        for topic in map(first_of, host.topics):
            words = tr("dungeon_panels.line.ask", thing=name_of(host), topic=topic)
            yield Phrase(capitalised(topic), words)

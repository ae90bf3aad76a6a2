"""Events that are told the same way whatever came before."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ....common.language import tr
from ...story import Passage, Tone
from ..master import events as told
from ..master.observation import Light
from ..plan.things import Disposition
from . import fates, quantities, things
from .names import first_of, noun_of
from .prose import Paragraph, joined, own, say
from .references import name_of

Teller = Callable[[Any], str | Iterable[Passage]]


def _sounded(event: told.Sounded) -> str:
    time = quantities.duration(max(event.seconds, 1))
    landing = say(f"dungeon.sounded.{event.landing}", time=time)
    if not event.depth:
        return landing
    return joined([landing, say("dungeon.sounded.depth", depth=quantities.length(event.depth))])


def _measured(event: told.Measured) -> str:
    if event.power is not None:
        return say("dungeon.meter.power", power=quantities.power(event.power))
    if event.disposition is Disposition.EVIL:
        return say("dungeon.meter.evil", malice=event.malice)
    return say(f"dungeon.meter.{event.disposition or 'blank'}")


def _dined(event: told.Dined) -> Iterator[Passage]:
    host = name_of(event.host)
    yield Passage(own(event.dish) or say(f"dungeon.meal.{event.food}", host=host))
    if event.counted:
        food = tr(f"dungeon.food.{event.food}")
        yield Passage(say("dungeon.meal.points", food=food, points=event.points), Tone.ASIDE)
    else:
        yield Passage(say("dungeon.meal.uncounted"), Tone.ASIDE)


def _topics(event: told.TopicsOffered) -> Iterator[Passage]:
    if event.topics:
        topics = ", ".join(dict.fromkeys(map(first_of, event.topics)))
        yield Passage(say("dungeon.topics", topics=topics), Tone.ASIDE)


def _rested(event: told.Rested) -> str:
    key = "dungeon.slept" if event.slept else "dungeon.waited"
    woken = say("dungeon.woken") if event.slept and event.interrupted else ""
    return joined([say(key, time=quantities.duration(event.seconds)), woken])


def _phase_changed(event: told.PhaseChanged) -> Iterator[Passage]:
    light = "" if event.light is Light.GENERAL else say(f"dungeon.light.{event.light}")
    yield Paragraph(joined([say("dungeon.dawn" if event.is_day else "dungeon.dusk"), light]))


def _breath(event: told.BreathWarning) -> Iterator[Passage]:
    key = "dungeon.breath.last" if event.seconds_left < 30 else "dungeon.breath.short"
    yield Passage(say(key, time=quantities.duration(event.seconds_left)), Tone.BAD_NEWS)


def _closing(event: told.Closing) -> Iterator[Passage]:
    distance = quantities.length(max(event.distance, 1))
    text = say("dungeon.closing", creature=name_of(event.creature), distance=distance)
    yield Passage(text, Tone.BAD_NEWS)


def _fell(event: told.Fell) -> str:
    if event.height is None:
        return say("dungeon.fell.for_ever")
    key = "dungeon.fell.softly" if event.cushioned else "dungeon.fell.hard"
    return say(key, distance=quantities.metres(event.height))


def _encountered(event: told.Encountered) -> Iterator[Passage]:
    key = "dungeon.encounter.can_flee" if event.can_flee else "dungeon.encounter.caught"
    yield Paragraph(say(key, creature=noun_of(event.look)), Tone.BAD_NEWS)


def _released(event: told.Released) -> str:
    key = "dungeon.encounter.released" if event.seconds else "dungeon.encounter.baffled"
    return say(key, creature=noun_of(event.look), time=quantities.duration(event.seconds))


TELLERS: dict[type, Teller] = {
    told.Told: lambda event: [(Paragraph if event.speaker else Passage)(own(event.text))],
    told.Offered: lambda e: [Paragraph(fates.offer_words(e.offer), Tone.QUESTION)],
    told.Found: things.found,
    told.Sounded: _sounded,
    told.Measured: _measured,
    told.Dined: _dined,
    told.TopicsOffered: _topics,
    told.Rested: _rested,
    told.PhaseChanged: _phase_changed,
    told.BreathWarning: _breath,
    told.Closing: _closing,
    told.Fell: _fell,
    told.Encountered: _encountered,
    told.Released: _released,
    told.Guessed: fates.guessed,
    told.Gained: fates.gained,
    told.Wounded: fates.wounded,
    told.Died: fates.died,
    told.Revived: fates.revived,
    told.Won: fates.won,
}

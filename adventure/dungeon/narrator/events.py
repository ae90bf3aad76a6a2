"""Events that are told the same way whatever came before, such as deaths, meals and games."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ....common.language import tr
from ...story import Passage, Tone
from ..master import events as told
from ..master.events import Cause
from ..master.observation import Light
from ..plan.model.things import Appearance, Disposition
from . import quantities, things
from .grammar.nouns import Listing, Noun
from .names import first_of, kind_noun, noun_of
from .prose import Paragraph, joined, plan_text, say
from .references import counted, gain_words, name_of, with_label

# It puts one sort of event into words.
Teller = Callable[[Any], str | Iterable[Passage]]


def _wounded(event: told.Wounded) -> Iterator[Passage]:
    cause = say(f"dungeon.wound.{event.cause}", by=_culprit(event.by, event.cause))
    yield Passage(joined([cause, say(f"dungeon.wounded.{event.part}")]), Tone.BAD_NEWS)


def _died(event: told.Died) -> Iterator[Passage]:
    death = say(f"dungeon.death.{event.cause}", by=_culprit(event.by, event.cause))
    yield Paragraph(joined([death, say("dungeon.died")]), Tone.BAD_NEWS)
    epitaph = [plan_text(event.epitaph) or say(f"dungeon.epitaph.{event.cause}")]
    if event.clue:
        epitaph.append(say("dungeon.missed_clue", clue=plan_text(event.clue)))
    if event.kills_up_to is not None:
        epitaph.append(say("dungeon.power_needed", power=quantities.power(event.kills_up_to)))
    yield Paragraph("\n".join(epitaph))
    if event.lives_left:
        yield Passage(say("dungeon.lives_left", count=event.lives_left), Tone.ASIDE)
    else:
        yield Passage(say("dungeon.last_life"), Tone.ASIDE)


def _revived(event: told.Revived) -> Iterator[Passage]:
    yield Passage(say("dungeon.revived"), Tone.ASIDE)
    if event.lost:
        yield Passage(say("dungeon.lost", things=counted(map(noun_of, event.lost))), Tone.ASIDE)


def _won(event: told.Won) -> Iterator[Passage]:
    yield Paragraph(tr("dungeon.exit.title"), Tone.HEADING)
    if not event.first:
        yield Paragraph(say("dungeon.exit.again"))
        return
    yield Paragraph(plan_text(event.ending) or say("dungeon.exit.ending"))
    score = say("dungeon.exit.won", clock=quantities.clock(event.clock), deaths=event.deaths)
    yield Paragraph(score, Tone.GOOD_NEWS)


def _gained(event: told.Gained) -> Iterator[Passage]:
    words = {"power": quantities.power, "lives": str, "speed": quantities.speed}[event.attribute]
    total = words(event.total if event.attribute == "speed" else int(event.total))
    text = say(f"dungeon.gained.{event.attribute}", total=total, amount=event.amount)
    yield Passage(text, Tone.GOOD_NEWS)


def _offered(event: told.Offered) -> Iterator[Passage]:
    offer = event.offer
    prizes: list[Noun | str] = [with_label(noun_of(look), look) for look in offer.prizes]
    prizes += filter(None, map(gain_words, offer.effects))
    prize = f"{Listing(prizes or [tr('dungeon.prize.unknown')]):a}"
    stake = say("dungeon.offer.prize", prize=plan_text(offer.text).removesuffix(".") or prize)
    yield Paragraph(joined([stake, say("dungeon.offer.guess", odds=offer.odds)]), Tone.QUESTION)


def _guessed(event: told.Guessed) -> Iterator[Passage]:
    if event.stood:
        yield Passage(say("dungeon.guess.stood", guess=event.guess), Tone.ASIDE)
    if event.won:
        yield Passage(say("dungeon.guess.won", number=event.number), Tone.GOOD_NEWS)
    else:
        yield Passage(say("dungeon.guess.lost", number=event.number), Tone.BAD_NEWS)


def _culprit(look: Appearance | None, cause: Cause) -> Noun:
    return noun_of(look) if look else kind_noun("trap" if cause is Cause.TRAP else "creature")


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
    yield Passage(plan_text(event.dish) or say(f"dungeon.meal.{event.food}", host=host))
    if event.counted:
        food = tr(f"dungeon.food.{event.food}")
        yield Passage(say("dungeon.meal.points", food=food, points=event.points), Tone.ASIDE)
    else:
        yield Passage(say("dungeon.meal.uncounted"), Tone.ASIDE)


def _topics(event: told.TopicsOffered) -> Iterator[Passage]:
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
    told.Told: lambda event: [(Paragraph if event.speaker else Passage)(plan_text(event.text))],
    told.Offered: _offered,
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
    told.Guessed: _guessed,
    told.Gained: _gained,
    told.Wounded: _wounded,
    told.Died: _died,
    told.Revived: _revived,
    told.Won: _won,
}

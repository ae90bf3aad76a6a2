"""Wounds, deaths and their epitaphs, games and gains."""

from collections.abc import Iterator

from ....common.language import tr
from ...story import Passage, Tone
from ..master.events import Cause, Died, Gained, Guessed, Revived, Won, Wounded
from ..master.observation import Offer
from ..plan.things import Appearance
from . import quantities
from .labels import gain_words, with_label
from .names import kind_noun, noun_of
from .nouns import Listing, Noun
from .prose import Paragraph, joined, own, say
from .references import listing


def wounded(event: Wounded) -> Iterator[Passage]:
    cause = say(f"dungeon.wound.{event.cause}", by=_culprit(event.by, event.cause))
    yield Passage(joined([cause, say(f"dungeon.wounded.{event.part}")]), Tone.BAD_NEWS)


def died(event: Died) -> Iterator[Passage]:
    death = say(f"dungeon.death.{event.cause}", by=_culprit(event.by, event.cause))
    yield Paragraph(joined([death, say("dungeon.died")]), Tone.BAD_NEWS)
    epitaph = [own(event.epitaph) or say(f"dungeon.epitaph.{event.cause}")]
    if event.clue:
        epitaph.append(say("dungeon.missed_clue", clue=own(event.clue)))
    if event.kills_up_to is not None:
        epitaph.append(say("dungeon.power_needed", power=quantities.power(event.kills_up_to)))
    yield Paragraph("\n".join(epitaph))
    if event.lives_left:
        yield Passage(say("dungeon.lives_left", count=event.lives_left), Tone.ASIDE)
    else:
        yield Passage(say("dungeon.last_life"), Tone.ASIDE)


def revived(event: Revived) -> Iterator[Passage]:
    yield Passage(say("dungeon.revived"), Tone.ASIDE)
    if event.lost:
        yield Passage(say("dungeon.lost", things=listing(event.lost)), Tone.ASIDE)


def won(event: Won) -> Iterator[Passage]:
    yield Paragraph(tr("dungeon.exit.title"), Tone.HEADING)
    if not event.first:
        yield Paragraph(say("dungeon.exit.again"))
        return
    yield Paragraph(own(event.ending) or say("dungeon.exit.ending"))
    score = say("dungeon.exit.won", clock=quantities.clock(event.clock), deaths=event.deaths)
    yield Paragraph(score, Tone.GOOD_NEWS)


def gained(event: Gained) -> Iterator[Passage]:
    words = {"power": quantities.power, "lives": str, "speed": quantities.speed}[event.attribute]
    total = words(event.total if event.attribute == "speed" else int(event.total))
    yield Passage(
        say(f"dungeon.gained.{event.attribute}", total=total, amount=event.amount), Tone.GOOD_NEWS
    )


def offer_words(offer: Offer) -> str:
    prizes: list[Noun | str] = [with_label(noun_of(look), look) for look in offer.prizes]
    prizes += filter(None, map(gain_words, offer.effects))
    prize = f"{Listing(prizes or [tr('dungeon.prize.unknown')]):a}"
    stake = say("dungeon.offer.prize", prize=own(offer.text).removesuffix(".") or prize)
    return joined([stake, say("dungeon.offer.guess", odds=offer.odds)])


def guessed(event: Guessed) -> Iterator[Passage]:
    if event.stood:
        yield Passage(say("dungeon.guess.stood", guess=event.guess), Tone.ASIDE)
    if event.won:
        yield Passage(say("dungeon.guess.won", number=event.number), Tone.GOOD_NEWS)
    else:
        yield Passage(say("dungeon.guess.lost", number=event.number), Tone.BAD_NEWS)


def _culprit(look: Appearance | None, cause: Cause) -> Noun:
    return noun_of(look) if look else kind_noun("trap" if cause is Cause.TRAP else "creature")

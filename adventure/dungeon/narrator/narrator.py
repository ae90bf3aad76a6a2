"""Tells the master's events, in the master's voice."""

from collections.abc import Iterable, Iterator, Sequence

from ...story import Passage, Tone
from ...words import capitalised
from ..master import events as told
from ..master.events import Deed, Event, Notice, Seen, Stop, Why
from ..master.observation import DOORWAYS, SHAFTS, ThingView, View, WayView
from . import places, quantities, things
from .abridging import A_FEW_STEPS, abridged
from .describer import Describer, Style
from .events import TELLERS, Teller
from .grammar.nouns import Listing, Noun
from .names import kind_noun, noun_of
from .prose import joined, paragraphs, plan_text, say
from .references import name_of, plain_name, turning, whereabouts, with_label, within

_QUESTIONS = (Why.WHICH_WALL, *told.YES_OR_NO, Why.GUESS_OUT_OF_RANGE)
_OF_SCENERY = {
    Why.FIXED: "scenery",
    Why.TOO_HEAVY: "scenery",
    Why.NOT_OPENABLE: "scenery_shut",
    Why.NOT_DRINKABLE: "scenery_unfit",
    Why.NOT_EDIBLE: "scenery_unfit",
    Why.UNBREAKABLE: "scenery_unbroken",
}
_IN_SECONDS = (Why.NOT_HUNGRY, Why.WAIT_TOO_LONG, Why.SLEEP_TOO_LONG, Why.NOT_SLEEPY)
_TONES: dict[Deed | Notice, Tone] = {
    **dict.fromkeys((Deed.ALERTED, Deed.PROVOKED, Deed.WITHSTOOD, Deed.LOST), Tone.BAD_NEWS),
    **dict.fromkeys((Notice.NO_AIR, Notice.CANISTER_EMPTY, Notice.TRAPPED), Tone.BAD_NEWS),
    **dict.fromkeys((Deed.RECEIVED, Deed.RECEIVED_AT_FEET), Tone.GOOD_NEWS),
    **dict.fromkeys((Notice.HEALED, Notice.SELF_REDUCER, Notice.RESTORATION), Tone.GOOD_NEWS),
    Notice.GAMES_RESET: Tone.GOOD_NEWS,
    Notice.STARTED_OVER: Tone.ASIDE,
}
_WITH_A_SECOND_THING = (Deed.DROPPED, Deed.THREW, Deed.GAVE, Deed.RECEIVED)


class Narrator:
    def __init__(self, lighting_style: str) -> None:
        self.style = Style(lighting_style)
        self._describer = Describer(self.style)
        self._variants_told = 0
        self._tellers: dict[type, Teller] = TELLERS | {
            told.Described: self._describer.describe,
            told.Glimpsed: self._glimpsed,
            told.Examined: lambda event: things.examined(event, self._name(event.thing)),
            told.Refused: self._refused,
            told.Moved: self._moved,
            told.Did: self._did,
            told.Happened: self._happened,
            told.Sensed: self._sensed,
            told.Felt: self._felt,
            told.Replied: self._replied,
        }

    def tell(self, events: Sequence[Event]) -> list[Passage]:
        return list(paragraphs(part for event in abridged(events) for part in self._told(event)))

    def which(self, options: Sequence[Seen]) -> Passage:
        names = [with_label(self._name(seen), seen.look) for seen in options]
        for at, seen in enumerate(options):
            if [f"{name}" for name in names].count(f"{names[at]}") > 1 and seen.distance:
                names[at] = names[at].tagged(whereabouts(seen))
        return Passage(say("dungeon.which", options=Listing(names, "dungeon.or")), Tone.QUESTION)

    def where(self, seen: Seen) -> str:
        thing, distance = self._name(seen), quantities.length(max(seen.distance, 1))
        return say("dungeon.where", thing=thing, where=whereabouts(seen), distance=distance)

    def exits(self, view: View) -> str:
        return self._describer.exits(view)

    def _told(self, event: Event) -> Iterable[Passage]:
        words = self._tellers[type(event)](event)
        return [Passage(words)] if isinstance(words, str) else words

    def _name(self, seen: Seen) -> Noun:
        return name_of(seen, by_position=self.style.by_position)

    def _next_variant(self, key: str, **values: object) -> str:
        """A key may have several lines, which are used in turn so that replies vary."""
        self._variants_told += 1
        lines = say(key, **values).split("\n")
        return capitalised(lines[self._variants_told % len(lines)])

    def _glimpsed(self, event: told.Glimpsed) -> str:
        tracker = event.tracker
        picture = say("dungeon.glimpse.tracker", thing=noun_of(tracker)) if tracker else ""
        return joined([picture, places.glimpse(event.view)])

    def _refused(self, event: told.Refused) -> Iterator[Passage]:
        if event.why is Why.WHICH:
            yield self.which(event.options)
            return
        is_a_time = event.why in _IN_SECONDS
        amount = quantities.duration(event.amount or 0) if is_a_time else event.amount
        thing = self._name(event.about) if event.about else kind_noun("thing")
        text = say(f"dungeon.refused.{_reason(event)}", thing=thing, amount=amount)
        text = joined([plan_text(event.warning), text])
        yield Passage(text, Tone.QUESTION if event.why in _QUESTIONS else Tone.NARRATION)

    def _moved(self, event: told.Moved) -> str:
        target = self._name(event.target) if event.target else None
        if event.stop is Stop.ARRIVED and target and event.distance < A_FEW_STEPS:
            return say("dungeon.stop.up_to", thing=target)
        went = say(f"dungeon.gait.{event.gait}", distance=quantities.metres(event.distance))
        if event.stop is Stop.BEND and event.bend:
            return joined([went, say("dungeon.stop.bends", bend=turning(event.bend))])
        if event.stop is Stop.DOOR and event.target:
            return joined([went, say("dungeon.stop.before", thing=plain_name(event.target))])
        if event.stop is Stop.ARRIVED and target:
            return joined([went, say("dungeon.stop.reached", thing=target)])
        if event.stop in (Stop.ARRIVED, Stop.DOOR, Stop.NOTICED, Stop.INTERRUPTED):
            return went
        return joined([went, say(f"dungeon.stop.at_{event.stop}")])

    def _did(self, event: told.Did) -> Iterator[Passage]:
        thing = self._name(event.thing)
        if event.deed in (Deed.TOOK, Deed.RECEIVED, Deed.RECEIVED_AT_FEET):
            thing = with_label(plain_name(event.thing), event.thing.look)
        if event.other and event.deed in _WITH_A_SECOND_THING:
            other, where = self._name(event.other), within(event.other)
            is_down_a_pit = getattr(event.other, "kind", None) in SHAFTS
            key = "dungeon.did.threw_in" if is_down_a_pit else f"dungeon.did.{event.deed}_to"
            text = say(key, thing=thing, other=other, where=where)
        else:
            text = self._next_variant(f"dungeon.did.{event.deed}", thing=thing)
        yield Passage(text, _TONES.get(event.deed, Tone.NARRATION))

    def _happened(self, event: told.Happened) -> Iterator[Passage]:
        tone = _TONES.get(event.notice, Tone.NARRATION)
        yield Passage(self._next_variant(f"dungeon.notice.{event.notice}"), tone)

    def _sensed(self, event: told.Sensed) -> str:
        medicine = say("dungeon.state.medicine") if event.medicine else ""
        noticed = joined([*map(plan_text, event.texts), medicine])
        noticed = noticed or self._next_variant(f"dungeon.no_{event.sense}")
        if isinstance(event.target, WayView) and event.target.kind in DOORWAYS:
            return say("dungeon.at_the_door", door=self._name(event.target), noticed=noticed)
        return noticed

    def _felt(self, event: told.Felt) -> Iterator[Passage]:
        if event.harmful:
            yield Passage(say(f"dungeon.felt.too_{event.feeling}"), Tone.BAD_NEWS)
        elif event.source:
            source = self._name(event.source)
            yield Passage(say(f"dungeon.felt.{event.feeling}_from", source=source))
        else:
            yield Passage(say(f"dungeon.felt.{event.feeling}"))

    def _replied(self, event: told.Replied) -> str:
        creature = self._name(event.creature)
        return self._next_variant(
            f"dungeon.reply.{event.occasion}.{event.manner}", creature=creature
        )


def _reason(event: told.Refused) -> str:
    if event.why is Why.HANDS_FULL and event.about:
        return "store_one"
    # One piece of scenery may answer to several names, so it is safer not to name it.
    is_scenery = isinstance(event.about, ThingView) and event.about.scenery
    return _OF_SCENERY.get(event.why, event.why) if is_scenery else event.why

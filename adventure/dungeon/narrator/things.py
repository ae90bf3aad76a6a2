"""A thing under examination, and what turns up in it."""

from collections.abc import Iterable, Iterator

from ....common.language import current_language
from ..master.events import Examined, Found, Seen
from ..master.observation import WayView
from ..plan.model.kinds import KINDS
from ..plan.model.things import Appearance
from . import quantities
from .grammar.nouns import Listing, Noun
from .names import adjectives_of, built_in, material_noun, title_of
from .prose import joined, plan_text, say, typeset
from .references import clues_of, counted, label_of, listing_of, plain_name, with_label, within


def examined(event: Examined, noun: Noun) -> str:
    seen, look = event.thing, event.thing.look
    sentences = [*_appearance(seen, noun), *_state(seen, noun)]
    if event.depth is not None:
        sentences.append(say("dungeon.thing.depth", depth=quantities.length(event.depth)))
    if event.feeling:
        sentences.append(say(f"dungeon.felt.{event.feeling}_from", source=noun))
    if event.contents:
        things = listing_of(event.contents)
        sentences.append(say("dungeon.things.placed", where=within(seen), things=things))
    if label := label_of(look):
        sentences.append(say("dungeon.thing.label", label=label if look.label else f"{label}."))
    sentences += map(plan_text, clues_of(seen))
    return joined(sentences) or say("dungeon.thing.ordinary", thing=noun)


def found(event: Found) -> str:
    if not event.things:
        return say("dungeon.found.nothing")
    finds = [seen for seen in event.things if not getattr(seen, "junk", False)]
    junk = [seen for seen in event.things if seen not in finds]
    if not finds:
        key = "dungeon.found.only_junk" if event.searched else "dungeon.found.inside"
        return say(key, things=listing_of(junk))
    if event.source is None and not event.searched:
        return say("dungeon.found.noticed", things=listing_of(finds))
    if junk:
        return say("dungeon.found.among_junk", junk=listing_of(junk), things=_labelled(finds))
    is_opening = event.source is not None and not event.searched and bool(event.source.is_open)
    return say(
        "dungeon.found.inside" if is_opening else "dungeon.found.it", things=_labelled(finds)
    )


def _labelled(things: Iterable[Seen]) -> Listing:
    """With what their labels say, since one vial is very like another."""
    return counted(with_label(plain_name(seen), seen.look) for seen in things)


def _appearance(seen: Seen, noun: Noun) -> Iterator[str]:
    look = seen.look
    kind = seen.kind if isinstance(seen, WayView) else look.kind
    is_usual = not look.name or getattr(seen, "valuable", False)
    stock = built_in("descriptions", kind) if is_usual and not look.alive else ""
    yield plan_text(look.text) or plan_text(look.glance) or typeset(stock)
    if look.text:
        return
    if look.name and (words := adjectives_of(look, current_language())):
        qualities = ", ".join(map(noun.agreed, words))
        yield say("dungeon.thing.qualities", thing=noun, qualities=qualities)
    if look.kind == "pool" and look.material:
        yield say("dungeon.state.flooded", liquid=material_noun(look.material))
    elif look.material and (look.kind not in KINDS or KINDS[look.kind].material != look.material):
        yield say("dungeon.thing.material", thing=noun, material=material_noun(look.material))
    elif look.material == "wood":
        yield say("dungeon.thing.wooden", thing=noun)
    yield from _measurements(look, noun)
    yield from (typeset(built_in("details", detail)) for detail in look.details)


def _measurements(look: Appearance, noun: Noun) -> Iterator[str]:
    if look.size:
        least, most = map(quantities.length, look.size)
        key = "dungeon.thing.size" if least == most else "dungeon.thing.sizes"
        yield say(key, least=least, most=most)
    if look.scale >= 2 or look.scale <= 0.5:
        key = "dungeon.thing.larger" if look.scale > 1 else "dungeon.thing.smaller"
        yield say(key, count=round(max(look.scale, 1 / look.scale)))
    if look.height:
        yield say("dungeon.thing.height", height=quantities.length(look.height))
    if look.glow == "rainbow":
        yield say("dungeon.thing.rainbow", thing=noun)
    elif look.glow:
        yield say("dungeon.thing.glow", thing=noun, colour=built_in("adjectives", look.glow))
    if look.compartments > 1:
        yield say("dungeon.thing.compartments", count=look.compartments)


def _state(seen: Seen, noun: Noun) -> Iterator[str]:
    if seen.known_locked:
        yield say("dungeon.refused.locked", thing=noun)
    elif seen.is_open is not None:
        yield say("dungeon.thing.open" if seen.is_open else "dungeon.thing.shut", thing=noun)
    if isinstance(seen, WayView):
        if seen.is_open is False and (place := title_of(seen.leads_to)):
            yield say("dungeon.glimpse.place", place=place)
        return
    for state in ("shining", "dead", "hostile", "played", "moved"):
        if getattr(seen, state):
            yield say(f"dungeon.thing.is_{state}", thing=noun)

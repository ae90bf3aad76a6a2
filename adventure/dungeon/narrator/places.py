"""A place in words: full from a terse plan, and short on a return."""

import re
from collections.abc import Iterator, Sequence

from ....common.language import current_language, tr
from ...words import fold
from ..master.observation import Light, ShaftView, ThingView, View
from ..plan.model.plan import Fabric, Form, PlaceKind
from . import quantities
from .names import kind_noun, material_noun, names_in, title_of
from .prose import joined, plan_text, say
from .references import CLOSE, direction, listing_of, position_words, rough_bend, within
from .ways import view_ahead_words


def title(view: View) -> str:
    if name := title_of(view.name):
        return name
    if view.light is Light.DARK:
        return tr("dungeon.title.dark")
    if view.kind is PlaceKind.ROOM and view.fabric.walls == "limewash":
        return tr("dungeon.title.whitewashed")
    return tr(f"dungeon.title.{view.kind}")


def size_words(view: View) -> str:
    return tr("dungeon.size", width=view.size[0], length=view.size[1]) if view.size else ""


def setting(view: View, lighting_style: str, *, with_light: bool) -> str:
    """The plan's own words or, failing those, what the place is built of; then its state."""
    is_dark = view.light is Light.DARK
    built = "" if view.text or is_dark else construction(view)
    says_light = not view.text if is_dark else with_light
    light = light_words(view, lighting_style, is_terse=bool(built)) if says_light else ""
    layer = "" if is_dark else _layer_words(view.fabric)
    signs = map(plan_text, (*view.sounds, *view.smells))
    return joined([plan_text(view.text) or built, light, layer, *state_of(view), *signs])


def construction(view: View) -> str:
    fabric = view.fabric
    floor = material_noun(fabric.layer or fabric.floor or "earth")
    if not fabric.walls:
        return say("dungeon.built.open", floor=floor)
    walls = material_noun(fabric.walls)
    if view.form is Form.SHAFT:
        return say("dungeon.built.shaft", walls=walls, width=quantities.length(view.width))
    height = quantities.length(fabric.height or view.width)
    if view.form is Form.LINE:
        width = quantities.length(view.width)
        shape = say("dungeon.built.line", width=width, height=height)
    else:
        shape = say("dungeon.built.area", height=height)
    if walls == floor:
        return joined([say("dungeon.built.uniform", walls=walls), shape])
    return joined([say("dungeon.built.mixed", walls=walls, floor=floor), shape])


def fabric_report(view: View) -> str:
    """What a close look at the walls or the floor shows."""
    return joined([construction(view), _layer_depth(view.fabric)])


def _layer_depth(fabric: Fabric) -> str:
    if not fabric.layer:
        return ""
    if fabric.layer_depth is None:
        return say("dungeon.built.bottomless_layer")
    return say("dungeon.built.layer", depth=quantities.length(fabric.layer_depth))


def light_words(view: View, lighting_style: str, *, is_terse: bool = False) -> str:
    if view.light is Light.GENERAL:
        is_worth_a_word = is_terse and view.form is Form.AREA
        return say(f"dungeon.light.{lighting_style}") if is_worth_a_word else ""
    return say(f"dungeon.light.{view.light}")


def state_of(view: View) -> Iterator[str]:
    """What a player must be told on every visit."""
    yield depth_words(view)
    yield from _filling(view.fabric)
    if view.feeling:
        yield say(f"dungeon.felt.{view.feeling}")
    if view.airless:
        yield say("dungeon.state.airless")
    if view.surgery:
        yield say("dungeon.state.medicine")
    yield plan_text(view.clue)


def depth_words(view: View) -> str:
    if view.shaft is None:
        return ""
    hold = _hold_in(view.shaft, is_under=view.airless)
    return say(f"dungeon.shaft.{hold}", depth=quantities.length(view.shaft.depth or 1))


def _hold_in(shaft: ShaftView, *, is_under: bool) -> str:
    if shaft.at_bottom:
        return "bottom"
    if shaft.in_liquid:
        return "liquid" if is_under else "surface"
    return "ladder" if shaft.ladder else "side"


def _layer_words(fabric: Fabric) -> str:
    key = "dungeon.state.lumpy_layer" if fabric.lumpy else "dungeon.state.layer"
    return say(key, layer=material_noun(fabric.layer)) if fabric.layer else ""


def _filling(fabric: Fabric) -> Iterator[str]:
    if fabric.packed:
        yield say("dungeon.state.packed")
    if fabric.ablaze:
        yield say("dungeon.state.ablaze")
    if fabric.flooded:
        yield say("dungeon.state.flooded", liquid=material_noun(fabric.liquid or "water"))
    if fabric.covering:
        yield say("dungeon.state.covering", things=kind_noun(fabric.covering).pluralised())


def worth_listing(view: View) -> list[ThingView]:
    """Junk in furniture waits for a closer look, and scenery is in the plan's own text."""
    return [
        thing
        for thing in view.things
        if not (thing.remembered or thing.scenery)
        and not (thing.junk and (thing.parent or thing.look.kind == view.fabric.covering))
    ]


def is_introduced(thing: ThingView, view: View) -> bool:
    """Whether it is a peaceable creature that the room's own text has just spoken of."""
    if not thing.creature or thing.dead or thing.hostile or thing.clue or thing.look.glance:
        return False
    if view.kind is not PlaceKind.ROOM:
        return False
    text = fold(plan_text(view.text))
    names = (fold(noun.form("bare")) for noun in names_in(thing.look.name, current_language()))
    return any(re.search(rf"\b{re.escape(name)}\b", text) for name in names)


def is_memorable(thing: ThingView) -> bool:
    return thing.creature or thing.valuable or (thing.game and not thing.played)


def contents(view: View, things: Sequence[ThingView], *, in_full: bool = True) -> str:
    holders = {thing.id: thing for thing in view.things}
    told = [t for t in things if t.look.glance and in_full and not (t.dead or t.moved or t.parent)]
    groups: dict[tuple[str, str], list[ThingView]] = {}
    for thing in sorted(things, key=lambda thing: bool(thing.parent)):
        if thing not in told:
            groups.setdefault(_group_of(thing, view, holders), []).append(thing)
    sentences = [plan_text(thing.look.glance) for thing in told]
    for (posture, where), group in sorted(groups.items(), key=lambda item: item[0][0] == "loose"):
        if posture == "loose" and sentences:
            posture = "also"
        sentences.append(say(f"dungeon.things.{posture}", where=where, things=listing_of(group)))
    return joined([*sentences, *(plan_text(thing.clue) for thing in things)])


def _group_of(thing: ThingView, view: View, holders: dict[str, ThingView]) -> tuple[str, str]:
    """How it stands and where: things that share both share a sentence."""
    look = thing.look
    if thing.parent in holders:
        return "placed", within(holders[thing.parent])
    if thing.in_filling:
        return "placed", tr("dungeon.things.in_filling")
    if view.light is Light.DARK and not (look.glow or thing.shining):
        return "felt", ""
    where = position_words(thing.position) if thing.position else ""
    if view.kind is not PlaceKind.ROOM and thing.distance >= CLOSE:
        distance, side = quantities.length(thing.distance), direction(rough_bend(thing.bearing))
        where = tr("dungeon.things.off", distance=distance, direction=side)
    if not where:
        return ("hanging", tr("dungeon.things.on_the_wall")) if look.height else ("loose", "")
    is_plain = look.alive or not (thing.portable or look.standing) or look.kind == "lamp"
    if look.height or is_plain:
        return "hanging" if look.height else "placed", where
    return "standing" if look.standing else "lying", where


def glimpse(view: View) -> str:
    """A place from outside it."""
    if view.light is Light.DARK and not view.things:
        return say("dungeon.glimpse.dark")
    name = tr("dungeon.glimpse.place", place=title(view))
    things = worth_listing(view)
    first = [thing for thing in things if is_memorable(thing)] or things
    return joined(
        [name, *state_of(view), contents(view, first), view_ahead_words(view, with_doors=True)]
    )

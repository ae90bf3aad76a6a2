"""Reading one thing: what it is, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..model.figures import numbers
from ..model.kinds import KINDS
from ..model.plan import Place
from ..model.script import Effect
from ..model.shapes import Point
from ..model.things import Appearance, Game, Thing
from . import values
from .appearance import STRENGTHS, Surroundings, read_physical, read_presence, read_signs
from .contents import Entry, gains_on_label, read_gains
from .creatures import is_alive, read_creature
from .draft import Draft
from .scripts import read_effects
from .syntax import Statement

TRAITS = (
    *("notable", "fixed", "heavy", "soft", "on-wall", "standing", "lying", "scattered"),
    *("container", "closable", "locked", "valuable", "incomplete", "scenery"),
    *("edible", "drinkable", "spoiled", "poison", "red-hot", "boiling", *STRENGTHS),
    *("alive", "lifeless", "death", "kind", "neutral", "intelligent", "mute"),
    *("unreadable", "ambush"),
)
_NOT_THINGS = ("on", "topic")
_PRESERVES = {
    name
    for name, kind in KINDS.items()
    if kind.traits & {"edible", "drinkable"} and "valuable" not in kind.traits
}
_POISON = values.power(numbers("poison").power)
_TRACKER_RADIUS = numbers("valuables").tracker_radius
_CANISTER = numbers("air").canister
_LIFT = numbers("things").lift


class Site(NamedTuple):
    place: Place
    kitchen: bool
    parent: Thing | None = None


def read_thing(
    draft: Draft,
    statement: Statement,
    site: Site,
    entries: list[Entry] | None,
    position: Callable[[bool], Point],
) -> Thing:
    """`position` gives the point of a thing that is in no other, by a wall or not."""
    place, parent = site.place, site.parent
    kind = KINDS[statement.keyword]
    traits, holds = _traits(statement, entries)
    parent_kind = parent.look.kind if parent else ""
    around = Surroundings(place, place.id in draft.flats, parent_kind, holds)
    alive = is_alive(statement, traits, around)
    look, mass, temperature = read_physical(statement, traits, around, alive)
    by_wall = "on-wall" in traits or ("standing" in kind.traits and mass > _LIFT / 2)
    point = parent.point if parent else position(by_wall)
    acts = alive or "death" in traits
    creature = read_creature(draft, statement, traits, around, point) if acts else None
    game = _game(draft, statement) if look.kind == "game" else None
    look, effects = (look, ()) if acts else _with_effects(draft, statement, look)
    closable = bool(traits & {"closable", "locked"}) or look.compartments > 1
    valuable = "valuable" in traits
    thing = Thing(
        statement.id,
        look,
        place.id,
        point,
        depth=parent.depth if parent else _depth(statement, place),
        parent=parent.id if parent else "",
        compartment=_compartment(statement, parent),
        presence=read_presence(statement),
        signs=read_signs(statement),
        notable="notable" in traits or valuable or acts,
        scenery="scenery" in traits,
        valuable=valuable,
        fixed=bool(traits & {"fixed", "on-wall", "scenery"}) and not valuable,
        mass=max(mass, _LIFT + 1) if "heavy" in traits else mass,
        container=(closable or "container" in traits or bool(holds)) and not (acts or game),
        closable=closable,
        locked="locked" in traits,
        in_filling=place.fabric.packed and not parent and "heavy" not in traits,
        soft="soft" in traits,
        temperature=temperature,
        radius=_of_kind(statement, "tracker", "radius", _TRACKER_RADIUS) or 0,
        air=_of_kind(statement, "canister", "air", _CANISTER),
        effects=effects,
        creature=creature,
        game=game,
    )
    return _as_food(thing, statement, traits)


def _as_food(thing: Thing, statement: Statement, traits: set[str]) -> Thing:
    return replace(
        thing,
        edible="edible" in traits,
        drinkable="drinkable" in traits,
        spoiled="spoiled" in traits or bool({"rotten", "mouldy"} & set(thing.look.qualities)),
        poison=statement.setting("poison", values.power, _POISON if "poison" in traits else None),
    )


def _traits(statement: Statement, entries: list[Entry] | None) -> tuple[set[str], frozenset[str]]:
    """A thing's traits, and the kinds of what it holds."""
    holds = {child.keyword for child in statement.children} - set(_NOT_THINGS)
    holds.update(entry[0] for entry in entries or ())
    traits = {*KINDS[statement.keyword].traits, *statement.flags(TRAITS)}
    if statement.keyword in ("jar", "carboy") and holds & _PRESERVES:
        traits.add("locked")  # Rule 17.4: its lid has rusted
    return traits, frozenset(holds)


def _with_effects(
    draft: Draft, statement: Statement, look: Appearance
) -> tuple[Appearance, tuple[Effect, ...]]:
    """What swallowing it does. A vial's label and its effects each stand in for the other."""
    gains = read_gains(statement)
    effects = gains + read_effects(draft, statement)
    if look.kind != "vial":
        return look, effects
    if not look.label:
        return replace(look, gains=gains), effects
    return look, effects or gains_on_label(statement, look.label.of(draft.reading.language))


def _of_kind(statement: Statement, kind: str, setting: str, usual: int) -> int | None:
    if statement.keyword != kind:
        return None
    return statement.setting(setting, values.whole(1, values.FARTHEST), usual)


def bottom_of(place: Place) -> float:
    return (place.shaft.depth or place.shaft.limit) if place.shaft else 0


def _depth(statement: Statement, place: Place) -> float:
    if place.shaft is None:
        return 0
    deepest = place.shaft.limit
    return statement.setting("depth", lambda word: float(values.exact(word, 0, deepest)), deepest)


def _compartment(statement: Statement, parent: Thing | None) -> int:
    if parent is None or statement.keyword == "game":
        return 1
    return statement.setting("door", values.whole(1, parent.look.compartments), 1)


def _game(draft: Draft, statement: Statement) -> Game:
    door = statement.setting("door", str, "")
    return Game(
        statement.setting("odds", values.whole(1, 1_000_000), 2),
        effects=read_gains(statement) + read_effects(draft, statement),
        door=door and draft.mention(statement.origin, door, "way", "thing"),
        prize_text=statement.text("prize"),
    )

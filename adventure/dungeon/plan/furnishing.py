"""Reading what stands in a place: things, their contents, and the pits in its floor."""

from dataclasses import replace
from typing import NamedTuple

from ...words import near_words
from . import values
from .anchors import point_in
from .contents import Entry, default_contents, gains_on_label, read_gains, read_list
from .creatures import is_alive, read_creature
from .draft import Draft
from .looks import STRENGTHS, Surroundings, read_presence, read_signs, thing_physique
from .model import Form, Place
from .places import SHAFTS, read_shaft
from .problems import Origin, PlanError, closest
from .script import Effect
from .scripting import read_effects, read_events
from .shapes import Point
from .spacing import Spacer
from .syntax import Statement
from .things import Appearance, Game, Presence, Thing
from .vocabulary import COLOURS, KINDS, QUALITIES, numbers

_TRAITS = (
    *("notable", "fixed", "heavy", "soft", "on-wall", "standing", "lying", "scattered"),
    *("container", "closable", "locked", "valuable", "incomplete", "scenery"),
    *("edible", "drinkable", "spoiled", "poison", "red-hot", "boiling", *STRENGTHS),
    *("alive", "lifeless", "death", "kind", "neutral", "intelligent", "mute"),
    *("unreadable", "ambush"),
)
_FLAGS = frozenset((*_TRAITS, *QUALITIES, *COLOURS, "hidden", "absent", "self-reducer"))
_SHAFT_FLAGS = frozenset(("locked", "soft", "hidden", "absent", "bottomless", "lit", "dark"))
_NAMED_BY_THE_PLAN = ("thing", "creature")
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


class _Site(NamedTuple):
    place: Place
    kitchen: bool
    parent: Thing | None = None


class Furnisher:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._spacer = Spacer()
        self._junk: dict[tuple[object, ...], Thing] = {}
        self._shafts: list[tuple[Statement, Place]] = []

    def dig(self, statement: Statement, place: Place) -> None:
        """Read a place's shafts. They come before all things, which may refer to them."""
        for child in statement.children:
            if child.keyword in SHAFTS:
                with self._draft.report.at(child.origin):
                    self._identify(child, place.id, _SHAFT_FLAGS)
                    mouth = self._position(child, place, by_wall=False, margin=1.2)
                    shaft = self._draft.places[child.id] = read_shaft(
                        self._draft, child, place, mouth
                    )
                    self._shafts.append((child, shaft))

    def furnish_shafts(self) -> None:
        for statement, shaft in self._shafts:
            self.furnish(statement, shaft)

    def furnish(self, statement: Statement, place: Place) -> None:
        kinds = {child.keyword for child in statement.children}
        in_flat = place.id in self._draft.flats
        site = _Site(place, kitchen=in_flat and bool(kinds & {"stove", "fridge"}))
        entries = read_list(statement) or []
        if place.fabric.packed and statement.keyword != "in":
            entries = default_contents("packed", place, False, False) + entries
        read_events(self._draft, statement, "*")
        self._read_children(statement, site)
        self._add_junk(entries, site, statement.origin)
        statement.finish()

    def _read_children(self, statement: Statement, site: _Site) -> list[Thing]:
        things: list[Thing] = []
        has_topics = site.parent and site.parent.creature
        dug = site.parent is None and site.place.form is not Form.SHAFT
        for child in statement.children:
            word = child.keyword
            if word == "on" or (word == "topic" and has_topics) or (word in SHAFTS and dug):
                continue
            with self._draft.report.at(child.origin):
                if word not in KINDS:
                    raise _not_a_kind(word)
                things += self._read(child, site)
        return things

    def _identify(self, statement: Statement, owner: str, flags: frozenset[str]) -> None:
        draft = self._draft
        first = statement.words[0] if statement.words else ""
        if first and first not in flags:
            draft.name(statement)
            if not statement.fields and (slips := near_words(first, sorted(flags))):
                draft.doubtful[first] = slips[0]
        else:
            draft.register(statement, draft.unused_id(f"{owner}.{statement.keyword}"))

    def _position(self, statement: Statement, place: Place, by_wall: bool, margin: float) -> Point:
        if place.form is Form.SHAFT:
            return place.points[0]
        point = statement.setting("at", lambda word: point_in(place, word, margin))
        return point or self._spacer.next_point(place, by_wall)

    def _read(self, statement: Statement, site: _Site) -> list[Thing]:
        draft = self._draft
        self._identify(statement, site.parent.id if site.parent else site.place.id, _FLAGS)
        count = statement.setting("count", values.whole(1, 100), 1)
        scattered = "at" not in statement.settings and site.parent is None
        entries = read_list(statement)
        thing = self._built(statement, site, entries)
        draft.make_room("things", len(draft.things) + count)
        if thing.look.kind in _NAMED_BY_THE_PLAN and not thing.look.name:
            draft.report.warn(statement.origin, "needs_name", name=thing.id)
        draft.things[thing.id] = thing
        read_events(draft, statement, "*")
        contents = self._read_children(statement, site._replace(parent=thing))
        draft.things[thing.id] = thing = _keeping(thing, contents)
        things = [thing]
        for _ in range(count - 1):
            name = draft.unused_id(f"{thing.id}.copy")
            draft.origins[name] = statement.origin
            point = self._spacer.next_point(site.place, False) if scattered else thing.point
            things.append(replace(thing, id=name, point=point))
            draft.things[name] = things[-1]
        if entries is None:
            in_flat = site.place.id in draft.flats
            table = KINDS[thing.look.kind].contents
            entries = default_contents(table, site.place, in_flat, site.kitchen)
        for each in things:
            self._add_junk(entries, site._replace(parent=each), statement.origin)
        statement.finish()
        return things

    def _built(self, statement: Statement, site: _Site, entries: list[Entry] | None) -> Thing:
        draft, place, parent = self._draft, site.place, site.parent
        kind = KINDS[statement.keyword]
        traits, holds = _traits(statement, entries)
        parent_kind = parent.look.kind if parent else ""
        around = Surroundings(place, place.id in draft.flats, parent_kind, holds)
        alive = is_alive(statement, traits, around)
        look, mass, temperature = thing_physique(statement, traits, around, alive)
        by_wall = "on-wall" in traits or ("standing" in kind.traits and mass > _LIFT / 2)
        point = parent.point if parent else self._position(statement, place, by_wall, 0.4)
        acts = alive or "death" in traits
        creature = read_creature(draft, statement, traits, around, point) if acts else None
        game = _game(draft, statement) if look.kind == "game" else None
        look, effects = (look, ()) if acts else _with_effects(draft, statement, look)
        closable = bool(traits & {"closable", "locked"}) or look.compartments > 1
        valuable = "valuable" in traits
        return Thing(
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
            edible="edible" in traits,
            drinkable="drinkable" in traits,
            spoiled="spoiled" in traits or bool({"rotten", "mouldy"} & set(look.qualities)),
            temperature=temperature,
            poison=statement.setting(
                "poison", values.power, _POISON if "poison" in traits else None
            ),
            radius=_of_kind(statement, "tracker", "radius", _TRACKER_RADIUS) or 0,
            air=_of_kind(statement, "canister", "air", _CANISTER),
            effects=effects,
            creature=creature,
            game=game,
        )

    def _add_junk(self, entries: list[Entry], site: _Site, origin: Origin) -> None:
        draft, place, parent = self._draft, site.place, site.parent
        owner = parent.id if parent else place.id
        for entry in entries:
            with draft.report.at(origin):
                draft.make_room("things", len(draft.things))
                name = draft.unused_id(f"{owner}.{entry[0]}")
                draft.origins[name] = origin
                draft.things[name] = self._junk_thing(entry, site, origin, name)

    def _junk_thing(self, entry: Entry, site: _Site, origin: Origin, name: str) -> Thing:
        """Most of a plan's things are junk, so each sort is worked out once."""
        place, parent = site.place, site.parent
        key = (entry, place.kind, place.fabric, place.surgery, parent and parent.look.kind)
        if key not in self._junk or self._junk[key].creature:
            statement = Statement(self._draft.reading, origin, list(entry))
            self._junk[key] = self._built(statement, site, None)
        model = self._junk[key]
        return replace(
            model,
            id=name,
            place=place.id,
            point=parent.point if parent else self._spacer.next_point(place, False),
            depth=parent.depth if parent else _bottom(place),
            parent=parent.id if parent else "",
            junk=not model.notable,
        )


def _traits(statement: Statement, entries: list[Entry] | None) -> tuple[set[str], frozenset[str]]:
    """A thing's traits, and the kinds of what it holds."""
    holds = {child.keyword for child in statement.children} - set(_NOT_THINGS)
    holds.update(entry[0] for entry in entries or ())
    traits = {*KINDS[statement.keyword].traits, *statement.flags(_TRAITS)}
    if statement.keyword in ("jar", "carboy") and holds & _PRESERVES:
        traits.add("locked")  # 17.8: its lid has rusted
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


def _not_a_kind(word: str) -> PlanError:
    if word in (*SHAFTS, "topic", "room", "passage", "door", "hint", "zone", "sheet"):
        return PlanError("misplaced", word=word)
    return PlanError("unknown_kind", word=word, meant=closest(word, (*KINDS, *SHAFTS, "topic")))


def _of_kind(statement: Statement, kind: str, setting: str, usual: int) -> int | None:
    if statement.keyword != kind:
        return None
    return statement.setting(setting, values.whole(1, values.FARTHEST), usual)


def _bottom(place: Place) -> float:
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
    door = statement.setting(
        "door", lambda name: draft.mention(statement.origin, name, "way", "thing")
    )
    return Game(
        statement.setting("odds", values.whole(1, 1_000_000), 2),
        effects=read_gains(statement) + read_effects(draft, statement),
        door=door or "",
        prize_text=statement.text("prize"),
    )


def _keeping(thing: Thing, contents: list[Thing]) -> Thing:
    """What is written inside a creature is its gifts, and inside a game its prizes."""
    kept = tuple(each.id for each in contents if each.presence is Presence.PLAIN)
    if thing.creature:
        return replace(thing, creature=replace(thing.creature, gifts=kept))
    if thing.game:
        return replace(thing, game=replace(thing.game, prizes=kept))
    return thing

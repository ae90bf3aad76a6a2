"""Reading what stands in a place: things, their contents, and the pits in its floor."""

from collections import Counter
from dataclasses import replace
from functools import partial

from ....words import near_words
from ..model import shapes
from ..model.kinds import COLOURS, KINDS, QUALITIES
from ..model.plan import Form, Place
from ..model.points import inner_point, outward
from ..model.shapes import Point
from ..model.things import Presence, Thing
from ..problems import Origin, PlanError, closest
from . import values
from .anchors import point_in
from .contents import Entry, default_contents, read_list
from .draft import Draft
from .scripts import read_events
from .shafts import SHAFTS, read_shaft
from .syntax import Statement
from .things import TRAITS, Site, bottom_of, read_thing

DETAIL = "detail"

_FLAGS = frozenset((*TRAITS, *QUALITIES, *COLOURS, "hidden", "absent", "self-reducer"))
_SHAFT_FLAGS = frozenset(("locked", "soft", "hidden", "absent", "bottomless", "lit", "dark"))
_NAMED_BY_THE_PLAN = ("thing", "creature")


class ThingPlacer:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._details: set[Origin] = set()
        self._positions = DefaultPositions()
        self._junk: dict[tuple[object, ...], Thing] = {}
        self._shafts: list[tuple[Statement, Place]] = []

    def read_shafts(self, statement: Statement, place: Place) -> None:
        """Read a place's shafts. They come before all things, which may refer to them."""
        for child in statement.children:
            if child.keyword in SHAFTS:
                with self._draft.report.at(child.origin):
                    self._identify(child, place.id, _SHAFT_FLAGS)
                    mouth = self._position(child, place, by_wall=False, margin=1.2)
                    shaft = read_shaft(self._draft, child, place, mouth)
                    self._draft.places[child.id] = shaft
                    self._shafts.append((child, shaft))

    def furnish_shafts(self) -> None:
        for statement, shaft in self._shafts:
            self.furnish(statement, shaft)

    def furnish(self, statement: Statement, place: Place) -> None:
        kinds = {child.keyword for child in statement.children}
        in_flat = place.id in self._draft.flats
        site = Site(place, kitchen=in_flat and bool(kinds & {"stove", "fridge"}))
        entries = read_list(statement) or []
        if place.fabric.packed and statement.keyword != "in":
            entries = default_contents("packed", place, in_flat=False, kitchen=False) + entries
        read_events(self._draft, statement)
        self._read_children(statement, site)
        self._add_junk(entries, site, statement.origin)
        statement.finish()

    def _read_children(self, statement: Statement, site: Site) -> list[Thing]:
        things: list[Thing] = []
        has_topics = site.parent and site.parent.creature
        has_shafts = site.parent is None and site.place.form is not Form.SHAFT
        for child in statement.children:
            word = child.keyword
            if word == "on" or (word == "topic" and has_topics) or (word in SHAFTS and has_shafts):
                continue
            with self._draft.report.at(child.origin):
                if word == DETAIL:
                    things += self._read_detail(child, site)
                elif word in KINDS:
                    things += self._read(child, site)
                else:
                    raise _not_a_kind(word)
        return things

    def _read_detail(self, statement: Statement, site: Site) -> list[Thing]:
        """Scenery that takes up no position, so that adding it moves nothing else."""
        self._details.add(statement.origin)
        statement.keyword = "thing"
        statement.words.append("scenery")
        return self._read(statement, site)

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
        if point is None and statement.origin in self._details:
            return inner_point(place)
        return point or self._positions.next_point(place, by_wall)

    def _read(self, statement: Statement, site: Site) -> list[Thing]:
        draft = self._draft
        self._identify(statement, site.parent.id if site.parent else site.place.id, _FLAGS)
        count = statement.setting("count", values.whole(1, 100), 1)
        scattered = "at" not in statement.settings and site.parent is None
        entries = read_list(statement)
        thing = self._built(statement, site, entries)
        draft.check_limit("things", len(draft.things) + count)
        if thing.look.kind in _NAMED_BY_THE_PLAN and not thing.look.name:
            draft.report.warn(statement.origin, "needs_name", name=thing.id)
        draft.things[thing.id] = thing
        read_events(draft, statement)
        contents = self._read_children(statement, site._replace(parent=thing))
        draft.things[thing.id] = thing = _with_gifts_or_prizes(thing, contents)
        things = [thing]
        for _ in range(count - 1):
            name = draft.unused_id(f"{thing.id}.copy")
            draft.origins[name] = statement.origin
            point = self._positions.next_point(site.place, False) if scattered else thing.point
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

    def _built(self, statement: Statement, site: Site, entries: list[Entry] | None) -> Thing:
        position = partial(self._position, statement, site.place, margin=0.4)
        return read_thing(self._draft, statement, site, entries, position)

    def _add_junk(self, entries: list[Entry], site: Site, origin: Origin) -> None:
        draft, place, parent = self._draft, site.place, site.parent
        owner = parent.id if parent else place.id
        for entry in entries:
            with draft.report.at(origin):
                draft.check_limit("things", len(draft.things))
                name = draft.unused_id(f"{owner}.{entry[0]}")
                draft.origins[name] = origin
                draft.things[name] = self._junk_thing(entry, site, origin, name)

    def _junk_thing(self, entry: Entry, site: Site, origin: Origin, name: str) -> Thing:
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
            point=parent.point if parent else self._positions.next_point(place, False),
            depth=parent.depth if parent else bottom_of(place),
            parent=parent.id if parent else "",
            junk=not model.notable,
        )


def _not_a_kind(word: str) -> PlanError:
    if word in (*SHAFTS, "topic", "room", "passage", "door", "hint", "zone", "sheet"):
        return PlanError("misplaced", word=word)
    return PlanError("unknown_kind", word=word, meant=closest(word, (*KINDS, *SHAFTS, "topic")))


def _with_gifts_or_prizes(thing: Thing, contents: list[Thing]) -> Thing:
    """What is written inside a creature is its gifts, and inside a game its prizes."""
    kept = tuple(each.id for each in contents if each.presence is Presence.PLAIN)
    if thing.creature:
        return replace(thing, creature=replace(thing.creature, gifts=kept))
    if thing.game:
        return replace(thing, game=replace(thing.game, prizes=kept))
    return thing


# Shares of a place's width and height. Doors are usually in the middle of a wall.
_IN_THE_OPEN = ((0.5, 0.5), (0.3, 0.3), (0.7, 0.7), (0.7, 0.3), (0.3, 0.7), (0.5, 0.3), (0.5, 0.7))
_ALONG_A_WALL = (0.25, 0.75, 0.1, 0.9)
_ALONG_A_LINE = (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2)
_OFF_THE_WALL = 0.4


class DefaultPositions:
    def __init__(self) -> None:
        self._used: Counter[tuple[str, bool]] = Counter()

    def next_point(self, place: Place, by_wall: bool) -> Point:
        by_wall = place.form is Form.AREA and (by_wall or place.fabric.packed)
        index = self._used[place.id, by_wall]
        self._used[place.id, by_wall] += 1
        if place.form is Form.SHAFT:
            return place.points[0]
        if place.form is Form.LINE:
            share = _ALONG_A_LINE[index % len(_ALONG_A_LINE)]
            return shapes.point_along(place.points, share * shapes.length_of(place.points))[0]
        point = _by_a_wall(place, index) if by_wall else _in_the_open(place, index)
        return point if shapes.encloses(place.points, point) else inner_point(place)


def _by_a_wall(area: Place, index: int) -> Point:
    lap, side = divmod(index, len(area.points))
    wall = area.points[side], area.points[(side + 1) % len(area.points)]
    along = _ALONG_A_WALL[lap % len(_ALONG_A_WALL)] * shapes.distance(*wall)
    return shapes.ahead(shapes.towards(*wall, along), outward(wall), -_OFF_THE_WALL)


def _in_the_open(area: Place, index: int) -> Point:
    left, top, right, bottom = shapes.bounds(area.points)
    across, down = _IN_THE_OPEN[index % len(_IN_THE_OPEN)]
    return shapes.snapped(left + across * (right - left), top + down * (bottom - top))

"""A place as it is perceived at one moment: the things and ways that the player can name."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.plan import Form, Place, Spot
from ...plan.model.text import NO_TEXT, Text, concatenated
from ...plan.model.things import Thing
from ..core import objects
from ..core.geometry import gap, reported
from ..core.objects import Placed
from ..core.target import Target
from ..core.turn import Turn
from ..observation import Light, ShaftView, ThingView, View
from ..scripts.conditions import holds
from .bearings import Frame, bearing
from .light import Sight, is_day, torch_works
from .visibility import (
    feeling_of,
    is_all_over,
    is_worth_a_warning,
    sees_thing,
    signs_in,
    things_around,
)
from .ways import Viewpoint, view_ahead_from, ways_from

_LIFT = numbers("things").lift


def is_portable(thing: Thing) -> bool:
    return thing.valuable or not (thing.fixed or thing.creature or thing.mass > _LIFT)


def view_of(turn: Turn, name: str, **whereabouts: Any) -> ThingView:
    """A thing as it is, wherever it may be."""
    thing, world, creatures = objects.original(turn, name), turn.world, turn.state.creatures
    kind, creature = thing.look.kind, thing.creature
    topics: tuple[Text, ...] = ()
    if creature and thing.id in creatures.talks:
        known = (t for t in creature.topics if not t.secret and holds(turn, t.condition))
        topics = tuple(dict.fromkeys(topic.words for topic in known))
    item = world.items.get(name)
    lit_torch = kind == "torch" and item and item.where in objects.CARRIED and torch_works(turn)
    return ThingView(
        name,
        thing.look,
        notable=thing.notable,
        junk=thing.junk and item is None,
        scenery=thing.scenery,
        valuable=thing.valuable,
        portable=is_portable(thing),
        creature=thing.look.alive,
        game=thing.game is not None,
        container=thing.container,
        is_open=thing.id in world.opened if thing.closable else None,
        known_locked=objects.is_known_locked(turn, thing.id),
        moved=thing.id in world.moved,
        shining=bool(lit_torch) or (kind == "lamp" and not is_day(turn.state)),
        dead=thing.id in creatures.dead,
        hostile=thing.id in creatures.provoked or thing.id in creatures.chases,
        played=thing.id in turn.state.luck.played,
        topics=topics,
        clue=thing.signs.clue if thing.signs.clue and is_worth_a_warning(turn, thing) else NO_TEXT,
        **whereabouts,
    )


class Survey:
    def __init__(self, turn: Turn, viewpoint: Viewpoint | None = None) -> None:
        course = turn.course
        self._turn = turn
        self.viewpoint = viewpoint or Viewpoint(
            course.spot, course.entry, course.entry_way, Sight(turn)
        )
        self.place: Place = turn.plan.places[self.viewpoint.eye.place]

    @cached_property
    def _frame(self) -> Frame:
        return Frame(self.place, self.viewpoint.entry)

    @cached_property
    def ways(self) -> dict[str, Target]:
        return ways_from(self._turn, self.viewpoint, self._frame)

    @cached_property
    def _perceived(self) -> dict[str, tuple[Placed, bool]]:
        """Each thing in sight or remembered, and whether it is in sight."""
        turn, eye, sight = self._turn, self.viewpoint.eye, self.viewpoint.sight
        found: dict[str, tuple[Placed, bool]] = {}
        for placed in things_around(turn, eye.place):
            holder = found.get(placed.parent)
            visible = holder[1] if holder else sees_thing(turn, sight, eye, placed)
            near = placed.spot.place == eye.place and not self.viewpoint.is_remote
            known = placed.thing.id in turn.world.seen and near
            if (visible or known) and (holder or not placed.parent):
                found[placed.id] = placed, visible
        return found

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """Rule 4.4."""
        alike: dict[Hashable, list[Placed]] = defaultdict(list)
        for placed, _ in self._perceived.values():
            if not placed.thing.junk:
                alike[placed.thing.look.kind, placed.thing.look.name].append(placed)
        found: dict[str, int] = {}
        for group in (group for group in alike.values() if len(group) > 1):
            group.sort(key=lambda each: self._frame.nearness(each.spot.point))
            found |= {placed.id: number for number, placed in enumerate(group, 1)}
        return found

    def thing(self, name: str) -> Target | None:
        if name not in self._perceived:
            return None
        turn, eye = self._turn, self.viewpoint.eye
        placed, visible = self._perceived[name]
        thing, spot = placed.thing, eye if is_all_over(turn, placed) else placed.spot
        position = None
        if not (placed.parent or thing.scenery or spot is eye):
            position = self._frame.position(spot.point, 0, thing.notable)
        view = view_of(
            turn,
            name,
            number=self._numbers.get(name, 0),
            distance=reported(gap(eye, spot)),
            bearing=bearing(eye, spot.point),
            position=position,
            parent=placed.parent,
            compartment=thing.compartment,
            in_filling=thing.in_filling and name not in turn.world.items,
            remembered=not visible,
        )
        return Target(view, spot, thing)

    @cached_property
    def things(self) -> list[Target]:
        return list(filter(None, map(self.thing, self._perceived)))

    def within(self, container: str) -> tuple[ThingView, ...]:
        names = (name for name, (at, _) in self._perceived.items() if at.parent == container)
        return tuple(each.thing_view for each in filter(None, map(self.thing, names)))

    def view(self) -> View:
        turn, place, eye = self._turn, self.place, self.viewpoint.eye
        light = self.viewpoint.sight.light_at(eye)
        things = tuple(each.thing_view for each in self.things)
        shown = {thing.clue for thing in things if not thing.remembered}
        if self.viewpoint.entry_way:
            shown.add(place.signs.clue)  # it was told at the way in
        return View(
            place.id,
            place.kind,
            place.form,
            place.name,
            self._text(light),
            place.fabric,
            self._size(),
            place.width if place.form is not Form.AREA else 0,
            light,
            things=things,
            ways=tuple(way.way_view for way in self.ways.values()),
            view_ahead=view_ahead_from(turn, self.viewpoint),
            shaft=_shaft_view(place, eye),
            feeling=feeling_of(place.temperature),
            airless=place.airless or is_submerged(place, eye),
            surgery=place.surgery,
            sounds=signs_in(turn, place.id, "sound"),
            smells=signs_in(turn, place.id, "smell"),
            clue=concatenated(
                clue for clue in signs_in(turn, place.id, "clue") if clue not in shown
            ),
        )

    def _text(self, light: Light) -> Text:
        place = self.place
        if light is Light.DARK:
            return place.dark_text
        return place.text if is_day(self._turn.state) else place.night_text or place.text

    def _size(self) -> tuple[int, int] | None:
        place, eye, sight = self.place, self.viewpoint.eye, self.viewpoint.sight
        if place.form is not Form.AREA:
            return None
        for corner in (Spot(place.id, point) for point in place.points):
            too_far = gap(eye, corner) > sight.range_in(place.id)
            if too_far or sight.light_at(corner, eye) is Light.DARK:
                return None
        width, length = self._frame.size()
        return reported(width), reported(length)

    def walls_in_sight(self) -> bool:
        place, eye, sight = self.place, self.viewpoint.eye, self.viewpoint.sight
        if place.form is not Form.AREA:
            return True
        nearest = shapes.locate(eye.point, shapes.closed(place.points)).point
        return bool(place.fabric.walls) and sight.sees(eye, Spot(place.id, nearest))


def is_submerged(place: Place, spot: Spot) -> bool:
    surface = place.shaft.surface if place.shaft else None
    return surface is not None and spot.depth > surface


def _shaft_view(place: Place, eye: Spot) -> ShaftView | None:
    shaft = place.shaft
    if shaft is None:
        return None
    in_liquid = shaft.surface is not None and eye.depth >= shaft.surface
    return ShaftView(reported(eye.depth), eye.depth == shaft.depth, shaft.ladder, in_liquid)

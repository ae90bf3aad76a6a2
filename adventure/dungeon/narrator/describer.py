"""Describes places, and remembers what has been said so as not to say it again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from ....common.language import tr
from ...story import Passage, Tone
from ..master.events import Described
from ..master.observation import Light, ThingView, View, WayView
from ..plan.model.plan import Form, PlaceKind
from ..plan.model.text import NO_TEXT, Text
from . import places, ways
from .prose import Paragraph, joined, plan_text, say
from .references import oriented

# In metres. A warning at a way that has not been tried is repeated from this close.
_WARNING_RANGE = 20


@dataclass
class Style:
    lighting_style: str
    is_verbose: bool = False
    by_position: bool = False
    # The player's own names for places, by id.
    nicknames: Mapping[str, str] = field(default_factory=dict)


class Describer:
    def __init__(self, style: Style) -> None:
        self._style = style
        # What has been pointed out since the player came to this place.
        self._pointed_out: set[str] = set()
        self._warnings: set[Text] = set()
        self._was_in_surgery = False
        self._light: Light | None = None

    def describe(self, event: Described) -> Iterator[Passage]:
        whole = oriented(event.view)
        view = whole if event.occasion == "look" else self._without_old_warnings(whole)
        if event.occasion != "look" and self._was_in_surgery:
            view = replace(view, surgery=False)
        self._was_in_surgery = whole.surgery
        self._warnings |= {clue for way in whole.ways if not way.remembered for clue in way.clues}
        if event.occasion == "halt":
            yield from self._news(view)
            return
        in_full = event.occasion != "return" or self._style.is_verbose
        has_new_light = event.occasion == "look" or view.light is not self._light
        self._light = view.light
        listed = places.worth_listing(view)
        self._pointed_out = {seen.id for seen in (*listed, *view.ways)}
        if in_full:
            setting = places.setting(view, self._style.lighting_style, with_light=has_new_light)
            listed = [thing for thing in listed if not places.is_introduced(thing, view)]
        else:
            setting = self._reminder(view, with_light=has_new_light)
            listed = list(filter(places.is_memorable, listed))
        contents = places.contents(view, listed, in_full=in_full)
        prose = joined([setting, contents, ways.view_ahead_words(view)])
        exits = ways.list_ways(view, by_position=self._style.by_position, in_full=in_full)
        yield Paragraph(self._heading(view), Tone.HEADING)
        told = "\n".join(filter(None, (prose, exits)))
        # In a passage, the move has already told of the way on.
        yield Paragraph(told if told or view.form is Form.LINE else say("dungeon.no_ways"))

    def exits(self, view: View) -> str:
        listed = ways.list_ways(oriented(view), by_position=self._style.by_position)
        told = "\n".join(filter(None, (ways.view_ahead_words(view), listed)))
        return told or say("dungeon.no_ways")

    def _reminder(self, view: View, *, with_light: bool) -> str:
        if view.light is Light.DARK and view.text:
            return joined([plan_text(view.text), *places.state_of(view)])
        light = places.light_words(view, self._style.lighting_style) if with_light else ""
        return joined([light, *places.state_of(view)])

    def _news(self, view: View) -> Iterator[Passage]:
        """After a move within a place: only what is new, and the ways where they have changed."""
        in_the_open = view.kind is PlaceKind.OPEN
        known, listed = frozenset(self._pointed_out), places.worth_listing(view)
        in_sight = [way for way in view.ways if not way.remembered]
        self._pointed_out |= {seen.id for seen in (*listed, *in_sight)}
        new = [thing for thing in listed if thing.id not in known]
        # In the open, landmarks are given afresh, since the player steers by them.
        landmarks = [each for each in listed if each in new or (in_the_open and each.distance > 1)]
        if in_the_open and not (listed or in_sight or view.light is Light.DARK):
            yield Passage(say("dungeon.only_open_ground"))
        yield Passage(places.depth_words(view))
        yield Passage(places.contents(view, landmarks, in_full=bool(new)))
        yield Passage(ways.view_ahead_words(view))
        has_new_ways = any(way.id not in known for way in in_sight)
        if has_new_ways or in_the_open or view.form is Form.LINE or view.fabric.packed:
            yield Paragraph(ways.list_ways(view, by_position=self._style.by_position))

    def _without_old_warnings(self, view: View) -> View:
        """A sign on a door is not read out again inside, nor once the player has been through."""

        def of_thing(thing: ThingView) -> ThingView:
            return replace(thing, clue=NO_TEXT) if thing.clue in self._warnings else thing

        def of_way(way: WayView) -> WayView:
            if not way.leads_to and way.distance <= _WARNING_RANGE:
                return way
            return replace(way, clues=tuple(c for c in way.clues if c not in self._warnings))

        return replace(
            view,
            clue=NO_TEXT if view.clue in self._warnings else view.clue,
            things=tuple(map(of_thing, view.things)),
            ways=tuple(map(of_way, view.ways)),
        )

    def _heading(self, view: View) -> str:
        title, nickname = places.title(view), self._style.nicknames.get(view.place, "")
        is_distinct = nickname.casefold() not in ("", title.casefold())
        parts = (title, tr("errors.quoted", text=nickname) if is_distinct else "")
        return " ".join(filter(None, (*parts, places.size_words(view))))

"""The list of ways out of a place."""

from collections.abc import Iterator

from ....common.language import tr
from ..master.observation import DOORWAYS, SHAFTS, Ahead, Bend, Light, View, WayKind, WayView
from ..plan.model.plan import Form, PlaceKind
from . import quantities
from .names import title_of
from .prose import joined, plan_text, say
from .references import CLOSE, plain_name, turning, whereabouts

_FAR_FOR_A_WINDOW = 20


def list_ways(view: View, *, by_position: bool, in_full: bool = True) -> str:
    """One line a way. A doorway's line begins with the number that the player can type."""
    return "\n".join(_line(way, view, by_position, in_full) for way in listed_ways(view))


def listed_ways(view: View) -> list[WayView]:
    ways = [way for way in view.ways if not way.remembered and not _goes_without_saying(way, view)]
    return sorted(ways, key=lambda way: (way.is_back, way.kind not in DOORWAYS, way.number))


def view_ahead_words(view: View, *, with_doors: bool = False) -> str:
    """What ends the view along a passage. A door is left to the list of ways."""
    view_ahead = view.view_ahead
    if view_ahead is None or (view_ahead.what in (Ahead.DOOR, Ahead.OPENING) and not with_doors):
        return ""
    if view_ahead.what is Ahead.OUT_OF_SIGHT:
        return "" if view.light is Light.DARK else say("dungeon.ahead.out_of_sight")
    what = tr(f"dungeon.ahead.{view_ahead.what}")
    if view_ahead.what is Ahead.BEND and view_ahead.bend:
        what = tr("dungeon.ahead.bend_to", bend=turning(view_ahead.bend))
    if view_ahead.distance < CLOSE:
        return say("dungeon.ahead.here", what=what)
    return say("dungeon.ahead.at", what=what, distance=quantities.length(view_ahead.distance))


def _goes_without_saying(way: WayView, view: View) -> bool:
    """A passage leads on and back, and the doors left behind are still there."""
    if view.form is not Form.LINE:
        return way.kind is WayKind.WINDOW and way.distance > _FAR_FOR_A_WINDOW
    if way.kind is not WayKind.BRANCH:
        return way.distance >= CLOSE and (way.is_back or _is_round_a_corner(way))
    onward = [other for other in view.ways if other.kind is WayKind.BRANCH and not other.is_back]
    return way.is_back or (len(onward) == 1 and way.bend is Bend.STRAIGHT)


def _is_round_a_corner(way: WayView) -> bool:
    return way.kind not in SHAFTS and way.bend is not Bend.STRAIGHT


def _line(way: WayView, view: View, by_position: bool, in_full: bool) -> str:
    noun = plain_name(way)
    where = turning(way.bend) if way.kind is WayKind.BRANCH else whereabouts(way)
    if way.kind is WayKind.OVERHEAD or view.form is Form.SHAFT:
        where = ""
    if way.kind not in DOORWAYS and not way.look.name:
        noun = noun.numbered(way.number if _has_namesakes(way, view) else None)
    what = ", ".join([f"{noun:a} {where}".strip(), *_remarks(way, view, by_position)])
    if (place := title_of(way.leads_to)) and way.leads_to != view.name:
        what += f" ({place})"
    if way.is_back:
        head = say("dungeon.way.back", way=what)
    elif way.number and way.kind in DOORWAYS and not (by_position or _is_a_landmark(way, view)):
        head = f"{way.number}. {say('dungeon.way.listed', way=what)}"
    else:
        head = f"- {say('dungeon.way.listed', way=what)}"
    prose = (way.look.glance, *way.clues) if in_full else way.clues
    prose = () if way.is_back or way.kind in (WayKind.OVERHEAD, WayKind.LADDER) else prose
    return joined([head, *map(plan_text, prose)])


def _is_a_landmark(way: WayView, view: View) -> bool:
    """In the open only some ways are in sight, so their numbers would have gaps."""
    return view.kind is PlaceKind.OPEN and bool(way.look.name)


def _has_namesakes(way: WayView, view: View) -> bool:
    return way.kind is not WayKind.BRANCH and sum(o.kind is way.kind for o in view.ways) > 1


def _remarks(way: WayView, view: View, by_position: bool) -> Iterator[str]:
    noun = plain_name(way)
    if by_position and way.rank:
        last = max(other.rank for other in view.ways if other.wall == way.wall)
        rank = "nearest" if way.rank == 1 else "farthest" if way.rank == last else "farther"
        yield tr(f"dungeon.way.{rank}", way=noun)
    if view.kind is not PlaceKind.ROOM and way.distance >= CLOSE:
        yield tr("dungeon.way.off", distance=quantities.length(way.distance))
    if way.known_locked:
        yield tr("dungeon.way.locked", way=noun)
    elif way.is_open and way.kind in (WayKind.DOOR, WayKind.HATCH) and not way.is_back:
        yield tr("dungeon.way.open", way=noun)

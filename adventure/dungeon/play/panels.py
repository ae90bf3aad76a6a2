"""Dungeon's panels: what `status`, `inventory`, `exits` and `map` would tell, always in view."""

from collections import Counter
from collections.abc import Iterator

from ....common.language import tr
from ....drawing.shapes import BLACK, Disc, Line, Polygon, Shapes
from ...panels import ICON_COLOUR, Button, Buttons, Fact, Facts, Group, Panels, SquaredPaper
from ...story import yes_or_no
from ...words import capitalised
from ..master import commands
from ..master.events import YES_OR_NO, Refused
from ..master.observation import (
    SHAFTS,
    WINDOWS,
    Bend,
    Observation,
    Status,
    ThingView,
    View,
    WayKind,
    WayView,
)
from ..narrator import quantities
from ..narrator.names import title_of
from ..narrator.prose import joined, plan_text
from ..narrator.references import name_of, oriented, plain_name, whereabouts, with_label
from ..narrator.ways import listed_ways
from ..parser.interpreter import Interpreter
from ..plan.model.plan import Form, PlaceKind
from .conversation import Conversation
from .drawn_map import map_sheets
from .verbs import dungeon_verbs

_MOST_GUESS_BUTTONS = 12
_RED, _YELLOW = (226, 84, 74), (244, 184, 72)
_HEART: Shapes = (
    *(Disc((x, -0.12), 0.2, _RED) for x in (-0.17, 0.17)),
    Polygon(((-0.33, 0), (0.33, 0), (0, 0.36)), _RED),
)
_BOLT: Shapes = (
    Polygon(
        ((0.12, -0.42), (-0.26, 0.08), (-0.02, 0.08), (-0.12, 0.42), (0.26, -0.08), (0.02, -0.08)),
        _YELLOW,
    ),
)
_CLOCK: Shapes = (
    Disc((0, 0), 0.36, ICON_COLOUR),
    Line(((0, -0.22), (0, 0), (0.16, 0.1)), 0.07, BLACK),
)


def dungeon_panels(conversation: Conversation, answers: Buttons | None) -> Panels:
    """`answers` are those to a question that is waiting. They stand in for the ways out."""
    game, observation = conversation.game, conversation.observe()
    if game.is_guided:
        sheets = map_sheets(game.master.chart(), game.nicknames)
    else:
        sheets = (SquaredPaper(tr("dungeon_panels.paper"), game.paper),)
    actions = [answers] if answers else [*_actions(observation)]
    last_events = conversation.events[-1:]
    if any(isinstance(each, Refused) and each.why in YES_OR_NO for each in last_events):
        actions.insert(0, yes_or_no())
    groups = (_status(observation.status), *actions, *_belongings(observation))
    verbs = () if answers else dungeon_verbs(observation, is_guided=game.is_guided)
    return Panels(sheets, groups, verbs)


def _status(status: Status) -> Facts:
    phase = ""
    if status.options.nights:
        key = "dungeon_panels.day" if status.is_day else "dungeon_panels.night"
        phase = tr(key, left=quantities.duration(status.phase_left))
    power = quantities.power(status.power)
    value, detail = (power, "") if power.isdecimal() else ("", power)
    line = tr("dungeon_panels.line.status")
    rows = [
        Fact(tr("dungeon_panels.lives"), str(status.lives), _HEART),
        Fact(tr("dungeon_panels.power"), value, _BOLT, detail, line=line),
        Fact(tr("dungeon_panels.time"), quantities.clock(status.clock), _CLOCK, phase),
    ]
    for part, seconds in status.wounds:
        wound = tr(f"dungeon.status.wound_{part}")
        rows.append(Fact(wound, quantities.clock(seconds), is_marked=True))
    return Facts("", tuple(rows))


def _belongings(observation: Observation) -> Iterator[Facts]:
    carried = tuple(_things(observation.carried))
    yield Facts(tr("dungeon_panels.carried"), carried or (Fact(tr("dungeon_panels.nothing")),))
    if observation.stored:
        yield Facts(tr("dungeon_panels.stored"), tuple(_things(observation.stored)))


def _things(things: tuple[ThingView, ...]) -> Iterator[Fact]:
    """Things that look alike share a row."""
    counts = Counter((thing.look, thing.shining) for thing in things)
    for thing in things:
        if count := counts.pop((thing.look, thing.shining), 0):
            noun = plain_name(thing)
            labelled = with_label(noun, thing.look)
            alight = tr("dungeon.inventory.alight", thing=noun) * thing.shining
            line = tr("dungeon_panels.line.examine", thing=noun)
            detail = (labelled.tag or alight).strip("()")
            how_many = f"×{count}" if count > 1 else ""
            yield Fact(capitalised(f"{noun:bare}"), how_many, (), detail, line=line)


def _actions(observation: Observation) -> Iterator[Group]:
    view, offer = oriented(observation.view), observation.offer
    if offer and offer.odds <= _MOST_GUESS_BUTTONS:
        guesses = (Button(str(n), str(n)) for n in range(1, offer.odds + 1))
        yield Buttons(tr("dungeon_panels.guess"), tuple(guesses), min(offer.odds, 4))
    listed = listed_ways(view)
    ways = filter(None, (_way_button(way, view, observation) for way in listed))
    yield Buttons(tr("dungeon_panels.ways"), tuple(ways))
    moves = list(_moves(view, has_way_back=any(way.is_back for way in listed)))
    moves += ["flee"] * (observation.chased or observation.encounter is not None)
    buttons = (Button(capitalised(line), line) for line in map(_move_line, moves))
    yield Buttons("", tuple(buttons), 2)


def _moves(view: View, *, has_way_back: bool) -> Iterator[str]:
    """The moves that need no way to be named."""
    if view.form is Form.SHAFT:
        yield from ("up", "down")
    elif view.fabric.packed:
        yield from ("left_wall", "right_wall")
    elif view.kind is not PlaceKind.ROOM:
        yield from ("on",) if has_way_back else ("on", "back")


def _move_line(move: str) -> str:
    return tr(f"dungeon_panels.move.{move}")


def _way_button(way: WayView, view: View, observation: Observation) -> Button | None:
    line = next((each for each in _lines_for(way) if _takes(each, way, observation)), None)
    if line is None:
        return None
    by_position = observation.status.options.doors == "positional"
    noun = name_of(way, by_position=by_position)
    label = capitalised(f"{noun:bare}")
    if way.is_back:
        label = tr("dungeon_panels.back", way=f"{plain_name(way):bare}")
    if way.known_locked:
        label += f", {tr('dungeon.way.locked', way=noun)}"
    if (place := title_of(way.leads_to)) and way.leads_to != view.name:
        label += f" ({place})"
    elif not (noun.tag or way.is_back or way.kind is WayKind.OVERHEAD or view.form is Form.SHAFT):
        label += f" {whereabouts(way)}"
    return Button(label, line, tip=joined(map(plan_text, way.clues)))


def _lines_for(way: WayView) -> Iterator[str]:
    """Lines that may mean going that way, the most natural first."""
    verb = "climb" if way.kind in SHAFTS else "examine" if way.kind in WINDOWS else "go"
    names = [name_of(way), name_of(way, by_position=True), plain_name(way).tagged(whereabouts(way))]
    if way.number:
        names.append(plain_name(way).numbered(way.number))
    for name in names:
        yield f"{name:bare}" if verb == "go" else tr(f"dungeon_panels.line.{verb}", thing=name)
    if way.number and verb == "go":
        yield str(way.number)
    if way.is_back:
        yield _move_line("back")


def _takes(line: str, way: WayView, observation: Observation) -> bool:
    """Whether the parser reads the line so. A plan's names can be ambiguous in any language."""
    reading = next(Interpreter(lambda: observation).read(line), None)
    if isinstance(reading, commands.Back):
        return way.is_back
    if isinstance(reading, commands.Go) and not (reading.target or reading.side):
        return way.kind is WayKind.BRANCH and way.bend is Bend.STRAIGHT
    is_going = isinstance(reading, commands.Go | commands.Enter | commands.Climb | commands.Examine)
    return is_going and getattr(reading, "target", None) == way.id

"""The notebook in characters: the maps that follow from the announcements."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from ....common.language import tr
from ...story import Passage, Tone
from ..deduction.chart import Chart, chart_of
from ..deduction.elimination import Fragment
from ..deduction.knowledge import Knowledge
from ..deduction.whereabouts import Whereabouts
from ..maps.sketch import ARSENAL, OUTSIDE, PILLAR, TREASURE, Stroke, numbers, sketch
from ..master.grid import DIRECTIONS, Cell, Direction, Edge, edge_of
from .narration import Seat, about

_TREASURE_START = "x"
_UNVISITED = "?"
_MOST_PAGES = 8
_MOST_LISTED = 8


def notebook(
    knowledge: Knowledge, found: list[Fragment], seats: Sequence[Seat], players: Collection[int]
) -> list[Passage]:
    """The fragments that hold the players' wanderings, those where they now stand first."""
    charts = [chart_of(each, knowledge, next(iter(each[0].starts))) for each in found]
    latest = {trail.player: trail for trail in knowledge.trails if trail.player in players}.values()
    present = [chart for chart in charts if any(trail in latest for trail in chart.trails)]
    past = [
        chart
        for chart in charts
        if chart not in present
        and any(trail.player in players for trail in chart.trails)
        and (len(chart.visited) > 2 or chart.treasure)
    ]
    past.sort(key=lambda chart: (chart.treasure is None, -len(chart.visited)))
    passages: list[Passage] = []
    for chart in (present + past)[:_MOST_PAGES]:
        passages += [
            Passage(_title(chart, seats), Tone.HEADING),
            Passage(draw_chart(chart), Tone.DIAGRAM),
            Passage(_caption(chart)),
        ]
    return [*passages, Passage(tr("labyrinth.map.legend"), Tone.ASIDE)]


def draw_chart(chart: Chart, maybe: Mapping[Cell, str] | None = None) -> str:
    """`maybe` gives the marks of whoever may be in a cell."""
    maybe = maybe or {}

    def marks(cell: Cell) -> str:
        known = _marks(chart, cell)
        return known.strip(_UNVISITED + OUTSIDE) + f"({maybe[cell]})" if cell in maybe else known

    across, down = zip(*chart.known_cells(), *maybe, strict=True)
    columns, rows = range(min(across), max(across) + 1), range(min(down), max(down) + 1)
    return sketch(columns, rows, marks, lambda edge: _stroke(chart, edge))


def tell_whereabouts(
    view: Whereabouts, seats: Sequence[Seat], players: Collection[int]
) -> list[Passage]:
    """Where the players and a fallen treasure can be, in words and on the viewer's own map."""
    sentences: list[str] = []
    maybe: dict[Cell, str] = {}
    for player in [*players, *([None] if view.knowledge.dropped_at else [])]:
        sentences.append(place_words(view, seats, player, is_listed=True))
        places = _places(view, player)
        if len(places) > 1 and (player is None or view.is_tracked(player)):
            mark = TREASURE if player is None else numbers([player])
            maybe |= {cell: maybe.get(cell, "") + mark for cell in places}
    if view.knowledge.is_treasure_untouched:
        sentences.append(tr("labyrinth.status.hidden"))
    told = [Passage("\n".join([tr("labyrinth.where.preface"), *sentences]))]
    legend = Passage(tr("labyrinth.where.legend"), Tone.ASIDE)
    return [*told, Passage(draw_chart(view.own, maybe), Tone.DIAGRAM), *([legend] * bool(maybe))]


def place_words(
    view: Whereabouts, seats: Sequence[Seat], player: int | None, *, is_listed: bool = False
) -> str:
    """In how many places a player can be or, for None, the fallen treasure. A few are listed."""
    places = _places(view, player)
    values: dict[str, object] = {"places": _joined("labyrinth.where.or", map(_offset, places))}
    if len(places) > 1:
        key = "listed" if is_listed and len(places) <= _MOST_LISTED else "counted"
        values["count"] = len(places)
    else:
        key = "certain" if places else "nowhere"
    if player is None:
        return tr(f"labyrinth.where.treasure.{key}", **values)
    return about(seats[player], f"labyrinth.where.player.{key}", **values)


def ways_words(chart: Chart) -> list[str]:
    """What is known of the four sides of the chart's origin."""
    kinds = {Stroke.OUTER_WALL: "outer", Stroke.WALL: "wall", Stroke.UNKNOWN: "untried"}
    ways: dict[str, list[str]] = {}
    for way in DIRECTIONS:
        kind = kinds.get(_stroke(chart, edge_of((0, 0), way)), "open")
        ways.setdefault(kind, []).append(tr(f"labyrinth.way.{way}"))
    return [tr(f"labyrinth.hint.ways.{kind}", ways=", ".join(each)) for kind, each in ways.items()]


def _places(view: Whereabouts, player: int | None) -> list[Cell]:
    return list(view.treasure_places() if player is None else view.places_of(player))


def _offset(cell: Cell) -> str:
    x, y = cell
    ways = (Direction.UP, -y), (Direction.DOWN, y), (Direction.LEFT, -x), (Direction.RIGHT, x)
    steps = [str(n) + "\xa0" + tr(f"labyrinth.way.{way}") for way, n in ways if n > 0]
    return _joined("labyrinth.where.and", steps) or tr("labyrinth.where.here")


def _joined(key: str, parts: Iterable[str]) -> str:
    """The text has a place for two parts, and what stands between them joins any number."""
    return tr(key, one="", other="").join(parts)


def _title(chart: Chart, seats: Sequence[Seat]) -> str:
    def life(player: int) -> str:
        name = f"{player + 1} {seats[player].shown}"
        return name if player in chart.players else tr("labyrinth.map.past", name=name)

    walkers = sorted({trail.player for trail in chart.trails})
    return tr("labyrinth.map.title", names=", ".join(map(life, walkers)))


def _caption(chart: Chart) -> str:
    places, joined = len(chart.origins), len(chart.trails)
    facts = [tr("labyrinth.map.joined", count=joined)] if joined > 1 else []
    facts.append(
        tr("labyrinth.map.loose", count=places) if places > 1 else tr("labyrinth.map.fixed")
    )
    return " ".join(facts)


def _marks(chart: Chart, cell: Cell) -> str:
    marks = PILLAR * (cell in chart.pillars) + ARSENAL * (cell in chart.arsenals)
    marks += numbers(sorted(player for player, at in chart.players.items() if at == cell))
    if cell == chart.treasure:
        return marks + TREASURE
    if marks or cell in chart.treasure_start:
        return marks or _TREASURE_START
    if chart.is_surely_outside(cell):
        return OUTSIDE
    return "" if cell in chart.visited else _UNVISITED


def _stroke(chart: Chart, edge: Edge) -> Stroke:
    if chart.is_blown(edge):
        return Stroke.BLOWN
    if edge in chart.gaps or all(map(chart.is_surely_outside, edge.cells)):
        return Stroke.OPEN
    if chart.is_outer_wall(edge):
        return Stroke.OUTER_WALL
    if edge in chart.walls:
        return Stroke.WALL
    # Between two cells that nobody has visited, a mark would only be clutter.
    return Stroke.UNKNOWN if chart.visited.intersection(edge.cells) else Stroke.OPEN

"""The notebook in characters: the maps that follow from the announcements."""

from collections.abc import Collection, Sequence

from ....common.language import tr
from ...story import Passage, Tone
from ..deduction.chart import Chart, chart_of
from ..deduction.elimination import fragments
from ..deduction.knowledge import Knowledge
from ..maps.sketch import ARSENAL, OUTSIDE, PILLAR, TREASURE, Stroke, numbers, sketch
from ..master.grid import Cell, Edge
from .narration import Seat

_TREASURE_START = "x"
_UNVISITED = "?"
_MOST_PAGES = 8


def notebook(
    knowledge: Knowledge, seats: Sequence[Seat], players: Collection[int]
) -> list[Passage]:
    """The fragments that hold the players' wanderings, those where they now stand first."""
    charts = [chart_of(fragment, knowledge) for fragment in fragments(knowledge)]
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


def draw_chart(chart: Chart) -> str:
    across, down = zip(*chart.known_cells(), strict=True)
    columns, rows = range(min(across), max(across) + 1), range(min(down), max(down) + 1)
    return sketch(columns, rows, lambda cell: _marks(chart, cell), lambda e: _stroke(chart, e))


def _title(chart: Chart, seats: Sequence[Seat]) -> str:
    def life(player: int) -> str:
        name = f"{player + 1} {seats[player].shown}"
        return name if player in chart.players else tr("labyrinth.map.past", name=name)

    walkers = sorted({trail.player for trail in chart.trails})
    return tr("labyrinth.map.title", names=", ".join(map(life, walkers)))


def _caption(chart: Chart) -> str:
    places, joined = len(chart.shifts), len(chart.trails)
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
    sides = (
        sum(map(chart.is_surely_inside, edge.cells)),
        sum(map(chart.is_surely_outside, edge.cells)),
    )
    is_outer = sides == (1, 1)
    if edge in chart.bombed or (edge in chart.gaps and (is_outer or edge in chart.walls)):
        return Stroke.BLOWN
    if edge in chart.gaps or sides == (0, 2):
        return Stroke.OPEN
    if is_outer:
        return Stroke.OUTER_WALL
    if edge in chart.walls:
        return Stroke.WALL
    # Between two cells that nobody has visited, a mark would only be clutter.
    return Stroke.UNKNOWN if chart.visited.intersection(edge.cells) else Stroke.OPEN

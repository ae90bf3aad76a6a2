"""The guided game's map: what has been seen of this sheet, drawn in characters."""

import math
import string
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ....common.language import tr
from ...story import Passage, Tone
from ..master.observation import SHAFTS, WINDOWS, Chart, ChartedPlace, ChartedWay
from ..narrator.names import title_of
from ..plan.model.plan import Form, PlaceKind
from ..plan.model.shapes import Point, bounds, contains, walls

COLUMNS, ROWS = 76, 29

# Metres to a column, from the closest. A row is twice as many, as a character is twice as tall.
_SCALES = (0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 20, 50, 100, 1000, 10_000)
_COARSEST_LEGIBLE = 1
_ARROWS = ">v<^"
_AROUND = ((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_LABELS = string.ascii_uppercase.replace("O", "").replace("X", "").replace("V", "")

Cell = tuple[int, int]


class _Canvas:
    def __init__(self, scale: float, centre: Point) -> None:
        self.scale = scale
        self._left = round(centre[0] / scale) - COLUMNS // 2
        self._top = round(centre[1] / scale / 2) - ROWS // 2
        self.cells: dict[Cell, str] = {}

    def cell(self, point: Point) -> Cell:
        x, y = point[0] / self.scale, point[1] / self.scale / 2
        return math.floor(x + 0.5) - self._left, math.floor(y + 0.5) - self._top

    def point(self, cell: Cell) -> Point:
        return (cell[0] + self._left) * self.scale, (cell[1] + self._top) * self.scale * 2

    def put(self, cell: Cell, mark: str) -> None:
        if 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS:
            self.cells[cell] = mark

    def stroke(self, start: Point, end: Point, mark: str) -> None:
        (x, y), (to_x, to_y) = self.cell(start), self.cell(end)
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            across, down = round((to_x - x) * step / steps), round((to_y - y) * step / steps)
            self.put((x + across, y + down), mark)

    def text(self) -> str:
        columns, rows = zip(*self.cells, strict=True)
        across = range(min(columns), max(columns) + 1)
        return "\n".join(
            "".join(self.cells.get((column, row), " ") for column in across).rstrip()
            for row in range(min(rows), max(rows) + 1)
        )


def sketch(chart: Chart, nicknames: Mapping[str, str], *, is_whole: bool) -> list[Passage]:
    """Unless `is_whole`, a sheet too large to be read at once is shown around the player."""
    places = [p for p in chart.places if p.sheet == chart.sheet and p.form is not Form.SHAFT]
    left, top, right, bottom = bounds([chart.point, *(at for p in places for at in p.points)])
    needed = max((right - left) / (COLUMNS - 3), (bottom - top) / 2 / (ROWS - 3))
    scale = next((scale for scale in _SCALES if scale >= needed), _SCALES[-1])
    is_cropped = scale > _COARSEST_LEGIBLE and not is_whole
    if is_cropped:
        canvas = _Canvas(_COARSEST_LEGIBLE, chart.point)
    else:
        canvas = _Canvas(scale, ((left + right) / 2, (top + bottom) / 2))
    for place in sorted(places, key=lambda place: place.form is Form.AREA):
        _draw_place(canvas, place)
    for way in chart.ways:
        if way.sheet == chart.sheet:
            canvas.put(canvas.cell(way.point), _mark_of(way))
    _draw_player(canvas, chart, next((place for place in places if place.id == chart.place), None))
    legend = ", ".join(_labelled(canvas, places, nicknames))
    key = tr("dungeon_play.map.key")
    more = tr("dungeon_play.map.cropped") if is_cropped else ""
    return [
        Passage(canvas.text(), Tone.DIAGRAM),
        Passage("\n".join(filter(None, (legend, key, more))), Tone.ASIDE),
    ]


def _draw_place(canvas: _Canvas, place: ChartedPlace) -> None:
    if place.form is Form.LINE:
        for start, end in pairwise(place.points):
            canvas.stroke(start, end, ".")
        return
    for start, end in walls(place.points):
        canvas.stroke(start, end, ":" if place.kind is PlaceKind.OPEN else "#")


def _mark_of(way: ChartedWay) -> str:
    if way.known_locked:
        return "x"
    if way.kind in SHAFTS:
        return "o"
    if way.kind in WINDOWS:
        return "="
    return "+" if way.explored else "?"


def _draw_player(canvas: _Canvas, chart: Chart, here: ChartedPlace | None) -> None:
    """In a doorway the player is drawn a step aside, in their own place, so as not to hide it."""
    column, row = canvas.cell(chart.point)

    def is_free(cell: Cell) -> bool:
        if here and here.form is Form.AREA:
            return cell not in canvas.cells and contains(here.points, canvas.point(cell))
        return canvas.cells.get(cell) == "."

    cells = [(column + across, row + down) for across, down in _AROUND]
    canvas.put(next(filter(is_free, cells), cells[0]), _ARROWS[round(chart.heading / 90) % 4])


def _labelled(
    canvas: _Canvas, places: list[ChartedPlace], nicknames: Mapping[str, str]
) -> Iterator[str]:
    """Letters each named place where there is room, and gives the entries of the legend."""
    labels = iter(_LABELS)
    for place in places:
        name = nicknames.get(place.id) or title_of(place.name)
        cell = _room_for_a_label(canvas, place) if name else None
        if cell and (label := next(labels, None)):
            canvas.put(cell, label)
            yield f"{label}\xa0{name}"


def _room_for_a_label(canvas: _Canvas, place: ChartedPlace) -> Cell | None:
    left, top, right, bottom = bounds(place.points)
    column, row = canvas.cell(((left + right) / 2, (top + bottom) / 2))
    if place.form is Form.LINE:
        start, end = place.points[0], place.points[min(1, len(place.points) - 1)]
        column, row = canvas.cell(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
    for cell in ((column, row), (column + 1, row), (column - 1, row), (column, row + 1)):
        is_shown = 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS
        is_within = place.form is Form.LINE or contains(place.points, canvas.point(cell))
        if is_shown and is_within and canvas.cells.get(cell, ".") == ".":
            return cell
    return None

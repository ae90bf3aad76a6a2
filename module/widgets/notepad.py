"""One sheet of the notepad: it turns clicks, drags and keys on a grid into edits."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, dist
from typing import NamedTuple

from pygame import Rect

from ...drawing import grids, theme
from ...drawing.shapes import Point, placed
from ...game.intents import MarkEdge, MoveCounter, NotesEdit, ToggleCell
from ...game.notes import Counter, Grid, Mark, Sheet
from ...game.sheet_pictures import counter_token, sheet_picture
from ...rules.colours import Colour
from ...rules.grid import CELLS, EDGES, NEIGHBOURS, Cell, Edge, edge_between
from ..art.canvas import Canvas
from ..window.keys import Key, is_shift_held
from ..window.widget import Widget
from .grid_view import GridFrame

_INKS = theme.PAPER_INKS
_HOVER = (226, 168, 60)
# In cells: a drag takes an edge or a cell when it passes this near its middle.
_DRAG_REACH = 0.3
_DRAG_STEP = 0.1


@dataclass
class CounterTool:
    """What a click on a cell puts there. The sheets of a notepad share one."""

    counter: Counter = Counter.YOU
    doubtful: bool = False


class _Look(NamedTuple):
    sheet: Sheet
    colours: tuple[Colour, ...]
    hovered: Cell | Edge | None
    carried: Counter | None
    cursor: Cell | None


@dataclass
class _Drag:
    """From an edge it repeats a mark, from a counter it carries it, and else it draws a passage."""

    place: Point  # where the mouse last was, on the grid
    cell: Cell | None = None
    mark: Mark | None = None
    counter: Counter | None = None
    has_marked: bool = False
    has_left_cell: bool = False


class NotesSheet(Widget):
    interactive = True

    def __init__(
        self,
        box: Rect,
        grid: Grid,
        read: Callable[[], Sheet],
        edit: Callable[[NotesEdit], object],
        tool: CounterTool,
    ) -> None:
        super().__init__(box, f"{grid} sheet")
        self.frame = GridFrame(box)
        self.colours: Callable[[], tuple[Colour, ...]] = tuple
        self._grid = grid
        self._read = read
        self._edit = edit
        self._tool = tool
        self._cursor: Cell = 0
        self._drag: _Drag | None = None

    def look(self, now: int) -> _Look:
        hovered = self.frame.target_at(self.pointer) if self.pointer else None
        carried = self._drag.counter if self._drag and self.held else None
        if carried and self.pointer:
            hovered = self.frame.cell_at(self.pointer)
        cursor = self._cursor if self.focused else None
        return _Look(self._read(), self.colours(), hovered, carried, cursor)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        frame = self.frame
        canvas.picture(sheet_picture(look.sheet, self._grid, _INKS, look.colours), self.box)
        if isinstance(look.hovered, tuple):
            self._paint_hovered_edge(canvas, look.hovered)
        elif look.hovered is not None:
            box = frame.cell_box(look.hovered)
            canvas.outline(box.inflate(-10, -10), _HOVER, radius=5, width=2)
            if look.carried:
                canvas.symbol(counter_token(look.carried, _INKS), box.center, frame.cell_size)
        if look.cursor is not None:
            canvas.outline(frame.cell_box(look.cursor).inflate(-6, -6), _INKS.piece, radius=5)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        target, place = self.frame.target_at(point), self.frame.to_grid(point)
        self._drag = None
        if isinstance(target, tuple):
            mark = self._next_mark(target, secondary=secondary)
            self._edit(MarkEdge(self._grid, target, mark))
            self._drag = _Drag(place, mark=mark, has_marked=True)
        elif secondary:
            self._put(Counter.PAWN, target, doubtful=is_shift_held())
        else:
            there = [each for each in Counter if target in self._read().cells_of(each)]
            counter = self._tool.counter if self._tool.counter in there else next(iter(there), None)
            self._drag = _Drag(place, target, counter=counter)

    def dragged(self, point: Point) -> None:
        drag = self._drag
        if drag is None or drag.counter:
            return
        # A quick mouse jumps, so every point on its way is visited.
        (x1, y1), (x2, y2) = drag.place, self.frame.to_grid(point)
        steps = ceil(dist((x1, y1), (x2, y2)) / _DRAG_STEP)
        for step in range(1, steps + 1):
            drag.place = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
            self._draw_at(drag)

    def released(self, point: Point) -> bool:
        drag, self._drag = self._drag, None
        if drag is None or drag.cell is None or drag.has_left_cell:
            return False
        cell = self.frame.cell_at(point)
        if drag.counter and cell != drag.cell:
            self._edit(MoveCounter(self._grid, drag.counter, cell, only_from=drag.cell))
        else:
            self._put(self._tool.counter, drag.cell, doubtful=is_shift_held())
        return False

    def key(self, key: Key) -> bool:
        if key.confirms:
            self._put(self._tool.counter, self._cursor, doubtful=key.shift)
        elif key.direction is not None:
            neighbour = NEIGHBOURS[self._cursor][key.direction]
            if neighbour is not None and key.shift:
                edge = edge_between(self._cursor, neighbour)
                self._edit(MarkEdge(self._grid, edge, self._next_mark(edge)))
            elif neighbour is not None:
                self._cursor = neighbour
        return key.confirms or key.direction is not None

    def _next_mark(self, edge: Edge, *, secondary: bool = False) -> Mark:
        return self._read().mark_on(edge).after_click(self._grid, secondary=secondary)

    def _put(self, counter: Counter, cell: Cell, *, doubtful: bool) -> None:
        edit = ToggleCell if doubtful or self._tool.doubtful else MoveCounter
        self._edit(edit(self._grid, counter, cell))

    def _draw_at(self, drag: _Drag) -> None:
        if drag.mark is not None:
            for edge in EDGES:
                if dist(drag.place, grids.middle_of(edge)) < _DRAG_REACH:
                    self._continue_stroke(drag, edge, drag.mark)
            return
        for cell in CELLS:
            if cell != drag.cell and dist(drag.place, grids.centre_of(cell)) < 1.5 * _DRAG_REACH:
                if drag.cell is not None and drag.cell in NEIGHBOURS[cell]:
                    self._continue_stroke(drag, edge_between(drag.cell, cell), Mark.OPEN)
                drag.cell, drag.has_left_cell = cell, True

    def _continue_stroke(self, drag: _Drag, edge: Edge, mark: Mark) -> None:
        if self._read().mark_on(edge) is not mark:
            self._edit(MarkEdge(self._grid, edge, mark, continues_stroke=drag.has_marked))
            drag.has_marked = True

    def _paint_hovered_edge(self, canvas: Canvas, edge: Edge) -> None:
        x, y = middle = grids.middle_of(edge)
        line = grids.wall_line(edge, _HOVER, width=0.09)
        dash = placed(placed([line], (-x, -y)), (0, 0), 0.5)
        canvas.symbol(dash, self.frame.to_page(middle), self.frame.cell_size)

"""One sheet of the notepad: a blank grid on which to pencil walls and move two counters."""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from typing import NamedTuple

from pygame import Rect

from ...drawing import grids
from ...drawing.shapes import Picture, Point, placed
from ...game.notes import Mark, Sheet
from ...rules.grid import CELLS, EDGES, NEIGHBOURS, Cell, Edge, edge_between
from ..art import theme
from ..art.canvas import Canvas
from ..window.keys import Key
from ..window.widget import Widget
from .grid_view import GridFrame

_INKS = theme.PAPER_INKS
_PASSAGE = (110, 178, 116)
_HOVER = (226, 168, 60)
# In cells: a click this near the middle of a cell means the cell, not one of its edges.
_CELL_REACH = 0.3


class _Look(NamedTuple):
    sheet: Sheet
    holding_pawn: bool
    hovered: Cell | Edge | None
    cursor: Cell | None


class SheetView(Widget):
    """Choosing a cell moves the counter in hand there; choosing a counter takes it in hand."""

    interactive = True

    def __init__(
        self,
        name: str,
        box: Rect,
        goal: Cell,
        read: Callable[[], Sheet],
        write: Callable[[Sheet], None],
    ) -> None:
        super().__init__(box, name)
        self.frame = GridFrame(box)
        self._goal = goal
        self._read = read
        self._write = write
        self._holding_pawn = False
        self._cursor: Cell = 0

    def look(self, now: int) -> _Look:
        hovered = self._target(self.pointer) if self.pointer else None
        return _Look(
            self._read(), self._holding_pawn, hovered, self._cursor if self.focused else None
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        frame, sheet = self.frame, look.sheet
        canvas.picture(self._picture(sheet), self.box)
        in_hand = sheet.pawn if look.holding_pawn else sheet.you
        ink = _INKS.pawn if look.holding_pawn else _INKS.piece
        canvas.outline(frame.cell_box(in_hand).inflate(-9, -9), ink, radius=20, width=1.5)
        if isinstance(look.hovered, tuple):
            self._paint_hovered_edge(canvas, look.hovered)
        elif look.hovered is not None:
            canvas.outline(frame.cell_box(look.hovered).inflate(-8, -8), _HOVER, radius=5, width=2)
        if look.cursor is not None:
            canvas.outline(frame.cell_box(look.cursor).inflate(-6, -6), _INKS.piece, radius=5)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        target = self._target(point)
        if isinstance(target, tuple):
            self._write(self._read().with_next_mark(target))
        elif secondary:
            self._move_counter(target, pawn=True)
        else:
            self._choose(target)

    def key(self, key: Key) -> bool:
        if key.confirms:
            self._choose(self._cursor)
        elif key.direction is not None:
            neighbour = NEIGHBOURS[self._cursor][key.direction]
            if neighbour is not None and key.shift:
                self._write(self._read().with_next_mark(edge_between(self._cursor, neighbour)))
            elif neighbour is not None:
                self._cursor = neighbour
        return key.confirms or key.direction is not None

    def _target(self, point: Point) -> Cell | Edge:
        place = self.frame.to_grid(point)
        cell = min(CELLS, key=lambda cell: dist(place, grids.centre_of(cell)))
        edge = min(EDGES, key=lambda edge: dist(place, grids.middle_of(edge)))
        near_edge = dist(place, grids.middle_of(edge)) < 0.5
        return edge if near_edge and dist(place, grids.centre_of(cell)) > _CELL_REACH else cell

    def _choose(self, cell: Cell) -> None:
        sheet = self._read()
        if cell in (sheet.you, sheet.pawn):
            self._holding_pawn = cell == sheet.pawn
        else:
            self._move_counter(cell, pawn=self._holding_pawn)

    def _move_counter(self, cell: Cell, *, pawn: bool) -> None:
        sheet = self._read()
        if cell not in (sheet.you, sheet.pawn):
            self._write(replace(sheet, pawn=cell) if pawn else replace(sheet, you=cell))

    def _picture(self, sheet: Sheet) -> Picture:
        layers = (
            grids.floor(self._goal, _INKS),
            tuple(grids.passage_line(edge, _PASSAGE) for edge in sheet.edges_marked(Mark.OPEN)),
            grids.walls(sheet.edges_marked(Mark.WALL), _INKS),
            grids.tokens(sheet.you, sheet.pawn, _INKS),
        )
        return grids.labelled(layers, _INKS.label)

    def _paint_hovered_edge(self, canvas: Canvas, edge: Edge) -> None:
        x, y = middle = grids.middle_of(edge)
        line = grids.wall_line(edge, _HOVER, width=0.09)
        dash = placed(placed([line], (-x, -y)), (0, 0), 0.5)
        canvas.symbol(dash, self.frame.to_page(middle), self.frame.cell_size)

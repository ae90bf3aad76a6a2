"""One grid of the editor: its colours, with walls to click between them."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...designer.editor.pack_editor import PackEditor
from ...designer.layouts import OWN
from ...designer.squares import Squares, open_borders, wall_votes
from ...drawing import grids, symbols
from ...drawing.shapes import Point, lettering_on
from ...rules.colours import COLOUR_BY_LETTER
from ...rules.grid import (
    CELLS,
    COLUMN_NAMES,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    ROW_NAMES,
    SIDE,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from ...rules.rule_seeds import WallTable
from ..art import icons, theme
from ..art.canvas import SMALL, STRONG, Canvas, square_at
from ..window.keys import Key
from ..window.widget import Widget
from .grid_view import GridFrame

_INKS = theme.SCREEN_INKS
_THICKNESS = 9
_REACH = 0.42  # how near to the middle of an edge a click must fall, in cells
_HOVER = (96, 112, 126)


class _Look(NamedTuple):
    squares: Squares
    locked: frozenset[Edge]
    troubled: frozenset[Cell]
    hovered: Edge | None
    cursor: Cell | None


class WallBoard(Widget):
    """Painted with plain fills and small remembered sprites, so that a click costs little."""

    interactive = True
    clicks = True

    def __init__(
        self, box: Rect, grid: str, editor: Callable[[], PackEditor], table: WallTable
    ) -> None:
        super().__init__(box, grid)
        self._frame = GridFrame(box.inflate(-4, -4))
        self._grid = grid
        self._editor = editor
        self._shown = {colour.walls: colour for colour in table.colours}
        self._cursor = PLAYER_START

    def edge_centre(self, edge: Edge) -> Point:
        return self._frame.to_page(grids.middle_of(edge))

    def look(self, now: int) -> _Look:
        editor, grid = self._editor(), self._grid
        faults = (fault for fault in editor.findings.problems if fault.grid == grid)
        return _Look(
            editor.design.squares(grid),
            frozenset(edge for its_grid, edge in editor.locks if its_grid == grid),
            frozenset(cell for fault in faults for cell in fault.cells),
            self.pointer and self._edge_at(self.pointer),
            self._cursor if self.focused else None,
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        self._paint_names(canvas)
        for cell in CELLS:
            self._paint_cell(canvas, cell, look)
        self._paint_walls(canvas, look)
        for edge in look.locked:
            canvas.symbol(icons.padlock(), self.edge_centre(edge), 26)
        if look.cursor is not None:
            canvas.outline(self._frame.cell_box(look.cursor).inflate(-12, -12), theme.FOCUS, 6)

    def _paint_names(self, canvas: Canvas) -> None:
        for index, (column, row) in enumerate(zip(COLUMN_NAMES, ROW_NAMES, strict=True)):
            for name, point in ((column, (index + 0.5, -0.26)), (row, (-0.26, index + 0.5))):
                canvas.text(name, square_at(self._frame.to_page(point), 24), SMALL.centred)

    def _paint_cell(self, canvas: Canvas, cell: Cell, look: _Look) -> None:
        box = self._frame.cell_box(cell)
        goal = PLAYER_START if self._grid == OWN else PAWN_START
        floor = _INKS.grave if cell == goal else _INKS.floor
        canvas.fill(box.inflate(-2, -2), theme.TROUBLE if cell in look.troubled else floor, 3)
        colour = self._shown[COLOUR_BY_LETTER[look.squares[cell]].walls]
        swatch = square_at(box.center, 38)
        canvas.fill(swatch.inflate(2, 2), theme.MUTED, 7)
        canvas.fill(swatch, colour.rgb, 6)
        canvas.text(colour.letter, swatch, STRONG.coloured(lettering_on(colour.rgb)).centred)
        corner = (box.x + 17, box.bottom - 17)
        if cell == PLAYER_START:
            canvas.symbol(grids.piece_token(_INKS), corner, 30)
        elif cell == PAWN_START:
            canvas.symbol(symbols.pawn(_INKS.pawn), (box.right - 14, box.y + 17), 20)

    def _paint_walls(self, canvas: Canvas, look: _Look) -> None:
        gaps = open_borders(look.squares)
        for cell in CELLS:
            for side in (way for way in Direction if NEIGHBOURS[cell][way] is None):
                ink = theme.BAD if (cell, side) in gaps else _INKS.wall
                canvas.fill(self._side_box(cell, side), ink, 4)
        for edge, votes in wall_votes(look.squares).items():
            side = Direction.DOWN if edge[1] - edge[0] == SIDE else Direction.RIGHT
            inks = (_HOVER, theme.BAD, theme.FOCUS)
            ink = inks[votes] if edge == look.hovered else (None, theme.BAD, _INKS.wall)[votes]
            if ink:
                canvas.fill(self._side_box(edge[0], side), ink, 4)

    def _side_box(self, cell: Cell, side: Direction) -> Rect:
        (x, y), (across, down) = grids.centre_of(cell), side.step
        length = round(self._frame.cell_size) + _THICKNESS
        box = Rect((0, 0), (_THICKNESS, length) if across else (length, _THICKNESS))
        centre_x, centre_y = self._frame.to_page((x + across / 2, y + down / 2))
        box.center = round(centre_x), round(centre_y)
        return box

    def _edge_at(self, point: Point) -> Edge | None:
        x, y = self._frame.to_grid(point)

        def distance(edge: Edge) -> float:
            middle_x, middle_y = grids.middle_of(edge)
            return abs(middle_x - x) + abs(middle_y - y)

        nearest = min(EDGES, key=distance)
        return nearest if distance(nearest) <= _REACH else None

    def pressed(self, point: Point, *, secondary: bool) -> None:
        if edge := self._edge_at(point):
            editor = self._editor()
            (editor.toggle_lock if secondary else editor.toggle_wall)(self._grid, edge)

    def key(self, key: Key) -> bool:
        ahead = None if key.direction is None else NEIGHBOURS[self._cursor][key.direction]
        if ahead is None:
            return key.direction is not None and (key.shift or key.control)
        edge = edge_between(self._cursor, ahead)
        if key.shift:
            self._editor().toggle_wall(self._grid, edge)
        elif key.control:
            self._editor().toggle_lock(self._grid, edge)
        else:
            self._cursor = ahead
        return True

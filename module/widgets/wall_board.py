"""One grid of the editor: its colours and walls, and the pieces and fog of a puzzle."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from ...designer.editor.pack_editor import PackEditor
from ...designer.editor.puzzle_edits import played_turns
from ...designer.layouts import OWN, Design, PuzzleSetup
from ...designer.squares import Squares, open_borders, wall_votes
from ...drawing import fog, grids, icons, symbols, theme
from ...drawing.shapes import Disc, Label, Point, lettering_on, mix, placed
from ...rules.colours import COLOUR_BY_LETTER, Colour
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
from ...rules.limits import ORIGINAL_RULE_SEED
from ...rules.rule_seeds import WallTable
from ...rules.turns import Positions
from ..art.canvas import SMALL, STRONG, Canvas, square_at
from ..window.keys import Key
from ..window.widget import Widget
from .grid_view import GridFrame

_INKS = theme.SCREEN_INKS
_THICKNESS = 9
_REACH = 0.42  # how near to the middle of an edge a click must fall, in cells
_HOVER = (96, 112, 126)
_WALL_IN_FOG = mix(_INKS.floor, fog.FOG, 0.45)
_TOKENS = grids.piece_token(_INKS), grids.pawn_token(_INKS)
_GRAVE = placed(fog.graves([0], _INKS), (-0.5, -0.5))
_FOG = Disc((0, 0), 0.48, fog.FOG), Label((0, 0), "?", 0.8, _INKS.floor)
_QUESTION = Disc((0, 0), 0.48, theme.AMBER), Label((0, 0), "?", 0.8, theme.DARK_TEXT)


class Click(NamedTuple):
    """Where a board was used, by mouse or keyboard."""

    grid: str
    cell: Cell | None
    edge: Edge | None
    secondary: bool


class _Look(NamedTuple):
    squares: Squares
    locked: frozenset[Edge]
    troubled: frozenset[Cell]
    hovered: Edge | None
    cursor: Cell | None
    puzzle: PuzzleSetup | None
    end: Positions | None  # after a puzzle's opening turns
    table: WallTable


class WallBoard(Widget):
    """Painted with plain fills and small remembered sprites, so that a click costs little."""

    interactive = True
    clicks = True

    def __init__(
        self,
        box: Rect,
        grid: str,
        editor: Callable[[], PackEditor],
        use: Callable[[Click], None],
        *,
        takes_edges: bool,
    ) -> None:
        super().__init__(box, grid)
        self._frame = GridFrame(box.inflate(-4, -4))
        self._grid = grid
        self._editor = editor
        self._use = use
        self._takes_edges = takes_edges
        self._cursor = PLAYER_START

    def edge_centre(self, edge: Edge) -> Point:
        return self._frame.to_page(grids.middle_of(edge))

    def cell_centre(self, cell: Cell) -> Point:
        return self._frame.to_page(grids.centre_of(cell))

    def look(self, now: int) -> _Look:
        editor, grid = self._editor(), self._grid
        design = editor.design
        faults = (fault for fault in editor.findings.problems if fault.grid == grid)
        return _Look(
            design.squares(grid),
            frozenset(edge for its_grid, edge in editor.locks if its_grid == grid),
            frozenset(cell for fault in faults for cell in fault.cells),
            self._edge_at(self.pointer) if self.pointer and self._takes_edges else None,
            self._cursor if self.focused else None,
            design.puzzle,
            _end_of(design),
            _table(editor.entry.settings.given.get("rule_seed", ORIGINAL_RULE_SEED)),
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        self._paint_names(canvas)
        for cell in CELLS:
            self._paint_cell(canvas, cell, look)
        self._paint_walls(canvas, look)
        if look.puzzle:
            self._paint_pieces(canvas, look.puzzle, look.end)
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
        walls = COLOUR_BY_LETTER[look.squares[cell]].walls
        colour = next(each for each in look.table.colours if each.walls == walls)
        if look.puzzle is None:
            _paint_swatch(canvas, square_at(box.center, 38), colour)
            if cell == PLAYER_START:
                canvas.symbol(grids.piece_token(_INKS), (box.x + 17, box.bottom - 17), 30)
            elif cell == PAWN_START:
                canvas.symbol(symbols.pawn(_INKS.pawn), (box.right - 14, box.y + 17), 20)
        elif self._grid == OWN:
            _paint_swatch(canvas, square_at((box.x + 19, box.y + 19), 22), colour)
        elif cell in look.puzzle.graves:
            canvas.symbol(_GRAVE, box.center, 76)

    def _paint_pieces(self, canvas: Canvas, setup: PuzzleSetup, end: Positions | None) -> None:
        """Each is large where it starts, and small where the opening turns leave it."""
        names = ("you", "pawn") if self._grid == OWN else ("you_hidden", "pawn_hidden")
        for name, token in zip(names, _TOKENS, strict=True):
            start = getattr(setup.start, name)
            if setup.ask == name:
                canvas.symbol(
                    _QUESTION,
                    (self._frame.cell_box(start).right - 17, self._frame.cell_box(start).y + 17),
                    24,
                )
            canvas.symbol(token, self.cell_centre(start), 66)
            if end and getattr(end, name) != start:
                box = self._frame.cell_box(getattr(end, name))
                canvas.symbol(token, (box.right - 19, box.bottom - 19), 32)

    def _paint_walls(self, canvas: Canvas, look: _Look) -> None:
        setup = None if self._grid == OWN else look.puzzle
        in_fog = setup.fog if setup else frozenset()
        for edge, votes in sorted(
            wall_votes(look.squares).items(), key=lambda e: e[0] not in in_fog
        ):
            side = Direction.DOWN if edge[1] - edge[0] == SIDE else Direction.RIGHT
            inks = (None, theme.BAD, _WALL_IN_FOG if edge in in_fog else _INKS.wall)
            if ink := ((_HOVER, theme.BAD, theme.FOCUS) if edge == look.hovered else inks)[votes]:
                canvas.fill(self._side_box(edge[0], side), ink, 4)
        gaps = open_borders(look.squares)
        for cell in CELLS:
            for side in (way for way in Direction if NEIGHBOURS[cell][way] is None):
                ink = theme.BAD if (cell, side) in gaps else _INKS.wall
                canvas.fill(self._side_box(cell, side), ink, 4)
        for edge in in_fog:
            is_asked = setup is not None and setup.ask == edge
            canvas.symbol(
                _QUESTION if is_asked else _FOG, self.edge_centre(edge), 28 if is_asked else 18
            )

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
        cell = next(
            (cell for cell in CELLS if self._frame.cell_box(cell).collidepoint(point)), None
        )
        self._use(Click(self._grid, cell, self._edge_at(point), secondary))

    def key(self, key: Key) -> bool:
        if key.confirms:
            self._use(Click(self._grid, self._cursor, None, key.shift))
            return True
        ahead = None if key.direction is None else NEIGHBOURS[self._cursor][key.direction]
        if ahead is None:
            return key.direction is not None and (key.shift or key.control)
        if key.shift or key.control:
            self._use(Click(self._grid, None, edge_between(self._cursor, ahead), not key.shift))
        else:
            self._cursor = ahead
        return True


def _paint_swatch(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.fill(box.inflate(2, 2), theme.MUTED, box.width / 5.5)
    canvas.fill(box, colour.rgb, box.width / 6.5)
    style = STRONG._replace(size=min(STRONG.size, box.width * 0.65))
    canvas.text(colour.letter, box, style.coloured(lettering_on(colour.rgb)).centred)


_table = lru_cache(maxsize=4)(WallTable)


@lru_cache(maxsize=4)
def _end_of(design: Design) -> Positions | None:
    return next((turn.after for turn in reversed(played_turns(design))), None)

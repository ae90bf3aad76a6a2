"""One grid of a puzzle, large, with its pieces sliding and the player's pencil on it."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pygame import Rect

from ....drawing import grids, theme
from ....drawing.digs import Dig, dig_sign
from ....drawing.shapes import Disc, Picture, Point, Shapes
from ....game.notes import Counter, Grid
from ....game.puzzles.pictures import DIG_SIZE, PENCIL, Moment
from ....game.puzzles.views import Board
from ....rules.grid import NEIGHBOURS, PLAYER_START, Cell, Edge, edge_between
from ...art.canvas import Canvas
from ...window.keys import Key
from ...window.widget import Widget
from ..bomb.lights import REPLY_AT
from ..grid_view import SLIDE_MS, GridFrame, sliding_place


class Change(NamedTuple):
    """What the screen shows now, and what it showed before, for the pieces to slide from."""

    moment: Moment
    before: Board
    since: int


class _Token(NamedTuple):
    places: tuple[Point, ...]  # several where the fog leaves it unsure
    sign: Shapes


class _Look(NamedTuple):
    picture: Picture
    tokens: tuple[_Token, ...]
    dig: Dig | None
    lit_cells: tuple[Cell, ...]
    pointed: Cell | Edge | None
    cursor: Cell | None


class PuzzleGrid(Widget):
    def __init__(
        self,
        box: Rect,
        change: Callable[[], Change],
        grid: Grid,
        choose: Callable[[Cell | Edge, bool], None] | None = None,
    ) -> None:
        """`choose` gets a cell or an edge, and whether it was with the other mouse button."""
        super().__init__(box.inflate(16, 16), f"{grid} grid")
        self.frame = GridFrame(box)
        self.interactive = choose is not None
        self._change = change
        self._grid = grid
        self._choose = choose or (lambda target, secondary: None)
        self._cursor: Cell = PLAYER_START

    def look(self, now: int) -> _Look:
        moment, before, since = self._change()
        grid, elapsed, tokens = self._grid, now - since, []
        for counter, delay in ((Counter.YOU, 0), (Counter.PAWN, REPLY_AT)):
            cells = before.cells_of(grid, counter), moment.board.cells_of(grid, counter)
            places = _sliding(*cells, (elapsed - delay) / SLIDE_MS)
            tokens.append(_Token(places, moment.token(grid, counter, is_sure=len(places) == 1)))
        return _Look(
            moment.picture(grid),
            tuple(tokens),
            moment.dig(grid) if grid is Grid.HIDDEN or elapsed >= REPLY_AT else None,
            moment.lit_cells(grid),
            self.frame.target_at(self.pointer) if self.pointer else None,
            self._cursor if self.focused else None,
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        frame, size = self.frame, self.frame.cell_size
        canvas.picture(look.picture, frame.box)
        for cell in look.lit_cells:
            canvas.outline(frame.cell_box(cell).inflate(-14, -14), theme.AMBER, radius=8)
        for token in look.tokens:
            for place in token.places:
                canvas.symbol(token.sign, frame.to_page(place), size)
        if look.dig:
            sign = dig_sign(look.dig, hidden=self._grid is Grid.HIDDEN)
            canvas.symbol(sign, frame.to_page(look.dig.place), size * DIG_SIZE)
        self._paint_pointer(canvas, look)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        self._choose(self.frame.target_at(point), secondary)

    def key(self, key: Key) -> bool:
        if key.confirms and self.focused:
            self._choose(self._cursor, key.shift)
        elif key.direction is not None and self.focused:
            neighbour = NEIGHBOURS[self._cursor][key.direction]
            if neighbour is not None and key.shift:
                self._choose(edge_between(self._cursor, neighbour), False)
            elif neighbour is not None:
                self._cursor = neighbour
        return key.confirms or key.direction is not None

    def _paint_pointer(self, canvas: Canvas, look: _Look) -> None:
        frame = self.frame
        if isinstance(look.pointed, tuple):
            dot = (Disc((0, 0), 0.5, PENCIL),)
            canvas.symbol(dot, frame.to_page(grids.middle_of(look.pointed)), frame.cell_size / 8)
        elif look.pointed is not None:
            canvas.outline(frame.cell_box(look.pointed).inflate(-12, -12), theme.FAINT, width=2)
        if look.cursor is not None:
            canvas.outline(frame.cell_box(look.cursor).inflate(-8, -8), theme.FOCUS)


def _sliding(starts: tuple[Cell, ...], ends: tuple[Cell, ...], share: float) -> tuple[Point, ...]:
    """Each possible end is reached from the nearest possible start."""
    if share <= 0:
        return tuple(map(grids.centre_of, starts))

    def start_for(end: Cell) -> Cell:
        return min(starts, key=lambda start: dist(grids.centre_of(start), grids.centre_of(end)))

    return tuple(sliding_place(start_for(end), end, share) for end in ends)

"""A maze drawn for real, with the piece and the pawn sliding on it."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import grids, theme
from ...drawing.digs import SIGN_SIZE, Dig, dig_sign, last_dig
from ...drawing.shapes import Picture, Point
from ...rules.grid import CELLS, EDGES, PAWN_START, PLAYER_START, Cell, Edge
from ...rules.maze import Maze
from ...rules.rounds import Round
from ..art.canvas import SMALL, Canvas, square_at
from ..window.widget import Widget
from .bomb.lights import LONG_AGO, REPLY_AT

SLIDE_MS = 380

_OVERHANG = 24
# In cells: a click this near the middle of a cell means the cell, not one of its edges.
_CELL_REACH = 0.3
_INKS = theme.SCREEN_INKS


class GridFrame(NamedTuple):
    """Where a labelled grid's own units fall on the page."""

    box: Rect

    @property
    def cell_size(self) -> float:
        return self.box.width / grids.PICTURE_SIDE

    def to_page(self, point: Point) -> Point:
        x, y = (self.cell_size * (along + grids.LABEL_ROOM) for along in point)
        return self.box.x + x, self.box.y + y

    def to_grid(self, point: Point) -> Point:
        left, top = self.to_page((0, 0))
        return (point[0] - left) / self.cell_size, (point[1] - top) / self.cell_size

    def cell_at(self, point: Point) -> Cell:
        return min(CELLS, key=lambda cell: dist(self.to_grid(point), grids.centre_of(cell)))

    def target_at(self, point: Point) -> Cell | Edge:
        place, cell = self.to_grid(point), self.cell_at(point)
        edge = min(EDGES, key=lambda edge: dist(place, grids.middle_of(edge)))
        near_edge = dist(place, grids.middle_of(edge)) < 0.5
        return edge if near_edge and dist(place, grids.centre_of(cell)) > _CELL_REACH else cell

    def cell_box(self, cell: Cell) -> Rect:
        return square_at(self.to_page(grids.centre_of(cell)), round(self.cell_size))


class Showing(NamedTuple):
    round_: Round
    played_at: int = LONG_AGO  # when its last turn began
    highlight: Cell | None = None


class _Look(NamedTuple):
    maze: Maze
    you: Point
    pawn: Point
    dig: Dig | None
    highlight: Cell | None


class GridView(Widget):
    def __init__(self, box: Rect, showing: Callable[[], Showing], *, hidden: bool) -> None:
        # A little larger than the picture, for the sign of a dig at the border.
        overhang = max(_OVERHANG, box.width // 11)
        super().__init__(box.inflate(overhang, overhang), "hidden grid" if hidden else "own grid")
        self._frame = GridFrame(box)
        self._showing = showing
        self._hidden = hidden
        self._pictures: dict[Maze, Picture] = {}

    def look(self, now: int) -> _Look:
        round_, played_at, highlight = self._showing()
        elapsed = now - played_at
        pair = slice(2, 4) if self._hidden else slice(0, 2)
        was = round_.positions_after(max(0, len(round_.turns) - 1))[pair]
        is_now = round_.positions[pair]
        return _Look(
            round_.layout.hidden if self._hidden else round_.layout.own,
            sliding_place(was[0], is_now[0], elapsed / SLIDE_MS),
            sliding_place(was[1], is_now[1], (elapsed - REPLY_AT) / SLIDE_MS),
            last_dig(round_, hidden=self._hidden) if self._hidden or elapsed >= REPLY_AT else None,
            None if self._hidden else highlight,
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        frame = self._frame
        canvas.picture(self._picture(look.maze), frame.box)
        if look.highlight is not None:
            canvas.outline(frame.cell_box(look.highlight).inflate(-10, -10), theme.AMBER, radius=6)
        canvas.symbol(grids.piece_token(_INKS), frame.to_page(look.you), frame.cell_size)
        canvas.symbol(grids.pawn_token(_INKS), frame.to_page(look.pawn), frame.cell_size)
        if look.dig is not None:
            sign = dig_sign(look.dig, hidden=self._hidden)
            canvas.symbol(sign, frame.to_page(look.dig.place), frame.cell_size * SIGN_SIZE)

    def changed_area(self, before: _Look, after: _Look) -> Rect:
        """Only round a sliding token, since a large grid is slow to paint on every frame."""
        if before._replace(you=after.you, pawn=after.pawn) != after:
            return self.box
        pairs = (before.you, after.you), (before.pawn, after.pawn)
        places = [place for was, now in pairs if was != now for place in (was, now)]
        boxes = [square_at(self._frame.to_page(each), self._frame.cell_size) for each in places]
        return boxes[0].unionall(boxes)

    def _picture(self, maze: Maze) -> Picture:
        if maze not in self._pictures:
            goal = PAWN_START if self._hidden else PLAYER_START
            self._pictures = {
                maze: grids.labelled([grids.maze_shapes(maze, goal, _INKS)], _INKS.label)
            }
        return self._pictures[maze]


def paint_legend(canvas: Canvas, box: Rect) -> None:
    """Name the two tokens, side by side in the box."""
    entries = ((grids.piece_token, "game.your_piece"), (grids.pawn_token, "game.pawn"))
    for index, (token, key) in enumerate(entries):
        left = box.x + index * box.width // 2
        canvas.symbol(token(_INKS), (left + 14, box.centery), 36)
        canvas.text(tr(key), Rect(left + 34, box.y, box.width // 2 - 36, box.height), SMALL)


def sliding_place(start: Cell, end: Cell, share: float) -> Point:
    """Where a token is after that share of its slide's time."""
    share = min(1, max(0, share))
    eased = share * share * (3 - 2 * share)
    (x1, y1), (x2, y2) = grids.centre_of(start), grids.centre_of(end)
    return x1 + (x2 - x1) * eased, y1 + (y2 - y1) * eased

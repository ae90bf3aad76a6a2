"""One grid of a puzzle, large, with its pieces sliding and the player's pencil on it."""

from collections.abc import Callable
from functools import lru_cache
from math import dist
from typing import NamedTuple

from pygame import Rect

from ....drawing import fog, grids, symbols, theme
from ....drawing.shapes import Disc, Label, Picture, Point, Shapes, mix, placed
from ....game.notes import Mark, Sheet
from ....game.puzzles.attempts import BLANK_SHEET
from ....game.puzzles.views import Board
from ....game.sheet_pictures import doubtful_wall
from ....puzzles.model import Puzzle, Step
from ....rules.grid import (
    CELLS,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    Cell,
    Edge,
    edge_between,
)
from ....rules.turns import Observation, Result
from ...art.canvas import Canvas
from ...window.keys import Key
from ...window.widget import Widget
from ..bomb.lights import REPLY_AT
from ..grid_view import SLIDE_MS, GridFrame, sliding_place

_INKS = theme.SCREEN_INKS
_PENCIL = (250, 226, 150)
_DARK = (12, 14, 17)


class Moment(NamedTuple):
    """What the screen shows now, and what it showed before, for the pieces to slide from."""

    puzzle: Puzzle
    board: Board
    before: Board
    since: int
    step: Step | None = None
    pencil: Sheet = BLANK_SHEET
    as_colours: bool = False  # the own grid hides its walls
    chosen: Cell | None = None  # the answer that the player is about to give


class _Token(NamedTuple):
    places: tuple[Point, ...]  # several where the fog leaves it unsure
    is_pawn: bool


class _Look(NamedTuple):
    picture: Picture
    tokens: tuple[_Token, ...]
    dig: tuple[Point, bool] | None  # where its sign goes, and whether it was blocked
    lit_cells: tuple[Cell, ...]
    pointed: Cell | Edge | None
    cursor: Cell | None
    makes_room: bool  # for the colours in the cells' corners


class PuzzleGrid(Widget):
    def __init__(
        self,
        box: Rect,
        moment: Callable[[], Moment],
        *,
        hidden: bool,
        choose: Callable[[Cell | Edge, bool], None] | None = None,
    ) -> None:
        """`choose` gets a cell or an edge, and whether it was with the other mouse button."""
        super().__init__(box.inflate(16, 16), "hidden grid" if hidden else "own grid")
        self.frame = GridFrame(box)
        self.interactive = choose is not None
        self._moment = moment
        self._hidden = hidden
        self._choose = choose or (lambda target, secondary: None)
        self._cursor: Cell = PLAYER_START

    def look(self, now: int) -> _Look:
        moment = self._moment()
        step, elapsed = moment.step, now - moment.since
        lit = () if step is None else step.cells if self._hidden else step.own_cells
        still = moment._replace(before=moment.board, since=0)
        return _Look(
            (_hidden_picture if self._hidden else _own_picture)(still),
            _tokens(moment, elapsed, hidden=self._hidden),
            self._dig(moment.board, elapsed),
            lit,
            self.frame.target_at(self.pointer) if self.pointer else None,
            self._cursor if self.focused else None,
            moment.as_colours and not self._hidden,
        )

    def paint(self, canvas: Canvas, look: _Look) -> None:
        frame, size = self.frame, self.frame.cell_size
        canvas.picture(look.picture, frame.box)
        for cell in look.lit_cells:
            canvas.outline(frame.cell_box(cell).inflate(-14, -14), theme.AMBER, radius=8)
        for token in look.tokens:
            shapes = (grids.pawn_token if token.is_pawn else grids.piece_token)(_INKS)
            for place in token.places:
                sign = shapes if len(token.places) == 1 else _unsure(shapes, token.is_pawn)
                sign = placed(sign, (0.13, 0.13), 0.75) if look.makes_room else sign
                canvas.symbol(sign, frame.to_page(place), size)
        if look.dig:
            place, blocked = look.dig
            digger = _INKS.piece if self._hidden else _INKS.pawn
            sign = symbols.cross(theme.BAD) if blocked else symbols.spade(digger)
            backed = Disc((0, 0), 0.48, _DARK), *placed(sign, (0, 0), 0.72)
            canvas.symbol(backed, frame.to_page(place), size * 0.4)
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
            dot = (Disc((0, 0), 0.5, _PENCIL),)
            canvas.symbol(dot, frame.to_page(grids.middle_of(look.pointed)), frame.cell_size / 8)
        elif look.pointed is not None:
            canvas.outline(frame.cell_box(look.pointed).inflate(-12, -12), theme.FAINT, width=2)
        if look.cursor is not None:
            canvas.outline(frame.cell_box(look.cursor).inflate(-8, -8), theme.FOCUS)

    def _dig(self, board: Board, elapsed: int) -> tuple[Point, bool] | None:
        """The player digs on the hidden grid. The pawn's dig shows only when it is a strike."""
        last = board.last
        if last is None or not last.press.digs:
            return None
        if not self._hidden:
            struck = last.result is Result.STRIKE and elapsed >= REPLY_AT
            return (grids.centre_of(PLAYER_START), False) if struck else None
        return _dig_sign(last, board.you_hidden)


def _dig_sign(last: Observation, cells: tuple[Cell, ...]) -> tuple[Point, bool] | None:
    if len(cells) != 1 or last.result is Result.STRIKE:
        return None
    (x, y), (across, down) = grids.centre_of(cells[0]), last.press.direction.step
    return (x + across / 2, y + down / 2), last.dug is None and last.result is Result.OPEN


def _tokens(moment: Moment, elapsed: int, *, hidden: bool) -> tuple[_Token, ...]:
    def cells(board: Board) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
        return (board.you_hidden, board.pawn_hidden) if hidden else ((board.you,), (board.pawn,))

    (was_you, was_pawn), (you, pawn) = cells(moment.before), cells(moment.board)
    return (
        _Token(_sliding(was_you, you, elapsed / SLIDE_MS), is_pawn=False),
        _Token(_sliding(was_pawn, pawn, (elapsed - REPLY_AT) / SLIDE_MS), is_pawn=True),
    )


def _sliding(starts: tuple[Cell, ...], ends: tuple[Cell, ...], share: float) -> tuple[Point, ...]:
    """Each possible end is reached from the nearest possible start."""
    if share <= 0:
        return tuple(map(grids.centre_of, starts))

    def start_for(end: Cell) -> Cell:
        return min(starts, key=lambda start: dist(grids.centre_of(start), grids.centre_of(end)))

    return tuple(sliding_place(start_for(end), end, share) for end in ends)


def _unsure(token: Shapes, is_pawn: bool) -> Shapes:
    """Small and to one side, since both pieces may be possible on one cell."""
    side = 0.19 if is_pawn else -0.19
    colour = _INKS.pawn if is_pawn else _INKS.piece
    return *placed(token, (side, 0.1), 0.52), Label((side, -0.24), "?", 0.26, colour)


@lru_cache(8)
def _hidden_picture(moment: Moment) -> Picture:
    puzzle, board = moment.puzzle, moment.board
    mostly_fog = fog.is_mostly_fog(puzzle.walls, puzzle.passages)
    is_whole = len(board.walls) + len(board.passages) == len(EDGES)
    maze = fog.fogged_maze(
        board.walls, board.passages, _INKS, mostly_fog=mostly_fog and not is_whole
    )
    floor_size = len(grids.floor(PAWN_START, _INKS))
    layers = [
        maze[:floor_size],
        fog.graves(sorted(board.graves), _INKS),
        fog.graves(sorted(puzzle.graves - board.graves), _INKS, dug=True),
        tuple(_glow(edge) for edge in (moment.step.edges if moment.step else ())),
        maze[floor_size:],
    ]
    known = board.walls | board.passages
    if not moment.as_colours:
        layers.append(_pencil_shapes(moment.pencil, known))
    if isinstance(puzzle.ask, tuple) and puzzle.ask not in known:
        layers.append(fog.question(puzzle.ask, theme.AMBER, _INKS))
    if moment.chosen is not None:
        sign = Disc((0, 0), 0.24, theme.AMBER), Label((0, 0), "?", 0.36, _DARK)
        layers.append(placed(sign, grids.centre_of(moment.chosen)))
    return grids.labelled(layers, _INKS.label, size=0.24)


@lru_cache(8)
def _own_picture(moment: Moment) -> Picture:
    own, inks = moment.puzzle.own, _INKS
    if moment.board.threat and not moment.as_colours:
        inks = inks._replace(grave=theme.TROUBLE)
    if not moment.as_colours:
        return grids.labelled([grids.maze_shapes(own, PLAYER_START, inks)], inks.label, size=0.24)
    # In a corner of each cell, so that a piece on it leaves its colour in view.
    swatches = (
        placed(placed(symbols.swatch(colour, theme.FAINT), (-0.27, -0.27), 0.33), centre)
        for colour, centre in zip(own.colours, map(grids.centre_of, CELLS), strict=True)
    )
    layers = grids.floor(PLAYER_START, inks), *swatches, grids.walls((), inks)
    return grids.labelled([*layers, _pencil_shapes(moment.pencil, frozenset())], inks.label, 0.24)


def _glow(edge: Edge) -> Disc:
    return Disc(grids.middle_of(edge), 0.27, mix(_INKS.floor, theme.AMBER, 0.55))


def _pencil_shapes(pencil: Sheet, known: frozenset[Edge]) -> Shapes:
    def marked(mark: Mark) -> list[Edge]:
        return [edge for edge in pencil.edges_marked(mark) if edge not in known]

    in_pencil = _INKS._replace(wall=_PENCIL)
    corners = ((pencil.you, _INKS.piece, -0.3), (pencil.pawn, _INKS.pawn, 0.3))
    dots = (
        shape
        for cells, colour, side in corners
        for cell in sorted(cells)
        for shape in placed(
            symbols.pawn(colour) if side > 0 else symbols.piece(colour, _INKS.floor),
            (grids.centre_of(cell)[0] + side, grids.centre_of(cell)[1] + 0.3),
            0.25,
        )
    )
    return (
        *(grids.wall_line(edge, _PENCIL, 0.05) for edge in marked(Mark.WALL)),
        *(fog.link(edge, _PENCIL, 0.045) for edge in marked(Mark.OPEN)),
        *(shape for edge in marked(Mark.WALL_OR_PAWN) for shape in doubtful_wall(edge, in_pencil)),
        *dots,
    )

"""A puzzle's grids, turns and marks as shapes, for every face that can draw."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from ...drawing import fog, grids, symbols, theme
from ...drawing.digs import Dig
from ...drawing.shapes import Disc, Label, Picture, Polygon, Shapes, mix, placed
from ...drawing.symbols import action_sign
from ...puzzles.model import Puzzle, Step
from ...rules.buttons import Button
from ...rules.colours import Colour
from ...rules.grid import CELL_NAMES, CELLS, EDGES, PAWN_START, PLAYER_START, Cell, Edge
from ...rules.turns import Observation, Result
from .. import notes
from ..notes import Counter, Grid, Sheet
from ..sheet_pictures import doubtful_wall
from .attempts import BLANK_SHEET
from .display import Display
from .progress import Mark
from .views import Board, Stage

PENCIL = (250, 226, 150)
DIG_SIZE = 0.4  # in cells
_INKS = theme.SCREEN_INKS
_LABEL_SIZE = 0.28


class Moment(NamedTuple):
    """All that the two grids show at one time."""

    puzzle: Puzzle
    board: Board
    step: Step | None = None
    pencil: Sheet = BLANK_SHEET
    as_colours: bool = False  # the own grid hides its walls
    chosen: Cell | None = None  # the answer that the player is about to give

    @staticmethod
    def of(display: Display, chosen: Cell | None = None) -> "Moment":
        view = display.view
        moment = Moment(view.puzzle, display.board, display.step)
        if view.stage is not Stage.OPEN:
            return moment
        return moment._replace(pencil=view.pencil, as_colours=view.colours_only, chosen=chosen)

    def picture(self, grid: Grid) -> Picture:
        """Without what moves: the tokens and the last dig."""
        return _hidden_picture(self) if grid is Grid.HIDDEN else _own_picture(self)

    def lit_cells(self, grid: Grid) -> tuple[Cell, ...]:
        if self.step is None:
            return ()
        return self.step.cells if grid is Grid.HIDDEN else self.step.own_cells

    def token(self, grid: Grid, counter: Counter, *, is_sure: bool) -> Shapes:
        is_pawn = counter is Counter.PAWN
        token = (grids.pawn_token if is_pawn else grids.piece_token)(_INKS)
        if self.as_colours and grid is Grid.OWN:
            return placed(token, (0.2, 0.18), 0.66)
        if is_sure:
            return token
        # Small and to one side, since both pieces may be possible on one cell.
        side, colour = (0.19, _INKS.pawn) if is_pawn else (-0.19, _INKS.piece)
        return *placed(token, (side, 0.1), 0.52), Label((side, -0.24), "?", 0.26, colour)

    def dig(self, grid: Grid) -> Dig | None:
        """The player digs on the hidden grid. The pawn's dig shows only when it is a strike."""
        last, cells = self.board.last, self.board.you_hidden
        if last is None or not last.press.digs:
            return None
        if last.result is Result.STRIKE:
            return Dig(grids.centre_of(PLAYER_START), blocked=False) if grid is Grid.OWN else None
        if grid is Grid.OWN or len(cells) != 1:
            return None
        (x, y), (across, down) = grids.centre_of(cells[0]), last.press.direction.step
        return Dig((x + across / 2, y + down / 2), last.dug is None and last.result is Result.OPEN)


@lru_cache(8)
def _hidden_picture(moment: Moment) -> Picture:
    puzzle, board = moment.puzzle, moment.board
    known = board.walls | board.passages
    mostly_fog = fog.is_mostly_fog(puzzle.walls, puzzle.passages) and len(known) < len(EDGES)
    maze = fog.fogged_maze(board.walls, board.passages, _INKS, mostly_fog=mostly_fog)
    floor_size = len(grids.floor(PAWN_START, _INKS))
    layers = [
        maze[:floor_size],
        fog.graves(sorted(board.graves), _INKS),
        fog.graves(sorted(puzzle.graves - board.graves), _INKS, dug=True),
        tuple(_glow(edge) for edge in (moment.step.edges if moment.step else ())),
        maze[floor_size:],
    ]
    if not moment.as_colours:
        layers.append(_pencil_shapes(moment.pencil, known))
    if isinstance(puzzle.ask, tuple) and puzzle.ask not in known:
        layers.append(fog.question(puzzle.ask, theme.AMBER, _INKS))
    if moment.chosen is not None:
        layers.append(placed(choice_sign(), grids.centre_of(moment.chosen), 0.48))
    return grids.labelled(layers, _INKS.label, _LABEL_SIZE)


@lru_cache(8)
def _own_picture(moment: Moment) -> Picture:
    own, inks = moment.puzzle.own, _INKS
    if not moment.as_colours:
        inks = inks._replace(grave=theme.TROUBLE) if moment.board.threat else inks
        return grids.labelled([grids.maze_shapes(own, PLAYER_START, inks)], inks.label, _LABEL_SIZE)
    # In a corner of each cell, so that a piece on it leaves its colour in view.
    swatches = (
        placed(placed(symbols.swatch(colour, theme.FAINT), (-0.2, -0.2), 0.47), centre)
        for colour, centre in zip(own.colours, map(grids.centre_of, CELLS), strict=True)
    )
    pencil = _pencil_shapes(moment.pencil, frozenset())
    layers = grids.floor(PLAYER_START, inks), *swatches, grids.walls((), inks), pencil
    return grids.labelled(layers, inks.label, _LABEL_SIZE)


def _glow(edge: Edge) -> Disc:
    return Disc(grids.middle_of(edge), 0.27, mix(_INKS.floor, theme.AMBER, 0.55))


def _pencil_shapes(pencil: Sheet, known: frozenset[Edge]) -> Shapes:
    def marked(mark: notes.Mark) -> list[Edge]:
        return [edge for edge in pencil.edges_marked(mark) if edge not in known]

    in_pencil = _INKS._replace(wall=PENCIL)
    doubts = (doubtful_wall(edge, in_pencil) for edge in marked(notes.Mark.WALL_OR_PAWN))
    corners = (
        (pencil.you, symbols.piece(_INKS.piece, _INKS.floor), -0.3),
        (pencil.pawn, symbols.pawn(_INKS.pawn), 0.3),
    )
    counters = (
        placed(sign, (x + side, y + 0.3), 0.25)
        for cells, sign, side in corners
        for x, y in map(grids.centre_of, sorted(cells))
    )
    return (
        *(grids.wall_line(edge, PENCIL, 0.05) for edge in marked(notes.Mark.WALL)),
        *(fog.link(edge, PENCIL, 0.045) for edge in marked(notes.Mark.OPEN)),
        *(shape for sign in (*doubts, *counters) for shape in sign),
    )


def choice_sign() -> Shapes:
    return Disc((0, 0), 0.5, theme.AMBER), Label((0, 0), "?", 0.75, theme.DARK_TEXT)


def button_sign(button: Button) -> Shapes:
    return action_sign(button, theme.AMBER if button.digs else theme.TEXT)


class TurnSigns(NamedTuple):
    """Each has the size of an action's sign."""

    press: Shapes
    outcome: Shapes
    is_reply: bool  # whether the outcome is what the pawn did

    @staticmethod
    def of(turn: Observation) -> "TurnSigns":
        press = action_sign(turn.press, _INKS.piece)
        if not turn.press.digs and turn.flash:
            return TurnSigns(press, action_sign(turn.flash, _INKS.pawn), True)
        if turn.result is Result.STRIKE:
            return TurnSigns(press, placed(symbols.spade(theme.BAD), (-0.24, 0), 0.48), True)
        if turn.dug is None and turn.result is Result.OPEN:
            return TurnSigns(press, placed(symbols.cross(theme.BAD), (-0.28, 0), 0.41), False)
        name = CELL_NAMES[PAWN_START if turn.dug is None else turn.dug]
        tick = placed(symbols.tick(theme.GOOD), (-0.3, 0), 0.4)
        return TurnSigns(press, (*tick, Label((0.23, 0), name, 0.42, theme.GOOD)), False)


def colour_entry(colour: Colour) -> Shapes:
    """A line of the wall table. It is one unit wide and half as high."""
    pattern = symbols.wall_pattern(colour, _INKS.wall, (52, 62, 72))
    return (
        *placed(symbols.swatch(colour, theme.FAINT), (-0.26, 0), 0.48),
        *placed(pattern, (0.26, 0), 0.44),
    )


def mark_sign(mark: Mark) -> Shapes:
    if mark is Mark.PERFECT:
        radii = [0.54, 0.23] * 5
        points = ((sin(pi * k / 5) * r, 0.04 - cos(pi * k / 5) * r) for k, r in enumerate(radii))
        return (Polygon(tuple(points), theme.AMBER),)
    return symbols.tick(theme.GOOD) if mark is Mark.SOLVED else symbols.cross(theme.BAD)

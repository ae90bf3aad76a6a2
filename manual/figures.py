"""The manual's pictures, all worked out from the rules."""

from collections.abc import Iterable

from ..drawing import grids, symbols
from ..drawing.shapes import (
    BLACK,
    WHITE,
    Disc,
    Inks,
    Label,
    Line,
    Picture,
    Shapes,
    Tile,
    mix,
    placed,
)
from ..rules.buttons import Button
from ..rules.colours import COLOUR_BY_LETTER, Colour
from ..rules.grid import CELLS, PAWN_START, PLAYER_START, Cell
from ..rules.maze import Maze
from ..rules.turns import Observation, Positions, Result, square_letters
from ..rules.variants import Scrap, quarter_name
from .edition import Edition
from .method import Sketch

_COLOUR_INKS = Inks(
    floor=(240, 240, 236),
    grave=(238, 222, 180),
    wall=BLACK,
    label=(70, 70, 70),
    piece=(20, 80, 170),
    pawn=(170, 50, 20),
)
_SAVER_INKS = Inks(WHITE, WHITE, BLACK, (70, 70, 70), BLACK, BLACK)
_PENCIL = (150, 150, 150)
_TABLE_TOP = (200, 200, 200)  # behind the scraps, and too pale to be taken for a wall
_SIGNS = {"R": symbols.cross, "G": symbols.tick, "A": symbols.spade}


class Illustrator:
    """In the ink-saver edition nothing is filled, and colours are told by their letters."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.inks = _SAVER_INKS if edition.ink_saver else _COLOUR_INKS

    def swatch(self, colour: Colour, *, lettered: bool = False) -> Picture:
        return Picture(self._square(colour, lettered=lettered))

    def wall_pattern(self, colour: Colour) -> Picture:
        floor = (238, 238, 238) if self._edition.ink_saver else (228, 228, 224)
        return Picture(symbols.wall_pattern(colour, BLACK, floor))

    def buttons(self) -> Picture:
        return grids.button_diagram(self.inks)

    def colours(self, maze: Maze) -> Picture:
        squares = self._edition.table.squares(maze)
        return self._keypad(self._square(colour, lettered=True) for colour in squares)

    def blank_squares(self) -> Picture:
        box = Tile((0, 0), 0.98, self.inks.label, 0.12), Tile((0, 0), 0.94, WHITE, 0.1)
        return self._keypad(box for _ in CELLS)

    def feedback(self, press: str, dug: Cell | None, flash: str) -> Picture:
        return self.outcome(Observation(Button.parse(press), dug, Button.parse(flash), Result.OPEN))

    def outcome(self, seen: Observation) -> Picture:
        squares = [self._signed_square(letter) for letter in square_letters(seen)]
        if seen.flash is not None:
            squares[seen.flash.square] = _reply()
        return self._keypad(squares)

    def own_grid(self, maze: Maze | None, at: Positions | None = None) -> Picture:
        """With no maze, a blank grid."""
        return self._grid(maze, PLAYER_START, at and (at.you, at.pawn), ())

    def hidden_grid(
        self, maze: Maze | None, at: Positions | None = None, dug: Cell | None = None
    ) -> Picture:
        spade = () if dug is None else placed(symbols.spade(BLACK), grids.centre_of(dug), 0.55)
        return self._grid(maze, PAWN_START, at and (at.you_hidden, at.pawn_hidden), spade)

    def sketch(self, sketch: Sketch) -> Picture:
        """The hidden grid as the expert's pencil has it."""
        inks = self.inks
        passages = tuple(grids.passage_line(edge, _PENCIL) for edge in sorted(sketch.passages))
        doubts = (grids.doubt(edge, inks) for edge in sorted(set(sketch.doubts)))
        pawn = tuple(grids.pawn_dot(cell, inks) for cell in sorted(sketch.dots))
        if len(sketch.dots) == 1:
            pawn = placed(grids.pawn_token(inks), grids.centre_of(min(sketch.dots)))
        you = ()
        if sketch.you is not None:
            you = placed(grids.piece_token(inks), grids.centre_of(sketch.you))
        walls = grids.walls(sorted(sketch.walls), inks)
        layers = [grids.floor(PAWN_START, inks), passages, walls, *doubts, pawn, you]
        return grids.labelled(layers, inks.label)

    def torn_map(self, scraps: Iterable[Scrap]) -> Picture:
        """As the defuser sees it."""
        inks, layers = self.inks, []
        for quarter, walls in scraps:
            x, y = (along + 0.5 for along in grids.centre_of(quarter))
            layers.append((Tile((x, y), 1.98, _TABLE_TOP, 0.1),))
            folded = (
                Tile((x, y), 1.92, inks.grave, 0.08),
                Label((x, y), quarter_name(quarter), 0.4, BLACK),
            )
            layers.append(folded if walls is None else grids.scrap(quarter, walls, inks))
        return grids.labelled(layers, inks.label)

    def counter(self, shapes: Shapes) -> Picture:
        """In a ring to cut along."""
        return Picture((Disc((0, 0), 0.5, self.inks.label), Disc((0, 0), 0.485, WHITE), *shapes))

    def _grid(
        self, maze: Maze | None, goal: Cell, pieces: tuple[Cell, Cell] | None, extra: Shapes
    ) -> Picture:
        walls = grids.walls(maze.inner_walls if maze else (), self.inks)
        tokens = grids.tokens(*pieces, self.inks) if pieces else ()
        return grids.labelled([grids.floor(goal, self.inks), walls, tokens, extra], self.inks.label)

    def _keypad(self, squares: Iterable[Shapes]) -> Picture:
        layers = (placed(each, grids.centre_of(cell), 0.96) for cell, each in enumerate(squares))
        return grids.labelled(layers, self.inks.label)

    def _square(self, colour: Colour, *, lettered: bool) -> Shapes:
        printed = colour._replace(rgb=WHITE) if self._edition.ink_saver else colour
        return symbols.swatch(printed, BLACK, lettered=lettered)

    def _signed_square(self, letter: str) -> Shapes:
        colour = COLOUR_BY_LETTER[letter]
        ink = BLACK if self._edition.ink_saver else mix(colour.rgb, BLACK, 0.85)
        sign = _SIGNS[letter](ink) if letter in _SIGNS else ()
        return *self._square(colour, lettered=False), *placed(sign, (0, 0), 0.56)


def squared_paper(columns: int, rows: int) -> Picture:
    ink, width = (190, 190, 190), columns / 800
    uprights = (Line(((x, 0), (x, rows)), width, ink) for x in range(columns + 1))
    levels = (Line(((0, y), (columns, y)), width, ink) for y in range(rows + 1))
    return Picture((*uprights, *levels), -width, -width, columns + 2 * width, rows + 2 * width)


def _reply() -> Shapes:
    frames = ((0.98, BLACK), (0.92, WHITE), (0.8, BLACK), (0.66, WHITE))
    rings = (Tile((0, 0), side, colour, side / 8) for side, colour in frames)
    return *rings, *placed(symbols.pawn(BLACK), (0, 0), 0.52)

"""The manual's pictures, all worked out from the rules."""

from ..drawing import grids, symbols
from ..drawing.shapes import BLACK, WHITE, Picture, Shapes, Tile, mix, placed
from ..rules.buttons import Button
from ..rules.chance import Chance
from ..rules.colours import COLOUR_BY_LETTER, Colour
from ..rules.generator import grow_maze
from ..rules.grid import CELL_NAMES, CELLS, PAWN_START, PLAYER_START, Cell
from ..rules.turns import Observation, Result, square_letters

INKS = grids.Inks(
    floor=(244, 244, 240),
    grave=(238, 222, 180),
    wall=BLACK,
    label=(70, 70, 70),
    piece=(20, 80, 170),
    pawn=(170, 50, 20),
)

_EXAMPLE_MAZE = grow_maze(Chance("manual", 3))


def swatch(colour: Colour) -> Picture:
    return Picture(symbols.swatch(colour, BLACK, lettered=False))


def wall_pattern(colour: Colour) -> Picture:
    return Picture(symbols.wall_pattern(colour, BLACK, (228, 228, 224)))


def buttons() -> Picture:
    return grids.button_diagram(INKS)


def example_colours() -> Picture:
    return grids.labelled([grids.colour_squares(_EXAMPLE_MAZE, BLACK)], INKS.label)


def example_maze() -> Picture:
    maze = grids.maze_shapes(_EXAMPLE_MAZE, PLAYER_START, INKS)
    return grids.labelled([maze, grids.tokens(PLAYER_START, PAWN_START, INKS)], INKS.label)


def blank_grid(*, hidden: bool, tokens: bool = False) -> Picture:
    goal = PAWN_START if hidden else PLAYER_START
    layers = [grids.floor(goal, INKS), grids.walls((), INKS)]
    if tokens:
        layers.append(grids.tokens(PLAYER_START, PAWN_START, INKS))
    return grids.labelled(layers, INKS.label)


def blank_squares() -> Picture:
    box = Tile((0, 0), 0.94, INKS.label, 0.12), Tile((0, 0), 0.9, WHITE, 0.1)
    return grids.labelled((placed(box, grids.centre_of(cell)) for cell in CELLS), INKS.label)


def feedback_examples() -> dict[str, Picture]:
    def seen(press: str, dug: Cell | None, flash: str) -> Picture:
        return _squares(Observation(Button.parse(press), dug, Button.parse(flash), Result.OPEN))

    return {
        "slid": seen("A1", None, "B3"),
        "blocked": seen("D2", None, "D4"),
        "dug": seen("D1", CELL_NAMES.index("A2"), "D3"),
    }


def _squares(seen: Observation) -> Picture:
    squares = [_square(letter) for letter in square_letters(seen)]
    if seen.flash is not None:
        squares[seen.flash.square] = _reply()
    layers = (placed(squares[cell], grids.centre_of(cell), 0.96) for cell in CELLS)
    return grids.labelled(layers, INKS.label)


def _square(letter: str) -> Shapes:
    colour = COLOUR_BY_LETTER[letter]
    signs = {"R": symbols.cross, "G": symbols.tick, "A": symbols.spade}
    sign = signs[letter](mix(colour.rgb, BLACK, 0.85)) if letter in signs else ()
    return *symbols.swatch(colour, BLACK, lettered=False), *placed(sign, (0, 0), 0.56)


def _reply() -> Shapes:
    frames = ((0.98, BLACK), (0.92, WHITE), (0.8, BLACK), (0.66, WHITE))
    rings = (Tile((0, 0), side, colour, side / 8) for side, colour in frames)
    return *rings, *placed(symbols.pawn(BLACK), (0, 0), 0.52)

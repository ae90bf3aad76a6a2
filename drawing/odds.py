"""The hidden grid as far as it can be worked out: each wall and each place by its chance."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..rules.grid import CELLS, EDGES, PAWN_START, PLAYER_START, Cell
from ..rules.maze import Maze
from . import grids
from .shapes import Inks, Label, Picture, Shape, Shapes, Tile, mix, placed
from .words import whole_percent

# Places less likely than this are left out, as they would be specks.
_WORTH_SHOWING = 0.04


class Odds(NamedTuple):
    own: Maze
    you: Cell
    pawn: Cell
    walls: tuple[float, ...]  # on the hidden grid, in the order of EDGES
    you_hidden: tuple[float, ...]  # by cell
    pawn_hidden: tuple[float, ...]
    candidates: int
    threatened: bool


def known_grid(odds: Odds, inks: Inks) -> Picture:
    maze = grids.maze_shapes(odds.own, PLAYER_START, inks)
    return grids.labelled([maze, grids.tokens(odds.you, odds.pawn, inks)], inks.label)


def likely_grid(odds: Odds, inks: Inks) -> Picture:
    """A certain wall is solid and a certain passage blank; the rest carry their per cent."""
    chances = dict(zip(EDGES, odds.walls, strict=True))
    doubtful = {edge: chance for edge, chance in chances.items() if 0 < chance < 1}
    lines = (
        grids.wall_line(edge, mix(inks.floor, inks.wall, 0.1 + 0.7 * chance), width=0.06)
        for edge, chance in doubtful.items()
    )
    layers = (
        grids.floor(PAWN_START, inks),
        tuple(lines),
        grids.walls((edge for edge, chance in chances.items() if chance == 1), inks),
        tuple(_places(odds, inks)),
        *(_percentage(grids.middle_of(edge), chance, inks) for edge, chance in doubtful.items()),
    )
    return grids.labelled(layers, inks.label)


def _percentage(centre: tuple[float, float], chance: float, inks: Inks) -> Shapes:
    number = whole_percent(chance)
    ink = mix(inks.label, inks.wall, chance)
    return Tile(centre, 0.33, inks.floor, 0.1), Label(centre, str(number), 0.26, ink)


def _places(odds: Odds, inks: Inks) -> Iterator[Shape]:
    """Each token's area is its chance. Two that may share a cell stand side by side."""
    for cell in CELLS:
        sides = ((grids.piece_token, odds.you_hidden, -1), (grids.pawn_token, odds.pawn_hidden, 1))
        shown = [side for side in sides if side[1][cell] >= _WORTH_SHOWING]
        x, y = grids.centre_of(cell)
        for token, chances, lean in shown:
            shift = 0.13 * lean * (len(shown) - 1)
            yield from placed(token(inks), (x + shift, y + shift), math.sqrt(chances[cell]))

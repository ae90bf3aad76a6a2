"""The original module's opponent: a random walk that drifts down and to the left.

Share codes replay its choices, so the order of draws must not change.
"""

from functools import cache
from typing import NamedTuple

from .buttons import DIGS, SLIDES, Button
from .chance import Chance
from .grid import CELL_NAMES, DIRECTIONS, NEIGHBOURS, PAWN_START, Cell, Direction
from .maze import Maze
from .rounds import Round

Odds = tuple[tuple[Button, int], ...]

_SURE_DIGS = {CELL_NAMES.index("A3"): Direction.DOWN, CELL_NAMES.index("B4"): Direction.LEFT}
_USUAL_DIGS: Odds = tuple(zip(DIGS, (1, 1, 1, 5), strict=True))
# Divisible by the size of any set of directions, so that every weight is whole.
_WEIGHT_OF_A_SET = 12


class PeekingView(NamedTuple):
    """What the classic opponent goes by. Like the original, it reads the player's maze."""

    players_maze: Maze
    pawn: Cell  # on the player's grid
    remembered: Cell  # where it stood at its last successful dig


def peek(round_: Round) -> PeekingView:
    digs = (turn.after.pawn for turn in reversed(round_.turns) if turn.pawn_dug is not None)
    return PeekingView(round_.layout.own, round_.positions.pawn, next(digs, PAWN_START))


def classic_odds(view: PeekingView, digging: bool) -> Odds:
    """Each reply that it may give, with a whole-number weight."""
    if digging:
        sure = _SURE_DIGS.get(view.remembered)
        return _USUAL_DIGS if sure is None else ((DIGS[sure], 1),)
    maze = view.players_maze
    inside = tuple(way for way in DIRECTIONS if NEIGHBOURS[view.remembered][way] is not None)
    return _slide_odds(maze.openings(view.pawn), maze.openings(view.remembered), inside)


@cache
def _slide_odds(*direction_sets: tuple[Direction, ...]) -> Odds:
    """Each set is as likely as the others, and so is each direction in it and each count."""
    weights = dict.fromkeys(DIRECTIONS, 0)
    for directions in direction_sets:
        for direction in directions:
            weights[direction] += _WEIGHT_OF_A_SET // len(directions)
    return tuple((slide, weights[slide.direction]) for slide in SLIDES if weights[slide.direction])


def answer_as_classic(round_: Round, press: Button, chance: Chance) -> Button:
    return chance.weighted(classic_odds(peek(round_), press.digs))

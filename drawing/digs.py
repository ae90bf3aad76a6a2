"""The sign that the last dig leaves on a grid that is drawn for real."""

from typing import NamedTuple

from ..rules.buttons import Button
from ..rules.grid import Cell
from ..rules.rounds import Round
from . import grids, symbols, theme
from .shapes import Disc, Point, Shapes, placed

SIGN_SIZE = 0.55  # in cells


class Dig(NamedTuple):
    place: Point
    blocked: bool


def last_dig(round_: Round, *, hidden: bool) -> Dig | None:
    """The player digs on the hidden grid, and the pawn on the player's."""
    if not round_.turns or not round_.turns[-1].press.digs:
        return None
    turn = round_.turns[-1]
    if hidden:
        return _dig(turn.after.you_hidden, turn.after.pawn_hidden, turn.press, turn.dug)
    return turn.reply and _dig(turn.after.pawn, turn.after.you, turn.reply, turn.pawn_dug)


def dig_sign(dig: Dig, *, hidden: bool) -> Shapes:
    digger = theme.SCREEN_INKS.piece if hidden else theme.SCREEN_INKS.pawn
    sign = symbols.cross(theme.BAD) if dig.blocked else symbols.spade(digger)
    return Disc((0, 0), 0.48, (12, 14, 17)), *placed(sign, (0, 0), 0.72)


def _dig(start: Cell, rival: Cell, button: Button, dug: Cell | None) -> Dig:
    """On the cell dug; or on the edge, where that is blocked or a token would be hidden."""
    if dug is not None and dug != rival:
        return Dig(grids.centre_of(dug), blocked=False)
    (x, y), (across, down) = grids.centre_of(start), button.direction.step
    return Dig((x + across / 2, y + down / 2), blocked=dug is None)

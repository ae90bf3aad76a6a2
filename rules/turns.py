"""One turn: the player's press, the opponent's reply, and what the module shows of them."""

from enum import StrEnum
from typing import NamedTuple

from ..common.errors import InputError
from .buttons import DIGS, Button
from .grid import CELLS, NEIGHBOURS, PAWN_START, PLAYER_START, Cell
from .maze import Layout, Maze


class DigRule(StrEnum):
    MANUAL = "manual"
    # The original module looks for the player's piece behind the digging pawn, not before it.
    ORIGINAL = "original"

    @property
    def other(self) -> "DigRule":
        return DigRule.ORIGINAL if self is DigRule.MANUAL else DigRule.MANUAL


class Result(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    STRIKE = "strike"


class Positions(NamedTuple):
    """The player's piece and the pawn on the own grid, then on the hidden one."""

    you: Cell = PLAYER_START
    pawn: Cell = PAWN_START
    you_hidden: Cell = PLAYER_START
    pawn_hidden: Cell = PAWN_START


class Observation(NamedTuple):
    """All that the player learns from a turn. One that ends the round shows only its result."""

    press: Button
    dug: Cell | None  # the white square; None after a slide or a blocked dig
    flash: Button | None
    result: Result


class Turn(NamedTuple):
    """The whole truth about a turn. Players and screens get its `observation`."""

    press: Button
    reply: Button | None  # None when the press wins
    after: Positions
    dug: Cell | None = None  # on the hidden grid
    pawn_dug: Cell | None = None  # on the own grid

    @property
    def result(self) -> Result:
        if self.dug == PAWN_START:
            return Result.SOLVED
        return Result.STRIKE if self.pawn_dug == PLAYER_START else Result.OPEN

    @property
    def observation(self) -> Observation:
        result = self.result
        if result is Result.OPEN:
            return Observation(self.press, self.dug, self.reply, result)
        return Observation(self.press, None, None, result)


def square_letters(seen: Observation) -> str:
    """The colours that a turn leaves on the squares, apart from the flash."""
    if seen.result is not Result.OPEN or not seen.press.digs:
        return "K" * len(CELLS)
    if seen.dug is None:
        return "R" * len(CELLS)
    return "".join("A" if cell == seen.dug else "G" for cell in CELLS)


def slide(maze: Maze, cell: Cell, rival: Cell, button: Button) -> Cell:
    """Where a slide from `cell` stops: after its count, or short of a wall or the rival."""
    for _ in range(button.steps):
        ahead = maze.exits[cell][button.direction]
        if ahead is None or ahead == rival:
            break
        cell = ahead
    return cell


def dig(
    maze: Maze, cell: Cell, rival: Cell, button: Button, rule: DigRule = DigRule.MANUAL
) -> Cell | None:
    """The cell dug from `cell`, or None if the dig is blocked."""
    target = maze.exits[cell][button.direction]
    # The original's check is plain arithmetic on cell numbers, so it wraps between rows.
    guarded = target if rule is DigRule.MANUAL else cell - button.direction.offset
    return None if rival == guarded else target


def is_threat(maze: Maze, you: Cell, pawn: Cell, rule: DigRule = DigRule.MANUAL) -> bool:
    """Whether, on the own grid, one of the pawn's digs would be a strike."""
    if pawn not in NEIGHBOURS[PLAYER_START]:
        return False
    return any(dig(maze, pawn, you, reply, rule) == PLAYER_START for reply in DIGS)


def wins(layout: Layout, at: Positions, press: Button) -> bool:
    return press.digs and dig(layout.hidden, at.you_hidden, at.pawn_hidden, press) == PAWN_START


def play_turn(
    layout: Layout,
    at: Positions,
    press: Button,
    reply: Button | None,
    rule: DigRule = DigRule.MANUAL,
) -> Turn:
    """The turn that `press` and `reply` make. A winning press needs no reply.

    Raises `InputError` if the reply is missing or not of the press's type.
    """
    if wins(layout, at, press):
        return Turn(press, None, at, dug=PAWN_START)
    if reply is None:
        raise InputError("errors.turn.no_reply", press=press)
    if reply.digs != press.digs:
        raise InputError("errors.turn.wrong_type", press=press, reply=reply)
    if press.digs:
        dug = dig(layout.hidden, at.you_hidden, at.pawn_hidden, press)
        return Turn(press, reply, at, dug, dig(layout.own, at.pawn, at.you, reply, rule))
    you = slide(layout.own, at.you, at.pawn, press)
    you_hidden = slide(layout.hidden, at.you_hidden, at.pawn_hidden, press)
    pawn = slide(layout.own, at.pawn, you, reply)
    pawn_hidden = slide(layout.hidden, at.pawn_hidden, you_hidden, reply)
    return Turn(press, reply, Positions(you, pawn, you_hidden, pawn_hidden))

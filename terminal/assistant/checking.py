"""Taking an entry into the belief, or saying exactly why it cannot have happened."""

from ...common.errors import InputError
from ...drawing.words import button_with_action
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, CELLS, NEIGHBOURS, Cell
from ...rules.turns import DigRule, Observation, Result
from ...solver.belief import Belief
from ...solver.own_grid import OwnGrid
from .entries import Entry, Shown
from .vocabulary import either


class ContradictionError(InputError):
    """The entry makes sense alone, so the mistake may be in an earlier one."""


def belief_after(belief: Belief, entry: Entry) -> Belief:
    """Raises `InputError` with the likely cause."""
    if belief.result is not Result.OPEN:
        raise InputError("errors.turn.after_end")
    try:
        return belief.after(_observation(belief, entry))
    except InputError:
        swapped = entry.swapped()
        if swapped is not None and _goes_on(belief, swapped):
            raise InputError("assist.turn.swapped", entry=swapped.typed()) from None
        raise


def strikes_on_the_original(grid: OwnGrid) -> bool:
    """Whether the real module could strike where the manual's rule says that all is safe."""
    return not grid.threatened and grid._replace(dig_rule=DigRule.ORIGINAL).threatened


def _goes_on(belief: Belief, entry: Entry) -> bool:
    try:
        return _observation(belief, entry).result is Result.OPEN
    except InputError:
        return False


def _observation(belief: Belief, entry: Entry) -> Observation:
    _check_form(entry)
    press, reply = entry.press, entry.reply
    if entry.wins:
        if not belief.win_odds(press):
            raise ContradictionError("assist.turn.cannot_win", press=button_with_action(press))
        return Observation(press, None, None, Result.SOLVED)
    if entry.white is not None or entry.shown is Shown.RED:
        _check_dig(belief, press, entry.white)
    # A strike shows neither dig, so nothing more is asked of its entry.
    if entry.result is Result.STRIKE or (press.digs and reply and belief.grid.is_struck_by(reply)):
        _check_strike(belief, press)
        return Observation(press, None, None, Result.STRIKE)
    _check_complete(entry)
    return Observation(press, entry.white, reply, Result.OPEN)


def _check_form(entry: Entry) -> None:
    """What is wrong with the entry whatever came before it."""
    press, flash, shown, white, result = entry
    if not press.digs and (shown or white is not None or result is not Result.OPEN):
        raise InputError("assist.turn.not_a_dig", press=press)
    if flash is not None and flash.digs != press.digs:
        raise InputError("errors.turn.wrong_type", press=press, reply=flash)
    if shown is Shown.RED and white is not None:
        raise InputError("assist.turn.red_with_white")
    if entry.wins and (shown is Shown.RED or result is Result.STRIKE):
        raise InputError("assist.turn.contradiction")
    if white is not None and NEIGHBOURS[white][press.direction.opposite] is None:
        action = button_with_action(press)
        raise InputError("assist.turn.white_out_of_reach", press=action, white=CELL_NAMES[white])


def _check_complete(entry: Entry) -> None:
    if entry.press.digs and entry.shown is None:
        raise InputError("assist.turn.no_colour", press=entry.press)
    if entry.shown is Shown.GREEN and entry.white is None:
        raise InputError("assist.turn.no_white")
    if entry.reply is None:
        raise InputError("assist.turn.no_flash", press=entry.press)


def _check_dig(belief: Belief, press: Button, white: Cell | None) -> None:
    odds, action = belief.white_odds(press), button_with_action(press)
    possible = sorted((cell for cell in CELLS if odds[cell]), key=lambda cell: -odds[cell])
    can_be_red = belief.dig_odds(press) < 1
    if white in possible or (white is None and can_be_red):
        return
    if not possible:
        raise ContradictionError("assist.turn.known_blocked", press=action)
    squares = either(CELL_NAMES[cell] for cell in possible)
    if white is None:
        raise ContradictionError("assist.turn.known_open", press=action, squares=squares)
    raise ContradictionError(
        "assist.turn.wrong_white", press=action, white=CELL_NAMES[white], squares=squares
    )


def _check_strike(belief: Belief, press: Button) -> None:
    if strikes_on_the_original(belief.grid):
        raise InputError("assist.turn.other_rule")
    if not belief.threatened:
        raise ContradictionError("assist.turn.no_threat", pawn=CELL_NAMES[belief.pawn])
    if belief.win_odds(press) == 1:
        raise ContradictionError("assist.turn.must_win", press=press)

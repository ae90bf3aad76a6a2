"""The readout's words for each thing that the module can show."""

from ...common.language import tr
from ...drawing import symbols
from ...drawing.words import button_with_action
from ...rules.grid import CELL_NAMES
from ...rules.turns import Observation, Result
from ..art import theme
from .instruments import Reading


def warning_reading(*, has_copy: bool, after_strike: bool) -> Reading:
    """While the colours show. `has_copy` says that they will stay beside the module."""
    if after_strike:
        headline, detail = tr("window.readout.struck"), tr("window.readout.new_colours")
        return Reading(headline, detail, theme.BAD, symbols.pawn(theme.BAD))
    sign = symbols.warning_sign(theme.AMBER, theme.DARK_TEXT)
    words = tr("window.code.warning" if has_copy else "game.warning")
    return Reading(words, colour=theme.AMBER, symbol=sign)


def turn_reading(seen: Observation, number: int, *, explained: bool, replied: bool) -> Reading:
    """`explained` adds what the reply does; until `replied`, it is not yet shown at all."""
    if seen.result is Result.SOLVED:
        headline, detail = tr("window.readout.solved"), tr("window.readout.you_dug")
        return Reading(headline, detail, theme.GOOD, symbols.tick(theme.GOOD))
    if seen.flash is None:
        headline, detail = tr("window.readout.strike"), tr("window.readout.pawn_dug")
        return Reading(headline, detail, theme.BAD, symbols.pawn(theme.BAD))
    reply = button_with_action(seen.flash) if explained else seen.flash.name
    detail = tr("window.readout.reply", number=number, reply=reply if replied else "…")
    press = button_with_action(seen.press) if explained else seen.press.name
    if not seen.press.digs:
        key = "window.readout.slid" if explained else "window.readout.black"
        return Reading(tr(key, press=press), detail)
    if seen.dug is None:
        headline = tr("window.readout.blocked", press=press)
        return Reading(headline, detail, symbol=symbols.cross(theme.BAD))
    headline = tr("window.readout.dug", press=press, cell=CELL_NAMES[seen.dug])
    return Reading(headline, detail, theme.GOOD, symbols.spade(theme.GOOD))

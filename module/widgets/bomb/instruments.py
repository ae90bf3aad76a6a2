"""The casing's countdown, strike marks, status light and readout."""

from enum import Enum
from typing import NamedTuple

from pygame import Rect

from ....common.language import tr
from ....drawing import icons, symbols, theme
from ....drawing.shapes import BLACK, Shapes, mix
from ....drawing.words import button_and_action, button_label, countdown_text, decimal_text
from ....game.views import ModuleView
from ....rules.colours import Rgb
from ....rules.grid import CELL_NAMES
from ....rules.turns import Observation, Result
from ...art import surfaces
from ...art.canvas import SMALL, STRONG, Canvas
from ...art.digits import digit

_READOUT_TEXT = (190, 232, 208)


class Lamp(Enum):
    OFF = (58, 66, 70)
    GREEN = (70, 240, 110)
    RED = (255, 56, 40)


class Reading(NamedTuple):
    """What the readout says."""

    headline: str
    detail: str = ""
    colour: Rgb = _READOUT_TEXT
    symbol: Shapes = ()


def countdown_reading(remaining_ms: float | None) -> str:
    return "--:--" if remaining_ms is None else countdown_text(remaining_ms)


def paint_countdown(canvas: Canvas, box: Rect, text: str) -> None:
    colon = 0.42
    width = min(50, (box.width - 20) / (len(text) - 1 + colon))
    size = (canvas.length(width), canvas.length(box.height - 10))
    x = box.centerx - width * (len(text) - 1 + colon) / 2
    for character in text:
        step = width * (colon if character == ":" else 1)
        canvas.sprite(digit(character, size, theme.COUNTDOWN), (x + step / 2, box.centery))
        x += step


class Tally(NamedTuple):
    strikes: int
    limit: int
    clock_rate: float = 1
    turns_left: int | None = None


def paint_strikes(canvas: Canvas, box: Rect, tally: Tally) -> None:
    strikes, limit, rate, turns_left = tally
    slots = limit or 1
    pitch = min(40, (box.width - 14) / slots)
    y = box.y + 32
    for slot in range(slots):
        x = box.centerx + (slot - (slots - 1) / 2) * pitch - (0 if limit else 24)
        lit = slot < strikes
        if lit:
            canvas.sprite(surfaces.glow(canvas.length(pitch * 1.3), theme.COUNTDOWN, 130), (x, y))
        colour = theme.COUNTDOWN if lit else mix(theme.COUNTDOWN, BLACK, 0.8)
        canvas.symbol(symbols.cross(colour), (x, y), pitch * 0.85)
    if not limit:
        count = STRONG._replace(size=30).coloured(theme.COUNTDOWN)
        canvas.text(str(strikes), Rect(box.centerx + 2, y - 20, 62, 40), count)
    caption = Rect(box.x + 6, box.bottom - 31, box.width - 12, 22)
    if turns_left is not None:
        words = tr("game.turns_left", count=turns_left)
        canvas.text(words, caption, STRONG._replace(size=18).coloured(theme.AMBER).centred)
    elif rate > 1:
        words = tr("window.clock_rate", rate=decimal_text(rate))
        canvas.text(words, caption, SMALL.coloured(theme.AMBER).centred)
    else:
        canvas.text(tr("window.strikes"), caption, SMALL.centred)


def paint_lamp(canvas: Canvas, box: Rect, lamp: Lamp) -> None:
    canvas.symbol(icons.lamp(lamp.value), box.center, box.width * 0.72)
    if lamp is not Lamp.OFF:
        canvas.sprite(surfaces.glow(canvas.length(box.width - 2), lamp.value, 190), box.center)
        sign = symbols.tick if lamp is Lamp.GREEN else symbols.cross
        canvas.symbol(sign(mix(lamp.value, BLACK, 0.75)), box.center, 22)


def paint_readout(canvas: Canvas, box: Rect, reading: Reading) -> None:
    indent = 60 if reading.symbol else 18
    if reading.symbol:
        canvas.symbol(reading.symbol, (box.x + 32, box.centery), 36)
    words = Rect(box.x + indent, box.y + 7, box.width - indent - 12, 29)
    headline = STRONG.coloured(reading.colour)
    if not reading.detail:
        whole = Rect(words.x, box.y + 5, words.width, box.height - 10)
        canvas.paragraph(reading.headline, whole, headline, middle=True)
        return
    canvas.text(reading.headline, words, headline)
    canvas.text(reading.detail, words.move(0, 25), SMALL._replace(size=18).coloured(_READOUT_TEXT))


def warning_reading(view: ModuleView, *, has_copy: bool, after_strike: bool) -> Reading:
    """Before a round's first press. `has_copy` says that the colours stay beside the module."""
    is_lookout = view.clues is not None and view.clues.lookout is not None
    if after_strike:
        detail = tr("variant.new_serial" if is_lookout else "window.readout.new_colours")
        return Reading(tr("window.readout.struck"), detail, theme.BAD, symbols.pawn(theme.BAD))
    if is_lookout:
        return Reading(tr("variant.no_colours"), tr("variant.read_serial"))
    sign = symbols.warning_sign(theme.AMBER, theme.DARK_TEXT)
    words = tr("window.code.warning" if has_copy else "game.warning")
    return Reading(words, colour=theme.AMBER, symbol=sign)


def turn_reading(
    seen: Observation, number: int, *, explained: bool, replied: bool, narrow: bool
) -> Reading:
    """`explained` adds what the reply does; until `replied`, it is not yet shown at all."""
    if seen.result is Result.SOLVED:
        headline, detail = tr("window.readout.solved"), tr("window.readout.you_dug")
        return Reading(headline, detail, theme.GOOD, symbols.tick(theme.GOOD))
    if seen.flash is None:
        headline, detail = tr("window.readout.strike"), tr("window.readout.pawn_dug")
        return Reading(headline, detail, theme.BAD, symbols.pawn(theme.BAD))
    reply = button_and_action(seen.flash) if explained else button_label(seen.flash)
    key = "window.readout.reply_alone" if narrow else "window.readout.reply"
    detail = tr(key, number=number, reply=reply if replied else "…")
    press = button_and_action(seen.press) if explained else button_label(seen.press)
    if not seen.press.digs:
        key = "window.readout.slid" if explained else "window.readout.black"
        return Reading(tr(key, press=press), detail)
    if narrow:
        press = button_label(seen.press)
    if seen.dug is None:
        headline = tr("window.readout.blocked", press=press)
        return Reading(headline, detail, symbol=symbols.cross(theme.BAD))
    headline = tr("window.readout.dug", press=press, cell=CELL_NAMES[seen.dug])
    return Reading(headline, detail, theme.GOOD, symbols.spade(theme.GOOD))

"""The casing's countdown, strike marks, status light and readout."""

from pygame import Rect

from ....drawing import icons, symbols, theme
from ....drawing.shapes import BLACK, mix
from ....drawing.words import countdown_text
from ....game.signals import READOUT_TEXT, Lamp, Reading, Tally
from ...art import surfaces
from ...art.canvas import SMALL, STRONG, Canvas
from ...art.digits import digit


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


def paint_strikes(canvas: Canvas, box: Rect, tally: Tally) -> None:
    strikes, limit = tally.strikes, tally.limit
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
    style = SMALL if tally.turns_left is None else STRONG._replace(size=18)
    style = style.coloured(theme.AMBER) if tally.is_urgent else style
    canvas.text(tally.caption, caption, style.centred)


def paint_lamp(canvas: Canvas, box: Rect, lamp: Lamp) -> None:
    canvas.symbol(icons.lamp(lamp.colour), box.center, box.width * 0.72)
    if lamp is not Lamp.OFF:
        canvas.sprite(surfaces.glow(canvas.length(box.width - 2), lamp.colour, 190), box.center)
        sign = symbols.tick if lamp is Lamp.GREEN else symbols.cross
        canvas.symbol(sign(mix(lamp.colour, BLACK, 0.75)), box.center, 22)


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
    canvas.text(reading.detail, words.move(0, 25), SMALL._replace(size=18).coloured(READOUT_TEXT))

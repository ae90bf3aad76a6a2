"""The bomb once it is over: made safe, or blown open."""

from ....drawing import symbols, theme
from ....drawing.bomb_parts import EMBER, SOOT, crater
from ....game.endings import last_reading
from ....game.signals import DARK, Lamp, Tally
from ....game.views import BombStatus
from ....rules.grid import CELLS
from ...art import surfaces
from ...art.canvas import Canvas
from ...art.casing import Casing
from ...art.keycaps import paint_keycap
from . import instruments


def paint_defused(canvas: Canvas, casing: Casing, status: BombStatus) -> None:
    _paint_stopped(canvas, casing, status, Lamp.GREEN)
    middle = casing.keypad.center
    canvas.sprite(surfaces.glow(canvas.length(380), theme.GOOD, 110), middle)
    canvas.symbol(symbols.tick(theme.GOOD), middle, 230)


def paint_wreck(canvas: Canvas, casing: Casing, status: BombStatus) -> None:
    _paint_stopped(canvas, casing, status, Lamp.RED)
    area = canvas.pixels(casing.box)
    soot = surfaces.radial((area.width * 3 // 2, area.height * 3 // 2), (*SOOT, 255), (*SOOT, 70))
    middle = soot.subsurface(area.width // 4, area.height // 6, *area.size).copy()
    canvas.surface.blit(surfaces.rounded(middle, theme.CASING.radius * canvas.scale), area)
    canvas.picture(crater(), casing.faceplate.inflate(40, 40))
    canvas.sprite(surfaces.glow(canvas.length(250), EMBER, 150), casing.faceplate.center)


def _paint_stopped(canvas: Canvas, casing: Casing, status: BombStatus, lamp: Lamp) -> None:
    casing.paint(canvas, legends=False)
    for cell in CELLS:
        paint_keycap(canvas, casing.square(cell), DARK)
    countdown = instruments.countdown_reading(status.remaining_ms)
    instruments.paint_countdown(canvas, casing.countdown, countdown)
    instruments.paint_strikes(canvas, casing.strikes, Tally(status.strikes, status.strike_limit))
    instruments.paint_lamp(canvas, casing.light, lamp)
    instruments.paint_readout(canvas, casing.readout, last_reading(status))

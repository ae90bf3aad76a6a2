"""The bomb once it is over: made safe, or blown open."""

import math
import random

from ....common.language import tr
from ....drawing import symbols, theme
from ....drawing.shapes import Line, Picture, Point, Polygon, Shape
from ....game.signals import DARK, Lamp, Reading, Tally
from ....game.views import BombStatus
from ....rules.grid import CELLS
from ...art import surfaces
from ...art.canvas import Canvas
from ...art.casing import Casing
from ...art.keycaps import paint_keycap
from . import instruments

_SOOT = (8, 7, 7)
_EMBER = (255, 96, 24)


def paint_defused(canvas: Canvas, casing: Casing, status: BombStatus) -> None:
    reading = Reading(tr("window.ending.safe"), colour=theme.GOOD, symbol=symbols.tick(theme.GOOD))
    _paint_stopped(canvas, casing, status, Lamp.GREEN, reading)
    middle = casing.keypad.center
    canvas.sprite(surfaces.glow(canvas.length(380), theme.GOOD, 110), middle)
    canvas.symbol(symbols.tick(theme.GOOD), middle, 230)


def paint_wreck(canvas: Canvas, casing: Casing, status: BombStatus) -> None:
    _paint_stopped(canvas, casing, status, Lamp.RED, Reading(""))
    area = canvas.pixels(casing.box)
    soot = surfaces.radial((area.width * 3 // 2, area.height * 3 // 2), (*_SOOT, 255), (*_SOOT, 70))
    middle = soot.subsurface(area.width // 4, area.height // 6, *area.size).copy()
    canvas.surface.blit(surfaces.rounded(middle, theme.CASING.radius * canvas.scale), area)
    canvas.picture(_crater(), casing.faceplate.inflate(40, 40))
    canvas.sprite(surfaces.glow(canvas.length(250), _EMBER, 150), casing.faceplate.center)


def _paint_stopped(
    canvas: Canvas, casing: Casing, status: BombStatus, lamp: Lamp, reading: Reading
) -> None:
    casing.paint(canvas, legends=False)
    for cell in CELLS:
        paint_keycap(canvas, casing.square(cell), DARK)
    countdown = instruments.countdown_reading(status.remaining_ms)
    instruments.paint_countdown(canvas, casing.countdown, countdown)
    instruments.paint_strikes(canvas, casing.strikes, Tally(status.strikes, status.strike_limit))
    instruments.paint_lamp(canvas, casing.light, lamp)
    instruments.paint_readout(canvas, casing.readout, reading)


def _crater() -> Picture:
    """A torn hole with a glowing lip, and cracks that run out from it."""
    scatter = random.Random(4).uniform
    teeth = 26
    rim = [
        (math.tau * (index + scatter(-0.3, 0.3)) / teeth, scatter(0.14, 0.2) + 0.1 * (index % 2))
        for index in range(teeth)
    ]
    shapes: list[Shape] = []
    for angle, radius in rim[1::2]:
        reach = scatter(0.08, 0.19)
        bends = (
            (angle + scatter(-0.09, 0.09) * bool(step), radius + reach * step / 3)
            for step in range(4)
        )
        crack = tuple(_polar(*bend) for bend in bends)
        shapes += [Line(crack, 0.011, _SOOT), Line(crack[:3], 0.004, (214, 84, 26))]
    for grow, colour in ((1.1, (70, 66, 64)), (1.03, _EMBER), (0.96, (96, 26, 10)), (0.86, _SOOT)):
        shapes.append(Polygon(tuple(_polar(angle, radius * grow) for angle, radius in rim), colour))
    return Picture(tuple(shapes))


def _polar(angle: float, radius: float) -> Point:
    return math.cos(angle) * radius, math.sin(angle) * radius

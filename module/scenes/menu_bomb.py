"""The bomb that decorates the menu, set as the next one would be."""

from ...common.language import tr
from ...game.saves.settings import Settings
from ...game.signals import MENU_MAZE, Face, Lamp, Reading, Tally
from ...rules.maze import Maze
from ...rules.rule_seeds import WallTable
from ..art.canvas import Canvas
from ..art.casing import Casing
from ..art.keycaps import paint_keycap
from ..widgets.bomb import instruments


def paint_menu_bomb(canvas: Canvas, settings: Settings) -> None:
    casing = Casing(676, 40)
    casing.paint_charges(canvas, sticks=1)
    casing.paint(canvas, legends=False)
    table = WallTable(settings.rule_seed)
    casing.paint_label(canvas, tr("game.verification_code", code=table.verification_code))
    for cell, colour in enumerate(table.squares(Maze.parse(MENU_MAZE))):
        face = Face(colour.rgb, colour.letter if settings.letters else "")
        paint_keycap(canvas, casing.square(cell), face)
    countdown = instruments.countdown_reading(settings.minutes * settings.modules * 60_000 or None)
    instruments.paint_countdown(canvas, casing.countdown, countdown)
    instruments.paint_strikes(canvas, casing.strikes, Tally(0, settings.strikes))
    instruments.paint_lamp(canvas, casing.light, Lamp.OFF)
    motto = Reading(tr("window.menu.motto"), tr("window.menu.motto_detail"))
    instruments.paint_readout(canvas, casing.readout, motto)

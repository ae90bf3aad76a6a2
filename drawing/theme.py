"""The colours of the window and the web page, and the finishes of their surfaces."""

from typing import NamedTuple

from ..rules.colours import Rgb
from .shapes import Inks

TEXT = (232, 230, 222)
MUTED = (158, 168, 176)
FAINT = (104, 114, 124)
DARK_TEXT = (28, 24, 18)
AMBER = (244, 184, 72)
FOCUS = (120, 214, 255)
GOOD = (104, 226, 132)
BAD = (255, 104, 88)
TROUBLE = (112, 42, 38)
COUNTDOWN = (255, 66, 48)
ENGRAVING = (26, 31, 36)
PENCIL = (96, 84, 66)

BACKGROUND_CENTRE = (38, 48, 56)
BACKGROUND_EDGE = (9, 12, 16)

SCREEN_INKS = Inks(
    floor=(40, 49, 58),
    grave=(92, 76, 40),
    wall=(226, 222, 208),
    label=MUTED,
    piece=(96, 200, 255),
    pawn=(255, 138, 88),
)
PAPER_INKS = Inks(
    floor=(250, 245, 230),
    grave=(244, 218, 150),
    wall=(48, 44, 42),
    label=PENCIL,
    piece=(24, 98, 190),
    pawn=(196, 62, 28),
)


class Finish(NamedTuple):
    """A rounded plate: its face from top to bottom, then its rim from top to bottom."""

    top: Rgb
    bottom: Rgb
    rim_top: Rgb
    rim_bottom: Rgb
    radius: float = 10
    rim: float = 1.5
    brushed: bool = False


PANEL = Finish((27, 34, 41), (20, 25, 31), (62, 73, 84), (33, 41, 49), radius=12)
PAPER = Finish((240, 232, 210), (226, 215, 187), (255, 251, 238), (170, 158, 128), radius=12)
NOTICE = Finish((58, 50, 32), (42, 35, 22), AMBER, (170, 122, 40), radius=12)

BUTTON = Finish((58, 69, 80), (39, 47, 56), (104, 118, 132), (16, 20, 24), radius=9)
BUTTON_LIT = Finish((78, 92, 106), (52, 63, 75), (140, 156, 172), (20, 25, 30), radius=9)
BUTTON_OFF = Finish((36, 43, 50), (31, 37, 44), (52, 60, 69), (22, 27, 32), radius=9)
BUTTON_ON = Finish((22, 27, 33), (38, 44, 50), AMBER, AMBER, radius=9, rim=2.5)
PRIMARY = Finish((250, 198, 92), (226, 156, 44), (255, 234, 170), (120, 76, 14), radius=9)
PRIMARY_LIT = Finish((255, 216, 126), (242, 176, 64), (255, 246, 206), (134, 88, 20), radius=9)

CASING = Finish((74, 82, 88), (42, 47, 53), (150, 160, 166), (12, 14, 17), 26, 4, brushed=True)
FACEPLATE = Finish((186, 193, 197), (138, 146, 152), (240, 244, 246), (58, 64, 70), 14, 3, True)
WELL = Finish((8, 9, 11), (17, 19, 22), (4, 5, 6), (132, 140, 146), radius=10, rim=2.5)
READOUT = Finish((10, 19, 17), (19, 33, 28), (4, 5, 6), (116, 124, 130), radius=10, rim=2.5)

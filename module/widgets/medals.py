"""Painting a medal."""

from ...drawing import icons
from ...drawing.shapes import Point
from ...game.coach.scores import Medal
from ..art.canvas import Canvas

_METALS = {
    Medal.GOLD: ((246, 196, 60), 3),
    Medal.SILVER: ((188, 198, 208), 2),
    Medal.BRONZE: ((196, 124, 70), 1),
}


def paint_medal(canvas: Canvas, medal: Medal, centre: Point, side: float) -> None:
    canvas.symbol(icons.medal(*_METALS[medal]), centre, side)

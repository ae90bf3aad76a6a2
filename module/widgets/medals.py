"""Painting a medal."""

from ...drawing.shapes import Point
from ...game.coach.scores import Medal
from ...game.endings import medal_shapes
from ..art.canvas import Canvas


def paint_medal(canvas: Canvas, medal: Medal, centre: Point, side: float) -> None:
    canvas.symbol(medal_shapes(medal), centre, side)

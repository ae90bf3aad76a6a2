"""Painting the rings that lie over a grid."""

from collections.abc import Iterable

from pygame import Rect

from ...drawing import grids
from ...drawing.rings import proved_rings, wrong_rings
from ...drawing.shapes import Picture, Shapes
from ...rules.grid import Cell, Edge
from ..art.canvas import Canvas


def paint_proved(canvas: Canvas, box: Rect, places: Iterable[Edge | Cell]) -> None:
    _paint_over_grid(canvas, box, proved_rings(places))


def paint_wrong(canvas: Canvas, box: Rect, places: Iterable[Edge | Cell]) -> None:
    _paint_over_grid(canvas, box, wrong_rings(places))


def _paint_over_grid(canvas: Canvas, box: Rect, shapes: Shapes) -> None:
    if shapes:
        corner, side = -grids.LABEL_ROOM, grids.PICTURE_SIDE
        canvas.picture(Picture(shapes, corner, corner, side, side), box)

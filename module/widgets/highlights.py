"""Rings and signs laid over a grid: what a proof is about, and which notes are wrong."""

from collections.abc import Iterable

from pygame import Rect

from ...drawing import grids, symbols, theme
from ...drawing.shapes import WHITE, Disc, placed
from ...rules.grid import Cell, Edge
from ..art.canvas import Canvas
from .grid_view import GridFrame

_PROVED = (255, 150, 0)
_WRONG_SIGN = (Disc((0, 0), 0.49, WHITE), Disc((0, 0), 0.42, (214, 40, 30)))


def paint_proved(canvas: Canvas, box: Rect, places: Iterable[Edge | Cell]) -> None:
    frame = GridFrame(box)
    for place in places:
        canvas.outline(
            _around(frame, place), _PROVED, radius=frame.cell_size / 5, width=frame.cell_size / 22
        )


def paint_wrong(canvas: Canvas, box: Rect, places: Iterable[Edge | Cell]) -> None:
    frame, sign = GridFrame(box), (*_WRONG_SIGN, *placed(symbols.cross(WHITE), (0, 0), 0.5))
    for place in places:
        around = _around(frame, place)
        canvas.outline(
            around, theme.COUNTDOWN, radius=frame.cell_size / 5, width=frame.cell_size / 30
        )
        centre = around.center if isinstance(place, tuple) else around.inflate(-16, -16).topright
        canvas.symbol(sign, centre, max(18, frame.cell_size * 0.28))


def _around(frame: GridFrame, place: Edge | Cell) -> Rect:
    size = frame.cell_size
    if not isinstance(place, tuple):
        return frame.cell_box(place).inflate(-size * 0.24, -size * 0.24)
    is_upright = place[1] - place[0] == 1
    box = Rect((0, 0), (size * 0.26, size * 0.9) if is_upright else (size * 0.9, size * 0.26))
    return box.move_to(center=frame.to_page(grids.middle_of(place)))

"""Painting the shapes of `drawing` with ReportLab."""

from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from ...rules.colours import Rgb
from ..shapes import HALF_CAPITAL, Disc, Label, Line, Picture, Point, Polygon, Tile
from .style import LABEL_FONT, running_font

# How far the handles of a Bézier curve reach, as a share of the radius, in a quarter circle.
_CIRCLE_HANDLE = 0.5523


class PictureBox(Flowable):
    def __init__(self, picture: Picture, height: float) -> None:
        super().__init__()
        self._picture, self._scale = picture, height / picture.height
        self.width, self.height = picture.width * self._scale, height

    def draw(self) -> None:
        # Shapes are written as raw PDF operators, because ReportLab's own calls format numbers
        # so slowly that the pictures would take longer than the rest of the manual.
        canvas: Canvas = self.canv
        picture, scale = self._picture, self._scale
        left, top = -picture.left * scale, self.height + picture.top * scale
        upside_down = f"q {scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm 1 J 1 j"
        operators = (_operators(shape) for shape in picture.shapes if not isinstance(shape, Label))
        canvas.addLiteral("\n".join([upside_down, *operators, "Q"]))
        labels = (shape for shape in picture.shapes if isinstance(shape, Label))
        for (font, size, colour), alike in groupby(labels, _look):
            canvas.addLiteral(_ink(colour))
            pen = canvas.beginText()
            pen.setFont(font, size * scale)
            for (x, y), text, *_ in alike:
                start = x - size * _width(text, font) / 2
                pen.setTextOrigin(left + start * scale, top - (y + size * HALF_CAPITAL) * scale)
                pen.textLine(text)
            canvas.drawText(pen)


@lru_cache(maxsize=4096)  # every grid has the same few labels
def _width(text: str, font: str) -> float:
    return stringWidth(text, font, 1)


def _look(label: Label) -> tuple[str, float, Rgb]:
    return running_font() if label.span else LABEL_FONT, label.size, label.colour


@lru_cache(maxsize=4096)  # most grids have the same floor, border and posts
def _operators(shape: Line | Polygon | Disc | Tile) -> str:
    ink = _ink(shape.colour)
    match shape:
        case Line(points, width, _):
            return f"{ink} {width:.3f} w {_path(points)} S"
        case Polygon(points, _):
            return f"{ink} {_path(points)} f"
        case Disc((x, y), radius, _):
            return f"{ink} q 1 0 0 1 {x:.3f} {y:.3f} cm {_rounded_square(radius, radius)} f Q"
        case Tile((x, y), side, _, radius):
            return f"{ink} q 1 0 0 1 {x:.3f} {y:.3f} cm {_rounded_square(side / 2, radius)} f Q"


@cache
def _rounded_square(half: float, radius: float) -> str:
    """Centred on the origin: one side and its corner, turned four times."""
    straight, handle = half - radius, half - radius * (1 - _CIRCLE_HANDLE)
    quarter = [(half, straight), (half, handle), (handle, half), (straight, half)]
    path = [f"{half:.3f} {-straight:.3f} m"]
    for _ in range(4):
        side_end, *curve = (f"{x:.3f} {y:.3f}" for x, y in quarter)
        path.append(f"{side_end} l {' '.join(curve)} c")
        quarter = [(-y, x) for x, y in quarter]
    return " ".join(path)


@cache
def _ink(colour: Rgb) -> str:
    levels = " ".join(f"{channel / 255:.4f}" for channel in colour)
    return f"{levels} rg {levels} RG"


def _path(points: tuple[Point, ...]) -> str:
    return " ".join(
        f"{x:.3f} {y:.3f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points)
    )

"""Painting the shapes of `drawing` with ReportLab."""

from functools import cache

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from ...rules.colours import Rgb
from ..shapes import HALF_CAPITAL, Disc, Label, Line, Picture, Point, Polygon, Tile, placed
from .style import LABEL_FONT, running_font

# How far the handles of a Bézier curve reach, as a share of the radius, in a quarter circle.
_CIRCLE_HANDLE = 0.5523


class PictureBox(Flowable):
    def __init__(self, picture: Picture, height: float) -> None:
        super().__init__()
        scale = height / picture.height
        self.width, self.height = picture.width * scale, height
        self._shapes = placed(picture.shapes, (-picture.left * scale, -picture.top * scale), scale)

    def draw(self) -> None:
        # Shapes are written as raw PDF operators, because ReportLab's own calls format numbers
        # so slowly that the pictures would take longer than the rest of the manual.
        canvas: Canvas = self.canv
        upside_down = f"q 1 0 0 -1 0 {self.height:.2f} cm 1 J 1 j"
        operators = (_operators(shape) for shape in self._shapes if not isinstance(shape, Label))
        canvas.addLiteral("\n".join([upside_down, *operators, "Q"]))
        for label in self._shapes:
            if isinstance(label, Label):
                x, y = label.centre
                canvas.setFillColorRGB(*(channel / 255 for channel in label.colour))
                canvas.setFont(running_font() if label.span else LABEL_FONT, label.size)
                canvas.drawCentredString(x, self.height - y - label.size * HALF_CAPITAL, label.text)


def _operators(shape: Line | Polygon | Disc | Tile) -> str:
    ink = _ink(shape.colour)
    match shape:
        case Line(points, width, _):
            return f"{ink} {width:.2f} w {_path(points)} S"
        case Polygon(points, _):
            return f"{ink} {_path(points)} f"
        case Disc((x, y), radius, _):
            return f"{ink} q 1 0 0 1 {x:.2f} {y:.2f} cm {_rounded_square(radius, radius)} f Q"
        case Tile((x, y), side, _, radius):
            return f"{ink} q 1 0 0 1 {x:.2f} {y:.2f} cm {_rounded_square(side / 2, radius)} f Q"


@cache
def _rounded_square(half: float, radius: float) -> str:
    """Centred on the origin: one side and its corner, turned four times."""
    straight, handle = half - radius, half - radius * (1 - _CIRCLE_HANDLE)
    quarter = [(half, straight), (half, handle), (handle, half), (straight, half)]
    path = [f"{half:.2f} {-straight:.2f} m"]
    for _ in range(4):
        side_end, *curve = (f"{x:.2f} {y:.2f}" for x, y in quarter)
        path.append(f"{side_end} l {' '.join(curve)} c")
        quarter = [(-y, x) for x, y in quarter]
    return " ".join(path)


@cache
def _ink(colour: Rgb) -> str:
    levels = " ".join(f"{channel / 255:.4f}" for channel in colour)
    return f"{levels} rg {levels} RG"


def _path(points: tuple[Point, ...]) -> str:
    return " ".join(
        f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points)
    )

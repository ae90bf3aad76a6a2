"""Painting the shapes of `drawing` with ReportLab."""

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from ..drawing.shapes import Disc, Label, Line, Picture, Point, Polygon, Shape, Tile, placed
from .pdf_style import LABEL_FONT

_ROUND = 1
# Half the height of a capital letter, as a share of the font's size.
_HALF_CAPITAL = 0.35


class PictureBox(Flowable):
    def __init__(self, picture: Picture, height: float) -> None:
        super().__init__()
        scale = height / picture.height
        self.width, self.height = picture.width * scale, height
        self._shapes = placed(picture.shapes, (-picture.left * scale, -picture.top * scale), scale)

    def draw(self) -> None:
        canvas: Canvas = self.canv
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for shape in sorted(self._shapes, key=lambda shape: isinstance(shape, Label)):
            red, green, blue = (channel / 255 for channel in shape.colour)
            canvas.setFillColorRGB(red, green, blue)
            canvas.setStrokeColorRGB(red, green, blue)
            self._paint(canvas, shape)

    def _paint(self, canvas: Canvas, shape: Shape) -> None:
        match shape:
            case Line(points, width, _):
                canvas.setLineWidth(width)
                self._trace(canvas, points, filled=False)
            case Polygon(points, _):
                self._trace(canvas, points, filled=True)
            case Disc((x, y), radius, _):
                canvas.circle(x, self.height - y, radius, stroke=0, fill=1)
            case Tile((x, y), side, _, radius):
                left, bottom = x - side / 2, self.height - y - side / 2
                canvas.roundRect(left, bottom, side, side, radius, stroke=0, fill=1)
            case Label((x, y), text, size, _):
                canvas.setFont(LABEL_FONT, size)
                canvas.drawCentredString(x, self.height - y - size * _HALF_CAPITAL, text)

    def _trace(self, canvas: Canvas, points: tuple[Point, ...], *, filled: bool) -> None:
        path = canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(x, self.height - y)
        canvas.drawPath(path, stroke=not filled, fill=filled)

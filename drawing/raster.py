"""Painting shapes with Pillow, for PNG and GIF files."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from ..common.assets import asset_path
from ..rules.colours import Rgb
from .shapes import HALF_CAPITAL, WHITE, Disc, Label, Line, Picture, Polygon, Shape, Tile, placed

# Pillow's shapes are jagged, so they are drawn larger and scaled down.
_OVERSAMPLING = 3


def picture_image(picture: Picture, pixels_a_unit: float, paper: Rgb = WHITE) -> Image.Image:
    width, height = round(picture.width * pixels_a_unit), round(picture.height * pixels_a_unit)
    scale = pixels_a_unit * _OVERSAMPLING
    image = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), paper)
    pen = ImageDraw.Draw(image)
    shapes = placed(picture.shapes, (-picture.left * scale, -picture.top * scale), scale)
    for shape in sorted(shapes, key=lambda shape: isinstance(shape, Label)):
        _draw(pen, shape)
    return image.reduce(_OVERSAMPLING)


def picture_png(picture: Picture, pixels_a_unit: float, paper: Rgb = WHITE) -> bytes:
    output = io.BytesIO()
    picture_image(picture, pixels_a_unit, paper).save(output, "PNG")
    return output.getvalue()


def _draw(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Line(points, width, colour):
            pen.line(points, colour, max(1, round(width)))
            for point in points:
                _draw(pen, Disc(point, width / 2, colour))
        case Polygon(points, colour):
            pen.polygon(points, colour)
        case Disc((x, y), radius, colour):
            # A box includes the pixels of its edge, which makes it one wider than asked.
            reach = max(0, radius - 0.5)
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
        case Tile((x, y), side, colour, radius):
            half = side / 2
            box = (round(x - half), round(y - half), round(x + half), round(y + half))
            pen.rounded_rectangle(box, round(radius), colour)
        case Label((x, y), text, size, colour, span):
            font = _font("PTS55F.ttf", size) if span else _font("PTS75F.ttf", round(size))
            pen.text((x, y + size * HALF_CAPITAL), text, colour, font, anchor="ms")


@lru_cache(maxsize=32)
def _font(file: str, pixels: float) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a picture is the same everywhere.
    path = asset_path("fonts", file)
    return ImageFont.truetype(path, max(1, pixels), layout_engine=ImageFont.Layout.BASIC)

"""A picture as the contents of a PNG or an SVG file."""

from ..rules.colours import Rgb
from .shapes import WHITE, Picture
from .svg import svg_document

PICTURE_FORMATS = (".png", ".svg")


def picture_file(
    picture: Picture, extension: str, title: str, pixels_a_unit: float, paper: Rgb = WHITE
) -> bytes:
    if extension.lower() == ".svg":
        return svg_document(picture, title, paper).encode()
    from .raster import picture_png

    return picture_png(picture, pixels_a_unit, paper)

"""Shapes and pictures as SVG, inside a web page or as a file."""

from collections.abc import Iterable
from html import escape

from ..rules.colours import Rgb
from .shapes import HALF_CAPITAL, WHITE, Disc, Label, Line, Picture, Point, Polygon, Shape, Tile

# Drawn this many times larger, since browsers round or enlarge very small lettering.
SCALE = 100

_LOOK = 'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle"'
_FONT = 'font-family="PT Sans, Helvetica, Arial, sans-serif" font-weight="bold"'


def picture_svg(picture: Picture, description: str = "", *, overlay: str = "") -> str:
    """Screen readers skip a picture with no description. `overlay` is SVG to paint on top."""
    role = f'role="img" aria-label="{escape(description)}"' if description else 'aria-hidden="true"'
    shapes = shapes_svg(picture.shapes)
    return f'<svg viewBox="{_view_box(picture)}" {role} {_LOOK}>{shapes}{overlay}</svg>'


def svg_document(picture: Picture, title: str, paper: Rgb = WHITE) -> str:
    """A file that stands alone. `title` and the labels must have no control characters."""
    size = _lengths(width=picture.width, height=picture.height)
    frame = f'xmlns="http://www.w3.org/2000/svg" {size} viewBox="{_view_box(picture)}"'
    sheet = f'<rect {_lengths(x=picture.left, y=picture.top)} {size} fill="{_hex(paper)}"/>'
    body = f"<title>{escape(title)}</title>{sheet}{shapes_svg(picture.shapes)}"
    return f'<svg {frame} role="img" {_LOOK} {_FONT}>{body}</svg>\n'


def _view_box(picture: Picture) -> str:
    return " ".join(map(_length, (picture.left, picture.top, picture.width, picture.height)))


def shapes_svg(shapes: Iterable[Shape]) -> str:
    labels_last = sorted(shapes, key=lambda shape: isinstance(shape, Label))
    return "".join(map(_element, labels_last))


def _element(shape: Shape) -> str:
    paint = _hex(shape.colour)
    match shape:
        case Line(points, width):
            stroke = f'stroke="{paint}" stroke-width="{_length(width)}"'
            return f'<polyline points="{_points(points)}" fill="none" {stroke}/>'
        case Polygon(points):
            return f'<polygon points="{_points(points)}" fill="{paint}"/>'
        case Disc((x, y), radius):
            return f'<circle {_lengths(cx=x, cy=y, r=radius)} fill="{paint}"/>'
        case Tile((x, y), side, _, radius):
            box = _lengths(x=x - side / 2, y=y - side / 2, width=side, height=side, rx=radius)
            return f'<rect {box} fill="{paint}"/>'
        case Label((x, y), text, size, _, span):
            place = _lengths(x=x, y=y + size * HALF_CAPITAL)
            if span:
                # The reader's font may be wider than the one that the line was measured in.
                fit = f'{_lengths(textLength=span)} lengthAdjust="spacingAndGlyphs"'
                place += f' font-weight="normal" {fit}'
            return f'<text {place} font-size="{_length(size)}" fill="{paint}">{escape(text)}</text>'


def _hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def _length(units: float) -> str:
    return f"{units * SCALE:z.1f}".removesuffix(".0")


def _lengths(**by_name: float) -> str:
    return " ".join(f'{name}="{_length(units)}"' for name, units in by_name.items())


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_length(x)},{_length(y)}" for x, y in points)

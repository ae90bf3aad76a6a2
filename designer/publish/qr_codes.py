"""A link as a QR code, made of shapes."""

from itertools import groupby

from ...drawing.shapes import BLACK, Picture, Polygon, Shape
from .lettering import Column

QUIET_ZONE = 4  # the blank dots that a reader needs on each side

_DOT_MM = 0.5  # a phone reads this from an office printer's page
_OVERLAP = 0.04  # between rows, which would otherwise show seams


def qr_picture(link: str) -> Picture:
    """A dot is one unit. The quiet zone is left to the caller."""
    import segno

    rows = segno.make_qr(link, error="m", encoding="utf-8").matrix
    shapes: list[Shape] = []
    for top, row in enumerate(rows):
        left, bottom = 0, top + 1 + _OVERLAP
        for is_dark, dots in groupby(row):
            right = left + len(list(dots))
            if is_dark:
                corners = (left, top), (right, top), (right, bottom), (left, bottom)
                shapes.append(Polygon(corners, BLACK))
            left = right
    return Picture(tuple(shapes), 0, 0, len(rows), len(rows))


def beside_qr_code(page: Column, link: str) -> tuple[Column, Column]:
    """Draw the link, if there is one, at the right. Returns the column for words, and its own."""
    if not link:
        return page, page
    code = qr_picture(link)
    side, margin = code.width * _DOT_MM, QUIET_ZONE * _DOT_MM
    corner = page.part(page.width - side, side)
    corner.draw(code, _DOT_MM)
    corner.y += margin
    return page.part(0, page.width - side - 2 * margin), corner

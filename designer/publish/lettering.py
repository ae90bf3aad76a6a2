"""Running text as shapes, so that one picture serves PDF, PNG and SVG alike."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, cast

from ...drawing.shapes import BLACK, Label, Line, Picture, Shape, placed
from ...rules.colours import Rgb

GREY: Rgb = (84, 84, 84)
PALE: Rgb = (170, 170, 170)

_LEADING = 1.3
_PIECES = re.compile(r"\w{1,5}-|.")  # a group of a share code, or else one character


def missing_glyphs(text: str, *, in_book: bool = False) -> list[str]:
    """The characters that the fonts lack, and that would print as empty boxes."""
    if text.isascii():
        return []
    from reportlab.pdfbase.pdfmetrics import getFont

    from ...drawing.pdf import style

    names = [_font(bold=False), _font(bold=True), *([style.TEXT_FONT] if in_book else [])]
    maps = [cast(Any, getFont(name)).face.charToGlyph for name in names]
    return [char for char in dict.fromkeys(text) if not all(ord(char) in each for each in maps)]


def _font(*, bold: bool) -> str:
    from ...drawing.pdf import style

    style.register_fonts()
    return style.LABEL_FONT if bold else style.running_font()


@lru_cache(maxsize=4096)
def width_of(text: str, *, bold: bool = False) -> float:
    """At a size of 1."""
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return stringWidth(text, _font(bold=bold), 1)


def _lines(text: str, room: float, *, bold: bool) -> Iterator[tuple[str, float]]:
    """Each line with its width. A word wider than the room is broken where it must be."""
    line, used, space = "", 0.0, width_of(" ", bold=bold)
    for word in text.split(" "):
        fits = width_of(word, bold=bold) <= room
        for place, piece in enumerate([word] if fits else _PIECES.findall(word)):
            gap, width = " " if line and not place else "", width_of(piece, bold=bold)
            if line and used + space * len(gap) + width > room:
                yield line, used
                line, used, gap = "", 0, ""
            line, used = line + gap + piece, used + space * len(gap) + width
    if line:
        yield line, used


class Column:
    """Shapes laid one under another. `y` is how far down it has got."""

    def __init__(self, left: float, width: float, y: float = 0) -> None:
        self.left, self.width, self.y = left, width, y
        self.shapes: list[Shape] = []

    def write(
        self,
        text: str,
        size: float,
        colour: Rgb = BLACK,
        *,
        bold: bool = False,
        indent: float = 0,
        flush_right: bool = False,
    ) -> None:
        for line, width in _lines(text, (self.width - indent) / size, bold=bold):
            span = width * size
            x = self.left + (self.width - span / 2 if flush_right else indent + span / 2)
            middle = self.y + size * _LEADING / 2
            self.shapes.append(Label((x, middle), line, size, colour, 0 if bold else span))
            self.y += size * _LEADING

    def draw(self, picture: Picture, scale: float, indent: float = 0) -> None:
        corner = self.left + indent - picture.left * scale, self.y - picture.top * scale
        self.shapes += placed(picture.shapes, corner, scale)
        self.y += picture.height * scale

    def rule(self, colour: Rgb = PALE, width: float = 0.15) -> None:
        ends = (self.left, self.y), (self.left + self.width, self.y)
        self.shapes.append(Line(ends, width, colour))

    def part(self, indent: float, width: float) -> "Column":
        """A narrower column from here down, which draws into this one."""
        part = Column(self.left + indent, width, self.y)
        part.shapes = self.shapes
        return part

    def pass_below(self, *parts: "Column", gap: float = 0) -> None:
        self.y = max(part.y for part in (self, *parts)) + gap

    def picture(self) -> Picture:
        return Picture(tuple(self.shapes), self.left, 0, self.width, self.y)

"""A headline over words. Words that do not fit are shown a page at a time."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.shapes import Point, Shapes
from ...rules.colours import Rgb
from ..art.canvas import BODY, SMALL, STRONG, Canvas
from ..art.lettering import font, wrapped_lines
from ..window.keys import Key
from ..window.widget import Widget

_HEADLINE = 28
_NARROW = 260


class CardText(NamedTuple):
    headline: str
    words: str = ""
    colour: Rgb = theme.AMBER
    symbol: Shapes = ()
    aside: str = ""  # follows the words, in another colour


class Card(Widget):
    """A click, Enter or the wheel turns the page. With no text it is not there."""

    interactive = True

    def __init__(
        self,
        name: str,
        box: Rect,
        read: Callable[[], CardText | None],
        *,
        size: int = 17,
        finish: theme.Finish = theme.NOTICE,
    ) -> None:
        super().__init__(box, name)
        self._read = read
        self._style = BODY._replace(size=size)
        self._finish = finish
        self.text: CardText | None = None
        self._page, self._pages = 0, 1

    @property
    def enabled(self) -> bool:
        return self.text is not None and self._pages > 1

    def look(self, now: int) -> tuple[CardText | None, int, bool]:
        if (text := self._read()) != self.text:
            self.text, self._page = text, 0
        return text, self._page, self.focused

    def paint(self, canvas: Canvas, look: tuple[CardText | None, int, bool]) -> None:
        text, page, focused = look
        if text is None:
            return
        canvas.plate(self.box, self._finish)
        inside = self.box.inflate(-24, -14)
        top = self._paint_headline(canvas, inside, text)
        pitch = round(self._style.size * 1.27)
        lines = [(line, theme.TEXT) for line in self._lines(canvas, text.words, inside.width)]
        lines += [(line, theme.FOCUS) for line in self._lines(canvas, text.aside, inside.width)]
        room = (inside.bottom - top) // pitch
        room -= len(lines) > room  # the last line then says that there is more
        self._pages = max(1, -(-len(lines) // room))
        page %= self._pages
        for row, (line, colour) in enumerate(lines[page * room : (page + 1) * room]):
            box = Rect(inside.x, top + row * pitch, inside.width, pitch)
            canvas.text(line, box, self._style.coloured(colour))
        if self._pages > 1:
            more = tr("window.card.more", page=page + 1, pages=self._pages)
            foot = Rect(inside.x, inside.bottom - pitch, inside.width, pitch)
            canvas.text(more, foot, SMALL._replace(size=15, colour=theme.AMBER, align="right"))
        if focused:
            canvas.outline(self.box, theme.FOCUS, radius=12, width=2)

    def _paint_headline(self, canvas: Canvas, inside: Rect, text: CardText) -> int:
        """Returns where the words begin."""
        indent = 36 if text.symbol else 0
        height = 46 if inside.width < _NARROW else _HEADLINE
        box = Rect(inside.x + indent, inside.y, inside.width - indent, height)
        if text.symbol:
            canvas.symbol(text.symbol, (inside.x + 14, box.centery), _HEADLINE)
        style = STRONG._replace(size=self._style.size + 1).coloured(text.colour)
        canvas.paragraph(text.headline, box, style, middle=True)
        return box.bottom + 2

    def _lines(self, canvas: Canvas, words: str, width: int) -> list[str]:
        face, pixels = font(BODY.typeface, canvas.length(self._style.size)), canvas.length(width)
        return [line for each in words.splitlines() for line in wrapped_lines(face, each, pixels)]

    def scrolled(self, notches: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page - notches))

    def released(self, point: Point) -> bool:
        self._page = (self._page + 1) % self._pages
        return True

    def key(self, key: Key) -> bool:
        return key.confirms and self.released(self.box.center)

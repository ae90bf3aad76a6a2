"""The scrolling text of an adventure."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect

from ....adventure.story import Passage, Tone, split_row
from ....common.errors import printable
from ....drawing import theme
from ...art.canvas import BODY, CODE, STRONG, Canvas, Style
from ...art.lettering import font, wrapped_lines
from ...window.widget import Widget
from .parts import clipped

_STYLES = {
    Tone.NARRATION: BODY,
    Tone.HEADING: STRONG.coloured(theme.AMBER),
    Tone.GOOD_NEWS: BODY.coloured(theme.GOOD),
    Tone.BAD_NEWS: BODY.coloured(theme.BAD),
    Tone.QUESTION: BODY.coloured(theme.FOCUS),
    Tone.ASIDE: BODY.coloured(theme.MUTED),
}
_PITCH, _GAP, _INDENT = 25, 9, 24
_WIDEST_PROSE = 900
_ROOM_FOR_BAR = 18
# A fixed-width character's width and a line's height, as shares of the font's size.
_MONO_WIDTH, _MONO_PITCH = 0.62, 1.12
_SMALLEST_DIAGRAM, _SMALLEST_TABLE = 7, 15
_PASSAGES_KEPT = 600
_A_NOTCH = 3 * _PITCH


class _Line(NamedTuple):
    top: int
    text: str
    style: Style
    indent: int = 0


class Transcript(Widget):
    def __init__(self) -> None:
        super().__init__(Rect(0, 0, _WIDEST_PROSE, _PITCH), "transcript")
        self.lines: list[_Line] = []
        # Each passage, with the height in the text at which it begins.
        self._passages: deque[tuple[int, Passage]] = deque(maxlen=_PASSAGES_KEPT)
        self._end = 0
        self._scroll = 0  # the height in the text that is at the top of the box
        self._latest = 0  # how many passages came with the last answer

    def place(self, box: Rect) -> None:
        """Wrap the text anew if the box has changed, and show the last answer."""
        if box == self.box:
            return
        self.box = box
        passages = [passage for _, passage in self._passages]
        first_new = max(0, len(passages) - self._latest)
        self._passages.clear()
        self.lines = []
        self.add(passages[:first_new])
        self.add(passages[first_new:])

    def add(self, passages: Iterable[Passage]) -> None:
        """Show them from their start, if they are too long to show whole."""
        start, self._latest = self._end, 0
        for passage in passages:
            self._passages.append((self._end, passage))
            self.lines += self._laid_out(passage)
            self._end += 0 if passage.tone is Tone.HEADING else _GAP
            self._latest += 1
        self.lines = [line for line in self.lines if line.top >= self._first]
        self._scroll_to(start)

    def turn_page(self, pages: int) -> None:
        self._scroll_to(self._scroll + pages * (self.box.height - 2 * _PITCH))

    def scrolled(self, notches: int) -> None:
        self._scroll_to(self._scroll - notches * _A_NOTCH)

    @property
    def has_more(self) -> bool:
        return self._scroll + self.box.height < self._end - _GAP

    def look(self, now: int) -> tuple[int, int]:
        return self._scroll, self._end

    def paint(self, canvas: Canvas, look: tuple[int, int]) -> None:
        with clipped(canvas, self.box):
            for top, text, style, indent in self.lines:
                # The row is wider than any line, so that no line is shrunk on its own.
                left, y = self.box.x + indent, self.box.y + top - self._scroll
                row = Rect(left, y, 2 * self.box.width, _PITCH)
                if self.box.top <= row.top and row.bottom <= self.box.bottom:
                    canvas.text(text, row, style)
        canvas.scroll_bar(self.box, self._scroll - self._first, self._end - self._first)

    @property
    def _first(self) -> int:
        return self._passages[0][0] if self._passages else self._end

    def _scroll_to(self, height: int) -> None:
        self._scroll = max(self._first, min(height, self._end - self.box.height))

    def _laid_out(self, passage: Passage) -> Iterator[_Line]:
        rows = [printable(row) for row in passage.text.split("\n")]
        fitting = int((self.box.width - _ROOM_FOR_BAR) / _MONO_WIDTH / max(1, *map(len, rows)))
        if passage.tone in _STYLES:
            for row in rows:
                yield from self._wrapped(row, _STYLES[passage.tone])
        elif passage.tone is Tone.TABLE and fitting < _SMALLEST_TABLE:
            for term, rest in map(split_row, rows):
                yield from self._wrapped(term, STRONG._replace(size=BODY.size))
                yield from self._wrapped(rest, BODY, _INDENT) if rest else ()
        else:
            style = CODE._replace(size=max(_SMALLEST_DIAGRAM, min(fitting, CODE.size)))
            for row in rows:
                yield _Line(self._end, row, style)
                self._end += round(style.size * _MONO_PITCH)
            self._end += _GAP

    def _wrapped(self, text: str, style: Style, indent: int = 0) -> Iterator[_Line]:
        # Letters are a little wider at some scales than at the one at which they are measured.
        width = min(round(0.97 * self.box.width) - _ROOM_FOR_BAR, _WIDEST_PROSE) - indent
        for line in wrapped_lines(font(style.typeface, round(style.size)), text, width):
            yield _Line(self._end, line, style, indent)
            self._end += _PITCH

"""The scrolling text of an adventure."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect

from ....adventure.story import Passage, Tone
from ....common.errors import printable
from ...art import theme
from ...art.canvas import BODY, CODE, STRONG, Canvas, Style
from ...art.lettering import font, wrapped_lines
from ...window.widget import Widget

_PROSE = BODY._replace(size=20)
_STYLES = {
    Tone.NARRATION: _PROSE,
    Tone.HEADING: STRONG._replace(size=21).coloured(theme.AMBER),
    Tone.GOOD_NEWS: _PROSE.coloured(theme.GOOD),
    Tone.BAD_NEWS: _PROSE.coloured(theme.BAD),
    Tone.QUESTION: _PROSE.coloured(theme.FOCUS),
    Tone.ASIDE: _PROSE.coloured(theme.MUTED),
    Tone.DIAGRAM: CODE,
}
_PROSE_PITCH, _DIAGRAM_PITCH, _GAP = 26, 20, 10
_PROSE_WIDTH = 900
_BAR_WIDTH = 6
_LINES_KEPT = 3000
_A_NOTCH = 3 * _PROSE_PITCH


class _Line(NamedTuple):
    top: int
    text: str
    style: Style


class Transcript(Widget):
    def __init__(self, box: Rect) -> None:
        super().__init__(box, "transcript")
        self.lines: list[_Line] = []
        self._end = 0
        self._scroll = 0  # the height in the text that is at the top of the box

    def add(self, passages: Iterable[Passage]) -> None:
        """Show them from their start, if they are too long to show whole."""
        start = self._end
        for passage in passages:
            self.lines += self._laid_out(passage)
            self._end += 0 if passage.tone is Tone.HEADING else _GAP
        del self.lines[:-_LINES_KEPT]
        self._scroll_to(start)

    def scroll(self, height: int) -> None:
        self._scroll_to(self._scroll + height)

    def scrolled(self, notches: int) -> None:
        self.scroll(-notches * _A_NOTCH)

    @property
    def has_more(self) -> bool:
        return self._scroll + self.box.height < self._end - _GAP

    def look(self, now: int) -> tuple[int, int]:
        return self._scroll, self._end

    def paint(self, canvas: Canvas, look: tuple[int, int]) -> None:
        for top, text, style in self.lines:
            row = Rect(
                self.box.x, self.box.y + top - self._scroll, self.box.width - 16, _PROSE_PITCH
            )
            if self.box.top <= row.top and row.bottom <= self.box.bottom:
                canvas.text(text, row, style)
        total = self._end - self._first
        if total > self.box.height:
            top = self.box.y + (self._scroll - self._first) * self.box.height // total
            bar = Rect(
                self.box.right - _BAR_WIDTH, top, _BAR_WIDTH, self.box.height**2 // total + 8
            )
            canvas.fill(bar.clamp(self.box), theme.FAINT, 3)

    @property
    def _first(self) -> int:
        return self.lines[0].top if self.lines else 0

    def _scroll_to(self, height: int) -> None:
        self._scroll = max(self._first, min(height, self._end - self.box.height))

    def _laid_out(self, passage: Passage) -> Iterator[_Line]:
        style, is_diagram = _STYLES[passage.tone], passage.tone is Tone.DIAGRAM
        face = font(style.typeface, round(style.size))
        for paragraph in map(printable, passage.text.split("\n")):
            for text in [paragraph] if is_diagram else wrapped_lines(face, paragraph, _PROSE_WIDTH):
                yield _Line(self._end, text, style)
                self._end += _DIAGRAM_PITCH if is_diagram else _PROSE_PITCH

"""A paragraph in the typewriter font.

ReportLab's own paragraphs measure every word, which took half of the manual's time. Here all
characters have one width, so lines are broken by counting.
"""

import re
from itertools import groupby

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable

from ..blocks import EMPHASIS
from .style import BOLD_FONT

_LEAST_LINES = 2  # on either side of a page break


class TypedText(Flowable):
    def __init__(self, text: str, fonts: list[str], look: ParagraphStyle, bullet: str = "") -> None:
        """`fonts` has the font of each character."""
        super().__init__()
        self.style, self._text, self._fonts, self._bullet = look, text, fonts, bullet
        self._advance = stringWidth("0", look.fontName, look.fontSize)
        self._lines: list[tuple[int, int]] = []  # where each starts and ends in the text

    @staticmethod
    def emphasised(text: str, look: ParagraphStyle, bullet: str = "") -> "TypedText":
        # Splitting gives plain text, then one item for each of the pattern's two groups.
        runs = [
            (run, BOLD_FONT if place % 3 else look.fontName)
            for place, run in enumerate(EMPHASIS.split(text))
            if run
        ]
        fonts = [font for run, font in runs for _ in run]
        return TypedText("".join(run for run, _ in runs), fonts, look, bullet)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:  # noqa: N803
        room = max(1, int((aW - self.style.leftIndent - self.style.rightIndent) / self._advance))
        # As many whole words as fit, or else as much as fits of one long word.
        lines = re.finditer(rf"[^ \n].{{0,{room - 1}}}(?=[ \n]|$)|[^ \n]{{{room}}}", self._text)
        self._lines = [line.span() for line in lines]
        self.width, self.height = aW, len(self._lines) * self.style.leading
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:  # noqa: N803
        self.wrap(aW, aH)
        kept = min(int(aH / self.style.leading), len(self._lines) - _LEAST_LINES)
        if kept < _LEAST_LINES:
            return []
        at = self._lines[kept][0]
        return [
            TypedText(self._text[:at], self._fonts[:at], self.style, self._bullet),
            TypedText(self._text[at:], self._fonts[at:], self.style),
        ]

    def draw(self) -> None:
        look, font = self.style, ""
        pen = self.canv.beginText()
        pen.setFillColor(look.textColor)
        for row, (start, end) in enumerate(self._lines):
            y = self.height - look.fontSize - row * look.leading
            if self._bullet and not row:
                pen.setTextOrigin(0, y)
                pen.setFont(font := BOLD_FONT, look.fontSize)
                pen.textOut(self._bullet)
            spare = self.width - look.leftIndent - look.rightIndent - (end - start) * self._advance
            pen.setTextOrigin(look.leftIndent + spare / 2 * (look.alignment == TA_CENTER), y)
            for run_font, run in groupby(self._fonts[start:end]):
                if run_font != font:
                    pen.setFont(font := run_font, look.fontSize)
                stop = start + len(list(run))
                (pen.textLine if stop == end else pen.textOut)(self._text[start:stop])
                start = stop
        self.canv.drawText(pen)

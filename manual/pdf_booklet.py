"""The pages of a PDF, with their margins and running heads."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from ..common.language import current_language
from . import pdf_style as style
from .pdf.front import Anchor

MARGIN = 13 * mm  # nothing is printed nearer to the paper's edge

_SIDE = 20 * mm
_ROOM_FOR_HEADS = 9 * mm


class Imprint(NamedTuple):
    title: str
    author: str
    subject: str
    head: str  # on the left of each page
    foot: str


class Booklet(BaseDocTemplate):
    """Its story begins with an `Anchor`. The page of one named `cover` has a frame and no heads."""

    def __init__(self, imprint: Imprint, paper: str) -> None:
        style.register_fonts()
        # Spelling the compressed pages out in ASCII would only make them larger and slower.
        rl_config.useA85 = 0
        self._output, size = io.BytesIO(), getattr(pagesizes, paper.upper())
        super().__init__(
            self._output,
            pagesize=size,
            title=imprint.title,
            author=imprint.author,
            subject=imprint.subject,
            creator="Fossoyeur",
            lang=current_language(),
            initialFontName=style.TEXT_FONT,
            invariant=True,
            displayDocTitle=True,
        )
        self._imprint = imprint
        self._begun: list[tuple[int, Anchor]] = []  # each with its page
        self.text_width, foot = size[0] - 2 * _SIDE, MARGIN + _ROOM_FOR_HEADS
        frame = Frame(_SIDE, foot, self.text_width, size[1] - 2 * foot, 0, 0, 0, 0)
        self.addPageTemplates(PageTemplate(frames=[frame], onPageEnd=self._finish_page))

    def printed(self, story: Iterable[Flowable]) -> bytes:
        self.build(list(story))
        return self._output.getvalue()

    def afterFlowable(self, flowable: Flowable) -> None:  # noqa: N802
        if isinstance(flowable, Anchor):
            self._begun.append((self.page, flowable))

    def _finish_page(self, canvas: Canvas, _: BaseDocTemplate) -> None:
        begun_here = (anchor for page, anchor in self._begun if page == self.page)
        section = next(begun_here, self._begun[-1][1])
        width, height = self.pagesize
        canvas.saveState()
        if section.name == "cover":
            canvas.setLineWidth(2)
            canvas.rect(MARGIN + 2, MARGIN + 2, width - 2 * MARGIN - 4, height - 2 * MARGIN - 4)
        else:
            self._paint_rule(canvas, height - MARGIN - 13, 4, self._imprint.head, section.title)
            self._paint_rule(canvas, MARGIN + 15, -11, self._imprint.foot, str(self.page))
        canvas.restoreState()

    def _paint_rule(self, canvas: Canvas, y: float, rise: float, left: str, right: str) -> None:
        canvas.setLineWidth(0.5)
        canvas.line(_SIDE, y, _SIDE + self.text_width, y)
        canvas.setFont(style.TEXT_FONT, 9)
        canvas.drawString(_SIDE, y + rise, left)
        canvas.drawRightString(_SIDE + self.text_width, y + rise, right)

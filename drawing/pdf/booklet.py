"""The pages of a PDF, with their margins, running heads, bookmarks and contents."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from ...common.language import current_language
from ..blocks import Section
from . import style
from .flowables import paragraph

MARGIN = 13 * mm  # nothing is printed nearer to the paper's edge

_SIDE = 20 * mm
_ROOM_FOR_HEADS = 9 * mm
_ENTRY_SIZE = 13


class Imprint(NamedTuple):
    title: str
    author: str
    subject: str
    head: str  # on the left of each page
    foot: str


class ContentsEntry(Flowable):
    """A line of the contents. Its page number is a form that the section fills in later,
    which saves laying the whole manual out twice.
    """

    def __init__(self, section: Section, width: float) -> None:
        super().__init__()
        self.width, self.height = width, 8.5 * mm
        self._section = section

    def draw(self) -> None:
        canvas: Canvas = self.canv
        section = self._section
        canvas.setFont(style.TEXT_FONT, _ENTRY_SIZE)
        canvas.drawString(0, 8, section.title)
        canvas.setDash(1, 4)
        canvas.line(canvas.stringWidth(section.title) + 8, 8, self.width - 22, 8)
        canvas.linkRect("", section.name, (0, 0, self.width, self.height), relative=1, thickness=0)
        canvas.translate(self.width, 8)
        canvas.doForm(_page_form(section.name))


class Anchor(Flowable):
    """Marks where a section begins: for its bookmark, the contents and the running head."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.width = self.height = 0
        self.keepWithNext = True
        self.name, self.title = name, title

    def draw(self) -> None:
        canvas: Canvas = self.canv
        canvas.bookmarkHorizontal(self.name, 0, 0)
        canvas.addOutlineEntry(self.title, self.name)
        canvas.beginForm(_page_form(self.name), -40, -10, 10, 20)
        canvas.setFont(style.TEXT_FONT, _ENTRY_SIZE)
        canvas.drawRightString(0, 0, str(canvas.getPageNumber()))
        canvas.endForm()


def _page_form(name: str) -> str:
    return f"page_of_{name}"


def heading(name: str, title: str) -> list[Flowable]:
    return [Anchor(name, title), paragraph(title, style.HEADING)]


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
        if section.name.startswith("cover"):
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

"""The manual laid out as a PDF, in the current language."""

import io
from collections.abc import Iterator

from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate, Spacer

from ..common.language import current_language, tr
from . import content
from . import pdf_style as style
from .edition import Edition
from .pdf_blocks import flowables, paragraph
from .pdf_front import Anchor, ContentsEntry, cover

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 13 * mm  # nothing is printed nearer to the paper's edge

_SIDE = 20 * mm
_ROOM_FOR_HEADS = 9 * mm


def build_pdf(edition: Edition, *, paper: str = "a4") -> bytes:
    style.register_fonts()
    # Spelling the compressed pages out in ASCII would only make them larger and slower.
    rl_config.useA85 = 0
    output = io.BytesIO()
    document = _Document(output, edition, PAPERS[paper])
    document.build(list(_story(edition, document.text_width)))
    return output.getvalue()


def _story(edition: Edition, width: float) -> Iterator[Flowable]:
    for index, (starts_page, part) in enumerate(_parts(edition, width)):
        if index:
            yield PageBreak() if starts_page else Spacer(0, 4 * mm)
        yield from part


def _parts(edition: Edition, width: float) -> Iterator[tuple[bool, list[Flowable]]]:
    """Each part's flowables, and whether it starts a page."""
    sections = content.sections(edition)
    if "cover" in edition.parts:
        yield True, [Anchor("cover", tr("manual.cover.title")), *cover(edition)]
    if "contents" in edition.parts:
        entries = (ContentsEntry(section, width) for section in sections)
        lead = paragraph(tr("manual.contents.text"), style.BODY)
        yield True, [*_heading("contents", tr("manual.contents.title")), lead, *entries]
    for section in sections:
        body = (each for block in section.blocks for each in flowables(block, width))
        yield section.starts_page, [*_heading(section.name, section.title), *body]


def _heading(name: str, title: str) -> list[Flowable]:
    return [Anchor(name, title), paragraph(title, style.HEADING)]


class _Document(BaseDocTemplate):
    def __init__(self, output: io.BytesIO, edition: Edition, size: tuple[float, float]) -> None:
        super().__init__(
            output,
            pagesize=size,
            title=edition.title,
            author="Fossoyeur",
            subject=edition.name,
            creator="Fossoyeur",
            lang=current_language(),
            initialFontName=style.TEXT_FONT,
            invariant=True,
            displayDocTitle=True,
        )
        self._edition = edition
        self._begun: list[tuple[int, Anchor]] = []  # each with its page
        self.text_width, foot = size[0] - 2 * _SIDE, MARGIN + _ROOM_FOR_HEADS
        frame = Frame(_SIDE, foot, self.text_width, size[1] - 2 * foot, 0, 0, 0, 0)
        self.addPageTemplates(PageTemplate(frames=[frame], onPageEnd=self._finish_page))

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
            code = tr("game.verification_code", code=self._edition.table.verification_code)
            self._paint_rule(canvas, height - MARGIN - 13, 4, tr("game.title"), section.title)
            self._paint_rule(canvas, MARGIN + 15, -11, code, str(self.page))
        canvas.restoreState()

    def _paint_rule(self, canvas: Canvas, y: float, rise: float, left: str, right: str) -> None:
        canvas.setLineWidth(0.5)
        canvas.line(_SIDE, y, _SIDE + self.text_width, y)
        canvas.setFont(style.TEXT_FONT, 9)
        canvas.drawString(_SIDE, y + rise, left)
        canvas.drawRightString(_SIDE + self.text_width, y + rise, right)

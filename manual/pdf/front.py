"""The PDF's cover and its table of contents."""

from collections.abc import Iterator

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Spacer

from ...common.language import tr
from .. import pdf_style as style
from ..blocks import Section
from ..edition import Edition
from ..figures import Illustrator
from ..pdf_pictures import PictureBox
from ..worked_example import example_round
from .flowables import paragraph

_ENTRY_SIZE = 13


def cover(edition: Edition) -> Iterator[Flowable]:
    picture = PictureBox(Illustrator(edition).colours(example_round().layout.own), 84 * mm)
    picture.hAlign = "CENTER"
    yield Spacer(0, 14 * mm)
    yield paragraph("FOSSOYEUR", style.COVER_LINE)
    yield paragraph(tr("game.title"), style.COVER_TITLE)
    yield paragraph(tr("manual.subtitle"), style.COVER_LINE)
    yield Spacer(0, 8 * mm)
    yield picture
    yield Spacer(0, 14 * mm)
    yield paragraph(tr("manual.cover.code"), style.COVER_LINE)
    yield paragraph(edition.table.verification_code, style.COVER_CODE)
    yield paragraph(tr("manual.cover.check", seed=edition.table.seed), style.COVER_NOTE)
    yield Spacer(0, 6 * mm)
    yield paragraph(edition.name, style.COVER_NOTE)


class ContentsEntry(Flowable):
    """A line of the contents. Its page number is a form that the section fills in later,
    which saves laying the whole manual out twice.
    """

    def __init__(self, section: Section, width: float) -> None:
        super().__init__()
        self.width, self.height = width, 10 * mm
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

"""The manual laid out as a PDF, in the current language."""

from collections.abc import Iterator
from itertools import groupby

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Spacer

from ..common.language import tr
from ..drawing.blocks import Section
from ..drawing.pdf import style
from ..drawing.pdf.booklet import Anchor, Booklet, ContentsEntry, Imprint, heading
from ..drawing.pdf.flowables import band, flowables, paragraph
from ..drawing.pdf.pictures import PictureBox
from . import content
from .edition import Edition
from .figures import Illustrator
from .worked_example import example_round


def build_pdf(edition: Edition, *, paper: str = "a4") -> bytes:
    code = tr("game.verification_code", code=edition.table.verification_code)
    imprint = Imprint(edition.title, "Fossoyeur", edition.name, head=tr("game.title"), foot=code)
    booklet = Booklet(imprint, paper)
    return booklet.printed(_story(edition, booklet.text_width))


def _story(edition: Edition, width: float) -> Iterator[Flowable]:
    for index, (starts_page, part) in enumerate(_parts(edition, width)):
        if index:
            yield PageBreak() if starts_page else Spacer(0, 4 * mm)
        yield from part


def _parts(edition: Edition, width: float) -> Iterator[tuple[bool, list[Flowable]]]:
    """Each part's flowables, and whether it starts a page."""
    sections = content.sections(edition)
    for copy in range(edition.parts.count("cover")):
        yield True, [Anchor(f"cover-{copy}", tr("manual.cover.title")), *_cover(edition)]
    for copy in range(edition.parts.count("contents")):
        title = heading(f"contents-{copy}", tr("manual.contents.title"))
        yield True, [*title, *_contents(sections, width)]
    for section in sections:
        anchor, title = heading(section.name, section.title)
        apart = band(section.part, width) if section.part else []
        body = (each for block in section.blocks for each in flowables(block, width))
        yield section.starts_page, [anchor, *apart, title, *body]


def _contents(sections: list[Section], width: float) -> Iterator[Flowable]:
    yield paragraph(tr("manual.contents.text"), style.BODY)
    for part, group in groupby(sections, lambda section: section.part):
        if part:
            yield from (Spacer(0, 6 * mm), paragraph(part, style.SUBHEADING))
        yield from (ContentsEntry(section, width) for section in group)


def _cover(edition: Edition) -> Iterator[Flowable]:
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

"""The manual laid out as a PDF, in the current language."""

from collections.abc import Iterator

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Spacer

from ...common.language import tr
from .. import content
from .. import pdf_style as style
from ..edition import Edition
from ..pdf_booklet import Booklet, Imprint
from .flowables import flowables, paragraph
from .front import Anchor, ContentsEntry, cover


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
    if "cover" in edition.parts:
        yield True, [Anchor("cover", tr("manual.cover.title")), *cover(edition)]
    if "contents" in edition.parts:
        entries = (ContentsEntry(section, width) for section in sections)
        lead = paragraph(tr("manual.contents.text"), style.BODY)
        yield True, [*heading("contents", tr("manual.contents.title")), lead, *entries]
    for section in sections:
        body = (each for block in section.blocks for each in flowables(block, width))
        yield section.starts_page, [*heading(section.name, section.title), *body]


def heading(name: str, title: str) -> list[Flowable]:
    return [Anchor(name, title), paragraph(title, style.HEADING)]

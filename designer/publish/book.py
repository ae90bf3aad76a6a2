"""A pack as a PDF book: the rules, worked examples, codes, puzzles and answers."""

import io
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Spacer

from ...common.errors import shortened
from ...common.language import current_language, tr
from ...drawing import blocks
from ...drawing.pdf import style
from ...drawing.pdf.booklet import Anchor, Booklet, Imprint, heading
from ...drawing.pdf.flowables import flowables, literal, paragraph
from ...drawing.pdf.pictures import PictureBox
from ...drawing.shapes import Picture
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...puzzles import bank, kinds
from ...puzzles.model import Kind
from ..descriptions import settings_text
from .cards import BombCard, Card, CardPainter
from .lettering import GREY, Column
from .qr_codes import beside_qr_code

_COVER_TITLE = ParagraphStyle("book title", style.COVER_TITLE, fontSize=30, leading=36)
_LONGEST_HEAD = 40
_TALLEST_CARD_MM = 230  # what a page of either paper holds
_EXAMPLE_GRADE = 2
_STAGGER_MM = 40


class Cover(NamedTuple):
    """As in a `Card`, every text is a single line that is safe to print."""

    title: str
    author: str
    note: str


def build_book(
    cover: Cover,
    listed: Sequence[BombCard],
    cards: Sequence[Card | BombCard],
    edition: Edition,
    paper: str,
) -> bytes:
    """The `listed` bombs get a few lines each, before the cards. One card must be a puzzle's."""
    code = tr("game.verification_code", code=edition.table.verification_code)
    head = shortened(cover.title, _LONGEST_HEAD)
    booklet = Booklet(Imprint(cover.title, cover.author, tr("game.title"), head, code), paper)
    book = _Book(cards, edition, booklet.text_width)
    parts = book.cover(cover), book.guide(), book.bombs(listed), book.cards(), book.answers()
    return booklet.printed(flowable for part in parts for flowable in part)


class _Book:
    def __init__(self, cards: Sequence[Card | BombCard], edition: Edition, width: float) -> None:
        self._cards = cards
        self._puzzles = [card for card in cards if isinstance(card, Card)]
        self._draw = Illustrator(edition)
        self._painter = CardPainter(edition, width / mm)
        self._width = width

    def cover(self, cover: Cover) -> Iterator[Flowable]:
        picture = PictureBox(self._draw.colours(self._puzzles[0].puzzle.own), 70 * mm)
        picture.hAlign = "CENTER"
        yield Anchor("cover", tr("manual.cover.title"))
        yield Spacer(0, 16 * mm)
        yield paragraph(tr("game.title"), style.COVER_LINE)
        yield literal(cover.title, _COVER_TITLE)
        yield literal(cover.author, style.COVER_LINE)
        yield from (Spacer(0, 10 * mm), picture, Spacer(0, 12 * mm))
        contents = tr("sheet.book.count", count=len(self._puzzles))
        if bombs := len(self._cards) - len(self._puzzles):
            contents += " " + tr("sheet.book.bomb_count", count=bombs)
        yield paragraph(contents, style.COVER_LINE)
        yield literal(cover.note, style.COVER_NOTE)

    def guide(self) -> Iterator[Flowable]:
        """The rules, and a puzzle worked through for each kind that the book has."""
        yield from _part("guide", tr("sheet.book.guide"))
        for text in tr("sheet.book.guide_text").split("\n"):
            yield paragraph(text, style.BODY)
        buttons = blocks.Figure(self._draw.buttons(), tr("sheet.book.buttons"), 70)
        yield from flowables(blocks.Figures([buttons]), self._width)
        present = {card.puzzle.kind for card in self._puzzles}
        for kind in (kind for kind in Kind if kind in present):
            puzzle = bank.entries(kind, _EXAMPLE_GRADE)[0].puzzle
            card = Card(tr("sheet.book.example"), puzzle, kinds.solve(puzzle))
            yield from (PageBreak(), Anchor(f"example_{kind}", card.name))
            yield from (_box(self._painter.puzzle(card)), Spacer(0, 5 * mm))
            solution = card._replace(name=tr("sheet.book.solution"))
            yield from map(_box, self._painter.answer(solution))

    def bombs(self, bombs: Sequence[BombCard]) -> Iterator[Flowable]:
        if bombs:
            yield from _part("bombs", tr("sheet.book.bombs"))
            yield paragraph(tr("sheet.book.bombs_text", menu=tr("window.menu.code")), style.BODY)
            if bombs[0].link:
                yield paragraph(tr("sheet.book.scan_bombs"), style.BODY)
        for place, bomb in enumerate(bombs):
            row = Column(0, self._width / mm, 2)
            # In two staggered columns, so that a camera finds only the code that it is aimed at.
            stagger = _STAGGER_MM * (place % 2) if bomb.link else 0
            words, corner = beside_qr_code(row.part(0, row.width - stagger), bomb.link)
            words.write(bomb.name, 4, bold=True)
            words.write(bomb.about, 3.1, GREY)
            words.write(settings_text(bomb.plan), 3.1, GREY)
            words.write(tr("game.share_code", code=bomb.code), 3.7)
            row.pass_below(words, corner)
            if bomb.link:
                row.rule()
            yield _box(row.picture())

    def cards(self) -> Iterator[Flowable]:
        chapter, painter = None, self._painter
        for place, card in enumerate(self._cards):
            if chapter != (chapter := card.chapter):
                title = shortened(chapter, _LONGEST_HEAD) or tr("sheet.book.puzzles")
                yield from (PageBreak(), Anchor(f"puzzles_{place}", title))
                if chapter:
                    yield literal(chapter, style.HEADING)
            box = _box(painter.puzzle(card) if isinstance(card, Card) else painter.bomb(card))
            box.spaceAfter = 8 * mm
            yield box

    def answers(self) -> Iterator[Flowable]:
        yield from _part("answers", tr("sheet.book.answers"))
        yield from (_box(piece) for card in self._puzzles for piece in self._painter.answer(card))


def _part(name: str, title: str) -> list[Flowable]:
    return [PageBreak(), *heading(name, title)]


def _box(picture: Picture) -> PictureBox:
    return PictureBox(picture, min(picture.height, _TALLEST_CARD_MM) * mm)


def single_page(picture: Picture, title: str) -> bytes:
    """A PDF whose page is just the picture, which is in millimetres."""
    style.register_fonts()
    output, size = io.BytesIO(), (picture.width * mm, picture.height * mm)
    settings: dict[str, Any] = {"initialFontName": style.TEXT_FONT, "lang": current_language()}
    canvas = Canvas(output, size, invariant=True, **settings)
    canvas.setTitle(title)
    PictureBox(picture, size[1]).drawOn(canvas, 0, 0)
    canvas.save()
    return output.getvalue()

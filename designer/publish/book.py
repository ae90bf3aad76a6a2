"""A pack as a PDF puzzle book: a code to play and a paper puzzle for each layout."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, PageBreak, Spacer

from ...common.errors import one_line, shortened
from ...common.language import tr
from ...drawing import blocks, grids
from ...drawing.pdf import style
from ...drawing.pdf.booklet import Anchor, Booklet, Imprint, heading
from ...drawing.pdf.flowables import flowables, literal, paragraph, side_by_side
from ...drawing.pdf.pictures import PictureBox
from ...drawing.shapes import Line, Picture
from ...drawing.words import button_and_action
from ...manual import content
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...manual.worked_example import example_round
from ...rules.colours import Rgb
from ...rules.grid import CELL_NAMES, EDGES, PAWN_START, Edge
from ...rules.maze import Maze
from ...rules.turns import Positions, Turn
from ..analysis.rating import Rating
from ..layouts import Design, Pack
from .puzzles import Puzzle

_MANUAL_PARTS = ("rules", "buttons", "table")
_TITLE = ParagraphStyle("layout", style.SUBHEADING, fontSize=14, leading=17, keepWithNext=False)
_SMALL = ParagraphStyle("small", style.BODY, fontSize=9.5, leading=12, spaceAfter=3)
_COVER_TITLE = ParagraphStyle("book title", style.COVER_TITLE, fontSize=30, leading=36)
_GRID_MM, _ANSWER_GRID_MM = 42, 36
_TURNS_A_TABLE, _NAME_SHARE = 15, 0.17
_OPEN_INK = (60, 160, 90)
_FAINT_EDGES = tuple(grids.wall_line(edge, (180, 180, 180), 0.02) for edge in EDGES)
_SAMPLE_CLUES = ((0, 1), (4, 5), (5, 9), (6, 10), (8, 12))
_LONGEST_HEAD, _LONGEST_TITLE, _LONGEST_NOTE = 40, 200, 1000


class Entry(NamedTuple):
    number: int
    design: Design
    rating: Rating
    puzzle: Puzzle


def build_book(pack: Pack, entries: Iterable[Entry], edition: Edition, paper: str) -> bytes:
    title = shortened(pack.title, _LONGEST_TITLE) or tr("design.book.untitled")
    code = tr("game.verification_code", code=edition.table.verification_code)
    head = shortened(title, _LONGEST_HEAD)
    booklet = Booklet(Imprint(title, one_line(pack.author), tr("game.title"), head, code), paper)
    book = _Book(list(entries), edition, booklet.text_width)
    return booklet.printed([*book.cover(pack, title), *book.body()])


class _Book:
    def __init__(self, entries: Sequence[Entry], edition: Edition, width: float) -> None:
        self._entries = entries
        self._edition = edition
        self._draw = Illustrator(edition)
        self._width = width

    def cover(self, pack: Pack, title: str) -> Iterator[Flowable]:
        picture = PictureBox(self._draw.colours(self._entries[0].design.playable().own), 70 * mm)
        picture.hAlign = "CENTER"
        yield Anchor("cover", tr("manual.cover.title"))
        yield Spacer(0, 16 * mm)
        yield paragraph(tr("game.title"), style.COVER_LINE)
        yield literal(title, _COVER_TITLE)
        yield literal(shortened(pack.author, _LONGEST_TITLE), style.COVER_LINE)
        yield from (Spacer(0, 10 * mm), picture, Spacer(0, 12 * mm))
        yield paragraph(tr("design.book.count", count=len(self._entries)), style.COVER_LINE)
        yield literal(shortened(pack.note, _LONGEST_NOTE), style.COVER_NOTE)

    def body(self) -> Iterator[Flowable]:
        yield from self._part("guide", tr("design.book.guide"))
        for text in tr("design.book.guide_text").split("\n"):
            yield paragraph(text, style.BODY)
        sample = blocks.Figure(self._clues(example_round().layout.hidden, _SAMPLE_CLUES), "", 70)
        yield from flowables(blocks.Figures([sample]), self._width)
        yield from self._rules()
        # Only the running head names this part: a heading would push a puzzle off a Letter page.
        yield from (PageBreak(), Anchor("puzzles", tr("design.book.puzzles")))
        yield from map(self._puzzle, self._entries)
        yield from self._part("answers", tr("design.book.answers"))
        yield from map(self._answer, self._entries)

    def _rules(self) -> Iterator[Flowable]:
        """The manual's own pages, without what only concerns a defuser and an expert."""
        spoken = blocks.Caution(tr("manual.warning")), blocks.Prose(tr("manual.table.text"))
        for section in content.sections(self._edition._replace(parts=_MANUAL_PARTS)):
            yield from self._part(section.name, section.title)
            for block in (block for block in section.blocks if block not in spoken):
                yield from flowables(block, self._width)

    def _part(self, name: str, title: str) -> list[Flowable]:
        return [PageBreak(), *heading(name, title)]

    def _puzzle(self, entry: Entry) -> Flowable:
        layout = entry.puzzle.round_.layout
        blank = self._draw.own_grid(None, Positions())
        pictures = {
            "design.book.colours": self._draw.colours(layout.own),
            "design.book.own_grid": blank._replace(shapes=(*blank.shapes, *_FAINT_EDGES)),
            "design.book.clues": self._clues(layout.hidden, entry.puzzle.clues),
        }
        figures = [blocks.Figure(picture, tr(key), _GRID_MM) for key, picture in pictures.items()]
        parts = [
            blocks.Figures(figures),
            *_turn_tables(entry.puzzle.round_.turns),
            blocks.Steps(tr("design.book.questions").split("\n")),
        ]
        body = (each for block in parts for each in flowables(block, self._width))
        return KeepTogether([*self._heading(entry), *body, Spacer(0, 2 * mm)])

    def _heading(self, entry: Entry) -> Iterator[Flowable]:
        design, rating = entry.design, entry.rating
        code = tr("game.share_code", code=f"*{rating.code}*")
        yield HRFlowable("100%", 0.6, color="black", spaceAfter=2)
        yield literal(shortened(design.name(entry.number), _LONGEST_TITLE), _TITLE)
        yield paragraph(f"{code} · {rating.summary}", _SMALL)
        for words in (
            shortened(design.author, _LONGEST_TITLE),
            shortened(design.note, _LONGEST_NOTE),
        ):
            if words:
                yield literal(words, _SMALL)
        yield Spacer(0, 1.5 * mm)

    def _clues(self, hidden: Maze, clues: Sequence[Edge]) -> Picture:
        inks, passages = self._draw.inks, hidden.passages
        ink = inks.wall if self._edition.ink_saver else _OPEN_INK
        opened = (_doorway(edge, ink) for edge in clues if edge in passages)
        walls = grids.walls((edge for edge in clues if edge not in passages), inks)
        start = Positions()
        tokens = grids.tokens(start.you_hidden, start.pawn_hidden, inks)
        layers = [grids.floor(PAWN_START, inks), (*_FAINT_EDGES, *opened), walls, tokens]
        return grids.labelled(layers, inks.label)

    def _answer(self, entry: Entry) -> Flowable:
        puzzle, layout = entry.puzzle, entry.puzzle.round_.layout
        at = puzzle.positions
        cells = {name: CELL_NAMES[cell] for name, cell in at._asdict().items()}
        trails = {f"{name}_trail": _trail(puzzle, name) for name in ("you_hidden", "pawn_hidden")}
        press = button_and_action(puzzle.winning_press)
        text = tr("design.book.answer", press=press, **cells, **trails)
        words = [
            literal(shortened(entry.design.name(entry.number), _LONGEST_TITLE), _TITLE),
            *(paragraph(line, _SMALL) for line in text.split("\n")),
        ]
        pictures = (self._draw.own_grid(layout.own, at), self._draw.hidden_grid(layout.hidden, at))
        columns = [[PictureBox(p, _ANSWER_GRID_MM * mm)] for p in pictures]
        widths = [(_ANSWER_GRID_MM + 3) * mm] * 2
        row = side_by_side([words, *columns], [self._width - sum(widths), *widths])
        return KeepTogether([row, Spacer(0, 2.5 * mm)])


def _trail(puzzle: Puzzle, piece: str) -> str:
    """Where the piece stood after each slide."""
    slides = (turn for turn in puzzle.round_.turns if not turn.press.digs)
    return " ".join(CELL_NAMES[getattr(turn.after, piece)] for turn in slides)


def _doorway(edge: Edge, ink: Rgb) -> Line:
    """The middle of the line from cell to cell, which keeps clear of the tokens."""
    middle_x, middle_y = grids.middle_of(edge)
    ends = tuple(((x + middle_x) / 2, (y + middle_y) / 2) for x, y in map(grids.centre_of, edge))
    return Line(ends, 0.12, ink)


def _turn_tables(turns: Sequence[Turn]) -> Iterator[blocks.Rows]:
    """A column for each turn."""
    turn, *names = tr("design.book.rows").split("|")
    for start in range(0, len(turns), _TURNS_A_TABLE):
        shown = turns[start : start + _TURNS_A_TABLE]
        presses = [str(each.press) for each in shown]
        whites = ["" if each.dug is None else CELL_NAMES[each.dug] for each in shown]
        replies = [str(each.reply) for each in shown]
        rows = zip(names, (presses, whites, replies), strict=True)
        yield blocks.Rows(
            [turn, *(str(start + place + 1) for place in range(len(shown)))],
            [_NAME_SHARE, *[(1 - _NAME_SHARE) / _TURNS_A_TABLE] * len(shown)],
            [[name, *cells] for name, cells in rows if any(cells)],
        )

"""Each kind of block as ReportLab flowables."""

from collections.abc import Sequence
from html import escape

from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Paragraph, Spacer, Table

from .. import blocks, symbols
from ..shapes import BLACK, WHITE, Picture
from . import style
from .pictures import PictureBox
from .text import TypedText

_LEFT_PADDING = 6  # ReportLab's, in a table's cell
_RULE = colors.Color(0.7, 0.7, 0.7)
_ALL = (0, 0), (-1, -1)
# A table sets each cell's font even where no text uses it, and the default is not embedded.
_TABLE_BASE = [("FONTNAME", *_ALL, style.TEXT_FONT), ("VALIGN", *_ALL, "MIDDLE")]
_HEADING_RULE = ("LINEBELOW", (0, 0), (-1, 0), 1.2, colors.black)


def flowables(block: blocks.Block, width: float) -> list[Flowable]:
    match block:
        case blocks.Prose(text):
            return [paragraph(text, style.BODY)]
        case blocks.Subheading(text):
            return [paragraph(text, style.SUBHEADING)]
        case blocks.Steps(items):
            return [paragraph(text, style.STEP, f"{n}.") for n, text in enumerate(items, start=1)]
        case blocks.Caution(text):
            return [Spacer(0, 2), _caution(text, width), Spacer(0, 8)]
        case blocks.Figures(figures):
            return [_figures(figures, width), Spacer(0, 4)]
        case blocks.Rows():
            return [_rows(block, width), Spacer(0, 6)]
        case blocks.BlankLog():
            return [_blank_log(block, width)]
        case blocks.Columns(shares, columns):
            widths = [width * share for share in shares]
            filled = (
                [each for block in column for each in flowables(block, room - _LEFT_PADDING)]
                for column, room in zip(columns, widths, strict=True)
            )
            return [side_by_side(list(filled), widths), Spacer(0, 6)]


def paragraph(text: str, look: ParagraphStyle, bullet: str = "") -> Flowable:
    return TypedText.emphasised(text, look, bullet)


def literal(text: str, look: ParagraphStyle) -> Paragraph:
    """A user's own words, in which nothing is markup."""
    return Paragraph(escape(text, quote=False), look)


def side_by_side(columns: Sequence[Sequence[Flowable]], widths: list[float]) -> Table:
    flush = [(f"{side}PADDING", *_ALL, 0) for side in ("LEFT", "TOP", "BOTTOM")]
    return Table(
        [[list(column) for column in columns]],
        widths,
        style=[*_TABLE_BASE, ("VALIGN", *_ALL, "TOP"), *flush],
    )


def band(text: str, width: float) -> list[Flowable]:
    """A double rule round the heading of pages that are set apart."""
    looks = [("BOX", *_ALL, 0.6, colors.black, None, None, None, 2, 2), ("TOPPADDING", *_ALL, 8)]
    words = paragraph(text, style.COVER_LINE)
    return [
        Table([[words]], width, style=[*_TABLE_BASE, *looks, ("BOTTOMPADDING", *_ALL, 9)]),
        Spacer(0, 10),
    ]


def _caution(text: str, width: float) -> Table:
    sign = PictureBox(Picture(symbols.warning_sign(BLACK, WHITE)), 11 * mm)
    looks = [
        ("BOX", *_ALL, 1.6, colors.black),
        ("TOPPADDING", *_ALL, 6),
        ("BOTTOMPADDING", *_ALL, 7),
        ("ALIGN", (0, 0), (0, 0), "CENTER"),
    ]
    cells = [[sign, paragraph(text, style.CAUTION)]]
    return Table(cells, [18 * mm, width - 18 * mm], style=_TABLE_BASE + looks)


def _figures(figures: list[blocks.Figure], width: float) -> Table:
    pictures = [_cell(figure) for figure in figures]
    captions = [paragraph(figure.caption, style.CAPTION) for figure in figures]
    looks = [("ALIGN", *_ALL, "CENTER"), ("VALIGN", (0, 1), (-1, 1), "TOP")]
    rows = [pictures, captions] if any(figure.caption for figure in figures) else [pictures]
    return Table(rows, width / len(pictures), style=_TABLE_BASE + looks)


def _rows(block: blocks.Rows, width: float) -> Table:
    widths = [width * share for share in block.shares]
    rows = [list(map(_plain_if_it_fits, row, widths)) for row in block.rows]
    looks = [
        ("FONT", *_ALL, style.TEXT_FONT, style.BODY.fontSize, style.BODY.leading),
        ("LINEBELOW", *_ALL, 0.4, _RULE),
        ("RIGHTPADDING", *_ALL, 0),
    ]
    if block.headings:
        rows.insert(0, list(block.headings))
        looks += [("FONT", (0, 0), (-1, 0), style.BOLD_FONT, 10), _HEADING_RULE]
    return Table(rows, widths, style=_TABLE_BASE + looks, repeatRows=bool(block.headings))


def _plain_if_it_fits(cell: blocks.TableCell, width: float) -> Flowable | str:
    """A table draws a bare string much more quickly than a paragraph."""
    if isinstance(cell, str) and not blocks.EMPHASIS.search(cell):
        needed = stringWidth(cell, style.TEXT_FONT, style.BODY.fontSize) + _LEFT_PADDING
        if needed <= width:
            return cell
    return _cell(cell)


def _cell(cell: blocks.TableCell) -> Flowable:
    match cell:
        case blocks.Figure(picture, _, height_mm):
            return PictureBox(picture, height_mm * mm)
        case blocks.Large(text):
            return paragraph(text, style.LARGE)
        case str():
            return paragraph(cell, style.BODY)


def _blank_log(block: blocks.BlankLog, width: float) -> Table:
    """Several runs of turns side by side, each with a column for the turn's number."""
    length, blanks = block.turns // blocks.LOG_RUNS, [""] * len(block.headings)
    rows = [
        [cell for run in range(blocks.LOG_RUNS) for cell in (str(turn + run * length), *blanks)]
        for turn in range(1, length + 1)
    ]
    starts = (run * (len(blanks) + 1) for run in range(1, blocks.LOG_RUNS))
    looks = [
        ("FONTSIZE", *_ALL, 8),
        ("ALIGN", *_ALL, "CENTER"),
        ("GRID", *_ALL, 0.4, _RULE),
        _HEADING_RULE,
        *(("LINEBEFORE", (start, 0), (start, -1), 1.2, colors.black) for start in starts),
    ]
    number_width = 6 * mm
    widths = [number_width] + [(width / blocks.LOG_RUNS - number_width) / len(blanks)] * len(blanks)
    heading = ["", *block.headings] * blocks.LOG_RUNS
    return Table([heading, *rows], widths * blocks.LOG_RUNS, 5.8 * mm, style=_TABLE_BASE + looks)

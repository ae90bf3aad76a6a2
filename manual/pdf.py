"""The manual laid out as a PDF, in the current language."""

import io
import re
from collections.abc import Iterator
from xml.sax.saxutils import escape

from reportlab.lib import colors, pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Spacer, Table

from ..common.language import current_language, tr
from ..drawing import symbols
from ..drawing.shapes import BLACK, WHITE, Picture
from . import content
from . import pdf_style as style
from .pdf_pictures import PictureBox

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}

_MARGIN = 18 * mm
_FRAME_PADDING = 6  # what ReportLab leaves inside the margins
_LOG_RUNS = 3
_EMPHASIS = re.compile(r"\*(.+?)\*")
_RULE = colors.Color(0.7, 0.7, 0.7)
# A table sets each cell's font even where no text uses it, and the default is not embedded.
_TABLE_BASE = [
    ("FONTNAME", (0, 0), (-1, -1), style.TEXT_FONT),
    ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
]


def build_pdf(*, paper: str = "a4") -> bytes:
    style.register_fonts()
    output = io.BytesIO()
    document = SimpleDocTemplate(
        output,
        pagesize=PAPERS[paper],
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=f"{tr('game.title')}: {tr('manual.subtitle')}",
        author="Fossoyeur",
        subject=tr("manual.subtitle"),
        creator="Fossoyeur",
        lang=current_language(),
        initialFontName=style.TEXT_FONT,
        invariant=True,
    )
    story = list(_story(document.width - 2 * _FRAME_PADDING))
    document.build(story, onFirstPage=_paint_footer, onLaterPages=_paint_footer)
    return output.getvalue()


def _story(width: float) -> Iterator[Flowable]:
    yield _paragraph(tr("game.title"), style.TITLE)
    yield _paragraph(tr("manual.subtitle"), style.SUBTITLE)
    for section in content.sections():
        if section.starts_page:
            yield PageBreak()
        yield _paragraph(section.title, style.HEADING)
        for block in section.blocks:
            yield from _flowables(block, width)


def _flowables(block: content.Block, width: float) -> list[Flowable]:
    match block:
        case content.Prose(text):
            return [_paragraph(text, style.BODY)]
        case content.Steps(items):
            return [_paragraph(text, style.STEP, f"{n}.") for n, text in enumerate(items, start=1)]
        case content.Caution(text):
            return [Spacer(0, 2), _caution(text, width), Spacer(0, 9)]
        case content.Figures():
            return [_figures(block, width), Spacer(0, 6)]
        case content.WallTable():
            return [_wall_table(block, width)]
        case content.BlankLog():
            return [_blank_log(block, width)]


def _paragraph(text: str, look: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    return Paragraph(_EMPHASIS.sub(r"<b>\1</b>", escape(text)), look, bulletText=bullet)


def _caution(text: str, width: float) -> Table:
    sign = PictureBox(Picture(symbols.warning_sign(BLACK, WHITE)), 11 * mm)
    looks = [
        ("BOX", (0, 0), (-1, -1), 1.6, colors.black),
        ("TOPPADDING", (0, 0), (-1, -1), 7),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 8),
        ("ALIGN", (0, 0), (0, 0), "CENTER"),
    ]
    cells = [[sign, _paragraph(text, style.CAUTION)]]
    return Table(cells, [18 * mm, width - 18 * mm], style=_TABLE_BASE + looks)


def _figures(block: content.Figures, width: float) -> Table:
    pictures = [PictureBox(figure.picture, block.height_mm * mm) for figure in block.figures]
    captions = [_paragraph(figure.caption, style.CAPTION) for figure in block.figures]
    looks = [("ALIGN", (0, 0), (-1, -1), "CENTER"), ("VALIGN", (0, 1), (-1, 1), "TOP")]
    return Table([pictures, captions], width / len(pictures), style=_TABLE_BASE + looks)


def _wall_table(block: content.WallTable, width: float) -> Table:
    side = 10.4 * mm
    rows = [
        [
            entry.letter,
            PictureBox(entry.swatch, side),
            entry.name,
            PictureBox(entry.pattern, side),
            entry.walls,
        ]
        for entry in block.entries
    ]
    looks = [
        ("FONT", (0, 1), (-1, -1), style.TEXT_FONT, 12),
        ("FONT", (0, 0), (-1, 0), style.BOLD_FONT, 10.5),
        ("FONT", (0, 1), (0, -1), style.BOLD_FONT, 20),
        ("LINEBELOW", (0, 0), (-1, 0), 1.2, colors.black),
        ("LINEBELOW", (0, 1), (-1, -1), 0.4, _RULE),
    ]
    widths = [width * share for share in (0.1, 0.11, 0.23, 0.11, 0.45)]
    heights = [7 * mm] + [12.4 * mm] * len(rows)
    return Table([block.headings, *rows], widths, heights, style=_TABLE_BASE + looks)


def _blank_log(block: content.BlankLog, width: float) -> Table:
    """Several runs of turns side by side, each with a column for the turn's number."""
    length, blanks = block.turns // _LOG_RUNS, [""] * len(block.headings)
    rows = [
        [cell for run in range(_LOG_RUNS) for cell in (str(turn + run * length), *blanks)]
        for turn in range(1, length + 1)
    ]
    starts = (run * (len(blanks) + 1) for run in range(1, _LOG_RUNS))
    looks = [
        ("FONTSIZE", (0, 0), (-1, -1), 8),
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ("GRID", (0, 0), (-1, -1), 0.4, _RULE),
        ("LINEBELOW", (0, 0), (-1, 0), 1.2, colors.black),
        *(("LINEBEFORE", (start, 0), (start, -1), 1.2, colors.black) for start in starts),
    ]
    number_width = 8 * mm
    widths = [number_width] + [(width / _LOG_RUNS - number_width) / len(blanks)] * len(blanks)
    heading = ["", *block.headings] * _LOG_RUNS
    return Table([heading, *rows], widths * _LOG_RUNS, 7.2 * mm, style=_TABLE_BASE + looks)


def _paint_footer(canvas: Canvas, document: SimpleDocTemplate) -> None:
    left, right = _MARGIN + _FRAME_PADDING, document.pagesize[0] - _MARGIN - _FRAME_PADDING
    canvas.saveState()
    canvas.setLineWidth(0.5)
    canvas.line(left, _MARGIN - 2, right, _MARGIN - 2)
    canvas.setFont(style.TEXT_FONT, 9)
    canvas.drawString(left, _MARGIN - 14, f"Fossoyeur · {tr('game.title')}")
    canvas.drawRightString(right, _MARGIN - 14, str(canvas.getPageNumber()))
    canvas.restoreState()

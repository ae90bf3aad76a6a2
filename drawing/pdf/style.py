"""The fonts and paragraph styles of every PDF."""

from functools import cache

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

from ...common.assets import asset_path

TEXT_FONT, BOLD_FONT, LABEL_FONT = "Typewriter", "Typewriter-Bold", "Label"
FONT_FILES = {TEXT_FONT: "cmuntt.ttf", BOLD_FONT: "cmuntb.ttf", LABEL_FONT: "PTS75F.ttf"}

BODY = ParagraphStyle("body", fontName=TEXT_FONT, fontSize=10.5, leading=13.6, spaceAfter=6)
STEP = ParagraphStyle("step", BODY, leftIndent=22)
CAUTION = ParagraphStyle("caution", BODY, fontName=BOLD_FONT, fontSize=11.5, leading=14.5)
CAPTION = ParagraphStyle("caption", BODY, fontSize=9.5, leading=11.5, alignment=TA_CENTER)
LARGE = ParagraphStyle("large", fontName=BOLD_FONT, fontSize=20, leading=24)
HEADING = ParagraphStyle("heading", fontName=BOLD_FONT, fontSize=18, leading=22, spaceAfter=7)
SUBHEADING = ParagraphStyle(
    "subheading", HEADING, fontSize=13, leading=16, spaceBefore=4, spaceAfter=4, keepWithNext=True
)
COVER_LINE = ParagraphStyle("cover line", BODY, fontSize=16, leading=20, alignment=TA_CENTER)
COVER_NOTE = ParagraphStyle("cover note", BODY, alignment=TA_CENTER, leftIndent=50, rightIndent=50)
COVER_TITLE = ParagraphStyle("cover title", COVER_LINE, fontName=BOLD_FONT, fontSize=38, leading=48)
COVER_CODE = ParagraphStyle("cover code", COVER_TITLE, fontSize=44, leading=54)


@cache
def register_fonts() -> None:
    for name, file in FONT_FILES.items():
        registerFont(TTFont(name, asset_path("fonts", file)))
    registerFontFamily(TEXT_FONT, normal=TEXT_FONT, bold=BOLD_FONT)


@cache
def running_font() -> str:
    """For running text in a picture. The manual has none, so it is loaded only when asked for."""
    registerFont(TTFont("Running", asset_path("fonts", "PTS55F.ttf")))
    return "Running"

"""The manual's fonts and paragraph styles."""

from functools import cache

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

from ..common.assets import asset_path

TEXT_FONT, BOLD_FONT, LABEL_FONT = "Typewriter", "Typewriter-Bold", "Label"
FONT_FILES = {TEXT_FONT: "cmuntt.ttf", BOLD_FONT: "cmuntb.ttf", LABEL_FONT: "PTS75F.ttf"}

BODY = ParagraphStyle("body", fontName=TEXT_FONT, fontSize=10.5, leading=13.6, spaceAfter=6)
STEP = ParagraphStyle(
    "step", BODY, leftIndent=22, bulletFontName=BOLD_FONT, bulletFontSize=BODY.fontSize
)
CAUTION = ParagraphStyle("caution", BODY, fontName=BOLD_FONT, fontSize=11.5, leading=14.5)
CAPTION = ParagraphStyle("caption", BODY, fontSize=9.5, leading=11.5, alignment=TA_CENTER)
TITLE = ParagraphStyle("title", fontName=BOLD_FONT, fontSize=28, leading=33)
SUBTITLE = ParagraphStyle("subtitle", BODY, fontSize=12.5, leading=16, spaceAfter=4)
HEADING = ParagraphStyle(
    "heading", fontName=BOLD_FONT, fontSize=16, leading=20, spaceBefore=8, spaceAfter=6
)


@cache
def register_fonts() -> None:
    for name, file in FONT_FILES.items():
        registerFont(TTFont(name, asset_path("fonts", file)))
    registerFontFamily(TEXT_FONT, normal=TEXT_FONT, bold=BOLD_FONT)

"""Painting how a round went, and how many of its presses earned each verdict."""

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.verdicts import VERDICT_COLOURS, badge
from ..art.canvas import BODY, SMALL, STRONG, Canvas


def paint_summary(canvas: Canvas, box: Rect, summary: tuple[str, str, tuple[int, ...]]) -> None:
    words, score, counts = summary
    canvas.text(words, Rect(box.x, box.y + 2, box.width, 32), STRONG.centred)
    canvas.text(score, Rect(box.x, box.y + 32, box.width, 28), BODY.coloured(theme.AMBER).centred)
    width = box.width // len(counts)
    for place, (verdict, count) in enumerate(zip(VERDICT_COLOURS, counts, strict=True)):
        column = Rect(box.x + place * width, box.y + 68, width, 36)
        canvas.symbol(badge(verdict), (column.x + 20, column.centery), 26)
        canvas.text(str(count), Rect(column.x + 38, column.y, width - 38, 36), STRONG)
        name = SMALL._replace(size=14).coloured(theme.MUTED).centred
        canvas.text(tr(f"coach.verdict.{verdict}"), column.move(0, 30), name)

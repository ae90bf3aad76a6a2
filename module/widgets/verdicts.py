"""Painting verdicts on presses. Each has a sign of its own, as well as a colour."""

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...drawing.shapes import Disc, Label, Shapes, placed
from ...rules.colours import Rgb
from ..art.canvas import BODY, SMALL, STRONG, Canvas

VERDICT_COLOURS: dict[str, Rgb] = {
    "best": theme.GOOD,
    "good": (150, 200, 230),
    "inaccuracy": (244, 214, 96),
    "mistake": (255, 158, 72),
    "blunder": theme.BAD,
}
_SIGNS = {"best": "!", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def badge(verdict: str) -> Shapes:
    disc = Disc((0, 0), 0.48, VERDICT_COLOURS[verdict])
    if verdict in _SIGNS:
        return disc, Label((0, 0), _SIGNS[verdict], 0.68, theme.DARK_TEXT)
    return disc, *placed(symbols.tick(theme.DARK_TEXT), (0, 0), 0.6)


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

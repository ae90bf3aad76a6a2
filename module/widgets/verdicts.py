"""Painting verdicts on presses. Each has a sign of its own, as well as a colour."""

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols
from ...drawing.shapes import Disc, Label, Shapes, placed
from ...game.coach.hints import Comment
from ...rules.colours import Rgb
from ..art import theme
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


def paint_comment(canvas: Canvas, box: Rect, comment: Comment | None) -> None:
    if comment is None:
        canvas.text(tr("coach.thinking"), box, SMALL.centred)
        return
    canvas.symbol(badge(comment.verdict), (box.x + 21, box.y + 22), 40)
    style = STRONG._replace(size=26).coloured(VERDICT_COLOURS[comment.verdict])
    canvas.text(comment.headline, Rect(box.x + 54, box.y, box.width - 54, 44), style)
    body = Rect(box.x + 54, box.y + 50, box.width - 54, box.height - 50)
    canvas.paragraph(comment.words, body, BODY._replace(size=21))


def paint_summary(canvas: Canvas, box: Rect, summary: tuple[str, tuple[int, ...]]) -> None:
    words, counts = summary
    canvas.text(words, Rect(box.x, box.y + 2, box.width, 32), STRONG.centred)
    width = box.width // len(counts)
    for place, (verdict, count) in enumerate(zip(VERDICT_COLOURS, counts, strict=True)):
        column = Rect(box.x + place * width, box.y + 44, width, 36)
        canvas.symbol(badge(verdict), (column.x + 20, column.centery), 26)
        canvas.text(str(count), Rect(column.x + 38, column.y, width - 38, 36), STRONG)
        name = SMALL._replace(size=14).coloured(theme.MUTED).centred
        canvas.text(tr(f"coach.verdict.{verdict}"), column.move(0, 30), name)

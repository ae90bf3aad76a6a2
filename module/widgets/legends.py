"""What the colours mean, and what the notepad's marks mean, in a box of any shape."""

from pygame import Rect

from ...common.language import tr
from ...drawing.words import colour_name
from ...game.sheet_pictures import mark_samples, table_signs
from ...rules.rule_seeds import WallTable
from ..art.canvas import BODY, CAPTION, SMALL, Canvas

_ROOM_FOR_A_NAME = 150


def paint_wall_table(canvas: Canvas, box: Rect, table: WallTable) -> None:
    inside = _under_caption(canvas, box, tr("window.aids.table"))
    columns = 2 if inside.height > 200 else 4
    rows = len(table.colours) // columns
    width, height = inside.width // columns, min(40, inside.height // rows)
    for index, colour in enumerate(table.colours):
        column, row = divmod(index, rows)
        x, y = inside.x + column * width + 16, inside.y + (row + 0.5) * height
        swatch, pattern = table_signs(colour)
        canvas.symbol(swatch, (x, y), min(30, height - 2))
        canvas.symbol(pattern, (x + 33, y), min(26, height - 6))
        if width >= _ROOM_FOR_A_NAME:
            canvas.text(colour_name(colour), Rect(x + 54, y - 14, width - 72, 28), SMALL)


def paint_marks_legend(canvas: Canvas, box: Rect) -> None:
    inside, samples = _under_caption(canvas, box, tr("notepad.legend")), mark_samples()
    height = min(64, inside.height // len(samples))
    for row, (name, sample) in enumerate(samples.items()):
        line = Rect(inside.x + 42, inside.y + row * height, inside.width - 42, height)
        canvas.symbol(sample, (inside.x + 17, line.centery), min(34, height - 3))
        canvas.paragraph(tr(f"notepad.legend.{name}"), line, BODY._replace(size=15), middle=True)


def _under_caption(canvas: Canvas, box: Rect, caption: str) -> Rect:
    canvas.text(caption, Rect(box.x + 14, box.y + 6, box.width - 24, 24), CAPTION)
    return Rect(box.x + 12, box.y + 32, box.width - 20, box.height - 40)

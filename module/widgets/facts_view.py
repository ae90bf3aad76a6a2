"""The hidden grid with only what is certain on it. Choosing a fact asks for its proof."""

from collections.abc import Callable

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.shapes import Point
from ...game.coach.facts import Facts
from ...game.notes import Grid
from ...game.notes_check import certain_notes
from ...game.sheet_pictures import sheet_picture
from ...puzzles.model import Piece
from ...rules.grid import Edge
from ..art.canvas import SMALL, Canvas
from ..window.keys import Key
from ..window.widget import Widget
from .grid_view import GridFrame


class FactsView(Widget):
    interactive = True

    def __init__(
        self, box: Rect, read: Callable[[], Facts | None], ask: Callable[[Edge | Piece], None]
    ) -> None:
        super().__init__(box, "facts grid")
        self.frame = GridFrame(box)
        self._read = read
        self._ask = ask
        self._place = -1  # of the keyboard, among the facts

    def look(self, now: int) -> tuple[Facts | None, bool]:
        return self._read(), self.focused

    def paint(self, canvas: Canvas, look: tuple[Facts | None, bool]) -> None:
        paint_certain_grid(canvas, self.box, look[0])
        if look[1]:
            canvas.outline(self.box, theme.FOCUS, width=2)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        facts, target = self._read(), self.frame.target_at(point)
        if isinstance(target, tuple):
            self._ask(target)
        elif facts and target in facts.you_hidden + facts.pawn_hidden:
            is_piece = target in facts.you_hidden and not secondary
            self._ask(Piece.YOU if is_piece else Piece.PAWN)

    def key(self, key: Key) -> bool:
        """Enter goes through the facts one by one."""
        if key.confirms and (facts := self._read()):
            questions = [*Piece, *facts.walls, *facts.passages]
            self._place = (self._place + 1) % len(questions)
            self._ask(questions[self._place])
        return key.confirms


def paint_certain_grid(canvas: Canvas, box: Rect, facts: Facts | None) -> None:
    if facts is None:
        canvas.text(tr("coach.thinking"), box, SMALL.centred)
    else:
        sheet = certain_notes(facts).hidden
        canvas.picture(sheet_picture(sheet, Grid.HIDDEN, theme.SCREEN_INKS), box)

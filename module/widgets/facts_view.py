"""The hidden grid with only what is certain on it. Choosing a fact asks for its proof."""

from collections.abc import Callable

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.shapes import Point
from ...game.aids import AidChoices
from ...game.coach.facts import Facts
from ...game.notes import Grid
from ...game.notes_check import certain_notes
from ...game.sheet_pictures import sheet_picture
from ...game.views import View
from ...puzzles.model import Piece
from ..art.canvas import SMALL, Canvas
from ..window.keys import Key
from ..window.widget import Widget
from .grid_view import GridFrame


class FactsView(Widget):
    interactive = True

    def __init__(
        self,
        box: Rect,
        read: Callable[[], Facts | None],
        choices: AidChoices,
        view: Callable[[], View],
    ) -> None:
        super().__init__(box, "facts grid")
        self.frame = GridFrame(box)
        self._read = read
        self._choices = choices
        self._view = view
        self._place = -1  # of the keyboard, among the facts

    def look(self, now: int) -> tuple[Facts | None, bool]:
        return self._read(), self.focused

    def paint(self, canvas: Canvas, look: tuple[Facts | None, bool]) -> None:
        paint_certain_grid(canvas, self.box, look[0])
        if look[1]:
            canvas.outline(self.box, theme.FOCUS, width=2)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        place = self.frame.target_at(point)
        self._choices.ask_about(self._view(), self._read(), place, secondary=secondary)

    def key(self, key: Key) -> bool:
        """Enter goes through the facts one by one."""
        if key.confirms and (facts := self._read()):
            questions = [*Piece, *facts.walls, *facts.passages]
            self._place = (self._place + 1) % len(questions)
            self._choices.ask_fact(self._view(), questions[self._place])
        return key.confirms


def paint_certain_grid(canvas: Canvas, box: Rect, facts: Facts | None) -> None:
    if facts is None:
        canvas.text(tr("coach.thinking"), box, SMALL.centred)
    else:
        sheet = certain_notes(facts).hidden
        canvas.picture(sheet_picture(sheet, Grid.HIDDEN, theme.SCREEN_INKS), box)

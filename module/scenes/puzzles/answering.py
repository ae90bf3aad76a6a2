"""Giving the answer to a deduction, and pencilling where each piece may be."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from pygame import Rect

from ....common.language import tr
from ....game.notes import Counter
from ....game.puzzles.display import Display
from ....game.puzzles.intents import Answer, PuzzleIntent, WritePencil
from ....game.puzzles.views import PuzzleView, Stage
from ....puzzles.model import PASSAGE, WALL, Piece
from ....rules.grid import CELL_NAMES, Cell
from ...art.canvas import SMALL, Canvas
from ...widgets.buttons import PushButton
from ...window.scene import Scene
from ...window.widget import Live, Widget
from .layouts import tiled


class Tool(StrEnum):
    """What a click on a cell does."""

    ANSWER = "answer"
    YOU = "you"
    PAWN = "pawn"


class Answering:
    def __init__(
        self, scene: Scene, view: Callable[[], PuzzleView], send: Callable[[PuzzleIntent], None]
    ) -> None:
        self._scene = scene
        self._view = view
        self._send = send
        self._asks_for_cell = isinstance(view().puzzle.ask, Piece)
        self._tool = Tool.ANSWER if self._asks_for_cell else Tool.YOU
        self.chosen: Cell | None = None

    def widgets(self, area: Rect) -> list[Widget]:
        if self._view().is_finished:
            return [Live(area, lambda: tr("puzzle.how.history"), _paint_note)]
        first, second, caption, *rest = tiled(area, 1, 6)
        if self._asks_for_cell:
            answers = [self._answer_button(first.union(second))]
        else:
            answers = [self._edge_button(WALL, first), self._edge_button(PASSAGE, second)]
        tools = [tool for tool in Tool if self._asks_for_cell or tool is not Tool.ANSWER]
        note = Live(caption, lambda: tr("puzzle.tool.caption"), _paint_note)
        buttons = [self._tool_button(tool, box) for tool, box in zip(tools, rest, strict=False)]
        return [*answers, note, *buttons]

    def choose(self, cell: Cell, *, secondary: bool) -> None:
        """The other mouse button pencils too: the piece, then the pawn, then both."""
        if secondary or self._tool is not Tool.ANSWER:
            counter = None if secondary else Counter(self._tool)
            self._send(WritePencil(Display(self._view()).pencil_after_cell(cell, counter)))
        elif cell == self.chosen and self._scene.app.using_keyboard:
            self._give()
        else:
            self.chosen = cell
            self._scene.rebuild()

    def name(self, cell: Cell) -> None:
        """A cell's name has been typed. Enter then gives it as the answer."""
        if self._asks_for_cell and self._view().stage is Stage.OPEN:
            self.chosen, self._scene.focus = cell, None
            self._scene.rebuild()

    def _give(self) -> None:
        chosen, self.chosen = self.chosen, None
        if chosen is not None:
            self._send(Answer(CELL_NAMES[chosen]))

    def _answer_button(self, box: Rect) -> Widget:
        if self.chosen is None:
            words = tr("puzzle.choose_cell")
            return PushButton("answer", box, words, self._give, enabled=lambda: False)
        words = tr("puzzle.answer_cell", cell=CELL_NAMES[self.chosen])
        return PushButton("answer", box, words, self._give, primary=True)

    def _edge_button(self, answer: str, box: Rect) -> Widget:
        words = tr(f"puzzle.answer.{answer}")
        return PushButton(answer, box, words, partial(self._send, Answer(answer)))

    def _tool_button(self, tool: Tool, box: Rect) -> Widget:
        def take() -> None:
            self._tool = tool
            self._scene.rebuild()

        words = tr(f"puzzle.tool.{tool}")
        return PushButton(
            f"tool {tool}", box, f"• {words} •" if tool is self._tool else words, take
        )


def _paint_note(canvas: Canvas, box: Rect, words: str) -> None:
    canvas.paragraph(words, box, SMALL._replace(size=17).centred, middle=True)

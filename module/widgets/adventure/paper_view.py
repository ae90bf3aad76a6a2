"""Squared paper to draw on, with a pencil, an eraser, and notes typed into squares."""

import math
from collections.abc import Hashable

import pygame
from pygame import Rect

from ....adventure.panels import SHEET_COLOUR, SquaredPaper
from ....adventure.paper import STEPS_TO_UNDO, Corner, Paper
from ....common.language import tr
from ....drawing import theme
from ....drawing.shapes import Picture, Point, mix
from ...art.canvas import Canvas
from ...window.keys import Key
from ..buttons import spread
from .parts import SHADED_SHEET, SHEET, SHEET_TEXT, SHORTEST_DRAG, Projection, SheetView, clipped

_TOOLS = ("pencil", "eraser", "move", "undo")
_PADDING, _TOOL_HEIGHT = 10, 34
_UNITS = (10, 13, 17, 22, 28, 36)
_RULING = mix(SHEET_COLOUR, theme.PAPER_INKS.piece, 0.2)


class PaperView(SheetView[SquaredPaper]):
    _tool = "pencil"
    _unit = 22
    # The point of the paper in the middle of the view. At first, that is the middle of the marks.
    _middle: Point | None = None
    _pressed_at: Point | None = None
    _is_drag = False
    # The paper as it will be if the pointer is let go, or the note is finished.
    _draft: Paper | None = None
    _note_square: Corner | None = None
    _earlier: tuple[Paper, ...] = ()

    @property
    def tip(self) -> str:
        return tr("panels.tip.note" if self.is_typing else "panels.tip.paper")

    @property
    def is_typing(self) -> bool:
        return self._note_square is not None

    @property
    def projection(self) -> Projection:
        self._middle = self._middle or self.sheet.paper.middle
        (x, y), area, unit = self._middle, self._area, self._unit
        return Projection((area.centerx - x * unit, area.centery - y * unit), unit)

    @property
    def tool_boxes(self) -> dict[str, Rect]:
        area = self._area
        row = Rect(area.x, area.bottom + _PADDING, area.width, _TOOL_HEIGHT)
        return dict(zip(_TOOLS, spread(row, len(_TOOLS), 6), strict=True))

    def show(self, sheet: SquaredPaper) -> None:
        """Another paper means another game, into which Undo must not bring this one's marks."""
        if sheet.paper != self.sheet.paper:
            self._earlier, self._middle = (), None
        self.sheet = sheet

    def look(self, now: int) -> Hashable:
        return self._paper, self.projection, self._tool, self._note_square, bool(self._earlier)

    def paint(self, canvas: Canvas, look: Hashable) -> None:
        projection, area = self.projection, self._area
        left, top = projection.to_picture(area.topleft)
        width, height = area.width / self._unit, area.height / self._unit
        canvas.plate(self.box, SHEET)
        with clipped(canvas, area):
            for x in range(math.ceil(left), math.ceil(left + width)):
                canvas.fill(Rect(projection.to_page((x, 0))[0], area.y, 1, area.height), _RULING)
            for y in range(math.ceil(top), math.ceil(top + height)):
                canvas.fill(Rect(area.x, projection.to_page((0, y))[1], area.width, 1), _RULING)
            if self._note_square:
                square = Rect(projection.to_page(self._note_square), (self._unit, self._unit))
                canvas.fill(square, theme.PAPER_INKS.grave)
            projection.paint(canvas, Picture(self._paper.shapes(), left, top, width, height))
        for tool, box in self.tool_boxes.items():
            canvas.fill(box, theme.AMBER if tool == self._tool else SHADED_SHEET, 8)
            ink = theme.MUTED if tool == "undo" and not self._earlier else theme.DARK_TEXT
            canvas.text(tr(f"panels.tool.{tool}"), box, SHEET_TEXT.coloured(ink).centred)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        self.finish_typing()
        tool = next(
            (tool for tool, box in self.tool_boxes.items() if box.collidepoint(point)), None
        )
        if tool == "undo":
            self._undo()
        elif tool:
            self._tool = tool
        elif secondary:
            self._keep(self._paper.erased_at(*self.projection.to_picture(point)))
        elif self._area.collidepoint(point):
            self._pressed_at, self._is_drag = point, False
            self.dragged(point)

    def dragged(self, point: Point) -> None:
        start, to_paper = self._pressed_at, self.projection.to_picture
        if start is None or not self._area.collidepoint(point):
            return
        self._is_drag |= math.dist(point, start) >= SHORTEST_DRAG
        if self._tool == "eraser":
            self._draft = self._paper.erased_along(to_paper(start), to_paper(point))
            self._pressed_at = point
        elif self._tool == "move":
            x, y = self._area.center
            self._middle = to_paper((x + start[0] - point[0], y + start[1] - point[1]))
            self._pressed_at = point
        elif self._is_drag:
            (x, y), (across, down) = to_paper(start), to_paper(point)
            ends = (round(x), round(y)), (round(across), round(down))
            self._draft = self.sheet.paper.with_line(*ends)

    def let_go(self, point: Point) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and self._tool == "pencil" and not self._is_drag:
            x, y = self.projection.to_picture(start)
            self._note_square = math.floor(x), math.floor(y)
        self._keep(self._paper)

    def scrolled(self, notches: int) -> None:
        self._unit = _UNITS[min(max(0, _UNITS.index(self._unit) + notches), len(_UNITS) - 1)]

    def enter_text(self, text: str) -> None:
        self._write(self._note + text)

    def key(self, key: Key) -> bool:
        if self.is_typing:
            if key.code == pygame.K_BACKSPACE:
                self._write(self._note[:-1])
            elif key.code in (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB):
                self.finish_typing()
            return True
        if key.control and key.character == "Z":
            self._undo()
            return True
        return False

    def finish_typing(self) -> None:
        self._note_square = None
        self._keep(self._paper)

    def _write(self, note: str) -> None:
        if self._note_square:
            self._draft = self._paper.with_note(self._note_square, note)

    def _keep(self, paper: Paper) -> None:
        self._draft = None
        if paper != self.sheet.paper:
            self._earlier = (*self._earlier[-STEPS_TO_UNDO:], self.sheet.paper)
            self._hand_over(paper)

    def _undo(self) -> None:
        if self._earlier:
            self._earlier, paper = self._earlier[:-1], self._earlier[-1]
            self._hand_over(paper)

    def _hand_over(self, paper: Paper) -> None:
        self.sheet = self.sheet._replace(paper=paper)
        self._edit(paper)

    @property
    def _paper(self) -> Paper:
        return self.sheet.paper if self._draft is None else self._draft

    @property
    def _note(self) -> str:
        return next((text for square, text in self._paper.notes if square == self._note_square), "")

    @property
    def _area(self) -> Rect:
        area = self.box.inflate(-2 * _PADDING, -2 * _PADDING)
        area.height -= _TOOL_HEIGHT + _PADDING
        return area

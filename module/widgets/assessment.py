"""The editor's panel that shows an assessment, a page at a time."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...common.language import tr
from ...designer.editor.assessment import Assessment, Sign
from ...drawing import grids, theme
from ...drawing.shapes import Point
from ...puzzles.model import PASSAGE, WALL, Witness
from ...rules.grid import PAWN_START
from ...rules.limits import DIFFICULTIES
from ..art.canvas import BODY, SMALL, STRONG, Canvas
from ..window.keys import Key
from ..window.widget import Widget

_SIGNS = {
    Sign.HARDER: ("+", theme.BAD),
    Sign.USUAL: ("•", theme.MUTED),
    Sign.EASIER: ("–", theme.GOOD),
    Sign.WARNING: ("!", theme.AMBER),
    Sign.NOTE: ("", theme.MUTED),
    Sign.SUPPOSED: ("›", theme.MUTED),
}
_TEXT = BODY._replace(size=SMALL.size)
_LINE_HEIGHT, _GAP, _LETTERS_A_LINE = 21, 7, 46
_HEAD, _FOOT, _RIVAL_SIDE = 54, 22, 168


class _Look(NamedTuple):
    assessment: Assessment
    page: int
    focused: bool


class AssessmentPanel(Widget):
    """A click, the wheel or Enter turns its page."""

    interactive = True

    def __init__(self, box: Rect, read: Callable[[], Assessment]) -> None:
        super().__init__(box, "assessment")
        self._read = read
        self._shown: Assessment | None = None
        self._page = 0

    def look(self, now: int) -> _Look:
        if self._shown != (assessment := self._read()):
            self._shown, self._page = assessment, 0
        return _Look(assessment, self._page, self.focused)

    def paint(self, canvas: Canvas, look: _Look) -> None:
        assessment, box = look.assessment, self.box
        ink = theme.BAD if assessment.has_problems else theme.AMBER
        title = Rect(box.topleft, (box.width, 32))
        canvas.text(assessment.headline, title, STRONG._replace(size=24).coloured(ink))
        if assessment.difficulty:
            paint_pips(canvas, Rect(box.x, title.bottom + 5, box.width, 8), assessment.difficulty)
        pages = self._pages(assessment)
        page = look.page % len(pages)
        for place, rival in enumerate(assessment.rivals if page == 0 else ()):
            left = box.x + place * (box.width - _RIVAL_SIDE - 12)
            _paint_rival(canvas, Rect(left, title.bottom + 8, _RIVAL_SIDE, _RIVAL_SIDE), rival)
        for row, sign, words in pages[page]:
            mark, colour = _SIGNS[sign]
            canvas.text(mark, Rect(row.x - 20, row.y, 16, 21), STRONG.coloured(colour).centred)
            canvas.paragraph(words, row, _TEXT)
        if pages[1:]:
            words = tr("workshop.page", number=page + 1, total=len(pages))
            style = SMALL.coloured(theme.FOCUS if look.focused else theme.AMBER)
            canvas.text(words, Rect(box.x, box.bottom - _FOOT, box.width, _FOOT), style.centred)

    def _pages(self, assessment: Assessment) -> list[list[tuple[Rect, Sign, str]]]:
        """A line's height is reckoned from its length, and its text shrinks if that is short."""
        box, room = self.box, self.box.height - _HEAD - _FOOT
        pages, top = [[]], _RIVAL_SIDE + 18 if assessment.rivals else 0
        for sign, words in assessment.lines:
            height = min(room, math.ceil(len(words) / _LETTERS_A_LINE) * _LINE_HEIGHT + 1)
            if top + height > room:
                pages, top = [*pages, []], 0
            indent = {Sign.NOTE: 0, Sign.SUPPOSED: 34}.get(sign, 20)
            row = Rect(box.x + indent, box.y + _HEAD + top, box.width - indent, height)
            pages[-1].append((row, sign, words))
            top += height + _GAP
        return pages

    def released(self, point: Point) -> bool:
        self._page += 1
        return True

    def scrolled(self, notches: int) -> None:
        self._page -= notches

    def key(self, key: Key) -> bool:
        self._page += key.confirms
        return key.confirms


def _paint_rival(canvas: Canvas, box: Rect, rival: Witness) -> None:
    inks = theme.SCREEN_INKS
    tokens = grids.tokens(rival.end.you_hidden, rival.end.pawn_hidden, inks)
    maze = grids.maze_shapes(rival.maze, PAWN_START, inks)
    canvas.picture(grids.labelled([maze, tokens], inks.label, 0.36), box)
    answer = (
        tr(f"workshop.rival.{rival.answer}") if rival.answer in (WALL, PASSAGE) else rival.answer
    )
    caption = Rect(box.x + 16, box.bottom, box.width - 16, 24)
    canvas.text(answer, caption, STRONG._replace(size=18).coloured(theme.AMBER).centred)


def paint_pips(canvas: Canvas, box: Rect, difficulty: int) -> None:
    pitch = box.width // len(DIFFICULTIES)
    for place, level in enumerate(DIFFICULTIES):
        pip = Rect(box.x + place * pitch, box.y, pitch - 4, box.height)
        canvas.fill(pip, theme.AMBER if level <= difficulty else theme.BUTTON.top, 3)

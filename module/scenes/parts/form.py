"""The layout shared by the screens that are a heading over a column of controls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from ....common.language import tr
from ....drawing import symbols, theme
from ....rules.grid import Direction
from ...art.canvas import BODY, HEADING, PAGE, Canvas
from ...widgets.buttons import PushButton, spread
from ...window.scene import Scene
from ...window.widget import Widget

T = TypeVar("T")

COLUMN = Rect(260, 150, 760, 470)
_ROW_HEIGHT, _ROW_PITCH = 68, 76
_FOOT = Rect(COLUMN.x, 632, COLUMN.width, 56)
_FOOT_BUTTON_WIDTH = 240
_MARGIN = 20


class FormScene(Scene):
    """A screen that keeps within `COLUMN`'s width, so that a narrow window shows only that."""

    def page_for(self, size: tuple[int, int]) -> Rect:
        return Rect(COLUMN.x - _MARGIN, 0, COLUMN.width + 2 * _MARGIN, PAGE.height)


def row_box(index: int) -> Rect:
    return Rect(COLUMN.x, COLUMN.y + index * _ROW_PITCH, COLUMN.width, _ROW_HEIGHT)


def foot_box(place: int) -> Rect:
    """The place for a button at the foot: 0 on the left, 1 in the middle, 2 on the right."""
    left = _FOOT.x + place * (_FOOT.width - _FOOT_BUTTON_WIDTH) // 2
    return Rect(left, _FOOT.y, _FOOT_BUTTON_WIDTH, _FOOT.height)


def back_button(action: Callable[[], None]) -> PushButton:
    return PushButton("back", foot_box(0), tr("window.back"), action)


def paint_heading(canvas: Canvas, title: str, lead: str = "", *, top: int = 26) -> None:
    canvas.text(title, Rect(COLUMN.x, top, COLUMN.width, 54), HEADING)
    canvas.paragraph(lead, Rect(COLUMN.x, top + 56, COLUMN.width, 54), BODY.coloured(theme.MUTED))


def paint_warning(canvas: Canvas, box: Rect, text: str) -> None:
    canvas.plate(box, theme.NOTICE)
    sign = symbols.warning_sign(theme.AMBER, theme.DARK_TEXT)
    canvas.symbol(sign, (box.x + 46, box.centery), 46)
    canvas.paragraph(
        text, Rect(box.x + 90, box.y + 6, box.width - 110, box.height - 12), middle=True
    )


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self, scene: Scene, size: int) -> None:
        self._scene = scene
        self._size = size
        self._pages = 1
        self.page = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        self._pages = max(1, -(-len(items) // self._size))
        self.page = min(self.page, self._pages - 1)
        return items[self.page * self._size : (self.page + 1) * self._size]

    def turners(self, box: Rect) -> list[Widget]:
        """For the list last shown, if it needs any."""
        ways = {"earlier": Direction.LEFT, "later": Direction.RIGHT}
        return [
            PushButton(name, half, partial(symbols.chevron, way), partial(self._turn, way.step[0]))
            for half, (name, way) in zip(spread(box, 2), ways.items(), strict=True)
            if self._pages > 1
        ]

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
        self._scene.rebuild()

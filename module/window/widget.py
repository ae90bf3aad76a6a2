"""The base of every widget."""

from collections.abc import Callable, Hashable
from typing import Any

from pygame import Rect

from ...drawing.shapes import Point
from ..art.canvas import Canvas
from .keys import Key


class Widget:
    """It is painted from its look alone, inside its box, and only when the look changes."""

    interactive = False
    primary = False  # whether it has the focus when its screen opens
    takes_text = False  # whether it shows a caret, and a click gives it the focus
    clicks = False  # whether using it makes the menus' sound
    tip = ""  # what it does, for a screen that has a line of help

    def __init__(self, box: Rect, name: str = "") -> None:
        self.box = box
        self.name = name
        self.focused = False
        self.held = False
        self.pointer: Point | None = None  # where the mouse is, while it is over the widget

    @property
    def enabled(self) -> bool:
        return True

    def look(self, now: int) -> Hashable:
        return None

    def paint(self, canvas: Canvas, look: Any) -> None:
        pass

    def changed_area(self, before: Any, after: Any) -> Rect:
        """The part of its box that differs between two looks."""
        return self.box

    def pressed(self, point: Point, *, secondary: bool) -> None:
        pass

    def dragged(self, point: Point) -> None:
        """The mouse has moved since it went down on the widget, and may have left it."""

    def released(self, point: Point) -> bool:
        """The mouse went down and up on the widget. Say whether that did something."""
        return False

    def scrolled(self, notches: int) -> None:
        pass

    def enter_text(self, text: str) -> None:
        pass

    def key(self, key: Key) -> bool:
        """Act on a key while holding the focus, and say whether it was used."""
        return False


class Live(Widget):
    """Something to look at: `read` gives a value, and `draw` paints it whenever it changes."""

    def __init__(
        self,
        box: Rect,
        read: Callable[[], Hashable],
        draw: Callable[[Canvas, Rect, Any], None],
        name: str = "",
    ) -> None:
        super().__init__(box, name)
        self._read = read
        self._draw = draw

    def look(self, now: int) -> Hashable:
        return self._read()

    def paint(self, canvas: Canvas, look: Any) -> None:
        self._draw(canvas, self.box, look)

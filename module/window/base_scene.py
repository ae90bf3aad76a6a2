"""What the loop drives: a set of widgets, to which it passes the mouse and the keyboard."""

from pathlib import Path
from typing import Protocol

import pygame

from ...drawing.shapes import Point
from ...game.sounds import Sound
from ...rules.grid import Direction
from ..art.canvas import PAGE, Canvas, page_filling
from .keys import Key
from .stage import Stage
from .widget import Widget


class Host(Protocol):
    """What passing input to widgets needs of the app."""

    stage: Stage
    pointer: Point
    using_keyboard: bool

    def play(self, sound: Sound) -> None: ...


class BaseScene:
    # Whether it lays itself out on a page of the window's own shape, and not on `PAGE`.
    fills_window = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self.page = PAGE
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self._held: Widget | None = None

    @property
    def is_upright(self) -> bool:
        return self.page.width < PAGE.width

    def page_for(self, size: tuple[int, int]) -> pygame.Rect:
        return page_filling(size) if self.fills_window else PAGE

    def build(self) -> list[Widget]:
        """The widgets, in the order of painting and of the Tab key."""
        raise NotImplementedError

    def paint_backdrop(self, canvas: Canvas) -> None:
        """Whatever stays the same until the next `rebuild`."""

    def update(self, now: int) -> None:
        """Called on every frame, before its input."""

    def shortcut(self, key: Key) -> bool:
        """Act on a key wherever the focus is, and say whether it was used."""
        return False

    def back(self) -> None:
        """What Escape does."""

    def hidden(self) -> None:
        """The window has been minimised."""

    def dropped(self, path: Path) -> None:
        """A file has been dragged onto the window."""

    def leave(self) -> None:
        """Another scene takes over, or the window closes."""

    def rebuild(self) -> None:
        """Make the widgets anew, keeping the focus on the one with the same name."""
        name = self.focus.name if self.focus else None
        self.widgets = self.build()
        self._held = None
        stops = self._stops()
        same = [widget for widget in stops if widget.name == name]
        primary = [widget for widget in stops if widget.primary]
        self.move_focus(next(iter(same + primary + stops), None))
        self.pointer_moved(self._host.pointer)
        self._host.stage.invalidate()

    def move_focus(self, widget: Widget | None) -> None:
        self.focus = widget
        for other in self.widgets:
            other.focused = other is widget and (self._host.using_keyboard or other.takes_text)

    def pointer_moved(self, point: Point) -> None:
        under = self._widget_at(point)
        for widget in self.widgets:
            widget.pointer = point if widget is under else None

    def pointer_dragged(self, point: Point) -> None:
        if self._held is not None and self._held.held:
            self._held.dragged(point)

    def pointer_down(self, point: Point, *, secondary: bool) -> None:
        self.move_focus(self.focus)
        self.pointer_moved(point)
        widget = self._widget_at(point)
        if widget is not None:
            if widget.takes_text:
                self.move_focus(widget)
            self._held, widget.held = widget, not secondary
            widget.pressed(point, secondary=secondary)

    def pointer_up(self, point: Point) -> None:
        widget, self._held = self._held, None
        if widget is not None and widget.held:
            widget.held = False
            if widget is self._widget_at(point) and widget.released(point):
                self._host.play(Sound.CLICK)

    def wheel(self, notches: int) -> None:
        if widget := self._widget_at(self._host.pointer):
            widget.scrolled(notches)

    def enter_text(self, text: str) -> None:
        if self.focus is not None:
            self.focus.enter_text(text)

    def key(self, key: Key) -> None:
        if self.shortcut(key):
            return
        if key.code == pygame.K_ESCAPE:
            self.back()
        elif key.code == pygame.K_TAB:
            self._tab(-1 if key.shift else 1)
        elif self.focus is not None and self.focus.enabled and self.focus.key(key):
            self.move_focus(self.focus)
            if key.confirms and self.focus.clicks:
                self._host.play(Sound.CLICK)
        elif key.direction is not None:
            self.move_focus(self._neighbour(key.direction))

    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.interactive and widget.enabled]

    def _widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in self._stops() if widget.box.collidepoint(point)), None)

    def _tab(self, step: int) -> None:
        if stops := self._stops():
            index = stops.index(self.focus) + step if self.focus in stops else 0
            self.move_focus(stops[index % len(stops)])

    def _neighbour(self, direction: Direction) -> Widget | None:
        """The nearest widget that way, preferring one in line. The focus stays if there is none."""
        focus = self.focus
        if focus is None or not focus.focused:
            return focus
        across, down = direction.step
        distances = {}
        for widget in self._stops():
            gap_x = _gap(focus.box.left, focus.box.right, widget.box.left, widget.box.right)
            gap_y = _gap(focus.box.top, focus.box.bottom, widget.box.top, widget.box.bottom)
            ahead = gap_x * across + gap_y * down
            if ahead > 0:
                distances[widget] = ahead + 3 * abs(gap_x * down + gap_y * across)
        return min(distances, key=distances.__getitem__, default=focus)


def _gap(start: int, end: int, other_start: int, other_end: int) -> int:
    """How far one span lies after another: negative if before it, 0 if they overlap."""
    if other_start >= end:
        return other_start - end + 1
    return other_end - start - 1 if other_end <= start else 0

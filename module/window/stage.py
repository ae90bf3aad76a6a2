"""Painting a scene: its backdrop once, and afterwards only the widgets that change."""

from collections.abc import Callable, Hashable, Sequence

from pygame import Rect, Surface

from ..art.background import paint_background
from ..art.cache import forget_sprites
from ..art.canvas import Canvas
from .widget import Widget


class Stage:
    def __init__(self, surface: Surface) -> None:
        self.canvas = Canvas(surface)
        self._size = surface.get_size()
        self._backdrop: Surface | None = None
        self._looks: dict[Widget, Hashable] = {}

    def invalidate(self) -> None:
        self._backdrop = None

    def attach(self, surface: Surface, page: Rect) -> None:
        """Follow the window's surface, which is replaced when the window changes size."""
        resized = surface is not self.canvas.surface or surface.get_size() != self._size
        if resized:
            self._size = surface.get_size()
            forget_sprites()
        if resized or page != self.canvas.page:
            self.canvas = Canvas(surface, page)
            self.invalidate()

    def paint(
        self, backdrop: Callable[[Canvas], None], widgets: Sequence[Widget], now: int
    ) -> bool:
        """Bring the surface up to date, and say whether anything changed."""
        looks = {widget: widget.look(now) for widget in widgets}
        if self._backdrop is None or looks.keys() != self._looks.keys():
            paint_background(self.canvas)
            backdrop(self.canvas)
            self._backdrop = self.canvas.surface.copy()
            self._looks = looks
            for widget, look in looks.items():
                widget.paint(self.canvas, look)
            return True
        changed = [
            widget.changed_area(self._looks[widget], look)
            for widget, look in looks.items()
            if look != self._looks[widget]
        ]
        self._looks = looks
        for box in _outermost(changed):
            self._repaint(box, self._backdrop)
        return bool(changed)

    def _repaint(self, box: Rect, backdrop: Surface) -> None:
        surface, area = self.canvas.surface, self.canvas.pixels(box)
        surface.set_clip(area)
        surface.blit(backdrop, area, area)
        for widget, look in self._looks.items():
            if widget.box.colliderect(box):
                widget.paint(self.canvas, look)
        surface.set_clip(None)


def _outermost(boxes: list[Rect]) -> list[Rect]:
    return [
        box for box in boxes if not any(other != box and other.contains(box) for other in boxes)
    ]

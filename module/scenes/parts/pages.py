"""For screens that have one layout for a wide window and another for an upright one."""

from pygame import Rect

from ...art.canvas import PAGE, UPRIGHT_PAGE, is_wide
from ...window.scene import Scene


class TwoShapeScene(Scene):
    def page_for(self, size: tuple[int, int]) -> Rect:
        return PAGE if is_wide(size) else UPRIGHT_PAGE

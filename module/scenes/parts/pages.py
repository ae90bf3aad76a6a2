"""For screens that have one layout for a wide window and another for an upright one."""

from pygame import Rect

from ...art.canvas import PAGE, UPRIGHT_PAGE, page_filling
from ...window.scene import Scene


class TwoShapeScene(Scene):
    def page_for(self, size: tuple[int, int]) -> Rect:
        return UPRIGHT_PAGE if page_filling(size).width < PAGE.width else PAGE

"""What the adventure's widgets share: clipping, projection, and the base of a sheet's view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect

from ....adventure.panels import SHEET_COLOUR, Edit
from ....drawing import theme
from ....drawing.shapes import BLACK, Picture, Point, mix
from ...art.canvas import BODY, Canvas
from ...art.pictures import picture_sprite
from ...window.widget import Widget

S = TypeVar("S")

SHEET = theme.PAPER._replace(top=SHEET_COLOUR, bottom=SHEET_COLOUR)
SHADED_SHEET = mix(SHEET_COLOUR, BLACK, 0.07)
SHEET_TEXT = BODY._replace(size=17).coloured(theme.DARK_TEXT)

_LARGEST_UNIT = 96
# A press that moves less than this is a click.
SHORTEST_DRAG = 6


@contextmanager
def clipped(canvas: Canvas, box: Rect) -> Iterator[None]:
    before = canvas.surface.get_clip()
    canvas.surface.set_clip(canvas.pixels(box).clip(before))
    try:
        yield
    finally:
        canvas.surface.set_clip(before)


class Projection(NamedTuple):
    """From a picture's units to the page."""

    origin: Point
    unit: float

    @staticmethod
    def fitting(picture: Picture, box: Rect, largest: float = _LARGEST_UNIT) -> "Projection":
        unit = min(box.width / picture.width, box.height / picture.height, largest)
        x, y = _centre(picture)
        return Projection((box.centerx - x * unit, box.centery - y * unit), unit)

    def to_page(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.unit, self.origin[1] + point[1] * self.unit

    def to_picture(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.unit, (point[1] - self.origin[1]) / self.unit

    def paint(
        self, canvas: Canvas, picture: Picture, at: Point = (0, 0), opacity: float = 1
    ) -> None:
        if picture.shapes:
            size = (
                canvas.length(picture.width * self.unit),
                canvas.length(picture.height * self.unit),
            )
            x, y = _centre(picture)
            canvas.sprite(
                picture_sprite(picture, size), self.to_page((x + at[0], y + at[1])), opacity
            )


def _centre(picture: Picture) -> Point:
    return picture.left + picture.width / 2, picture.top + picture.height / 2


class SheetView(Widget, Generic[S]):
    """Shows one of a story's sheets. It never has the focus: the scene passes keys to it first."""

    interactive = True

    def __init__(
        self, sheet: S, type_line: Callable[[str], None], edit: Callable[[Edit], None]
    ) -> None:
        super().__init__(Rect(0, 0, 0, 0), "sheet")
        self.sheet = sheet
        self._type_line = type_line
        self._edit = edit

    @property
    def tip(self) -> str:
        """How to use it, for while the pointer is over it."""
        return ""

    @property
    def is_typing(self) -> bool:
        """Whether typed text is meant for the sheet, and not for the story."""
        return False

    def show(self, sheet: S) -> None:
        self.sheet = sheet

    def advance(self, milliseconds: int) -> bool:
        """Let time pass, and say whether anything is moving."""
        return False

    def let_go(self, point: Point) -> None:
        """The pointer has come up, anywhere, after it went down on the sheet."""

    def finish_typing(self) -> None:
        """The player has turned to something else."""

"""Painting what the player can know of both grids."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.odds import Odds, known_grid, likely_grid
from ...game.remarks import odds_words
from ..art.canvas import SMALL, Canvas

T = TypeVar("T")


class Steady(Generic[T]):
    """Gives the last answer until the next has been worked out, so that nothing flickers."""

    def __init__(self, read: Callable[[], T | None]) -> None:
        self._read = read
        self._last: T | None = None

    def __call__(self) -> T | None:
        self._last = self._read() or self._last
        return self._last


def paint_known_grid(canvas: Canvas, box: Rect, odds: Odds | None) -> None:
    if odds is not None:
        canvas.picture(known_grid(odds, theme.SCREEN_INKS), box)


def paint_likely_grid(canvas: Canvas, box: Rect, odds: Odds | None) -> None:
    if odds is None:
        canvas.text(tr("coach.thinking"), box, SMALL.centred)
    else:
        canvas.picture(likely_grid(odds, theme.SCREEN_INKS), box)


def paint_odds_caption(canvas: Canvas, box: Rect, odds: Odds | None, legend: str = "") -> None:
    if odds is None:
        return
    first = Rect(box.x, box.y, box.width, box.height // 2)
    style = SMALL._replace(size=15).centred
    colour = theme.BAD if odds.threatened else theme.TEXT
    canvas.paragraph(odds_words(odds), first, style.coloured(colour), middle=True)
    canvas.paragraph(legend or tr("coach.odds_legend"), first.move(0, first.height), style)

"""Painting what the player can know of both grids."""

from collections.abc import Callable

from pygame import Rect

from ...common.language import tr
from ...drawing.odds import Odds, known_grid, likely_grid
from ...drawing.words import grouped_number
from ..art import theme
from ..art.canvas import SMALL, Canvas


class Steady:
    """Gives the last odds until the next have been worked out, so that nothing flickers."""

    def __init__(self, read: Callable[[], Odds | None]) -> None:
        self._read = read
        self._last: Odds | None = None

    def __call__(self) -> Odds | None:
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


def paint_odds_caption(canvas: Canvas, box: Rect, odds: Odds | None) -> None:
    if odds is None:
        return
    first, second = (Rect(box.x, box.y + top, box.width, 22) for top in (0, 20))
    style = SMALL._replace(size=15).centred
    left = tr("coach.candidates", count=odds.candidates, number=grouped_number(odds.candidates))
    if odds.threatened:
        canvas.text(tr("coach.threat"), first, style.coloured(theme.BAD))
    else:
        canvas.text(left, first, style.coloured(theme.TEXT))
    canvas.text(tr("coach.odds_legend"), second, style)

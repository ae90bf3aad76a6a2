"""Streaks, results against each opponent, and a chart of turns against par."""

import math

from pygame import Rect

from ...common.language import tr
from ...drawing.words import opponent_name
from ...game.statistics import CHARTED_MODULES, Bar, Statistics, gather_statistics
from ..art import theme
from ..art.canvas import BODY, CAPTION, HEADING, SMALL, Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Widget

_TILES = Rect(60, 104, 1160, 104)
_CHART = Rect(60, 220, 820, 400)
_OPPONENTS = Rect(892, 220, 328, 400)
_PLOT = Rect(_CHART.x + 56, _CHART.y + 60, _CHART.width - 80, _CHART.height - 120)
_UNAIDED, _HINTED = theme.SCREEN_INKS.piece, (64, 98, 124)
_GRID_LINES = 4


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._gathering = app.worker.start(gather_statistics, app.profile)
        self.statistics: Statistics | None = None

    def build(self) -> list[Widget]:
        return [PushButton("back", Rect(60, 636, 240, 56), tr("window.back"), self.back)]

    def update(self, now: int) -> None:
        if self.statistics is None and self._gathering.done():
            self.statistics = self._gathering.result()
            self.rebuild()

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.text(tr("window.menu.statistics"), Rect(60, 30, 600, 54), HEADING)
        canvas.text(tr("coach.stats.lead"), Rect(320, 636, 900, 56), SMALL._replace(align="right"))
        for panel in (_TILES, _CHART, _OPPONENTS):
            canvas.panel(panel)
        if self.statistics is None:
            canvas.text(tr("coach.thinking"), _CHART, SMALL.centred)
            return
        _paint_tiles(canvas, self.statistics)
        _paint_chart(canvas, self.statistics.bars)
        _paint_opponents(canvas, self.statistics)


def _paint_tiles(canvas: Canvas, statistics: Statistics) -> None:
    tiles = {
        "played": statistics.played,
        "won": statistics.won,
        "streak": statistics.streak.current,
        "best_streak": statistics.streak.best,
        "daily_streak": statistics.daily_streak.current,
        "best_daily_streak": statistics.daily_streak.best,
    }
    width = _TILES.width // len(tiles)
    for place, (name, value) in enumerate(tiles.items()):
        box = Rect(_TILES.x + place * width + 4, _TILES.y + 12, width - 8, 52)
        canvas.text(str(value), box, HEADING.centred)
        canvas.text(tr(f"coach.stats.{name}"), box.move(0, 38), SMALL.centred)


def _paint_chart(canvas: Canvas, bars: list[Bar]) -> None:
    canvas.text(tr("coach.stats.chart"), Rect(_CHART.x + 20, _CHART.y + 14, 780, 24), CAPTION)
    if not bars:
        canvas.text(tr("coach.stats.empty"), _CHART, BODY.coloured(theme.MUTED).centred)
        return
    highest = max(max(bar.turns, bar.par) for bar in bars)
    step = 5 * math.ceil(highest / _GRID_LINES / 5)

    def y_of(turns: int) -> int:
        return _PLOT.bottom - round(_PLOT.height * turns / (step * _GRID_LINES))

    for turns in range(0, step * _GRID_LINES + 1, step):
        canvas.fill(Rect(_PLOT.x, y_of(turns), _PLOT.width, 1), (52, 62, 72))
        label = Rect(_CHART.x + 6, y_of(turns) - 12, 42, 24)
        canvas.text(str(turns), label, SMALL._replace(align="right"))
    pitch = _PLOT.width // max(len(bars), CHARTED_MODULES // 2)
    for place, bar in enumerate(bars):
        left, top = _PLOT.x + 4 + place * pitch, y_of(bar.turns)
        canvas.fill(
            Rect(left + 3, top, pitch - 10, _PLOT.bottom - top), _HINTED if bar.hinted else _UNAIDED
        )
        canvas.fill(Rect(left, y_of(bar.par) - 2, pitch - 4, 4), theme.AMBER)
    _paint_chart_key(canvas)


def _paint_chart_key(canvas: Canvas) -> None:
    entries = (("unaided", _UNAIDED, 16), ("hinted", _HINTED, 16), ("par", theme.AMBER, 4))
    for place, (name, colour, height) in enumerate(entries):
        left, middle = _PLOT.x + 240 * place, _CHART.bottom - 30
        canvas.fill(Rect(left, middle - height // 2, 18, height), colour)
        canvas.text(tr(f"coach.stats.{name}"), Rect(left + 26, middle - 12, 210, 24), SMALL)


def _paint_opponents(canvas: Canvas, statistics: Statistics) -> None:
    inside = _OPPONENTS.inflate(-40, -28)
    canvas.text(tr("coach.stats.opponents"), Rect(inside.topleft, (inside.width, 24)), CAPTION)
    for place, (opponent, (won, played)) in enumerate(statistics.by_opponent.items()):
        row = Rect(inside.x, inside.y + 44 + 66 * place, inside.width, 28)
        canvas.text(opponent_name(opponent), row)
        canvas.text(f"{won} / {played}", row, BODY._replace(align="right"))
        canvas.fill(Rect(row.x, row.bottom + 4, row.width, 8), (44, 54, 64), radius=4)
        if won:
            canvas.fill(
                Rect(row.x, row.bottom + 4, row.width * won // played, 8), theme.GOOD, radius=4
            )

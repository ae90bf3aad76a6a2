"""Streaks, results against each opponent, and a chart of turns against par."""

import math
from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...drawing.words import opponent_name
from ...game.statistics import CHARTED_MODULES, Statistics, gather_statistics
from ..art.canvas import BODY, CAPTION, HEADING, SMALL, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton, spread
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Widget

_MARGIN, _GAP = 30, 12
_TILE_HEIGHT = 100
_UNAIDED, _HINTED = theme.SCREEN_INKS.piece, (64, 98, 124)


class StatisticsScene(Scene):
    fills_window = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._gathering = app.worker.start(gather_statistics, app.profile)
        self.statistics: Statistics | None = None

    def build(self) -> list[Widget]:
        back = Rect(_MARGIN, self.page.bottom - 80, 240, 56)
        history = back.move_to(right=self.page.right - _MARGIN)
        show_history = partial(self.app.go, Route.HISTORY, self.reopen)
        return [
            PushButton("back", back, tr("window.back"), self.back),
            PushButton("history", history, tr("score.history"), show_history, primary=True),
        ]

    def update(self, now: int) -> None:
        if self.statistics is None and self._gathering.done():
            self.statistics = self._gathering.result()
            self.rebuild()

    def paint_backdrop(self, canvas: Canvas) -> None:
        heading = Rect(_MARGIN, 14, self.page.width - 2 * _MARGIN, 54)
        canvas.text(tr("window.menu.statistics"), heading, HEADING)
        canvas.text(tr("coach.stats.lead"), heading.move(0, 38), SMALL)
        tiles, chart, opponents = panels = self._panels()
        for panel in panels:
            canvas.panel(panel)
        if self.statistics is None:
            canvas.text(tr("coach.thinking"), chart, SMALL.centred)
            return
        _paint_tiles(canvas, tiles, self.statistics)
        _paint_chart(canvas, chart, self.statistics)
        _paint_opponents(canvas, opponents, self.statistics)

    def _panels(self) -> tuple[Rect, Rect, Rect]:
        width = self.page.width - 2 * _MARGIN
        tiles = Rect(_MARGIN, 104, width, _TILE_HEIGHT * (2 if self.is_upright else 1))
        rest = Rect(_MARGIN, tiles.bottom + _GAP, width, self.page.bottom - 104 - tiles.bottom)
        if self.is_upright:
            opponents = rest.move_to(height=190).move_to(bottom=rest.bottom)
            return tiles, rest.move_to(height=opponents.top - _GAP - rest.top), opponents
        opponents = rest.move_to(width=328).move_to(right=rest.right)
        return tiles, rest.move_to(width=opponents.left - _GAP - rest.left), opponents


def _paint_tiles(canvas: Canvas, panel: Rect, statistics: Statistics) -> None:
    tiles = statistics.figures
    rows = panel.height // _TILE_HEIGHT
    lines = (Rect(panel.x, panel.y + 10 + _TILE_HEIGHT * row, panel.w, 52) for row in range(rows))
    boxes = (box for line in lines for box in spread(line, len(tiles) // rows))
    for box, (caption, value) in zip(boxes, tiles, strict=True):
        canvas.text(str(value), box, HEADING.centred)
        canvas.text(caption, box.move(0, 38), SMALL.centred)


def _paint_chart(canvas: Canvas, panel: Rect, statistics: Statistics) -> None:
    bars, marks = statistics.bars, statistics.chart_marks
    canvas.text(
        tr("coach.stats.chart"), Rect(panel.x + 20, panel.y + 14, panel.width - 40, 24), CAPTION
    )
    plot = Rect(panel.x + 56, panel.y + 60, panel.width - 80, panel.height - 120)
    if not bars:
        canvas.text(tr("coach.stats.empty"), panel, BODY.coloured(theme.MUTED).centred)
        return

    def y_of(turns: int) -> int:
        return plot.bottom - round(plot.height * turns / marks[-1])

    for turns in marks:
        canvas.fill(Rect(plot.x, y_of(turns), plot.width, 1), (52, 62, 72))
        label = Rect(panel.x + 6, y_of(turns) - 12, 42, 24)
        canvas.text(str(turns), label, SMALL._replace(align="right"))
    pitch = plot.width // max(len(bars), CHARTED_MODULES // 2)
    for place, bar in enumerate(bars):
        left, top = plot.x + 4 + place * pitch, y_of(bar.turns)
        canvas.fill(
            Rect(left + 3, top, pitch - 10, plot.bottom - top), _HINTED if bar.hinted else _UNAIDED
        )
        canvas.fill(Rect(left, y_of(bar.par) - 2, pitch - 4, 4), theme.AMBER)
    _paint_chart_key(canvas, plot.move_to(height=24, top=panel.bottom - 42))


def _paint_chart_key(canvas: Canvas, row: Rect) -> None:
    entries = (("unaided", _UNAIDED, 16), ("hinted", _HINTED, 16), ("par", theme.AMBER, 4))
    for box, (name, colour, height) in zip(spread(row, len(entries)), entries, strict=True):
        canvas.fill(Rect(box.x, box.centery - height // 2, 18, height), colour)
        canvas.text(tr(f"coach.stats.{name}"), box.inflate(-26, 0).move(13, 0), SMALL)


def _paint_opponents(canvas: Canvas, panel: Rect, statistics: Statistics) -> None:
    inside = panel.inflate(-40, -28)
    canvas.text(tr("coach.stats.opponents"), inside.move_to(height=24), CAPTION)
    columns = 3 if panel.width > panel.height * 2 else 1
    rows = math.ceil(len(statistics.by_opponent) / columns)
    pitch = min(66, (inside.height - 36) // rows)
    lines = (Rect(inside.x, inside.y + 38 + pitch * row, inside.w, 28) for row in range(rows))
    boxes = (box for line in lines for box in spread(line, columns, gap=30))
    for row, (opponent, (won, played)) in zip(boxes, statistics.by_opponent.items(), strict=False):
        canvas.text(opponent_name(opponent), row)
        canvas.text(f"{won} / {played}", row, BODY._replace(align="right"))
        canvas.fill(Rect(row.x, row.bottom + 4, row.width, 8), (44, 54, 64), radius=4)
        if won:
            canvas.fill(
                Rect(row.x, row.bottom + 4, row.width * won // played, 8), theme.GOOD, radius=4
            )

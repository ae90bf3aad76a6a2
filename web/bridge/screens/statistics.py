"""Streaks, results against each opponent, and a chart of turns against par."""

from typing import NamedTuple

from ....drawing.words import opponent_name
from ....game.statistics import Bar, gather_statistics
from ..screen import Screen, action
from ..tab import Tab


class OpponentRow(NamedTuple):
    name: str
    won: int
    played: int


class Chart(NamedTuple):
    bars: list[Bar]
    marks: list[int]


class StatisticsView(NamedTuple):
    figures: list[tuple[str, int]]
    opponents: list[OpponentRow]
    chart: Chart | None  # until it is asked for, since par needs the solver


class StatisticsScreen(Screen):
    _chart: Chart | None = None

    def view(self) -> StatisticsView:
        statistics = gather_statistics(self.tab.profile, with_bars=False)
        opponents = [
            OpponentRow(opponent_name(name), *counts)
            for name, counts in statistics.by_opponent.items()
        ]
        return StatisticsView(statistics.figures, opponents, self._chart)

    @action
    def draw_chart(self) -> None:
        statistics = gather_statistics(self.tab.profile)
        self._chart = Chart(statistics.bars, list(statistics.chart_marks))


def open_statistics(tab: Tab, query: dict[str, str]) -> Screen:
    return StatisticsScreen(tab)

"""The games that have been finished, each of which opens its review."""

from collections.abc import Iterator
from typing import NamedTuple

from ....common.errors import InputError
from ....drawing.shapes import Picture
from ....game.descriptions import game_title, result_summary
from ....game.endings import result_score, result_sign
from ....game.history import medal_of, result_names, with_score
from ....game.saves.results import GameResult, read_result
from ....game.saves.slot import stem_of
from ..paging import ListScreen
from ..screen import Screen, action
from ..tab import Tab


class PastGameRow(NamedTuple):
    address: str
    title: str
    summary: str
    sign: Picture
    medal: str
    score: tuple[str, str] | None  # the accuracy and the luck


class HistoryView(NamedTuple):
    rows: list[PastGameRow]
    has_more: bool
    has_unscored: bool


class HistoryScreen(ListScreen):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._tried: set[str] = set()  # A game with no turns never gets a score.

    def view(self) -> HistoryView:
        results = list(self._results())
        has_more = len(result_names(self.tab.profile)) > self.rows_shown
        return HistoryView(list(map(_row, results)), has_more, any(map(self._lacks_score, results)))

    @action
    def score_next(self) -> None:
        if result := next(filter(self._lacks_score, self._results()), None):
            with_score(self.tab.profile, result)
            self._tried.add(result.name)

    def _lacks_score(self, result: GameResult) -> bool:
        return result.accuracy is None and result.name not in self._tried

    def _results(self) -> Iterator[GameResult]:
        for name in result_names(self.tab.profile)[: self.rows_shown]:
            try:
                yield read_result(self.tab.profile, name)
            except InputError as problem:
                self.tab.tell(problem)


def _row(result: GameResult) -> PastGameRow:
    medal = medal_of(result)
    return PastGameRow(
        f"review={stem_of(result.name)}&from=history",
        game_title(result),
        result_summary(result),
        Picture(result_sign(result)),
        medal.title if medal else "",
        result_score(result),
    )


def open_history(tab: Tab, query: dict[str, str]) -> Screen:
    return HistoryScreen(tab)

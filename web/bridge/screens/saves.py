"""The unfinished games, to carry on with or to give up."""

from typing import NamedTuple

from ....game.descriptions import game_progress, game_title
from ....game.saves.games import readable_summaries
from ....game.saves.slot import stem_of
from ....game.session import Session
from ..paging import ListScreen
from ..screen import Screen, action
from ..tab import Tab


class SavedGameRow(NamedTuple):
    name: str
    address: str
    title: str
    progress: str


class SavesView(NamedTuple):
    rows: list[SavedGameRow]
    has_more: bool


class SavesScreen(ListScreen):
    def view(self) -> SavesView:
        names = self.tab.profile.save_names()
        rows = [
            SavedGameRow(name, f"game={stem_of(name)}", game_title(game), game_progress(name, game))
            for name, game in readable_summaries(self.tab.profile, names[: self.rows_shown])
        ]
        return SavesView(rows, len(names) > self.rows_shown)

    @action
    def give_up(self, name: str) -> None:
        session = Session.resume(self.tab.profile, name)
        session.give_up()
        if session.save_problem:
            raise session.save_problem


def open_saves(tab: Tab, query: dict[str, str]) -> Screen:
    return SavesScreen(tab)

"""The first screen. The page shows it before Python has started, and this adds the rest."""

from typing import NamedTuple

from ..screen import Screen
from ..tab import Tab


class MenuView(NamedTuple):
    has_saves: bool


class MenuScreen(Screen):
    def view(self) -> MenuView:
        return MenuView(bool(self.tab.profile.save_names()))


def open_menu(tab: Tab, query: dict[str, str]) -> Screen:
    return MenuScreen(tab)

"""A new bomb's options, and the warning to read before its clock starts."""

from typing import NamedTuple

from ....common.errors import not_a_choice
from ....common.language import tr
from ....game.options import Option, bomb_options, setup_warning, variant_option
from ....game.plans import new_plan
from ....game.session import Session
from ....game.state import GameState, Mode
from ..parts.options import OptionView, option_view, value_at
from ..screen import Screen, action
from ..tab import Tab
from .bomb import bomb_screen


class SetupView(NamedTuple):
    title: str
    lead: str
    options: list[OptionView]
    warning: str


class SetupScreen(Screen):
    def __init__(self, tab: Tab, mode: Mode) -> None:
        super().__init__(tab)
        self._mode = mode
        self._variant = ""

    @property
    def address(self) -> str:
        return f"setup={self._mode}"

    def view(self) -> SetupView:
        mode, values = self._mode, vars(self.tab.settings.current) | {"variant": self._variant}
        options = [option_view(option, values[option.name]) for option in self._options()]
        title, lead = tr(f"game.mode.{mode}"), tr(f"window.setup.{mode}")
        return SetupView(title, lead, options, setup_warning(mode))

    @action
    def choose(self, name: str, place: int) -> None:
        value = value_at(next(each for each in self._options() if each.name == name), place)
        if name == "variant":
            self._variant = value
        else:
            self.tab.settings.change(**{name: value})

    @action
    def start(self) -> Screen:
        plan = new_plan(self.tab.settings.current, variant=self._variant)
        return bomb_screen(self.tab, Session(self.tab.profile, GameState.new(self._mode, plan)))

    def _options(self) -> list[Option]:
        options = bomb_options(self._mode, self.tab.settings.current)
        return [*options, variant_option()] if self._mode is Mode.DEFUSER else options


def open_setup(tab: Tab, query: dict[str, str]) -> Screen:
    mode = query["setup"].lower() or Mode.SOLO
    if mode not in list(Mode):
        raise not_a_choice(mode, list(Mode))
    return SetupScreen(tab, Mode(mode))

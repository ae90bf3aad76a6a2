"""The ladder of missions."""

from typing import NamedTuple

from ....game.challenges.ladder import Ladder, read_ladder
from ....game.options import rule_seed_option
from ....game.starting import mission_session
from ..parts.options import OptionView, option_view, value_at
from ..screen import Screen, action
from ..tab import Tab
from .bomb import bomb_screen


class MissionsView(NamedTuple):
    ladder: Ladder
    rule_seed: OptionView


class MissionsScreen(Screen):
    def view(self) -> MissionsView:
        settings = self.tab.settings.current
        rule_seed = option_view(rule_seed_option(settings), settings.rule_seed)
        return MissionsView(read_ladder(self.tab.profile), rule_seed)

    @action
    def choose_rule_seed(self, place: int) -> None:
        settings = self.tab.settings
        settings.change(rule_seed=value_at(rule_seed_option(settings.current), place))

    @action
    def start(self, name: str) -> Screen:
        rule_seed = self.tab.settings.current.rule_seed
        return bomb_screen(self.tab, mission_session(self.tab.profile, name, rule_seed=rule_seed))


def open_missions(tab: Tab, query: dict[str, str]) -> Screen:
    return MissionsScreen(tab)

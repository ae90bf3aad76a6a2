"""Rows for settings that more than one screen offers."""

from pygame import Rect

from ....common.language import tr
from ....game.options import Option, rule_seed_option
from ...widgets.options import NumberRow, OptionRow
from ...window.app import App

_PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


def option_row(app: App, box: Rect, option: Option) -> OptionRow:
    kind = NumberRow if option.name == "rule_seed" else OptionRow
    row = kind.for_setting(app, option.name, box, (option.title, ""), option.values)
    row.detail_for = option.detail_for
    return row


def paper_row(app: App, box: Rect) -> OptionRow:
    return OptionRow.for_setting(app, "paper", box, (tr("window.manual.paper"), ""), _PAPER_NAMES)


def rule_seed_row(app: App, box: Rect) -> OptionRow:
    return option_row(app, box, rule_seed_option(app.settings))

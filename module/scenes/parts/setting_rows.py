"""Rows for settings that more than one screen offers."""

from functools import cache

from pygame import Rect

from ....common.language import tr
from ....drawing.words import opponent_name
from ....rules import limits
from ....rules.rule_seeds import WallTable
from ...widgets.options import NumberRow, OptionRow
from ...window.app import App

_OFFERED_RULE_SEEDS = range(1, 100)
_PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


def opponent_row(app: App, box: Rect) -> OptionRow:
    names = {name: opponent_name(name) for name in limits.OPPONENTS}
    row = OptionRow.for_setting(app, "opponent", box, (tr("window.setup.opponent"), ""), names)
    row.detail_for = lambda name: tr(f"game.opponent.{name}.character")
    return row


def paper_row(app: App, box: Rect) -> OptionRow:
    return OptionRow.for_setting(app, "paper", box, (tr("window.manual.paper"), ""), _PAPER_NAMES)


def rule_seed_row(app: App, box: Rect) -> OptionRow:
    seeds = {seed: str(seed) for seed in sorted({*_OFFERED_RULE_SEEDS, app.settings.rule_seed})}
    row = NumberRow.for_setting(app, "rule_seed", box, (tr("window.setup.rule_seed"), ""), seeds)
    row.detail_for = cache(_rule_seed_detail)
    return row


def _rule_seed_detail(seed: int) -> str:
    return tr("window.setup.rule_seed_detail", code=WallTable(seed).verification_code)

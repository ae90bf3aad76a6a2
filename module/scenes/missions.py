"""Choosing a mission from the ladder."""

from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...game.challenges.ladder import read_ladder
from ...game.starting import mission_session
from ..art.canvas import SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game
from .parts.setting_rows import rule_seed_row

_MISSIONS_A_COLUMN = 6
_BEST_WIDTH = 68
_RULE_SEED = Rect(form.COLUMN.x, 552, form.COLUMN.width, 68)
_RETIRED = Rect(form.foot_box(1).x, 626, form.COLUMN.right - form.foot_box(1).x, 76)


def _mission_box(index: int) -> Rect:
    column, row = divmod(index, _MISSIONS_A_COLUMN)
    return Rect(form.COLUMN.x + 385 * column, 138 + 68 * row, 375 - _BEST_WIDTH, 62)


class MissionsScene(form.FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ladder = read_ladder(app.profile)

    def build(self) -> list[Widget]:
        buttons = (
            PushButton(
                mission.name,
                _mission_box(index),
                mission.title,
                partial(self._start, mission.name),
                detail=mission.terms,
                primary=mission.is_next,
            )
            for index, mission in enumerate(self.ladder.missions)
        )
        return [*buttons, rule_seed_row(self.app, _RULE_SEED), form.back_button(self.back)]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.menu.missions"), tr("missions.lead"))
        for index, mission in enumerate(self.ladder.missions):
            button = _mission_box(index)
            box = Rect(button.right + 3, button.y, _BEST_WIDTH - 3, button.height)
            canvas.plate(box, theme.PANEL)
            if not mission.best_time:
                canvas.text("--:--", box, SMALL.coloured(theme.FAINT).centred)
            else:
                canvas.symbol(symbols.tick(theme.GOOD), (box.centerx, box.y + 18), 20)
                line = Rect(box.x + 4, box.y + 28, box.width - 8, 28)
                canvas.text(mission.best_time, line, STRONG.coloured(theme.GOOD).centred)
        canvas.paragraph(self.ladder.retired_times, _RETIRED, SMALL, middle=True)

    def _start(self, name: str) -> None:
        rule_seed = self.app.settings.rule_seed
        show_game(self.app, mission_session(self.app.profile, name, rule_seed=rule_seed))

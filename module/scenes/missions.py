"""Choosing a mission from the ladder."""

from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...drawing.words import duration_text, opponent_name
from ...game.challenges.missions import Mission, best_times, missions, retired_missions
from ...game.saves.results import read_results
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
        self.best_times = best_times(read_results(app.profile))

    def build(self) -> list[Widget]:
        following = next((each for each in missions() if each.name not in self.best_times), None)
        buttons = (
            PushButton(
                mission.name,
                _mission_box(index),
                f"{index + 1}. {tr(f'missions.{mission.name}')}",
                partial(self._start, mission),
                detail=_terms(mission),
                primary=mission == following,
            )
            for index, mission in enumerate(missions())
        )
        return [*buttons, rule_seed_row(self.app, _RULE_SEED), form.back_button(self.back)]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.menu.missions"), tr("missions.lead"))
        for index, mission in enumerate(missions()):
            button = _mission_box(index)
            box = Rect(button.right + 3, button.y, _BEST_WIDTH - 3, button.height)
            canvas.plate(box, theme.PANEL)
            best = self.best_times.get(mission.name)
            if best is None:
                canvas.text("--:--", box, SMALL.coloured(theme.FAINT).centred)
            else:
                canvas.symbol(symbols.tick(theme.GOOD), (box.centerx, box.y + 18), 20)
                line = Rect(box.x + 4, box.y + 28, box.width - 8, 28)
                canvas.text(duration_text(best), line, STRONG.coloured(theme.GOOD).centred)
        canvas.paragraph(self.retired_times(), _RETIRED, SMALL, middle=True)

    def retired_times(self) -> str:
        times = [
            f"{tr(f'missions.{name}')}\xa0{duration_text(self.best_times[name])}"
            for name in retired_missions()
            if name in self.best_times
        ]
        return tr("missions.retired", times=" · ".join(times)) if times else ""

    def _start(self, mission: Mission) -> None:
        rule_seed = self.app.settings.rule_seed
        show_game(self.app, mission_session(self.app.profile, mission.name, rule_seed=rule_seed))


def _terms(mission: Mission) -> str:
    parts = (
        opponent_name(mission.opponent),
        tr("game.saved.turns", count=mission.turns) if mission.limited else "",
        tr(f"variant.name.{mission.variant}") if mission.variant else "",
    )
    return " · ".join(filter(None, parts))

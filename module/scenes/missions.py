"""Choosing a mission from the ladder."""

from concurrent.futures import Future
from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols
from ...drawing.words import duration_text, opponent_name
from ...game.challenges.missions import Mission, best_times, missions
from ...game.saves.results import read_results
from ...game.session import Session
from ...game.starting import mission_session
from ...rules.chance import fresh_seed
from ..art import theme
from ..art.canvas import SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game
from .parts.setting_rows import rule_seed_row

_RUNGS_A_COLUMN = 4
_BEST_WIDTH = 104


def _rung_box(index: int) -> Rect:
    column, row = divmod(index, _RUNGS_A_COLUMN)
    return Rect(80 + 570 * column, form.COLUMN.y + 90 * row, 550 - _BEST_WIDTH, 82)


class MissionsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.best_times = best_times(read_results(app.profile))
        self._dealing: Future[Session] | None = None

    def build(self) -> list[Widget]:
        following = next((each for each in missions() if each.name not in self.best_times), None)
        rungs = (
            PushButton(
                mission.name,
                _rung_box(index),
                f"{index + 1}. {tr(f'missions.{mission.name}')}",
                partial(self._deal, mission),
                detail=_terms(mission),
                primary=mission == following,
            )
            for index, mission in enumerate(missions())
        )
        return [*rungs, rule_seed_row(self.app, form.row_box(5)), form.back_button(self.back)]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.menu.missions"), tr("missions.lead"))
        for index, mission in enumerate(missions()):
            rung = _rung_box(index)
            box = Rect(rung.right + 4, rung.y, _BEST_WIDTH - 4, rung.height)
            canvas.plate(box, theme.PANEL)
            best = self.best_times.get(mission.name)
            line = Rect(box.x + 4, box.y + 38, box.width - 8, 32)
            if best is None:
                canvas.text(tr("missions.unbeaten"), box.inflate(-8, 0), SMALL.centred)
            else:
                canvas.symbol(symbols.tick(theme.GOOD), (box.centerx, box.y + 24), 24)
                canvas.text(duration_text(best), line, STRONG.coloured(theme.GOOD).centred)

    def update(self, now: int) -> None:
        if self._dealing and self._dealing.done():
            show_game(self.app, self._dealing.result())

    def _deal(self, mission: Mission) -> None:
        terms = mission.name, fresh_seed(), self.app.settings.rule_seed
        self._dealing = self.app.worker.start(mission_session, self.app.profile, *terms)


def _terms(mission: Mission) -> str:
    parts = (
        tr("missions.modules", count=mission.modules),
        opponent_name(mission.opponent),
        duration_text(mission.seconds * 1000),
        tr("game.saved.strikes", count=mission.strikes),
    )
    return " · ".join(parts)

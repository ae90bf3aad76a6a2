"""The daily puzzle's own screen: the streak, the last fortnight, and the way in."""

from datetime import date, timedelta

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols
from ...game.saves.results import read_results
from ...game.starting import daily_session
from ...game.statistics import daily_outcomes, daily_streak
from ..art import theme
from ..art.canvas import BODY, SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton
from ..window.app import App
from ..window.scene import Scene
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game

_DAYS_SHOWN = 14
_PANEL = Rect(form.COLUMN.topleft, (form.COLUMN.width, 270))


class DailyScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read_results()

    def update(self, now: int) -> None:
        if self._today != self.app.profile.today:
            self._read_results()
            self.rebuild()

    def _read_results(self) -> None:
        self._today = self.app.profile.today
        results = read_results(self.app.profile)
        self._outcomes = daily_outcomes(results)
        self.streak = daily_streak(results, self._today)

    def build(self) -> list[Widget]:
        words = tr("coach.daily.again" if self._today in self._outcomes else "window.start")
        start = PushButton("start", form.foot_box(2), words, self._start, primary=True)
        return [form.back_button(self.back), start]

    def paint_backdrop(self, canvas: Canvas) -> None:
        title = tr("coach.daily.title", day=self._today.strftime(tr("game.date_format")))
        form.paint_heading(canvas, title, tr("coach.daily.lead"))
        canvas.panel(_PANEL)
        line = Rect(_PANEL.x + 20, _PANEL.y + 22, _PANEL.width - 40, 48)
        streak = tr("coach.daily.streak", count=self.streak.current)
        canvas.text(streak, line, STRONG._replace(size=34).coloured(theme.AMBER).centred)
        canvas.text(tr("coach.daily.best", best=self.streak.best), line.move(0, 38), SMALL.centred)
        for place in range(_DAYS_SHOWN):
            day = self._today - timedelta(days=_DAYS_SHOWN - 1 - place)
            self._paint_day(canvas, Rect(_PANEL.x + 18 + 52 * place, _PANEL.y + 124, 46, 66), day)
        state = {None: "waiting", True: "won", False: "lost"}[self._outcomes.get(self._today)]
        canvas.text(tr(f"coach.daily.today_{state}"), line.move(0, 184), BODY.centred)
        warning = Rect(_PANEL.x, _PANEL.bottom + 20, _PANEL.width, 90)
        form.paint_warning(canvas, warning, tr("window.setup.warning_with_aids"))

    def _paint_day(self, canvas: Canvas, box: Rect, day: date) -> None:
        canvas.plate(box, theme.NOTICE if day == self._today else theme.BUTTON_OFF)
        canvas.text(str(day.day), Rect(box.x, box.y + 4, box.width, 24), SMALL.centred)
        if day in self._outcomes:
            sign = symbols.tick(theme.GOOD) if self._outcomes[day] else symbols.cross(theme.BAD)
            canvas.symbol(sign, (box.centerx, box.bottom - 22), 24)

    def _start(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, daily_session(self.app.profile, self._today))

"""The day's three puzzles and its bomb, with the streak and the last fortnight."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import symbols, theme
from ...game.challenges.challenge import Challenge
from ...game.puzzles.choosing import DAILY_GRADES, daily_challenge, daily_kind, daily_marks
from ...game.puzzles.progress import Mark, read_progress
from ...game.saves.results import read_results
from ...game.starting import daily_session, puzzle_session
from ...game.statistics import daily_outcomes, daily_streak
from ..art.canvas import BODY, CAPTION, SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton, spread
from ..widgets.puzzle.marks import MarkedButton, mark_sign
from ..window.app import App
from ..window.widget import Widget
from .parts import form
from .parts.game_routes import show_game

_DAYS_SHOWN = 14
_PUZZLES = Rect(form.COLUMN.x, 170, form.COLUMN.width, 100)
_PANEL = Rect(form.COLUMN.x, 316, form.COLUMN.width, 300)


class DailyScene(form.FormScene):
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
        self._progress = read_progress(self.app.profile)
        self._outcomes = daily_outcomes(results)
        self.streak = daily_streak(results, self._today)

    def build(self) -> list[Widget]:
        marks = daily_marks(self._progress, self._today)
        first_open = next((place for place, mark in enumerate(marks) if mark is None), None)
        puzzles: list[Widget] = []
        for place, (box, mark) in enumerate(zip(spread(_PUZZLES, len(marks)), marks, strict=True)):
            challenge = daily_challenge(self._today, place + 1)
            puzzles.append(
                MarkedButton(
                    f"puzzle {place + 1}",
                    box,
                    tr(f"puzzle_making.kind.{daily_kind(challenge)}"),
                    partial(self._solve, challenge),
                    mark_sign(mark) if mark else (),
                    detail=tr("puzzle.grade", grade=DAILY_GRADES[place]),
                    primary=place == first_open,
                )
            )
        words = tr("puzzle.daily.again" if self._today in self._outcomes else "puzzle.daily.start")
        start = PushButton(
            "start", form.foot_box(2), words, self._start, primary=first_open is None
        )
        return [*puzzles, form.back_button(self.back), start]

    def paint_backdrop(self, canvas: Canvas) -> None:
        title = tr("puzzle.daily.title", day=self._today.strftime(tr("game.date_format")))
        form.paint_heading(canvas, title, tr("puzzle.daily.lead"))
        for box, key in ((_PUZZLES, "puzzles"), (_PANEL, "bomb")):
            canvas.text(tr(f"puzzle.daily.{key}"), Rect(box.x, box.y - 30, box.width, 26), CAPTION)
        canvas.panel(_PANEL)
        line = Rect(_PANEL.x + 20, _PANEL.y + 14, _PANEL.width - 40, 48)
        streak = tr("coach.daily.streak", count=self.streak.current)
        canvas.text(streak, line, STRONG._replace(size=34).coloured(theme.AMBER).centred)
        canvas.text(tr("coach.daily.best", best=self.streak.best), line.move(0, 38), SMALL.centred)
        for place in range(_DAYS_SHOWN):
            day = self._today - timedelta(days=_DAYS_SHOWN - 1 - place)
            self._paint_day(canvas, Rect(_PANEL.x + 18 + 52 * place, _PANEL.y + 106, 46, 88), day)
        state = {None: "waiting", True: "won", False: "lost"}[self._outcomes.get(self._today)]
        note = Rect(line.x, _PANEL.y + 204, line.width, 88)
        words = f"{tr(f'coach.daily.today_{state}')}\n{tr('puzzle.daily.terms')}"
        canvas.paragraph(words, note, BODY._replace(size=18).centred, middle=True)

    def _paint_day(self, canvas: Canvas, box: Rect, day: date) -> None:
        """How its bomb went, over a small sign for each of its puzzles that was solved."""
        canvas.plate(box, theme.NOTICE if day == self._today else theme.BUTTON_OFF)
        canvas.text(str(day.day), Rect(box.x, box.y + 4, box.width, 24), SMALL.centred)
        if day in self._outcomes:
            sign = symbols.tick(theme.GOOD) if self._outcomes[day] else symbols.cross(theme.BAD)
            canvas.symbol(sign, (box.centerx, box.y + 45), 24)
        for place, mark in enumerate(daily_marks(self._progress, day)):
            if mark and mark is not Mark.TRIED:
                canvas.symbol(mark_sign(mark), (box.x + 10 + 13 * place, box.bottom - 14), 12)

    def _solve(self, challenge: Challenge) -> None:
        show_game(self.app, puzzle_session(self.app.profile, challenge))

    def _start(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, daily_session(self.app.profile, self._today))

"""The day's three puzzles and its bomb, with the streak and the last fortnight."""

from functools import partial

from pygame import Rect

from ...common.language import tr
from ...drawing import theme
from ...game.challenges.challenge import Challenge
from ...game.challenges.overviews import Day, Today
from ...game.puzzles.choosing import DAILY_GRADES, daily_challenge, daily_kind
from ...game.puzzles.pictures import mark_sign
from ...game.puzzles.progress import Mark
from ...game.starting import daily_session, puzzle_session
from ..art.canvas import BODY, CAPTION, SMALL, STRONG, Canvas
from ..widgets.buttons import PushButton, spread
from ..widgets.puzzle.marks import MarkedButton
from ..window.app import App
from ..window.widget import Widget
from .parts import form, toolbar
from .parts.game_routes import show_game

_PUZZLES = Rect(form.COLUMN.x, 170, form.COLUMN.width, 100)
_PANEL = Rect(form.COLUMN.x, 316, form.COLUMN.width, 300)


class DailyScene(form.FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = Today.of(app.profile)

    def update(self, now: int) -> None:
        if self.today.now.day != self.app.profile.today:
            self.today = Today.of(self.app.profile)
            self.rebuild()

    def build(self) -> list[Widget]:
        today = self.today
        boxes = spread(_PUZZLES, len(DAILY_GRADES))
        share = PushButton(
            "share",
            form.foot_box(1),
            tr("score.share"),
            partial(toolbar.copy_result, self.app, today.shareable),
            enabled=partial(bool, today.shareable),
        )
        is_next = today.now.first_untried is None
        start = PushButton(
            "start", form.foot_box(2), today.bomb_button, self._start, primary=is_next
        )
        puzzles = (self._puzzle_button(place, box) for place, box in enumerate(boxes))
        return [*puzzles, form.back_button(self.back), share, start]

    def _puzzle_button(self, place: int, box: Rect) -> Widget:
        day = self.today.now
        challenge, mark = daily_challenge(day.day, place + 1), day.marks[place]
        kind, grade = daily_kind(challenge), tr("puzzle.grade", grade=DAILY_GRADES[place])
        return MarkedButton(
            f"puzzle {place + 1}",
            box,
            tr(f"puzzle_making.kind.{kind}"),
            partial(self._solve, challenge),
            mark_sign(mark) if mark else (),
            detail=f"{grade} · {tr(f'puzzle.kind.{kind}_detail')}",
            primary=place == day.first_untried,
        )

    def paint_backdrop(self, canvas: Canvas) -> None:
        today = self.today
        form.paint_heading(canvas, today.title, tr("puzzle.daily.lead"))
        puzzles = " · ".join(filter(None, (tr("puzzle.daily.puzzles"), today.puzzle_streak_words)))
        for box, words in ((_PUZZLES, puzzles), (_PANEL, tr("puzzle.daily.bomb"))):
            canvas.text(words, Rect(box.x, box.y - 30, box.width, 26), CAPTION)
        canvas.panel(_PANEL)
        line = Rect(_PANEL.x + 20, _PANEL.y + 14, _PANEL.width - 40, 48)
        current, best = today.bomb_streak
        streak = tr("coach.daily.streak", count=current)
        canvas.text(streak, line, STRONG._replace(size=34).coloured(theme.AMBER).centred)
        canvas.text(tr("coach.daily.best", best=best), line.move(0, 38), SMALL.centred)
        for place, day in enumerate(today.days):
            self._paint_day(canvas, Rect(_PANEL.x + 18 + 52 * place, _PANEL.y + 106, 46, 88), day)
        note = Rect(line.x, _PANEL.y + 204, line.width, 88)
        words = f"{today.bomb_news}\n{tr('puzzle.daily.terms')}"
        canvas.paragraph(words, note, BODY._replace(size=18).centred, middle=True)

    def _paint_day(self, canvas: Canvas, box: Rect, day: Day) -> None:
        """How its bomb went, over a small sign for each of its puzzles that was solved."""
        canvas.plate(box, theme.NOTICE if day == self.today.now else theme.BUTTON_OFF)
        canvas.text(str(day.day.day), Rect(box.x, box.y + 4, box.width, 24), SMALL.centred)
        if day.bomb_mark:
            canvas.symbol(mark_sign(day.bomb_mark), (box.centerx, box.y + 45), 24)
        for place, mark in enumerate(day.marks):
            if mark and mark is not Mark.TRIED:
                canvas.symbol(mark_sign(mark), (box.x + 10 + 13 * place, box.bottom - 14), 12)

    def _solve(self, challenge: Challenge) -> None:
        show_game(self.app, puzzle_session(self.app.profile, challenge))

    def _start(self) -> None:
        with self.app.telling_errors():
            show_game(self.app, daily_session(self.app.profile, self.today.now.day))

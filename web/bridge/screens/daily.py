"""The day's three puzzles and its bomb, with the streaks and the last fortnight."""

from typing import NamedTuple

from ....common.errors import InputError
from ....common.language import tr
from ....designer.descriptions import kind_name
from ....drawing.words import date_text, ending_name
from ....game.challenges.overviews import Day, Today
from ....game.puzzles.choosing import DAILY_GRADES, daily_challenge, daily_kind
from ....game.puzzles.progress import Mark
from ....game.starting import daily_session
from ..addresses import challenge_in, game_address
from ..parts.awards import Award, mark_award
from ..screen import Screen, action
from ..tab import Tab
from .playing import challenge_screen, session_screen


class DailyPuzzle(NamedTuple):
    kind: str
    detail: str
    address: str
    award: Award | None


class CalendarDay(NamedTuple):
    number: int
    bomb: Award | None
    puzzles: list[Award]
    words: str  # all of it, for a screen reader


class DailyView(NamedTuple):
    title: str
    puzzle_streak: str
    puzzles: list[DailyPuzzle]
    first_untried: int | None
    bomb_news: str
    bomb_button: str
    bomb_waits: bool
    streak: str  # of bombs, and empty until one has been defused
    best_streak: str
    days: list[CalendarDay]
    shareable: str


class DailyScreen(Screen):
    def view(self) -> DailyView:
        today = Today.of(self.tab.profile)
        streak = today.bomb_streak
        return DailyView(
            today.title,
            today.puzzle_streak_words,
            [_puzzle(today.now, place) for place in range(len(DAILY_GRADES))],
            today.now.first_untried,
            today.bomb_news,
            today.bomb_button,
            today.now.bomb_won is None,
            tr("coach.daily.streak", count=streak.current) if streak.best else "",
            tr("coach.daily.best", best=streak.best),
            list(map(_calendar_day, today.days)),
            today.shareable,
        )

    @action
    def start_bomb(self) -> Screen:
        return session_screen(self.tab, daily_session(self.tab.profile, self.tab.profile.today))


def open_daily(tab: Tab, query: dict[str, str]) -> Screen:
    try:
        if challenge := challenge_in(query, tab.profile.today):
            return challenge_screen(tab, challenge)
    except InputError as error:
        tab.tell(error)
    return DailyScreen(tab)


def _puzzle(day: Day, place: int) -> DailyPuzzle:
    challenge = daily_challenge(day.day, place + 1)
    kind = daily_kind(challenge)
    detail = f"{tr('puzzle.grade', grade=DAILY_GRADES[place])} · {tr(f'puzzle.kind.{kind}_detail')}"
    return DailyPuzzle(
        kind_name(kind), detail, game_address(challenge), mark_award(day.marks[place])
    )


def _calendar_day(day: Day) -> CalendarDay:
    solved = [award for mark in day.marks if mark is not Mark.TRIED and (award := mark_award(mark))]
    words = [date_text(day.day), tr("web_puzzle.daily.solved", count=len(solved))]
    if day.bomb_won is not None:
        words.append(ending_name(won=day.bomb_won))
    return CalendarDay(day.day.day, mark_award(day.bomb_mark), solved, ", ".join(words))

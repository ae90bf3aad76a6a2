"""How the player stands in the campaign and on a day, as every face lists it."""

from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from ...common.language import tr
from ...designer.layouts import Entry
from ...drawing.words import date_text
from ..profile import Profile
from ..puzzles.choosing import daily_marks
from ..puzzles.progress import Mark, Progress, read_progress
from ..saves.results import read_results
from ..statistics import Streak, daily_outcomes, daily_streak
from .challenge import CAMPAIGN
from .packs import PackRun, Standing

_DAYS_SHOWN = 14
_SHARED_MARKS = {None: "⬜", Mark.TRIED: "🟥", Mark.SOLVED: "🟩", Mark.PERFECT: "⭐"}


class Campaign(NamedTuple):
    """Every level is open from the start: nobody is kept from the rest by one that they dislike."""

    run: PackRun
    standing: dict[int, Standing]
    is_newcomer: bool

    @staticmethod
    def of(profile: Profile, *, tutorial_done: bool) -> "Campaign":
        run = PackRun.bundled(CAMPAIGN)
        standing = run.standing(profile, run.pack.entries)
        return Campaign(run, standing, not standing and not tutorial_done)

    @property
    def chapters(self) -> list[list[Entry]]:
        return [list(each) for _, each in groupby(self.run.pack.entries, lambda each: each.chapter)]

    @property
    def next_level(self) -> Entry | None:
        levels = self.run.pack.entries
        return next((each for each in levels if each.number not in self.standing), None)

    def is_done(self, chapter: list[Entry]) -> bool:
        return all(level.number in self.standing for level in chapter)

    @property
    def tally(self) -> str:
        marks = [each.mark for each in self.standing.values()]
        tally = tr("puzzle.campaign.tally", won=len(marks), total=len(self.run.pack.entries))
        return f"{tally} · {tr('puzzle.campaign.stars', count=marks.count(Mark.PERFECT))}"

    @property
    def advice(self) -> str:
        if self.is_newcomer:
            return tr("puzzle.campaign.newcomer")
        return self.next_level.name if self.next_level else tr("puzzle.campaign.done")


class Day(NamedTuple):
    day: date
    marks: list[Mark | None]  # of its puzzles
    bomb_won: bool | None  # None if it has not been played

    @property
    def bomb_mark(self) -> Mark | None:
        return {None: None, True: Mark.SOLVED, False: Mark.TRIED}[self.bomb_won]

    @property
    def first_untried(self) -> int | None:
        """A puzzle's place, from 0."""
        return self.marks.index(None) if None in self.marks else None


class Today(NamedTuple):
    days: list[Day]  # the last fortnight, which ends with today
    bomb_streak: Streak
    puzzle_streak: int

    @staticmethod
    def of(profile: Profile) -> "Today":
        today, results, progress = profile.today, read_results(profile), read_progress(profile)
        outcomes = daily_outcomes(results)
        dates = (today - timedelta(days=ago) for ago in reversed(range(_DAYS_SHOWN)))
        days = [Day(day, daily_marks(progress, day), outcomes.get(day)) for day in dates]
        return Today(days, daily_streak(results, today), _puzzle_streak(progress, today))

    @property
    def now(self) -> Day:
        return self.days[-1]

    @property
    def title(self) -> str:
        return tr("puzzle.daily.title", day=date_text(self.now.day))

    @property
    def puzzle_streak_words(self) -> str:
        """Empty if there is no streak."""
        return tr("coach.daily.streak", count=self.puzzle_streak) if self.puzzle_streak else ""

    @property
    def bomb_news(self) -> str:
        state = {None: "waiting", True: "won", False: "lost"}[self.now.bomb_won]
        return tr(f"coach.daily.today_{state}")

    @property
    def bomb_button(self) -> str:
        return tr("puzzle.daily.start" if self.now.bomb_won is None else "puzzle.daily.again")

    @property
    def shareable(self) -> str:
        """It spoils nothing, and is empty until something has been played."""
        marks, bomb = self.now.marks, self.now.bomb_mark
        if not (any(marks) or bomb):
            return ""
        streak = [self.puzzle_streak_words] if self.puzzle_streak > 1 else []
        squares = "".join(_SHARED_MARKS[mark] for mark in marks)
        squares += f" 💣{_SHARED_MARKS[bomb]}" if bomb else ""
        return " · ".join(["Fossoyeur", date_text(self.now.day), *streak]) + f"\n{squares}"


def _puzzle_streak(progress: Progress, today: date) -> int:
    """Days in a row with a daily puzzle solved. Today breaks nothing, as it is not over."""

    def counts(ago: int) -> bool:
        marks = daily_marks(progress, today - timedelta(days=ago))
        return Mark.SOLVED in marks or Mark.PERFECT in marks

    earlier = 0
    while counts(earlier + 1):
        earlier += 1
    return earlier + counts(0)

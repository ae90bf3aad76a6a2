"""What the results of finished games add up to."""

import math
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from ..common.errors import InputError
from ..common.language import tr
from ..rules import limits
from ..rules.generator import check_playable
from ..rules.maze import Layout, Maze
from .challenges.challenge import Series
from .coach.hints import par_for
from .profile import Profile
from .saves.results import GameResult, SolvedModule, read_results

CHARTED_MODULES = 30
_CHART_RULES = 4


class Streak(NamedTuple):
    current: int
    best: int


class Bar(NamedTuple):
    turns: int
    par: int
    hinted: bool


class Statistics(NamedTuple):
    played: int
    won: int
    streak: Streak
    daily_streak: Streak
    by_opponent: dict[str, tuple[int, int]]  # won, played
    bars: list[Bar]  # the modules solved most lately

    @property
    def figures(self) -> list[tuple[str, int]]:
        """The headline numbers, each with its caption."""
        numbers = {
            "played": self.played,
            "won": self.won,
            "streak": self.streak.current,
            "best_streak": self.streak.best,
            "daily_streak": self.daily_streak.current,
            "best_daily_streak": self.daily_streak.best,
        }
        return [(tr(f"coach.stats.{name}"), number) for name, number in numbers.items()]

    @property
    def chart_marks(self) -> range:
        """The round numbers of turns at which the chart is ruled, up to its top."""
        highest = max((max(bar.turns, bar.par) for bar in self.bars), default=1)
        step = 5 * math.ceil(highest / _CHART_RULES / 5)
        return range(0, step * _CHART_RULES + 1, step)


def gather_statistics(profile: Profile, *, with_bars: bool = True) -> Statistics:
    """Only the bars need the solver."""
    results = read_results(profile)
    firsts = [result for result in results if not result.is_replay]
    against = {name: [r.won for r in results if r.opponent == name] for name in limits.OPPONENTS}
    solved = [(result, module) for result in firsts if with_bars for module in result.solved]
    return Statistics(
        played=len(results),
        won=sum(result.won for result in results),
        streak=_streak(result.won for result in firsts),
        daily_streak=daily_streak(results, profile.today),
        by_opponent={name: (sum(wins), len(wins)) for name, wins in against.items()},
        bars=[bar for each in solved[-CHARTED_MODULES:] if (bar := _bar(*each))],
    )


def _bar(result: GameResult, module: SolvedModule) -> Bar | None:
    """None for mazes that no game could have had, and so have no par."""
    try:
        layout = Layout(Maze.parse(module.own), Maze.parse(module.hidden))
        check_playable(layout)
    except InputError:
        return None
    return Bar(module.turns, par_for((layout,), result.opponent), result.hints > 0)


def daily_outcomes(results: list[GameResult]) -> dict[date, bool]:
    """Whether each day's bomb was won. Only a first attempt counts: the end shows the mazes."""
    firsts = (result for result in reversed(results) if not result.is_replay)
    days = ((result.name_in(Series.DAILY), result.won) for result in firsts)
    return {date.fromisoformat(day): won for day, won in days if day}


def daily_streak(results: list[GameResult], today: date) -> Streak:
    """Days in a row. Today breaks nothing until its puzzle is lost."""
    outcomes = daily_outcomes(results)
    # A day later than today was played in a time zone further east, and still counts.
    last = max([*outcomes, today - timedelta(days=1)])
    first = min(outcomes, default=today)
    days = (first + timedelta(days=count) for count in range((last - first).days + 1))
    return _streak(outcomes.get(day, False) for day in days)


def _streak(wins: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streak(runs[-1], max(runs))

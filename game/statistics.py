"""What the results of finished games add up to."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from ..common.errors import InputError
from ..rules import limits
from .coach.hints import par_for
from .saves.results import GameResult, read_results

CHARTED_MODULES = 30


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
    complaints: list[InputError]


def gather_statistics(today: date) -> Statistics:
    results, complaints = read_results()
    against = {name: [r.won for r in results if r.opponent == name] for name in limits.OPPONENTS}
    solved = [(result, module) for result in results for module in result.solved]
    return Statistics(
        played=len(results),
        won=sum(result.won for result in results),
        streak=_streak(result.won for result in results),
        daily_streak=daily_streak(results, today),
        by_opponent={name: (sum(wins), len(wins)) for name, wins in against.items()},
        bars=[
            Bar(module.turns, par_for((module.layout,), result.opponent), result.hints > 0)
            for result, module in solved[-CHARTED_MODULES:]
        ],
        complaints=complaints,
    )


def daily_outcomes(results: list[GameResult]) -> dict[date, bool]:
    """Whether each day's puzzle was won. Only a first attempt counts: the end shows the mazes."""
    return {result.daily: result.won for result in reversed(results) if result.daily}


def daily_streak(results: list[GameResult], today: date) -> Streak:
    """Days in a row. Today breaks nothing until its puzzle is lost."""
    outcomes = daily_outcomes(results)
    last = today if today in outcomes else today - timedelta(days=1)
    first = min(outcomes, default=today)
    days = (first + timedelta(days=count) for count in range((last - first).days + 1))
    return _streak(outcomes.get(day, False) for day in days)


def _streak(wins: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streak(runs[-1], max(runs))

"""What the solver's benchmarks share: the games of `fossoyeur simulate`, and their figures."""

import argparse
import statistics
from collections.abc import Callable, Iterable
from typing import NamedTuple

from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.matches import Player, play_match
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import Result
from fossoyeur.solver.answers import opponent_named

MAX_TURNS = 200
REPORTED_SEED = 2026  # nothing is tuned on it

# Makes the player for one game. Only a player that says it is all-seeing may read the layout.
Entrant = Callable[[Layout], Player]


class Figures(NamedTuple):
    games: int
    won: float  # shares of the games
    struck: float
    mean: float  # turns, in the games won
    error: float  # the standard error of that mean
    median: float
    slowest: float  # the 95th percentile

    HEADING = "games    won  struck   open          mean  median  95th"

    def __str__(self) -> str:
        unfinished = abs(1 - self.won - self.struck)
        return (
            f"{self.games:5} {self.won:7.2%} {self.struck:6.1%} {unfinished:6.1%}"
            f" {self.mean:6.2f} ± {self.error:4.2f} {self.median:7.0f} {self.slowest:5.0f}"
        )


def parser_for(description: str, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    return parser


def play_games(entrant: Entrant, opponent: str, seed: int, games: int) -> Iterable[Round]:
    for game in range(games):
        key = f"simulate/{seed}/{game}"
        layout = deal_layout(Chance(key, "deal"))
        yield play_match(layout, entrant(layout), opponent_named(opponent), key, MAX_TURNS)


def figures_of(rounds: Iterable[Round]) -> Figures:
    ends = [(round_.result, len(round_.turns)) for round_ in rounds]
    turns = sorted(count for result, count in ends if result is Result.SOLVED)
    won, struck = len(turns) / len(ends), sum(end is Result.STRIKE for end, _ in ends) / len(ends)
    if not turns:
        return Figures(len(ends), won, struck, *[float("nan")] * 4)
    error = statistics.pstdev(turns) / len(turns) ** 0.5
    middle, slowest = statistics.median(turns), turns[len(turns) * 95 // 100]
    return Figures(len(ends), won, struck, statistics.fmean(turns), error, middle, slowest)


def check(target: str, measured: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'} {target}: {measured}")
    return met

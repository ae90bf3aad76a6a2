"""Games that the program plays against itself, on one core or many."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..common.errors import InputError
from ..common.jsontext import json_line
from ..rules.chance import Chance
from ..rules.formats.records import to_record
from ..rules.generator import deal_layout
from ..rules.matches import Player, play_match, press_at_random
from ..rules.maze import Layout
from ..rules.rounds import Round
from ..rules.turns import Result
from .answers import opponent_named
from .baselines import CarefulPlayer

T = TypeVar("T")

# Fewer games than this for each process do not repay starting it.
_GAMES_WORTH_A_PROCESS = 50
# Solving mazes as they come up adds up to the whole table at about this many games.
_GAMES_WORTH_THE_TABLE = 300


class Simulation(NamedTuple):
    seed: int
    player: str
    opponent: str
    max_turns: int
    layout: Layout | None = None  # without one, each game is dealt its own

    def play(self, game: int) -> Round:
        """The game with that number, which does not depend on the games before it."""
        seed = f"simulate/{self.seed}/{game}"
        layout = self.layout or deal_layout(Chance(seed, "deal"))
        answer = opponent_named(self.opponent)
        player = player_named(self.player, self.opponent)
        return play_match(layout, player, answer, seed, self.max_turns)

    def record_line(self, game: int) -> str:
        return json_line({**to_record(self.play(game)), "opponent": self.opponent})

    def outcome(self, game: int) -> tuple[Result, int]:
        round_ = self.play(game)
        return round_.result, len(round_.turns)

    def run(self, task: Callable[[int], T], games: int, jobs: int | None) -> Iterator[T]:
        """`task` for each game, in order. Without `jobs`, on as many cores as are worth it."""
        if self.player == "solver" and games >= _GAMES_WORTH_THE_TABLE:
            from .tables import warm_up

            warm_up()
        jobs = min(jobs or min(_core_count(), games // _GAMES_WORTH_A_PROCESS), games)
        yield from map(task, range(games)) if jobs <= 1 else _shared_out(task, games, jobs)


def _shared_out(task: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """Each process has its share of the games, and a pipe that closes if it dies.

    A pool would wait for ever on a dead process, and cannot have over 61 on Windows.
    """
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for first in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            with sender:
                share = task, range(first, games, jobs), sender.send
                process = context.Process(target=_play_share, args=share, daemon=True)
                process.start()
            processes.append(process)
            pipes.append(receiver)
        for game in range(games):
            yield pipes[game % jobs].recv()
    except (EOFError, OSError) as error:
        raise InputError("errors.worker_died") from error
    finally:
        for process in processes:
            process.terminate()
            process.join()


def _play_share(task: Callable[[int], T], games: range, send: Callable[[T], None]) -> None:
    # Only the first process answers Ctrl-C. If that one is killed, the pipe breaks.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        for game in games:
            send(task(game))


def player_named(name: str, opponent: str) -> Player:
    """One for a single game at a time, since the careful player keeps notes."""
    if name == "solver":
        from .player import solver_player

        return solver_player(opponent)
    return CarefulPlayer() if name == "careful" else press_at_random


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

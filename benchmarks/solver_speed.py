"""How quick the solver is: from an empty cache, a turn at a time, and beside ISMCTS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import numpy as np
from solver_games import MAX_TURNS, check, figures_of, parser_for, play_games

from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.matches import Player, play_match, press_at_random
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.player import solver_player
from fossoyeur.solver.tables import warm_up

_FIRST_ADVICE = """
from fossoyeur.rules.formats.maze_numbers import numbered_maze
from fossoyeur.solver.advice import advise
from fossoyeur.solver.belief import Belief
advise(Belief.start(numbered_maze(0)))
"""

# The main thread stands for a window's loop, and notes how late it ever wakes.
_WARM_UP = """
import threading, time, psutil
from fossoyeur.solver.tables import warm_up
worker = threading.Thread(target=warm_up)
process, longest, memory = psutil.Process(), 0, 0
worker.start()
while worker.is_alive():
    before = time.perf_counter()
    time.sleep(0.001)
    longest = max(longest, time.perf_counter() - before)
    memory = max(memory, process.memory_info().rss)
print(longest * 1000, memory / 1e6)
"""


def run_fresh(code: str, home: str) -> tuple[float, list[float]]:
    """The seconds that a new process takes, and the numbers that it prints."""
    start = time.perf_counter()
    environment = {**os.environ, "FOSSOYEUR_HOME": home}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    return time.perf_counter() - start, [float(word) for word in printed.split()]


def starting() -> list[bool]:
    with tempfile.TemporaryDirectory() as home:
        first, _ = run_fresh(_FIRST_ADVICE, home)
        building, (pause, memory) = run_fresh(_WARM_UP, home)
        loading, _ = run_fresh(_WARM_UP, home)
    print(f"warm_up: {building:.1f} s to build, {loading:.1f} s to load")
    print(f"another thread's longest wait while building: {pause:.0f} ms")
    return [
        check("first advice within 3 s of an empty cache", f"{first:.2f} s", first <= 3),
        check("under 180 MB", f"{memory:.0f} MB", memory < 180),
    ]


def timed(function: Callable[..., Any], milliseconds: list[float]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        start = time.process_time()
        result = function(*arguments)
        milliseconds.append((time.process_time() - start) * 1000)
        return result

    return call


def race(
    name: str, player: Player, seed: int, games: int, opponent: str = "classic"
) -> tuple[list[float], float]:
    """The time of each update and decision, and the mean turns with unfinished games in full."""
    times: list[float] = []
    figures = figures_of(play_games(lambda _: timed(player, times), opponent, seed, games))
    print(
        f"{name}: {games} games, {figures.won:.1%} won, {len(times) / games:.1f} turns a game,"
        f" {np.mean(times):.2f} ms a turn"
    )
    return times, len(times) / games


def deciding(opponent: str, seed: int, games: int) -> bool:
    times, _ = race(f"against {opponent}", solver_player(opponent), seed, games, opponent)
    median, slowest = np.percentile(times, [50, 99])
    return check(
        "a median under 3 ms", f"{median:.2f} ms, 99th percentile {slowest:.1f}", median < 3
    )


def replying(seed: int) -> None:
    times: list[float] = []
    answer = timed(opponent_named("warden"), times)
    for game in range(30):
        key = f"replies/{seed}/{game}"
        play_match(deal_layout(Chance(key)), press_at_random, answer, key, MAX_TURNS // 5)
    print(
        f"warden: {np.mean(times):.2f} ms a reply, 99th percentile {np.percentile(times, 99):.1f}"
    )


def against_ismcts(seed: int, games: int) -> list[bool]:
    if not games:
        return []
    if find_spec("pyspiel") is None:
        print("skipped ISMCTS: it needs OpenSpiel (pip install --group ismcts)")
        return []
    from solver_ismcts import ismcts_player

    our_times, our_turns = race("solver", solver_player("classic"), seed, games)
    its_times, its_turns = race("ISMCTS", ismcts_player(seed), seed, games)
    ratio = np.mean(its_times) / np.mean(our_times)
    return [
        check("100 times quicker than ISMCTS", f"{ratio:.0f} times", ratio >= 100),
        check("in fewer turns", f"{our_turns:.1f} to {its_turns:.1f}", our_turns < its_turns),
    ]


def main() -> int:
    parser = parser_for("How quick the solver is.", 500)
    parser.add_argument("--ismcts-games", type=int, default=30, help="some 14 s each")
    options = parser.parse_args()
    met = starting()
    warm_up()
    met += [deciding(name, options.seed, options.games) for name in ("classic", "warden")]
    replying(options.seed)
    met += against_ismcts(options.seed, options.ismcts_games)
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
